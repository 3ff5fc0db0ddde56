package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.Context;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Rule;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Reads version 1, which nests its records and gives each a size. */
final class Version1Reader {
    private static final int RECORD = 16;
    private static final int PARAMETER = 12;

    private final Set<Integer> longStrings = new TreeSet<>();

    private Version1Reader() {}

    static Aamp read(ByteReader in, Context context) {
        Header.declaredSize(in);
        int dataVersion = in.seek(0x10).s32();
        int typeLength = in.count(1, "bytes in the type string");
        String type = text(in.slice(in.position(), typeLength, "the type string"));
        Version1Reader reader = new Version1Reader();
        ParameterList root = reader.list(in.skip(typeLength), 1);
        context.report(
                Rule.UNVERIFIED,
                in.place(4),
                "the layout of AAMP version 1 was never checked against a real file; it is written back as version 2,"
                        + " without the second hash of its objects");
        return new Aamp(
                type,
                dataVersion,
                root,
                Layout.VERSION_1.withLongStrings(reader.longStrings).toHints());
    }

    /** The record at the cursor, which moves past it. The result's cursor is after the size. */
    private static ByteReader record(ByteReader in, int least, String what) {
        int at = in.position();
        long size = in.u32();
        if (size < least) {
            throw in.damaged(at, what + " takes at least " + least + " bytes, but its size is " + size);
        }
        ByteReader record = in.slice(at, size, what).skip(4);
        in.seek(at + size);
        return record;
    }

    private ParameterList list(ByteReader parent, int depth) {
        Limits.check(depth, Limits.NESTING, "levels of nesting", parent.place(parent.position()));
        ByteReader in = record(parent, RECORD, "a list");
        int key = in.s32();
        int listCount = in.count(RECORD, "lists");
        int objectCount = in.count(RECORD, "objects");
        List<ParameterList> lists = new ArrayList<>();
        for (int i = 0; i < listCount; i++) {
            lists.add(list(in, depth + 1));
        }
        List<ParameterObject> objects = new ArrayList<>();
        for (int i = 0; i < objectCount; i++) {
            objects.add(object(record(in, RECORD, "an object")));
        }
        return new ParameterList(key, objects, lists);
    }

    private ParameterObject object(ByteReader in) {
        int count = in.count(PARAMETER, "parameters");
        int key = in.s32();
        in.skip(4);
        List<Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            ByteReader parameter = record(in, PARAMETER, "a parameter");
            ParameterType type = ValueReader.type(parameter, 4, parameter.s32());
            parameters.add(new Parameter(
                    parameter.s32(), value(type, parameter.slice(PARAMETER, parameter.remaining(), "a value"))));
        }
        return new ParameterObject(key, parameters);
    }

    private ParameterValue value(ParameterType type, ByteReader in) {
        if (type.isString()) {
            ParameterValue.Str string = new ParameterValue.Str(type, text(in));
            if (!string.fits()) {
                longStrings.add(KeyNames.hash(string.value()));
            }
            return string;
        }
        if (type.isBuffer()) {
            if (type != ParameterType.BUFFER_BINARY && in.size() % 4 != 0) {
                throw in.damaged(0, "expected a buffer of 4-byte numbers, found " + in.size() + " bytes");
            }
            return new ParameterValue.Buffer(type, in.bytesAt(0, in.size()));
        }
        return type == ParameterType.BOOL && in.size() < 4
                ? new ParameterValue.Bool(in.u8() != 0)
                : Words.value(type, in.wordsAt(0, type.words()));
    }

    /** A string that ends at a NUL or with its record, since the padding of strings is not known. */
    private static String text(ByteReader in) {
        int length = 0;
        while (length < in.size() && in.u8At(length) != 0) {
            length++;
        }
        return in.utf8At(0, length);
    }
}
