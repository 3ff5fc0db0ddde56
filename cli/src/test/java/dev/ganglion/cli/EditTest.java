package dev.ganglion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.SarcLayout;
import dev.ganglion.core.KeyNames;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The edit command, and what each kind of slot does when its link goes. */
class EditTest {
    private static final String GUARD = """
            # A guard. Do not lose this line.
            format: ainb
            named: 1
            name: Guard.root
            commands:
              Root: {node: Decide, secondary: Blink}
            blackboard: {Courage: 0.3}
            nodes:
              Decide:
                kind: BoolSelector
                inputs: {Input: {from: Fear}}
                children: [Flee, Steps]   # True, then False
              Fear:
                kind: Expression
                expression: Scared = Life < Courage
                inputs: {float Life: {from: Health}}
                outputs: {Scared: bool}
              Health: {class: QueryLifeRate, outputs: {Life: float}}
              Flee:
                class: ExecuteRunAway
                inputs: {float Speed: {value: 7.5, from: Health}}
              Steps: {kind: Sequential, children: [Bite, Roar, Bite]}
              Bite: {class: ExecuteBite, properties: {int Damage: 4}}
              Roar: {class: ExecuteRoar}
              Blink: {class: ExecuteBlink}
            """;

    @TempDir
    Path temp;

    private Path guard() {
        return Cli.write(temp.resolve("Guard.root.ainb.named.yml"), GUARD);
    }

    private static String read(Path file) {
        return new String(Disk.read(file), UTF_8);
    }

    private static String named(Object location, Object... more) {
        return Cli.run(Stream.concat(
                                Stream.of("convert", location, "--to", "named", "--plain", "-o", "-"), Stream.of(more))
                        .toArray())
                .ok();
    }

    private Path copy(String example, String to) {
        Disk.write(temp.resolve(to), Disk.read(Cli.example(example)));
        return temp.resolve(to);
    }

    private Path pack(String path, String... examples) {
        Map<String, byte[]> members = new HashMap<>();
        for (String example : examples) {
            members.put("AI/" + example, Disk.read(Cli.example("ainb/" + example)));
        }
        Disk.write(temp.resolve(path), SarcLayout.usual(false, 8).write(members));
        return temp.resolve(path);
    }

    @Test
    void theFalseChildStaysFalseWhenTheTrueOneGoes() {
        Path file = guard();
        assertThat(Cli.run("edit", file, "--remove", "nodes/Flee").ok()).contains("left empty");
        assertThat(read(file))
                .startsWith("# A guard.")
                .contains("# True, then False")
                .doesNotContain("Flee");
        assertThat(named(file))
                .containsPattern("name: 'False', node: Sequential_")
                .doesNotContainPattern("'True', node: Seq");
    }

    @Test
    void aCommandOutlivesItsSecondaryNodeButNeedsItsMainOne() {
        Path file = guard();
        assertThat(Cli.run("edit", file, "--remove", "nodes/Decide").refused()).contains("commands/Root");
        assertThat(read(file)).isEqualTo(GUARD);
        Cli.run("edit", file, "--remove", "nodes/Blink").ok();
        assertThat(named(file)).containsPattern("Root:\\s+node: BoolSelector_").doesNotContain("Blink");
    }

    @Test
    void anInputKeepsItsValueWhenItsSupplierGoes() {
        Path file = guard();
        assertThat(Cli.run("edit", file, "--remove", "nodes/Health").ok()).contains("no longer takes from it");
        assertThat(named(file)).contains("float Speed: 7.5", "float Life: 0.0");
    }

    @Test
    void oneOfTwoLinksBetweenTheSameNodesGoesAlone() {
        Path file = guard();
        Cli.run("edit", file, "--disconnect", "nodes/Steps/children/0").ok();
        assertThat(read(file)).isEqualTo(GUARD.replace("[Bite, Roar, Bite]", "[Roar, Bite]"));
    }

    @Test
    void aRenameReachesExpressionsAndTouchesNothingElse() {
        Path file = guard();
        Cli.run("edit", file, "--rename", "blackboard/Courage=Nerve", "--set", "nodes/ExecuteBite/properties/Damage=9")
                .ok();
        assertThat(read(file)).isEqualTo(GUARD.replace("Courage", "Nerve").replace("Damage: 4", "Damage: 9"));
    }

    @Test
    void editsAreAllOrNone() {
        Path file = guard();
        assertThat(Cli.run("edit", file, "--remove", "nodes/Roar", "--set", "nodes/Bite/propertys/Damage=9")
                        .refused())
                .contains("'properties'");
        assertThat(Cli.run("edit", file, "--set", "nodes/Bite/properties/Damage=1.5")
                        .refused())
                .contains("whole number");
        assertThat(Cli.run("edit", file, "--remove", "blackboard/Courage").refused())
                .contains("used by nodes/Fear");
        assertThat(Cli.run("edit", file, "--remove", "nodes/Roar", "--dry-run").ok())
                .contains("Roar");
        assertThat(read(file)).isEqualTo(GUARD);
    }

    @Test
    void aLabelWorksWhereAnIdDoes() {
        Path file = guard();
        assertThat(Cli.run("why", file, "Roar").ok()).contains("step 2");
        assertThat(Cli.run("show", file, "--start", "Steps").ok())
                .contains("ExecuteRoar")
                .doesNotContain("RunAway");
        Path scenario = Cli.write(
                temp.resolve("a.scenario.yml"),
                "file: " + file.getFileName()
                        + "\nanswers: [{name: Health, outputs: {Life: 0.1}}]\nexpect: [{at: 0, active: [Flee]}]");
        Cli.run("test", scenario).ok();
    }

    @Test
    void allMistakesAreToldAtOnce() {
        Path file = Cli.write(
                temp.resolve("a.ainb.named.yml"),
                GUARD.replace("[Flee, Steps]", "[Flea, Steps]")
                        .replace("properties: {int", "propertes: {int")
                        .replace("kind: Sequential", "kind: Sequental"));
        Cli check = Cli.run("check", file);
        assertThat(check.exit()).isOne();
        assertThat(check.out())
                .containsPattern(":12:.*'Flee'")
                .containsPattern(":22:.*'Sequential'")
                .containsPattern(":23:.*'properties'")
                .doesNotContain("backup");
    }

    @Test
    void eachFormTakesTheOthersWords() {
        String ainb = read(Cli.example("ainb/Prowler.root.ainb.named.yml"));
        Path other = Cli.write(
                temp.resolve("a.ainb.named.yml"),
                ainb.replace(" kind:", " type:")
                        .replace("expression:", "expr:")
                        .replace("{blackboard:", "{var:")
                        .replace("min:", "from:")
                        .replace("max:", "to:"));
        assertThat(read(other)).isNotEqualTo(ainb);
        assertThat(named(other)).isEqualTo(named(Cli.example("ainb/Prowler.root.ainb.named.yml")));
        String asb = read(Cli.example("asb/Hero.root.asb.named.yml"));
        other = Cli.write(
                temp.resolve("a.asb.named.yml"),
                asb.replace("    type:", "    kind:")
                        .replace("{var:", "{blackboard:")
                        .replace("{from:", "{min:")
                        .replace(", to:", ", max:"));
        assertThat(read(other)).isNotEqualTo(asb);
        assertThat(named(other)).isEqualTo(named(Cli.example("asb/Hero.root.asb.named.yml")));
    }

    @Test
    void anAnimationNodeTakesOnlyTheKeysOfItsType() {
        Path file = copy("asb/Hero.root.asb", "Hero.root.asb");
        assertThat(Cli.run("edit", file, "--set", "nodes/Sequential/clip=Walk").refused())
                .contains("has no 'clip'");
    }

    @Test
    void copiesInOtherPacksAreNamedOrChangedToo() {
        Path one = pack("mod/romfs/Pack/Actor/A.pack", "Prowler.root.ainb");
        Path two = pack("mod/romfs/Pack/Actor/B.pack", "Prowler.root.ainb");
        String member = "//AI/Prowler.root.ainb";
        assertThat(Cli.run("edit", one + member, "--set", "blackboard/SightRange=20")
                        .err())
                .contains("also in 1 other pack", "B.pack");
        assertThat(named(two + member)).contains("SightRange: 12.0");
        Cli.run("edit", one + member, "--set", "blackboard/SightRange=30", "--all-copies")
                .ok();
        assertThat(named(two + member)).contains("SightRange: 30.0").isEqualTo(named(one + member));
    }

    @Test
    void aFileOfTheGameIsSavedIntoTheMod() {
        Path pack = pack("game/romfs/Pack/Actor/A.pack", "Prowler.root.ainb", "Prowler.Chase.module.ainb");
        byte[] before = Disk.read(pack);
        String member = "//AI/Prowler.root.ainb";
        Path game = temp.resolve("game");
        assertThat(Cli.run("edit", pack + member, "--game", game, "--set", "blackboard/SightRange=20")
                        .refused())
                .contains("--mod");
        Cli.run(
                        "edit",
                        pack + member,
                        "--game",
                        game,
                        "--mod",
                        temp.resolve("mod/romfs"),
                        "--set",
                        "blackboard/SightRange=20")
                .ok();
        Cli.run(
                        "edit",
                        pack + member,
                        "--game",
                        game,
                        "--mod",
                        temp.resolve("mod/romfs"),
                        "--set",
                        "blackboard/Courage=0.5")
                .ok();
        assertThat(named(temp.resolve("mod/romfs/Pack/Actor/A.pack") + member))
                .contains("SightRange: 20.0", "value: 0.5");
        assertThat(Disk.read(pack)).isEqualTo(before);
    }

    @Test
    void aBranchTakesItsSuppliersVariablesAndModulesToAnotherPack() {
        Path from = pack("a/A.pack", "Prowler.root.ainb", "Prowler.Chase.module.ainb");
        Path to = pack("b/B.pack", "Arena.root.ainb");
        String target = to + "//AI/Guard.root.ainb";
        Cli.run("convert", guard(), "-o", target).ok();
        Cli.run("edit", target, "--copy", from + "//AI/Prowler.root.ainb#nodes/F32Selector=nodes/Sequential")
                .ok();
        assertThat(named(target))
                .contains("SightRange: 12.0", "class: QueryTargetDistance", "module: Prowler.Chase.module")
                .doesNotContain("8f6ad3c5");
        assertThat(Cli.run("ls", to).ok()).contains("AI/Prowler.Chase.module.ainb");
        assertThat(Cli.run("check", target).ok()).doesNotContain("error:");
    }

    @Test
    void aCopiedClipTakesItsEventsAlong() {
        Path file = copy("asb/Hero.root.asb", "Hero.root.asb");
        Path events = copy("asb/Hero.root.baev", "Hero.root.baev");
        int before = named(events).split("FloorContact", -1).length;
        Cli.run("edit", file, "--copy", "nodes/SkeletalAnimation_99de=nodes/Sequential")
                .ok();
        assertThat(named(events).split("FloorContact", -1).length).isGreaterThan(before);
    }

    @Test
    void aKeyThatIsStoredAsAHashGoesByItsName() {
        Path text = Cli.write(
                temp.resolve("a.bgparamlist.yml"),
                "!io\nversion: 0\ntype: xml\nparam_root: !list\n  objects:\n    Zorp: !obj {Quuxness: 3}\n  lists: {}\n");
        Cli.run("convert", text).ok();
        Path file = temp.resolve("a.bgparamlist");
        assertThat(named(file)).doesNotContain("Quuxness");
        Cli.run("edit", file, "--set", "objects/Zorp/Quuxness=5").ok();
        assertThat(named(file)).contains(Integer.toUnsignedString(KeyNames.hash("Quuxness")) + ": 5");
    }

    @Test
    void oneNameAddedWithTwoTypesIsAConflict() {
        Path base = guard();
        Path a = Cli.write(temp.resolve("a.named.yml"), GUARD.replace("int Damage: 4", "int Damage: 4, int Q: 1"));
        Path b = Cli.write(temp.resolve("b.named.yml"), GUARD.replace("int Damage: 4", "int Damage: 4, float Q: 1.0"));
        Cli merge = Cli.run("merge", "--base", base, a, b, "-o", temp.resolve("c.ainb"));
        assertThat(merge.exit()).isOne();
        assertThat(merge.out() + merge.err()).contains("Q");
    }

    @Test
    void aRealFileWithOneBadLinkOpensAsTextToBeMended() {
        Path file = Corpus.path("ainb/found/Enemy_Bublin_Senior_3.actionseq.root.ainb");
        Path text = temp.resolve("a.ainb.named.yml");
        assertThat(Cli.run("convert", file, "-o", text).err()).contains("taken as empty");
        Cli.run("convert", text).ok();
        Cli.run("check", temp.resolve("a.ainb")).ok();
    }

    @Test
    void aClassesStringCaseSurvivesPlainText() {
        Path named = Cli.write(temp.resolve("a.ainb.named.yml"), """
        format: ainb
        named: 1
        name: A
        commands: {Root: Pick}
        nodes:
          Pick:
            class: SelectorOfOurOwn
            children:
              - {name: '__CHILD_STRING[0]', when: Wolf, node: Howl}
              - {name: __CHILD_STRING_OTHER, default: true, node: Rest}
          Howl: {class: ExecuteHowl}
          Rest: {class: ExecuteRest}
        """);
        Cli.run("convert", named).ok();
        Cli.run("convert", temp.resolve("a.ainb"), "--plain", "-o", temp.resolve("b.ainb.json"))
                .ok();
        Cli.run("convert", temp.resolve("b.ainb.json")).ok();
        assertThat(named(temp.resolve("b.ainb")))
                .contains("when: Wolf", "default: true")
                .isEqualTo(named(named));
    }
}
