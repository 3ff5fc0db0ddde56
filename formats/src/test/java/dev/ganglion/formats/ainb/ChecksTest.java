package dev.ganglion.formats.ainb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Reading;
import dev.ganglion.core.Rule;
import dev.ganglion.core.text.Text;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ChecksTest {
    private static final String SUPPORT = """
            commands: {Root: Top}
            blackboard: {Home: [0, 0, 0], Flag: false}
            nodes:
              Top: {kind: Simultaneous, children: [Bad, Leaf], queries: [Q]}
              Leaf: {class: Leaf}
              Q: {class: QueryQ, outputs: {F: float}}
              Bad:\s""";
    private static final Ainb MODULE = Samples.file("""
            blackboard: {Tries: 0}
            nodes:
              In: {kind: ModuleIF_Input_F32, properties: {Name: Speed}, outputs: {Speed: float}}
              Body: {kind: ModuleIF_Child, properties: {Name: Body, IsAcceptNoConnect: true}}
            """);

    private static List<Finding> check(String text, boolean seesGame) {
        Context context = Samples.context(seesGame, Map.of("AI/M.ainb", MODULE, "AI/Empty.ainb", Samples.file("")));
        Samples.FORMAT
                .checker()
                .orElseThrow()
                .check(Reading.of(Samples.FORMAT, Text.of(text), context).model(), context);
        return context.findings();
    }

    static Stream<Arguments> planted() {
        return Stream.of(
                Arguments.of("node-index", "{class: A, children: [{node-index: 9}]}"),
                Arguments.of("node-index", "{class: A, inputs: {int X: {from-index: 9}}}"),
                Arguments.of("node-index", "{class: A, queries: [{node-index: 9}]}"),
                Arguments.of("node-index", "{class: A, updates: [{node-index: -2}]}"),
                Arguments.of("output-index", "{class: A, inputs: {float X: {from: Q, output-index: 1}}}"),
                Arguments.of("blackboard-index", "{class: A, properties: {int X: {blackboard-index: 0}}}"),
                Arguments.of(
                        "blackboard-index",
                        "{kind: RandomSelector, children: [{weight: {blackboard-index: 0}, node: Leaf}]}"),
                Arguments.of(
                        "expression-index",
                        "{class: A, attachments: [{class: B, properties: {int X: {expression-index: 0}}}]}"),
                Arguments.of("not-a-query", "{class: A, queries: [Leaf]}"),
                Arguments.of("replacement", "{class: A}\nreplacements: [{type: remove-child, node: Bad, position: 0}]"),
                Arguments.of("module-entry", "{module: Empty}\nmodules: {Empty: {listed: false}}"),
                Arguments.of("missing-module", "{module: Gone}"),
                Arguments.of("too-many-plugs", "{class: A, children: [" + "Leaf, ".repeat(256) + "]}"),
                Arguments.of("module-interface", "{module: M}"),
                Arguments.of("module-interface", "{module: M, inputs: {float Speed: 1, int Speed: 1}}"),
                Arguments.of("module-interface", "{module: M, inputs: {float Speed: 1}, outputs: {Out: int}}"),
                Arguments.of("module-interface", "{module: M, inputs: {float Speed: 1}, properties: {float Tries: 1}}"),
                Arguments.of(
                        "module-interface",
                        "{module: M, inputs: {float Speed: 1}, children: [{name: Bdy, node: Leaf}]}"),
                Arguments.of("module-instances", "{module: Empty}\nmodules: {Empty: {instances: 0}}"),
                Arguments.of("expression-type", "{class: A, properties: {int X: {expression: '1.5', gives: float}}}"),
                Arguments.of("no-expression", "{kind: Expression}"),
                Arguments.of("vector-component", "{class: A, properties: {int X: {blackboard: Home, component: x}}}"),
                Arguments.of(
                        "parameter-type", "{kind: Simultaneous, defaults: false, properties: {string EndPolicy: '0'}}"),
                Arguments.of("parameter-type", "{kind: BoolSelector, defaults: false, children: [Leaf, Leaf]}"),
                Arguments.of("query-list", "{class: A, inputs: {X: {from: Q}}, skipped-queries: [Q]}"),
                Arguments.of("data-plug", "{class: A, other-plugs: [{group: generic, name: X, node: Q, extra: '00'}]}"),
                Arguments.of("children", "{kind: BoolSelector, inputs: {Input: {blackboard: Flag}}, children: [Leaf]}"),
                Arguments.of(
                        "children",
                        "{kind: BoolSelector, inputs: {Input: {blackboard: Flag}}, children: [{name: 'False', node: Leaf}, {name: 'True', node: Leaf}]}"),
                Arguments.of("children", "{kind: RandomSelector}"),
                Arguments.of("class-case", "{class: SelectorX, children: [{name: __CHILD_STRING, node: Leaf}]}"),
                Arguments.of("default-case", "{kind: S32Selector, children: [{when: 1, node: Leaf}]}"),
                Arguments.of("dead-case", "{kind: RandomSelector, children: [{weight: 0, node: Leaf}]}"),
                Arguments.of(
                        "dead-case",
                        "{kind: F32Selector, children: [{min: 2, max: 1, node: Leaf}, {default: true, node: Leaf}]}"),
                Arguments.of(
                        "dead-case",
                        "{kind: S32Selector, children: [{when: 1, node: Leaf}, {when: 1, node: Leaf}, {default: true, node: Leaf}]}"),
                Arguments.of("repeated-name", "{class: A, properties: {int X: 1, 'int X#2': {name: X}}}"),
                Arguments.of("dead-branch", "{kind: BoolSelector, inputs: {Input: true}, children: [Leaf, Leaf]}"),
                Arguments.of(
                        "dead-case",
                        "{kind: RandomSelector, children: [{weight: 1, node: Leaf}, {weight: 0, node: Leaf}]}"),
                Arguments.of(
                        "undeclared-key",
                        "{class: ExecuteBlackboardSetBool, inputs: {Bool: true}, properties: {BlackboardType: 0, BlackboardKey: Flg, ExecuteOnce: true, IsIgnoreNotExistsError: false}}"),
                Arguments.of("cycle", "{kind: Sequential, children: [Top]}"),
                Arguments.of("unreachable", "{class: A}\n  Lost: {class: B}"),
                Arguments.of("join", "{kind: Join}"));
    }

    @ParameterizedTest
    @MethodSource("planted")
    void aPlantedFaultIsFoundAtItsLine(String rule, String node) {
        String text = Samples.yaml(SUPPORT + node);
        assertThat(check(text, true)).singleElement().satisfies(finding -> {
            assertThat(finding.rule().id()).isEqualTo("ainb." + rule);
            // A missing entry is the fault of the node that needs it.
            assertThat(finding.place().line())
                    .isEqualTo(rule.equals("module-entry") ? 10 : text.lines().count());
        });
    }

    static Stream<Arguments> plantedInJson() {
        return Stream.of(
                Arguments.of("unmarked-output", "\"Is Output\": true", "\"Is Output\": false"),
                Arguments.of("not-resident", "\"Is Root Node\"", ""),
                Arguments.of("node-index", "\"Root Node Index\": 0", "\"Root Node Index\": 99"),
                Arguments.of("data-plug", "\"Generic\": [", "\"_01\": ["));
    }

    @ParameterizedTest
    @MethodSource("plantedInJson")
    void aFaultInJsonIsFoundNearItsLine(String rule, String part, String fault) {
        String json = Samples.prowler().toText();
        long line = json.substring(0, json.indexOf(part)).lines().count();
        assertThat(check(Samples.edit(json, part, fault), false))
                .filteredOn(finding -> !finding.rule().equals(Rule.UNKNOWN_KEY))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.rule().id()).isEqualTo("ainb." + rule);
                    assertThat((long) finding.place().line()).isBetween(line - 20, line);
                });
    }

    @Test
    void everyRuleIsPlanted() {
        List<String> planted = Stream.concat(planted(), plantedInJson())
                .map(row -> "ainb." + row.get()[0])
                .toList();
        // The reader reports the one that is left, in a test of its own.
        assertThat(Samples.FORMAT.checker().orElseThrow().rules())
                .extracting(Rule::id)
                .filteredOn(id -> id.startsWith("ainb.") && !planted.contains(id))
                .containsExactly("ainb.table-index");
    }

    @Test
    void expressionsAreChecked() {
        String json = Samples.edit(Samples.prowler().toText(), "UserIn[0x1]", "UserIn[0x7]");
        assertThat(check(json, false))
                .extracting(finding -> finding.rule().id())
                .containsExactly("exb.parameter-index");
    }

    @Test
    void whatMayBeRightIsNoFault() {
        assertThat(check(Samples.yaml(SUPPORT + "{module: Gone}"), false)).isEmpty();
        assertThat(check(Samples.yaml(SUPPORT + "{module: Empty, inputs: {int X: 1}}"), true))
                .isEmpty();
        assertThat(check(Samples.yaml(SUPPORT + "{module: M, properties: {Tries: 2}, inputs: {Speed: 1.0}}"), true))
                .isEmpty();
    }
}
