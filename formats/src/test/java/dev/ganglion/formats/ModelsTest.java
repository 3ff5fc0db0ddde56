package dev.ganglion.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.AampFormat;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.AinbFormat;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.AsbFormat;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.BaevFormat;
import dev.ganglion.formats.debtree.Debtree;
import dev.ganglion.formats.debtree.DebtreeFormat;
import dev.ganglion.formats.i76.I76Format;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.testkit.Corpus;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What the entry points of all models have in common. */
class ModelsTest {
    private static <M> Arguments model(String example, Format<M> format, Function<String, M> fromText) {
        return arguments(example, format, fromText);
    }

    static List<Arguments> models() {
        return List.of(
                model("aamp/Sentry.baiprog", AampFormat.INSTANCE, Aamp::fromText),
                model("ainb/Prowler.root.ainb", AinbFormat.INSTANCE, Ainb::fromText),
                model("asb/Hero.root.asb", AsbFormat.INSTANCE, Asb::fromText),
                model("asb/Hero.root.baev", BaevFormat.INSTANCE, Baev::fromText),
                model("debtree/merchant.debt", DebtreeFormat.INSTANCE, Debtree::fromText),
                model("i76/convoy.msn", I76Format.INSTANCE, Mission::fromText));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("models")
    <M> void fromTextTakesTheNamedForm(String example, Format<M> format, Function<String, M> fromText) {
        byte[] binary = Corpus.bytes(Corpus.project("examples/" + example));
        Context context = Context.create();
        String named = format.named()
                .orElseThrow()
                .toNamed(format.read(binary, context), context)
                .toYaml();
        assertThat(format.write(fromText.apply(named), context)).isEqualTo(binary);
    }
}
