package dev.ganglion.formats.ainb.binary;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.ainb.Feed;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.ParameterFlags;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads ranges of the file-wide arrays of properties, inputs and outputs. */
final class ParameterReader {
    private static final ParameterType[] TYPES = ParameterType.values();
    private static final int FIRST_MULTI = -100;

    private final Cursor file;
    private final ByteReader in;
    private final Array[] properties = new Array[TYPES.length];
    private final Array[] inputs = new Array[TYPES.length];
    private final Array[] outputs = new Array[TYPES.length];
    private final Array multis;
    private final List<Integer> multiStarts = new ArrayList<>();

    /** One array, and how much of it has been taken. */
    private final class Array {
        private final String what;
        private final int start;
        private final int length;
        private final int recordSize;
        private long taken;

        Array(String what, int start, int end, int field, int recordSize) {
            this.what = what;
            this.start = start;
            this.length = file.span(start, end, field, what);
            this.recordSize = recordSize;
        }

        /** Takes the range that two words give, moves to its first record and returns its count. */
        int take(int field) {
            int first = in.s32At(field);
            int count = in.s32At(field + 4);
            file.expect(first == taken, field, "parameters are not stored in the order of their nodes");
            return count == 0 ? 0 : take(Integer.toUnsignedLong(first), Integer.toUnsignedLong(count), field);
        }

        int take(long first, long count, int field) {
            if ((first + count) * recordSize > length) {
                throw in.damaged(
                        field,
                        "expected a range within the " + length / recordSize + " records of " + what + ", found "
                                + count + " from number " + first);
            }
            file.spend(count);
            taken += count;
            in.seek(start + first * recordSize);
            return (int) count;
        }

        void finish() {
            long unused = length - taken * recordSize;
            if (unused != 0) {
                file.expect(
                        false,
                        start,
                        unused > 0
                                ? what + " hold " + unused + " bytes that nothing uses"
                                : "records of " + what + " are shared");
            }
        }
    }

    ParameterReader(Cursor file) {
        this.file = file;
        this.in = file.in;
        int propertyTable = file.section(Header.PROPERTIES, "the properties");
        int inputTable = file.section(Header.INPUTS, "the inputs and outputs");
        int multiTable = file.section(Header.MULTIS, "the multi-parameters");
        int end = file.section(Header.UPDATES, "the active node updates");
        int[] first = bounds(propertyTable, TYPES.length, inputTable, "the properties");
        int[] second = bounds(inputTable, 2 * TYPES.length, multiTable, "the inputs and outputs");
        for (ParameterType type : TYPES) {
            int t = type.ordinal();
            int value = type == ParameterType.VECTOR ? 12 : 4;
            int pointer = type == ParameterType.POINTER ? 4 : 0;
            int field = inputTable + 8 * t;
            properties[t] = new Array(Names.PROPERTIES[t], first[t], first[t + 1], propertyTable + 4 * t, 8 + value);
            inputs[t] = new Array(Names.INPUTS[t], second[2 * t], second[2 * t + 1], field, 12 + value + pointer);
            outputs[t] = new Array(Names.OUTPUTS[t], second[2 * t + 1], second[2 * t + 2], field + 4, 4 + pointer);
        }
        multis = new Array("the multi-parameters", multiTable, end, Header.MULTIS, 8);
    }

    /** The arrays' names in messages. */
    private static final class Names {
        static final String[] PROPERTIES = of(" properties");
        static final String[] INPUTS = of(" inputs");
        static final String[] OUTPUTS = of(" outputs");

        private static String[] of(String sort) {
            String[] names = new String[TYPES.length];
            for (int t = 0; t < names.length; t++) {
                names[t] = "the " + TYPES[t] + sort;
            }
            return names;
        }
    }

    private int[] bounds(int table, int count, int end, String what) {
        int[] bounds = new int[count + 1];
        in.seek(table);
        for (int i = 0; i < count; i++) {
            bounds[i] = in.offset(what);
        }
        bounds[count] = end;
        file.enter(bounds[0], in.position(), what);
        return bounds;
    }

    /** The properties that six ranges at an offset give. */
    List<Property> properties(int ranges) {
        List<Property> list = new ArrayList<>();
        for (ParameterType type : TYPES) {
            for (int i = properties[type.ordinal()].take(ranges + 8 * type.ordinal()); i > 0; i--) {
                String name = file.string();
                ParameterValue pointer = pointer(type);
                int word = in.s32();
                ParameterValue value = pointer != null ? pointer : value(type);
                list.add(new Property(name, value, FlagWord.binding(word), FlagWord.flags(word)));
            }
        }
        return list;
    }

    List<Input> inputs(int ranges) {
        List<Input> list = new ArrayList<>();
        for (ParameterType type : TYPES) {
            for (int i = inputs[type.ordinal()].take(ranges + 16 * type.ordinal()); i > 0; i--) {
                list.add(input(type));
            }
        }
        return list;
    }

    private Input input(ParameterType type) {
        String name = file.string();
        ParameterValue value = pointer(type);
        int at = in.position();
        int node = in.s16();
        int output = in.u16();
        int word = in.s32();
        if (value == null) {
            value = value(type);
        } else {
            file.expect32(0, "a pointer input has a default");
        }
        if (node > FIRST_MULTI) {
            return new Input(name, value, source(node, output & 0x7FFF, word), output > 0x7FFF);
        }
        file.expect(word == 0, at + 4, "a multi-parameter has flags of its own");
        int next = in.position();
        multiStarts.add(FIRST_MULTI - node);
        List<Source> sources = new ArrayList<>();
        for (int i = multis.take((long) FIRST_MULTI - node, output, at); i > 0; i--) {
            sources.add(source(in.s16(), in.u16(), in.s32()));
        }
        in.seek(next);
        return new Input(name, value, new Feed.Multi(sources), false);
    }

    private static Source source(int node, int output, int word) {
        return node == -1 && output == 0 && word == ParameterFlags.USES_DEFAULT.bits()
                ? Source.DEFAULT
                : new Source(node, output, FlagWord.binding(word), FlagWord.flags(word));
    }

    List<Output> outputs(int ranges) {
        List<Output> list = new ArrayList<>();
        for (ParameterType type : TYPES) {
            for (int i = outputs[type.ordinal()].take(ranges + 16 * type.ordinal() + 8); i > 0; i--) {
                int at = in.position();
                int word = in.s32();
                file.expect((word & 0x4000_0000) == 0, at, "an output has bit 30 set");
                String name = file.strings.at(word & 0x3FFF_FFFF, in, at);
                list.add(new Output(name, type, type == ParameterType.POINTER ? file.string() : "", word < 0));
            }
        }
        return list;
    }

    private @Nullable ParameterValue pointer(ParameterType type) {
        return type == ParameterType.POINTER ? new ParameterValue.Pointer(file.string()) : null;
    }

    private ParameterValue value(ParameterType type) {
        return switch (type) {
            case INT -> file.integer();
            case BOOL -> {
                int word = in.s32();
                file.expect(word >>> 1 == 0, in.position() - 4, "a bool is stored as neither 0 nor 1");
                yield ParameterValue.of(word != 0);
            }
            case FLOAT -> ParameterValue.of(file.f32());
            case STRING -> ParameterValue.of(file.string());
            case VECTOR -> ParameterValue.of(new Vector3(file.f32(), file.f32(), file.f32()));
            case POINTER -> type.zero();
        };
    }

    /** The first record of each multi-parameter that was read. */
    int[] multiStarts() {
        int[] starts = new int[multiStarts.size()];
        for (int i = 0; i < starts.length; i++) {
            starts[i] = multiStarts.get(i);
        }
        return starts;
    }

    /** Warns of records that no range took. */
    void finish() {
        for (int t = 0; t < TYPES.length; t++) {
            properties[t].finish();
            inputs[t].finish();
            outputs[t].finish();
        }
        multis.finish();
    }
}
