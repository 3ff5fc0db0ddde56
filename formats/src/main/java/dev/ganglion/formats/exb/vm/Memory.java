package dev.ganglion.formats.exb.vm;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.binary.Codes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Untyped bytes that start as zero. Only the pages in use take room, whatever offsets a file names. */
final class Memory {
    private static final int PAGE_BITS = 6;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    private final Map<Integer, Page> pages = new HashMap<>(2);
    private @Nullable Page last;
    private final Probe probe;
    /** For a probe, the very objects that were written, by address. */
    private final Map<Integer, Value> held = new HashMap<>(0);

    Memory(Probe probe) {
        this.probe = probe;
    }

    /** A string is a pointer in the game. Here it lies beside the bytes, until its first byte is overwritten. */
    private static final class Page {
        final int number;
        final byte[] bytes = new byte[PAGE_MASK + 1];
        long written;

        @Nullable
        String @Nullable [] strings;

        Page(int number) {
            this.number = number;
        }
    }

    private Page page(int address) {
        Page page = last;
        if (page == null || page.number != address >> PAGE_BITS) {
            page = pages.computeIfAbsent(address >> PAGE_BITS, Page::new);
            last = page;
        }
        return page;
    }

    boolean wasWritten(int address) {
        return (page(address).written & (1L << (address & PAGE_MASK))) != 0;
    }

    Value read(int address, ExbType type) {
        Value value = decoded(address, type);
        return probe.isOn() ? traced(address, value) : value;
    }

    /** The value as it follows from what was written: itself, a vector that it is part of, or its components. */
    private Value traced(int address, Value value) {
        Value written = held.get(address);
        if (written != null && written.equals(value)) {
            return written;
        }
        if (value instanceof Value.Vector) {
            return probe.compute(
                    List.of(
                            read(address, ExbType.FLOAT),
                            read(address + 4, ExbType.FLOAT),
                            read(address + 8, ExbType.FLOAT)),
                    xyz -> Value.of(new Vector3(
                            xyz.get(0).asFloat(),
                            xyz.get(1).asFloat(),
                            xyz.get(2).asFloat())));
        }
        for (int axis = 0; axis < 3 && value instanceof Value.Real; axis++) {
            int component = axis;
            if (held.get(address - 4 * axis) instanceof Value.Vector whole
                    && Arithmetic.component(whole, axis).equals(value)) {
                return probe.compute(List.of(whole), vector -> Arithmetic.component(vector.get(0), component));
            }
        }
        return value;
    }

    private Value decoded(int address, ExbType type) {
        return switch (type) {
            case NONE, IMM -> Value.none();
            case BOOL -> Value.of(page(address).bytes[address & PAGE_MASK] != 0);
            case INT, UINT, FLOAT -> Codes.scalar(type, word(address));
            case STRING -> {
                @Nullable String[] strings = page(address).strings;
                String text = strings == null ? null : strings[address & PAGE_MASK];
                yield Value.of(text == null ? "" : text);
            }
            case VECTOR3F -> Value.of(new Vector3(real(address), real(address + 4), real(address + 8)));
        };
    }

    private float real(int address) {
        return Float.intBitsToFloat(word(address));
    }

    private int word(int address) {
        int word = 0;
        for (int i = 3; i >= 0; i--) {
            word = (word << 8) | (page(address + i).bytes[(address + i) & PAGE_MASK] & 0xFF);
        }
        return word;
    }

    /** Writes as many bytes as the value's type has. A bool is one byte, and leaves the other three as they were. */
    void write(int address, Value value) {
        if (probe.isOn()) {
            held.put(address, value);
        }
        if (value instanceof Value.Bool truth) {
            put(address, truth.value() ? 1 : 0, 1);
        } else if (value instanceof Value.Int whole) {
            put(address, whole.value(), 4);
        } else if (value instanceof Value.Real real) {
            put(address, Float.floatToRawIntBits(real.value()), 4);
        } else if (value instanceof Value.Vector vector) {
            put(address, Float.floatToRawIntBits(vector.value().x()), 4);
            put(address + 4, Float.floatToRawIntBits(vector.value().y()), 4);
            put(address + 8, Float.floatToRawIntBits(vector.value().z()), 4);
        } else if (value instanceof Value.Str text) {
            put(address, 1, 8);
            Page page = page(address);
            if (page.strings == null) {
                page.strings = new String[PAGE_MASK + 1];
            }
            page.strings[address & PAGE_MASK] = text.value();
        }
    }

    private void put(int address, long bits, int size) {
        for (int i = 0; i < size; i++) {
            Page page = page(address + i);
            int at = (address + i) & PAGE_MASK;
            page.bytes[at] = (byte) (bits >> (8 * i));
            page.written |= 1L << at;
            if (page.strings != null) {
                page.strings[at] = null;
            }
        }
    }
}
