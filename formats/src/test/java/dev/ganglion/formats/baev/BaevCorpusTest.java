package dev.ganglion.formats.baev;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.asb.Samples;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class BaevCorpusTest {
    private static final BaevFormat FORMAT = BaevFormat.INSTANCE;

    @Test
    void everyFileComesBackThroughEveryForm() {
        for (Path file : Corpus.files("asb", ".baev")) {
            byte[] binary = Corpus.bytes(file);
            Context context = Context.create();
            Baev model = FORMAT.read(binary, context);
            FORMAT.checker().orElseThrow().check(model, context);
            assertThat(context.findings()).isEmpty();
            assertThat(Baev.fromText(model.toText()).toBinary()).as("%s", file).isEqualTo(binary);
            assertThat(Baev.fromText(Samples.named(FORMAT, model, false)).toBinary())
                    .as("%s", file)
                    .isEqualTo(binary);
        }
    }

    @Test
    void plainJsonIsTheReferenceAndHasTheSameMeaning() {
        for (Path file : Corpus.files("asb", ".baev")) {
            Baev model = Baev.fromBinary(Corpus.bytes(file));
            String reference = new String(Corpus.bytes(Path.of(file + ".json")), UTF_8);
            assertThat(Samples.plain(FORMAT, model)).isEqualTo(reference);
            assertThat(FORMAT.recognises(Text.of(reference))).isTrue();
            assertThat(FORMAT.sameMeaning(
                            Baev.fromBinary(Baev.fromText(reference).toBinary()), model))
                    .isTrue();
        }
    }

    @Test
    void theGameLayoutIsTheUsualOne() {
        byte[] binary = Corpus.bytes(Corpus.path("asb/found/DarkNut_Walk_Animation.anim.baev"));
        Baev model = Baev.fromBinary(binary);
        assertThat(model.withLayout(Baev.Layout.usual(model.version())).toBinary())
                .isEqualTo(binary);
    }
}
