package dev.ganglion.btree;

import static dev.ganglion.btree.RuleSpec.action;
import static dev.ganglion.btree.RuleSpec.choice;
import static dev.ganglion.btree.RuleSpec.cooldown;
import static dev.ganglion.btree.RuleSpec.parallel;
import static dev.ganglion.btree.RuleSpec.reactiveSequence;
import static dev.ganglion.btree.RuleSpec.repeat;
import static dev.ganglion.btree.RuleSpec.score;
import static dev.ganglion.btree.RuleSpec.semaphore;
import static dev.ganglion.btree.RuleSpec.sequence;
import static dev.ganglion.btree.RuleSpec.timeout;
import static dev.ganglion.btree.RuleSpec.utilityChoice;
import static dev.ganglion.btree.RuleSpec.waitFor;
import static dev.ganglion.btree.Status.FAILURE;
import static dev.ganglion.btree.Status.RUNNING;
import static dev.ganglion.btree.Status.SUCCESS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.testkit.Corpus;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules that gdx-ai lacks or has bugs in, and so cannot be compared with it. */
class RulesTest {
    private final List<String> log = new ArrayList<>();
    private final Semaphore door = new Semaphore(1);

    /** Gives the letters of its script in turn, and then the last again. The log has + for a start and x for a cancel. */
    private static RuleSpec leaf(String name, String script) {
        return action("leaf").with("name", name).with("script", script);
    }

    private Bindings<String> bindings() {
        return new Bindings<String>()
                .actionFrom("leaf", parameters -> (agent, context) -> {
                    int call = context.state(parameters.rule(), () -> 0);
                    context.setState(parameters.rule(), call + 1);
                    log.add((context.isStarting() ? "+" : "") + parameters.getString("name"));
                    String script = parameters.getString("script");
                    return List.of(RUNNING, SUCCESS, FAILURE)
                            .get("rsf".indexOf(script.charAt(Math.min(call, script.length() - 1))));
                })
                .whenAbandoned(
                        "leaf",
                        (agent, rule, context) ->
                                log.add("x" + rule.parameters().getString("name")))
                .scoreFrom("worth", parameters -> (agent, context) -> parameters.getFloat("is"))
                .semaphore("door", door);
    }

    private Behavior<String> bind(RuleSpec root) {
        return BehaviorTree.of(root).bind(bindings()).verify();
    }

    private String steps(TreeContext<String> context, int count) {
        for (int i = 0; i < count; i++) {
            log.add(context.step(1) + ";");
        }
        String all = String.join(" ", log);
        log.clear();
        return all;
    }

    private String steps(RuleSpec root, int count) {
        return steps(bind(root).start(""), count);
    }

    @Test
    void aJoinWaitsForAllAndThenStartsAfresh() {
        assertThat(steps(
                        parallel(leaf("a", "rs"), leaf("b", "rrs"), leaf("c", "s"))
                                .set(Setting.JOIN, true),
                        4))
                .isEqualTo("+a +b +c running; a b running; b success; +a +b +c success;");
        assertThat(steps(
                        parallel(leaf("a", "rf"), leaf("b", "f"))
                                .set(Setting.JOIN, true)
                                .set(Setting.POLICY, "selector"),
                        2))
                .isEqualTo("+a +b running; a failure;");
    }

    @Test
    void repeatingNoTimesSucceeds() {
        assertThat(steps(repeat(0, leaf("a", "r")), 1)).isEqualTo("success;");
    }

    @Test
    void aTimeoutCancelsItsChild() {
        assertThat(steps(timeout(2, leaf("a", "r")), 4)).isEqualTo("+a running; a running; xa failure; +a running;");
    }

    @Test
    void aCooldownFailsUntilItsTimeHasPassed() {
        assertThat(steps(cooldown(2, leaf("a", "s")), 3)).isEqualTo("+a success; failure; +a success;");
    }

    @Test
    void aUtilityChoiceTriesTheBestFirst() {
        assertThat(steps(
                        utilityChoice(
                                score("worth", leaf("low", "s")).with("is", 1),
                                score("worth", leaf("high", "f")).with("is", 3),
                                score("worth", leaf("middle", "f")).with("is", 2)),
                        1))
                .isEqualTo("+high +middle +low success;");
    }

    @Test
    void aReactiveSequenceCancelsWhatItNoLongerComesTo() {
        assertThat(steps(reactiveSequence(leaf("safe", "ssf"), leaf("work", "r")), 3))
                .isEqualTo("+safe +work running; +safe work running; +safe xwork failure;");
    }

    @Test
    void aSemaphoreLetsOneInAndIsFreedByAReset() {
        Behavior<String> behavior = bind(semaphore("door", leaf("a", "r")));
        TreeContext<String> first = behavior.start("");
        TreeContext<String> second = behavior.start("");
        assertThat(steps(first, 1) + steps(second, 1)).isEqualTo("+a running;failure;");
        first.restoreSnapshot(first.snapshot());
        assertThat(door.availablePermits()).isZero();
        first.reset();
        assertThat(steps(second, 1)).isEqualTo("xa +a running;");
    }

    @Test
    void aGuardThatRunsOnIsAnError() {
        assertThatThrownBy(() -> steps(sequence(leaf("a", "s").guardedBy(leaf("test", "r"))), 1))
                .isInstanceOfSatisfying(
                        BehaviorTreeException.class,
                        e -> assertThat(e.kind()).isEqualTo(BehaviorTreeException.Kind.GUARD_RUNNING));
    }

    @Test
    void aJumpInALaneWaitsForTheEndOfTheStep() {
        TreeContext<String> context = BehaviorTree.of(sequence(
                        parallel(action("jump"), leaf("a", "r")), leaf("b", "r").id("b")))
                .bind(bindings().action("jump", (agent, own) -> {
                    own.jump("b");
                    return RUNNING;
                }))
                .start("");
        assertThat(steps(context, 2)).isEqualTo("+a xa running; +b running;");
    }

    @Test
    void aReloadKeepsLanesAndClocks() {
        RuleSpec both = parallel(leaf("a", "r"), waitFor(2))
                .set(Setting.POLICY, "selector")
                .id("both");
        TreeContext<String> context = bind(sequence(both)).start("");
        assertThat(steps(context, 1)).isEqualTo("+a running;");
        assertThat(context.reload(bind(sequence(leaf("new", "s"), both)))).isTrue();
        assertThat(steps(context, 2)).isEqualTo("a running; a xa success;");
    }

    @Test
    void aReloadDoesNotTakeASiblingWithOtherParametersForThePlace() {
        TreeContext<String> context = bind(sequence(leaf("a", "r"))).start("");
        steps(context, 1);
        assertThat(context.reload(bind(sequence(leaf("b", "r"), leaf("a", "r")))))
                .isFalse();
        assertThat(steps(context, 1)).isEqualTo("xa +b running;");
    }

    @Test
    void anActionThatThrowsAnErrorIsStillAbandoned() {
        TreeContext<String> context = BehaviorTree.of(sequence(action("fragile")))
                .bind(new Bindings<String>()
                        .action("fragile", (agent, own) -> {
                            if (!own.isStarting()) {
                                throw new StackOverflowError();
                            }
                            return RUNNING;
                        })
                        .onAbandon("fragile", agent -> log.add("abandoned")))
                .start("");
        context.step();
        assertThatThrownBy(context::step).isInstanceOf(StackOverflowError.class);
        context.reset();
        assertThat(log).containsExactly("abandoned");
    }

    @Test
    void restoringItsOwnSnapshotChangesNothing() {
        TreeContext<String> context = bind(sequence(leaf("a", "rrs"))).start("");
        steps(context, 1);
        assertThat(context.restoreSnapshot(context.snapshot())).isTrue();
        assertThat(steps(context, 2)).isEqualTo("a running; a success;");
    }

    @ParameterizedTest
    @CsvSource({"true,false,SUCCESS", "true,true,FAILURE", "false,false,FAILURE", "false,true,FAILURE"})
    void whenAndUnlessBothHold(boolean a, boolean b, Status expected) {
        for (RuleSpec rule : List.of(
                RuleSpec.success().when("a").unless("b"),
                RuleSpec.success().unless("b").when("a"))) {
            BehaviorTree written =
                    BehaviorTree.parse(TreeFile.of(List.of(choice(rule))).toString());
            assertThat(written.bind(new Bindings<String>()
                                    .condition("a", agent -> a)
                                    .condition("b", agent -> b))
                            .verify()
                            .start("")
                            .step())
                    .isEqualTo(expected);
        }
    }

    @Test
    void aSnapshotTakesObjectsOnlyWithACodec() {
        Behavior<String> behavior = bind(leaf("a", "r"));
        TreeContext<String> context = behavior.start("");
        context.table().setObject("target", BigInteger.TEN);
        assertThatThrownBy(context::snapshot).hasMessageContaining("'target'").hasMessageContaining("BigInteger");
        SnapshotCodec codec = new SnapshotCodec() {
            @Override
            public byte[] encode(String key, Object value) {
                return ((BigInteger) value).toByteArray();
            }

            @Override
            public Object decode(String key, byte[] bytes) {
                return new BigInteger(bytes);
            }
        };
        byte[] saved = context.snapshot(codec);
        TreeContext<String> loaded = behavior.start("");
        assertThatThrownBy(() -> loaded.restoreSnapshot(saved)).hasMessageContaining("'target'");
        loaded.restoreSnapshot(saved, codec);
        assertThat(loaded.table().getObject("target", BigInteger.class)).isEqualTo(BigInteger.TEN);
    }

    @Test
    void aStoredSnapshotOfVersion2Loads() {
        TreeContext<String> context =
                bind(parallel(leaf("a", "rrs"), waitFor(2))).start("");
        assertThat(context.restoreSnapshot(Corpus.bytes(Corpus.project("btree/src/test/resources/snapshot-v2.bin"))))
                .isTrue();
        assertThat(context.flags().isSet("awake")).isTrue();
        assertThat(steps(context, 2)).isEqualTo("a running; a success;");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "  sequence~    bark times:1 times:2|x.tree:3:18: the attribute 'times' is repeated",
                "  sequence~    (near? bark|x.tree:3:12: expected ')'",
                "  invert~    a~    b|x.tree:4:5: 'invert' takes one child",
                "  wait|x.tree:2:3: 'wait' needs the attribute 'seconds'",
                "  wait seconds:\"often\"|x.tree:2:3: expected a number",
                "  $fight|x.tree:2:3: no subtree named 'fight'"
            },
            ignoreLeadingAndTrailingWhitespace = false)
    void aMistakeInAGdxTreeHasItsLineAndColumn(String tasks, String message) {
        assertThatThrownBy(() -> TreeFile.read("x.tree", ("root\n" + tasks.replace('~', '\n')).getBytes(UTF_8)))
                .hasMessageStartingWith(message);
    }
}
