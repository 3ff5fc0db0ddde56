package dev.ganglion.formats.i76;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Term;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GraphTest {
    private static final Mission CONVOY = Samples.read(Samples.example("convoy.msn.yml"));
    private static final Graph GRAPH = Samples.FORMAT.graph(CONVOY, Context.create());

    private static Stream<String> edgesWith(Term.Kind kind, String text) {
        return GRAPH.edges().stream()
                .filter(edge -> edge.terms().contains(new Term(kind, text)))
                .map(edge -> edge.from() + " -> " + edge.to() + ": " + edge.condition());
    }

    @Test
    void rulesSayWhatEndsTheMission() {
        assertThat(edgesWith(Term.Kind.CLASS, "failAllObj"))
                .containsExactly(
                        "losses.watching -> losses.end: isDead(player)",
                        "losses.watching -> losses.end: isDead(tanker)");
        assertThat(edgesWith(Term.Kind.CLIP, "ambush.wav"))
                .containsExactly(
                        "trap.armed -> trap.fighting: isWithinSqNav(place, tanker, 70) or isWithinSqNav(place, player, 70)");
        assertThat(edgesWith(Term.Kind.VARIABLE, "wrecked")).hasSize(2);
    }

    @Test
    void machinesAreTheEntriesAndShowTheirArguments() {
        assertThat(GRAPH.entries())
                .extracting(Graph.Entry::name)
                .containsExactly("convoy", "trap", "raider", "raider#2", "losses");
        assertThat(GRAPH.nodes().get(3).title()).isEqualTo("raider(raider2, ambush, wrecked)");
        assertThat(GRAPH.nodes().get(3).details())
                .containsExactly("car = raider2", "sprung = ambush", "dead = wrecked");
        assertThat(GRAPH.edges()).contains(new Graph.Edge("raider#2", "raider.hiding", Graph.Kind.CONTROL, ""));
    }

    @Test
    void oneMachineIsListedAlone() {
        assertThat(Samples.FORMAT.listing(CONVOY, "raider#2", Context.create()).orElseThrow())
                .contains("var ambush", "routine raider(car, sprung, dead):", "start raider(raider2, ")
                .doesNotContain("losses", "raider1");
    }
}
