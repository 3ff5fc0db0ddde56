package dev.ganglion.formats.aamp;

import static dev.ganglion.formats.aamp.Samples.FORMAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.formats.aamp.schema.ElementType;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AampGraphTest {
    private static final Context NAMED = Context.create().withNames(Samples.exampleDictionary());

    private static Graph graph(String example) {
        return FORMAT.graph(Samples.example(example), NAMED);
    }

    private static List<String> edges(Graph graph) {
        return graph.edges().stream()
                .map(edge -> (edge.from() + " > " + edge.to() + " " + edge.condition()).strip())
                .toList();
    }

    @Test
    void aProgramStartsAtItsRootAndItsDemoEntries() {
        Graph graph = graph("Sentry.baiprog");
        assertThat(graph.entries().stream().map(Graph.Entry::name)).containsExactly("Root", "Demo_Salute");
        assertThat(edges(graph)).contains("Root > Alert", "Alert > DrawWeapon while active", "Alert > Flee");
        Graph.Node attack = graph.nodes().get(3);
        assertThat(attack.title()).isEqualTo("SwingWeapon");
        assertThat(attack.details()).containsExactly("ASName = Attack", "Power = 12");
        assertThat(attack.terms()).contains(new Term(Term.Kind.CLASS, "SwingWeapon"), new Term(Term.Kind.KEY, "Power"));
    }

    @Test
    void aSequencesEdgesCarryTheirCasesAndRanges() {
        assertThat(edges(graph("Sentry_Move.bas")))
                .containsExactly(
                        "PostureSelector > Sneak Posture == Crouch",
                        "PostureSelector > SpeedBlender otherwise",
                        "SpeedBlender > Walk Speed from 0 to 0.2",
                        "SpeedBlender > Run Speed from 0.1 to 1");
        assertThat(graph("Sentry_Attack.bas").nodes().get(2).details()).contains("event 3 Blade from frame 5 to 9");
    }

    @Test
    void theTypesOfElementHaveTheirIndices() {
        assertThat(ElementType.ALL).hasSize(107);
        assertThat(IntStream.of(1, 10, 20, 31, 40, 50, 60, 67, 70, 80, 90, 102, 106)
                        .mapToObj(i -> ElementType.of(i).name()))
                .containsExactly(
                        "AbsTemperatureSelector",
                        "ClearMatAnmAsset",
                        "EmotionSelector",
                        "GearSelector",
                        "MouthSelector",
                        "RideSelector",
                        "SelfWeightSelector",
                        "SkeltalAsset",
                        "StickAngleBlender",
                        "SyncPlayContainer",
                        "UserAngleBlender",
                        "WindVelocityBlender",
                        "ZEx00ExposureSelector");
    }

    @Test
    void aListOfSequencesCallsItsFilesAndShowsItsFades() {
        Graph graph = graph("Sentry.baslist");
        assertThat(edges(graph)).containsExactly("Move > Attack fade over 2 frames");
        assertThat(graph.nodes().get(1).calls()).isEqualTo("Actor/AS/Sentry_Move.bas");
        assertThat(graph.nodes().get(1).details()).containsExactly("fade over 8 frames to any other but Wait");
    }

    @Test
    void aFileWithoutLogicListsItsValues() {
        Aamp drops = Samples.example("Sentry.bdrop");
        assertThat(FORMAT.listing(drops, "Header", NAMED)).contains("Header\n  TableNum = 1\n  Table01 = Normal\n");
        assertThatThrownBy(() -> FORMAT.listing(drops, "Norml", NAMED)).hasMessageContaining("did you mean 'Normal'");
        assertThat(FORMAT.listing(Samples.example("Sentry.baiprog"), null, NAMED))
                .isEmpty();
    }

    @Test
    void everyCorpusFileHasASoundGraphOrAListing() {
        for (Path file : Samples.corpus()) {
            Aamp archive = Samples.read(file);
            Graph graph = FORMAT.graph(archive, NAMED);
            Set<String> ids = graph.nodes().stream().map(Graph.Node::id).collect(Collectors.toSet());
            assertThat(ids).hasSameSizeAs(graph.nodes());
            assertThat(graph.edges()).allMatch(edge -> ids.contains(edge.from()) && ids.contains(edge.to()));
            assertThat(graph.entries().isEmpty())
                    .isEqualTo(FORMAT.listing(archive, null, NAMED).isPresent());
        }
    }
}
