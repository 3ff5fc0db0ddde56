package dev.ganglion.btree;

import static dev.ganglion.btree.RuleSpec.action;
import static dev.ganglion.btree.RuleSpec.choice;
import static dev.ganglion.btree.RuleSpec.sequence;
import static dev.ganglion.btree.RuleSpec.success;
import static dev.ganglion.btree.RuleSpec.yieldOnce;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContextTest {
    /** Version 1, taken at the second child of "s". Every later version must read it. */
    private static final String SNAPSHOT_1 = "474254530102000000020000000173000000000000000000000001"
            + "00000006616374696f6e00000004776f726b"
            + "000000010000000166"
            + "0000000100000001743fc00000"
            + "00000004000000016262010000000166663f0000000000000169690000000700000001737300000002c3a9";

    private final List<String> log = new ArrayList<>();
    private boolean allowed = true;

    private final Bindings<String> bindings = new Bindings<String>()
            .action("work", agent -> Status.RUNNING)
            .action("other", agent -> Status.RUNNING)
            .condition("allowed", agent -> allowed)
            .onAbandon("work", log::add);

    private Behavior<String> behavior(RuleSpec root) {
        return BehaviorTree.of(root).bind(bindings);
    }

    private TreeContext<String> working(RuleSpec root) {
        TreeContext<String> context = behavior(root).start("abandoned");
        assertThat(context.step()).isEqualTo(Status.RUNNING);
        return context;
    }

    @Test
    void aRunningActionIsAbandonedOnceHoweverItIsLeft() {
        RuleSpec root =
                sequence(action("work").id("w").when("allowed"), yieldOnce().id("y"));
        List<Consumer<TreeContext<String>>> ways = List.of(
                TreeContext::reset,
                context -> context.jump("y"),
                context -> context.jump("w"),
                context -> context.switchTo(behavior(success())),
                context -> context.reload(behavior(success())),
                context -> context.restore(new byte[] {0, 3, 1, 'y'}),
                context -> context.restoreSnapshot(behavior(root).start("").snapshot()),
                context -> {
                    allowed = false;
                    context.step();
                });
        for (Consumer<TreeContext<String>> way : ways) {
            log.clear();
            TreeContext<String> context = working(root);
            context.step();
            assertThat(log).isEmpty();
            way.accept(context);
            assertThat(log).hasSize(1);
            context.reset();
            assertThat(log).hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"SUCCESS, 0", "RUNNING, 1"})
    void anActionThatJumpsIsAbandonedOnlyIfItStillRuns(Status result, int abandons) {
        TreeContext<String> context =
                working(sequence(action("work"), action("other").id("o")));
        context.override(new Bindings<String>().action("work", (agent, own) -> {
            own.jump("o");
            return result;
        }));
        context.step();
        assertThat(log).hasSize(abandons);
    }

    @Test
    void anExceptionLeavesTheContextWhereItWas() {
        TreeContext<String> context = working(sequence(action("work")));
        context.override(new Bindings<String>().action("work", agent -> Status.of(Integer.parseInt(agent) > 0)));
        assertThatThrownBy(context::step).isInstanceOf(NumberFormatException.class);
        assertThat(context.current().orElseThrow().address()).isEqualTo("/0");
        assertThat(context.firstRun()).isFalse();
        context.reset();
        assertThat(log).hasSize(1);
    }

    @Test
    void anOverrideIsOneAgentsOwnActsAtOnceAndOutlastsTheTree() {
        Behavior<String> shared = BehaviorTree.of(
                        sequence(action("blind"), success().when("both")))
                .bind(bindings.combine("both", ConditionMode.ALL_TRUE, "allowed")
                        .action("blind", (agent, context) -> {
                            if (agent.equals("mole")) {
                                context.override(new Bindings<String>().condition("allowed", other -> false));
                            }
                            return Status.SUCCESS;
                        }));
        TreeContext<String> mole = shared.start("mole");
        assertThat(mole.step()).isEqualTo(Status.FAILURE);
        assertThat(shared.start("hawk").step()).isEqualTo(Status.SUCCESS);
        assertThat(mole.copyFor("pup").step()).isEqualTo(Status.FAILURE);
        mole.switchTo(behavior(success().when("allowed")));
        assertThat(mole.step()).isEqualTo(Status.FAILURE);
    }

    @Test
    void aRunawayListsItsRulesAcrossTreesAndNestedSteps() {
        Behavior<String> spinning =
                behavior(sequence(success().id("ok")).id("spin").loop(true));
        TreeContext<String> bystander =
                behavior(choice(RuleSpec.failure(), success())).start("");
        TreeContext<String> context = BehaviorTree.of(
                        sequence(success(), action("leave").id("leave")).id("top"))
                .bind(bindings.action("leave", (agent, own) -> {
                    own.switchTo(spinning);
                    return bystander.step();
                }))
                .start("");
        context.setRunawayLimit(500);
        List<Rule> rules =
                catchThrowableOfType(BehaviorTreeException.class, context::step).rules();
        assertThat(rules)
                .hasSize(500)
                .map(Rule::toString)
                .startsWith("top", "/0", "top", "leave", "spin", "ok", "spin");
    }

    @Test
    void unboundNamesAndBadParametersAreKnownBeforeTheFirstStep() {
        Behavior<String> behavior = BehaviorTree.parse("""
                        <behaviorTree><choice>
                        <action name='ghost'><condition>haunted</condition></action>
                        <action name='go'><parameter name='speed'>fast</parameter></action>
                        </choice></behaviorTree>""").bind(bindings.actionFrom("go", parameters -> {
            float speed = parameters.getFloat("speed");
            return (agent, context) -> Status.of(speed > 0);
        }));
        assertThat(behavior.unboundActions()).containsExactly("ghost");
        assertThat(behavior.unboundConditions()).containsExactly("haunted");
        assertThatThrownBy(behavior::verify).hasMessageContainingAll("'ghost'", "'haunted'", "line 3", "found 'fast'");
        assertThatThrownBy(behavior.start("")::step).hasMessageContaining("found 'fast'");
    }

    @Test
    void parametersAreTypedAndParsedOnce() {
        RuleSpec spec = action("go")
                .with("n", " 7")
                .with("on", true)
                .with("mode", "anyTrue")
                .with("x", "1e2");
        TreeContext<String> context = BehaviorTree.of(spec)
                .bind(bindings.actionFrom("go", given -> {
                    log.add(given.getInt("n") + " " + given.getBoolean("on") + " " + given.getFloat("x") + " "
                            + given.getEnum("mode", ConditionMode.ALL_TRUE) + " " + given.getInt("absent", 3));
                    assertThatThrownBy(() -> given.getInt("x")).hasMessageContaining("whole number");
                    assertThatThrownBy(() -> given.getEnum("n", Status.class)).hasMessageContaining("RUNNING");
                    return (agent, own) -> Status.SUCCESS;
                }))
                .start("");
        context.step();
        context.override(new Bindings<String>().action("other", agent -> Status.FAILURE));
        context.step();
        assertThat(log).containsExactly("7 true 100.0 anyTrue 3");
    }

    @Test
    void reloadingKeepsThePlaceByIdOrBelowTheNearestId() {
        TreeContext<String> byId = working(sequence(action("work").id("w")));
        assertThat(byId.reload(
                        behavior(choice(action("other"), sequence(action("work").id("w"))))))
                .isTrue();
        assertThat(byId.current().orElseThrow().address()).isEqualTo("/1/0");
        assertThat(byId.firstRun()).isFalse();

        TreeContext<String> below =
                working(choice(sequence(success(), action("work")).id("s")));
        assertThat(below.reload(behavior(
                        choice(success(), sequence(success(), action("work")).id("s")))))
                .isTrue();
        assertThat(log).isEmpty();
        assertThat(below.reload(
                        behavior(choice(sequence(success(), action("other")).id("s")))))
                .isFalse();
        assertThat(below.current().orElseThrow().id()).isEqualTo("s");
        assertThat(below.firstRun()).isTrue();
    }

    @Test
    void versionOneOfTheSnapshotIsRead() {
        RuleSpec root = sequence(success(), action("work")).id("s");
        TreeContext<String> context = working(root);
        context.flags().set("f", true);
        context.timers().start("t", 1.5f);
        context.table().set("b", true);
        context.table().set("f", 0.5f);
        context.table().set("i", 7);
        context.table().set("s", "é");

        TreeContext<String> restored = behavior(root).start("");
        Flags flags = restored.flags();
        flags.set("stale", true);
        assertThat(restored.restoreSnapshot(HexFormat.of().parseHex(SNAPSHOT_1)))
                .isTrue();
        assertThat(restored.current().orElseThrow().address()).isEqualTo("/1");
        assertThat(restored.firstRun()).isFalse();
        assertThat(restored.snapshot()).isEqualTo(context.snapshot());
        assertThat(flags.toSet()).containsExactly("f");
        assertThat(restored.timers().toMap()).isEqualTo(Map.of("t", 1.5f));
        assertThat(restored.table().toMap()).isEqualTo(Map.of("b", true, "f", 0.5f, "i", 7, "s", "é"));
    }

    @Test
    void damagedSavesAreRefusedAndChangeNothing() {
        TreeContext<String> context = working(sequence(action("work").id("w")));
        byte[] before = context.snapshot();
        byte[] snapshot = HexFormat.of().parseHex(SNAPSHOT_1);
        for (int length = 0; length < snapshot.length; length++) {
            byte[] cut = Arrays.copyOf(snapshot, length);
            assertThatThrownBy(() -> context.restoreSnapshot(cut)).isInstanceOf(BehaviorTreeException.class);
        }
        for (String hex : List.of("", "00", "0001", "00010277", "0100", "000000", SNAPSHOT_1)) {
            assertThatThrownBy(() -> context.restore(HexFormat.of().parseHex(hex)))
                    .isInstanceOf(BehaviorTreeException.class);
        }
        snapshot[4] = 3;
        assertThatThrownBy(() -> context.restoreSnapshot(snapshot)).hasMessageContaining("version 1 or 2, found 3");
        assertThat(context.snapshot()).isEqualTo(before);
        assertThat(context.restore(new byte[] {0, 1, 1, 'x'})).isFalse();
    }

    @Test
    void oneBehaviourServesManyThreads() {
        Behavior<int[]> behavior = BehaviorTree.of(sequence(action("count"), yieldOnce(), action("count")))
                .bind(new Bindings<int[]>().action("count", count -> Status.of(++count[0] > 0)));
        assertThat(IntStream.range(0, 16).parallel().map(agent -> {
                    TreeContext<int[]> context = behavior.start(new int[1]);
                    IntStream.range(0, 5000).forEach(step -> context.step());
                    return context.agent()[0];
                }))
                .containsOnly(5000);
    }

    @Test
    void anAgentIsSmallAndAStepAllocatesNothing() {
        Behavior<String> behavior = BehaviorTree.of(sequence(
                        action("flags.set").with("flag", "f"),
                        action("timer.start").with("timeout", 2),
                        action("parameterTable.set").with("name", "n").with("value.increment", 1000),
                        action("timer.wait").when("allowed"),
                        action("flags.set").with("flag", "f").with("clear", "")))
                .bind(bindings.withFlags().withTimers(agent -> 0).withParameterTable());
        TreeContext<String> context = behavior.start("");
        IntStream.range(0, 10).forEach(step -> context.step(1));
        Object[] agents = new Object[10_000];
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long start = threads.getCurrentThreadAllocatedBytes();
        for (int step = 0; step < 10_000; step++) {
            context.step(1);
        }
        long stepped = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < agents.length; i++) {
            agents[i] = behavior.start("");
        }
        long started = threads.getCurrentThreadAllocatedBytes();
        assertThat((stepped - start) / 10_000).isZero();
        assertThat((started - stepped) / agents.length).isLessThanOrEqualTo(64);
    }
}
