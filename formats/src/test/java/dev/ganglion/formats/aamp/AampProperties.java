package dev.ganglion.formats.aamp;

import static dev.ganglion.formats.aamp.Samples.FORMAT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.formats.aamp.binary.Layout;
import dev.ganglion.formats.aamp.binary.ValueOrder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class AampProperties {
    @Property(seed = "11", tries = 150)
    void anyArchiveSurvivesBinaryAndText(@ForAll long seed) {
        Aamp archive = new Archives(seed).archive();
        byte[] binary = archive.toBinary();
        assertThat(Aamp.fromBinary(binary)).isEqualTo(archive);
        assertThat(Aamp.fromText(archive.toText()).toBinary()).isEqualTo(binary);
    }

    @Property(seed = "12", tries = 150)
    void anyKnownLayoutIsRecovered(
            @ForAll long seed,
            @ForAll boolean breadthFirst,
            @ForAll boolean zeroOffsets,
            @ForAll ValueOrder order,
            @ForAll Layout.Sharing sharing,
            @ForAll @IntRange(max = 3) int rootObjects) {
        Aamp archive = new Archives(seed).archive();
        Map<Integer, List<Integer>> interleaving = order == ValueOrder.SCHEMA && sharing == Layout.Sharing.NOTHING
                ? Map.of(0, List.of(rootObjects))
                : Map.of();
        Layout layout = new Layout(
                breadthFirst, zeroOffsets, order, interleaving, sharing, Set.of(), Bytes.EMPTY, Bytes.EMPTY, false, "");
        byte[] binary = new Aamp(archive.type(), archive.dataVersion(), archive.root(), layout.toHints()).toBinary();
        Context context = Context.create();
        Aamp read = FORMAT.read(binary, context);
        assertThat(context.findings()).isEmpty();
        assertThat(read.root()).isEqualTo(archive.root());
        assertThat(Aamp.fromText(read.toText()).toBinary()).isEqualTo(binary);
    }
}
