package dev.ganglion.core.text;

import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.notation.YamlWriter;
import org.jspecify.annotations.Nullable;

/**
 * A single value, kept as it was spelt, since each dialect types its values in its own way.
 *
 * @param quoted whether it is text whatever it looks like: a JSON string, or a quoted or block scalar in YAML
 */
public record Scalar(String text, boolean quoted, String tag, int line, int column) implements TextNode {
    public static final Scalar NULL = plain("null");

    /** What a scalar looks like, by the rules of JSON and YAML 1.2. */
    public enum Type {
        NULL,
        BOOLEAN,
        INTEGER,
        FLOAT,
        STRING
    }

    /** A scalar that is written as it stands, with no quotes. */
    public static Scalar plain(String text) {
        return new Scalar(text, false, "", 0, 0);
    }

    public static Scalar of(String text) {
        return new Scalar(text, true, "", 0, 0);
    }

    public static Scalar of(boolean value) {
        return plain(Boolean.toString(value));
    }

    public static Scalar of(long value) {
        return plain(Long.toString(value));
    }

    /** Keeps an int from being widened to a float. */
    public static Scalar of(int value) {
        return plain(Integer.toString(value));
    }

    public static Scalar of(float value) {
        return plain(Numbers.yaml(value));
    }

    public Scalar withTag(String other) {
        return new Scalar(text, quoted, other, line, column);
    }

    public Type type() {
        if (quoted) {
            return Type.STRING;
        }
        return switch (text) {
            case "", "~", "null", "Null", "NULL" -> Type.NULL;
            case "true", "True", "TRUE", "false", "False", "FALSE" -> Type.BOOLEAN;
            default -> Numbers.isInteger(text) ? Type.INTEGER : Numbers.isFloat(text) ? Type.FLOAT : Type.STRING;
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scalar that
                && text.equals(that.text)
                && tag.equals(that.tag)
                && (quoted == that.quoted || type() == that.type());
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return YamlWriter.inline(this);
    }
}
