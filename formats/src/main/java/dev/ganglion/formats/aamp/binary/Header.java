package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.ByteWriter;

/**
 * The header of a version 2 archive.
 *
 * @param size the declared size of the file
 * @param rootAt the offset of the root list in the file
 * @param unknownWords the number of words after the string section
 */
record Header(
        int size,
        int dataVersion,
        int rootAt,
        int lists,
        int objects,
        int parameters,
        int dataSize,
        int stringsSize,
        int unknownWords) {
    static final String MAGIC = "AAMP";
    static final int LENGTH = 0x30;
    static final int SIZE_AT = 0x0C;
    static final int COUNTS_AT = 0x18;
    static final int LIST = 12;
    static final int OBJECT = 8;
    static final int PARAMETER = 8;
    static final int LITTLE_ENDIAN = 1;
    static final int UTF8 = 2;
    static final int FLAGS = LITTLE_ENDIAN | UTF8;

    static Header read(ByteReader in) {
        int flags = in.s32At(8);
        if ((flags & LITTLE_ENDIAN) == 0) {
            throw bigEndian(in, 8);
        }
        if ((flags & UTF8) == 0) {
            throw GanglionException.unsupported(
                    in.place(8), "the flags say that the strings are not UTF-8; only archives in UTF-8 can be read");
        }
        int size = declaredSize(in);
        in.require(0, LENGTH, "the header");
        in.require(LENGTH + in.u32At(0x14), LIST, "the root list");
        return new Header(
                size,
                in.s32At(0x10),
                LENGTH + in.s32At(0x14),
                amount(in, 0x18, LIST, "lists"),
                amount(in, 0x1C, OBJECT, "objects"),
                amount(in, 0x20, PARAMETER, "parameters"),
                amount(in, 0x24, 1, "bytes of data"),
                amount(in, 0x28, 1, "bytes of strings"),
                amount(in, 0x2C, 4, "words after the strings"));
    }

    static GanglionException bigEndian(ByteReader in, int at) {
        return GanglionException.unsupported(
                in.place(at),
                "this archive is big-endian; only little-endian ones, as on Wii U and Switch, can be read");
    }

    static int declaredSize(ByteReader in) {
        long size = in.u32At(SIZE_AT);
        if (size > in.size()) {
            throw in.damaged(
                    SIZE_AT,
                    "the header gives a size of " + size + " bytes, but there are only " + in.size()
                            + "; the file is cut short or damaged");
        }
        return (int) size;
    }

    private static int amount(ByteReader in, int at, int each, String what) {
        long count = in.u32At(at);
        if (count * each > in.size()) {
            throw in.damaged(
                    at,
                    "the header counts " + count + " " + what + ", which a file of " + in.size()
                            + " bytes cannot hold; it is damaged");
        }
        return (int) count;
    }

    void write(ByteWriter out) {
        int[] fields = {
            2,
            FLAGS,
            size,
            dataVersion,
            rootAt - LENGTH,
            lists,
            objects,
            parameters,
            dataSize,
            stringsSize,
            unknownWords
        };
        for (int i = 0; i < fields.length; i++) {
            out.s32At(4 + 4 * i, fields[i]);
        }
    }

    int objectsAt() {
        return rootAt + LIST * lists;
    }

    int parametersAt() {
        return objectsAt() + OBJECT * objects;
    }

    int dataAt() {
        return parametersAt() + PARAMETER * parameters;
    }

    int stringsAt() {
        return dataAt() + dataSize;
    }

    int stringsEnd() {
        return stringsAt() + stringsSize;
    }

    /** The offset that the low half of a record's field points to. */
    static int target(int record, int field) {
        return record + 4 * (field & 0xFFFF);
    }

    /** The offset of a parameter's value. */
    static int valueAt(int record, int field) {
        return record + 4 * (field & 0xFF_FFFF);
    }
}
