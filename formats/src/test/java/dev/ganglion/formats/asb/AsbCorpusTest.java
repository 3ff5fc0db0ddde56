package dev.ganglion.formats.asb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class AsbCorpusTest {
    private static final AsbFormat FORMAT = AsbFormat.INSTANCE;

    static List<Path> files() {
        return Corpus.files("asb", ".asb");
    }

    private static String reference(Path file) {
        return new String(Corpus.bytes(Path.of(file + ".json")), UTF_8);
    }

    @Test
    void everyFileComesBackByteForByte() {
        for (Path file : files()) {
            byte[] binary = Corpus.bytes(file);
            Context context = Context.create();
            Asb model = FORMAT.read(binary, context);
            assertThat(model.toBinary()).as("%s", file).isEqualTo(binary);
            assertThat(FORMAT.fromText(Text.of(model.toText()), context).toBinary())
                    .as("%s", file)
                    .isEqualTo(binary);
            assertThat(Samples.rules(context)).as("%s", file).isSubsetOf("unverified-version");
        }
    }

    @Test
    void plainJsonIsTheReferenceToTheLetter() {
        for (Path file : files()) {
            assertThat(Samples.plain(FORMAT, Asb.fromBinary(Corpus.bytes(file))))
                    .as("%s", file)
                    .isEqualTo(reference(file));
        }
    }

    @Test
    void referenceJsonGivesTheSameMeaningAndNearlyAlwaysTheSameBytes() {
        List<String> differing = new ArrayList<>();
        for (Path file : files()) {
            Text text = Text.of(reference(file));
            assertThat(FORMAT.recognises(text)).isTrue();
            byte[] binary = FORMAT.fromText(text, Context.create()).toBinary();
            assertThat(FORMAT.sameMeaning(Asb.fromBinary(binary), Asb.fromBinary(Corpus.bytes(file))))
                    .as("%s", file)
                    .isTrue();
            if (!Arrays.equals(binary, Corpus.bytes(file))) {
                differing.add(file.getFileName().toString());
            }
        }
        assertThat(differing).containsExactly("RetryPoint.root.asb", "Composed_V410.root.asb");
    }

    @Test
    void unusedStringsSurviveAnEdit() {
        String text = Samples.corpus("found/RetryPoint").toText().replace("\"SwingLuigi\"", "\"SwingWario\"");
        assertThat(Asb.fromBinary(Asb.fromText(text).toBinary()).layout().strings())
                .containsSequence("SwingMario", "game::actor::PlayerCharaType", "Mario")
                .contains("SwingWario")
                .doesNotContain("SwingLuigi");
    }

    @Test
    void mergedJsonGivesBothFiles() {
        String text = new String(Corpus.bytes(Corpus.path("asb/peer-written/Composed_Events.root.merged.json")), UTF_8);
        Asb model = Asb.fromText(text);
        Baev expected = Baev.fromBinary(Corpus.bytes(Corpus.path("asb/peer-written/Composed_Events.root.baev")));
        Format.Companion companion = FORMAT.companions(model, Context.create()).get(0);
        assertThat(model.toBinary())
                .isEqualTo(Samples.corpus("peer-written/Composed_Events").toBinary());
        assertThat(companion.path()).isEqualTo("AnimationEvent/AsNode/Composed_Events.root.baev");
        assertThat(Baev.fromBinary(companion.content().toArray()).withLayout(expected.layout()))
                .isEqualTo(expected);
        assertThat(Samples.plain(FORMAT, model)).isEqualTo(text);
    }
}
