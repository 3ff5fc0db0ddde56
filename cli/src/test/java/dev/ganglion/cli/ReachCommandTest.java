package dev.ganglion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.SarcLayout;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReachCommandTest {
    private static final Path PROWLER = Cli.example("ainb/Prowler.root.ainb");

    @TempDir
    Path temp;

    @Test
    void aScenarioThatIsPrintedRuns() {
        Path scenario = Cli.write(
                temp.resolve("a.yml"),
                Cli.run("reach", PROWLER, "ExecutePounce").ok());
        assertThat(Cli.run("run", PROWLER, "--scenario", scenario).ok()).contains("enter ExecutePounce");
        assertThat(Cli.run("reach", PROWLER).refused()).contains("--all");
        assertThat(Cli.run("reach", PROWLER, "--all", "--budget", "0").refused())
                .contains("above 0");
    }

    @Test
    void aSuiteIsOneCommandAndAnEditShowsInBehaviour() {
        Path edited = temp.resolve("Prowler.root.ainb");
        Cli.run(
                        "convert",
                        Cli.example("ainb/Prowler.Chase.module.ainb"),
                        "-o",
                        temp.resolve("Prowler.Chase.module.ainb"))
                .ok();
        Cli.run("convert", PROWLER, "-o", edited).ok();
        assertThat(Cli.run("reach", edited, "--all", "-o", temp.resolve("tests"))
                        .ok())
                .contains("19 of the 19 nodes");
        assertThat(Cli.run("test", temp.resolve("tests")).ok()).contains("0 failed");
        assertThat(Cli.run("diff", PROWLER, edited, "--behavior", "--budget", "0.1")
                        .ok())
                .contains("38 of the 38", "no proof");
        assertThat(Cli.run("reach", edited, "ExecuteBite", "-o", edited).refused())
                .contains("is a logic file");

        Cli.run("edit", edited, "--set", "nodes/F32Selector/children/0/max=2.501")
                .ok();
        Cli diff = Cli.run("diff", PROWLER, edited, "--behavior", "-o", temp.resolve("parts.yml"));
        assertThat(diff.exit()).isOne();
        assertThat(diff.out()).contains("They part at tick 0");
        assertThat(Cli.run("run", PROWLER, "--scenario", temp.resolve("parts.yml"))
                        .ok())
                .contains("ExecuteMoveToTarget");
        assertThat(Cli.run("run", edited, "--scenario", temp.resolve("parts.yml"))
                        .ok())
                .doesNotContain("ExecuteMoveToTarget");
    }

    @Test
    void aPackRunsItsDecisionItsActionAndItsClip() {
        Path folder = temp.resolve("mod/Beast.pack");
        Cli.write(folder.resolve("AI/Beast.brain.root.ainb.named.yml"), """
                {format: ainb, named: 1, name: Beast.brain.root, category: AI, commands: {Root: Top}, nodes: {
                  Top: {kind: Sequential, children: [Note, Ask]},
                  Note: {class: ExecuteBlackboardSetBool, inputs: {Bool: true}, properties: {BlackboardType: 1, BlackboardKey: Angry}},
                  Ask: {class: ExecuteBSAInvokeActionVerb, properties: {int ActionVerb: {enum-class: '::game::ActionVerb', enum-value: Attack}}}}}
                """);
        Cli.write(folder.resolve("AI/Beast.action.root.ainb.named.yml"), """
                {format: ainb, named: 1, name: Beast.action.root, category: AI, commands: {Wait: Rest, Attack: Mood},
                  blackboard: {Angry: {value: false, inherit: root}}, nodes: {
                  Rest: {class: ExecuteGenericDummyAction},
                  Mood: {kind: BoolSelector, inputs: {Input: {blackboard: Angry}}, children: [Play, Rest]},
                  Play: {class: ExecuteASPlay, inputs: {ASCommand: Bite}}}}
                """);
        Cli.write(folder.resolve("AS/Beast.root.asb.named.yml"), """
                {format: asb, named: 1, name: Beast.root, commands: {Bite: Clip}, nodes: {Clip: {type: SkeletalAnimation, clip: BiteHard}}}
                """);
        Disk.write(temp.resolve("out/Beast.pack"), SarcLayout.usual(false, 8).write(Map.of()));
        for (Path file : Disk.filesBelow(folder)) {
            Cli.run(
                            "convert",
                            file,
                            "-o",
                            temp.resolve("out/Beast.pack") + "//"
                                    + Disk.relative(folder, file).replace(".named.yml", ""))
                    .ok();
        }
        assertThat(Cli.run("run", temp.resolve("out/Beast.pack"), "--ticks", "4")
                        .ok())
                .containsSubsequence(
                        "set Angry = true",
                        "asks for the action Attack",
                        "asks for the animation Bite",
                        "playing: BiteHard");
        assertThat(Cli.run("why", temp.resolve("out/Beast.pack"), "BiteHard").ok())
                .containsSubsequence(
                        "Root",
                        "asks for the action Attack",
                        "Angry",
                        "asks for the animation command Bite",
                        "BiteHard");
    }

    @Test
    void aScenarioThatExpectsNothingIsReported() {
        Cli test = Cli.run("test", Cli.write(temp.resolve("a.scenario.yml"), "file: '" + PROWLER + "'\nexpect:\n"));
        assertThat(test.ok() + test.err()).contains("tests nothing", "scenario.tests-nothing");
    }
}
