package dev.ganglion.formats.asb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Links;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.BlackboardType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsbJsonTest {
    private static final AsbFormat FORMAT = AsbFormat.INSTANCE;
    private static final String HERO = new String(Samples.example("Hero.root.asb.json"), UTF_8);
    private static final String HINTED = Samples.resource("everything-v1.asb.json");

    private static Mapping tree(String json) {
        return Text.of(json).tree().asMapping();
    }

    private static Mapping changed(Mapping root, String key, Consumer<List<TextNode>> change) {
        List<TextNode> items = new ArrayList<>(root.get(key).orElseThrow().asList());
        change.accept(items);
        return root.with(key, Sequence.of(items));
    }

    private static Asb read(Mapping root, Context context) {
        return FORMAT.read(
                FORMAT.fromText(Text.of(JsonWriter.line(root)), context).toBinary(), context);
    }

    @Test
    void theExamplesAgree() {
        byte[] binary = Samples.example("Hero.root.asb");
        assertThat(Asb.fromBinary(binary).toText()).isEqualTo(HERO);
        assertThat(Asb.fromText(HERO).toBinary()).isEqualTo(binary);
        Asb named = Asb.fromText(new String(Samples.example("Hero.root.asb.named.yml"), UTF_8));
        assertThat(named.toBinary()).isEqualTo(binary);
        assertThat(FORMAT.companions(Asb.fromText(named.toText()), Context.create()))
                .containsExactly(new Format.Companion(
                        "AnimationEvent/AsNode/Hero.root.baev", Bytes.of(Samples.example("Hero.root.baev"))));
    }

    @Test
    void versionOneOfTheHintsStillOpens() {
        Asb model = Asb.fromText(HINTED);
        assertThat(model.layout().strings()).contains("game::Unused");
        assertThat(Samples.word(model.toBinary(), 0x44)).isEqualTo(9);
        assertThat(model.layout().orders().syncData().slots()).containsExactly(2, 1, 0);
        assertThat(Asb.fromBinary(model.toBinary()).toText()).isEqualTo(HINTED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void editsWorkWithStaleHintsAndWithNone(boolean hints) {
        Asb before = Asb.fromText(HINTED);
        Mapping root = hints ? tree(HINTED) : tree(HINTED).without("Ganglion");
        TextNode mix = root.get("Nodes").orElseThrow().asList().get(9);
        root = changed(root, "Nodes", nodes -> nodes.add(mix.asMapping().with("Node Index", Scalar.of(26))));
        root = changed(
                root,
                "Commands",
                all -> all.add(
                        all.get(0).asMapping().with("Name", Scalar.of("New")).with("Node Index", Scalar.of(26))));
        Mapping entry =
                Mapping.builder().put("Name", "Height").put("Init Value", 5).build();
        root = root.with(
                "Blackboard",
                changed(root.get("Blackboard").orElseThrow().asMapping(), "float", list -> list.add(entry)));
        Context context = Context.create();
        Asb after = read(root, context);
        assertThat(context.findings()).isEmpty();
        assertThat(after.nodes().subList(0, 26)).isEqualTo(before.nodes());
        assertThat(after.nodes().get(26)).isEqualTo(before.nodes().get(9));
        assertThat(after.commands().get(2).root()).isEqualTo(26);
        assertThat(after.blackboard().entries(BlackboardType.FLOAT).get(1).value())
                .isEqualTo(Value.of(5f));
        assertThat(read(
                                changed(
                                        changed(root, "Nodes", nodes -> nodes.remove(26)),
                                        "Commands",
                                        all -> all.remove(2)),
                                context)
                        .nodes())
                .isEqualTo(before.nodes());
    }

    @Test
    void anIndexThatIsNotThePositionCanBeReadTwoWays() {
        Mapping moved = changed(tree(HERO), "Nodes", nodes -> Collections.swap(nodes, 1, 20));
        assertThatThrownBy(() -> read(moved, Context.create()))
                .hasMessageContainingAll("--links position", "--links index");
        Asb byIndex = read(moved, Context.create().withLinks(Links.INDEX));
        assertThat(byIndex.nodes().get(0).links().children().get(0).node()).isEqualTo(20);
        assertThat(byIndex.nodes().get(1).links().exits().get(0).transition().current())
                .isEqualTo(1);
        assertThat(read(moved, Context.create().withLinks(Links.POSITION))
                        .nodes()
                        .get(0)
                        .links()
                        .children()
                        .get(0)
                        .node())
                .isEqualTo(1);
        assertThatThrownBy(() -> read(
                        changed(tree(HERO), "Nodes", nodes -> nodes.remove(1)),
                        Context.create().withLinks(Links.INDEX)))
                .hasMessageContaining("no node has the 'Node Index' 1");
    }

    @Test
    void aTypeComesFromTheFieldAndNotFromTheToken() {
        assertThat(Asb.fromText(HERO.replaceAll("(\\d)\\.0\\b", "$1")).toBinary())
                .isEqualTo(Samples.example("Hero.root.asb"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "SkeletalAnimation" | "SkeletalAnimaton" | did you mean 'SkeletalAnimation'
            "Animation Rate": 1.5 | "Animation Rate": "fast" | expected a number
            "Lerp Mode" | "Lerp Mod" | needs the key 'Lerp Mode'
            "Type": "string" | "Type": "int" | expected a parameter of type string
            "Condition": "Spear" | "Default": "Spear" | move this one to the end
            "Blackboard Index": 1 | "Blackboard Index": 70000 | from 0 to 65535
            "0x417" | "0x407" | Animal Crossing
            """)
    void aMistakeGetsItsLine(String from, String to, String message) {
        long line = HERO.substring(0, HERO.indexOf(from) + 1).lines().count();
        assertThatThrownBy(() -> Asb.fromText(Samples.edit(HERO, from, to)))
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(
                        GanglionException.class,
                        e -> assertThat((long) e.place().line()).isBetween(line - 1, line));
    }

    @Test
    void theListOfCalculationsWinsOverItsCopy() {
        Context context = Context.create();
        Asb model = FORMAT.fromText(
                Text.of(Samples.edit(HERO, "\"Adjust Value\": 0.25", "\"Adjust Value\": 2.0")), context);
        Source source = ((Body.OneDimensionalBlender) model.nodes().get(0).body())
                .input()
                .source();
        assertThat(((Source.Calculation) source).maxStep()).isEqualTo(2);
        assertThat(Samples.rules(context)).containsExactly("asb.calculation-copy");
    }

    @Test
    void plainJsonSaysWhatItLoses() {
        Context context = Context.create().withPlain(true);
        assertThat(new String(FORMAT.toText(Asb.fromText(HINTED), context), UTF_8))
                .doesNotContain("Ganglion");
        assertThat(context.findings()).anyMatch(finding -> finding.message().contains("enum"));
    }

    @Test
    void enumPatchesGivenByOffsetFindTheirParameters() {
        Asb model = Asb.fromText("""
                {format: asb, named: 1, name: A, version: 0x410,
                 nodes: {S: {type: Sequential, pass-count: {value: 3, enum-class: E, enum-value: Three}}}}""");
        Context context = Context.create();
        assertThat(FORMAT.fromText(Text.of(Samples.plain(FORMAT, model)), context)
                        .nodes())
                .isEqualTo(model.nodes());
        assertThat(Samples.rules(context)).contains("asb.enum-offsets");
    }

    @Test
    void theOlderFormIsRefusedWithAdvice() {
        String older = "{\"Info\": {\"Magic\": \"ASB \", \"Version\": \"0x417\"}, \"Commands\": [], \"Nodes\": {}}";
        assertThat(FORMAT.recognises(Text.of(older))).isTrue();
        assertThat(FORMAT.recognises(Text.of(older.replace("ASB ", "AIB ")))).isFalse();
        assertThatThrownBy(() -> Asb.fromText(older)).hasMessageContainingAll("older JSON", "convert that file");
    }

    @Test
    void theStoredNameCannotLeadTheCompanionElsewhere() {
        Asb model = Asb.fromText("{format: asb, named: 1, name: ../x, nodes: {E: {type: Event, baev: []}}}");
        assertThatThrownBy(() -> FORMAT.companions(model, Context.create())).hasMessageContaining("cannot be a path");
    }
}
