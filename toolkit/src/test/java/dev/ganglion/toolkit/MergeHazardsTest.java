package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.results.Change;
import dev.ganglion.toolkit.results.Conflict;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Edits that a merge could lose or misplace without a word. */
class MergeHazardsTest {
    private static final Ganglion GANGLION = Packs.GANGLION;
    private static final String PROWLER = "ainb/Prowler.root.ainb";
    private static final String HERO = "asb/Hero.root.asb";
    private static final String CONVOY = "i76/convoy.msn";
    private static final String SENTRY = "aamp/Sentry.baiprog";
    private static final String DROPS = "aamp/Sentry.bdrop";
    private static final String BITE =
            "(?s)(  ExecuteBite_\\w+:\n(.*?)    properties: .int Damage: 4.\n)(.*?\n)(# gan|\\z)";

    @TempDir
    Path temp;

    private String base = "";

    private void from(String example) {
        base = Corpus.project("examples/" + example).toString();
    }

    private String mod(String name, String... replacements) {
        Path named = temp.resolve(name + ".named.yml");
        GANGLION.convert(base, named.toString(), Form.NAMED).orThrow();
        for (int i = 0; i < replacements.length; i += 2) {
            Packs.replace(named, replacements[i], replacements[i + 1]);
        }
        GANGLION.convert(named.toString(), temp.resolve(name).toString(), Form.BINARY)
                .orThrow();
        return temp.resolve(name).toString();
    }

    private List<String> conflicts(Prefer prefer, String... mods) {
        return GANGLION
                .merge(base, List.of(mods), temp.resolve("merged").toString(), prefer)
                .orThrow()
                .get(0)
                .conflicts()
                .stream()
                .map(Conflict::message)
                .toList();
    }

    private List<Change> diff(String a, String b) {
        return GANGLION.diff(a, b).orThrow();
    }

    private void assertGives(String expected, String a, String b) {
        for (String[] mods : List.of(new String[] {a, b}, new String[] {b, a})) {
            assertThat(conflicts(Prefer.NONE, mods)).isEmpty();
            assertThat(diff(expected, temp.resolve("merged").toString())).isEmpty();
        }
    }

    /** The mods clash in either order. */
    private void assertClash(String message, String a, String b) {
        assertThat(conflicts(Prefer.NONE, a, b)).anyMatch(each -> each.contains(message));
        assertThat(conflicts(Prefer.NONE, b, a)).anyMatch(each -> each.contains(message));
    }

    private void assertPreferredWins(String a, String b) {
        conflicts(Prefer.FIRST, a, b);
        assertThat(diff(a, temp.resolve("merged").toString())).isEmpty();
        conflicts(Prefer.LAST, a, b);
        assertThat(diff(b, temp.resolve("merged").toString())).isEmpty();
    }

    /** A mod that pastes a copy of a node at the end, GUID and all, and then edits the original. */
    private String copied(String name, String parent, String link, String... more) {
        String[] replacements = {
            BITE, "$1$3  Copy:\n$2    properties: {int Damage: 4}\n$4", parent, link, "Damage: 4", "Damage: 5"
        };
        return mod(name, Stream.concat(Stream.of(replacements), Stream.of(more)).toArray(String[]::new));
    }

    @Test
    void anEditStaysWithTheOriginalOfACopiedNode() {
        from(PROWLER);
        String[] edit = {"class: ExecuteBite\n", "$0    inputs: {float Reach: 2}\n"};
        String parent = "children: \\[Prowler.Chase";
        String link = "children: [Copy, Prowler.Chase";
        assertGives(copied("both", parent, link, edit), copied("a", parent, link), mod("b", edit));
    }

    @Test
    void aCopyBesideItsEditedOriginalIsUnsure() {
        from(PROWLER);
        assertClash(
                "may each be this one",
                copied("a", "\\[\\{weight: 3", "[{weight: 2.0, node: Copy}, {weight: 3"),
                mod("b", "class: ExecuteBite\n", "$0    inputs: {float Reach: 2}\n"));
    }

    @Test
    void anEditedNodeWhoseCopyStandsElsewhereIsUnsure() {
        from("aamp/Sentry_Move.bas");
        String copy = "  Copy: {class: SkeltalAsset, clip: Run, parameters: {Morph: 3.0}}\n";
        assertClash(
                "may each be this one",
                mod(
                        "a",
                        "\\{node: Walk, .*?\\}, ",
                        "",
                        "  Walk:\n.*\n.*\n",
                        "",
                        "Morph: 3.0",
                        "Morph: 4.0",
                        "\\[\\{node: Sneak",
                        "[{node: Copy, case: Swim}, {node: Sneak",
                        "nodes:\n",
                        "$0" + copy),
                mod("b", "clip: Run\n", "$0    frames: {Rate: 2.0}\n"));
    }

    @Test
    void twoNewValuesForTheNameOfAnItemClash() {
        from(DROPS);
        String item = "ItemName##\\(\\w+\\)";
        String a = mod("a", item, "ItemName##(Apple)");
        String b = mod("b", item, "ItemName##(Pear)");
        assertClash("both put something else", a, b);
        assertPreferredWins(a, b);
        assertClash("one renames", a, mod("c", ".*" + item + ".*\n", ""));
    }

    @Test
    void twoNewPathsOfOneNameAreNotStrungTogether() {
        from(CONVOY);
        assertClash(
                "both add it",
                mod("a", "paths:\n", "$0  p: [[1, 2], [3, 4]]\n"),
                mod("b", "paths:\n", "$0  p: [[5, 6], [7, 8]]\n"));
    }

    @Test
    void editsAmongEqualItemsKeepTheirPlaces() {
        from(CONVOY);
        String[] two = {"(surfaces:\n.*\n.*?)1\\.9((.*\n){4}.*?)1\\.9", "$1 1.1$2 1.5"};
        String[] one = {"(surfaces:\n(.*\n){3}.*?)0\\.03", "$1 0.33"};
        assertGives(mod("both", two[0], two[1], one[0], one[1]), mod("a", two), mod("b", one));
    }

    @Test
    void aLineInARemovedStateClashes() {
        from(CONVOY);
        assertClash(
                "one removes what the other changes",
                mod("a", "(?s)-> while_evade\n(.*?)      state while_evade:.*?player\\)\n", "end\n$1"),
                mod("b", "        idle: evade", "        when isDead(tanker): end\n$0"));
    }

    @Test
    void aJumpToAStateThatTheOtherRenumbersClashes() {
        from(CONVOY);
        assertClash(
                "renumbers",
                mod("a", "idle: sit\\(tanker\\)", "idle: goto(tanker, route, 1)"),
                mod("b", "        idle: goto\\(tanker, route, 8", "        when isDead(gate): -> while_goto\n$0"));
    }

    @Test
    void twoBranchesForOneCaseClash() {
        from(HERO);
        String node = "$0  N: {type: SkeletalAnimation, clip: %s}\n";
        assertClash(
                "both add an item for when Bow",
                mod("a", "\\{when: Sword", "{when: Bow, node: N}, $0", "nodes:\n", node.formatted("A")),
                mod("b", "\\{when: Spear", "{when: Bow, node: N}, $0", "nodes:\n", node.formatted("B")));
    }

    @Test
    void anEntryWithAnotherClassIsTheSameEntry() {
        from(SENTRY);
        String a = mod("a", "MoveAway", "Run");
        assertThat(diff(base, a)).extracting(Change::field).containsExactly("class");
        assertGives(mod("both", "MoveAway", "Run", ": 0\\.25", ": 0.3"), a, mod("b", ": 0\\.25", ": 0.3"));
        assertClash("different values", a, mod("c", "MoveAway", "Hide"));
    }

    @Test
    void twoNewChildrenOfOneNameClash() {
        from(SENTRY);
        String node = "  Z: {class: %s}\n$0";
        assertClash(
                "both add an item for name Z",
                mod("a", "Chase, Flee", "$0, Z", "  Attack:\n", node.formatted("A")),
                mod("b", "Chase, Flee", "$0, Z", "  Attack:\n", node.formatted("B")));
    }

    @Test
    void aNodeThatBothMoveIsNotDoubled() {
        from("btree/guard.debt");
        String a = mod("a", " /0/1,", "", "\\[giveUp.excuse", "[/0/1, giveUp.excuse");
        String b = mod("b", " /0/1,", "", "\\[chase, ", "[/0/1, chase, ");
        assertClash("both move it", a, b);
        assertPreferredWins(a, b);
    }

    @Test
    void newEventNodesKeepTheGuidsThatAreTheirKeys() {
        from(HERO);
        String node = "$0  N: {type: Event, guid: %s-0000-0000-0000-000000000000}\n";
        String a = mod("a", "clip: Punch\n", "$0    events: [N]\n", "nodes:\n", node.formatted("aaaaaaaa"));
        String b = mod("b", "clip: Punch\n", "$0    events: [N]\n", "nodes:\n", node.formatted("bbbbbbbb"));
        assertThat(conflicts(Prefer.NONE, a, b)).isEmpty();
        assertThat(GANGLION.bytes(temp.resolve("merged").toString(), Form.NAMED)
                        .orThrow()
                        .get(0)
                        .toArray())
                .asString(UTF_8)
                .contains("events: [Event_aaaa, Event_bbbb]");
    }

    private String text(String name, String content) {
        Disk.write(temp.resolve(name), content.getBytes(UTF_8));
        return temp.resolve(name).toString();
    }

    @ParameterizedTest
    @CsvSource({
        "i76/convoy.msn.yml, hour: 16, hour: 3, ', 80)', ', 81)'",
        "asb/Hero.root.asb.named.yml, Punch, Kick, Shout, Yell",
        "aamp/Sentry.baiprog.yml, 18.0, 19.0, 0.25, 0.375",
        "btree/guard.debt, Stop, Halt, Chase a thief, Run after a thief"
    })
    void textsKeepTheirCommentsAndNames(String example, String first, String byA, String second, String byB) {
        from(example);
        String text = new String(Packs.example(example), UTF_8);
        assertThat(text).contains(first, second);
        assertThat(conflicts(Prefer.NONE, text("a", text.replace(first, byA)), text("b", text.replace(second, byB))))
                .isEmpty();
        assertThat(temp.resolve("merged"))
                .usingCharset(UTF_8)
                .hasContent(text.replace(first, byA).replace(second, byB));
    }

    @Test
    void linesThatMergeIntoAnotherMeaningAreNotUsed() {
        from("ainb/Prowler.root.ainb.named.yml");
        String text = new String(Packs.example("ainb/Prowler.root.ainb.named.yml"), UTF_8);
        String a = text.replace("\nnodes:\n", "\nnodes:\n  New: {class: ExecuteHowl}\n");
        String b = text + "  New: {class: ExecuteDig}\n";
        assertThat(conflicts(Prefer.NONE, text("a", a), text("b", b))).isEmpty();
        assertThat(diff(base, temp.resolve("merged").toString()))
                .extracting(Change::after)
                .containsExactlyInAnyOrder("{class: ExecuteHowl}", "{class: ExecuteDig}");
    }

    @Test
    void aNewRoutineIsShownLineByLine() {
        from(CONVOY);
        String routine = "$0  r: |\n    routine r():\n      state s:\n        when isDead(gate): end\n";
        assertThat(diff(base, mod("a", "routines:\n", routine, "machines:\n", "$0  - r()\n")))
                .filteredOn(change -> change.field().startsWith("routines"))
                .extracting(Change::after)
                .hasSize(3)
                .noneMatch(line -> line.contains("\\n"));
    }

    @Test
    void aModIsReadWithTheDictionariesOfItsBase() {
        base = Corpus.path("containers/totk/romfs").toString();
        String pack = "/Pack/Actor/GSIKey.pack.zs";
        String mod = temp.resolve("mod").toString();
        Disk.write(Path.of(mod + pack), Disk.read(Path.of(base + "/Pack/Actor/GSIDoor.pack.zs")));
        assertThat(diff(base + pack, mod + pack)).isNotEmpty();
        assertThat(conflicts(Prefer.NONE, mod, mod)).isEmpty();
        assertThat(temp.resolve("merged" + pack)).exists();
    }

    @Test
    void aModuleThatTheOriginalLackedDoesNotStopABuildWithAGame() {
        Path pack = Packs.write(temp.resolve("mod/P.pack"), Map.of("AI/P.ainb", Packs.example(PROWLER)));
        Disk.write(temp.resolve("game/Pack/Other.bin"), new byte[1]);
        GANGLION.unpack(pack.toString(), temp.resolve("work"), Form.NAMED).orThrow();
        Path text = temp.resolve("work/P.pack/AI/P.ainb.named.yml");
        Ganglion withGame = GANGLION.withGame(temp.resolve("game"));
        String out = temp.resolve("out.pack").toString();

        Packs.replace(text, "7\\.5", "9.5");
        assertThat(withGame.build(temp.resolve("work"), out).findings()).noneMatch(Finding::isError);
        assertThat(diff(pack.toString(), out)).extracting(Change::after).containsExactly("9.5");
        Packs.replace(text, "module: Prowler.Chase", "module: Prowler.Gone");
        assertThat(withGame.build(temp.resolve("work"), out).findings()).anyMatch(Finding::isError);
    }
}
