package dev.ganglion.core.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.HexFormat;
import java.util.function.Consumer;

/** Writes JSON laid out as Python's {@code json.dump} does, so that it compares line by line with the peers' files. */
public final class JsonWriter {
    private final ByteWriter out;
    private final int indent;
    private int depth;
    private boolean empty = true;
    private boolean afterKey;
    private int oneLineDepth;

    /** A writer that indents by so many spaces; with 0, all is on one line. */
    public JsonWriter(int indent, int capacity) {
        this.indent = indent;
        this.out = ByteWriter.forText(capacity);
        this.oneLineDepth = indent == 0 ? 0 : Integer.MAX_VALUE;
    }

    /** A tree as JSON on one line. */
    public static String line(TextNode node) {
        return new String(new JsonWriter(0, 128).value(node).toBytes(), UTF_8);
    }

    private void separate() {
        if (afterKey) {
            afterKey = false;
        } else if (depth > 0) {
            if (!empty) {
                out.put(',');
            }
            if (depth <= oneLineDepth) {
                out.put('\n').repeat(' ', depth * indent);
            } else if (!empty && indent > 0) {
                out.put(' ');
            }
        }
        empty = false;
    }

    private JsonWriter open(char bracket) {
        separate();
        out.put(bracket);
        depth++;
        empty = true;
        return this;
    }

    private JsonWriter close(char bracket) {
        if (!empty && depth <= oneLineDepth) {
            out.put('\n').repeat(' ', (depth - 1) * indent);
        }
        if (--depth == oneLineDepth && indent > 0) {
            oneLineDepth = Integer.MAX_VALUE;
        }
        out.put(bracket);
        empty = false;
        return this;
    }

    /** Puts the object or array that is begun next on one line. */
    public JsonWriter oneLine() {
        oneLineDepth = Math.min(oneLineDepth, depth);
        return this;
    }

    public JsonWriter beginObject() {
        return open('{');
    }

    public JsonWriter endObject() {
        return close('}');
    }

    public JsonWriter beginArray() {
        return open('[');
    }

    public JsonWriter endArray() {
        return close(']');
    }

    public JsonWriter key(String name) {
        value(name);
        out.put(':');
        if (indent > 0) {
            out.put(' ');
        }
        afterKey = true;
        return this;
    }

    public JsonWriter value(String text) {
        separate();
        byte[] utf8 = text.getBytes(UTF_8);
        out.put('"');
        int from = 0;
        for (int i = 0; i < utf8.length; i++) {
            int c = utf8[i] & 0xFF;
            if (c < ' ' || c == '"' || c == '\\') {
                out.bytes(utf8, from, i - from).utf8(escape(c));
                from = i + 1;
            }
        }
        out.bytes(utf8, from, utf8.length - from).put('"');
        return this;
    }

    private static String escape(int c) {
        int brief = "\"\\\n\r\t\b\f".indexOf(c);
        return brief >= 0
                ? "\\" + "\"\\nrtbf".charAt(brief)
                : "\\u00" + HexFormat.of().toHexDigits((byte) c);
    }

    /** Writes a token as it stands. */
    public JsonWriter raw(String token) {
        separate();
        out.utf8(token);
        return this;
    }

    public JsonWriter value(long number) {
        if (number >= 0 && number <= 9) {
            separate();
            out.put('0' + (int) number);
            return this;
        }
        return raw(Long.toString(number));
    }

    /** Keeps an int from being widened to a float. */
    public JsonWriter value(int number) {
        return value((long) number);
    }

    /** Writes the f32 widened to a double, as the peers do. NaN and the infinities appear bare. */
    public JsonWriter value(float number) {
        return raw(Numbers.python(number));
    }

    public JsonWriter value(boolean truth) {
        return raw(truth ? "true" : "false");
    }

    public JsonWriter value(Vector3 vector) {
        return beginArray()
                .value(vector.x())
                .value(vector.y())
                .value(vector.z())
                .endArray();
    }

    /** Writes a tree as strict JSON: tags are dropped, and a number that JSON lacks becomes text. */
    public JsonWriter value(TextNode node) {
        if (node instanceof Mapping mapping) {
            beginObject();
            mapping.entries().forEach(entry -> key(entry.name()).value(entry.value()));
            return endObject();
        }
        if (node instanceof Sequence sequence) {
            beginArray();
            sequence.items().forEach(this::value);
            return endArray();
        }
        String text = ((Scalar) node).text();
        return switch (((Scalar) node).type()) {
            case NULL -> nullValue();
            case BOOLEAN -> value(node.asBoolean());
            case INTEGER ->
                Numbers.parseWhole(text).isPresent()
                        ? value(Numbers.parseWhole(text).getAsLong())
                        : value(text);
            case FLOAT -> {
                Double number = Numbers.parseDouble(text);
                yield number != null && Double.isFinite(number) ? raw(Numbers.python(number)) : value(text);
            }
            case STRING -> value(text);
        };
    }

    public JsonWriter unsigned(int bits) {
        return value(Integer.toUnsignedLong(bits));
    }

    public JsonWriter nullValue() {
        return raw("null");
    }

    /** Writes an array, with {@code each} writing one value for each item. */
    public <T> JsonWriter array(Iterable<T> items, Consumer<? super T> each) {
        beginArray();
        items.forEach(each);
        return endArray();
    }

    /** The UTF-8 so far, with no final newline. */
    public byte[] toBytes() {
        return out.toArray();
    }
}
