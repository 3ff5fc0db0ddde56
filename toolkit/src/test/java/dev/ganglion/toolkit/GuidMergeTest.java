package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.editing.TreeEditor;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Tools number GUIDs by position, repeat them or renew them. No edit may land on another node for that. */
class GuidMergeTest {
    private static final Ganglion GANGLION = Packs.GANGLION;
    private static final List<String> CLIPS = List.of("Walk", "Roar", "Bite", "Rest");

    enum Guids {
        STABLE,
        POSITIONAL,
        EQUAL,
        RENEWED;

        Mapping applyTo(Mapping tree, Random random) {
            Map<String, TextNode> nodes = NamedTrees.nodes(tree);
            int[] position = {0};
            nodes.replaceAll((id, node) -> this == STABLE
                    ? node
                    : node.asMapping()
                            .with(
                                    "guid",
                                    Scalar.of("%08x-f76a-4997-93f8-b88781ca8c65"
                                            .formatted(
                                                    this == RENEWED
                                                            ? random.nextInt()
                                                            : 0xc29b7607 + (this == EQUAL ? 0 : position[0]++)))));
            return NamedTrees.withNodes(tree, nodes);
        }
    }

    @TempDir
    Path temp;

    private boolean merges(String base, String... mods) {
        Disk.delete(temp.resolve("merged"));
        return GANGLION.merge(base, List.of(mods), temp.resolve("merged").toString(), Prefer.NONE)
                .orThrow()
                .get(0)
                .conflicts()
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Guids.class)
    void aRateStaysWithItsClipWhenAnEarlierStepGoes(Guids guids) {
        Path source = temp.resolve("a.ainb.named.yml");
        Disk.write(
                source,
                ("format: ainb\nnamed: 1\nname: A\ncommands: {Root: Steps}\nnodes:\n  Steps: {kind: Sequential, children: "
                                + CLIPS + "}\n"
                                + CLIPS.stream()
                                        .map(clip -> "  " + clip + ": {class: ExecuteASPlay, inputs: {string ASName: "
                                                + clip + ", float Rate: 1.0}}\n")
                                        .collect(Collectors.joining()))
                        .getBytes(UTF_8));
        RandomEdits edits = new RandomEdits(source, new Random(1));
        List<String> ids = List.copyOf(NamedTrees.nodes(edits.tree).keySet());
        BiFunction<Mapping, String, String> saved =
                (tree, name) -> edits.write(guids.applyTo(tree, edits.random), temp.resolve(name));
        Mapping shorter = edits.edited(new Edit.Remove("nodes/" + ids.get(1)));
        List<String> rate = List.of("nodes", ids.get(2), "inputs", "float Rate");
        String base = saved.apply(edits.tree, "base");

        assertThat(GANGLION.diff(base, saved.apply(shorter, "a")).orThrow())
                .noneMatch(change -> change.field().contains("ASName"));
        assertThat(merges(base, temp.resolve("a").toString(), saved.apply(RandomEdits.set(edits.tree, rate, 9), "b")))
                .isTrue();
        assertThat(new RandomEdits(temp.resolve("merged"), edits.random).tree.toString())
                .doesNotContain("Walk")
                .containsOnlyOnce("9.0")
                .containsPattern("(Rate: 9.0, string ASName: Roar|Roar, float Rate: 9.0)");
    }

    @Test
    void onOurExamples() {
        assertThat(IntStream.range(0, 24)
                        .filter(seed -> holdsFor(
                                Corpus.project(
                                        seed % 2 == 0
                                                ? "examples/ainb/Prowler.root.ainb"
                                                : "examples/asb/Hero.root.asb"),
                                seed)))
                .hasSizeGreaterThan(12);
    }

    @ParameterizedTest
    @CsvSource({"ainb/found, .ainb, 40", "asb, .asb, 5"})
    void onRealFiles(String folder, String ending, int atLeast) {
        List<Path> files = Corpus.files(folder, ending).stream()
                .filter(file -> Disk.size(file) < 30_000
                        && GANGLION.check(file.toString()).findings().stream().noneMatch(Finding::isError))
                .toList();
        assertThat(IntStream.range(0, files.size()).filter(i -> holdsFor(files.get(i), i)))
                .hasSizeGreaterThan(atLeast);
    }

    /** One mod removes a node and one changes another. Gives whether they merged; if so, the result is the right one. */
    private boolean holdsFor(Path file, int seed) {
        RandomEdits edits = new RandomEdits(file, new Random(seed));
        Map<String, List<List<String>>> floats = edits.floats();
        List<String> nodes = new ArrayList<>(NamedTrees.nodes(edits.tree).keySet());
        if (floats.isEmpty() || nodes.size() < 3) {
            return false;
        }
        List<String> value = edits.any(edits.any(floats.values()));
        nodes.remove(value.get(1));
        Mapping changed = RandomEdits.set(edits.tree, value, 1234.5f);
        Edit removal = new Edit.Remove("nodes/" + edits.any(nodes));
        List<Guids> sides = Stream.generate(() -> edits.any(List.of(Guids.values())))
                .limit(3)
                .toList();
        // Half of the time one tool saved all three.
        IntFunction<Guids> side = i -> sides.get(seed % 4 < 2 ? 0 : i);
        String both;
        String a;
        try {
            both = edits.write(
                    new TreeEditor(edits.base.namedForm(), changed, edits.random)
                            .apply(removal)
                            .finish(),
                    temp.resolve("both"));
            a = edits.write(side.apply(1).applyTo(edits.edited(removal), edits.random), temp.resolve("a"));
        } catch (GanglionException e) {
            // Some nodes cannot go, such as a command's own.
            return false;
        }
        String base = edits.write(side.apply(0).applyTo(edits.tree, edits.random), temp.resolve("base"));
        String b = edits.write(side.apply(2).applyTo(changed, edits.random), temp.resolve("b"));
        if (!merges(base, a, b)) {
            return false;
        }
        assertThat(canonical(temp.resolve("merged")))
                .as(file + " with seed " + seed)
                .isEqualTo(canonical(Path.of(both)));
        return true;
    }

    /** The nodes with no GUIDs, under their positions. This does not rest on the pairing that is under test. */
    private static String canonical(Path file) {
        RandomEdits read = new RandomEdits(file, new Random(0));
        Map<String, TextNode> nodes = NamedTrees.nodes(read.tree);
        Map<String, String> positions = new HashMap<>();
        nodes.keySet().forEach(id -> positions.put(id, "n" + positions.size()));
        nodes.replaceAll((id, node) -> node.asMapping().without("guid"));
        return NamedTrees.renamed(NamedTrees.withNodes(read.tree, nodes), read.schema, positions)
                .toString();
    }
}
