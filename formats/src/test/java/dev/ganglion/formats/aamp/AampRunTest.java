package dev.ganglion.formats.aamp;

import static dev.ganglion.formats.aamp.Samples.FORMAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AampRunTest {
    private final List<Event> events = new ArrayList<>();
    private final Map<String, Value> answers = new HashMap<>();
    private final Map<String, World.Clip> clips = new HashMap<>();

    private Simulation start(Aamp archive, long seed) {
        World world = new World() {
            @Override
            public Optional<Answer> answer(Question question) {
                return Optional.ofNullable(answers.get(question.name())).map(Answer::of);
            }

            @Override
            public Optional<Clip> clip(String name) {
                return Optional.ofNullable(clips.get(name));
            }
        };
        Simulator<Aamp> simulator = FORMAT.simulator().orElseThrow();
        return simulator.start(
                archive, new Simulator.Setting(world, events::add, seed, simulator.secondsPerTick()), Context.create());
    }

    private Simulation start(String example, String... replacements) {
        String text = Samples.exampleText(example + ".yml");
        for (int i = 0; i < replacements.length; i += 2) {
            assertThat(text).contains(replacements[i]);
            text = text.replace(replacements[i], replacements[i + 1]);
        }
        return start(Aamp.fromText(text), 1);
    }

    /** One tick, in short: entered, left, called, noted. */
    private String tick(Simulation run) {
        events.clear();
        run.step();
        StringJoiner words = new StringJoiner(" ");
        for (Event event : events) {
            if (event instanceof Event.Enter enter) {
                words.add("+" + enter.node());
            } else if (event instanceof Event.Leave leave) {
                words.add("-" + leave.node());
            } else if (event instanceof Event.Call call) {
                words.add(call.node() + "=" + call.value().toNode());
            } else if (event instanceof Event.Note note) {
                words.add(note.kind() + ":" + note.name());
            } else if (event instanceof Event.Fault fault) {
                words.add("fault:" + fault.node());
            }
        }
        return words.toString();
    }

    private static String playing(Simulation run) {
        return run.step().playing().stream()
                .map(clip -> String.format(Locale.ROOT, "%s %.2f @%.1f", clip.name(), clip.weight(), clip.frame()))
                .collect(Collectors.joining(", "));
    }

    @Test
    void aChangeOfChildComesAfterTheOldChildsTickAndLeavesDeepestFirst() {
        Simulation run = start("Sentry.baiprog");
        answers.put("SentryRoot", Value.of("Patrol"));
        answers.put("RoutePatrol", Value.of(1));
        assertThat(tick(run)).isEqualTo("+Root Root=Patrol +Patrol +CarryLantern Patrol=Walk +Walk Walk=running");
        answers.put("SentryRoot", Value.of("Alert"));
        assertThat(tick(run))
                .isEqualTo("Root=Alert Patrol=Walk Walk=success -Walk -CarryLantern -Patrol"
                        + " +Alert +DrawWeapon Alert=Attack +Attack Attack=running");
        assertThat(events)
                .anyMatch(
                        event -> event instanceof Event.Assumed a && a.subject().equals("SentryBattle"));
        assertThat(run.step().active()).containsExactly("Root", "Alert", "Attack", "DrawWeapon");
        answers.put("SentryRoot", Value.of("failure"));
        run.step();
        assertThat(run.outcome()).isEqualTo("failure");
    }

    @Test
    void aDemoEntryRunsToItsEnd() {
        Simulation run = start("Sentry.baiprog");
        run.request("Demo_Salute");
        assertThat(List.of(tick(run), tick(run)))
                .containsExactly("+Demo_Salute Demo_Salute=running", "Demo_Salute=success");
        assertThat(run.isOver()).isTrue();
    }

    @Test
    void aWrongNameGetsTheNearest() {
        Simulation run = start("Sentry.baiprog");
        assertThatThrownBy(() -> run.request("Demo_Salut")).hasMessageContaining("did you mean 'Demo_Salute'");
        answers.put("SentryRoot", Value.of("Patrl"));
        assertThatThrownBy(run::step).hasMessageContaining("did you mean 'Patrol'");
        assertThatThrownBy(() -> start("Sentry_Move.bas").set("Sped", Value.of(1)))
                .hasMessageContaining("'Speed'");
        assertThatThrownBy(() -> start("Sentry.bdrop")).hasMessageContaining("no logic");
    }

    @ParameterizedTest
    @CsvSource({
        "Sentry.baiprog,Attack: 3,Attack: 0,Root",
        "Sentry.baiprog,Attack: 3,Attack: 99,Alert",
        "Sentry.baiprog,Idx_0: 0,Idx_0: 7,Alert",
        "Sentry_Move.bas,Child0: 3,Child0: 0,PostureSelector",
        "Sentry_Move.bas,Child0: 3,Child0: 9,SpeedBlender",
        "Sentry_Move.bas,TypeIndex: 68,TypeIndex: 200,Unknown"
    })
    void faultyLogicEndsInAFault(String example, String from, String to, String node) {
        Simulation run = start(example, from, to);
        assertThat(tick(run)).endsWith("fault:" + node);
        assertThat(run.isOver()).isTrue();
    }

    @Test
    void aBlenderMixesNeighboursAndASelectorTakesItsCase() {
        Simulation run = start("Sentry_Move.bas");
        assertThat(playing(run)).isEqualTo("Walk 1.00 @0.0");
        run.set("Speed", Value.of(0.125f));
        assertThat(playing(run)).isEqualTo("Walk 0.75 @1.0, Run 0.25 @0.0");
        answers.put("SpeedBlender", Value.of(5));
        assertThat(playing(run)).isEqualTo("Run 1.00 @1.0");
        run.set("Posture", Value.of("Crouch"));
        assertThat(List.of(playing(run), playing(run))).containsExactly("Sneak 1.00 @0.0", "Sneak 1.00 @0.5");
    }

    @Test
    void aSelectorThatJudgesOnceKeepsItsChild() {
        Simulation run = start("Sentry_Move.bas", "JudgeOnce: false", "NoSync: false");
        run.step();
        run.set("Posture", Value.of("Crouch"));
        assertThat(playing(run)).isEqualTo("Walk 1.00 @1.0");
    }

    private List<String> timeline(Simulation run, int most) {
        List<String> lines = new ArrayList<>();
        for (int tick = 0; tick < most && !run.isOver(); tick++) {
            String words = tick(run);
            if (!words.isEmpty()) {
                lines.add(tick + " " + words);
            }
        }
        return lines;
    }

    @Test
    void aSequencePlaysInTurnWithItsEvents() {
        clips.put("Raise", new World.Clip(2, false));
        clips.put("Swing", new World.Clip(12, false));
        Simulation run = start("Sentry_Attack.bas");
        assertThat(timeline(run, 100))
                .containsExactly(
                        "0 +SequencePlayContainer +Raise",
                        "3 -Raise +Swing",
                        "7 trigger:Whoosh",
                        "8 hold:Blade",
                        "12 release:Blade");
        assertThat(run.outcome()).isEqualTo("finished");
        assertThat(timeline(start("Sentry_Attack.bas", "Loop: false", "Loop: true"), 17))
                .endsWith("16 -Swing +Raise");
    }

    @Test
    void aLoopingClipRepeatsItsEventsAndNeverFinishes() {
        clips.put("Swing", new World.Clip(10, true));
        Simulation run = start("Sentry_Attack.bas", "TypeIndex: 61", "TypeIndex: 80");
        assertThat(timeline(run, 40))
                .contains("4 trigger:Whoosh", "14 trigger:Whoosh", "15 hold:Blade", "39 release:Blade");
        assertThat(playing(run)).isEqualTo("Raise 1.00 @30.0, Swing 1.00 @0.0");
        assertThat(run.isOver()).isFalse();
    }

    @Test
    void frameControlCutsReversesAndRepeats() {
        String indent = "\n" + " ".repeat(22);
        Simulation run = start(
                "Sentry_Move.bas",
                "Rate: 0.5",
                String.join(
                        indent,
                        "Rate: 2.0",
                        "StartFrame: 10.0",
                        "EndFrame: 14.0",
                        "ReversePlay: true",
                        "LoopStopCount: 2.0"));
        run.request("Sneak");
        List<Float> frames = new ArrayList<>();
        while (!run.isOver()) {
            frames.add(run.step().playing().get(0).frame());
        }
        assertThat(frames).containsExactly(14f, 12f, 14f, 12f, 10f);
    }

    @Test
    void aRandomSelectorFollowsTheSeed() {
        Aamp archive =
                Aamp.fromText(Samples.exampleText("Sentry_Move.bas.yml").replace("TypeIndex: 68", "TypeIndex: 49"));
        Supplier<List<String>> draws = () -> IntStream.range(0, 40)
                .mapToObj(seed -> playing(start(archive, seed)))
                .toList();
        assertThat(draws.get()).isEqualTo(draws.get()).contains("Walk 1.00 @0.0", "Run 1.00 @0.0");
    }

    @Test
    void everyEntryOfEveryCorpusFileRuns() {
        for (Path file : Stream.concat(
                        Corpus.files("aamp/files", ".baiprog").stream(), Corpus.files("aamp/files", ".bas").stream())
                .toList()) {
            Aamp archive = Samples.read(file);
            Simulation run = start(archive, 1);
            for (String entry : FORMAT.simulator()
                    .orElseThrow()
                    .vocabulary(archive, Context.create())
                    .entries()) {
                events.clear();
                run.request(entry);
                for (int tick = 0; tick < 100 && !run.isOver(); tick++) {
                    run.step();
                }
                assertThat(events).as("%s", file).noneMatch(Event.Fault.class::isInstance);
            }
        }
    }
}
