package dev.ganglion.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.GanglionException;
import dev.ganglion.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompressionTest {
    static final ZstdDictionaries NONE = new ZstdDictionaries(List.of());

    static byte[] repetitive(long seed, int length) {
        Random random = new Random(seed);
        byte[] bytes = new byte[length];
        for (int at = 0; at < length; ) {
            int distance = 1 + random.nextInt(random.nextBoolean() ? 9 : 5000);
            for (int end = Math.min(length, at + random.nextInt(random.nextInt(8) == 0 ? 600 : 9)); at < end; at++) {
                bytes[at] = at >= distance && end % 4 != 0 ? bytes[at - distance] : (byte) random.nextInt(256);
            }
        }
        return bytes;
    }

    static byte[] content(byte[] stored) {
        return Item.of(Location.of(Path.of("x")), stored, NONE).content();
    }

    @Property(seed = "7", tries = 200)
    void yaz0GivesBackWhatItWasGiven(@ForAll long seed) {
        byte[] bytes = repetitive(seed, new Random(seed).nextInt(seed % 2 == 0 ? 40 : 30_000));
        byte[] stored = Yaz0Encoder.encode(bytes, 0x80, 0);
        assertThat(Yaz0.decode(stored)).isEqualTo(bytes);
        assertThat(Compression.of(stored)).isEqualTo(new Compression.WithYaz0(0x80, 0));
    }

    @Test
    void everyCutIsALocatedError() {
        byte[] bytes = repetitive(1, 6000);
        for (byte[] stored : List.of(Yaz0Encoder.encode(bytes, 0, 0), ZstdFrames.encode(bytes, null))) {
            for (int length = 4; length < stored.length; length++) {
                byte[] cut = Arrays.copyOf(stored, length);
                assertThatThrownBy(() -> content(cut))
                        .isInstanceOf(GanglionException.class)
                        .hasMessageContaining("x: offset");
            }
        }
    }

    @Test
    void aCopyFromBeforeTheStartIsRefused() {
        byte[] stored = HexFormat.of().parseHex("59617a30" + "00000008" + "0".repeat(16) + "8041" + "1005");
        assertThatThrownBy(() -> content(stored))
                .hasMessageContaining("offset 0x12")
                .hasMessageContaining("before the first byte");
    }

    @Test
    void corpusDecodesToTheRecordedHashes() throws Exception {
        for (Map<String, String> row : Corpus.manifest("containers")) {
            byte[] content =
                    Item.of(Corpus.path("containers/" + row.get("path")), NONE).content();
            assertThat(HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(content)))
                    .as(row.get("path"))
                    .isEqualTo(row.get("decompressed_sha256"));
        }
    }

    @Test
    void yaz0IsWithinOnePercentOfNintendosSize() {
        long theirs = 0;
        long ours = 0;
        for (Path file : Corpus.files("containers/yaz0", "")) {
            byte[] content = Yaz0.decode(Corpus.bytes(file));
            byte[] stored = Yaz0Encoder.encode(content, 0, 0);
            assertThat(Arrays.equals(Yaz0.decode(stored), content)).isTrue();
            theirs += Disk.size(file);
            ours += stored.length;
        }
        assertThat((double) ours / theirs).isLessThan(1.01);
    }

    @Test
    void aMissingDictionaryIsNamed(@TempDir Path folder) {
        Path romfs = Corpus.path("containers/totk/romfs");
        Path pack = folder.resolve("GSIKey.pack.zs");
        Disk.write(pack, Corpus.bytes(romfs.resolve("Pack/Actor/GSIKey.pack.zs")));
        assertThatThrownBy(() -> Item.of(pack, NONE).content())
                .hasMessageContainingAll("dictionary 3", "Pack/ZsDic.pack.zs", "--game");
        assertThat(Item.of(pack, NONE.and(romfs)).isArchive()).isTrue();
    }

    @Test
    void theZstdProgramDecodesOurFrames(@TempDir Path folder) throws Exception {
        Path romfs = Corpus.path("containers/totk/romfs");
        Item dictionary = Item.open(Location.parse(romfs + "/Pack/ZsDic.pack.zs//pack.zsdic"), NONE);
        Disk.write(folder.resolve("dictionary"), dictionary.content());
        byte[] content =
                Item.of(romfs.resolve("Pack/Actor/Enemy_DarkNut.pack.zs"), NONE).content();
        Storing.write(Location.of(folder.resolve("New.pack.zs")), content, NONE.and(romfs));
        assertThat(ZstdFrames.Header.of(Disk.read(folder.resolve("New.pack.zs"))))
                .isEqualTo(new ZstdFrames.Header(3, content.length));
        Process zstd;
        try {
            zstd = new ProcessBuilder("zstd", "-dc", "-D", "dictionary", "New.pack.zs")
                    .directory(folder.toFile())
                    .start();
        } catch (IOException e) {
            Corpus.skip("The zstd program is not installed");
            return;
        }
        assertThat(Arrays.equals(zstd.getInputStream().readAllBytes(), content)).isTrue();
    }
}
