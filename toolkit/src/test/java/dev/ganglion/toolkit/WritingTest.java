package dev.ganglion.toolkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.SarcLayout;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.archive.Storing;
import dev.ganglion.core.Form;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No write is lost, and the size table is right after each. */
class WritingTest {
    private static final String TABLE = "System/Resource/ResourceSizeTable.Product.121.rsizetable.zs";
    private static final String ARENA =
            Corpus.project("examples/ainb/Arena.root.ainb").toString();

    @TempDir
    Path temp;

    private Ganglion ganglion;
    private Path mod;
    private Path pack;

    @BeforeEach
    void compose() {
        Path game = temp.resolve("game/romfs");
        mod = temp.resolve("mod/romfs");
        pack = mod.resolve("Pack/Actor/A.pack");
        for (Path file : List.of(game.resolve("Pack/Actor/A.pack"), pack, mod.resolve("Pack/Actor/B.pack"))) {
            Packs.write(file, Map.of("Notes.bin", new byte[9]));
        }
        writeTable(game, Map.of("Other", 700L, "Notes.bin", 9000L, "Pack/Actor/A.pack", 1000L));
        ganglion = Packs.GANGLION.withGame(game);
    }

    private static void writeTable(Path root, Map<String, Long> sizes) {
        Storing.write(
                Location.of(root.resolve(TABLE)),
                SizeTable.empty(ResourceSize.Platform.TOTK).raised(sizes).write(),
                Packs.NO_DICTIONARIES);
    }

    private SizeTable table() {
        return SizeTable.read(Packs.content(mod.resolve(TABLE)));
    }

    private Path unpack() {
        ganglion.unpack(temp.resolve("mod").toString(), temp.resolve("work"), Form.TEXT)
                .orThrow();
        return temp.resolve("work/romfs");
    }

    private Outcome<Written> build() {
        return ganglion.build(temp.resolve("work"), temp.resolve("mod").toString());
    }

    private List<String> sizeFindings() {
        return ganglion.check(temp.resolve("mod").toString()).findings().stream()
                .map(finding -> finding.rule().id())
                .filter(id -> id.startsWith("size."))
                .toList();
    }

    @Test
    void writesAtOnceKeepEveryMemberAndEveryEntry() {
        List<Path> packs = List.of(pack, mod.resolve("Pack/Actor/B.pack"));
        List<CompletableFuture<?>> writes = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            String member = packs.get(i % 2) + "//AI/N" + i + ".ainb";
            writes.add(CompletableFuture.runAsync(
                    () -> ganglion.convert(ARENA, member, Form.BINARY).orThrow(), task -> new Thread(task).start()));
        }
        writes.forEach(CompletableFuture::join);
        packs.forEach(each -> assertThat(Packs.members(each, mod)).hasSize(7));
        IntStream.range(0, 12)
                .forEach(i -> assertThat(table().get("AI/N" + i + ".ainb")).isPresent());
        assertThat(table().get("Other")).hasValue(700);
    }

    @Test
    void aBuildBacksUpWhatWasWrittenIntoTheModMeanwhile() {
        Path work = unpack();
        ganglion.convert(ARENA, pack + "//AI/Later.ainb", Form.BINARY).orThrow();
        byte[] newer = Disk.read(pack);
        Disk.write(work.resolve("Pack/Actor/A.pack/Notes.bin"), new byte[10]);
        Outcome<Written> built = build();
        assertThat(built.findings() + " " + built.notes()).contains("A.pack", "backups");
        assertThat(Corpus.below(temp, ".pack"))
                .anyMatch(file -> file.toString().contains("backups") && Disk.holds(file, newer));
    }

    @Test
    void aBuildLeavesLitterOut() {
        Path work = unpack();
        for (String name : List.of("#x.yml#", "x.rej", "x.bin~", "New.bin")) {
            Disk.write(work.resolve("Pack/Actor/A.pack/" + name), new byte[1]);
        }
        build().orThrow();
        assertThat(Packs.members(pack, mod)).containsOnlyKeys("Notes.bin", "New.bin");
    }

    @Test
    void aRefusedPackGetsNoTable() {
        Disk.write(unpack().resolve("Pack/Actor/A.pack/Notes.bin"), new byte[5000]);
        assertThat(pack.toFile().setReadOnly()).isTrue();
        assertThatThrownBy(() -> build().orThrow()).hasMessageContaining("read-only");
        assertThat(mod.resolve(TABLE)).doesNotExist();
    }

    @Test
    void aTemplateNeverReplacesTheLogic() {
        Path file = temp.resolve("X.ainb");
        Disk.write(file, Packs.example("ainb/Arena.root.ainb"));
        assertThatThrownBy(() ->
                        ganglion.writeScenarioTemplate(file.toString(), file).orThrow())
                .isInstanceOf(GanglionException.class);
        assertThat(file).hasSameBinaryContentAs(Path.of(ARENA));
    }

    @Test
    void theAdvisedBuildMendsATableThatIsTooSmallAndNeverGoesBelowTheGames() {
        writeTable(mod, Map.of("Other", 5L, "Pack/Actor/A.pack", 1L));
        Disk.write(
                mod.resolve("Mals/USen.Product.121.sarc"),
                SarcLayout.usual(false, 8).write(Map.of("EventFlowMsg/A.msbt", new byte[8])));
        Disk.write(mod.resolve("Pack/Actor/A.pack.bak"), new byte[1]);
        assertThat(sizeFindings()).contains("size.too-small", "size.missing");
        unpack();
        build().orThrow();
        assertThat(sizeFindings()).isEmpty();
        assertThat(table().get("Other")).hasValue(700);
        assertThat(table().get("EventFlowMsg/A.msbt")).isEmpty();
        assertThat(table().get("Pack/Actor/A.pack.bak")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Asset/A.casset.byml, 448", "Asset/A.byml, 256", "Effect/static.Nin_NX_NVN.esetb.byml, 4096"})
    void aBymlFileGetsTheRoomOfItsName(String name, int overhead) {
        byte[] content = Packs.byml("{A: 1}");
        Disk.write(unpack().resolve(name), content);
        build().orThrow();
        assertThat(table().get(name)).hasValue(ResourceSize.rounded(content.length) + overhead);
    }
}
