package dev.ganglion.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.ResourceSize.Platform;
import dev.ganglion.testkit.Corpus;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SizeTableTest {
    @ParameterizedTest
    @CsvSource({
        "rstb/switch/ResourceSizeTable.product.srsizetable, BOTW_SWITCH",
        "rstb/wiiu/ResourceSizeTable.product.rsizetable, BOTW_WII_U",
        "totk/romfs/System/Resource/ResourceSizeTable.Product.121.rsizetable.zs, TOTK"
    })
    void realTablesComeBackAndKeepTheirNameEntries(String path, Platform platform) {
        byte[] content =
                Item.of(Corpus.path("containers/" + path), CompressionTest.NONE).content();
        SizeTable table = SizeTable.read(content);
        assertThat(table.platform()).isEqualTo(platform);
        assertThat(Arrays.mismatch(table.write(), content)).isEqualTo(-1);

        Map<String, Long> raised = new HashMap<>();
        table.forEach((key, size) -> {
            if (!key.startsWith("0x")) {
                raised.put(key, 900_000_000L);
            }
        });
        SizeTable after = SizeTable.read(table.raised(raised).write());
        assertThat(after.size()).isEqualTo(table.size());
        assertThat(raised.keySet())
                .isNotEmpty()
                .allSatisfy(name -> assertThat(after.get(name)).hasValue(900_000_000L));
    }

    @Test
    void raisesAndNeverLowers() {
        SizeTable table = SizeTable.empty(Platform.BOTW_WII_U).raised(Map.of("a", 10L, "b", 20L));
        SizeTable after =
                SizeTable.read(table.raised(Map.of("a", 5L, "b", 25L, "c", 1L)).write());
        assertThat(Stream.of("a", "b", "c", "d").map(name -> after.get(name).orElse(-1)))
                .containsExactly(10L, 25L, 1L, -1L);
    }

    @ParameterizedTest
    @EnumSource(ResourceSize.Platform.class)
    void twoTablesCombineToTheLargerOfEachEntry(ResourceSize.Platform platform) {
        SizeTable mod = SizeTable.empty(platform).raised(Map.of("low", 1L, "high", 9L, "own", 4L));
        SizeTable game = SizeTable.empty(platform).raised(Map.of("low", 5L, "high", 5L));
        for (SizeTable both : List.of(mod.union(game), game.union(mod), mod.atLeast(game))) {
            assertThat(Stream.of("low", "high", "own")
                            .map(name -> both.get(name).orElseThrow()))
                    .containsExactly(5L, 9L, 4L);
        }
    }

    /** A table with one entry by name, laid out by hand. */
    private static byte[] withName(Platform platform, String name, int size) {
        boolean totk = platform == Platform.TOTK;
        ByteBuffer out = ByteBuffer.allocate(totk ? 22 + 164 : 12 + 132)
                .order(platform == Platform.BOTW_WII_U ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        if (totk) {
            out.put("RESTBL".getBytes(UTF_8)).putInt(1).putInt(160);
        } else {
            out.put("RSTB".getBytes(UTF_8));
        }
        return out.putInt(0)
                .putInt(1)
                .put(name.getBytes(UTF_8))
                .putInt(out.capacity() - 4, size)
                .array();
    }

    @ParameterizedTest
    @EnumSource
    void entriesByNameAreKeptRaisedAndCombined(Platform platform) {
        assertThat(SizeTable.recognises(withName(platform, "a", 5))).isTrue();
        SizeTable table = SizeTable.read(withName(platform, "a", 5));
        assertThat(table.platform()).isEqualTo(platform);
        assertThat(table.raised(Map.of("a", 9L)).write()).isEqualTo(withName(platform, "a", 9));
        assertThat(SizeTable.empty(platform).union(table).write()).isEqualTo(withName(platform, "a", 5));
        assertThat(table.atLeast(SizeTable.read(withName(platform, "a", 4)))).isSameAs(table);
        assertThat(table.atLeast(SizeTable.read(withName(platform, "a", 6))).get("a"))
                .hasValue(6);

        // With both kinds of entry the game may take either, so both are raised.
        SizeTable both =
                table.union(SizeTable.empty(platform).raised(Map.of("a", 2L))).raised(Map.of("a", 7L));
        String hashed = SizeTable.keyOf(KeyNames.hash("a"));
        Map<String, Long> entries = new HashMap<>();
        both.forEach(entries::put);
        assertThat(entries).isEqualTo(Map.of("a", 7L, hashed, 7L));
        assertThat(Stream.of("a", hashed, "b", "0x00000001").map(both::entry))
                .containsExactly(OptionalLong.of(7), OptionalLong.of(7), OptionalLong.empty(), OptionalLong.empty());
    }
}
