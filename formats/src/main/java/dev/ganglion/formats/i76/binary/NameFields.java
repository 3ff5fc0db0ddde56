package dev.ganglion.formats.i76.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.core.notation.Ids;
import java.text.Normalizer;
import java.util.Map;

/** Reads or writes the fixed-width names of one file, and keeps the bytes that follow their NULs. */
public final class NameFields {
    public static final int FILE = 13;
    public static final int TITLE = 16;
    public static final int LABEL = 40;

    private final Map<String, Bytes> slack;
    private final Ids ids = new Ids();

    NameFields(Map<String, Bytes> slack) {
        this.slack = slack;
    }

    /** The name as its field holds it, with a letter and its accent as one character. One that it cannot hold is refused. */
    public static String fit(String typed, int width, Place place) {
        String name = Normalizer.normalize(typed, Normalizer.Form.NFC);
        if (name.chars().anyMatch(c -> c == 0 || c > 0xFF)) {
            throw GanglionException.invalid(
                    place, "'" + name + "' has a character that the game cannot store; keep to ISO-8859-1");
        }
        if (name.length() > width) {
            throw GanglionException.invalid(
                    place, "'" + name + "' has " + name.length() + " characters, but its field holds " + width);
        }
        return name;
    }

    /** The bytes without the zeros at their end. */
    public static Bytes trimmed(byte[] bytes, int from) {
        int end = bytes.length;
        while (end > from && bytes[end - 1] == 0) {
            end--;
        }
        return Bytes.of(bytes, from, end - from);
    }

    String read(ByteReader in, int width, String field) {
        byte[] bytes = in.bytes(width);
        int length = 0;
        while (length < width && bytes[length] != 0) {
            length++;
        }
        String name = new String(bytes, 0, length, ISO_8859_1);
        String id = ids.next(field + " " + name);
        Bytes rest = trimmed(bytes, Math.min(width, length + 1));
        if (!rest.isEmpty()) {
            slack.put(id, rest);
        }
        return name;
    }

    void write(ByteWriter out, int width, String field, String name) {
        int end = out.position() + width;
        out.bytes(fit(name, width, Place.NOWHERE).getBytes(ISO_8859_1));
        Bytes rest = slack.isEmpty() ? null : slack.get(ids.next(field + " " + name));
        if (rest != null && name.length() + rest.size() < width) {
            out.put(0).bytes(rest);
        }
        out.zeros(end - out.position());
    }
}
