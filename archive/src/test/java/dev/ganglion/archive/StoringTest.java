package dev.ganglion.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.ZstdDictTrainer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a file is compressed with when it is written, on a game of our own making. */
class StoringTest {
    private static final byte[] CONTENT = "a guard walks, a guard waits".getBytes(UTF_8);
    private final ZstdDictionaries dictionaries = new ZstdDictionaries(List.of());

    @TempDir
    Path temp;

    private static byte[] dictionary(int id) {
        ZstdLibrary.prepare();
        ZstdDictTrainer trainer = new ZstdDictTrainer(1 << 16, 1024);
        IntStream.range(0, 500)
                .forEach(i ->
                        trainer.addSample(("guard " + i * id + " walks to " + i * i + " and waits").getBytes(UTF_8)));
        return ByteBuffer.wrap(trainer.trainSamples())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(4, id)
                .array();
    }

    private Item stored(String name, byte[] content) {
        Storing.write(Location.of(temp.resolve(name)), content, dictionaries);
        return Item.of(temp.resolve(name), dictionaries);
    }

    @ParameterizedTest
    @CsvSource({"a.ainb.zs, 1", "a.bcett.byml.zs, 2", "a.pack.zs, 3", "a.rsizetable.zs, 0"})
    void aNewFileTakesTheDictionaryOfItsName(String name, int id) {
        stored(
                "Pack/ZsDic.pack.zs",
                SarcLayout.usual(false, 8)
                        .write(Map.of(
                                "a", dictionary(1), "b", dictionary(2), "c", dictionary(3), "other", new byte[20])));
        Item item = stored("Deep/Down/" + name, CONTENT);
        assertThat(item.compression()).isEqualTo(new Compression.WithZstd(id));
        assertThat(item.size()).isEqualTo(CONTENT.length);
        assertThat(item.content()).isEqualTo(CONTENT);
    }

    @ParameterizedTest
    @CsvSource({"a.sbactorpack, yaz0", "a.rsizetable.zs, zstd", "a.pack, ''"})
    void aLargeFileIsToldByItsStartAndReadWhole(String name, String compression) {
        byte[] content = new byte[9 << 20];
        System.arraycopy(CONTENT, 0, content, 0, CONTENT.length);
        Item item = stored(name, content);
        assertThat(item.compression()).hasToString(compression);
        assertThat(item.size()).isEqualTo(content.length);
        assertThat(item.head()).isEqualTo(Arrays.copyOf(content, 4096));
        assertThat(Arrays.equals(item.content(), content)).isTrue();
    }

    @Test
    void aFileKeepsItsCompressionUnlessItIsEmptyOrDamaged() {
        Disk.write(temp.resolve("a.pack"), Yaz0Encoder.encode(new byte[3], 0x80, 0));
        assertThat(stored("a.pack", CONTENT).compression()).isEqualTo(new Compression.WithYaz0(0x80, 0));
        for (byte[] old : List.of(new byte[0], Arrays.copyOf(Yaz0Encoder.encode(CONTENT, 0x80, 0), 20))) {
            Disk.write(temp.resolve("a.szs"), old);
            assertThat(stored("a.szs", CONTENT).compression()).isEqualTo(new Compression.WithYaz0(0, 0));
        }
    }

    @Test
    void aMemberIsAddedToAnArchiveButToNoAbsentOne() {
        stored("a.pack", SarcLayout.usual(false, 4).write(Map.of("old", new byte[2])));
        Storing.write(Location.of(temp.resolve("a.pack")).member("new"), CONTENT, dictionaries);
        assertThat(Item.of(temp.resolve("a.pack"), dictionaries).members())
                .extracting(Item::content)
                .containsExactly(CONTENT, new byte[2]);
        assertThatThrownBy(() ->
                        Storing.write(Location.of(temp.resolve("none/a.pack")).member("new"), CONTENT, dictionaries))
                .hasMessageContaining("no such file");
        assertThat(temp.resolve("none")).doesNotExist();
    }

    @Test
    void aStatedSizeBeyondTheLimitIsRefused() {
        byte[] yaz0 = ByteBuffer.wrap(Yaz0Encoder.encode(CONTENT, 0, 0))
                .putInt(4, Integer.MAX_VALUE)
                .array();
        byte[] zstd = HexFormat.of().parseHex("28b52ffda0ffffff7f010000");
        for (byte[] bomb : List.of(yaz0, zstd)) {
            assertThatThrownBy(
                            () -> Item.of(Location.of(temp), bomb, dictionaries).content())
                    .hasMessageContaining("decompressed bytes");
        }
    }

    @Test
    void aNameThatWindowsForbidsIsEscapedAndNoOther() {
        assertThat(new PortableNames().next("AI/a<b?.ainb")).isEqualTo("AI/a%3Cb%3F.ainb");
    }
}
