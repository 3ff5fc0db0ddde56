package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.AampFormat;
import dev.ganglion.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameIndexTest {
    @TempDir
    Path temp;

    private Ganglion game() {
        return Packs.GANGLION.withGame(temp.resolve("romfs")).withCacheFolder(temp.resolve("cache"));
    }

    private void teach(String pack, String file) {
        Packs.write(temp.resolve("romfs/Pack/Actor/" + pack), Map.of("AI/" + file, Packs.example("ainb/" + file)));
    }

    private Path index() {
        return Corpus.below(temp.resolve("cache"), ".zip").get(0);
    }

    @Test
    void itIsMadeOnceRenewedWithTheDumpAndMendedWhenDamaged() throws IOException {
        teach("A.pack", "Prowler.root.ainb");
        assertThat(game().classNames("Pounce")).containsExactly("ExecutePounce");
        assertThat(Disk.filesBelow(temp.resolve("romfs"))).hasSize(1);
        AtomicInteger reads = new AtomicInteger();
        assertThat(game().withProgress((done, total) -> reads.incrementAndGet()).classNames("MoveToTarget"))
                .isEmpty();
        assertThat(reads).hasValue(0);

        teach("B.pack", "Prowler.Chase.module.ainb");
        assertThat(game().classNames("MoveToTarget")).hasSize(1);
        assertThat(Corpus.below(temp.resolve("cache"), ".zip")).hasSize(1);
        byte[] whole = Disk.read(index());
        byte[] flipped = whole.clone();
        IntStream.range(40, whole.length / 2).forEach(i -> flipped[i] ^= 0x55);
        for (byte[] damaged : List.of(Arrays.copyOf(whole, whole.length / 2), flipped, new byte[0])) {
            Files.write(index(), damaged);
            assertThat(game().describeClass("ExecutePounce")).hasSize(1);
        }
    }

    @Test
    void severalAtOnceAllGetTheAnswer() {
        teach("A.pack", "Prowler.root.ainb");
        assertThat(IntStream.range(0, 6)
                        .mapToObj(i -> CompletableFuture.supplyAsync(
                                () -> game().classNames("Pounce"), task -> new Thread(task).start()))
                        .toList())
                .allSatisfy(answer -> assertThat(answer.join()).containsExactly("ExecutePounce"));
    }

    @Test
    void theGenericClassesAreKnownWithoutAGame() {
        Path file = temp.resolve("a.ainb.named.yml");
        Disk.write(
                file,
                "{format: ainb, named: 1, name: a, commands: {Root: W}, nodes: {W: {class: ExecuteGenericWaitFrame, properties: {float Frame: 2.0}}}}"
                        .getBytes(UTF_8));
        assertThat(Packs.GANGLION.check(file.toString()).findings())
                .anyMatch(finding -> finding.message().contains("is of the type int, not float"));
    }

    /** Every other file that the game's exporter wrote teaches, and the rest are checked. */
    @Test
    void whatOnePartOfTheCorpusTeachesHoldsForTheOtherAndFindsPlantedFaults() {
        List<Path> files = Corpus.manifest("ainb").stream()
                .filter(row -> row.get("path").matches("found/.*\\.ainb")
                        && !row.get("path").contains("Senior_3.actionseq"))
                .map(row -> Corpus.path("ainb/" + row.get("path")))
                .toList();
        IntStream.range(0, files.size())
                .filter(i -> i % 2 == 0)
                .forEach(i ->
                        Disk.write(temp.resolve("romfs/AI/" + Disk.nameOf(files.get(i))), Corpus.bytes(files.get(i))));
        Ganglion ganglion = game();
        List<Boolean> found = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            List<String> before =
                    classFindings(ganglion, files.get(i)).map(Finding::message).toList();
            assertThat(classFindings(ganglion, files.get(i)))
                    .as(files.get(i).toString())
                    .noneMatch(Finding::isError);
            if (i % 2 == 0 && Disk.size(files.get(i)) < 30_000) {
                String text = new String(
                        ganglion.bytes(files.get(i).toString(), Form.NAMED)
                                .single()
                                .toArray(),
                        UTF_8);
                PLANTS.forEach((pattern, fault) -> Pattern.compile(pattern)
                        .matcher(text)
                        .results()
                        .findFirst()
                        .ifPresent(match -> {
                            Path planted = temp.resolve("planted.ainb.named.yml");
                            Disk.write(
                                    planted,
                                    new StringBuilder(text)
                                            .replace(match.start(1), match.end(), fault.apply(match))
                                            .toString()
                                            .getBytes(UTF_8));
                            found.add(classFindings(ganglion, planted)
                                    .anyMatch(finding -> !before.contains(finding.message())
                                            && finding.message()
                                                    .matches(".*\\b" + Pattern.quote(match.group(2)) + "\\b.*")));
                        }));
            }
        }
        System.out.println("planted faults found: " + Collections.frequency(found, true) + " of " + found.size());
        assertThat(Collections.frequency(found, true)).isGreaterThan(Math.max(150, found.size() * 95 / 100));
    }

    /** Each pattern's first group is replaced from its start, and its second is the name that must be offered. */
    private static final Map<String, Function<MatchResult, String>> PLANTS = Map.of(
            "(?m)^    class: ((\\w+))", match -> match.group(1) + "x",
            "(?m)^    class: \\w+\n(?:    .*\n)*?    properties:\\s+\\{?((?:bool )?(\\w+): (?:true|false))",
                    match -> match.group(2) + ": 1.5",
            "(?m)^    class: Selector\\w+\n(?:    .*\n)*?    children:\n +- \\{name: (([A-Za-z]\\w+))",
                    match -> match.group(1) + "x");

    private static Stream<Finding> classFindings(Ganglion ganglion, Path file) {
        return ganglion.check(file.toString()).findings().stream()
                .filter(finding -> finding.rule().id().startsWith("class."));
    }

    @Test
    void theDefinitionsAloneNameTheKeysOfAiProgramsAndFindOneFault() {
        Disk.write(
                temp.resolve("romfs/Actor/AIDef/AIDef_Game.product.sbyml"),
                Corpus.bytes(Corpus.path("definitions/AIDef_Game.product.le.byml")));
        Ganglion ganglion = game();
        List<Path> programs = Corpus.files("aamp/files/baiprog", ".baiprog");
        int[] keys = programs.stream()
                .flatMapToInt(file -> AampFormat.INSTANCE.keyHashes(Aamp.fromBinary(Corpus.bytes(file))))
                .toArray();
        Pattern hashed = Pattern.compile("(?m)(^ *|[{,] )\\d+:");
        long named = keys.length
                - programs.stream()
                        .mapToLong(
                                file -> hashed.matcher(ganglion.withPlain(true).text(file.toString()))
                                        .results()
                                        .count())
                        .sum();
        System.out.println("keys named: " + named + " of " + keys.length);
        assertThat(named).isGreaterThan(keys.length * 99L / 100);
        assertThat(programs.stream().flatMap(file -> classFindings(ganglion, file)))
                .singleElement()
                .asString()
                .contains("Guardian_A.mod", "GuardianDown");
        assertThat(ganglion.show(programs.get(0).toString()).findings())
                .noneMatch(finding -> finding.rule().id().equals("aamp.unnamed-keys"));
        assertThat(Packs.GANGLION
                        .show(Corpus.path("aamp/files/baiprog/Lizalfos.baiprog").toString())
                        .findings())
                .filteredOn(finding -> finding.rule().id().equals("aamp.unnamed-keys"))
                .hasSize(1);
    }
}
