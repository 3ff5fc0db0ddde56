package dev.ganglion.formats.ainb.binary;

import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.core.bytes.StringPool;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.blackboard.EnumPatch;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** A file being written from low addresses to high, which is also the order of its strings and enum patches. */
final class Sink {
    final ByteWriter out;
    final StringPool strings;

    private final Map<Integer, EnumPatch> patches = new LinkedHashMap<>();
    private final Iterator<Integer> nans;

    Sink(Ainb file) {
        out = ByteWriter.littleEndian(1024 + 480 * Math.min(file.nodes().size(), Plug.NO_NODE));
        strings = new StringPool().withStrays(file.layout().strayStrings());
        nans = file.layout().nans().iterator();
    }

    /** Points a field that was left open at what is written next. */
    void start(int field) {
        out.s32At(field, out.position());
    }

    void string(String text) {
        out.s32(strings.offsetOf(text));
    }

    void f32(float value) {
        float stored = Float.isNaN(value) && nans.hasNext() ? Float.intBitsToFloat(nans.next()) : value;
        out.f32(Float.isNaN(stored) ? stored : value);
    }

    void integer(ParameterValue.Int number) {
        if (number.patch() != null) {
            patch(number.patch(), out.position());
        }
        out.s32(number.value());
    }

    void patch(EnumPatch patch, int offset) {
        patches.put(offset, patch);
    }

    void writePatches() {
        out.s32(patches.size());
        patches.forEach((offset, patch) -> {
            out.s32(offset);
            string(patch.enumClass());
            string(patch.valueName());
        });
    }
}
