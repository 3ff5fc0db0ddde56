package dev.ganglion.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.YamlParsing;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.ErrorReportConfiguration;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.io.ContentReference;
import tools.jackson.core.io.IOContext;
import tools.jackson.core.json.ByteSourceJsonBootstrapper;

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

    /** Decodes UTF-8, UTF-16 or UTF-32. Any other encoding is an error at its line. */
    public static Text decode(byte[] bytes) {
        Text text = decodeLeniently(bytes);
        int replaced = text.content.indexOf('\uFFFD');
        if (replaced >= 0 && !Arrays.equals(bytes, text.encode(text.content))) {
            throw GanglionException.invalid(
                    YamlParsing.placeOf(text.content, replaced),
                    "this is not " + charsetOf(bytes) + " text; it may be ANSI or Shift-JIS. Save the file as UTF-8");
        }
        return text;
    }

    /** Decodes with undecodable bytes replaced. Good only for telling what a file is. */
    public static Text decodeLeniently(byte[] bytes) {
        Limits.check(bytes.length, Limits.TEXT, "bytes in one text", Place.NOWHERE);
        return new Text(new String(bytes, charsetOf(bytes)), bytes);
    }

    private static Charset charsetOf(byte[] bytes) {
        IOContext none = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                null,
                ContentReference.unknown(),
                false,
                null);
        try {
            return Charset.forName(new ByteSourceJsonBootstrapper(none, bytes, 0, bytes.length)
                    .detectEncoding()
                    .getJavaName());
        } catch (JacksonException e) {
            // No text starts so, and as UTF-8 it is refused as any binary is.
            return UTF_8;
        }
    }

    /** Whether the first bytes could be those of a text. */
    public static boolean looksLikeText(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 256), charsetOf(bytes));
        return bytes.length > 0 && head.chars().allMatch(c -> c >= ' ' || c == '\t' || c == '\n' || c == '\r');
    }

    /**
     * Other content in this text's encoding, with a byte-order mark if this has one.
     *
     * @since 1.1
     */
    public byte[] encode(String other) {
        byte[] bytes = bytes();
        Charset charset = charsetOf(bytes);
        byte[] mark = "\uFEFF".getBytes(charset);
        boolean marked = Arrays.equals(mark, Arrays.copyOf(bytes, mark.length));
        return (marked ? "\uFEFF" + other : other).getBytes(charset);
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
                    : YamlParsing.parse(content, YamlParsing.TREE);
        }
        return tree;
    }
}
