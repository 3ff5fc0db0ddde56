package dev.ganglion.bench;

import dev.ganglion.archive.Disk;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.ReachOptions;
import dev.ganglion.toolkit.results.Covered;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** How much of the corpus {@code reach --all} enters, and how long the command takes on a real file. */
final class SearchTimes {
    private SearchTimes() {}

    static void report() throws IOException, InterruptedException {
        Map<Path, Covered> ainb = cover("ainb/found", ".ainb");
        cover("asb", ".asb");
        cover("aamp/files", ".baiprog");
        cover("aamp/files", ".bas");
        cover("gdx", "tree");
        cover("i76/composed", ".msn");
        for (Map.Entry<Path, Covered> file : ainb.entrySet()) {
            List<String> reached = file.getValue().reached();
            if (reached.size() > 150 && reached.size() < 500) {
                List<Double> single = new ArrayList<>();
                for (int i = 1; i <= 5; i++) {
                    single.add(WholeCommands.seconds("reach", file.getKey(), reached.get(i * reached.size() / 5 - 1)));
                }
                All.row(
                        "%s, %d nodes | all %.1f s | one %.1f s, at most %.1f",
                        Disk.nameOf(file.getKey()),
                        reached.size(),
                        WholeCommands.seconds("reach", file.getKey(), "--all"),
                        All.median(single),
                        Collections.max(single));
            }
        }
    }

    private static Map<Path, Covered> cover(String folder, String ending) {
        Map<Path, Covered> all = new TreeMap<>();
        for (Path file : Corpus.files(folder, ending)) {
            if (!file.toString().contains("Bublin_Senior_3")
                    && !All.read(file).graph().entries().isEmpty()) {
                all.put(
                        file,
                        Ganglion.create()
                                .reachAll(file.toString(), ReachOptions.defaults())
                                .single());
            }
        }
        All.row(
                "%d %s | reached %,d | not found %,d | behind a dead branch %,d",
                all.size(),
                ending,
                all.values().stream()
                        .mapToInt(covered -> covered.reached().size())
                        .sum(),
                all.values().stream()
                        .mapToInt(covered -> covered.notFound().size())
                        .sum(),
                all.values().stream()
                        .flatMap(covered -> covered.never().values().stream())
                        .filter(reason -> reason.contains("never runs"))
                        .count());
        return all;
    }
}
