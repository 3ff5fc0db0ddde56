package dev.ganglion.formats.asb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsbSimulationTest {
    private final List<Event> trace = new ArrayList<>();
    private final Map<String, Value> answers = new HashMap<>();
    private Simulation run;

    /** Every clip has 6 frames, but Long has 12; those whose names start with Loop do so. */
    private final World world = new World() {
        @Override
        public Optional<Answer> answer(Question question) {
            return Optional.ofNullable(answers.get(question.name())).map(Answer::of);
        }

        @Override
        public Optional<Clip> clip(String name) {
            return name.equals("Unknown")
                    ? Optional.empty()
                    : Optional.of(new Clip(
                            name.equals("Missing") ? 0 : name.endsWith("Long") ? 12 : 6, name.startsWith("Loop")));
        }
    };

    private void start(Asb model, Context context, long seed) {
        trace.clear();
        run = AsbFormat.INSTANCE
                .simulator()
                .orElseThrow()
                .start(model, new Simulator.Setting(world, trace::add, seed, 1 / 30.0), context);
    }

    private static Asb graph(String... nodes) {
        StringBuilder text = new StringBuilder("""
                format: asb
                named: 1
                name: Test
                blackboard: {X: 0.0, On: false, N: 0}
                commands: {Go: Top, Other: {node: Tagged, fade: 4}}
                nodes:
                  Tagged: {type: SkeletalAnimation, clip: LoopOther, tags: [Air]}
                """);
        for (String clip : List.of("A", "B", "Long", "Loop", "LoopLong", "Missing")) {
            text.append("  " + clip + ": {type: SkeletalAnimation, clip: " + clip + "}\n");
        }
        Arrays.stream(nodes).forEach(node -> text.append("  ").append(node).append('\n'));
        return Asb.fromText(text.toString());
    }

    private void start(String... nodes) {
        start(graph(nodes), Context.create(), 0);
    }

    /** What plays on each of the next ticks, as in {@code A@1 A@2*0.5+B@0*0.5}; it stops when the run is over. */
    private String play(int ticks) {
        StringJoiner text = new StringJoiner(" ");
        for (int i = 0; i < ticks && !run.isOver(); i++) {
            text.add(run.step().playing().stream()
                    .map(clip -> clip.name() + "@" + Numbers.brief(clip.frame())
                            + (clip.weight() == 1 ? "" : "*" + Numbers.brief(clip.weight())))
                    .collect(Collectors.joining("+")));
        }
        return text + (run.isOver() ? "." : "");
    }

    private <T> List<T> traced(Class<T> kind) {
        return trace.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    private List<String> events() {
        return traced(Event.Note.class).stream()
                .filter(note -> !note.kind().equals("command"))
                .map(note -> note.tick() + " " + note.text())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            found/RetryPoint | Swing | CharacterType | 1 | Swing SwingLuigi
            found/RetryPoint | Swing | CharacterType | 99 | Swing WaitKoopa
            found/ObjectGoalPole | KoopaWait | IsCleaed | false | Wait Wave GoalFlagKoopaBlack
            found/ObjectGoalPole | KoopaWait | IsCleaed | true | Wait Wave GoalFlagFlowerKingdom
            peer-written/Composed_Blenders | Move | Speed | 0.25 | Walk=0.75 Run=0.25
            peer-written/Composed_Blenders | Move | Speed | 1 | Run
            peer-written/Composed_Blenders | MoveEased | Speed | 0.25 | Walk=0.9344 Run=0.0656
            """)
    void workedCases(String file, String command, String variable, String value, String expected) {
        start(Samples.corpus(file), Context.create(), 0);
        run.set(variable, Value.parse(Scalar.plain(value)));
        run.request(command);
        play(3);
        assertThat(run.step().playing().stream()
                        .map(clip ->
                                clip.name() + (clip.weight() == 1 ? "" : "=" + Math.round(clip.weight() * 1e4) / 1e4)))
                .containsExactlyInAnyOrder(expected.split(" "));
    }

    @Test
    void everyCommandOfTheCorpusRunsAHundredTicks() {
        for (Path file : AsbCorpusTest.files()) {
            Asb model = Asb.fromBinary(Corpus.bytes(file));
            for (Command command : model.commands()) {
                start(model, Context.create(), 0);
                run.request(command.name());
                IntStream.range(0, 100).forEach(tick -> run.step());
                assertThat(traced(Event.Fault.class))
                        .as("%s %s", file, command.name())
                        .isEmpty();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A | | A@1 A@2 A@3 A@4 A@5 A@6.
            Loop | | Loop@1 Loop@2 Loop@3 Loop@4 Loop@5 Loop@0 Loop@1 Loop@2
            Missing | | .
            A | rate: 2.5 | A@2.5 A@5 A@6.
            A    | rate: -2 | A@4 A@2 A@0.
            A    | rate: 2, reverse: true | A@4 A@2 A@0.
            Loop | rate: -4 | Loop@2 Loop@4 Loop@6 Loop@2 Loop@4 Loop@6 Loop@2 Loop@4
            A | start: 2, end: 4 | A@3 A@4.
            A | start: 2, end: 5, loop-mode: loop | A@3 A@4 A@2 A@3 A@4 A@2 A@3 A@4
            Loop | rate: 2, loop-mode: once | Loop@2 Loop@4 Loop@6.
            Loop | rate: 3, pass-count: 2 | Loop@3 Loop@0 Loop@3 Loop@6.
            Loop | rate: 2, loop-duration: 9 | Loop@2 Loop@4 Loop@0 Loop@2 Loop@3.
            Loop | rate: 3, cancel-loop: true | Loop@3 Loop@6.
            Loop | rate: 13 | Loop@1 Loop@2 Loop@3 Loop@4 Loop@5 Loop@0 Loop@1 Loop@2
            A | freeze-point: 0.5 | A@3 A@3 A@3 A@3 A@3 A@3 A@3 A@3
            A | freeze-frame: 2 | A@1 A@2 A@2 A@2 A@2 A@2 A@2 A@2
            A | rate: {expr: in * 2.0, in: 1.5} | A@3 A@6.
            """)
    void leavesFollowTheirControllers(String clip, String control, String expected) {
        start(
                "Top: {type: SkeletalAnimation, clip: " + clip + ", frame-controls: [F]}",
                "F: {type: FrameController, " + Objects.requireNonNullElse(control, "rate: 1") + "}");
        assertThat(play(8)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sequential, children: [A, Missing, B] | A@3 B@0 B@3 B@6.
            Sequential, next-tick: 1, children: [A, B] | A@3 A@6 B@0 B@3 B@6.
            Sequential, loop: true, pass-count: 2, children: [A] | A@3 A@0 A@3 A@6.
            Sequential, loop: true, children: [A] | A@3 A@0 A@3 A@0 A@3 A@0
            Sequential, loop: true, children: [Missing] | .
            Simultaneous, children: [A, Long] | A@3+Long@3 A@6+Long@6 A@6+Long@9 A@6+Long@12.
            Simultaneous, finish-with-first: true, children: [A, Long] | A@3+Long@3 A@6+Long@6.
            BoneBlender, amount: 0.5, leader: 1, children: [Long, A] | Long@3+A@3*0.5 Long@6+A@6*0.5.
            SubtractAnimation, children: [A, Long] | A@3+Long@3 A@6+Long@6.
            BoolSelector, input: {var: On}, if-true: A, if-false: B | B@3 B@6.
            IntSelector, input: {var: N}, children: [{when: 1, node: A}], otherwise: B | B@3 B@6.
            FloatSelector, input: 1, children: [{from: 0, to: 1, node: A}, {from: 1, to: 2, node: B}], otherwise: A | B@3 B@6.
            StringSelector | .
            DummyAnimation, frames: 5 | ' .'
            """)
    void nodesPlayTheirChildren(String node, String expected) {
        start("Top: {type: " + node + ", frame-controls: [F]}", "F: {type: FrameController, rate: 3}");
        assertThat(play(6)).isEqualTo(expected);
    }

    @Test
    void blendedChildrenShareOneProgress() {
        start(
                "Top: {type: OneDimensionalBlender, input: {var: X}, children: [{from: 0, to: 3, node: Loop}, {from: 0, to: 3, node: LoopLong}]}");
        assertThat(play(3)).isEqualTo("Loop@1 Loop@2 Loop@3");
        run.set("X", Value.of(1.5f));
        assertThat(play(1)).isEqualTo("Loop@3.6667*0.5+LoopLong@7.3333*0.5");
        run.set("X", Value.of(9));
        assertThat(play(5))
                .isEqualTo("LoopLong@8.3333 LoopLong@9.3333 LoopLong@10.3333 LoopLong@11.3333 LoopLong@0.3333");
    }

    @Test
    void aCalculationTurnsTheShorterWayRound() {
        start(
                "Top: {type: SkeletalAnimation, clip: Long, frame-controls: [F]}",
                "F: {type: FrameController, freeze-point: {var: X, calc: {max-step: 45, mode: degrees, initial: 45, scale: 0.0027777778}}}");
        run.set("X", Value.of(-90f));
        assertThat(play(4)).isEqualTo("Long@0 Long@10.5 Long@9 Long@9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            on-entry | false | Loop@3 Loop@4
            every-tick-no-fade | false | LoopLong@0 LoopLong@1
            every-tick-no-fade | true | LoopLong@6 LoopLong@7
            every-tick | false | Loop@3*0.5+Faded@0*0.5 Faded@1
            """)
    void aSelectorChoosesAgainAsItsFlagSays(String select, boolean sync, String expected) {
        String next = select.equals("every-tick") ? "Faded" : "LoopLong";
        start(
                "Top: {type: BoolSelector, input: {var: On, select: " + select + "}, sync: " + sync + ", if-true: "
                        + next + ", if-false: Loop}",
                "Faded: {type: SkeletalAnimation, clip: Faded, sync-data: [{fade-in: 2}]}");
        play(2);
        run.set("On", Value.of(true));
        assertThat(play(2)).isEqualTo(expected);
    }

    @Test
    void commandsFadeAlongTheCurveAndLeaveTheirTagsAndProgress() {
        start(
                "Top: {type: PreviousTagSelector, children: [{tags: [Air], node: Long}, {node: Loop}], frame-controls: [I]}",
                "I: {type: InitialFrame, mode: progress}");
        assertThat(play(1)).isEqualTo("Loop@1");
        run.request("Other");
        assertThat(play(4))
                .isEqualTo(
                        "Loop@2*0.875+LoopOther@1*0.125 Loop@3*0.5+LoopOther@2*0.5 Loop@4*0.125+LoopOther@3*0.875 LoopOther@4");
        run.request("Go");
        assertThat(play(1)).isEqualTo("Long@9");
    }

    @Test
    void statesFollowTheirExits() {
        start(
                "Top: {type: State, states: [Hold]}",
                "Hold: {type: SkeletalAnimation, clip: Loop, exits: [{node: Let, when: [{left: {var: X}, is: '>=', right: 1}]}]}",
                "Let: {type: SkeletalAnimation, clip: A, exits: [End]}",
                "End: {type: StateEnd}");
        assertThat(play(2)).isEqualTo("Loop@1 Loop@2");
        run.set("X", Value.of(1));
        assertThat(play(9)).isEqualTo("A@0 A@1 A@2 A@3 A@4 A@5 .");
        assertThat(run.outcome()).isEqualTo("finished");
    }

    @Test
    void eventsFireAtTheirFramesAndAcrossALoop() {
        start(
                "Top: {type: Simultaneous, children: [Loop], events: [E]}",
                "E: {type: Event, stored: {triggers: [{name: Zero, at: 0}, {name: Out, at: -2}],"
                        + " holds: [{name: Hit, from: 2, to: 3, values: [{var: N}]}, {name: Brief, from: 4.2, to: 4.5}]}}");
        play(6);
        run.request("Other");
        play(4);
        assertThat(events())
                .containsExactly(
                        "0 Zero",
                        "1 Hit(0) begins",
                        "3 Hit(0) ends",
                        "4 Brief begins",
                        "4 Brief ends",
                        "5 Zero",
                        "7 Hit(0) begins",
                        "9 Out",
                        "9 Hit(0) ends");
    }

    @Test
    void eventsComeFromTheCompanionFile() {
        start(
                Asb.fromBinary(Samples.example("Hero.root.asb")),
                AsbViewsTest.withEvents(Samples.example("Hero.root.baev")),
                0);
        play(6);
        assertThat(events()).containsExactly("3 Voice(Shout)");
    }

    @Test
    void randomPicksFollowSeedWeightsBarsAndAnswers() {
        String[] nodes = {
            "Top: {type: Sequential, loop: true, children: [R]}",
            "R: {type: RandomSelector, barred: 1, children: [{node: A}, {node: B}, {weight: 0, node: Loop}, {node: Long}]}"
        };
        start(nodes);
        String first = play(300);
        assertThat(first).contains("A@", "B@", "Long@").doesNotContain("Loop", "A@5 A@0", "B@5 B@0");
        start(nodes);
        assertThat(play(300)).isEqualTo(first);
        start(graph(nodes), Context.create(), 1);
        assertThat(play(300)).isNotEqualTo(first);
        answers.put("RandomSelector", Value.of("Loop"));
        start(nodes);
        assertThat(play(1)).isEqualTo("Loop@1");
    }

    @Test
    void whatOnlyTheGameKnowsIsAskedOrAssumed() {
        answers.put("BoneOffset", Value.of(2f));
        start(
                "Top: {type: BonePositionSelector, children: [{from: 1, to: 3, node: U}], otherwise: A}",
                "U: {type: ShapeAnimation, clip: Unknown}");
        assertThat(play(40)).endsWith("Unknown@30.");
        assertThat(traced(Event.Assumed.class))
                .extracting(Event.Assumed::subject)
                .containsExactly("asb.ranges", "Unknown", "asb.clip-end");
        assertThatThrownBy(() -> run.set("On", Value.of("yes"))).hasMessageContaining("'On' is a bool");
        assertThatThrownBy(() -> run.request("Othr")).hasMessageContaining("did you mean 'Other'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sequential, children: [Top] | lead back to it
            Simultaneous, children: [Top, Top] | lead back to it
            Simultaneous, children: [null] | a link leads to node
            DummyAnimation, frames: {var-index: 5} | no float 5
            DummyAnimation, frames: {expr-index: 5} | no expression 5
            """)
    void faultyLogicEndsInAFault(String node, String message) {
        start("Top: {type: " + node + "}");
        assertThat(play(3)).isEqualTo(".");
        assertThat(traced(Event.Fault.class)).singleElement().asString().contains(message);
    }

    @Test
    void aGraphThatDoublesAtEachLevelEndsInAFault() {
        start(IntStream.range(0, 40)
                .mapToObj(i -> (i == 0 ? "Top" : "N" + i) + ": {type: Simultaneous, children: "
                        + (i == 39 ? "[]" : "[N" + (i + 1) + ", N" + (i + 1) + "]") + "}")
                .toArray(String[]::new));
        run.step();
        assertThat(traced(Event.Fault.class)).singleElement().asString().contains("steps");
    }

    @Test
    void switchingFasterThanFadesEndKeepsFewClipsAndTheWholeWeight() {
        start(
                "Top: {type: BoolSelector, input: {var: On, select: every-tick}, if-true: S, if-false: S}",
                "S: {type: SkeletalAnimation, clip: Loop, sync-data: [{fade-in: 100}]}");
        for (int tick = 0; tick < 200; tick++) {
            run.set("On", Value.of(tick % 2 == 0));
            List<Event.Playing> playing = run.step().playing();
            assertThat(playing).hasSizeLessThan(10);
            assertThat(playing.stream().mapToDouble(Event.Playing::weight).sum())
                    .isCloseTo(1, within(1e-4));
        }
    }
}
