package dev.ganglion.formats.ainb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulationTest {
    private static final String LEAVES = """
              A: {class: A}
              B: {class: B}
              HoldX: {class: HoldX}
              HoldY: {class: HoldY}
              HoldZ: {class: HoldZ}
              Win: {class: ExecuteGenericSetResultSuccess}
              Lose: {class: ExecuteGenericSetResultFailure}
              Idle: {class: ExecuteGenericSetResultNone}
              Work: {class: ExecuteGenericSetResultBusy}
            """;

    private static Ainb file(String top) {
        return Samples.file(
                "commands: {Root: Top, Other: HoldZ}\nblackboard: {N: 0, Two: 2, F: 0.0, S: '', Flag: false}\nnodes:\n"
                        + LEAVES + "  Top: " + top);
    }

    private static Trial start(String top) {
        return new Trial(file(top), World.SILENT, Context.create());
    }

    private static World says(String name, Function<World.Question, Value> value) {
        return question -> Optional.of(question)
                .filter(any -> question.name().equals(name))
                .map(value)
                .map(World.Answer::of);
    }

    @Test
    void aBoolSelectorChoosesOnEveryTick() {
        Trial trial = start("{kind: BoolSelector, inputs: {Input: {blackboard: Flag}}, children: [HoldX, HoldY]}");
        assertThat(trial.run(2).set("Flag", Value.of(true)).run(1).story())
                .containsExactly("+BoolSelector +HoldY", "", "-HoldY +HoldX");
    }

    @ParameterizedTest
    @CsvSource({
        "CalculateTiming: 1, Idle, None",
        "IsNoSelectWhenChildBusy: true, Work, Busy",
        "IsNoSelectWhenChildBusy: true, Idle, HoldX",
        "IsNoSelectWhenChildBusy: false, Work, HoldX"
    })
    void aSelectorCanBeToldToKeepItsChoice(String property, String child, String after) {
        Trial trial = start("{kind: BoolSelector, properties: {" + property
                + "}, inputs: {Input: {blackboard: Flag}}, children: [HoldX, " + child + "]}");
        assertThat(trial.run(1).set("Flag", Value.of(true)).run(1).innermost()).isEqualTo(after);
    }

    @Test
    void intStringAndFloatSelectorsTakeTheFirstMatchOrTheLastChild() {
        String rest = ", node: HoldY}, {default: true, node: HoldZ}]}";
        Trial ints = start(
                "{kind: S32Selector, inputs: {Input: {blackboard: N}}, children: [{when: 0, node: HoldX}, {when: {blackboard: Two}"
                        + rest);
        assertThat(Stream.of(0, 2, 1)
                        .map(n -> ints.set("N", Value.of((int) n)).run(1).innermost()))
                .containsExactly("HoldX", "HoldY", "HoldZ");
        Trial texts = start(
                "{kind: StringSelector, inputs: {Input: {blackboard: S}}, children: [{when: a, node: HoldX}, {when: b"
                        + rest);
        assertThat(Stream.of("a", "b", "A")
                        .map(s -> texts.set("S", Value.of(s)).run(1).innermost()))
                .containsExactly("HoldX", "HoldY", "HoldZ");
        Trial floats = start(
                "{kind: F32Selector, inputs: {Input: {blackboard: F}}, children: [{min: 0, max: 1, node: HoldX}, {min: 0.5, max: 2"
                        + rest);
        assertThat(Stream.of(0f, 0.75f, 1f, 2f)
                        .map(f -> floats.set("F", Value.of((float) f)).run(1).innermost()))
                .containsExactly("HoldX", "HoldX", "HoldY", "HoldZ");
    }

    @ParameterizedTest
    @CsvSource({"false, -HoldX +HoldX", "true, ''"})
    void aNewCaseRestartsTheSameChildUnlessToldNotTo(boolean keep, String second) {
        Trial trial = start(
                "{kind: S32Selector, properties: {IsNoSelectIfSameInstance: " + keep
                        + "}, inputs: {Input: {blackboard: N}}, children: [{when: 0, node: HoldX}, {default: true, node: HoldX}]}");
        assertThat(trial.run(1).set("N", Value.of(1)).run(1).story().get(1)).isEqualTo(second);
    }

    @Test
    void aRandomSelectorFollowsItsWeightsAndTheSeed() {
        Ainb file = file(
                "{kind: Sequential, properties: {IsLoop: true, ResultPolicy: 1}, children: [Pick]}\n"
                        + "  Pick: {kind: RandomSelector, children: [{weight: 3, node: Win}, {weight: 0, node: A}, {weight: 1, node: Lose}]}");
        Function<Long, Trial> run = seed -> new Trial(file, World.SILENT, Context.create(), seed).run(1000);
        Trial trial = run.apply(7L);
        assertThat(trial.story().stream()
                        .filter(line -> line.contains("+Success"))
                        .count())
                .isBetween(700L, 800L);
        assertThat(trial.story()).noneMatch(line -> line.contains("+A"));
        assertThat(trial.trace).isEqualTo(run.apply(7L).trace).isNotEqualTo(run.apply(8L).trace);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Sequential||A, B|+Sequential +A/-A/+B/-B|success",
                "Sequential|IsUpdateNextInFrame: true|A, B|+Sequential +A/-A +B/-B|success",
                "Sequential||Lose, B|+Sequential +Failure -Failure|failure",
                "Sequential|ResultPolicy: 1|Lose, Win|+Sequential +Failure -Failure/+Success -Success|success",
                "Sequential|IsLoop: true, NumLoop: 2|Win|+Sequential +Success -Success/+Success -Success|success",
                "Sequential||{node: A, removed: true}, {node: B, replaced-by: Win}|+Sequential +Success -Success|success",
                "Sequential||Idle, B|+Sequential +None/////////|''",
                "Simultaneous||Win, A|+Simultaneous +Success +A/|success",
                "Simultaneous||Lose, A|+Simultaneous +Failure +A/|failure",
                "Simultaneous||Lose, Idle|+Simultaneous +Failure +None|failure",
                "Simultaneous||Win, Idle|+Simultaneous +Success +None/////////|''",
                "Simultaneous|ResultPolicy: 1|A, HoldX, Lose|+Simultaneous +A +HoldX +Failure/|success",
                "Simultaneous|ResultPolicy: 1|Win, Work|+Simultaneous +Success +Busy/////////|''",
                "SplitTiming||HoldX, A, HoldY|+SplitTiming +HoldX -HoldX +A/|success",
                "BoolSelector||A, null|+BoolSelector|success",
                "Alert|Result: 3||+Alert|failure",
                "StateEnd|||+StateEnd -StateEnd|finished"
            })
    void builtInNodesRunAsSpecified(String kind, String properties, String children, String story, String outcome) {
        Trial trial = start("{kind: " + kind + ", properties: {" + Objects.toString(properties, "") + "}, children: ["
                        + Objects.toString(children, "") + "]}")
                .run(10);
        assertThat(String.join("/", trial.story())).isEqualTo(story);
        assertThat(trial.simulation.outcome()).isEqualTo(outcome);
    }

    @Test
    void forkedBranchesMeetAtTheirJoin() {
        Trial trial = start("""
                {kind: Fork, updates: [{node: Quick, post-calc: true}, {node: Slow, post-calc: true}]}
                  Quick: {class: OneShotQuick, updates: [{node: Meet, post-calc: true}]}
                  Slow: {class: Slow, updates: [Meet]}
                  Meet: {kind: Join, updates: [B]}
                """).run(10);
        assertThat(trial.story())
                .containsExactly("+Fork -Fork +OneShotQuick -OneShotQuick +Slow", "", "-Slow +Join -Join +B", "");
        assertThat(trial.events(Event.Tick.class).get(1).active())
                .hasSize(2)
                .first()
                .asString()
                .startsWith("Join_");
        assertThat(trial.events(Event.Assumed.class))
                .extracting(Event.Assumed::subject)
                .contains("ainb.plain-update", "ainb.dormant-join", "Slow")
                .doesNotHaveDuplicates();
    }

    @Test
    void aModuleTakesInputsGivesOutputsRunsAChildAndEndsItsState() {
        Ainb module = Samples.file("""
                commands: {Root: Steps}
                blackboard: {Scale: 1.0, Extra: 0.0, Two: {value: 0, inherit: parent}, Shared: {value: 5, inherit: root}}
                nodes:
                  Steps: {kind: Sequential, children: [Body, End]}
                  Body: {kind: ModuleIF_Child, properties: {Name: Body}}
                  End: {kind: StateEnd, properties: {TransitionCommand: Done}}
                  In: {kind: ModuleIF_Input_F32, properties: {Name: X}, outputs: {X: float}}
                  Out: {kind: ModuleIF_Output_F32, properties: {Name: Y}, inputs: {float Y: {from: In, expression: in * Scale + Extra + Two + Shared}}}
                """);
        Ainb root = file("""
                {module: M, properties: {Scale: 10.0}, inputs: {X: {blackboard: F}, float Extra: {value: 0.5, sets-blackboard: true}},
                    outputs: {Y: float}, children: [{name: Body, node: A}], updates: [HoldX, {state-end: Other, node: HoldY}, {state-end: Done, node: B}]}
                """);
        Trial trial = new Trial(root, World.SILENT, Samples.context(false, Map.of("AI/M.ainb", module)));
        trial.set("F", Value.of(3f)).run(1).set("Shared", Value.of(100)).run(10);
        assertThat(trial.story())
                .containsExactly(
                        "+M +M>Sequential +M>ModuleIF_Child +A",
                        "-A -M>ModuleIF_Child",
                        "+M>StateEnd -M>StateEnd",
                        "-M>Sequential -M +B",
                        "");
        assertThat(trial.events(Event.Call.class))
                .filteredOn(call -> call.name().equals("M"))
                .extracting(Event.Call::value)
                .containsExactly(Value.of(37.5f), Value.of(132.5f), Value.of(132.5f));
    }

    @Test
    void aMissingModuleIsAnsweredLikeAClass() {
        Ainb root = file("{module: Gone, updates: [{state-end: Done, node: HoldX}]}");
        Trial trial = new Trial(root, says("Gone", question -> Value.of("Done")), Context.create()).run(2);
        assertThat(trial.story()).containsExactly("+Gone", "-Gone +HoldX");
        assertThat(trial.events(Event.Assumed.class))
                .anyMatch(event -> event.message().contains("AI/Gone.ainb was not found"));
    }

    @Test
    void theWorldSeesArgumentsAndChoosesAClassesChild() {
        Ainb root = file("""
                {class: SelectorAny, inputs: {bool Any: {sources: [Q, {from: Q, expression: not in}]}},
                    children: [{name: Yes, node: HoldX}, {name: Nope, node: HoldY}], actions: [{slot: Main, action: Wait}]}
                  Q: {class: QueryQ, outputs: {Seen: bool}}
                """);
        List<World.Question> asked = new ArrayList<>();
        World world = question -> {
            asked.add(question);
            return question.name().equals("QueryQ")
                    ? Optional.of(new World.Answer(Value.none(), Map.of("Seen", Value.of(true))))
                    : says("SelectorAny", any -> any.age() == 0 ? Value.of("Nope") : Value.of(0))
                            .answer(question);
        };
        Trial trial = new Trial(root, world, Context.create()).run(2);
        assertThat(trial.story()).containsExactly("+SelectorAny +HoldY", "-HoldY +HoldX");
        assertThat(asked).extracting(World.Question::name).startsWith("QueryQ", "SelectorAny", "HoldY", "QueryQ");
        assertThat(asked.get(1).arguments())
                .extracting(World.Argument::value)
                .containsExactly(Value.of(true), Value.of(false));
        assertThat(trial.events(Event.Note.class))
                .extracting(Event.Note::text)
                .containsExactly("sets the action Wait on the slot Main");
        assertThatThrownBy(() -> new Trial(root, says("SelectorAny", any -> Value.of("Nop")), Context.create()).run(1))
                .hasMessageContaining("did you mean 'Nope'");
    }

    @Test
    void anExpressionKeepsItsMemoryAndIsSetUpOnEnter() {
        Trial trial = start("""
                {kind: BoolSelector, inputs: {Input: {from: Count}}, children: [Win, HoldX]}
                  Count: {kind: Expression, outputs: {Done: bool}, expression: "keep n: int; setup { n = 10 }; n += 1; Done = n > 12"}
                """);
        assertThat(trial.run(9).story()).hasSize(3);
    }

    @Test
    void aLogicFileRunsAllItsNodesAndTriggersWaitForTheirDrive() {
        Ainb logic = Samples.file("""
                category: Logic
                nodes:
                  Open: {class: TriggerOpen, inputs: {IsDrive: {from: Switch}}}
                  Switch: {class: QuerySwitch, outputs: {On: bool}}
                """);
        Trial trial = new Trial(
                        logic, says("QuerySwitch", question -> Value.of(question.tick() == 1)), Context.create())
                .run(3);
        assertThat(trial.events(Event.Call.class))
                .extracting(Event.Call::name)
                .containsExactly("QuerySwitch", "QuerySwitch", "TriggerOpen", "QuerySwitch");
        assertThat(trial.simulation.isOver()).isFalse();
    }

    @Test
    void anotherCommandLeavesThePresentOne() {
        Trial trial = start("{kind: Sequential, children: [HoldX]}").run(1);
        trial.simulation.request("Other");
        assertThat(trial.run(1).story().get(1)).isEqualTo("-HoldX -Sequential +HoldZ");
        assertThatThrownBy(() -> trial.simulation.request("Othr")).hasMessageContaining("did you mean 'Other'");
        assertThatThrownBy(() -> trial.set("Flg", Value.of(true))).hasMessageContaining("did you mean 'Flag'");
        assertThatThrownBy(() -> trial.set("N", Value.of("x"))).hasMessageContaining("'N' is of the type int");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{kind: Simultaneous, children: [Top]}|its own descendants",
                "{kind: Sequential, properties: {IsLoop: true, IsUpdateNextInFrame: true}, children: [Win]}|without end",
                "{class: OneShotA, updates: [{node: Top, post-calc: true}]}|round in a circle",
                "{kind: Join}|no other is left",
                "{module: Self}|more than 256 deep",
                "{class: A, children: [{node-index: 99}]}|node 99",
                "{class: A, properties: {int X: {blackboard-index: 5}}}|int number 5",
                "{class: A, properties: {int X: {expression-index: 5}}}|expression 5"
            })
    void faultyLogicEndsInAFault(String top, String message) {
        Ainb file = file(top);
        Trial trial = new Trial(file, World.SILENT, Samples.context(false, Map.of("AI/Self.ainb", file))).run(5);
        assertThat(trial.events(Event.Fault.class))
                .singleElement()
                .extracting(Event.Fault::message)
                .asString()
                .contains(message);
        assertThat(trial.simulation.isOver()).isTrue();
    }

    @Test
    void aNodeWithSeveralParentsIsOneObject() {
        StringBuilder nodes = new StringBuilder("{kind: Simultaneous, children: [L0]}\n");
        for (int i = 0; i < 40; i++) {
            String next = i == 39 ? "" : "L" + (i + 1) + ", L" + (i + 1);
            nodes.append("  L" + i + ": {kind: Simultaneous, children: [" + next + "]}\n");
        }
        Trial trial = start(nodes.toString()).run(1);
        assertThat(trial.events(Event.Enter.class)).hasSize(41);
        assertThat(trial.simulation.outcome()).isEqualTo("success");
    }

    @Test
    void aFinishedNodeStaysEnteredAndItsResultMayChange() {
        Trial trial = new Trial(
                        file("{kind: Simultaneous, children: [A, Work]}"),
                        says("A", asked -> Value.of(asked.age() == 1 ? "failure" : "success")),
                        Context.create())
                .run(3);
        assertThat(trial.story()).containsExactly("+Simultaneous +A +Busy", "", "");
        assertThat(trial.calls("A")).containsExactly(Value.of("success"), Value.of("failure"), Value.of("success"));
    }

    @ParameterizedTest
    @CsvSource({"true, 0 0 0", "false, 0 1 2"})
    void aQueryMayCalculateOnlyOnEnter(boolean once, String seen) {
        List<String> values = new ArrayList<>();
        World world = asked -> {
            asked.arguments().stream()
                    .filter(argument -> argument.name().equals("N"))
                    .forEach(argument -> values.add(argument.value().asString()));
            return says("QueryClock", any -> Value.of(any.tick())).answer(asked);
        };
        new Trial(
                        file(
                                "{class: HoldIt, inputs: {int N: {from: Q}}}\n  Q: {class: QueryClock, properties: {OutputOnlyOnEnter: "
                                        + once + "}, outputs: {N: int}}"),
                        world,
                        Context.create())
                .run(3);
        assertThat(String.join(" ", values)).isEqualTo(seen);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "HoldX, HoldX, HoldY|+SplitTiming +HoldX|-HoldX +HoldY -HoldY -SplitTiming +HoldZ",
                "HoldX, HoldY, HoldY|+SplitTiming +HoldX -HoldX +HoldY|-HoldY -SplitTiming +HoldZ"
            })
    void aSplitTimingGoesOnToTheSameNodeWithoutAChange(String children, String entered, String left) {
        Trial trial = start("{kind: SplitTiming, children: [" + children + "]}").run(1);
        trial.simulation.request("Other");
        assertThat(trial.run(1).story()).containsExactly(entered, left);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{class: OneshotKick}|OneshotKick|1",
                "{class: SeqOnShotKick}|SeqOnShotKick|1",
                "{class: SetGeneralCounter, properties: {ExecuteEveryFrame: false}}|SetGeneralCounter|1",
                "{class: OneShotKick, properties: {ExecuteEveryFrame: true}}|OneShotKick|3",
                "{class: ExexuteKick}|ExexuteKick|3"
            })
    void theKindOfAClassSaysWhenItRuns(String node, String name, int calls) {
        assertThat(start("{kind: Simultaneous, children: [X, Idle]}\n  X: " + node)
                        .run(3)
                        .calls(name))
                .hasSize(calls);
    }

    @ParameterizedTest
    @CsvSource({
        "SelectChildOnEnterOnly: true, Idle, None",
        "NoChangeWhenChildIsBusy: true, Work, Busy",
        "NoChangeWhenChildIsBusy: true, Idle, HoldX"
    })
    void aSelectorClassCanBeToldToKeepItsChoice(String property, String child, String after) {
        Ainb root = file("{class: SelectorMood, properties: {" + property + "}, children: [{name: First, node: " + child
                + "}, {name: Later, node: HoldX}]}");
        assertThat(new Trial(root, says("SelectorMood", asked -> Value.of(asked.tick())), Context.create())
                        .run(2)
                        .innermost())
                .isEqualTo(after);
    }

    @Test
    void aClassIsAnsweredByCaseAndTakesItsDefaultOtherwise() {
        Ainb root = file(
                "{class: SelectorVerb, children: [{name: '__CHILD_ENUM[0]', when: 1, node: HoldX}, {name: '__CHILD_ENUM[0]', when: 20, node: HoldY}, {name: __CHILD_ENUM_OTHER, default: true, node: HoldZ}]}");
        Context context = Context.create();
        assertThat(Stream.of(Value.of("case 20"), Value.of("case 1"), Value.of("case 7"), Value.none(), Value.of(1))
                        .map(answer -> new Trial(root, says("SelectorVerb", any -> answer), context)
                                .run(1)
                                .innermost()))
                .containsExactly("HoldY", "HoldX", "HoldZ", "HoldZ", "HoldY");
        assertThat(context.findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("write 'case: 1'");
    }

    @Test
    void anAnswerWinsOverABuiltInMeaning() {
        Ainb root = file(
                "{kind: BoolSelector, inputs: {Input: {from: Q}}, children: [HoldX, HoldY]}\n  Q: {class: QueryMathLessF32, inputs: {F32: 1.0, F32Base: 2.0}, outputs: {Bool: bool}}");
        assertThat(new Trial(root, World.SILENT, Context.create()).run(1).innermost())
                .isEqualTo("HoldX");
        assertThat(new Trial(root, says("QueryMathLessF32", any -> Value.of(false)), Context.create())
                        .run(1)
                        .innermost())
                .isEqualTo("HoldY");
    }

    @Test
    void theRemakeRunsAtSixtyFramesASecond() {
        Simulator<Ainb> simulator = Samples.FORMAT.simulator().orElseThrow();
        assertThat(simulator.secondsPerTick(
                        Ainb.builder(Version.V408, "A", "AI").build()))
                .isEqualTo(1.0 / 60);
        assertThat(simulator.secondsPerTick(
                        Ainb.builder(Version.V407, "A", "AI").build()))
                .isEqualTo(1.0 / 30);
    }

    @Test
    void theVocabularyListsWhatAScenarioCanName() {
        Simulator.Vocabulary words =
                Samples.FORMAT.simulator().orElseThrow().vocabulary(Samples.EVERYTHING, Context.create());
        assertThat(words.entries()).containsExactly("Root", "Branch");
        assertThat(words.variables()).containsEntry("Speed", Value.of(1.5f));
        assertThat(words.questions())
                .filteredOn(askable -> askable.name().equals("SelectorBSABrainVerbUpdater"))
                .flatExtracting(Simulator.Askable::choices)
                .startsWith("case 4", "case 0", "A", "B", "all");
        assertThat(words.questions()).extracting(Simulator.Askable::name).contains("QuerySense", "Helper.module");
    }
}
