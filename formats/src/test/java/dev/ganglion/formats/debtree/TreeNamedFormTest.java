package dev.ganglion.formats.debtree;

import static dev.ganglion.formats.debtree.Trees.FORMAT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.btree.RuleSpec;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Reading;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Text;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeNamedFormTest {
    private static final NamedForm<Debtree> FORM = FORMAT.named().orElseThrow();
    private static final Path SAMPLES = Corpus.project("formats/src/test/resources/debtree");
    private static final Debtree SAMPLE = Debtree.fromBinary(Corpus.bytes(SAMPLES.resolve("version1.debt")));

    private final Context context = Context.create();

    private String yaml(Debtree model) {
        return FORM.toNamed(model, context).toYaml();
    }

    private Debtree read(String yaml, Debtree earlier) {
        return FORM.fromNamed(Named.parse(Text.of(yaml)), earlier, context);
    }

    private Debtree edit(Debtree model, UnaryOperator<Mapping> change) {
        return FORM.fromNamed(
                new Named(change.apply(FORM.toNamed(model, context).tree()), List.of()), model, context);
    }

    private static Mapping add(Mapping tree, String label, Mapping node) {
        return tree.with(
                Named.NODES, tree.get(Named.NODES).orElseThrow().asMapping().with(label, node));
    }

    @Test
    void hintsGiveBackTheBytes() {
        List<Path> files = new ArrayList<>(Corpus.below(Trees.CONFORMANCE, ".debtree"));
        files.removeIf(file -> file.toString().matches(".*(27|29)-error.*"));
        files.addAll(Corpus.below(Corpus.project("examples"), ".debt"));
        files.forEach(file -> assertKeepsBytes(new String(Corpus.bytes(file), UTF_8)));
    }

    @Test
    void hintsGiveBackThePublishedTree() {
        assertKeepsBytes(new String(
                Corpus.bytes(Corpus.files("debtree/deexamples", ".debt").get(0)), UTF_8));
    }

    private void assertKeepsBytes(String xml) {
        for (String text : List.of(xml, xml.replaceAll("\r?\n", "\r\n").replace("\t", "    "))) {
            Debtree model = Debtree.fromText(text);
            assertThat(read(yaml(model), null).toText()).isEqualTo(text);
            Named plain = FORM.toNamed(model, context.withPlain(true));
            assertThat(plain.hints()).isEmpty();
            assertThat(read(plain.toYaml(), null).rules()).isEqualTo(model.rules());
        }
    }

    @Test
    void versionOneOpens() {
        byte[] stored = Corpus.bytes(SAMPLES.resolve("version1.debt.named.yml"));
        assertThat(Reading.of(FORMAT, stored, context).model()).isEqualTo(SAMPLE);
    }

    @Test
    void theExampleAgreesWithItsXml() {
        Path folder = Corpus.project("examples/debtree");
        assertThat(Reading.of(FORMAT, Corpus.bytes(folder.resolve("merchant.debt.named.yml")), context)
                        .model())
                .isEqualTo(Debtree.fromBinary(Corpus.bytes(folder.resolve("merchant.debt"))));
    }

    @Test
    void anEditKeepsEverythingElse() {
        String edited = yaml(SAMPLE).replace("speed: 4.5", "speed: 6");
        assertThat(read(edited, SAMPLE).toText()).isEqualTo(SAMPLE.toText().replace("4.5", "6"));
    }

    @Test
    void commentsStayWithTheirRulesWhenAddressesShift() {
        String xml = """
                <behaviorTree>
                  <choice>
                    <!-- one -->
                    <sequence>
                      <!-- two -->
                      <action name='a'/>
                    </sequence>
                    <!-- three -->
                    <sequence>
                      <action name='b'/> <!-- four -->
                    </sequence>
                    <!-- five -->
                    <success/>
                  </choice>
                </behaviorTree>
                """;
        String wanted = xml.replace("<choice>", "<choice>\n    <yield/>").replace("'b'", "'b' doNotFail='true'");
        Named merged = FORM.toNamed(Debtree.fromText(wanted), context.withPlain(true));
        assertThat(FORM.fromNamed(merged, Debtree.fromText(xml), context).toText())
                .isEqualTo(wanted);
    }

    @Test
    void staleHintsKeepCommentsAndNeverUndoAnEdit() {
        String edited = yaml(SAMPLE)
                .replace("conditions: [scared]", "conditions: [brave]")
                .replace("speed: 4.5", "pace: 1");
        Debtree model = read(edited, null);
        RuleSpec flee = model.rules().get(0).children().get(0);
        assertThat(flee.conditions()).containsExactly("brave");
        assertThat(flee.parameters()).isEqualTo(Map.of("pace", "1"));
        assertThat(model.toText()).contains("<!-- Flee first. -->", "<!-- in m/s");
    }

    @Test
    void aNewRuleWaitsInACommentUntilItIsLinked() {
        Mapping node = Mapping.builder().put("action", "a--b-\\-").build();
        Debtree waiting = edit(SAMPLE, tree -> add(tree, "new", node));
        assertThat(waiting.toText()).startsWith(SAMPLE.toText());
        assertThat(waiting.rules()).isEqualTo(SAMPLE.rules());
        assertThat(read(yaml(waiting), null)).isEqualTo(waiting);
        FORMAT.checker().orElseThrow().check(waiting, context);
        assertThat(context.findings()).anyMatch(finding -> finding.rule().id().equals("debtree.unlinked"));

        Debtree linked = edit(waiting, tree -> FORM.connect(tree, "top", "unlinked/0"));
        assertThat(linked.toText())
                .isEqualTo(SAMPLE.toText().replace("</subTree>", "</subTree>\n    <action name='a--b-\\-'/>"));
    }

    @Test
    void connectingMovesARuleAndCanWrapTheRoot() {
        Mapping sequence = Mapping.builder().put("kind", "sequence").build();
        Debtree wrapped =
                edit(SAMPLE, tree -> FORM.connect(FORM.connect(add(tree, "s", sequence), "s", "top"), "s", "/1"));
        assertThat(FORMAT.graph(wrapped, context).nodes())
                .map(Graph.Node::id)
                .containsExactly("/", "top", "top.flee", "/1");
        assertThat(wrapped.toText()).contains("    <!-- Flee first. -->\n    <choice", "<subTree");
        assertThatThrownBy(() -> edit(wrapped, tree -> FORM.connect(tree, "top", "/")))
                .hasMessageContaining("holds");
        assertThatThrownBy(() -> edit(wrapped, tree -> FORM.connect(tree, "top.flee", "/1")))
                .hasMessageContaining("takes no children");
    }

    @Test
    void everyTemplateIsTakenAsItIs() {
        assertThat(FORM.templates(SAMPLE, context))
                .hasSize(38)
                .filteredOn(template -> !template.name().equals("define"))
                .allSatisfy(template -> {
                    Debtree model = edit(SAMPLE, tree -> FORM.connect(add(tree, "new", template.node()), "top", "new"));
                    assertThat(model.rules().get(0).children()).hasSize(3);
                    FORMAT.checker().orElseThrow().check(model, context);
                });
        assertThat(context.findings()).noneMatch(finding -> finding.rule().id().equals("debtree.missing-parameter"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    {kind: choice, children: [tpo]}     | did you mean 'top'
                    {kind: choice, children: [top]}     | top -> x -> top
                    {kind: squence}                     | did you mean 'sequence'
                    {action: a, loop: true}             | takes no loop
                    {subtree: a, children: [x]}         | takes no children
                    {kind: yield, action: a}            | takes no action
                    {action: a, conditon: [c]}          | did you mean 'conditions'
                    {kind: action}                      | needs the key 'action'
                    {kind: group}                       | only the root
                    {action: "a\\x01"}                  | U+0001
                    """)
    void aMistakeGetsItsLine(String node, String message) {
        String yaml =
                "format: debtree\nnamed: 1\nroot: top\nnodes:\n  {top: {kind: choice, children: [x]}, x: " + node + "}";
        assertThatThrownBy(() -> read(yaml, null))
                .isInstanceOf(GanglionException.class)
                .hasMessageStartingWith("line 5")
                .hasMessageContaining(message);
    }

    @Test
    void findingsHaveTheLinesOfTheNamedFile() {
        Debtree model = read(
                "format: debtree\nnamed: 1\nnodes:\n  e: {kind: choice}\n  top: {kind: choice, id: t, children: [e, e]}",
                null);
        FORMAT.checker().orElseThrow().check(model, context);
        assertThat(context.findings())
                .map(finding -> finding.rule().id() + " " + finding.place().line())
                .containsExactly("debtree.shared-rule 5", "debtree.empty-composite 4", "debtree.empty-composite 4");
    }

    @Test
    void linksThatDoubleAreRefused() {
        StringBuilder yaml = new StringBuilder("format: debtree\nnamed: 1\nnodes:\n  n40: {kind: yield}\n");
        for (int i = 0; i < 40; i++) {
            yaml.append("  n" + i + ": {kind: choice, children: [n" + (i + 1) + ", n" + (i + 1) + "]}\n");
        }
        assertThatThrownBy(() -> read(yaml.toString(), null)).hasMessageContaining("1,000,000");
    }
}
