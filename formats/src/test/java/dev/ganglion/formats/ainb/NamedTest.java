package dev.ganglion.formats.ainb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.blackboard.BlackboardType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamedTest {
    private static final NamedForm<Ainb> FORM = Samples.FORMAT.named().orElseThrow();

    private static Ainb build(Mapping tree) {
        return Ainb.fromBinary(FORM.fromNamed(new Named(tree, List.of()), null, Context.create())
                .toBinary());
    }

    @Test
    void whatTheFormLeavesOutIsDerived() {
        Ainb file = Samples.file("""
                commands: {Root: Pick}
                blackboard: {Limit: 2}
                nodes:
                  Pick: {kind: S32Selector, inputs: {Input: {blackboard: Limit}}, children: [{default: true, node: Call}, {when: 1, node: Call}]}
                  Call: {module: M.module, properties: {b: 1, A: 2}, inputs: {Pos: {from: Where, output: Pos}, Ok: {from: Where, output: Ok}}}
                  Where: {class: QueryWhere, outputs: {Pos: vector, Ok: bool, Unused: int}}
                """);
        Node pick = file.nodes().get(0);
        assertThat(pick.flags()).isEqualTo(Node.Flags.RESIDENT);
        assertThat(pick.property("InputValue").orElseThrow().binding()).isEqualTo(Binding.blackboard(0));
        assertThat(pick.children().get(1).when()).isEqualTo(Case.OTHERWISE);
        Node call = file.nodes().get(1);
        assertThat(call.properties()).extracting(Property::name).containsExactly("A", "b");
        assertThat(call.queries()).containsExactly(2, 2);
        assertThat(call.plugs()).containsExactly(new Plug.Data(Plug.Group.GENERIC, 2, "Ok"));
        Node where = file.nodes().get(2);
        assertThat(where.plugs()).containsExactly(new Plug.Data(Plug.Group.GENERIC, 1, "Pos"));
        assertThat(where.outputs()).extracting(Output::isRead).containsExactly(false, true, true);
        assertThat(file.modules()).containsExactly(new ModuleEntry("M.module.ainb", "AI", 1));
    }

    @Test
    void aFloatStaysAFloatWithoutItsPoint() {
        String yaml = Samples.edit(Samples.named(Samples.prowler(), true).toYaml(), "Speed: 7.5", "Speed: 8");
        assertThat(Ainb.fromText(yaml).nodes().get(4).properties())
                .containsExactly(new Property("Speed", ParameterValue.of(8f)));
    }

    @Test
    void aNewBlackboardEntryRenumbersParametersCasesAndExpressions() {
        String yaml = Samples.resource("v1.ainb.named.yml");
        Ainb edited =
                Ainb.fromBinary(Ainb.fromText(Samples.edit(yaml, "\nblackboard:\n", "\nblackboard:\n  First: 9.0\n"))
                        .toBinary());
        Mapping after = Samples.named(edited, true).tree();
        assertThat(edited.blackboard().entries(BlackboardType.FLOAT).get(1).name())
                .isEqualTo("Speed");
        assertThat(after.get("nodes"))
                .isEqualTo(Text.of(yaml).tree().asMapping().get("nodes"));
    }

    @Test
    void layoutIsNoDifferenceAndContentIs() {
        Ainb hinted = Ainb.fromText(Samples.resource("v1.ainb.json"));
        Ainb bare = build(Samples.named(hinted, true).tree());
        assertThat(bare.toBinary()).isNotEqualTo(hinted.toBinary());
        assertThat(Samples.FORMAT.sameMeaning(hinted, bare)).isTrue();
        for (List<String> change : List.of(
                List.of("enum-value: Success", "enum-value: Failure"),
                List.of("is-output: true", "is-output: false"),
                List.of("instances: 3", "instances: 2"),
                List.of("removed: true", "removed: false"),
                List.of("Speed * 0.5", "Speed * 0.25"))) {
            String yaml = Samples.edit(Samples.resource("v1.ainb.named.yml"), change.get(0), change.get(1));
            assertThat(Samples.FORMAT.sameMeaning(hinted, Ainb.fromText(yaml)))
                    .as("%s", change)
                    .isFalse();
        }
    }

    @Test
    void aStaleHintDoesNotSwapEqualNames() {
        Ainb file = Samples.file("""
                nodes: {A: {class: A, properties: {int X: 1, 'int X#2': {name: X, value: 2}}}}
                # ganglion: {"v":1,"node":"A","properties":[1,0]}
                """);
        assertThat(file.nodes().get(0).properties())
                .extracting(Property::value)
                .containsExactly(ParameterValue.of(1), ParameterValue.of(2));
    }

    @Test
    void theEarlierModelStandsInForHints() {
        Ainb hinted = Ainb.fromText(Samples.resource("v1.ainb.json"));
        assertThat(FORM.fromNamed(Samples.named(hinted, true), hinted, Context.create())
                        .toBinary())
                .isEqualTo(hinted.toBinary());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{kind: Sequental}|did you mean 'Sequential'",
                "{kind: Sequential, children: [Sensr]}|did you mean 'Sensor'",
                "{kind: Sequential, childrn: [Sensor]}|did you mean 'children'",
                "{kind: Sequential, properties: {IsLop: true}}|did you mean 'IsLoop'",
                "{kind: Sequential, properties: {IsLoop: 3}}|expected true or false",
                "{class: A, inputs: {X: {from: Sensor, output: Rang}}}|did you mean 'Range'",
                "{class: A, inputs: {bool X: {from: Sensor, output: Range}}}|expected an output of the type bool",
                "{class: A, inputs: {X: {from: Sensor}}}|one of: Seen, Range",
                "{class: A, properties: {X: {blackboard: Sped}}}|did you mean 'Speed'",
                "{class: A, properties: {float X: {expression: Sped + 1}}}|did you mean 'Speed'",
                "{class: A, properties: {X: {expression: Speed + 1}}}|as in 'float X'",
                "{class: A, properties: {flaot X: 1}}|did you mean 'float'",
                "{class: A, properties: {int X: 1, X: 2}}|'X' is repeated",
                "{class: A, properties: {int X: 1.5}}|expected a whole number",
                "{kind: F32Selector, children: [{min: 0, node: Sensor}]}|needs the key 'max'",
                "{properties: {}}|needs one of 'kind'"
            })
    void aMistakeGetsItsLineAndTheNearestName(String node, String message) {
        String body =
                "blackboard: {Speed: 1.0}\nnodes:\n  Sensor: {class: QueryS, outputs: {Seen: bool, Range: float}}\n  Wrong: "
                        + node;
        GanglionException error = catchThrowableOfType(GanglionException.class, () -> Samples.file(body));
        assertThat(error).hasMessageContaining(message);
        assertThat(error.place().line()).isEqualTo(7);
    }

    @Test
    void everyTemplateBuildsAndTakesChildrenUntilItIsFull() {
        Ainb file = Samples.EVERYTHING;
        Mapping tree =
                Samples.named(Samples.file("nodes: {A: {class: A}}"), true).tree();
        Mapping nodes = tree.get("nodes").orElseThrow().asMapping();
        Map<String, Integer> taken = new HashMap<>();
        for (NamedForm.Template template : FORM.templates(file, Context.create())) {
            Mapping edited = tree.with("nodes", nodes.with("New", template.node()));
            for (int i = 0; i < 4; i++) {
                try {
                    edited = FORM.connect(edited, "New", nodes.keys().get(0));
                } catch (GanglionException e) {
                    assertThat(e).hasMessageContaining("can take no");
                }
            }
            Shapes.assertConforms(edited);
            Ainb built = build(edited);
            Context context = Context.create();
            Samples.FORMAT.checker().orElseThrow().check(built, context);
            assertThat(context.findings())
                    .allMatch(finding -> Set.of("ainb.unreachable", "ainb.join", "ainb.dead-branch")
                            .contains(finding.rule().id()));
            assertThat(built.nodes().get(1).title()).isEqualTo(template.name());
            taken.put(template.name(), built.nodes().get(1).plugs().size());
        }
        assertThat(taken)
                .containsAllEntriesOf(Map.of(
                        "BoolSelector",
                        2,
                        "SplitTiming",
                        3,
                        "F32Selector",
                        4,
                        "Fork",
                        4,
                        "Join",
                        1,
                        "Alert",
                        0,
                        "ExecuteAct",
                        4));
    }
}
