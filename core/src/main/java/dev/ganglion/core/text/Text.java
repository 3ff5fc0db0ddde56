package dev.ganglion.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A text file, decoded. It can be looked at cheaply to tell its dialect, and is parsed at most once. */
public final class Text {
    /** The start of a comment line that holds a hint in YAML. */
    public static final String HINT = "# ganglion:";

    /** The notation, told from the first characters. */
    public enum Syntax {
        JSON,
        YAML,
        XML
    }

    private final String content;
    private final byte @Nullable [] source;
    private final int start;
    private @Nullable TextNode tree;
    private @Nullable Set<String> topKeys;

    private Text(String content, byte @Nullable [] source) {
        this.content = content.startsWith("\uFEFF") ? content.substring(1) : content;
        this.source = source;
        this.start = TextSniffer.skipComments(this.content);
    }

    public static Text of(String content) {
        return new Text(content, null);
    }

    /** Decodes UTF-8, UTF-16 or UTF-32. Bytes of any other encoding are an error at their line. */
    public static Text decode(byte[] bytes) {
        Limits.check(bytes.length, Limits.TEXT, "bytes in one text", Place.NOWHERE);
        return new Text(Encodings.decode(bytes), bytes);
    }

    /** Decodes with undecodable bytes replaced. Good only for telling what a file is. */
    public static Text decodeLeniently(byte[] bytes) {
        Limits.check(bytes.length, Limits.TEXT, "bytes in one text", Place.NOWHERE);
        return new Text(new String(bytes, Encodings.detect(bytes)), bytes);
    }

    /** Whether the first bytes could be those of a text. */
    public static boolean looksLikeText(byte[] bytes) {
        return Encodings.looksLikeText(bytes);
    }

    /** The characters, with line endings as they were and no byte-order mark. */
    public String content() {
        return content;
    }

    /** The bytes that were decoded, for a format that minds their encoding. */
    public byte[] bytes() {
        return source != null ? source : content.getBytes(UTF_8);
    }

    public Syntax syntax() {
        return switch (start < content.length() ? content.charAt(start) : ' ') {
            case '{', '[' -> Syntax.JSON;
            case '<' -> Syntax.XML;
            default -> Syntax.YAML;
        };
    }

    /** Whether the text begins so, after blank lines, comments and a {@code ---}. */
    public boolean startsWith(String prefix) {
        return content.startsWith(prefix, start);
    }

    /** The keys of the outermost mapping, found without parsing, so also in a text with mistakes. */
    public Set<String> topKeys() {
        if (topKeys == null) {
            topKeys = switch (syntax()) {
                case JSON -> TextSniffer.flowKeys(content, start);
                case YAML -> TextSniffer.blockKeys(content, start);
                case XML -> Set.of();
            };
        }
        return topKeys;
    }

    /** What follows {@link #HINT} on each line that starts with it. */
    public List<String> hints() {
        List<String> hints = new ArrayList<>();
        for (int at = content.indexOf(HINT); at >= 0; at = content.indexOf(HINT, at + 1)) {
            if (at == 0 || content.charAt(at - 1) == '\n' || content.charAt(at - 1) == '\r') {
                hints.add(content.substring(at + HINT.length(), TextSniffer.lineEnd(content, at))
                        .strip());
            }
        }
        return hints;
    }

    /** Parses JSON or YAML. A mistake is an error at its line and column. */
    public TextNode tree() {
        if (tree == null) {
            tree = syntax() == Syntax.JSON && !TextSniffer.isFlowYaml(content, start)
                    ? JsonParsing.parse(content)
                    : YamlParsing.parse(content);
        }
        return tree;
    }
}
