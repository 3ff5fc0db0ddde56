package dev.ganglion.toolkit.reach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.sim.Value;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.ReachOptions;
import dev.ganglion.toolkit.RunOptions;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.BehaviorDiff;
import dev.ganglion.toolkit.results.Covered;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Reached;
import dev.ganglion.toolkit.results.Tested;
import dev.ganglion.toolkit.run.Running;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReachTest {
    private static final Ganglion GANGLION = Ganglion.create();
    private static final ReachOptions USUAL = ReachOptions.defaults();

    @TempDir
    Path temp;

    private static String example(String path) {
        return Corpus.project("examples/" + path).toString();
    }

    private String ainb(String name, String nodes) {
        Path file = temp.resolve(name + ".ainb.named.yml");
        Disk.write(
                file,
                ("format: ainb\nnamed: 1\nname: T\ncommands: {Root: Top}\nblackboard: {X: 0.0, Y: 0.0, N: 0, V: [0, 0, 0]}\nnodes:\n"
                                + "  Goal: {class: HoldGoal}\n  Rest: {class: HoldRest}\n  " + nodes + "\n")
                        .getBytes(UTF_8));
        return file.toString();
    }

    private static String when(String test) {
        return "Top: {kind: BoolSelector, inputs: {bool Input: {expression: '" + test + "'}}, children: [Goal, Rest]}";
    }

    @ParameterizedTest
    @CsvSource({
        "ainb/Prowler.root.ainb, ExecutePounce",
        "ainb/Prowler.root.ainb, ExecuteMoveToTarget",
        "ainb/Prowler.root.ainb.named.yml, Roam",
        "asb/Hero.root.asb, JumpLand",
        "asb/Hero.root.asb, Run",
        "btree/guard.debt, chase",
        "btree/dog.tree, bark",
        "i76/convoy.msn, won",
        "i76/convoy.msn, lost"
    })
    void whatIsFoundPassesAsATest(String file, String name) {
        Path scenario = temp.resolve("found.scenario.yml");
        assertThat(GANGLION.reach(example(file), name, USUAL.withOutput(scenario))
                        .single()
                        .verdict())
                .isEqualTo(Reached.Verdict.FOUND);
        Outcome<Tested> tested = GANGLION.test(scenario);
        assertThat(tested.findings()).isEmpty();
        assertThat(tested.results().get(0)).isInstanceOfSatisfying(Tested.Verdict.class, verdict -> {
            assertThat(verdict.failures()).isEmpty();
            assertThat(verdict.expectations()).isOne();
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "X * 3 + 1 == 22",
                "X > 10 and X < 10.01",
                "X - Y > 5 and Y > 100",
                "N * N == 49 and N < 0",
                "X * X + Y * Y > 400 and X < 1 and X > -1",
                "V.y > 3 and V.x < -2"
            })
    void arithmeticIsSolved(String test) {
        assertThat(GANGLION.reach(ainb("a", when(test)), "HoldGoal", USUAL)
                        .single()
                        .verdict())
                .isEqualTo(Reached.Verdict.FOUND);
    }

    @Test
    void aScenarioHoldsOnlyTheAnswersThatMatter() {
        assertThat(GANGLION.reach(example("ainb/Prowler.root.ainb"), "ExecuteRunAway", USUAL)
                        .single()
                        .scenario())
                .contains("ticks: 1")
                .doesNotContain("answers", "set:");
        assertThat(GANGLION.reach(example("btree/guard.debt"), "chase", USUAL)
                        .single()
                        .scenario()
                        .lines())
                .hasSizeLessThan(10);
    }

    @Test
    void aLongTimerIsSatOut() {
        String file = ainb(
                "a",
                "Top: {kind: Sequential, children: [Wait, Goal]}\n  Wait: {class: ExecuteGenericCounter, properties: {BaseFrameTime: 9000.0, ResultOnFinish: 2}}");
        assertThat(GANGLION.reach(file, "Goal", USUAL).single().scenario()).contains("seconds-per-tick: 1");
    }

    @Test
    void neverIsSaidOnlyWithAProof() {
        Reached dead = GANGLION.reach(
                        ainb("a", "Top: {kind: BoolSelector, inputs: {Input: false}, children: [Goal, Rest]}"),
                        "Goal",
                        USUAL)
                .single();
        assertThat(dead.verdict()).isEqualTo(Reached.Verdict.NEVER);
        assertThat(dead.reason()).contains("the input is always false");
        assertThat(GANGLION.reach(ainb("b", "Top: {class: A}"), "Goal", USUAL)
                        .single()
                        .reason())
                .isEqualTo("no entry point leads to it");
        assertThat(GANGLION.reach(ainb("c", when("X > 1 and X < 0")), "Goal", USUAL.withBudget(0.1))
                        .single()
                        .verdict())
                .isEqualTo(Reached.Verdict.NOT_FOUND);
        assertThatThrownBy(() -> GANGLION.reach(example("ainb/Prowler.root.ainb"), "ExecuteBit", USUAL))
                .hasMessageContaining("did you mean 'ExecuteBite'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ainb/Prowler.root.ainb",
                "ainb/Arena.root.ainb",
                "asb/Hero.root.asb",
                "aamp/Sentry.baiprog",
                "aamp/Sentry_Move.bas",
                "btree/guard.debt",
                "btree/dog.tree",
                "debtree/merchant.debt",
                "i76/convoy.msn"
            })
    void aSuiteCoversItsFileAndIsTheSameForASeed(String file) {
        Covered covered =
                GANGLION.reachAll(example(file), USUAL.withOutput(temp)).single();
        assertThat(covered.notFound()).isEmpty();
        assertThat(GANGLION.reachAll(example(file), USUAL.withOutput(temp)).single())
                .isEqualTo(covered);
        Outcome<Tested> tested = GANGLION.test(temp);
        assertThat(tested.findings()).isEmpty();
        assertThat(tested.results())
                .allMatch(result -> result instanceof Tested.Verdict verdict
                        ? verdict.passed()
                        : covered.never().keySet().containsAll(((Tested.Coverage) result).unreached()));
    }

    @Test
    void aSuiteCatchesAnEditAndIsNotReplacedUnasked() {
        String file = ainb("a", when("X > 10"));
        Path suite = temp.resolve("tests");
        GANGLION.reachAll(file, USUAL.withOutput(suite));
        ainb("a", when("X > 20"));
        assertThat(GANGLION.test(suite).results())
                .anyMatch(result -> result instanceof Tested.Verdict verdict && !verdict.passed());
        assertThatThrownBy(() -> GANGLION.reachAll(file, USUAL.withOutput(suite)))
                .hasMessageContaining("--force");
        GANGLION.withForce(true).reachAll(file, USUAL.withOutput(suite));
        assertThat(GANGLION.test(suite).results())
                .noneMatch(result -> result instanceof Tested.Verdict verdict && !verdict.passed());
    }

    @ParameterizedTest
    @CsvSource({
        "X > 10, X > 10.001, true",
        "X * 2 + Y < 7, X * 2 + Y < 7.01, true",
        "X > 3 and X < 5, X > 3 and X <= 5, true",
        "N == 4, N == 4 or N == 977, true",
        "X > 10, not (X <= 10), false",
        "X > 1 and Y > 2, Y > 2 and X > 1, false"
    })
    void onlyAChangeOfMeaningIsADifference(String before, String after, boolean differs) {
        BehaviorDiff diff = GANGLION.diffBehavior(
                        ainb("a", when(before)), ainb("b", when(after)), USUAL.withBudget(0.2))
                .single();
        assertThat(diff.found()).isEqualTo(differs);
        assertThat(differs ? diff.before() + diff.after() : "starts HoldGoal").contains("starts HoldGoal");
    }

    @Test
    void otherNodesForTheSameLogicAreNoDifferenceButAPassedValueIs() {
        String query = "\n  Q: {class: QueryRange, outputs: {F: float}}";
        String a = ainb(
                "a",
                "Top: {kind: BoolSelector, inputs: {Input: {from: Less}}, children: [Goal, Rest]}\n  Less: {class: QueryMathLessF32, inputs: {float F32: {from: Q}, F32Base: 4.0}, outputs: {Bool: bool}}"
                        + query);
        String b = ainb(
                "b",
                "Top: {class: SelectorMathLessOrEqualF32, inputs: {F32: 4.0, float F32Base: {from: Other}}, children: [{name: if_true, node: Rest}, {name: if_false, node: Goal}]}"
                        + query.replace("Q:", "Other:"));
        BehaviorDiff same = GANGLION.diffBehavior(a, b, USUAL.withBudget(0.2)).single();
        assertThat(same.found()).isFalse();
        assertThat(same.reached()).isEqualTo(same.nodes());
        String passes = "Top: {class: HoldWalk, inputs: {float Speed: {expression: X * 2}}}";
        assertThat(GANGLION.diffBehavior(ainb("c", passes), ainb("d", passes.replace("2", "3")), USUAL)
                        .single()
                        .after())
                .startsWith("starts HoldWalk(Speed = ");
    }

    /** Selectors over two truths and a small number, some against constants, judged by running every input. */
    @Test
    void onRandomGraphsTheVerdictsAgreeWithTryingEveryInput() {
        Random random = new Random(17);
        int never = 0;
        for (int round = 0; round < 60; round++) {
            String file = temp.resolve(round + ".ainb.named.yml").toString();
            Disk.write(Path.of(file), randomGraph(random).getBytes(UTF_8));
            Set<String> ran = new HashSet<>();
            Logic<?> logic = Scope.of(Workspaces.PLAIN, file).source().read();
            for (int input = 0; input < 24; input++) {
                RunOptions options = RunOptions.defaults()
                        .withTicks(40)
                        .withVariable("A", Value.of((input & 1) == 1))
                        .withVariable("B", Value.of((input & 2) == 2))
                        .withVariable("N", Value.of(input / 4 - 1));
                ran.addAll(Running.nodesReached(logic, options, new Sink<>(Workspaces.PLAIN)));
            }
            Covered covered = GANGLION.reachAll(file, USUAL.withBudget(0.2)).single();
            assertThat(covered.reached()).as(file).containsAll(ran);
            assertThat(covered.never().keySet()).as(file).noneMatch(ran::contains);
            never += (int) covered.never().values().stream()
                    .filter(reason -> reason.contains("never runs"))
                    .count();
        }
        assertThat(never).isGreaterThan(20);
    }

    private static String randomGraph(Random random) {
        StringBuilder text = new StringBuilder(
                "format: ainb\nnamed: 1\nname: T\ncommands: {Root: n0}\nblackboard: {A: false, B: false, N: 0}\nnodes:\n");
        List<String> tests = List.of(
                "{blackboard: A}",
                "{blackboard: B}",
                "true",
                "false",
                "{expression: A and not B}",
                "{expression: N > 1 and B}",
                "{expression: N + N == 6 or A}");
        for (int i = 0; i < 12; i++) {
            int own = i;
            Supplier<String> child = () -> "n" + (own + 1 + random.nextInt(Math.min(5, 11 - own)));
            text.append("  n" + i + ": ")
                    .append(
                            switch (i >= 8 ? 5 + random.nextInt(2) : random.nextInt(5)) {
                                case 0, 1 ->
                                    "{kind: BoolSelector, inputs: {bool Input: "
                                            + tests.get(random.nextInt(tests.size())) + "}, children: [" + child.get()
                                            + ", " + child.get() + "]}";
                                case 2 ->
                                    "{kind: S32Selector, inputs: {Input: {blackboard: N}}, children: [{when: "
                                            + random.nextInt(3) + ", node: " + child.get() + "}, {when: "
                                            + random.nextInt(3) + ", node: " + child.get() + "}, {default: true, node: "
                                            + child.get() + "}]}";
                                case 3, 4 ->
                                    "{kind: " + (random.nextBoolean() ? "Sequential" : "Simultaneous") + ", children: ["
                                            + child.get() + ", " + child.get() + "]}";
                                case 5 -> "{class: ExecuteGenericSetResultSuccess}";
                                default ->
                                    "{class: ExecuteGenericSetResult"
                                            + List.of("None", "Busy", "Failure").get(random.nextInt(3)) + "}";
                            })
                    .append('\n');
        }
        return text.toString();
    }
}
