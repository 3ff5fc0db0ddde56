package dev.ganglion.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.SarcLayout;
import dev.ganglion.formats.ainb.Ainb;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A small game of our own, and a mod with one fault at a time. */
class ActorTest {
    private static final String PARAM = "Actor/Imp.engine__actor__ActorParam.bgyml";
    private static final String INFO = "AI/AIInfo/Imp.engine__actor__AIInfo.bgyml";
    private static final String TABLE =
            "Component/Blackboard/BlackboardParamTable/Base.engine__component__BlackboardParamTable";

    @TempDir
    Path temp;

    private final Map<String, byte[]> members = new TreeMap<>();
    private Ganglion ganglion;

    private static byte[] ai(String variable, String command) {
        return Ainb.fromText("""
                {format: ainb, named: 1, name: Imp.root, category: AI, commands: {Root: Play},
                  blackboard: {%s: {value: false, inherit: root, file: Work/%s.gyml}},
                  nodes: {Play: {class: ExecuteASPlay, properties: {ASCommand: %s}}}}""".formatted(variable, TABLE, command)).toBinary();
    }

    @BeforeEach
    void makeTheGame() {
        Packs.write(
                temp.resolve("game/romfs/Pack/ResidentCommon.pack.zs"),
                Map.of(
                        TABLE + ".bgyml",
                        Packs.byml("BlackboardParamBoolArray: [{BBKey: IsAngry}]"),
                        "Actor/Base.engine__actor__ActorParam.bgyml",
                        Packs.byml("Components: {ASRef: '?AS/Hero.root.asb'}")));
        Packs.write(
                temp.resolve("game/romfs/Pack/AI.Global.Product.100.pack.zs"),
                Map.of("AI/Prowler.Chase.module.ainb", Packs.example("ainb/Prowler.Chase.module.ainb")));
        Disk.write(temp.resolve("game/romfs/AS/Hero.root.asb"), Packs.example("asb/Hero.root.asb"));
        ganglion = Packs.GANGLION.withGame(temp.resolve("game")).withCacheFolder(temp.resolve("cache"));
        members.put(
                PARAM,
                Packs.byml("{$parent: Work/Actor/Base.engine__actor__ActorParam.gyml, Components: {AIInfoRef: '?" + INFO
                        + "'}}"));
        members.put(INFO, Packs.byml("RootAIRef: Work/AI/Root/Enemy/Imp.root.ain"));
        members.put("AI/Imp.root.ainb", ai("IsAngry", "Jump"));
    }

    private Path pack() {
        return Packs.write(temp.resolve("mod/romfs/Pack/Actor/Imp.pack"), members);
    }

    private List<String> faults() {
        pack();
        return ganglion.check(temp.resolve("mod").toString()).findings().stream()
                .filter(finding -> !finding.rule().id().startsWith("class."))
                .map(finding -> finding.rule().id() + ": " + finding.message())
                .toList();
    }

    @Test
    void aSoundActorLoadsItsFilesThroughItsParent() {
        assertThat(faults()).isEmpty();
        assertThat(ganglion.show(pack().toString()).orThrow().get(0))
                .contains(INFO, "AI/Imp.root.ainb", "AS/Hero.root.asb", "in ResidentCommon.pack");
    }

    @Test
    void aMissingFileAndAFileThatNothingLoadsAreFound() {
        members.put(INFO, Packs.byml("RootAIRef: Work/AI/Root/Enemy/Ipm.root.ain"));
        assertThat(faults())
                .satisfiesExactlyInAnyOrder(
                        fault -> assertThat(fault)
                                .startsWith("actor.missing-file")
                                .contains("did you mean 'AI/Imp.root.ainb'"),
                        fault -> assertThat(fault).startsWith("actor.unloaded"));
    }

    @Test
    void aVariableThatItsTableLacksIsFound() {
        members.put("AI/Imp.root.ainb", ai("IsAngyr", "Jump"));
        assertThat(faults())
                .singleElement()
                .asString()
                .startsWith("actor.missing-variable")
                .contains("'IsAngry'");
    }

    @Test
    void anAnimationThatTheGraphLacksIsFound() {
        members.put("AI/Imp.root.ainb", ai("IsAngry", "Jmup"));
        assertThat(faults()).singleElement().asString().contains("no animation command 'Jmup'", "'Jump'");
    }

    @Test
    void packsForTwoConsolesAreFound() {
        Packs.write(temp.resolve("mod/romfs/Pack/A.pack"), Map.of("a.txt", new byte[1]));
        Disk.write(
                temp.resolve("mod/romfs/Pack/B.pack"), SarcLayout.usual(true, 8).write(Map.of("b.txt", new byte[1])));
        assertThat(faults()).singleElement().asString().contains("this pack is for Wii U");
    }

    @Test
    void aRenamedMemberTakesItsReferencesAlong() {
        Path pack = pack();
        ganglion.edit(
                        List.of(pack.toString()),
                        List.of(new Edit.Rename("AI/Imp.root.ainb", "Devil")),
                        EditOptions.create())
                .orThrow();
        assertThat(ganglion.text(pack + "//" + INFO)).contains("Work/AI/Root/Enemy/Devil.root.ain");
        assertThat(ganglion.read(pack + "//AI/Devil.root.ainb", Ainb.class).name())
                .isEqualTo("Devil.root");
        assertThat(ganglion.check(pack.toString()).findings())
                .noneMatch(finding -> finding.rule().id().startsWith("actor."));
    }
}
