package dev.ganglion.btree;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The text of one file, with what reading it has found wrong. It is not changed once the file is read. */
final class Document {
    private static final Pattern DECLARED = Pattern.compile("<\\?xml[^>]*encoding\\s*=\\s*['\"]([\\w.-]+)");

    final String name;
    final String text;

    /** The gdx-ai tree that the text was made from, if it was, and the place there of what starts at each offset. */
    @Nullable
    String gdxSource;

    private NavigableMap<Integer, Location> sourcePlaces = Collections.emptyNavigableMap();
    private final int[] lineStarts;
    private final List<Warning> warnings = new ArrayList<>();
    private final List<Repair> repairs = new ArrayList<>();

    /** A change to the text that makes the engine read it as we do. */
    private record Repair(int start, int end, String replacement) {}

    private Document(String name, String text) {
        this.name = name;
        this.text = text;
        IntStream.Builder starts = IntStream.builder().add(0);
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1))) {
                starts.add(at + 1);
            }
        }
        lineStarts = starts.build().toArray();
    }

    /** The engine ignores the declared encoding and takes its strings for UTF-8, so that is tried first. */
    static Document decode(String name, byte[] bytes) {
        Charset detected = detect(bytes);
        boolean sound = isSound(bytes, detected);
        Charset charset = sound || !detected.equals(UTF_8) ? detected : legacy(bytes);
        String text = new String(bytes, charset);
        boolean marked = text.startsWith("\uFEFF");
        Document document = new Document(name, marked ? text.substring(1) : text);
        if (!sound && !isSound(bytes, charset)) {
            throw document.error(
                    BehaviorTreeException.Kind.MALFORMED,
                    Math.max(0, document.text.indexOf('\uFFFD')),
                    "this is not " + charset + " text; save the file as UTF-8");
        } else if (!sound) {
            document.warn(
                    Warning.Kind.ENGINE_DIFFERS,
                    new String(bytes, UTF_8).indexOf('\uFFFD'),
                    "this is not UTF-8, and was read as " + charset
                            + "; Drag[en]gine passes the bytes on as they are. Save the file as UTF-8");
        } else if (marked || !charset.equals(UTF_8)) {
            document.warn(
                    Warning.Kind.ENGINE_REFUSES,
                    0,
                    "Drag[en]gine refuses " + (charset.equals(UTF_8) ? "a byte-order mark" : charset)
                            + "; save the file as UTF-8 without a byte-order mark");
        }
        return document;
    }

    /** With no mark, a wide encoding shows by the zero bytes of its first character. */
    private static Charset detect(byte[] bytes) {
        int first = bytes.length < 4 ? -1 : ByteBuffer.wrap(bytes).getInt();
        if (first == 0xFFFE0000 || first == 0x0000FEFF) {
            return Charset.forName(first == 0x0000FEFF ? "UTF-32BE" : "UTF-32LE");
        }
        if (first >>> 16 == 0xFFFE || (first & 0x00FF0000) == 0) {
            return UTF_16LE;
        }
        return first >>> 16 == 0xFEFF || first >>> 24 == 0 ? UTF_16BE : UTF_8;
    }

    private static boolean isSound(byte[] bytes, Charset charset) {
        try {
            charset.newDecoder().decode(ByteBuffer.wrap(bytes));
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    /** The declared encoding if it could be true, else the one in which every byte is a character. */
    private static Charset legacy(byte[] bytes) {
        if (bytes[0] == (byte) 0xEF) {
            return UTF_8;
        }
        Matcher declared = DECLARED.matcher(new String(bytes, 0, Math.min(bytes.length, 200), ISO_8859_1));
        try {
            Charset charset = declared.lookingAt() ? Charset.forName(declared.group(1)) : ISO_8859_1;
            return new String(bytes, charset).startsWith("<") && isSound(bytes, charset) ? charset : ISO_8859_1;
        } catch (IllegalArgumentException e) {
            return ISO_8859_1;
        }
    }

    /** The XML that stands for this text, which is a gdx-ai tree. */
    Document translated(String xml, NavigableMap<Integer, Location> places) {
        Document document = new Document(name, xml);
        document.gdxSource = text;
        document.sourcePlaces = places;
        return document;
    }

    Location locate(int offset) {
        if (gdxSource != null) {
            return Objects.requireNonNull(sourcePlaces.floorEntry(offset)).getValue();
        }
        int line = lineOf(offset);
        return new Location(name, line + 1, offset - lineStarts[line] + 1);
    }

    private int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found : -found - 2;
    }

    /** The white space before an offset, if nothing else stands before it on its line. */
    Optional<String> indentAt(int offset) {
        int start = offset;
        while (start > 0 && (text.charAt(start - 1) == ' ' || text.charAt(start - 1) == '\t')) {
            start--;
        }
        return start == lineStarts[lineOf(offset)] ? Optional.of(text.substring(start, offset)) : Optional.empty();
    }

    BehaviorTreeException error(BehaviorTreeException.Kind kind, int offset, String problem) {
        return new BehaviorTreeException(kind, locate(offset), problem);
    }

    void warn(Warning.Kind kind, int offset, String message) {
        warn(kind, offset, Location.NOWHERE, message);
    }

    void warn(Warning.Kind kind, Location rule, String message) {
        warnings.add(new Warning(kind, rule, rule, message));
    }

    void warn(Warning.Kind kind, int offset, Location rule, String message) {
        warnings.add(new Warning(kind, locate(offset), rule, message));
    }

    List<Warning> warnings() {
        return warnings.stream()
                .sorted(Comparator.comparingInt(
                                (Warning warning) -> warning.location().line())
                        .thenComparingInt(warning -> warning.location().column()))
                .toList();
    }

    /** Notes a repair, which must not overlap another. */
    void repair(int start, int end, String replacement) {
        repairs.add(new Repair(start, end, replacement));
    }

    String repaired() {
        StringBuilder out = new StringBuilder();
        int at = 0;
        for (Repair repair :
                repairs.stream().sorted(Comparator.comparingInt(Repair::start)).toList()) {
            out.append(text, at, repair.start).append(repair.replacement);
            at = repair.end;
        }
        return out.append(text, at, text.length()).toString();
    }
}
