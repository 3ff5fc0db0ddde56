package dev.ganglion.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.archive.Compression;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.archive.Storing;
import dev.ganglion.core.Bytes;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.ResourceSize.Platform;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.files.Sums;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.names.NameLists;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModTest {
    private static final String TABLE = "System/Resource/ResourceSizeTable.Product.121.rsizetable.zs";
    private static final Ganglion GANGLION = Packs.GANGLION;

    @TempDir
    Path temp;

    private static SizeTable table(Path file) {
        return SizeTable.read(Packs.content(file));
    }

    private static void forgetOriginals(Path unpacked) {
        Disk.filesBelow(unpacked.resolve(".ganglion/originals")).forEach(Disk::delete);
    }

    /** A game of our own: two packs that share a member, and a table that fits them. */
    private Path game() {
        Path game = temp.resolve("game/romfs");
        Map<String, byte[]> members = Map.of(
                "AI/Prowler.root.ainb",
                Packs.example("ainb/Prowler.root.ainb"),
                "AI/Prowler.Chase.module.ainb",
                Packs.example("ainb/Prowler.Chase.module.ainb"),
                "Notes.bin",
                new byte[9]);
        Packs.write(game.resolve("Pack/Actor/Prowler.pack"), members);
        Packs.write(game.resolve("Pack/Actor/Alpha.pack"), members);
        Storing.write(
                Location.of(game.resolve(TABLE)),
                SizeTable.empty(Platform.TOTK)
                        .raised(Map.of("AI/Prowler.root.ainb", 10L, "Other", 7L))
                        .write(),
                Packs.NO_DICTIONARIES);
        return game;
    }

    private Path unpackedMod(Ganglion ganglion, Path game) {
        Disk.write(
                temp.resolve("mod/romfs/Pack/Actor/Prowler.pack"), Disk.read(game.resolve("Pack/Actor/Prowler.pack")));
        ganglion.unpack(temp.resolve("mod").toString(), temp.resolve("work"), Form.NAMED)
                .orThrow();
        return temp.resolve("work/romfs/Pack/Actor/Prowler.pack");
    }

    @Test
    void everyCorpusArchiveComesBack() {
        Path corpus = Corpus.path("containers");
        GANGLION.unpack(corpus.toString(), temp.resolve("work"), Form.TEXT).orThrow();
        GANGLION.build(temp.resolve("work"), temp.resolve("same").toString()).orThrow();
        for (Path file : Corpus.files("containers", "")) {
            assertThat(Disk.holds(temp.resolve("same").resolve(corpus.relativize(file)), Disk.read(file)))
                    .as(file.toString())
                    .isTrue();
        }

        // As after a clone from git, where everything is compressed afresh.
        forgetOriginals(temp.resolve("work"));
        GANGLION.build(temp.resolve("work"), temp.resolve("fresh").toString()).orThrow();
        for (Path file : Corpus.files("containers", "")) {
            assertThat(Arrays.mismatch(
                            Packs.content(temp.resolve("fresh").resolve(corpus.relativize(file))), Packs.content(file)))
                    .as(file.toString())
                    .isEqualTo(-1);
        }
    }

    @Test
    void anEditToARealPackChangesOneMemberAndTwoEntries() {
        Path game = Corpus.path("containers/totk/romfs");
        String pack = "Pack/Actor/GSIKey.pack.zs";
        String member = "AI/CaveMasterMedal.root.ainb";
        GANGLION.unpack(game.toString(), temp.resolve("work"), Form.TEXT).orThrow();
        Packs.replace(
                temp.resolve("work/" + pack + "/" + member + ".json"),
                "QueryDeathIsDead",
                "Query" + "Long".repeat(5000));
        GANGLION.build(temp.resolve("work"), temp.resolve("out").toString()).orThrow();

        Map<String, Bytes> before = Packs.members(game.resolve(pack), game);
        Map<String, Bytes> after = Packs.members(temp.resolve("out").resolve(pack), game);
        assertThat(after.keySet())
                .isEqualTo(before.keySet())
                .filteredOn(name -> !after.get(name).equals(before.get(name)))
                .containsExactly(member);
        assertThat(ByteReader.littleEndian(after.get(member).toArray()).s32At(0x44))
                .as("the offset of its expressions")
                .isZero();
        SizeTable table = table(temp.resolve("out").resolve(TABLE));
        assertThat(table.get(member))
                .hasValue(ResourceSize.rounded(after.get(member).size()) + 392);
        assertThat(table.get("Pack/Actor/GSIKey.pack"))
                .hasValue(ResourceSize.rounded(Packs.content(temp.resolve("out").resolve(pack)).length) + 384);
        assertThat(GANGLION.diff(
                                game.resolve(TABLE).toString(),
                                temp.resolve("out").resolve(TABLE).toString())
                        .orThrow())
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({
        "AirOcta_Tag, switch/ResourceSizeTable.product.srsizetable, 512, 41",
        "Enemy_Guardian_A, wiiu/ResourceSizeTable.product.rsizetable, 384, 21"
    })
    void anEditedAiProgramIsEnteredOnBothConsoles(String actor, String tablePath, int packOverhead, int perSetting) {
        Path game = temp.resolve("game/content");
        String pack = "Actor/Pack/" + actor + ".sbactorpack";
        String tableName = "System/Resource/ResourceSizeTable.product.srsizetable";
        Storing.write(
                Location.of(game.resolve(tableName)),
                Packs.content(Corpus.path("containers/rstb/" + tablePath)),
                Packs.NO_DICTIONARIES);
        for (Path root : List.of(game, temp.resolve("mod/content"))) {
            Disk.write(root.resolve(pack), Corpus.bytes(Corpus.path("containers/yaz0/" + actor + ".sbactorpack")));
        }
        Ganglion ganglion = GANGLION.withGame(game);
        ganglion.unpack(temp.resolve("mod").toString(), temp.resolve("work"), Form.TEXT)
                .orThrow();
        Path text = Corpus.below(temp.resolve("work"), ".baiprog.yml").get(0);
        String member = "Actor/AIProgram/" + FileNames.stem(Disk.nameOf(text));
        long[] overheads = new long[2];
        for (int round = 0; round < 2; round++) {
            String prefix = "Added" + round + "_";
            Packs.replace(
                    text,
                    "( +)SInst: !obj\n",
                    "$0"
                            + IntStream.range(0, 1000)
                                    .mapToObj(i -> "$1  " + prefix + i + ": " + i + "\n")
                                    .collect(Collectors.joining()));
            ganglion.build(temp.resolve("work"), temp.resolve("out").toString()).orThrow();
            Path built = temp.resolve("out/content").resolve(pack);
            SizeTable table = table(temp.resolve("out/content").resolve(tableName));
            Map<String, Bytes> after = Packs.members(built, game);
            assertThat(after.keySet())
                    .filteredOn(name -> !after.get(name)
                            .equals(Packs.members(game.resolve(pack), game).get(name)))
                    .containsExactly(member);
            assertThat(table.get("Actor/Pack/" + actor + ".bactorpack"))
                    .hasValue(ResourceSize.rounded(Packs.content(built).length) + packOverhead);
            overheads[round] = table.get(member).orElseThrow() * 10 / 11
                    - ResourceSize.rounded(after.get(member).size());
        }
        assertThat(overheads[1] - overheads[0]).isEqualTo(1000L * perSetting);
        assertThat(ganglion.check(temp.resolve("out").toString()).findings())
                .noneMatch(finding -> finding.rule().id().startsWith("size."));
    }

    @Test
    void buildStartsFromTheGamesTableAndNamesOtherPacks() {
        Path game = game();
        Ganglion ganglion = GANGLION.withGame(game);
        Path pack = unpackedMod(ganglion, game);
        Packs.replace(pack.resolve("AI/Prowler.root.ainb.named.yml"), "7\\.5", "9.5");
        Disk.delete(pack.resolve("Notes.bin"));
        Disk.write(pack.resolve("AI/Arena.root.ainb.json"), Packs.example("ainb/Arena.root.ainb.json"));

        Outcome<Written> outcome =
                ganglion.build(temp.resolve("work"), temp.resolve("out").toString());

        assertThat(outcome.notes())
                .singleElement()
                .asString()
                .contains("AI/Prowler.root.ainb", "Pack/Actor/Alpha.pack")
                .doesNotContain("Prowler.pack");
        assertThat(Packs.members(temp.resolve("out/romfs/Pack/Actor/Prowler.pack"), game))
                .containsOnlyKeys("AI/Arena.root.ainb", "AI/Prowler.root.ainb", "AI/Prowler.Chase.module.ainb");
        SizeTable table = table(temp.resolve("out/romfs").resolve(TABLE));
        assertThat(table.get("Other")).hasValue(7);
        assertThat(table.get("AI/Arena.root.ainb"))
                .hasValue(ResourceSize.rounded(Packs.example("ainb/Arena.root.ainb").length) + 392);
        assertThat(ganglion.check(temp.resolve("out").toString()).findings()).noneMatch(Finding::isError);
        assertThatThrownBy(() -> ganglion.build(temp.resolve("work"), game.toString()))
                .hasMessageContaining("game folder");
    }

    @Test
    void checkNamesEntriesThatAreMissingOrTooSmall() {
        Path game = game();
        Ganglion ganglion = GANGLION.withGame(game);
        unpackedMod(ganglion, game);
        Packs.edit(
                ganglion,
                temp.resolve("mod/romfs/Pack/Actor/Prowler.pack") + "//AI/Prowler.root.ainb",
                temp,
                "7\\.5",
                "9.5");
        assertThat(ganglion.check(temp.resolve("mod").toString()).findings()).noneMatch(Finding::isError);
        // As a mod from another tool, which brings no table.
        Disk.delete(temp.resolve("mod/romfs").resolve(TABLE));
        assertThat(ganglion.check(temp.resolve("mod").toString()).findings())
                .filteredOn(Finding::isError)
                .extracting(finding -> finding.rule().id())
                .containsExactly("size.missing", "size.too-small");
    }

    @Test
    void anEstimateWarnsOnlyOfAFileThatDiffers() {
        Path game = game();
        Path table = temp.resolve("mod/romfs").resolve(TABLE);
        Storing.write(
                Location.of(table),
                SizeTable.empty(Platform.TOTK)
                        .raised(Map.of("Data/A.bgyml", 100L))
                        .write(),
                Packs.NO_DICTIONARIES);
        Disk.write(game.resolve("Data/A.bgyml"), Packs.byml("A: 1"));
        Disk.write(temp.resolve("mod/romfs/Data/A.bgyml"), Packs.byml("A: 1"));
        assertThat(GANGLION.withGame(game).check(temp.resolve("mod").toString()).findings())
                .isEmpty();
        Disk.write(temp.resolve("mod/romfs/Data/A.bgyml"), Packs.byml("A: 2"));
        assertThat(GANGLION.withGame(game).check(temp.resolve("mod").toString()).findings())
                .extracting(finding -> finding.rule().id())
                .containsExactly("size.below-estimate");
    }

    @Test
    void buildStopsOnANewError() {
        Path game = game();
        Ganglion ganglion = GANGLION.withGame(game);
        Packs.replace(
                unpackedMod(ganglion, game).resolve("AI/Prowler.root.ainb.named.yml"),
                "module: Prowler.Chase",
                "module: Prowler.Gone");
        Outcome<Written> outcome =
                ganglion.build(temp.resolve("work"), temp.resolve("out").toString());
        assertThat(outcome.findings())
                .singleElement()
                .matches(finding -> finding.isError() && finding.place().line() > 0);
        assertThat(temp.resolve("out")).doesNotExist();
    }

    @Test
    void unsafeNamesStayInsideAndComeBack() {
        Map<String, byte[]> members = Map.of(
                "../x",
                new byte[] {1},
                "/abs",
                new byte[] {2},
                "a/CON.txt",
                new byte[] {3},
                "A/b",
                new byte[] {4},
                "a/B",
                new byte[] {5},
                "a/b",
                new byte[] {6},
                ".hidden",
                new byte[] {7});
        Path pack = Packs.write(temp.resolve("in/odd.sarc"), members);
        GANGLION.unpack(pack.toString(), temp.resolve("in/work"), Form.TEXT).orThrow();
        assertThat(Disk.filesBelow(temp.resolve("in/work/odd.sarc"))).hasSameSizeAs(members.keySet());
        GANGLION.build(temp.resolve("in/work"), temp.resolve("again.sarc").toString())
                .orThrow();
        assertThat(temp.resolve("again.sarc")).hasSameBinaryContentAs(pack);
    }

    @Test
    void watchRebuildsOnlyWhatChanged() throws InterruptedException {
        GANGLION.unpack(game().toString(), temp.resolve("work"), Form.NAMED).orThrow();
        LinkedBlockingQueue<Outcome<Written>> builds = new LinkedBlockingQueue<>();
        Thread watcher = new Thread(
                () -> GANGLION.watch(temp.resolve("work"), temp.resolve("out").toString(), builds::add));
        watcher.start();
        try {
            assertThat(builds.poll(1, TimeUnit.MINUTES).results()).hasSize(3);
            Packs.replace(temp.resolve("work/Pack/Actor/Alpha.pack/AI/Prowler.root.ainb.named.yml"), "7\\.5", "19.5");
            assertThat(builds.poll(1, TimeUnit.MINUTES).results())
                    .extracting(written -> Disk.relative(temp.resolve("out"), Path.of(written.destination())))
                    .containsExactly("Pack/Actor/Alpha.pack", TABLE);
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }

    @Test
    void aFolderUnpackedByVersion1StillBuilds() {
        Path sample = Corpus.project("toolkit/src/test/resources/version1/unpacked");
        // A build leaves its notes in the folder, and the sample must stay as it is.
        Path copy = temp.resolve("unpacked");
        Corpus.below(sample, "").forEach(file -> Disk.write(copy.resolve(sample.relativize(file)), Disk.read(file)));
        GANGLION.build(copy, temp.resolve("mod").toString()).orThrow();
        Path pack = temp.resolve("mod/Pack/Actor/Arena.sbactorpack");
        assertThat(Sums.of(Packs.content(pack))).isEqualTo("bed9af6d6a597ee7");
        assertThat(Item.of(pack, Packs.NO_DICTIONARIES).compression()).isEqualTo(new Compression.WithYaz0(128, 0));
    }

    @Test
    void aDictionaryOfVersion1StillOpens() {
        KeyNames names = NameLists.dictionary(Corpus.project("toolkit/src/test/resources/version1"), List.of());
        for (String name : List.of("SentryMood", "Post_00", "Post_07", "Post_42", "Post_999")) {
            assertThat(names.nameOf(KeyNames.hash(name))).isEqualTo(name);
        }
        assertThat(names.nameOf(KeyNames.hash("Post_7"))).isNull();
    }
}
