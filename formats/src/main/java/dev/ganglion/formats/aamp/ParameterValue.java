package dev.ganglion.formats.aamp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Vector3;
import dev.ganglion.formats.aamp.binary.Members;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** What a parameter holds. The game does not convert between types: an int where it wants a float is a fault. */
public sealed interface ParameterValue {
    ParameterType type();

    static ParameterValue of(boolean value) {
        return new Bool(value);
    }

    static ParameterValue of(int value) {
        return new Int(value);
    }

    static ParameterValue of(float value) {
        return new F32(value);
    }

    /** A stringRef. */
    static ParameterValue of(String value) {
        return new Str(ParameterType.STRING_REF, value);
    }

    static ParameterValue of(Vector3 value) {
        return new Floats(ParameterType.VEC3, List.of(value.x(), value.y(), value.z()));
    }

    private static void require(boolean sound, String problem) {
        if (!sound) {
            throw GanglionException.invalid(Place.NOWHERE, problem);
        }
    }

    /** True or false. */
    record Bool(boolean value) implements ParameterValue {
        @Override
        public ParameterType type() {
            return ParameterType.BOOL;
        }
    }

    /** A float. */
    record F32(float value) implements ParameterValue {
        @Override
        public ParameterType type() {
            return ParameterType.F32;
        }
    }

    /** A signed number. */
    record Int(int value) implements ParameterValue {
        @Override
        public ParameterType type() {
            return ParameterType.INT;
        }
    }

    /** An unsigned number. */
    record U32(long value) implements ParameterValue {
        public U32 {
            require(value >>> 32 == 0, "a u32 holds 0 to 4294967295");
        }

        @Override
        public ParameterType type() {
            return ParameterType.U32;
        }
    }

    /** A string of one of the four string types. One too long for its type is refused when it is written. */
    record Str(ParameterType type, String value) implements ParameterValue {
        public Str {
            require(type.isString(), "a string needs one of the string types");
        }

        /** Whether the game's buffer for this type holds the string. */
        public boolean fits() {
            return value.length() <= type.longestString() / 3 || value.getBytes(UTF_8).length <= type.longestString();
        }
    }

    /** A vec2, vec3, vec4, color or quat, in stored order. */
    record Floats(ParameterType type, List<Float> values) implements ParameterValue {
        public Floats {
            values = Members.copyOf(values);
            require(
                    values.size() == type.words() && values.size() >= 2 && values.size() <= 4,
                    "a vec2 holds two floats, a vec3 three, and a vec4, color or quat four");
        }
    }

    /** One to four curves. */
    record Curves(List<Curve> curves) implements ParameterValue {
        public Curves {
            curves = Members.copyOf(curves);
            require(!curves.isEmpty() && curves.size() <= 4, "a parameter holds one to four curves");
        }

        @Override
        public ParameterType type() {
            return ParameterType.values()[ParameterType.CURVE1.ordinal() + curves.size() - 1];
        }
    }

    /**
     * One curve.
     *
     * @param used how many of the floats are in use
     * @param kind 0 for linear, and so on
     * @param floats always 30, since files have values in the unused ones
     */
    record Curve(int used, int kind, List<Float> floats) {
        public Curve {
            floats = Members.copyOf(floats);
            require(floats.size() == 30, "a curve holds 30 floats");
        }
    }

    /**
     * A buffer of one of the four buffer types.
     *
     * @param content the elements, little-endian
     */
    record Buffer(ParameterType type, Bytes content) implements ParameterValue {
        public Buffer {
            require(type.isBuffer(), "a buffer needs one of the buffer types");
            require(
                    type == ParameterType.BUFFER_BINARY || content.size() % 4 == 0,
                    "a buffer of numbers holds four bytes for each");
        }

        /** A buffer of 32-bit elements; floats are given as their bits. */
        public static Buffer of(ParameterType type, int... elements) {
            ByteBuffer bytes = ByteBuffer.allocate(4 * elements.length).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asIntBuffer().put(elements);
            return new Buffer(type, Bytes.of(bytes.array()));
        }

        /** The number of elements. */
        public int size() {
            return type == ParameterType.BUFFER_BINARY ? content.size() : content.size() / 4;
        }

        /** One element: a byte from 0 to 255, or else its 32 bits. */
        public int get(int index) {
            if (type == ParameterType.BUFFER_BINARY) {
                return content.get(index);
            }
            int at = 4 * index;
            return content.get(at) | content.get(at + 1) << 8 | content.get(at + 2) << 16 | content.get(at + 3) << 24;
        }
    }
}
