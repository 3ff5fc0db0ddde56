package dev.ganglion.btree;

import static dev.ganglion.btree.RuleSpec.action;
import static dev.ganglion.btree.RuleSpec.success;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.btree.Blocks.Comparison;
import dev.ganglion.btree.Blocks.Operand;
import dev.ganglion.btree.Blocks.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the conformance cases leave out. */
class BuiltInsTest {
    private final Bindings<String> all = new Bindings<String>()
            .withFlags()
            .withTimers(agent -> 0.25)
            .and(new Bindings<String>().withParameterTable());

    private static TreeContext<String> start(RuleSpec rule, Bindings<String> bindings) {
        return BehaviorTree.of(rule).bind(bindings).start("agent");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "12abc|12|12",
                "2.9|2|2.9",
                "0x10|0|0",
                "010|10|10",
                "1.5s|1|1.5",
                "1,5|1|1",
                "1e2|1|100",
                "1e|1|1",
                "' -.5'|0|-0.5",
                "+3.|3|3",
                ".|0|0",
                "-|0|0",
                "4294967297|1|4294967297",
                "''|0|0"
            })
    void numbersAreReadTheCWay(String text, int whole, float real) {
        ParameterTable table = new ParameterTable();
        table.set("n", text);
        assertThat(table.getInt("n", -1)).isEqualTo(whole);
        assertThat(table.getFloat("n", -1)).isEqualTo(real);
    }

    @Test
    void theTableConverts() {
        ParameterTable table = new ParameterTable();
        table.set("yes", "yes");
        table.set("two", "2");
        table.set("real", -2.9f);
        table.set("truth", true);
        assertThat(Stream.of("yes", "two", "real", "absent").map(name -> table.getBoolean(name, false)))
                .containsExactly(true, false, true, false);
        assertThat(Stream.of("real", "truth", "absent").map(name -> table.getInt(name, 9)))
                .containsExactly(-2, 1, 9);
        assertThatThrownBy(() -> table.set("", 1)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aRandomTimeoutComesFromTheHost() {
        TreeContext<String> context =
                start(action("timer.start").with("timeout.lower", 2).with("timeout.upper", 6), all);
        context.step();
        assertThat(context.timers().remaining("")).isEqualTo(3);
    }

    @Test
    void timersHaveTheEnginesLimits() {
        Timers timers = new Timers();
        assertThatThrownBy(() -> timers.start("é".repeat(128), 1)).hasMessageContaining("255");
        IntStream.range(0, 65_535).forEach(i -> timers.start("t" + i, 1));
        assertThatThrownBy(() -> timers.start("more", 1)).hasMessageContaining("65,535");
    }

    @ParameterizedTest
    @ValueSource(strings = {"flags.set", "flags.check", "timer.start", "parameterTable.set", "parameterTable.check"})
    void aMissingParameterThrowsOnlyWhenItsRuleRuns(String name) {
        assertThat(start(RuleSpec.choice(success(), action(name)), all).step()).isEqualTo(Status.SUCCESS);
        assertThatThrownBy(start(action(name), all)::step).hasMessageContaining("needs the parameter");
    }

    @Test
    void anOperandIsTheParameterOrTheEntryOrTheConstant() {
        Bindings<String> bindings = all.actionFrom(
                "times",
                Blocks.update(
                        "n", 1, Update.MULTIPLY, Operand.of(2).orEntry("e").orParameter("p")));
        TreeContext<String> context = start(action("times"), bindings);
        context.step();
        context.table().set("e", 3);
        context.step();
        context.switchTo(BehaviorTree.of(action("times").with("p", "0.25x")).bind(bindings));
        context.step();
        assertThat(context.table().toMap()).containsEntry("n", 1.5f);
    }

    @ParameterizedTest
    @CsvSource({
        "EQUAL, 010",
        "NOT_EQUAL, 101",
        "LESS_THAN, 100",
        "LESS_THAN_OR_EQUAL, 110",
        "GREATER_THAN, 001",
        "GREATER_THAN_OR_EQUAL, 011"
    })
    void comparisonsHoldBelowAtAndAbove(Comparison comparison, String expected) {
        assertThat(outcomes(Blocks.compareInt("n", 0, comparison, Operand.of(5)), 4.9f, 5.9f, 6))
                .isEqualTo(expected);
        assertThat(outcomes(Blocks.compareFloat("n", 0, comparison, Operand.of(5)), 4.99f, 5.00005f, 5.01f))
                .isEqualTo(expected);
        assertThat(outcomes(Blocks.compareFloat("n", 0, comparison, Operand.of(5), 1), 3.5f, 4, 6.5f))
                .isEqualTo(expected);
    }

    @Test
    void aBooleanParameterIsTrueOnlyIfItIsExactlyTrue() {
        assertThat(outcomes(
                        Blocks.compareBoolean(
                                "n", false, Comparison.EQUAL, Operand.of(true).orParameter("p")),
                        0,
                        1))
                .isEqualTo("10");
    }

    private String outcomes(Function<Parameters, Condition<String>> block, float... values) {
        TreeContext<String> context = start(success().with("p", "yes").when("c"), all.conditionFrom("c", block));
        StringBuilder outcomes = new StringBuilder();
        for (float value : values) {
            context.table().set("n", value);
            outcomes.append(context.step() == Status.SUCCESS ? 1 : 0);
        }
        return outcomes.toString();
    }

    @Test
    void aTriggersListenersHearOnlyOfChanges() {
        Trigger trigger = new Triggers().get("t");
        List<String> heard = new ArrayList<>();
        trigger.addListener(it -> heard.add(it.is(Trigger.State.FIRED) + "," + it.is(Trigger.State.EVER_FIRED)));
        for (String change : "RESET PULSE FIRE FIRE FULL_RESET FULL_RESET".split(" ")) {
            start(action("a"), all.action("a", trigger.action(Trigger.Change.valueOf(change))))
                    .step();
        }
        assertThat(heard).containsExactly("true,true", "false,true", "true,true", "false,false");
        assertThat(start(success().when("c"), all.condition("c", trigger.condition(Trigger.State.NEVER_FIRED)))
                        .step())
                .isEqualTo(Status.SUCCESS);
    }

    @Test
    void anEventReachesItsListenersInOrder() {
        GlobalEvents events = new GlobalEvents();
        TreeContext<String> context = start(action("a"), all.action("a", events.action("e", "from", 7)));
        assertThat(context.step()).isEqualTo(Status.SUCCESS);
        List<Object> heard = new ArrayList<>();
        GlobalEvents.Listener first = (source, data) -> heard.add(source);
        events.addListener("e", first);
        events.addListener("e", (source, data) -> heard.add(data));
        context.step();
        events.removeListener("e", first);
        events.send("e", null, 8);
        assertThat(heard).containsExactly("from", 7, 8);
    }

    @Test
    void aCombinationPassesOnTheParametersAndMayNotUseItself() {
        RuleSpec rule = success().with("flag", "f").when("c");
        TreeContext<String> context = start(rule, all.combine("c", ConditionMode.ALL_FALSE, "unbound", "flags.state"));
        assertThat(context.step()).isEqualTo(Status.SUCCESS);
        context.flags().set("f", true);
        assertThat(context.step()).isEqualTo(Status.FAILURE);
        assertThatThrownBy(() -> start(rule, all.combine("c", ConditionMode.ALL_TRUE, "c")))
                .hasMessageContaining("c -> c");
    }
}
