package dev.ganglion.formats.exb.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The numbers that stand for types and kinds of operand. */
public final class Codes {
    public static final int IMMEDIATE = 0;
    public static final int STRING = 1;
    public static final int CONSTANT = 3;
    public static final int CONSTANT_STRING = 4;

    static final String MAGIC = "EXB ";
    static final int HEADER_SIZE = 0x2C;
    static final int INSTRUCTION_SIZE = 8;

    private static final List<ExbType> TYPES = List.of(ExbType.values());
    private static final List<Area> AREAS = List.of(Area.values());
    private static final int GLOBAL = 2;

    private Codes() {}

    /** The type with a code; null if there is none. Version 3 put uint in the middle. */
    static @Nullable ExbType type(int code, int version) {
        int index = version < 3 && code >= ExbType.UINT.ordinal() ? code + 1 : code;
        return index < TYPES.size() ? TYPES.get(index) : null;
    }

    static int code(ExbType type, int version) {
        if (version < 3 && type == ExbType.UINT) {
            throw GanglionException.invalid(
                    Place.NOWHERE, "uint needs expressions of version 3, and these are version " + version);
        }
        return version < 3 && type.compareTo(ExbType.UINT) > 0 ? type.ordinal() - 1 : type.ordinal();
    }

    /** The area of an operand kind; null for a constant or an unknown kind. */
    public static @Nullable Area area(int kind) {
        if (kind > CONSTANT_STRING && kind - CONSTANT_STRING < AREAS.size()) {
            return AREAS.get(kind - CONSTANT_STRING);
        }
        return kind == GLOBAL ? Area.GLOBAL : null;
    }

    static int kind(Area area) {
        return area == Area.GLOBAL ? GLOBAL : area.ordinal() + CONSTANT_STRING;
    }

    /** The constant that 32 bits stand for. Any other type than a number or a bool keeps the bits as an int. */
    public static Value scalar(ExbType type, int bits) {
        return switch (type) {
            case BOOL -> bits == 0 || bits == 1 ? Value.of(bits == 1) : Value.of(bits);
            case UINT -> Value.of(Integer.toUnsignedLong(bits));
            case FLOAT -> Value.of(Float.intBitsToFloat(bits));
            default -> Value.of(bits);
        };
    }

    /** The constant that lies in an instruction itself. */
    public static Value immediate(ExbType type, int number) {
        return type == ExbType.FLOAT ? Value.of((float) number) : scalar(type, number);
    }
}
