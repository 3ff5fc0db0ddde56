package dev.ganglion.btree;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One {@code .debt} file as it is written, for tools that read or edit files rather than run them. It is immutable.
 * Its subtrees are not looked for, and it may have any number of rules at the top, as a subtree's file may.
 *
 * <pre>{@code
 * TreeFile file = TreeFile.read("guard.debt", bytes);
 * byte[] edited = file.withRules(List.of(file.rules().get(0).loop(true))).toBytes();
 * }</pre>
 *
 * Every way to make a file throws {@link BehaviorTreeException} if it cannot be made.
 */
public final class TreeFile {
    private static final String EMPTY = "<?xml version='1.0' encoding='UTF-8'?>\n<behaviorTree>\n</behaviorTree>\n";

    private final byte[] bytes;
    private final Document document;
    private final Element root;
    private final List<RuleSpec> rules;

    private TreeFile(String name, byte[] bytes, boolean asGdx) {
        Document read = Document.decode(name, bytes);
        boolean gdx = isGdx(read.text)
                || (GdxParser.isNamedSo(name) && !read.text.stripLeading().startsWith("<"));
        document = gdx || asGdx ? GdxXml.of(read) : read;
        this.bytes = gdx || asGdx ? document.text.getBytes(UTF_8) : bytes;
        root = XmlParser.parse(document);
        rules = RuleReader.read(root);
    }

    /**
     * Reads a file.
     *
     * @param name what messages call it, and what the paths of its subtrees count from
     */
    public static TreeFile read(String name, byte[] bytes) {
        Limit.FILE.check(bytes.length, new Location(name, 0, 0));
        return new TreeFile(name, bytes.clone(), false);
    }

    /**
     * Reads a gdx-ai tree, as {@link #read} does if the name or the first statement shows it to be one. The result is the XML that means the same, with the comments; its rules have their lines and columns in the gdx-ai tree.
     *
     * @since 1.1
     */
    public static TreeFile readGdx(String name, byte[] bytes) {
        Limit.FILE.check(bytes.length, new Location(name, 0, 0));
        return new TreeFile(name, bytes, true);
    }

    /**
     * Whether a text starts as only a gdx-ai tree does.
     *
     * @since 1.1
     */
    public static boolean isGdx(String text) {
        return GdxParser.recognises(text);
    }

    /**
     * The gdx-ai tree that this file was read from, if it was.
     *
     * @since 1.1
     */
    public Optional<String> gdxSource() {
        return Optional.ofNullable(document.gdxSource);
    }

    public static TreeFile parse(String xml) {
        return read("", xml.getBytes(UTF_8));
    }

    /** A new file with these rules at the top. A main file has one. */
    public static TreeFile of(List<RuleSpec> rules) {
        return parse(EMPTY).withRules(rules);
    }

    /** The rules at the top. */
    public List<RuleSpec> rules() {
        return rules;
    }

    /**
     * This file with other rules. Only what differs is rewritten: comments, layout, unknown attributes and {@code
     * subtree} elements stay, and a rule that moves takes the comments next to it along. Whatever the engine's parser
     * would refuse, such as a byte-order mark, is put right. With equal rules, the result is this very file.
     */
    public TreeFile withRules(List<RuleSpec> edited) {
        if (edited.equals(rules)) {
            return this;
        }
        return read(document.name, RuleWriter.write(root, edited).getBytes(UTF_8))
                .repaired();
    }

    /** This file as UTF-8, with whatever the engine's parser would refuse put right. A file that it takes is unchanged. */
    public TreeFile repaired() {
        byte[] repaired = document.repaired().getBytes(UTF_8);
        return Arrays.equals(repaired, bytes) ? this : read(document.name, repaired);
    }

    /** What probably does not do what was meant, in the file's order. */
    public List<Warning> warnings() {
        return document.warnings();
    }

    /** The file's bytes: those that were read, or after an edit UTF-8. */
    public byte[] toBytes() {
        return bytes.clone();
    }

    /** Files are equal if their bytes are. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TreeFile that && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    /** The XML, without any byte-order mark. */
    @Override
    public String toString() {
        return document.text;
    }
}
