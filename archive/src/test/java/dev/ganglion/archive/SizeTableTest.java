package dev.ganglion.archive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.ResourceSize.Platform;
import dev.ganglion.testkit.Corpus;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
}
