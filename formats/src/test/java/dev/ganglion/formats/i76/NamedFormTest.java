package dev.ganglion.formats.i76;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.testkit.Corpus;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NamedFormTest {
    private static final Mission BASE = Samples.read(Samples.example("convoy.msn"));
    private static final NamedForm<Mission> FORM = Samples.FORMAT.named().orElseThrow();

    private static Mapping modded(String object, String source) {
        String text = Samples.edit(
                BASE.toText(), "entities:", "  " + object + ": {class: car, at: [3300, 39700]}\nentities:");
        // The routine goes first, so that every address, clip and cell after it moves.
        return Samples.named(Samples.stored(
                        Mission.fromText(Samples.edit(text, "script: |\n", "script: |\n" + source.indent(2)))))
                .tree();
    }

    @Test
    void twoModsAddWithoutTouchingWhatWasThere() {
        Mapping base = Samples.named(BASE).tree();
        Mapping one = modded(
                "one", "var n\nroutine a(n): state s: when isShot(player): inc(n); cb(\"one.wav\"); end\nstart a(n)");
        Mapping two = modded("two", "var n\nroutine a(n): state s: when isShot(tanker): inc(n); end\nstart a(n)");
        Mapping merged = base;
        for (String table : List.of("objects", "variables", "routines")) {
            Set<Mapping.Entry> all =
                    new LinkedHashSet<>(Samples.at(base, table).asMapping().entries());
            for (Mapping mod : List.of(one, two)) {
                assertThat(Samples.at(mod, table).asMapping().entries())
                        .containsAll(Samples.at(base, table).asMapping().entries());
                all.addAll(Samples.at(mod, table).asMapping().entries());
            }
            merged = merged.with(table, Mapping.of(List.copyOf(all)));
        }
        merged = merged.with(
                "machines",
                Sequence.of(Stream.of(base, one, two)
                        .flatMap(tree -> Samples.at(tree, "machines").asList().stream())
                        .distinct()
                        .toList()));
        Mission mission = FORM.fromNamed(new Named(merged, Samples.named(BASE).hints()), BASE, Context.create());
        assertThat(mission.objects()).hasSize(BASE.objects().size() + 2);
        assertThat(mission.script().machines()).hasSize(7);
        assertThat(mission.script().cells()).hasSize(BASE.script().cells().size() + 2);
    }

    @Test
    void aTextAndItsBinaryGiveOneTree() {
        assertThat(Samples.named(Samples.read(Samples.example("convoy.msn.yml")))
                        .tree())
                .isEqualTo(Samples.named(BASE).tree());
    }

    @Test
    void anEditElsewhereKeepsTheAuthorsSource() {
        Mission authored = Samples.read(Samples.example("convoy.msn.yml"));
        Named named = Samples.named(authored);
        Mission edited =
                FORM.fromNamed(new Named(named.tree().without("fences"), named.hints()), authored, Context.create());
        assertThat(edited.fences()).isEmpty();
        assertThat(edited.toText()).contains("routine losses():");
    }

    @Test
    void theExampleCompilesAndMistakesGetTheirPlace() {
        String text = Samples.text(Samples.example("duel.msn.named.yml"));
        assertThat(Samples.fromYaml(text).script().cells()).containsExactly(120, 1);
        assertThatThrownBy(() -> Samples.fromYaml(Samples.edit(text, "fight(rival)", "fight(rivl)")))
                .hasMessage("line 31, column 11: unknown name 'rivl'; did you mean 'rival'?");
        assertThatThrownBy(() -> Samples.fromYaml(Samples.edit(text, "-> watching", "-> watchng")))
                .hasMessageStartingWith("line 26, column 42: unknown state");
        assertThatThrownBy(() -> Samples.fromYaml(Samples.edit(text, "  fight: |", "  brawl: |")))
                .hasMessageContaining("'brawl'");
    }

    @Test
    void treesConformToTheShape() {
        assertConforms(Samples.named(BASE).tree(), FORM.shape());
        assertConforms(
                Samples.named(Samples.read(Corpus.project("formats/src/test/resources/i76/version1.msn")))
                        .tree(),
                FORM.shape());
        assertConforms(
                Text.of(Samples.text(Samples.example("duel.msn.named.yml"))).tree(), FORM.shape());
    }

    private static void assertConforms(TextNode node, Shape shape) {
        if (shape instanceof Shape.Struct struct) {
            Map<String, Shape> fields =
                    struct.fields().stream().collect(Collectors.toMap(Shape.Field::name, Shape.Field::shape));
            assertThat(fields.keySet()).containsAll(node.asMapping().keys());
            node.asMapping().entries().forEach(entry -> assertConforms(entry.value(), fields.get(entry.name())));
        } else if (shape instanceof Shape.Table table) {
            node.asMapping().entries().forEach(entry -> assertConforms(entry.value(), table.value()));
        } else if (shape instanceof Shape.Items items) {
            node.asList().forEach(item -> assertConforms(item, items.item()));
        } else if (shape instanceof Shape.Either either) {
            assertThat(either.options()).anySatisfy(option -> assertConforms(node, option));
        } else if (shape instanceof Shape.Leaf leaf && leaf.type() == Shape.LeafType.VECTOR) {
            assertThat(node).isInstanceOf(Sequence.class);
        } else if (!shape.equals(Shape.ANY)) {
            assertThat(((Scalar) node).type())
                    .isIn(
                            switch (((Shape.Leaf) shape).type()) {
                                case INTEGER -> List.of(Scalar.Type.INTEGER);
                                case NUMBER -> List.of(Scalar.Type.INTEGER, Scalar.Type.FLOAT);
                                case BOOLEAN -> List.of(Scalar.Type.BOOLEAN);
                                default -> List.of(Scalar.Type.STRING);
                            });
        }
    }
}
