package dev.ganglion.formats.ainb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Text;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CorpusTest {
    @Test
    void everyFileComesBackIdenticalOrNamesItsOddity() {
        for (Samples.Sample sample : Samples.corpus()) {
            Context context = Context.create();
            Ainb model = Samples.FORMAT.read(sample.bytes(), context);
            Context textContext = Context.create();
            Ainb again = Samples.FORMAT.fromText(Text.of(model.toText()), textContext);
            assertThat(textContext.findings()).as(sample.path()).isEmpty();
            byte[] written = again.toBinary();
            assertThat(Arrays.equals(written, sample.bytes()))
                    .as("%s is identical, with the warnings %s", sample.path(), context.findings())
                    .isEqualTo(context.findings().isEmpty());
            assertThat(!sample.followsTheRules() || context.findings().isEmpty())
                    .as(sample.path())
                    .isTrue();
            assertThat(Samples.FORMAT.sameMeaning(Ainb.fromBinary(written), model))
                    .as(sample.path())
                    .isTrue();
        }
    }

    @Test
    void plainJsonIsTheReferenceToolsAndGivesTheSameMeaning() {
        // There the tool shows DEC as INC, and enum patches as numbers.
        Set<String> atFault = Set.of("spec-written/OpcodesExtra.root.ainb", "spec-written/EnumPatches_v404.root.ainb");
        for (Samples.Sample sample : Samples.corpus()) {
            if (sample.json().isPresent() && !atFault.contains(sample.path())) {
                String json = sample.json().get();
                Ainb model = sample.model();
                assertThat(firstDifference(Samples.plainJson(model), json))
                        .as(sample.path())
                        .isEmpty();
                Ainb rebuilt = Ainb.fromBinary(Ainb.fromText(json).toBinary());
                assertThat(Samples.FORMAT.sameMeaning(rebuilt, model))
                        .as(sample.path())
                        .isTrue();
            }
        }
    }

    private static String firstDifference(String ours, String theirs) {
        int at = Arrays.mismatch(ours.toCharArray(), theirs.toCharArray());
        return at < 0 ? "" : ours.substring(Math.max(0, at - 200), Math.min(ours.length(), at + 50));
    }

    @Test
    void theDamagedFileNamesItsDamage() {
        assertThatThrownBy(() -> Ainb.fromBinary(Samples.corpusFile(Samples.UNREADABLE)))
                .isInstanceOf(GanglionException.class)
                .hasMessageContainingAll("offset 0x", "outside the string pool");
    }

    @Test
    void everyGenerationOfTheOldToolsJsonIsRead() {
        for (Path file : Corpus.files("ainb/legacy-json", ".json")) {
            Context context = Context.create();
            Ainb old = Samples.FORMAT.fromText(Text.of(Samples.text(file)), context);
            assertThat(Samples.FORMAT.recognises(Text.of(Samples.text(file)))).isTrue();
            assertThat(context.findings())
                    .as("%s", file)
                    .extracting(Finding::rule)
                    .containsOnly(Rule.LOST_CONTENT);
            String name = file.getFileName().toString().replace(".json", ".ainb");
            boolean composed = name.startsWith("Everything");
            Ainb real = Ainb.fromBinary(Samples.corpusFile((composed ? "peer-written/composed/" : "found/") + name));
            Ainb rebuilt = Ainb.fromBinary(old.toBinary());
            if (composed) {
                assertThat(String.join("\n", Samples.messages(context)))
                        .contains("every weight as 0", "took its value from the blackboard");
                assertThat(rebuilt.commands()).isEqualTo(real.commands());
                assertThat(real.replacements()).hasSize(3).containsAll(rebuilt.replacements());
                assertThat(rebuilt.replacements()).hasSize(2);
                for (int i = 0; i < real.nodes().size(); i++) {
                    assertThat(rebuilt.nodes().get(i))
                            .usingRecursiveComparison()
                            .comparingOnlyFields("type", "guid", "inputs", "outputs", "queries", "attachments")
                            .isEqualTo(real.nodes().get(i));
                    assertThat(rebuilt.nodes().get(i).updates())
                            .isEqualTo(real.nodes().get(i).updates());
                }
            } else {
                assertThat(firstDifference(Samples.plainJson(rebuilt), Samples.plainJson(real)))
                        .as("%s", file)
                        .isEmpty();
            }
        }
    }

    @Test
    void theNamedFormIsExactWithItsHintsAndKeepsTheMeaningWithout() {
        long namedLines = 0;
        long jsonLines = 0;
        for (Samples.Sample sample : Samples.corpus()) {
            Ainb model = sample.model();
            Named named = Samples.named(model, false);
            assertThat(Arrays.mismatch(Ainb.fromText(named.toYaml()).toBinary(), model.toBinary()))
                    .as(sample.path())
                    .isEqualTo(-1);
            String plain = new Named(named.tree(), List.of()).toYaml();
            Ainb rebuilt = Ainb.fromBinary(Ainb.fromText(plain).toBinary());
            assertThat(firstDifference(Samples.named(rebuilt, true).toYaml(), plain))
                    .as(sample.path())
                    .isEmpty();
            if (sample.path().startsWith("found/")) {
                namedLines += plain.lines().count();
                jsonLines += Samples.plainJson(model).lines().count();
            }
        }
        assertThat(namedLines * 4).isLessThanOrEqualTo(jsonLines);
    }
}
