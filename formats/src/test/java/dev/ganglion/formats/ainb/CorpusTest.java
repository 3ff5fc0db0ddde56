package dev.ganglion.formats.ainb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        // There the tool shows DEC as INC.
        String atFault = "spec-written/OpcodesExtra.root.ainb";
        for (Samples.Sample sample : Samples.corpus()) {
            if (sample.json().isPresent() && !atFault.equals(sample.path())) {
                String json = sample.json().get();
                Ainb model = sample.model();
                assertThat(Samples.firstDifference(Samples.plainJson(model), json))
                        .as(sample.path())
                        .isEmpty();
                Ainb rebuilt = Ainb.fromBinary(Ainb.fromText(json).toBinary());
                // The tool's JSON has numbers in place of enum patches.
                assertThat(Samples.FORMAT.sameMeaning(rebuilt, model))
                        .as(sample.path())
                        .isEqualTo(!sample.path().contains("EnumPatches"));
            }
        }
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
                assertThat(Samples.firstDifference(Samples.plainJson(rebuilt), Samples.plainJson(real)))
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
            Shapes.assertConforms(named.tree());
            Ainb rebuilt = Ainb.fromBinary(Ainb.fromText(plain).toBinary());
            assertThat(Samples.firstDifference(Samples.named(rebuilt, true).toYaml(), plain))
                    .as(sample.path())
                    .isEmpty();
            if (sample.path().startsWith("found/")) {
                namedLines += plain.lines().count();
                jsonLines += Samples.plainJson(model).lines().count();
            }
        }
        assertThat(namedLines * 4).isLessThanOrEqualTo(jsonLines);
    }

    @Test
    void gameWrittenFilesHaveNoErrorAndFewWarnings() {
        List<Finding> findings = new ArrayList<>();
        List<Samples.Sample> samples =
                Samples.corpus().stream().filter(Samples.Sample::isGameWritten).toList();
        for (Samples.Sample sample : samples) {
            Context context = sample.context();
            Samples.FORMAT.checker().orElseThrow().check(Samples.FORMAT.read(sample.bytes(), context), context);
            findings.addAll(context.findings());
        }
        assertThat(findings).noneMatch(Finding::isError).hasSizeLessThan(samples.size() / 10);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Enemy_Bublin_Senior_8.actionseq.root|uses expression 1, but the file has 1",
                "Enemy_Bublin_Senior_8.actionseq.root|names node -100",
                "Enemy_Bublin_Senior_4.brain.setordertoblackbord.module|188 bytes that nothing uses",
                "Enemy_Bublin_Senior_7.actionseq.root|the count of query nodes is wrong",
                "Lynel_Gold.action.interruptweakpointhit.module|do not point at its end",
                "variants/2570d4a3/SkyTemple.logic.module|slots that no node uses",
                "Vss_Kaisou04_66b8.logic.root|8 stray bytes"
            })
    void theFaultsOfToolsAreNamed(String name, String fault) {
        Context context = Context.create();
        Ainb model = Samples.FORMAT.read(Samples.corpusFile("found/" + name + ".ainb"), context);
        Samples.FORMAT.checker().orElseThrow().check(model, context);
        assertThat(Samples.messages(context)).anyMatch(message -> message.contains(fault));
    }

    @Test
    void everyFileHasAGraphInWordsAndEveryCommandRuns() {
        for (Samples.Sample sample : Samples.corpus()) {
            Ainb model = sample.model();
            Graph graph = Samples.FORMAT.graph(model, sample.context());
            assertThat(graph.nodes()).extracting(Graph.Node::id).isEqualTo(model.nodeIds());
            if (sample.isGameWritten()) {
                assertThat(graph.edges())
                        .as(sample.path())
                        .noneMatch(edge -> edge.condition().contains("missing"));
            }
            Simulator<Ainb> simulator = Samples.FORMAT.simulator().orElseThrow();
            Context context = sample.context();
            List<String> entries = simulator.vocabulary(model, context).entries();
            if (!entries.isEmpty()) {
                Trial trial = new Trial(model, World.SILENT, context);
                for (String entry : entries) {
                    trial.simulation.request(entry);
                    trial.run(100);
                }
                assertThat(trial.events(Event.Fault.class)).as(sample.path()).isEmpty();
            }
        }
    }

    @Test
    void aRealModuleCallPassesAnInputAndAnOutput() {
        Samples.Sample eat = new Samples.Sample("found/Mogurudo_Baby.action.eat.module.ainb", "", true);
        Trial trial = new Trial(eat.model(), World.SILENT, eat.context()).run(1);
        assertThat(trial.events(Event.Call.class))
                .filteredOn(call -> call.node().startsWith("Mogurudo.QueryCalcNumOfEatingFriend.module_b8ff"))
                .extracting(Event.Call::name)
                .containsSubsequence(
                        "ModuleIF_Input_S32", "ModuleIF_Output_S32", "Mogurudo.QueryCalcNumOfEatingFriend.module");
    }

    @Test
    void expressionNodesGiveTheValuesThatTheirOutputsName() {
        Ainb file = Ainb.fromBinary(Samples.corpusFile("spec-written/OpcodesExtra.root.ainb"));
        List<Integer> all = IntStream.range(0, file.nodes().size())
                .filter(i -> file.nodes().get(i).type() == NodeType.EXPRESSION)
                .boxed()
                .toList();
        int main = file.commands().get(0).node();
        Ainb asked = file.withNode(
                main, file.nodes().get(main).toBuilder().queries(all).build());
        List<Event.Call> calls =
                new Trial(asked, World.SILENT, Context.create()).run(1).events(Event.Call.class);
        assertThat(calls)
                .filteredOn(call -> call.name().equals("Expression"))
                .hasSize(all.size())
                .allSatisfy(call -> {
                    String expected = call.text().substring(call.text().lastIndexOf(" = ") + 3);
                    assertThat(call.value().asFloat()).as(call.text()).isEqualTo(Float.parseFloat(expected));
                });
    }

    @Test
    void enumPatchesFollowTheirFields() {
        Ainb file = Ainb.fromBinary(Samples.corpusFile("spec-written/EnumPatches_v404.root.ainb"));
        Ainb longer = file.withNode(
                0,
                file.nodes().get(0).toBuilder()
                        .set("More", ParameterValue.of(1))
                        .build());
        Node node = Ainb.fromBinary(Ainb.fromText(longer.toText()).toBinary())
                .nodes()
                .get(0);
        assertThat(node.inputs().get(0).value())
                .isEqualTo(new ParameterValue.Int(0, new EnumPatch("::ai::Element::Result", "Failure")));
    }
}
