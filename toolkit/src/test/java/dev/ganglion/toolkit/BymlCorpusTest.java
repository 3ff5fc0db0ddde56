package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.formats.byml.Byml;
import dev.ganglion.formats.byml.BymlFormat;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.results.Conflict;
import dev.ganglion.toolkit.results.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BymlCorpusTest {
    private static final Pattern PRINTED = Pattern.compile("files/\\S+");

    @TempDir
    Path temp;

    private static byte[] content(String path) {
        return Item.of(Corpus.path("byml/" + path), Packs.NO_DICTIONARIES.and(Corpus.path("containers/totk/romfs")))
                .content();
    }

    private static Stream<Map<String, String>> rows(String folder) {
        return Corpus.manifest("byml").stream().filter(row -> row.get("file").startsWith(folder));
    }

    @Test
    void everyBinaryKeepsItsMeaningAndAllOfAKnownLayoutTheirBytes() {
        assertThat(rows("files/")).hasSizeGreaterThan(140).allSatisfy(row -> {
            byte[] binary = content(row.get("file"));
            Byml file = Byml.fromBinary(binary);
            Byml plain = Byml.fromText(
                    new String(BymlFormat.INSTANCE.toText(file, Context.create().withPlain(true)), UTF_8));
            assertThat(BymlFormat.INSTANCE.sameMeaning(file, plain))
                    .as(row.get("file"))
                    .isTrue();
            byte[] back = Byml.fromText(file.toText()).toBinary();
            assertThat(
                            row.get("note").contains("layout other")
                                    ? BymlFormat.INSTANCE.sameMeaning(file, Byml.fromBinary(back))
                                    : Arrays.equals(back, binary))
                    .as(row.get("file"))
                    .isTrue();
            assertThatThrownBy(() -> Byml.fromBinary(Arrays.copyOf(binary, binary.length / 2)), row.get("file"))
                    .isInstanceOf(GanglionException.class);
        });
    }

    @Test
    void thePeersTextsHoldWhatTheirBinariesDo() {
        List<String> binaries = rows("files/").map(row -> row.get("file")).toList();
        assertThat(Stream.concat(rows("oead-yaml/"), rows("yaml/"))).hasSize(18).allSatisfy(row -> {
            Byml theirs = Byml.fromText(new String(content(row.get("file")), UTF_8));
            String stem = row.get("file").replaceAll(".*/|\\.yml$", "");
            PRINTED.matcher(row.get("note"))
                    .results()
                    .map(MatchResult::group)
                    // This one was printed from the compressed file of that name, whatever its note says.
                    .map(path -> path.contains("J-8") ? path + ".zs" : path)
                    .findFirst()
                    .or(() -> binaries.stream()
                            .filter(path -> path.contains("/" + stem + "."))
                            .findFirst())
                    .ifPresentOrElse(
                            path -> assertThat(BymlFormat.INSTANCE.sameMeaning(theirs, Byml.fromBinary(content(path))))
                                    .as(row.get("file"))
                                    .isTrue(),
                            () -> assertThat(row.get("note")).doesNotContain("text of the binary"));
        });
    }

    @Test
    void editsToRealFilesCombineOrConflict() {
        Random random = new Random(15);
        int merged = 0;
        for (Map<String, String> row : rows("files/").toList()) {
            byte[] binary = content(row.get("file"));
            List<String> lines = binary.length > 40_000
                    ? List.of()
                    : Byml.fromBinary(binary).toText().lines().toList();
            List<Integer> floats = new ArrayList<>(IntStream.range(0, lines.size())
                    .filter(i -> lines.get(i).matches("[ -]*\\w+: -?\\d+\\.\\d+"))
                    .boxed()
                    .toList());
            Collections.shuffle(floats, random);
            if (floats.size() >= 2) {
                String base = changed("base", lines, Map.of());
                String a = changed("a", lines, Map.of(floats.get(0), "1234.5"));
                String b = changed("b", lines, Map.of(floats.get(1), "678.25"));
                assertThat(merge(base, a, base)).isEmpty();
                assertThat(temp.resolve("out.byml")).hasSameBinaryContentAs(Path.of(a));
                assertThat(merge(base, a, changed("rival", lines, Map.of(floats.get(0), "4321.5"))))
                        .as(row.get("file"))
                        .isNotEmpty();
                for (List<String> mods : List.of(List.of(a, b), List.of(b, a))) {
                    if (merge(base, mods.get(0), mods.get(1)).isEmpty()) {
                        assertThat(temp.resolve("out.byml"))
                                .as(row.get("file"))
                                .hasSameBinaryContentAs(Path.of(changed(
                                        "both", lines, Map.of(floats.get(0), "1234.5", floats.get(1), "678.25"))));
                        merged++;
                    }
                }
            }
        }
        assertThat(merged).isGreaterThan(40);
    }

    private List<Conflict> merge(String base, String a, String b) {
        return Packs.GANGLION
                .merge(base, List.of(a, b), temp.resolve("out.byml").toString(), Prefer.NONE)
                .single()
                .conflicts();
    }

    private String changed(String name, List<String> lines, Map<Integer, String> values) {
        List<String> all = new ArrayList<>(lines);
        values.forEach((line, value) -> all.set(line, all.get(line).replaceFirst("\\S+$", value)));
        Disk.write(temp.resolve(name + ".byml"), Packs.byml(String.join("\n", all)));
        return temp.resolve(name + ".byml").toString();
    }

    @Test
    void theNewRulesFindNoErrorInRealPacks() {
        Ganglion ganglion = Packs.GANGLION.withGame(Corpus.path("containers/totk/romfs"));
        Outcome<String> checked = ganglion.check(Stream.of(
                        Corpus.files("byml/romfs", ".zs"),
                        Corpus.files("containers/totk/romfs/Pack/Actor", ".zs"),
                        Corpus.files("containers/yaz0", ".sbactorpack"))
                .flatMap(List::stream)
                .map(Path::toString)
                .toArray(String[]::new));
        assertThat(checked.results()).hasSizeGreaterThan(1000);
        assertThat(checked.findings())
                .noneMatch(finding -> finding.isError() && finding.rule().id().matches("(actor|byml|mod)\\..*"));
    }
}
