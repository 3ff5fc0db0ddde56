package dev.ganglion.formats.asb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsbNamedTest {
    private static final AsbFormat FORMAT = AsbFormat.INSTANCE;
    private static final NamedForm<Asb> FORM = FORMAT.named().orElseThrow();
    private static final String EVERYTHING = Samples.resource("everything-v1.named.yml");

    private static Asb build(Mapping tree, List<String> hints) {
        return Asb.fromBinary(
                FORM.fromNamed(new Named(tree, hints), null, Context.create()).toBinary());
    }

    private static Mapping nodes(Mapping tree) {
        return tree.get(Named.NODES).orElseThrow().asMapping();
    }

    @Test
    void corpusFilesKeepTheirBytesWithHintsAndTheirMeaningWithout() {
        for (Path file : AsbCorpusTest.files()) {
            Asb model = Asb.fromBinary(Corpus.bytes(file));
            Named named = FORM.toNamed(model, Context.create());
            assertThat(Asb.fromText(named.toYaml()).toBinary()).as("%s", file).isEqualTo(Corpus.bytes(file));
            assertThat(FORMAT.sameMeaning(build(named.tree(), List.of()), model))
                    .as("%s", file)
                    .isTrue();
            assertThat(Exercise.conforms(named.tree(), FORM.shape()))
                    .as("%s", file)
                    .isTrue();
        }
    }

    @Test
    void versionOneOfTheHintsStillOpens() {
        assertThat(Asb.fromText(Samples.resource("hinted-v1.named.yml")).toBinary())
                .isEqualTo(
                        Asb.fromText(Samples.resource("everything-v1.asb.json")).toBinary());
    }

    @Test
    void nodesCanBeMovedAndVariablesAddedWithStaleHints() {
        Named named = Named.parse(Text.of(Samples.resource("hinted-v1.named.yml")));
        List<Mapping.Entry> reversed = new ArrayList<>(nodes(named.tree()).entries());
        Collections.reverse(reversed);
        List<Mapping.Entry> variables = new ArrayList<>(
                named.tree().get("blackboard").orElseThrow().asMapping().entries());
        variables.add(0, new Mapping.Entry("First", Scalar.of(9f)));
        Mapping tree = named.tree().with(Named.NODES, Mapping.of(reversed)).with("blackboard", Mapping.of(variables));
        assertThat(nodes(FORM.toNamed(build(tree, named.hints()), Context.create())
                                .tree())
                        .entries())
                .isEqualTo(reversed);
    }

    @Test
    void anExpressionCanBeAddedWithStaleHints() {
        String text =
                Samples.edit(Samples.resource("hinted-v1.named.yml"), "frames: 5.0", "frames: {expr: Speed + 7.0}");
        assertThat(Samples.named(FORMAT, Asb.fromBinary(Asb.fromText(text).toBinary()), true))
                .contains("Speed + 7.0", "in + Step", "Speed * 2.0 + in");
    }

    @Test
    void commandsAreSortedAndAnEventKeepsItsGuid() {
        Asb model = Asb.fromText("""
                {format: asb, named: 1, name: A, commands: {b: E, Z: E, a: E},
                 nodes: {E: {type: Event, guid: c4bf2a73-d294-4330-9636-cd7e54b98e52, baev: []}}}""");
        assertThat(model.commands()).extracting(Command::name).containsExactly("Z", "a", "b");
        assertThat(Asb.fromText(Samples.named(FORMAT, model, true))
                        .events()
                        .keys()
                        .get(0)
                        .hash())
                .isEqualTo(0x4321EDAF);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            if-true: Pause | if-true: Pauze | did you mean 'Pause'
            {var: Stick, | {var: Stik, | did you mean 'Stick'
            input: {var: IsWet} | input: IsWet | write {var: IsWet}
            input: {var: Weapon} | input: {var: Speed} | Speed
            input: {var: Weapon} | input: {vra: Weapon} | did you mean 'var'
            pass-count: 2 | pass-cont: 2 | did you mean 'pass-count'
            pass-count: 2 | pass-count: 2.5 | expected a whole number
            in + Step | in + Stepp | did you mean 'Step'
            type: Alert | type: Alarm | unknown node type
            named: 1 | named: 2 | use a newer Ganglion
            """)
    void aMistakeGetsItsLine(String from, String to, String message) {
        long line =
                EVERYTHING.substring(0, EVERYTHING.indexOf(from) + 1).lines().count();
        assertThatThrownBy(() -> Asb.fromText(Samples.edit(EVERYTHING, from, to)))
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(
                        GanglionException.class,
                        e -> assertThat(e.place().line()).isEqualTo(line));
    }

    @Test
    void everyTemplateCanBeAddedAndLinkedOrSaysWhyNot() {
        Mapping tree = Text.of(EVERYTHING).tree().asMapping();
        Map<String, Integer> taken = new HashMap<>();
        for (NamedForm.Template template : FORM.templates(Asb.fromText(EVERYTHING), Context.create())) {
            Mapping edited = tree.with(Named.NODES, nodes(tree).with("New", template.node()));
            try {
                for (String child : List.of("Pause", "Smile", "Hide")) {
                    edited = FORM.connect(edited, "New", child);
                }
            } catch (GanglionException e) {
                assertThat(e).hasMessageStartingWith("New cannot take");
            }
            Asb model = build(edited, List.of());
            Context context = Context.create();
            FORMAT.checker().orElseThrow().check(model, context);
            assertThat(Samples.rules(context))
                    .isSubsetOf("asb.unreachable", "asb.bone-group", "asb.dead-branch", "asb.no-clip");
            assertThat(Samples.rules(context).contains("asb.no-clip"))
                    .as(template.name())
                    .isEqualTo(model.nodes().get(26).body() instanceof Body.Animation);
            taken.put(template.name(), model.nodes().get(26).links().size());
        }
        assertThat(taken)
                .hasSize(25)
                .containsAllEntriesOf(Map.of(
                        "IntSelector", 3, "FloatSelector", 3, "State", 3, "BoolSelector", 2, "SkeletalAnimation", 0));
    }

    @Test
    void attachmentsAndStatesAreLinkedAsSuch() {
        Mapping tree = Text.of(EVERYTHING).tree().asMapping();
        tree = FORM.connect(FORM.connect(FORM.connect(tree, "Charge", "Cues"), "Charge", "Fast"), "Charge", "Pause");
        LinkBlock links = build(tree, List.of()).nodes().get(23).links();
        assertThat(List.of(
                        links.events().size(),
                        links.frameControls().size(),
                        links.exits().size()))
                .containsExactly(1, 1, 3);
    }
}
