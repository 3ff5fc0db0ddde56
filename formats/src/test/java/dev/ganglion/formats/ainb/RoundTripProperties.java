package dev.ganglion.formats.ainb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class RoundTripProperties {
    @Property(seed = "1", tries = 300, shrinking = ShrinkingMode.OFF)
    void aBinaryThatWasWrittenIsReadWithoutOddities(@ForAll long seed) {
        byte[] binary = Models.of(seed).toBinary();
        Context context = Context.create();
        assertThat(Samples.FORMAT.read(binary, context).toBinary()).isEqualTo(binary);
        assertThat(context.findings()).isEmpty();
    }

    @Property(seed = "2", tries = 200, shrinking = ShrinkingMode.OFF)
    void jsonGivesTheSameBytes(@ForAll long seed) {
        Ainb model = Models.of(seed);
        Context context = Context.create();
        Ainb again = Samples.FORMAT.fromText(Text.of(model.toText()), context);
        assertThat(Samples.firstDifference(Ainb.fromBinary(again.toBinary()).toText(), model.toText()))
                .isEmpty();
        assertThat(again.toBinary()).isEqualTo(model.toBinary());
        assertThat(context.findings()).isEmpty();
    }

    @Property(seed = "3", tries = 200, shrinking = ShrinkingMode.OFF)
    void theNamedFormGivesTheSameBytes(@ForAll long seed) {
        Ainb model = Models.of(seed);
        Named named = Samples.named(model, false);
        Shapes.assertConforms(named.tree());
        Ainb again = Ainb.fromText(named.toYaml());
        assertThat(Samples.firstDifference(Ainb.fromBinary(again.toBinary()).toText(), model.toText()))
                .isEmpty();
        assertThat(again.toBinary()).isEqualTo(model.toBinary());
    }

    @Property(seed = "4", tries = 200, shrinking = ShrinkingMode.OFF)
    void hintsOfAnotherFileOrNoneLeaveTheMeaning(@ForAll long seed, @ForAll boolean stale) {
        Named named = Samples.named(Models.of(seed), true);
        List<String> ids =
                named.tree().get(Named.NODES).orElseThrow().asMapping().keys();
        Ainb other = Models.of(seed + 1);
        List<String> hints = new ArrayList<>(stale ? Samples.named(other, false).hints() : List.of());
        for (int i = 0; i < Math.min(ids.size(), other.nodes().size()); i++) {
            String from = JsonWriter.line(Scalar.of(other.nodeIds().get(i)));
            String to = JsonWriter.line(Scalar.of(ids.get(i)));
            hints.replaceAll(hint -> hint.replace(from, to));
        }
        Ainb built =
                Samples.FORMAT.named().orElseThrow().fromNamed(new Named(named.tree(), hints), null, Context.create());
        assertThat(Samples.firstDifference(
                        Samples.named(Ainb.fromBinary(built.toBinary()), true).toYaml(), named.toYaml()))
                .isEmpty();
    }

    @Property(seed = "5", tries = 200, shrinking = ShrinkingMode.OFF)
    void anyFileCanBeCheckedDrawnAndRun(@ForAll long seed) {
        Ainb model = Models.of(seed);
        assertThat(MutationTest.exercise(model).nodes()).hasSameSizeAs(model.nodes());
    }
}
