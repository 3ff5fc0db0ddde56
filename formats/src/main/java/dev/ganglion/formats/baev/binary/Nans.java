package dev.ganglion.formats.baev.binary;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.ByteWriter;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Follows the NaNs of a file, so that their bits survive a text in which all are spelt alike. */
public final class Nans {
    private static final int USUAL = Float.floatToRawIntBits(Float.NaN);

    private final Map<Integer, Integer> bitsByOffset = new TreeMap<>();

    public float read(ByteReader in) {
        return note(in.position(), in.f32());
    }

    public void write(ByteWriter out, float value) {
        out.f32(note(out.position(), value));
    }

    public Vector3 readVector(ByteReader in) {
        return new Vector3(read(in), read(in), read(in));
    }

    public void write(ByteWriter out, Vector3 value) {
        write(out, value.x());
        write(out, value.y());
        write(out, value.z());
    }

    private float note(int offset, float value) {
        if (Float.isNaN(value)) {
            bitsByOffset.put(offset, Float.floatToRawIntBits(value));
        }
        return value;
    }

    /** The bits of those read, in file order; empty if all are the usual NaN. */
    public List<Integer> unusual() {
        return bitsByOffset.values().stream().allMatch(bits -> bits == USUAL)
                ? List.of()
                : List.copyOf(bitsByOffset.values());
    }

    /** Gives those written their bits back, unless their number has changed. */
    public void restore(ByteWriter out, List<Integer> bits) {
        if (bits.size() == bitsByOffset.size()) {
            Iterator<Integer> each = bits.iterator();
            for (int offset : bitsByOffset.keySet()) {
                int word = each.next();
                if (Float.isNaN(Float.intBitsToFloat(word))) {
                    out.s32At(offset, word);
                }
            }
        }
    }
}
