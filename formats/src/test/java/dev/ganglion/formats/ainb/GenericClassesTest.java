package dev.ganglion.formats.ainb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ganglion.core.Context;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.classes.GenericSignatures;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each generic class, with values worked out by hand from its description. */
class GenericClassesTest {
    // The class after "Query", its parameters, and its outputs in order.
    private static final String QUERIES = """
            GenericMultiBool | MultiBool: [false, true], Mode: 0 | true
            GenericMultiBool | MultiBool: [false, true], Mode: 1 | false
            GenericBooleanOperation | MultiBool: [true, true], Mode: 1 | true
            LogicalConjunction | ValueA: true, ValueB: false | false
            LogicalDisjunction | ValueA: true, ValueB: false | true
            GetBoolSimple | Bool: true | true
            InvertBool | Bool: false | true
            BoolTrigger | Input: true, Reset: false | true
            BoolTrigger | Input: true, Reset: true | false
            MathLessF32 | F32: 1.0, F32Base: 2.0 | true
            MathLessF32 | F32: 2.0, F32Base: 2.0 | false
            MathLessOrEqualF32 | F32: 2.0, F32Base: 2.0 | true
            MathEqualF32 | F32: 2.5, S32Base: 2.5 | true
            MathLessS32 | S32: -1, S32Base: 0 | true
            MathEqualS32 | S32: 3, S32Base: 3 | true
            MathNotEqualS32 | S32: 3, S32Base: 4 | true
            MathLessOrEqualS32 | S32: 3, S32Base: 3 | true
            F32InRange | A: 1.0, B: 2.0, Input: 2.0 | true
            F32InRange | A: 1.0, B: 2.0, Input: 0.5 | false
            SelectBoolByBool | Bool: false, A: false, B: true | true
            SelectF32ByBool | Bool: true, A: 1.0, B: 2.0 | 1
            SelectStringByBool | Bool: false, A: a, B: b | b
            SelectVector3fByBool | Bool: true, A: [1, 2, 3], B: [4, 5, 6] | 1 2 3
            SelectS32ByBool | Bool: true, FalseValue: 4, TrueValue: 5 | 5
            MathAddF32 | InputA: 1.5, InputB: 2.0 | 3.5
            MathSubF32 | InputA: 1.5, InputB: 2.0 | -0.5
            MathMulF32 | InputA: 1.5, InputB: 2.0 | 3
            MathDivF32 | InputA: 1.5, InputB: 2.0 | 0.75
            MathAtan2F32 | InputA: 1.0, InputB: 0.0 | 1.5708
            MathAddS32 | InputA: 3, InputB: 5 | 8
            MathSubS32 | InputA: 3, InputB: 5 | -2
            MathMulS32 | InputA: 3, InputB: 5 | 15
            MathAbsF32 | Input: -2.0 | 2
            MathSinF32 | Input: 0.5235988 | 0.5
            MathCosF32 | Input: 1.0471976 | 0.5
            MathAsinF32 | Input: 0.5 | 0.5236
            MathPowF32 | Base: 2.0, Exponent: 3.0 | 8
            InvertF32 | F32: 4.0 | -4
            Mathrad2deg | F32: 1.5707964 | 90
            MathDeg2Rad | deg: 180.0 | 3.1416
            MathSpeedMps2SpeedMpf | mps: 15.0 | 0.5
            MathSpeedMpf2SpeedMps | mpf: 0.5 | 15
            MathF32Min2 | a: 2.0, b: 1.0 | 1
            MathF32Max2 | a: 2.0, b: 1.0 | 2
            MathClampF32 | Value: 9.0, Min: 1.0, Max: 3.0 | 3
            MathClampOverMin | F32: 1.0, Min: 2.0 | 2
            MathClampUnderMax | F32: 5.0, Max: 2.0 | 2
            MathRandomF32 | Min: 7.0, Max: 7.0001 | 7
            MathRandomF32Once | Min: 7.0, Max: 7.0001 | 7
            MathRandomS32 | Min: 7, Max: 8 | 7
            GenericCastS32ToF32 | Input: 3 | 3
            GenericCastS32ToU32 | Input: -1 | 4294967295
            GenericConcatString | Input0: a, Input1: b, Input2: c | abc
            GenericStringIsEmpty | String: '' | true
            MathAddVector3f | InputA: [1, 2, 3], InputB: [4, 6, 8] | 5 8 11
            MathSubVector3f | InputA: [1, 2, 3], InputB: [4, 6, 8] | -3 -4 -5
            MathMulF32AndVector3f | F32: 2.0, Vector: [1, 2, 3] | 2 4 6
            MathInvertVecotr3f | Vector: [1, 2, 3] | -1 -2 -3
            MathMakeXZVector3f | Vector: [1, 2, 3] | 1 0 3
            XYZVectorToXZVector | Input: [1, 2, 3] | 1 0 3
            MathMakeVector3fFromXYZ | X: 1.0, Y: 2.0, Z: 3.0 | 1 2 3
            MathVector3fGetElements | Vector: [1, 2, 3] | 1 2 3
            MathGetVectorLength | Vector: [3, 12, 4] | 13
            MathGetVectorLengthXZ | Vector: [3, 12, 4] | 5
            MathNormalizeVector | Vector3f: [3, 0, 4] | 5 0.6 0 0.8
            MathNormalizeVector | Vector3f: [0, 0, 0] | 0 0 0 0
            MathDotVector | FromVector: [1, 2, 3], ToVector: [4, 5, 6] | 32
            MathCrossVector | FromVector: [1, 0, 0], ToVector: [0, 1, 0] | 0 0 1
            MathVectorToAngle | From: [1, 0, 0], To: [0, 0, -2] | 90
            MathCalcVectorAngle | FromVector: [1, 5, 0], ToVector: [0, 5, 1], IsCalcXZDistance: true | 1.5708
            MathCalcVectorDistance | FromVector: [0, 0, 0], ToVector: [3, 12, 4] | 13
            MathCalcVectorDistance | FromVector: [0, 0, 0], ToVector: [3, 12, 4], IsCalcXZDistance: true, IsCalcSquareDistance: true | 25
            MathCalcDirAndDistToTarget | StartPosition: [1, 9, 1], TargetPosition: [4, 2, 5], CalcOnXZPlane: true | 5 -7 0.6 0 0.8
            MathAxisRotation | RadAngle: 1.5707964, Axis: [0, 1, 0], Vector: [1, 0, 0] | 0 0 -1
            BlackboardGetBool | BlackboardType: 0, BlackboardKey: Lit | true
            BlackboardGetBoolNoError | BlackboardType: 1, BlackboardKey: Absent | false
            BlackboardGetF32 | BlackboardType: 0, BlackboardKey: F | 1.5
            BlackboardGetS32 | BlackboardType: 0, BlackboardKey: N | 3
            BlackboardGetVec3f | BlackboardType: 0, BlackboardKey: V | 1 2 3
            OperateAND | BoolMulti: [true, false] | true false
            OperateOR | BoolMulti: [true, false] | false true
            OperateInvertBool | Bool: false | true""";

    // The class after "Execute", its parameters, and its result in each tick. Flag is true in ticks 1 and 2.
    private static final String LEAVES = """
            GenericSetResultNone | | none none
            GenericSetResultBusy | | busy busy
            GenericSetResultSuccess | | success success
            GenericSetResultFailure | | failure failure
            GenericDummyAction | | none none
            OneshotDoNothing | | success
            GenericSetSuccess | IsEnd: {blackboard: Flag}, IsBusy: true | busy success success success
            GenericWaitFrame | Frame: 3 | none none success
            GenericWaitFramByPlug | S32: 2, IsBusy: true | busy success
            GenericCounter | BaseFrameTime: 3.0, ResultBeforeFinish: 1, ResultOnFinish: 3 | busy busy failure
            GenericCounterAnytimeRset | IsReset: {blackboard: Flag}, BaseFrameTime: 2.0, ResultOnFinish: 2 | none none none success""";

    // The class after "Selector", its parameters, its children, and the last child and the result in each tick.
    private static final String SELECTORS = """
            MathLessF32 | F32: 2.0, F32Base: 2.0 | Success Failure | Failure:failure
            MathLessOrEqualF32 | F32: 2.0, F32Base: 2.0 | Success Failure | Success:success
            MathLessS32 | S32: 1, S32Base: 2 | Success Failure | Success:success
            MathLessOrEqualS32 | S32: 3, S32Base: 2 | Success Failure | Failure:failure
            MathCompareFloat | ValueA: 3.0, ValueB: 2.0 | Success Busy Failure | Success:success
            MathCompareInt | ValueA: 2, ValueB: 2 | Success Busy Failure | Busy:running
            GenericMultiBool | MultiBool: {blackboard: Flag} | Busy None | None:running Busy:running
            GenericMultiBool | MultiBool: {blackboard: Flag}, IsOnlyEnter: true | Busy None | None:running None:running
            BoolTrigger | Input: {blackboard: Flag} | Busy None | None:running Busy:running Busy:running Busy:running
            BoolTrigger | Input: {blackboard: Flag}, ResetWhenChildResultSuccess: true | Success None | None:running Success:success Success:success None:running
            StackNode | StackTriggerResult: 3 | Failure Busy Success | Busy:running
            GenericForceResult | ForcedResult: 3 | Success | Success:failure
            GenericBoolForceResult | IsForce: {blackboard: Flag}, ForcedResult: 2 | Busy | Busy:running Busy:success
            GenericForceResultOneToOne | ForceResultFromFailure: 2, ForceResultFromSuccess: 3 | Failure | Failure:success
            ChangeChildOnResult | ChangeChildResult: 3 | Failure Busy | Busy:running Busy:running
            ChangeChildOnFinishResult | | Failure None Busy | Busy:running
            GenericFrameCounter | CountFrames: 2.0, IsLoop: true | None Busy | None:running None:running Busy:running None:running
            GenericChildResultTimeout | TimeoutTimeInSeconds: 0.05 | Busy Failure | Busy:running Busy:running Failure:failure""";

    private static final String SETTERS = """
            Bool | Bool: false, BlackboardKey: Lit | Lit | false
            S32 | S32: 9, BlackboardKey: N | N | 9
            F32 | F32: 2.5, BlackboardType: 1, BlackboardKey: New | New | 2.5
            String | String: b, BlackboardType: 3, BlackboardKey: Pose | AS.Pose | b
            Vec3fToBlackBoard | Vector: [4, 5, 6], BlackboardKey: V | V | [4.0, 5.0, 6.0]""";

    private static Stream<Arguments> rows(String table, String prefix) {
        return table.lines()
                .map(line -> Stream.of(line.split("\\|")).map(String::strip).toArray(String[]::new))
                .map(cells -> {
                    cells[0] = cells[0].matches("(Operate|Oneshot).*") ? cells[0] : prefix + cells[0];
                    return Arguments.of((Object[]) cells);
                });
    }

    static Stream<Arguments> queries() {
        return rows(QUERIES, "Query");
    }

    static Stream<Arguments> leaves() {
        return rows(LEAVES, "Execute");
    }

    static Stream<Arguments> selectors() {
        return rows(SELECTORS, "Selector");
    }

    static Stream<Arguments> setters() {
        return rows(SETTERS, "ExecuteBlackboardSet");
    }

    /** A node with its parameters sorted into inputs and properties, and with all its outputs. */
    private static String node(String name, String parameters, String more) {
        GenericSignatures.Generic generic = GenericSignatures.ALL.get(name);
        StringJoiner inputs = new StringJoiner(", ");
        StringJoiner properties = new StringJoiner(", ", "", "")
                .add(
                        name.contains("Blackboard") && !parameters.contains("BlackboardType")
                                ? "BlackboardType: 0"
                                : "Unused: 0");
        for (Mapping.Entry entry : Text.of("all: {" + parameters + "}")
                .tree()
                .asMapping()
                .entries()
                .get(0)
                .value()
                .asMapping()
                .entries()) {
            generic.inputs().stream()
                    .filter(input -> input.name().equals(entry.name()))
                    .findFirst()
                    .ifPresentOrElse(
                            input -> inputs.add(input.type() + " " + entry.name() + ": "
                                    + (entry.name().contains("Multi") && entry.value() instanceof Sequence list
                                            ? "{sources: "
                                                    + list.toString()
                                                            .replace("true", "Truth")
                                                            .replace("false", "Lie") + "}"
                                            : entry.value())),
                            () -> properties.add(entry.name() + ": " + entry.value()));
        }
        return "{class: " + name + ", inputs: {" + inputs + "}, properties: {" + properties + "}, outputs: {"
                + generic.outputs().stream()
                        .map(output -> output.name() + ": "
                                + (output.type() == ParameterType.POINTER
                                        ? "{type: pointer, class: u32}"
                                        : output.type()))
                        .collect(Collectors.joining(", "))
                + "}" + more + "}";
    }

    private static Trial run(String node, int ticks) {
        Trial trial = new Trial(Samples.file("""
                commands: {Root: Tested}
                blackboard: {Flag: false, Lit: true, F: 1.5, N: 3, V: [1, 2, 3]}
                nodes:
                  Truth: {class: QueryGetBoolSimple, inputs: {Bool: true}, outputs: {Bool: bool}}
                  Lie: {class: QueryGetBoolSimple, inputs: {Bool: false}, outputs: {Bool: bool}}
                  None: {class: ExecuteGenericSetResultNone}
                  Busy: {class: ExecuteGenericSetResultBusy}
                  Success: {class: ExecuteGenericSetResultSuccess}
                  Failure: {class: ExecuteGenericSetResultFailure}
                  Tested:\s""" + node), World.SILENT, Context.create());
        for (int tick = 0; tick < ticks; tick++) {
            trial.set("Flag", Value.of(tick == 1 || tick == 2)).trace.add(trial.simulation.step());
        }
        return trial;
    }

    private static List<Event.Call> calls(Trial trial, String name) {
        return trial.events(Event.Call.class).stream()
                .filter(call -> call.name().equals(name))
                .toList();
    }

    private static List<String> outputs(Event.Call call) {
        return call.more().get("outputs").orElseThrow().asMapping().entries().stream()
                .map(Mapping.Entry::value)
                .flatMap(value -> value instanceof Sequence vector ? vector.items().stream() : Stream.of(value))
                .map(TextNode::asString)
                .toList();
    }

    private static String result(Event.Call call) {
        return call.more()
                .get("busy")
                .map(busy -> busy.asBoolean() ? "busy" : "none")
                .orElse(call.value().asString());
    }

    @ParameterizedTest
    @MethodSource("queries")
    void aQueryComputes(String name, String parameters, String expected) {
        List<Event.Call> calls = calls(run(node(name, parameters, ""), 1), name);
        List<String> found = outputs(calls.get(calls.size() - 1));
        assertThat(found).zipSatisfy(List.of(expected.split(" ")), (actual, wanted) -> {
            if (wanted.matches("-?[\\d.]+")) {
                assertThat(Double.parseDouble(actual)).isCloseTo(Double.parseDouble(wanted), within(1e-3));
            } else {
                assertThat(actual).isEqualTo(wanted);
            }
        });
    }

    @Test
    void anUnsignedNumberTravelsAsAPointer() {
        Trial trial = run(
                node("QueryGenericCastU32ToS32", "Input: {from: Bits, class: u32}", "") + "\n  Bits: "
                        + node("QueryGenericCastS32ToU32", "Input: -2", ""),
                1);
        assertThat(outputs(calls(trial, "QueryGenericCastU32ToS32").get(0))).containsExactly("-2");
    }

    @ParameterizedTest
    @MethodSource("leaves")
    void aLeafGivesItsResults(String name, String parameters, String expected) {
        assertThat(calls(run(node(name, parameters, ""), expected.split(" ").length), name))
                .map(GenericClassesTest::result)
                .containsExactly(expected.split(" "));
    }

    @Test
    void aCounterSaysHowFarItIs() {
        assertThat(calls(run(node("ExecuteGenericCounter", "BaseFrameTime: 4.0", ""), 1), "ExecuteGenericCounter"))
                .flatMap(GenericClassesTest::outputs)
                .containsExactly("1.0", "0.25", "3.0");
    }

    @Test
    void aDelayedChangeComesLate() {
        Trial trial =
                run(node("HoldGeneralDelayBool", "Bool: {blackboard: Flag}, DelayBoolValue: 1, Frame: 1.0", ""), 4);
        assertThat(calls(trial, "HoldGeneralDelayBool"))
                .flatMap(GenericClassesTest::outputs)
                .containsExactly("false", "false", "true", "false");
    }

    @ParameterizedTest
    @MethodSource("setters")
    void aSetterWritesAndSucceeds(String name, String parameters, String variable, String value) {
        Trial trial = run(node(name, parameters, ""), 1);
        assertThat(trial.simulation.variables().get(variable).toNode()).hasToString(value);
        assertThat(trial.simulation.outcome()).isEqualTo("success");
    }

    @ParameterizedTest
    @MethodSource("selectors")
    void aSelectorRunsItsChildren(String name, String parameters, String children, String expected) {
        List<String> labels = GenericSignatures.ALL.get(name).children();
        String[] nodes = children.split(" ");
        String list = IntStream.range(0, nodes.length)
                .mapToObj(i -> "{name: '" + (labels.isEmpty() ? "" : labels.get(i)) + "', node: " + nodes[i] + "}")
                .collect(Collectors.joining(", "));
        List<String> found = run(node(name, parameters, ", children: [" + list + "]"), expected.split(" ").length)
                .events(Event.Tick.class)
                .stream()
                .map(tick -> tick.active().get(tick.active().size() - 1).replaceAll("ExecuteGenericSetResult|_.*", "")
                        + ":" + tick.result())
                .toList();
        assertThat(found).containsExactly(expected.split(" "));
    }

    @Test
    void everyGenericClassIsTestedHere() {
        assertThat(Stream.concat(
                                Stream.of(queries(), leaves(), selectors(), setters())
                                        .flatMap(rows -> rows)
                                        .map(row -> (String) row.get()[0]),
                                Stream.of("QueryGenericCastU32ToS32", "HoldGeneralDelayBool"))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(GenericSignatures.ALL.keySet());
    }
}
