package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.results.Change;
import dev.ganglion.toolkit.results.Conflict;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Seeded random edits to real files, and to our own examples where there is no corpus. */
class MergePropertiesTest {
    private static final Ganglion GANGLION = Packs.GANGLION;

    @TempDir
    Path temp;

    private String out(String name) {
        return temp.resolve(name).toString();
    }

    private List<Conflict> merge(Path base, String out, String... mods) {
        Disk.delete(Path.of(out));
        return GANGLION.merge(base.toString(), List.of(mods), out, Prefer.NONE)
                .orThrow()
                .get(0)
                .conflicts();
    }

    private static List<Change> diff(Object a, Object b) {
        return GANGLION.diff(a.toString(), b.toString()).orThrow();
    }

    @Test
    void onOurExamples() {
        for (int seed = 0; seed < 4; seed++) {
            for (String example : List.of(
                    "ainb/Prowler.root.ainb", "asb/Hero.root.asb", "aamp/Sentry.baiprog", "aamp/Sentry_Move.bas")) {
                assertThat(holdsFor(Corpus.project("examples/" + example), seed))
                        .as(example)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"ainb/found, .ainb, 2", "asb, .asb, 1", "aamp/files/baiprog, .baiprog, 4", "aamp/files/bas, .bas, 2"})
    void onRealFiles(String folder, String ending, int every) {
        List<Path> files = Corpus.files(folder, ending).stream()
                .filter(file -> Disk.size(file) < 60_000)
                .toList();
        int edited = 0;
        for (int i = 0; i < files.size(); i += every) {
            if (GANGLION.check(files.get(i).toString()).findings().stream().noneMatch(Finding::isError)) {
                edited += holdsFor(files.get(i), i) ? 1 : 0;
            }
        }
        assertThat(edited).isGreaterThan(5);
    }

    /** Checks every property on one file, and says whether it had enough values for the edits. */
    private boolean holdsFor(Path file, long seed) {
        RandomEdits edits = new RandomEdits(file, new Random(seed));
        if (NamedTrees.nodes(edits.tree).isEmpty()) {
            return false;
        }
        String why = file + " with seed " + seed;
        String resaved = edits.write(edits.tree, temp.resolve("resaved"));
        assertThat(diff(file, resaved)).as("re-saving " + why).isEmpty();
        // A Logic file runs its nodes in file order, so there the order is not without meaning.
        if (!edits.tree.get("category").equals(Optional.of(Scalar.of("Logic")))) {
            assertThat(diff(file, edits.write(edits.disguised(edits.tree), temp.resolve("shuffled"))))
                    .as("shuffling " + why)
                    .isEmpty();
        }
        Map<String, List<List<String>>> floats = edits.floats();
        if (floats.size() < 2) {
            return false;
        }
        String firstNode = edits.any(floats.keySet());
        List<String> first = edits.any(floats.remove(firstNode));
        List<String> second = edits.any(edits.any(floats.values()));
        Mapping treeA = RandomEdits.set(edits.tree, first, 1234.5f);
        Mapping treeB = RandomEdits.set(edits.tree, second, 6789.5f);
        String a = edits.write(treeA, temp.resolve("a"));
        String b = edits.write(treeB, temp.resolve("b"));
        String both = edits.write(RandomEdits.set(treeA, second, 6789.5f), temp.resolve("both"));

        assertThat(merge(file, out("one"), a, resaved)).as(why).isEmpty();
        assertThat(temp.resolve("one")).as("one mod gives that mod: " + why).hasSameBinaryContentAs(Path.of(a));
        for (String[] mods : List.of(new String[] {a, b}, new String[] {b, a})) {
            assertThat(merge(file, out("merged"), mods)).as(why).isEmpty();
            assertThat(diff(both, out("merged")))
                    .as("separate edits combine: " + why)
                    .isEmpty();
        }
        String rival = edits.write(RandomEdits.set(edits.tree, first, 4321.5f), temp.resolve("rival"));
        assertThat(merge(file, out("merged"), a, rival))
                .as("two values for one field: " + why)
                .isNotEmpty();
        assertThat(temp.resolve("merged")).doesNotExist();

        if (merge(
                        file,
                        out("merged"),
                        edits.write(edits.disguised(treeA), temp.resolve("a2")),
                        edits.write(edits.disguised(treeB), temp.resolve("b2")))
                .isEmpty()) {
            assertThat(diff(both, out("merged")))
                    .as("edits survive renewed GUIDs: " + why)
                    .isEmpty();
        }
        noEditIsLostToADeletion(file, edits, firstNode, a, why);
        return true;
    }

    private void noEditIsLostToADeletion(Path file, RandomEdits edits, String editedNode, String a, String why) {
        for (String victim :
                List.of(editedNode, edits.any(NamedTrees.nodes(edits.tree).keySet()))) {
            String without;
            try {
                without = edits.write(edits.edited(new Edit.Remove("nodes/" + victim)), temp.resolve("without"));
            } catch (GanglionException e) {
                // Some nodes cannot go, such as the only child of a selector.
                continue;
            }
            if (merge(file, out("merged"), a, without).isEmpty()) {
                assertThat(GANGLION.bytes(out("merged"), Form.NAMED)
                                .orThrow()
                                .get(0)
                                .toArray())
                        .asString(UTF_8)
                        .as("deleting " + victim + " of " + why)
                        .contains("1234.5");
                assertThat(GANGLION.graph(out("merged"), null).orThrow().get(0).nodes())
                        .as(why)
                        .hasSameSizeAs(
                                GANGLION.graph(without, null).orThrow().get(0).nodes());
            }
        }
    }
}
