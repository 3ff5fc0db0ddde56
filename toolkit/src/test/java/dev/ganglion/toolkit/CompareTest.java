package dev.ganglion.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.archive.Storing;
import dev.ganglion.core.Bytes;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.graph.Term;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.results.Change;
import dev.ganglion.toolkit.results.Conflict;
import dev.ganglion.toolkit.results.Hit;
import dev.ganglion.toolkit.results.Merged;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompareTest {
    private static final Ganglion GANGLION = Packs.GANGLION;
    private static final String PROWLER = "ainb/Prowler.root.ainb";

    @TempDir
    Path temp;

    /** A binary made from an example's named form with some replacements. */
    private String mod(String name, String example, String... replacements) {
        Path named = temp.resolve(name + ".named.yml");
        GANGLION.convert(Corpus.project("examples/" + example).toString(), named.toString(), Form.NAMED)
                .orThrow();
        for (int i = 0; i < replacements.length; i += 2) {
            Packs.replace(named, replacements[i], replacements[i + 1]);
        }
        GANGLION.convert(named.toString(), temp.resolve(name).toString(), Form.BINARY)
                .orThrow();
        return temp.resolve(name).toString();
    }

    private Merged merge(Object base, Prefer prefer, Object... mods) {
        return GANGLION.merge(
                        base.toString(),
                        Stream.of(mods).map(Object::toString).toList(),
                        temp.resolve("merged").toString(),
                        prefer)
                .orThrow()
                .get(0);
    }

    private String merged() {
        return String.join(
                "", GANGLION.show(temp.resolve("merged").toString(), null).orThrow());
    }

    private String withNewNode(String name, String className, String variable) {
        return mod(
                name,
                PROWLER,
                "blackboard:\n",
                "$0  " + variable + ": 2.0\n",
                "(children: \\[RandomSelector_\\w+)",
                "$1, New",
                "nodes:\n",
                "$0  New:\n    class: " + className + "\n    inputs: {float Power: {expression: " + variable
                        + " * 3}}\n");
    }

    @Test
    void modsThatEachAddANodeAVariableAndAnExpressionCombine() {
        String a = withNewNode("a", "ExecuteHowl", "Anger");
        assertThat(merge(
                                Corpus.project("examples/" + PROWLER),
                                Prefer.NONE,
                                a,
                                withNewNode("b", "ExecuteDig", "Hunger"),
                                a)
                        .conflicts())
                .isEmpty();
        assertThat(merged())
                .containsOnlyOnce("ExecuteHowl")
                .containsOnlyOnce("ExecuteDig")
                .contains("Anger * 3", "Hunger * 3");
        assertThat(GANGLION.check(temp.resolve("merged").toString()).findings())
                .noneMatch(finding -> finding.message().contains("GUID"));
    }

    @Test
    void aModThatBuildsOnAnotherAddsNothingTwice() {
        String a = withNewNode("a", "ExecuteHowl", "Anger");
        Path b = temp.resolve("b");
        Disk.write(b, Disk.read(Path.of(a)));
        Packs.edit(GANGLION, b, temp, "7\\.5", "9.5");
        assertThat(merge(Corpus.project("examples/" + PROWLER), Prefer.NONE, a, b)
                        .conflicts())
                .isEmpty();
        assertThat(GANGLION.diff(b.toString(), temp.resolve("merged").toString())
                        .orThrow())
                .isEmpty();
    }

    @Test
    void differentValuesAreAConflictWithBothSides() {
        Path base = Corpus.project("examples/" + PROWLER);
        String a = mod("a", PROWLER, "7\\.5", "8.5");
        String b = mod("b", PROWLER, "7\\.5", "9.5");
        assertThat(merge(base, Prefer.NONE, a, b).conflicts())
                .singleElement()
                .extracting(Conflict::sides)
                .isEqualTo(List.of(new Conflict.Side(a, "8.5"), new Conflict.Side(b, "9.5")));
        assertThat(temp.resolve("merged")).doesNotExist();
        merge(base, Prefer.FIRST, a, b);
        assertThat(merged()).contains("Speed = 8.5");
        merge(base, Prefer.LAST, a, b);
        assertThat(merged()).contains("Speed = 9.5");
    }

    @Test
    void aLinkToARemovedNodeIsAConflict() {
        String removes = mod(
                "a",
                PROWLER,
                "(children: \\[RandomSelector_\\w+), ExecuteWait_\\w+",
                "$1",
                "  ExecuteWait_\\w+:\n(    .*\n)+",
                "");
        String links = mod("b", PROWLER, "(?s)(children: \\[Prowler.Chase.module_\\w+)", "$1, " + idOf("ExecuteWait"));
        Path base = Corpus.project("examples/" + PROWLER);
        assertThat(merge(base, Prefer.NONE, removes, links).conflicts())
                .singleElement()
                .extracting(Conflict::message)
                .asString()
                .contains("removes a node");
        merge(base, Prefer.FIRST, removes, links);
        assertThat(merged()).doesNotContain("ExecuteWait");
        merge(base, Prefer.LAST, removes, links);
        assertThat(merged()).containsOnlyOnce("ExecuteWait");
    }

    private static String idOf(String title) {
        return GANGLION.graph(Corpus.project("examples/" + PROWLER).toString(), null).orThrow().get(0).nodes().stream()
                .filter(node -> node.title().equals(title))
                .findFirst()
                .orElseThrow()
                .id();
    }

    @Test
    void anErrorThatOnlyTheResultHasIsAConflict() {
        String example = "aamp/Sentry.baiprog";
        String a = mod("a", example, "(  Alert:\n(    .*\n)*?    children: \\[)", "$1Patrol, ");
        String b = mod("b", example, "(  Patrol:\n(    .*\n)*?    children: \\[)", "$1Alert, ");
        assertThat(merge(Corpus.project("examples/" + example), Prefer.NONE, a, b)
                        .conflicts())
                .isNotEmpty()
                .allMatch(conflict -> conflict.message().startsWith("together"));
    }

    @Test
    void foldersMergeByFileAndMemberAndGetAFreshTable() {
        String table = "System/Resource/ResourceSizeTable.Product.121.rsizetable.zs";
        byte[] original = Packs.example(PROWLER);
        Packs.write(
                temp.resolve("game/Pack/P.pack"),
                Map.of("AI/P.ainb", original, "x.bin", new byte[1], "y.bin", new byte[1]));
        Disk.write(temp.resolve("game/Pack/Untouched.bin"), new byte[1]);
        Storing.write(
                Location.of(temp.resolve("game").resolve(table)),
                SizeTable.empty(ResourceSize.Platform.TOTK)
                        .raised(Map.of("Other", 7L))
                        .write(),
                Packs.NO_DICTIONARIES);
        Packs.write(
                temp.resolve("A/romfs/Pack/P.pack"),
                Map.of(
                        "AI/P.ainb",
                        Disk.read(Path.of(withNewNode("a", "ExecuteHowl", "Anger"))),
                        "x.bin",
                        new byte[2],
                        "y.bin",
                        new byte[1]));
        Packs.write(
                temp.resolve("B/Pack/P.pack"),
                Map.of("AI/P.ainb", Disk.read(Path.of(mod("b", PROWLER, "7\\.5", "9.5"))), "x.bin", new byte[1]));
        Disk.write(temp.resolve("B/Data/New.bin"), new byte[3]);

        assertThat(merge(temp.resolve("game"), Prefer.NONE, temp.resolve("A"), temp.resolve("B"))
                        .conflicts())
                .isEmpty();

        Path root = temp.resolve("merged/romfs");
        assertThat(Disk.filesBelow(root))
                .extracting(file -> Disk.relative(root, file))
                .containsExactly("Data/New.bin", "Pack/P.pack", table);
        assertThat(Packs.members(root.resolve("Pack/P.pack"), root))
                .containsOnlyKeys("AI/P.ainb", "x.bin")
                .containsEntry("x.bin", Bytes.of(new byte[2]));
        assertThat(String.join(
                        "",
                        GANGLION.show(root + "/Pack/P.pack//AI/P.ainb", null).orThrow()))
                .contains("ExecuteHowl", "Speed = 9.5");
        assertThat(GANGLION.check(root.toString()).findings()).noneMatch(Finding::isError);
        assertThat(SizeTable.read(Packs.content(root.resolve(table))).get("Other"))
                .hasValue(7);
    }

    @Test
    void aPackEqualsItsUnpackedFolderInAnyForm() {
        Path pack = Packs.write(
                temp.resolve("P.pack"),
                Map.of("AI/P.ainb", Packs.example(PROWLER), "AS/H.asb", Packs.example("asb/Hero.root.asb")));
        GANGLION.unpack(pack.toString(), temp.resolve("work"), Form.NAMED).orThrow();
        assertThat(GANGLION.diff(pack.toString(), temp.resolve("work").toString())
                        .orThrow())
                .isEmpty();
        Packs.replace(temp.resolve("work/P.pack/AI/P.ainb.named.yml"), "7\\.5", "9.5");
        assertThat(GANGLION.diff(pack.toString(), temp.resolve("work").toString())
                        .orThrow())
                .containsExactly(new Change(
                        "AI/P.ainb",
                        Change.Kind.CHANGED,
                        idOf("ExecuteRunAway"),
                        "properties.float Speed",
                        "7.5",
                        "9.5"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Armor_151_Upper", "Enemy_Guardian_A", "Npc_TripMaster_00"})
    void eachTwinMergesWithASecondEdit(String actor) {
        Path base = Corpus.path("containers/yaz0/" + actor + ".sbactorpack");
        Path twin = Corpus.path("containers/yaz0/" + actor + "_Mod.sbactorpack");
        Path second = temp.resolve("second.sbactorpack");
        Disk.write(second, Disk.read(base));
        List<Change> account = GANGLION.diff(base.toString(), twin.toString()).orThrow();
        for (String member : account.stream()
                .filter(change -> !change.field().isEmpty())
                .map(Change::location)
                .filter(member -> !member.endsWith(".baischedule") && !member.endsWith(".baniminfo"))
                .distinct()
                .toList()) {
            Path text = temp.resolve("member.yml");
            GANGLION.convert(second + "//" + member, text.toString()).orThrow();
            Packs.replace(
                    text,
                    "\n  objects:( \\{\\})?\n(?s)(.*?)  lists:",
                    "\n  objects:\n$2    Second: !obj {Edit: 1}\n  lists:");
            GANGLION.convert(text.toString(), second + "//" + member).orThrow();
        }
        List<Change> secondEdits =
                GANGLION.diff(base.toString(), second.toString()).orThrow();

        assertThat(account).hasSizeBetween(1, 80);
        assertThat(merge(base, Prefer.NONE, twin, second).conflicts()).isEmpty();
        assertThat(GANGLION.diff(twin.toString(), temp.resolve("merged").toString())
                        .orThrow())
                .isNotEmpty()
                .isEqualTo(secondEdits);
    }

    @Test
    void searchFindsByKindAndByHash() {
        Path pack = Packs.write(
                temp.resolve("P.pack"),
                Map.of(
                        "P.ainb",
                        Packs.example(PROWLER),
                        "H.asb",
                        Packs.example("asb/Hero.root.asb"),
                        "S.baiprog",
                        Packs.example("aamp/Sentry.baiprog")));
        BiFunction<String, Term.Kind, List<Hit>> search = (text, kind) ->
                GANGLION.search(text, false, Set.of(kind), pack.toString()).orThrow();
        assertThat(search.apply("runaway", Term.Kind.CLASS))
                .extracting(Hit::location, Hit::node)
                .containsExactly(tuple(pack + "//P.ainb", idOf("ExecuteRunAway")));
        assertThat(search.apply("Courage", Term.Kind.VARIABLE)).isNotEmpty();
        assertThat(search.apply("Courage", Term.Kind.CLASS)).isEmpty();
        assertThat(search.apply("SwordSlash", Term.Kind.CLIP)).hasSize(1);
        assertThat(search.apply("Prowler.Chase", Term.Kind.MODULE)).hasSize(1);
        assertThat(search.apply("Whimper", Term.Kind.VALUE)).hasSize(1);
        assertThat(search.apply("FleeLifeRate", Term.Kind.KEY))
                .extracting(Hit::node)
                .containsExactly("Alert");
    }
}
