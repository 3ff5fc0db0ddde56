package dev.ganglion.formats.ainb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Term;
import java.util.List;
import org.junit.jupiter.api.Test;

class GraphTest {
    private static List<String> conditions(Ainb file, int node, Graph.Kind kind) {
        return Samples.FORMAT.graph(file, Context.create()).edges().stream()
                .filter(edge -> edge.from().equals(file.nodeIds().get(node)) && edge.kind() == kind)
                .map(Graph.Edge::condition)
                .toList();
    }

    @Test
    void conditionsAreInWords() {
        Ainb file = Samples.EVERYTHING;
        assertThat(conditions(file, 5, Graph.Kind.CONTROL)).containsExactly("I == -1", "I == Run", "I == Count");
        assertThat(conditions(file, 6, Graph.Kind.CONTROL))
                .containsExactly("-1.5 <= (V.y + A * Speed) < Speed", "any other (V.y + A * Speed)");
        assertThat(conditions(file, 7, Graph.Kind.CONTROL)).containsExactly("Mode == \"Run\"", "any other Mode");
        assertThat(conditions(file, 8, Graph.Kind.CONTROL))
                .containsExactly("at random, weight 3", "at random, weight Speed");
        assertThat(conditions(file, 9, Graph.Kind.CONTROL))
                .containsExactly("Ready and Count < 0", "not (Ready and Count < 0)");
        assertThat(conditions(file, 11, Graph.Kind.CONTROL))
                .containsExactly("on enter", "on update", "on leave", "never: it is cut out at load");
        assertThat(conditions(file, 13, Graph.Kind.TRANSITION)).containsExactly("when it ends with Done");
        assertThat(conditions(file, 3, Graph.Kind.DATA)).containsExactly("Any = B, Any = C, P", "Length = Far");
    }

    @Test
    void nodesTellWhatTheyUseAndCall() {
        Graph graph = Samples.FORMAT.graph(Samples.EVERYTHING, Context.create());
        assertThat(graph.entries()).extracting(Graph.Entry::name).containsExactly("Root", "Root (secondary)", "Branch");
        assertThat(graph.nodes().get(3).details())
                .contains("Height = Home.y", "Half = Speed * 0.5", "Result = Success");
        assertThat(graph.nodes().get(3).terms())
                .contains(
                        new Term(Term.Kind.VARIABLE, "Speed"),
                        new Term(Term.Kind.CLASS, "Glow"),
                        new Term(Term.Kind.VALUE, "日本語"));
        assertThat(Samples.FORMAT.references(Samples.EVERYTHING, Context.create()))
                .containsExactly("AI/Helper.module.ainb");
        assertThat(Samples.FORMAT.assembly(Samples.EVERYTHING, Context.create()).orElseThrow())
                .contains("used by " + graph.nodes().get(2).id(), "used by no node", "END");
    }
}
