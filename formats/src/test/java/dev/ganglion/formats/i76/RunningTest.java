package dev.ganglion.formats.i76;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunningTest {
    private static final Path CONVOY = Samples.example("convoy.msn.yml");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jmp 5                                             | 5 | no instruction here
            op 0 0                                            | 0 | unknown opcode 0
            action 200                                        | 0 | no entry 200
            action playScene                                  | 0 | aborts
            argref 1023                                       | 0 | outside the stack
            drop 3                                            | 0 | more is dropped
            again: call again                                 | 0 | overflows
            again: argref 1; jmp again                        | 0 | more than 40
            action sit                                        | 0 | sit reads 1 arguments, but was given 0
            push 1; argslot 1                                 | 1 | needs a reference in slot 1, found the number 1
            pushref 1; argref 1; action reveal                | 2 | needs a number as argument 1, found a reference
            push 0; argref 1; argref 1; action rand           | 3 | which is 0
            ret -1                                            | 0 | but the machine has 0
            argref 0; action startTimer; ret 1                | 2 | overwritten
            again: jmp again                                  | 0 | budget of 1000
            """)
    void aFaultGivesMachineAndAddress(String code, int address, String problem) {
        VirtualMachine game = new VirtualMachine(
                Samples.compile("assembly r: " + code + "\nassembly q: ret 0\nstart q()\nstart r()"), call -> 0, 1);
        game.frame(0);
        VirtualMachine.Fault fault = game.fault().orElseThrow();
        assertThat(fault.toString())
                .startsWith("machine 1, address " + address + ": ")
                .contains(problem);
        assertThat(game.isOver()).isTrue();
    }

    @Test
    void anUnknownActionAbortsEvenIfUnused() {
        Mission mission = Mission.fromText(
                Samples.edit(Samples.withScript("assembly r: ret 0\nstart r()"), "script:", "actions: [odd]\nscript:"));
        assertThat(Samples.only(Event.Fault.class, Samples.run(mission, Context.create(), World.SILENT, 5, run -> {})))
                .singleElement()
                .asString()
                .contains("unknown action 'odd'");
    }

    @Test
    void coreActionsNeedNoWorld() {
        Mission mission = Samples.compile("""
                var a var b var timer var big = 2147483647
                routine r(a, b, timer, big):
                  state s:
                    when true: rand(a, 32768); rand(b, 32768); inc(big); startTimer(timer); successAll(9); -> t
                  state t:
                    when timeGreater(timer, 2) and isEqualId(foe, gate) and not isEqualId(foe, player): failAllObj(1, 3); end
                start r(a, b, timer, big)
                """);
        VirtualMachine game = new VirtualMachine(
                mission,
                call -> {
                    throw new AssertionError(call);
                },
                1);
        game.frame(0.5);
        assertThat(IntStream.range(0, 4).map(game::cell)).containsExactly(41, 18_467, 1, Integer.MIN_VALUE);
        game.frame(2.9);
        assertThat(game.pendingEnd()).contains(new VirtualMachine.Ending(true, 9.5, OptionalInt.empty()));
        game.frame(3);
        game.frame(3.9);
        assertThat(game.isOver()).isFalse();
        game.frame(4);
        assertThat(game.outcome()).contains(new VirtualMachine.Ending(false, 4, OptionalInt.of(3)));
    }

    @Test
    void theTraceHasNamesAndTexts() {
        World world = question -> Optional.of(World.Answer.of(Value.of(true)))
                .filter(yes -> question.name().equals("isDead")
                        && question.tick() >= 2
                        && question.arguments().get(0).label().equals("tanker"));
        List<Event> trace = Samples.run(Samples.read(CONVOY), Samples.contextOf(CONVOY), world, 100, run -> {});
        assertThat(Samples.only(Event.Call.class, trace))
                .extracting(Event.Call::text)
                .contains("isDead(tanker=1)", "isEqual(ambush=0, 1)", "failAllObj(5, 2)");
        assertThat(Samples.only(Event.Note.class, trace))
                .extracting(Event.Note::text)
                .containsExactly(
                        "objective 1 failed: Escort the tanker to the depot",
                        "the mission will be lost in 5 s: The tanker was destroyed");
        assertThat(trace)
                .containsSubsequence(
                        new Event.Enter(0, "losses"),
                        new Event.Enter(0, "losses.watching"),
                        new Event.Leave(2, "losses.watching"),
                        new Event.Enter(2, "losses.end"),
                        new Event.Leave(2, "losses"),
                        new Event.End(13, "lost"));
        assertThat(Samples.only(Event.Assumed.class, trace))
                .extracting(Event.Assumed::subject)
                .containsExactly("isWithin", "isWithinSqNav", "isDead");
    }

    @Test
    void variablesAreSetAndOneMachineRunsAlone() {
        List<Event> trace = Samples.run(Samples.read(CONVOY), Context.create(), World.SILENT, 1, run -> {
            run.set("ambush", Value.of(true));
            run.request("raider#2");
            assertThatThrownBy(() -> run.set("ambsh", Value.of(1))).hasMessageContaining("did you mean 'ambush'");
            assertThatThrownBy(() -> run.request("raidr")).hasMessageContaining("did you mean 'raider'");
        });
        assertThat(Samples.only(Event.Tick.class, trace).get(0).active())
                .containsExactly("raider#2", "raider.attacking");
    }

    @Test
    void aFinderWritesTheEntityThatIsNamedEvenInsideACall() {
        Mission mission = Samples.compile("""
                var culprit
                routine r(who): state s: when true: call ask(who); end
                routine ask(who): state t: idle: whoShot(player, who)
                start r(culprit)
                """);
        List<Event> trace = Samples.run(
                mission, Context.create(), question -> Optional.of(World.Answer.of(Value.of("foe"))), 1, run -> {});
        assertThat(trace)
                .contains(
                        new Event.Set(0, "culprit", Value.of(1)),
                        new Event.Tick(0, List.of("r", "r.s", "ask.t"), "", null));
        assertThat(Samples.only(Event.Call.class, trace).get(1).text()).isEqualTo("whoShot(player=0, who -> foe=1)");
    }

    @Test
    void theVocabularyListsWhatAScenarioCanName() {
        Simulator<Mission> simulator = Samples.FORMAT.simulator().orElseThrow();
        Simulator.Vocabulary vocabulary = simulator.vocabulary(Samples.read(CONVOY), Context.create());
        assertThat(vocabulary.entries())
                .containsExactly("all machines", "convoy", "trap", "raider", "raider#2", "losses");
        assertThat(vocabulary.variables()).containsOnlyKeys("ambush", "wrecked");
        assertThat(vocabulary.questions())
                .extracting(Simulator.Askable::name)
                .containsExactly("isWithin", "isWithinNav", "isArrived", "isWithinSqNav", "isDead", "hpLesser");
        assertThat(vocabulary.builtIns()).contains("goto", "isEqual");
    }
}
