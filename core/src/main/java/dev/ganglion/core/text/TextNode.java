package dev.ganglion.core.text;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.notation.Spelling;
import java.util.HexFormat;
import java.util.List;
import java.util.OptionalLong;
import java.util.UUID;

/**
 * A part of a JSON or YAML document. Nodes are equal if their content is, wherever they stand and however they are laid
 * out. The {@code as} methods take the type from the field and not from the token, so {@code 5} serves for {@code 5.0};
 * a value that does not fit is an error at the node's line and column.
 */
public sealed interface TextNode permits Scalar, Sequence, Mapping {
    /** The YAML tag as written, such as {@code !vec3} or {@code !!float}; empty if none. */
    String tag();

    /** The line, from 1; 0 for a node built in code. */
    int line();

    int column();

    default Place place() {
        return Place.ofLine(line(), column());
    }

    default GanglionException error(String problem) {
        return GanglionException.invalid(place(), problem);
    }

    /** The error "expected ..., found ...". */
    default GanglionException expected(String what) {
        String found;
        if (this instanceof Scalar scalar) {
            String text = scalar.text().length() > 60 ? scalar.text().substring(0, 60) + "..." : scalar.text();
            found = scalar.quoted() ? "the text \"" + text + "\"" : text.isEmpty() ? "nothing" : "'" + text + "'";
        } else {
            found = this instanceof Sequence ? "a list" : "a mapping";
        }
        return error("expected " + what + ", found " + found);
    }

    /** Whether this is {@code null}, {@code ~} or nothing at all. */
    default boolean isNull() {
        return this instanceof Scalar scalar && scalar.type() == Scalar.Type.NULL;
    }

    default Mapping asMapping() {
        if (this instanceof Mapping mapping) {
            return mapping;
        }
        throw expected("a mapping of keys to values");
    }

    default List<TextNode> asList() {
        if (this instanceof Sequence sequence) {
            return sequence.items();
        }
        throw expected("a list");
    }

    /** The text of any scalar but a null. */
    default String asString() {
        if (this instanceof Scalar scalar && !isNull()) {
            return scalar.text();
        }
        throw expected("text");
    }

    default boolean asBoolean() {
        if (this instanceof Scalar scalar && scalar.type() == Scalar.Type.BOOLEAN) {
            return scalar.text().length() == 4;
        }
        throw expected("true or false");
    }

    /** A whole number in a range: decimal, {@code 0x} hex, or with a fraction of zero. */
    default long asLong(long min, long max) {
        OptionalLong value = this instanceof Scalar scalar && !scalar.quoted()
                ? Numbers.parseWhole(scalar.text())
                : OptionalLong.empty();
        if (value.isEmpty() || value.getAsLong() < min || value.getAsLong() > max) {
            throw expected("a whole number from " + min + " to " + max);
        }
        return value.getAsLong();
    }

    default int asInt(int min, int max) {
        return (int) asLong(min, max);
    }

    default int asInt() {
        return asInt(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** The bits of an unsigned 32-bit number. */
    default int asU32() {
        return (int) asLong(0, 0xFFFF_FFFFL);
    }

    /** The bits of a 32-bit number that some tools print signed and others unsigned. */
    default int asBits32() {
        return (int) asLong(Integer.MIN_VALUE, 0xFFFF_FFFFL);
    }

    /** The nearest f32. A number too large for one is an error. */
    default float asFloat() {
        if (this instanceof Scalar scalar && !scalar.quoted()) {
            Float value = Numbers.parseFloat(scalar.text());
            if (value != null) {
                return value;
            }
        }
        throw expected("a number that fits a 32-bit float");
    }

    default double asDouble() {
        if (this instanceof Scalar scalar && !scalar.quoted()) {
            Double value = Numbers.parseDouble(scalar.text());
            if (value != null) {
                return value;
            }
        }
        throw expected("a number");
    }

    default Vector3 asVector() {
        if (this instanceof Sequence list && list.items().size() == 3) {
            List<TextNode> items = list.items();
            return new Vector3(
                    items.get(0).asFloat(), items.get(1).asFloat(), items.get(2).asFloat());
        }
        throw expected("a list of three numbers");
    }

    /** A GUID in groups of 8-4-4-4-12 hex digits. */
    default UUID asGuid() {
        String text = asString();
        boolean sound = text.length() == 36;
        for (int i = 0; sound && i < 36; i++) {
            sound = (i == 8 || i == 13 || i == 18 || i == 23)
                    ? text.charAt(i) == '-'
                    : HexFormat.isHexDigit(text.charAt(i));
        }
        if (!sound) {
            throw expected("a GUID such as 0f8fad5b-d9cb-469f-a165-70867728950e");
        }
        return UUID.fromString(text);
    }

    /** Bytes written in hex. */
    default Bytes asBytes() {
        try {
            return Bytes.of(HexFormat.of().parseHex(asString().replaceAll("\\s", "")));
        } catch (IllegalArgumentException e) {
            throw expected("pairs of hex digits");
        }
    }

    /** The position of this text among the known names. Any other is an error that offers the nearest. */
    default int asIndexIn(List<String> names, String what) {
        int index = names.indexOf(asString());
        if (index < 0) {
            throw error(Spelling.unknown(what, asString(), names));
        }
        return index;
    }
}
