package dev.ganglion.formats.aamp;

import java.util.Locale;

/** The 21 types of value. The ordinal is the id that a binary stores. */
public enum ParameterType {
    BOOL,
    F32,
    INT,
    VEC2,
    VEC3,
    VEC4,
    COLOR,
    STRING32,
    STRING64,
    CURVE1,
    CURVE2,
    CURVE3,
    CURVE4,
    BUFFER_INT,
    BUFFER_F32,
    STRING256,
    QUAT,
    U32,
    BUFFER_U32,
    BUFFER_BINARY,
    /** A string of any length. */
    STRING_REF;

    public boolean isString() {
        return this == STRING_REF || this == STRING32 || this == STRING64 || this == STRING256;
    }

    public boolean isBuffer() {
        return this == BUFFER_INT || this == BUFFER_F32 || this == BUFFER_U32 || this == BUFFER_BINARY;
    }

    /** The size of a value in 32-bit words; 0 for strings and buffers, whose size varies. */
    public int words() {
        return switch (this) {
            case BOOL, F32, INT, U32 -> 1;
            case VEC2 -> 2;
            case VEC3 -> 3;
            case VEC4, COLOR, QUAT -> 4;
            case CURVE1, CURVE2, CURVE3, CURVE4 -> 32 * (ordinal() - CURVE1.ordinal() + 1);
            default -> 0;
        };
    }

    /** The most bytes of UTF-8 that the game's buffer for a string of this type holds. */
    public int longestString() {
        return switch (this) {
            case STRING32 -> 31;
            case STRING64 -> 63;
            case STRING256 -> 255;
            default -> Integer.MAX_VALUE;
        };
    }

    @Override
    public String toString() {
        return this == STRING_REF ? "stringRef" : name().toLowerCase(Locale.ROOT);
    }
}
