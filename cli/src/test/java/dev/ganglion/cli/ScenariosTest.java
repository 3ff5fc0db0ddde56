package dev.ganglion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.text.Text;
import dev.ganglion.toolkit.edit.Recording;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.formats.Logic;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scenarios as people write them. */
class ScenariosTest {
    @TempDir
    Path temp;

    private Path prowler() {
        for (String name : List.of("Prowler.root.ainb.named.yml", "Prowler.Chase.module.ainb.named.yml")) {
            Disk.write(temp.resolve(name), Disk.read(Cli.example("ainb/" + name)));
        }
        return temp.resolve("Prowler.root.ainb.named.yml");
    }

    private Path scenario(String text) {
        return Cli.write(temp.resolve("a.scenario.yml"), "file: Prowler.root.ainb.named.yml\n" + text);
    }

    @Test
    void labelsStandForNodesInTheFileAndItsModules() {
        prowler();
        Cli tested = Cli.run("test", scenario("""
    start: Nerve
    ticks: 6
    answers:
      - {name: Health, outputs: {Life: 1}}
      - {name: Target, outputs: {Distance: 5}}
      - {name: Move, value: running}
    expect:
      - {at: 5, active: [Hunt, Move, Chase>Move], inactive: Roam}
      - {calls: Stride}
      - {never: Flee}
    """));
        assertThat(tested.ok()).contains("1 passed");
        assertThat(tested.err()).doesNotContain("warning");
    }

    @Test
    void aWrongExpectationAboutALabelFailsUnderThatLabel() {
        prowler();
        Cli tested = Cli.run("test", scenario("expect: [{never: Flee}, {calls: Strde}]"));
        assertThat(tested.exit()).isEqualTo(1);
        assertThat(tested.out()).contains("expected no call of Flee");
        assertThat(tested.err()).contains("did you mean 'Stride'?");
    }

    @Test
    void runAndTheDebuggerStartAtALabel() {
        Path program = Cli.example("aamp/Sentry.baiprog.named.yml");
        assertThat(Cli.run("run", prowler(), "--start", "Nerve").ok()).contains("enter BoolSelector");
        assertThat(Cli.run("run", program, "--start", "Root").ok()).contains("enter");
        Logic<?> logic = Scope.of(Settings.DEFAULTS.workspace(), prowler().toString())
                .source()
                .read();
        Recording recording = Recording.of(
                logic,
                Text.of("{start: Nerve, answers: [{name: Flee, value: running}]}")
                        .tree()
                        .asMapping());
        assertThat(recording.warnings()).isEmpty();
        assertThat(recording.frames()).hasSize(100);
    }

    @Test
    void allMistakesAreToldAtOnce() {
        Path scenario = scenario("""
    tiks: 5
    seed: one
    answers:
      - {name: A, form: 3, to: soon}
      - {nme: B}
    clips: {Walk: {frames: -1}}
    expect:
      - {outcome: wonn}
      - {at: 1, result: runing}
    """);
        assertThat(Cli.run("run", prowler(), "--scenario", scenario)
                        .refused()
                        .lines()
                        .filter(line -> line.contains("a.scenario.yml")))
                .hasSize(8)
                .zipSatisfy(
                        List.of(
                                "2 'ticks'",
                                "3 one",
                                "5 'from'",
                                "5 soon",
                                "6 'name'",
                                "7 -1",
                                "9 'won'",
                                "10 'running'"),
                        (line, wanted) ->
                                assertThat(line).contains(".yml:" + wanted.split(" ")[0] + ":", wanted.split(" ")[1]));
    }
}
