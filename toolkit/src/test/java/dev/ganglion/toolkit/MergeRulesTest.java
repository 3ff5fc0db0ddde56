package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.SarcLayout;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.archive.Storing;
import dev.ganglion.archive.Yaz0Encoder;
import dev.ganglion.core.Form;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.toolkit.files.Game;
import dev.ganglion.toolkit.results.Conflict;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of a merge one by one, on the smallest files that show each. */
class MergeRulesTest {
    private static final String AI =
            "format: ainb\nnamed: 1\nname: x\ncommands: {Root: top}\nnodes:\n  a: {class: A}\n  b: {class: B}\n  c: {class: C}\n  top: ";
    private static final String TABLE = "# ganglion: byml 7 little-endian\n";

    @TempDir
    Path temp;

    private String write(String name, byte[] content) {
        Disk.write(temp.resolve(name), content);
        return temp.resolve(name).toString();
    }

    private byte[] binary(String text) {
        String source = write(text.startsWith(TABLE) ? "source.byml.yml" : "source.named.yml", text.getBytes(UTF_8));
        return Packs.GANGLION.bytes(source, Form.BINARY).orThrow().get(0).toArray();
    }

    private List<Conflict> merge(String to, Prefer prefer, String base, String... mods) {
        return Packs.GANGLION
                .merge(base, List.of(mods), temp.resolve(to).toString(), prefer)
                .orThrow()
                .get(0)
                .conflicts();
    }

    private List<Conflict> mergeTexts(Prefer prefer, String... texts) {
        return merge(
                "merged",
                prefer,
                write("base", binary(texts[0])),
                IntStream.range(1, texts.length)
                        .mapToObj(i -> write("mod" + i, binary(texts[i])))
                        .toArray(String[]::new));
    }

    private void assertMergedIs(String text) {
        assertThat(Packs.GANGLION
                        .diff(
                                write("expected", binary(text)),
                                temp.resolve("merged").toString())
                        .orThrow())
                .isEmpty();
    }

    private void assertGives(String base, String a, String b, String both) {
        for (List<String> mods : List.of(List.of(a, b), List.of(b, a))) {
            assertThat(mergeTexts(Prefer.NONE, base, mods.get(0), mods.get(1))).isEmpty();
            assertMergedIs(both);
        }
    }

    /** They clash in either order, and the preferred one wins. */
    private void assertClash(String message, String base, String a, String b) {
        for (List<String> mods : List.of(List.of(a, b), List.of(b, a))) {
            for (Prefer prefer : List.of(Prefer.FIRST, Prefer.LAST)) {
                assertThat(mergeTexts(prefer, base, mods.get(0), mods.get(1)))
                        .anyMatch(conflict -> conflict.message().contains(message));
                assertMergedIs(mods.get(prefer == Prefer.FIRST ? 0 : 1));
            }
        }
    }

    private static String steps(String children) {
        return AI + "{kind: Sequential, children: [" + children + "]}\n";
    }

    @Test
    void twoNewOrdersClashAndOneTakesTheOthersAddition() {
        assertClash("both change the order", steps("a, b, c"), steps("b, a, c"), steps("a, c, b"));
        assertGives(
                steps("a, b"),
                steps("b, a"),
                steps("a, b").replace("{class: A}", "{class: A, properties: {N: 1}}"),
                steps("b, a").replace("{class: A}", "{class: A, properties: {N: 1}}"));
        assertGives(steps("a, b"), steps("b, a"), steps("a, b, c"), steps("b, a, c"));
    }

    @Test
    void aListThatGoesByPositionIsNotCutShortUnderAnotherEdit() {
        Function<String, String> choice = children -> AI + "{kind: BoolSelector, children: [" + children + "]}\n";
        assertClash("different values", choice.apply("a, b"), choice.apply("a"), choice.apply("a, c"));
        assertClash("different values", choice.apply("a, b"), choice.apply("a"), choice.apply("a, b, c"));
        assertGives(choice.apply("a, b"), choice.apply("a"), choice.apply("c, b"), choice.apply("c"));
        assertClash("different values", steps("a, b"), choice.apply("a, b"), steps("b"));
    }

    @Test
    void aValueAndItsSourceAreEditedApart() {
        Function<String, String> speed =
                value -> "blackboard: {V: 1.0}\n" + AI + "{class: T, properties: {float Speed: " + value + "}}\n";
        assertGives(
                speed.apply("2.0"),
                speed.apply("3.0"),
                speed.apply("{value: 2.0, blackboard: V}"),
                speed.apply("{value: 3.0, blackboard: V}"));
        assertGives(
                speed.apply("0.0"),
                speed.apply("3.0"),
                speed.apply("{blackboard: V}"),
                speed.apply("{value: 3.0, blackboard: V}"));
        assertGives(
                speed.apply("{value: 2.0, blackboard: V}"),
                speed.apply("2.0"),
                speed.apply("{blackboard: V}"),
                speed.apply("0.0"));
    }

    @Test
    void twoModsStartOneTableAndEndAnother() {
        Function<String, String> with = properties -> AI + "{class: T, properties: {" + properties + "}}\n";
        assertGives(with.apply(""), with.apply("X: 1"), with.apply("Y: 2"), with.apply("X: 1, Y: 2"));
        assertGives(with.apply("X: 1, Y: 2"), with.apply("X: 1"), with.apply("Y: 2"), with.apply(""));
        assertClash(
                "one removes what the other changes",
                with.apply("X: 1, Y: 2"),
                with.apply("Y: 2"),
                with.apply("X: 3, Y: 2"));
    }

    @Test
    void aClashNamesTheModsThatMadeItWithTheirValues() {
        assertThat(mergeTexts(
                        Prefer.NONE,
                        steps("a"),
                        steps("a").replace("class: A", "class: A, properties: {N: 1}"),
                        steps("a, b"),
                        steps("a").replace("class: A", "class: A, properties: {N: 2}")))
                .singleElement()
                .extracting(Conflict::sides)
                .isEqualTo(List.of(
                        new Conflict.Side(temp.resolve("mod1").toString(), "1"),
                        new Conflict.Side(temp.resolve("mod3").toString(), "2")));
        assertThat(temp.resolve("merged")).doesNotExist();
    }

    @Test
    void entriesThatOneModRenumbersTakeNoEditMeantForAnother() {
        assertClash(
                "one renumbers entries",
                TABLE + "{Item0: 10, Item1: 20, Item2: 30}",
                TABLE + "{Item0: 20, Item1: 30}",
                TABLE + "{Item0: 10, Item1: 21, Item2: 30}");
    }

    @Test
    void twoNewNodesThatGotOneGuidKeepApart() {
        String guid = ", guid: 11111111-2222-3333-4444-555555555555}\n";
        assertThat(mergeTexts(
                        Prefer.NONE,
                        steps("a, b, c"),
                        steps("d, a, b, c") + "  d: {class: D" + guid,
                        steps("a, b, c, e") + "  e: {class: E" + guid))
                .isEmpty();
        assertThat(Ainb.fromBinary(Disk.read(temp.resolve("merged"))).nodes())
                .hasSize(6)
                .extracting(Node::guid)
                .doesNotHaveDuplicates();
    }

    private String pack(String name, String... members) {
        Map<String, byte[]> all = Stream.of(members)
                .collect(Collectors.toMap(member -> member.substring(0, 1), member -> member.getBytes(UTF_8)));
        return write(name, Yaz0Encoder.encode(SarcLayout.usual(false, 4).write(all), 0x80, 0));
    }

    @Test
    void eachModsMembersAreAddedOrRemovedAndTheCompressionStays() {
        assertThat(merge(
                        "merged",
                        Prefer.NONE,
                        pack("base", "a1", "b1"),
                        pack("one", "a1", "b1", "c1"),
                        pack("two", "a1", "d1")))
                .isEmpty();
        assertThat(temp.resolve("merged")).hasSameBinaryContentAs(Path.of(pack("expected", "a1", "c1", "d1")));
    }

    @ParameterizedTest
    @CsvSource({
        "a1, a2, a3, can only be taken whole",
        "z1, a2, a3, several add this file",
        "a1, a2, z1, one removes a file"
    })
    void aMemberThatIsNoLogicIsTakenWholeFromThePreferredMod(String base, String one, String two, String message) {
        for (Prefer prefer : List.of(Prefer.FIRST, Prefer.LAST)) {
            assertThat(merge(
                            "merged",
                            prefer,
                            pack("base", base),
                            pack("one", one),
                            pack("two", two),
                            pack("idle", base)))
                    .singleElement()
                    .satisfies(conflict -> {
                        assertThat(conflict.message()).contains(message);
                        assertThat(conflict.location()).isEqualTo("a");
                    });
            Optional<Item> member =
                    Item.of(temp.resolve("merged"), Game.NONE.dictionaries()).member("a");
            assertThat(member.map(found -> new String(found.content(), UTF_8)).orElse("z1"))
                    .isEqualTo(prefer == Prefer.FIRST ? one : two);
        }
    }

    @Test
    void foldersThatClashAreNotWrittenAndNorIsTheGame() {
        for (String side : List.of("base", "one", "two")) {
            write(side + "/Pack/t.byml", binary(TABLE + "A: " + side));
        }
        String[] mods = {temp.resolve("one").toString(), temp.resolve("two").toString()};
        String base = temp.resolve("base").toString();
        assertThat(merge("merged", Prefer.NONE, base, mods))
                .singleElement()
                .extracting(Conflict::message)
                .asString()
                .contains("it was base");
        assertThat(temp.resolve("merged")).doesNotExist();
        assertThatThrownBy(() -> Packs.GANGLION.withGame(Path.of(base)).merge(base, List.of(mods), base, Prefer.LAST))
                .hasMessageContaining("never written to");
    }

    @Test
    void aMergedFileIsEnteredInItsModsSizeTable() {
        String table = "System/Resource/ResourceSizeTable.Product.121.rsizetable.zs";
        Storing.write(
                Location.of(temp.resolve("mod/romfs/" + table)),
                SizeTable.empty(ResourceSize.Platform.TOTK).write(),
                Game.NONE.dictionaries());
        merge(
                "mod/romfs/AI/x.ainb",
                Prefer.NONE,
                write("base", binary(steps("a"))),
                write("one", binary(steps("a, b"))),
                write("two", binary(steps("c, a"))));
        assertThat(SizeTable.read(Item.of(temp.resolve("mod/romfs/" + table), Game.NONE.dictionaries())
                                .content())
                        .get("AI/x.ainb")
                        .orElse(0))
                .isGreaterThan(Disk.size(temp.resolve("mod/romfs/AI/x.ainb")));
    }

    @Test
    void anErrorOfBothTogetherIsAClashAndOneThatWasThereIsNone() {
        BinaryOperator<String> with = (a, b) ->
                "format: asb\nnamed: 1\nname: x\ncommands: {A: a, B: b}\nnodes:\n  c: {type: SkeletalAnimation, clip: C}\n  a: {type: Sequential, children: ["
                        + a + "]}\n  b: {type: Simultaneous, children: [" + b + "]}\n";
        assertClash(
                "together the edits give an error",
                with.apply("c", "c"),
                with.apply("c, b", "c"),
                with.apply("c", "c, a"));
        assertGives(with.apply("b", "a"), with.apply("b, c", "a"), with.apply("b", "a, c"), with.apply("b, c", "a, c"));
    }

    @Test
    void aNodeThatOneRemovesAndTheOtherLinksComesBackWithAllBelowIt() {
        String branch = "  d: {kind: Sequential, children: [e]}\n  e: {class: E}\n";
        assertClash(
                "one removes a node that the other links to", steps("a") + branch, steps("a"), steps("a, d") + branch);
    }

    @Test
    void eachModsDescriptionIsNoEditAndTheFoldersTableHasRoomForTheResult() {
        String table = "/romfs/System/Resource/ResourceSizeTable.Product.121.rsizetable.zs";
        Storing.write(
                Location.of(Path.of(temp + "/base" + table)),
                SizeTable.empty(ResourceSize.Platform.TOTK)
                        .raised(Map.of("AI/x.ainb", 1L))
                        .write(),
                Game.NONE.dictionaries());
        Map.of("base", "a", "one", "a, b", "two", "c, a")
                .forEach((side, children) -> write(side + "/romfs/AI/x.ainb", binary(steps(children))));
        Stream.of("one", "two").forEach(mod -> write(mod + "/info.json", mod.getBytes(UTF_8)));
        assertThat(merge("merged", Prefer.NONE, temp + "/base", temp + "/one", temp + "/two"))
                .isEmpty();
        assertThat(temp.resolve("merged/info.json")).hasContent("one");
        assertThat(SizeTable.read(Item.of(Path.of(temp + "/merged" + table), Game.NONE.dictionaries())
                                .content())
                        .get("AI/x.ainb")
                        .orElse(0))
                .isGreaterThan(Disk.size(temp.resolve("merged/romfs/AI/x.ainb")));
    }
}
