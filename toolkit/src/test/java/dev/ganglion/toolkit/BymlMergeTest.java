package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.KeyNames;
import dev.ganglion.formats.byml.Byml;
import dev.ganglion.formats.byml.BymlNode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BymlMergeTest {
    @TempDir
    Path temp;

    private String file(String name, String yaml) {
        Disk.write(temp.resolve(name), Packs.byml(yaml));
        return temp.resolve(name).toString();
    }

    private Optional<BymlNode> merged(String base, String a, String b) {
        Path out = temp.resolve("out.byml");
        boolean clean = Packs.GANGLION
                .merge(
                        file("base.byml", base),
                        List.of(file("a.byml", a), file("b.byml", b)),
                        out.toString(),
                        Prefer.NONE)
                .single()
                .conflicts()
                .isEmpty();
        return clean ? Optional.of(Byml.fromBinary(Disk.read(out)).root()) : Optional.empty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[{__RowId: m}]|[{__RowId: m}, {__RowId: x}]|[{__RowId: m}, {__RowId: y}]|[{__RowId: m}, {__RowId: x}, {__RowId: y}]",
                "[{BBKey: a, V: 1}, {BBKey: b, V: 1}]|[{BBKey: b, V: 1}]|[{BBKey: a, V: 1}, {BBKey: b, V: 2}]|[{BBKey: b, V: 2}]",
                "[{__RowId: m}]|[{__RowId: m}, {__RowId: x, V: 1}]|[{__RowId: m}, {__RowId: x, V: 2}]|",
                "[{BBKey: a, V: 1}, {BBKey: b}]|[{BBKey: b}]|[{BBKey: a, V: 2}, {BBKey: b}]|",
                "{L: [1, 2, 3]}|{L: [1, 9, 3]}|{L: [1, 8, 3]}|"
            })
    void rowsMergeByTheirKey(String base, String a, String b, String expected) {
        assertThat(merged(base, a, b))
                .isEqualTo(Optional.ofNullable(expected)
                        .map(yaml -> Byml.fromBinary(Packs.byml(yaml)).root()));
    }

    private static String actors(String... names) {
        List<String> sorted = Stream.of(names)
                .sorted(Comparator.comparingLong(name -> Integer.toUnsignedLong(KeyNames.hash(name))))
                .toList();
        return "Actors: " + sorted.stream().map(name -> "{name: " + name + "}").toList() + "\nHashes: "
                + sorted.stream()
                        .map(KeyNames::hash)
                        .map(hash -> hash < 0 ? "!u 0x" + Integer.toHexString(hash) : hash.toString())
                        .toList();
    }

    @Test
    void twoNewActorsBothGetTheirHashes() {
        assertThat(merged(actors("Old", "Older"), actors("Old", "Older", "Imp"), actors("Old", "Older", "Wisp")))
                .contains(Byml.fromBinary(Packs.byml(actors("Old", "Older", "Imp", "Wisp")))
                        .root());
    }

    @Test
    void twoNewRowsOfTagsBothKeepTheirBits() {
        String table = "{TagList: [Big, Hot], PathList: [%s], BitTable: !!binary %s}";
        // The rows are Old with Big, Pa with Hot, and Qu with both: two bits each, lowest first.
        assertThat(merged(
                        table.formatted("W, Old, x", "AQ=="),
                        table.formatted("W, Old, x, W, Pa, x", "CQ=="),
                        table.formatted("W, Old, x, W, Qu, x", "DQ==")))
                .hasValueSatisfying(root -> {
                    assertThat(root.get("PathList").values())
                            .map(BymlNode::text)
                            .containsSubsequence("Old", "Pa", "Qu");
                    assertThat(((BymlNode.Binary) root.get("BitTable"))
                                    .content()
                                    .toArray())
                            .startsWith(0b111001);
                });
    }

    @Test
    void otherYamlIsNeverTakenForByml() {
        Path file = temp.resolve("settings.yml");
        Disk.write(file, "Volume: 3".getBytes(UTF_8));
        assertThatThrownBy(() -> Packs.GANGLION.convert(file.toString(), null).orThrow())
                .hasMessageContaining("goes by its name");
        Packs.GANGLION
                .convert(file.toString(), temp.resolve("a.bgyml").toString())
                .orThrow();
        assertThat(Byml.fromBinary(Disk.read(temp.resolve("a.bgyml"))).root().get("Volume"))
                .isEqualTo(new BymlNode.S32(3));
    }
}
