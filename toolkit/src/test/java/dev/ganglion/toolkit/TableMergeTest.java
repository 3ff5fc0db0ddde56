package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.toolkit.results.Conflict;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** AAMP's tables, whose counts, shares and order keys describe other content. */
class TableMergeTest {
    @TempDir
    Path temp;

    /** A table whose rows are each a name and a number: a shop's order, or a drop's share. */
    private String table(String name, int count, String... rows) {
        String row = name.endsWith(".bshop")
                ? "ItemSort#: %2$s, ItemName#: !str64 %1$s, ItemNum#: 1, ItemAdjustPrice#: 0, ItemLookGetFlg#: false, ItemAmount#: 0"
                        .replace("#", "00#")
                : "ItemName0#: !str64 %s, ItemProbability0#: %s.0";
        String all = IntStream.range(0, rows.length)
                .mapToObj(i ->
                        String.format(row.replace("#", Integer.toString(i + 1)), (Object[]) rows[i].split(" ", -1)))
                .collect(Collectors.joining(", "));
        Path text = temp.resolve(name + ".yml");
        Disk.write(
                text,
                ("!io\nversion: 0\ntype: xml\nparam_root: !list\n  objects:\n    Header: !obj {TableNum: 1, Table01: !str64 Normal}\n    Normal: !obj {ColumnNum: "
                                + count + ", " + all + "}\n  lists: {}\n")
                        .getBytes(UTF_8));
        Packs.GANGLION.convert(text.toString(), temp.resolve(name).toString()).orThrow();
        return temp.resolve(name).toString();
    }

    private List<Conflict> merge(String base, String a, String b) {
        return Packs.GANGLION
                .merge(
                        base,
                        List.of(a, b),
                        temp.resolve("out" + base.substring(base.lastIndexOf('.')))
                                .toString(),
                        Prefer.NONE)
                .results()
                .get(0)
                .conflicts();
    }

    private static List<String> rules(Object file) {
        return Packs.GANGLION.check(file.toString()).findings().stream()
                .map(finding -> finding.rule().id())
                .toList();
    }

    private String merged(String ending) {
        assertThat(rules(temp.resolve("out" + ending))).isEmpty();
        return Packs.GANGLION.text(temp.resolve("out" + ending).toString());
    }

    @Test
    void sharesThatPassAHundredAreAWarningAndAConflict() {
        assertThat(rules(table("x.bdrop", 2, "Oil 90", "Key 20"))).containsExactly("aamp.drop-sum");
        assertThat(merge(
                        table("0.bdrop", 1, "Oil 100"),
                        table("a.bdrop", 2, "Oil 90", "Key 10"),
                        table("b.bdrop", 2, "Oil 90", "Gem 10")))
                .singleElement()
                .asString()
                .contains("110");
    }

    @Test
    void rowsThatTwoModsAppendGetPlacesOfTheirOwn() {
        assertThat(rules(table("x.bshop", 2, "Oil 1", "Key 1"))).containsExactly("aamp.shop-order");
        assertThat(merge(
                        table("0.bshop", 1, "Oil 0"),
                        table("a.bshop", 2, "Oil 0", "Key 1"),
                        table("b.bshop", 2, "Oil 0", "Gem 1")))
                .isEmpty();
        assertThat(merged(".bshop")).contains("Oil", "Key", "Gem");
    }

    @Test
    void twoModsEachRemoveARow() {
        assertThat(merge(
                        table("0.bshop", 3, "Oil 0", "Key 1", "Gem 2"),
                        table("a.bshop", 2, "Key 0", "Gem 1"),
                        table("b.bshop", 2, "Oil 0", "Gem 1")))
                .isEmpty();
        assertThat(merged(".bshop")).contains("Gem").doesNotContain("Oil", "Key");
    }

    @Test
    void oneModsWrongCountDoesNotHideAnothersRow() {
        String slip = table("a.bshop", 1, "Oil 0", "Key 1");
        assertThat(rules(slip)).containsExactly("aamp.count");
        assertThat(merge(table("0.bshop", 1, "Oil 0"), slip, table("b.bshop", 2, "Oil 0", "Gem 2")))
                .isEmpty();
        assertThat(merged(".bshop")).contains("Key", "Gem");
    }
}
