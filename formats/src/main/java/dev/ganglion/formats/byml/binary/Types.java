package dev.ganglion.formats.byml.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import java.util.Locale;

/** The type bytes. */
final class Types {
    static final int HASH_MAP = 0x20;
    static final int WIDE_HASH_MAP = 0x21;
    static final int STRING = 0xA0;
    static final int BINARY = 0xA1;
    static final int ALIGNED_BINARY = 0xA2;
    static final int ARRAY = 0xC0;
    static final int MAP = 0xC1;
    static final int TABLE = 0xC2;
    static final int BOOL = 0xD0;
    static final int S32 = 0xD1;
    static final int F32 = 0xD2;
    static final int U32 = 0xD3;
    static final int S64 = 0xD4;
    static final int U64 = 0xD5;
    static final int F64 = 0xD6;
    static final int NULL = 0xFF;

    private Types() {}

    static boolean isContainer(int type) {
        return type == MAP || type == ARRAY || type == HASH_MAP || type == WIDE_HASH_MAP;
    }

    /** The error for a type that is not read. Those that other games are said to use are refused by name. */
    static GanglionException refusal(int type, int offset) {
        String name = type > WIDE_HASH_MAP && type < 0x30
                ? "a hash map with keys of more than 64 bits"
                : (type >> 4) == 3 || type == 0xC4
                        ? "a map with an order of its own"
                        : type == 0xC5 ? "a moved string table" : type == 0xC8 ? "an array of one type" : "";
        String hex = String.format(Locale.ROOT, "0x%02X", type);
        return name.isEmpty()
                ? GanglionException.damaged(
                        offset, "expected the type of a value, found " + hex + "; the file is damaged")
                : GanglionException.unsupported(
                        Place.ofOffset(offset),
                        "this is " + name + " (type " + hex + "), whose layout is not known well enough to read");
    }
}
