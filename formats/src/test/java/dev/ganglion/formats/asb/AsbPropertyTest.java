package dev.ganglion.formats.asb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.text.Text;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class AsbPropertyTest {
    private static final AsbFormat FORMAT = AsbFormat.INSTANCE;

    private static Asb bare(Asb model) {
        return model.withLayout(Layout.USUAL);
    }

    @Property(seed = "3", tries = 150, shrinking = ShrinkingMode.OFF)
    void anyGraphSurvivesEveryForm(@ForAll long seed) {
        Asb model = RandomGraphs.of(seed);
        byte[] binary = model.toBinary();
        Context context = Context.create();
        Asb read = FORMAT.read(binary, context);
        assertThat(bare(read)).isEqualTo(model);
        assertThat(FORMAT.fromText(Text.of(read.toText()), context).toBinary()).isEqualTo(binary);
        assertThat(Samples.rules(context)).isSubsetOf("unverified-version");
        assertThat(Asb.fromText(Samples.named(FORMAT, read, false)).toBinary()).isEqualTo(binary);
        assertThat(FORMAT.sameMeaning(Asb.fromText(Samples.named(FORMAT, read, true)), model))
                .isTrue();
        NamedForm<Asb> form = FORMAT.named().orElseThrow();
        assertThat(Exercise.conforms(form.toNamed(model, context).tree(), form.shape()))
                .isTrue();
        Exercise.views(FORMAT, model);
    }

    @Property(seed = "5", tries = 60, shrinking = ShrinkingMode.OFF)
    void theHintsOfAnotherFileNeverChangeTheMeaning(@ForAll long seed, @ForAll long other) {
        NamedForm<Asb> form = FORMAT.named().orElseThrow();
        Asb model = RandomGraphs.of(seed);
        Asb donor = Asb.fromBinary(RandomGraphs.of(other).toBinary());
        Named mixed = new Named(
                form.toNamed(model, Context.create()).tree(),
                form.toNamed(donor, Context.create()).hints());
        assertThat(FORMAT.sameMeaning(
                        Asb.fromBinary(
                                form.fromNamed(mixed, null, Context.create()).toBinary()),
                        model))
                .isTrue();
        assertThat(bare(Asb.fromBinary(model.withLayout(donor.layout()).toBinary())))
                .isEqualTo(model);
    }

    @Property(seed = "7", tries = 500, shrinking = ShrinkingMode.OFF)
    void aChangedBinaryIsRefusedOrReportedOrKept(@ForAll long seed) {
        Exercise.mutated(FORMAT, RandomGraphs.of(seed).toBinary(), new Random(seed));
    }

    @Test
    void aChangedTextIsRefusedOrGivesASoundFile() {
        Random random = new Random(11);
        for (String name : List.of("everything-v1.named.yml", "everything-v1.asb.json")) {
            String text = Samples.resource(name);
            for (int i = 0; i < 150; i++) {
                Exercise.mutated(FORMAT, text, random);
            }
        }
    }
}
