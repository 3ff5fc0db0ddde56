package dev.ganglion.formats.debtree;

import static dev.ganglion.formats.debtree.Trees.FORMAT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.TreeFile;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Reading;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Text;
import dev.ganglion.testkit.Corpus;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DebtreeFormatTest {
    private static final String XML = "<?xml version='1.0'?>\r\n<!-- é -->\r\n<behaviorTree><yield/></behaviorTree>";

    @ParameterizedTest
    @CsvSource({
        "UTF-8, false",
        "UTF-8, true",
        "UTF-16LE, true",
        "UTF-16BE, true",
        "UTF-16LE, false",
        "ISO-8859-1, false"
    })
    void aFileIsKnownByItsContentAndKeepsItsBytes(String encoding, boolean marked) {
        byte[] bytes = ((marked ? "\uFEFF" : "") + XML).getBytes(Charset.forName(encoding));
        assertThat(FORMAT.identify(bytes)).isPresent();
        Context context = Context.create();
        Debtree model = FORMAT.read(bytes, context);
        assertThat(context.findings()).hasSize(marked || !encoding.equals("UTF-8") ? 1 : 0);
        assertThat(FORMAT.write(model, context)).isEqualTo(bytes);
        assertThat(FORMAT.toText(model, context))
                .as("its text is what the engine loads")
                .isEqualTo(XML.getBytes(UTF_8));
        Text text = Text.decodeLeniently(bytes);
        assertThat(FORMAT.recognises(text)).isTrue();
        assertThat(FORMAT.fromText(text, context)).isEqualTo(model);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "AAMP", "<behaviorTrees/>", "<a><behaviorTree/></a>", "<!-- <behaviorTree> --><a/>"})
    void otherFilesAreNotClaimed(String text) {
        assertThat(FORMAT.identify(text.getBytes(UTF_8))).isEmpty();
    }

    @Test
    void anErrorHasItsFileLineAndColumn() {
        Trees file = Trees.of("<choice>\n  <together/></choice>");
        assertThatThrownBy(() -> file.read(file.context()))
                .isInstanceOf(GanglionException.class)
                .hasMessageStartingWith("main.debt:3:3: expected")
                .hasMessageEndingWith("found <together>");
    }

    @Test
    void aNamedFileWithoutItsFirstKeysIsToldSo() {
        assertThatThrownBy(() -> Reading.of(FORMAT, Text.of("named: 1\nnodes: {}"), Context.create()))
                .hasMessageContaining("format: debtree");
    }

    @Test
    void theGraphHasConditionsInWordsAndCallsItsSubtrees() {
        Trees guard = Trees.in(Corpus.project("examples"), "btree/guard.debt");
        Debtree model = guard.read(guard.context());
        Graph graph = FORMAT.graph(model, guard.context());
        assertThat(graph.entries()).containsExactly(new Graph.Entry("guard", "guard"));
        assertThat(graph.nodes()).map(Graph.Node::id).startsWith("guard", "chase", "chase.warn", "/0/1", "/0/2");
        assertThat(graph.edges())
                .contains(
                        new Graph.Edge("guard", "chase", Graph.Kind.CONTROL, "seesThief"),
                        new Graph.Edge("/0/2", "chase.run", Graph.Kind.CONTROL, "timer breath is running"));
        assertThat(FORMAT.references(model, guard.context())).containsExactly("btree/parts/patrol.debt");
    }

    @Test
    void negatedBuiltInsReadNaturally() {
        RuleSpec rule = RuleSpec.success()
                .with("flag", "f")
                .with("name", "n")
                .with("parameterTable.value.less", 3)
                .with("parameterTable.value.not", 0)
                .unless("a", "flags.state", "parameterTable.check");
        Graph graph = FORMAT.graph(new Debtree(TreeFile.of(List.of(rule))), Context.create());
        assertThat(graph.nodes().get(0).details()).contains("if not a and flag f is clear and (n == 0 or n >= 3)");
        assertThat(graph.nodes().get(0).terms()).contains(new Term(Term.Kind.VARIABLE, "n"));
    }

    @Test
    void nodeIdsAreDistinctInAFaultyFile() {
        Trees file = Trees.of("<yield/><yield id='/0'/><yield id='a'/><subtree id='a'>gone</subtree>");
        assertThat(FORMAT.graph(file.read(file.context()), file.context()).nodes())
                .map(Graph.Node::id)
                .containsExactly("/", "/0#2", "/0", "a", "a#2");
    }

    @Test
    void thirtyThousandRulesAreOrdinary() {
        Trees file = Trees.of("<choice>" + "\n<!-- c --><action name='a'/>".repeat(30_000) + "</choice>");
        Debtree model = file.read(file.context());
        assertThat(file.check()).hasSize(2);
        NamedForm<Debtree> form = FORMAT.named().orElseThrow();
        assertThat(FORMAT.sameMeaning(form.fromNamed(form.toNamed(model, file.context()), null, file.context()), model))
                .isTrue();
    }

    @Test
    void damagedFilesGiveOnlyOurOwnException() {
        Random random = new Random(11);
        List<Path> samples = new ArrayList<>(Corpus.below(Trees.CONFORMANCE, ".debtree"));
        samples.addAll(Corpus.below(Corpus.project("examples/btree"), ".debt"));
        samples.addAll(Corpus.below(Corpus.project("examples/debtree"), ".named.yml"));
        samples.addAll(Corpus.below(Corpus.project("formats/src/test/resources/debtree"), ""));
        int opened = 0;
        for (int round = 0; round < Integer.getInteger("mutations", 2500); round++) {
            byte[] bytes = mutate(Corpus.bytes(samples.get(random.nextInt(samples.size()))), random);
            try {
                useInEveryWay(bytes);
                opened++;
            } catch (GanglionException e) {
                assertThat(e.problem()).isNotEmpty();
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError(new String(bytes, UTF_8), e);
            }
        }
        assertThat(opened).isGreaterThan(100);
    }

    private static byte[] mutate(byte[] sample, Random random) {
        List<String> pieces = List.of(
                "<!-- c -->",
                "\r",
                "\n",
                "\r\n",
                " ",
                "&#200;",
                "<![CDATA[ ]]>",
                "<?xml-a?>",
                "<?a?>",
                "<yield/>",
                "\u00FF",
                " id='x'",
                " loop='true'",
                "<!DOCTYPE a>",
                "<subtree>/01-sequence.debtree</subtree>",
                "-",
                "\0",
                "9",
                "|");
        StringBuilder text = new StringBuilder(new String(sample, ISO_8859_1));
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            at = random.nextBoolean() ? at : text.indexOf(">", at) + 1;
            int end = Math.min(text.length(), at + random.nextInt(12));
            switch (random.nextInt(5)) {
                case 0 -> text.delete(at, end);
                case 1 -> text.insert(at, text.substring(at, Math.max(at, text.indexOf("\n", end))));
                default -> text.insert(at, pieces.get(random.nextInt(pieces.size())));
            }
        }
        return text.toString().getBytes(ISO_8859_1);
    }

    private static void useInEveryWay(byte[] bytes) {
        Context context = Trees.in(Trees.CONFORMANCE, "mutant.debt").context();
        Debtree model = Reading.of(FORMAT, bytes, context).model();
        FORMAT.checker().orElseThrow().check(model, context);
        FORMAT.graph(model, context);
        NamedForm<Debtree> form = FORMAT.named().orElseThrow();
        Named named = Named.parse(Text.of(form.toNamed(model, context).toYaml()));
        assertThat(FORMAT.sameMeaning(form.fromNamed(named, null, context), model))
                .isTrue();
        assertThat(form.fromNamed(named, model, context)).isEqualTo(model);
        Simulation simulation = FORMAT.simulator()
                .orElseThrow()
                .start(model, new Simulator.Setting(World.SILENT, event -> {}, 0, 1), context);
        for (int tick = 0; tick < 5 && !simulation.isOver(); tick++) {
            simulation.step();
        }
    }
}
