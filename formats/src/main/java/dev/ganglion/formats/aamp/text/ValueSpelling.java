package dev.ganglion.formats.aamp.text;

import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.binary.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** How values are spelt in YAML, in both the text and the named form. */
public final class ValueSpelling {
    private ValueSpelling() {}

    /** The tag of a type; empty for the four types that their spelling tells apart. */
    public static String tag(ParameterType type) {
        return switch (type) {
            case BOOL, F32, INT, STRING_REF -> "";
            case U32 -> "!u";
            case STRING32 -> "!str32";
            case STRING64 -> "!str64";
            case STRING256 -> "!str256";
            case CURVE1, CURVE2, CURVE3, CURVE4 -> "!curve";
            case VEC2 -> "!vec2";
            case VEC3 -> "!vec3";
            case VEC4 -> "!vec4";
            case COLOR -> "!color";
            case QUAT -> "!quat";
            case BUFFER_INT -> "!buffer_int";
            case BUFFER_F32 -> "!buffer_f32";
            case BUFFER_U32 -> "!buffer_u32";
            case BUFFER_BINARY -> "!buffer_binary";
        };
    }

    /** A tag for any type: YAML's own where the dialect has none. */
    public static String explicitTag(ParameterType type) {
        return switch (type) {
            case BOOL -> "!!bool";
            case F32 -> "!!float";
            case INT -> "!!int";
            case STRING_REF -> "!!str";
            default -> tag(type);
        };
    }

    /** One of the {@link Words#elements} of a value. */
    static String element(ParameterType type, int index, int bits) {
        if (Words.isFloat(type, index)) {
            return Numbers.yaml(Float.intBitsToFloat(bits));
        }
        return switch (type) {
            case BOOL -> Boolean.toString(bits != 0);
            case INT, BUFFER_INT -> Integer.toString(bits);
            default -> Integer.toUnsignedString(bits);
        };
    }

    public static TextNode node(ParameterValue value) {
        return node(value, tag(value.type()));
    }

    public static TextNode node(ParameterValue value, String tag) {
        if (value instanceof ParameterValue.Str string) {
            return new Scalar(string.value(), true, tag, 0, 0);
        }
        ParameterType type = value.type();
        int[] elements = Words.elements(value);
        if (type.words() == 1) {
            return new Scalar(element(type, 0, elements[0]), false, tag, 0, 0);
        }
        List<TextNode> items = new ArrayList<>(elements.length);
        for (int i = 0; i < elements.length; i++) {
            items.add(Scalar.plain(element(type, i, elements[i])));
        }
        return new Sequence(items, tag, 0, 0);
    }

    /** A value for people, with no tag. */
    public static String brief(ParameterValue value) {
        if (value instanceof ParameterValue.Str string) {
            return string.value().isEmpty() ? "''" : string.value();
        }
        if (value instanceof ParameterValue.F32 real) {
            return Numbers.brief(real.value());
        }
        if (value instanceof ParameterValue.Floats floats) {
            return floats.values().stream().map(Numbers::brief).collect(Collectors.joining(", ", "(", ")"));
        }
        if (value instanceof ParameterValue.Buffer buffer) {
            return buffer.type() + " of " + buffer.size();
        }
        return value.type().words() == 1
                ? element(value.type(), 0, Words.of(value)[0])
                : value.type().toString();
    }
}
