package dev.ganglion.bench;

import dev.ganglion.archive.Disk;
import dev.ganglion.bench.btree.LiveSpeed;
import dev.ganglion.bench.btree.TreeSpeed;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.formats.Logic;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Runs the parts that are named, or all, and prints their figures as rows of tables. */
public final class All {
    private All() {}

    public static void main(String[] args) throws Exception {
        for (String part : args.length > 0
                ? List.of(args)
                : List.of("rates", "commands", "growth", "index", "search", "studio", "btree", "live")) {
            System.out.println("\n## " + part);
            switch (part) {
                case "rates" -> Rates.report();
                case "commands" -> WholeCommands.report();
                case "growth" -> Growth.report();
                case "index" -> IndexTimes.report();
                case "search" -> SearchTimes.report();
                case "studio" -> StudioTimes.report();
                case "btree" -> TreeSpeed.main(args);
                case "live" -> LiveSpeed.main(args);
                default -> throw new IllegalArgumentException("there is no part called " + part);
            }
        }
    }

    static void row(String pattern, Object... values) {
        System.out.println(String.format(Locale.ROOT, "| " + pattern + " |", values));
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    static Logic<?> read(Path file) {
        return Scope.of(Settings.DEFAULTS.workspace(), file.toString()).source().read();
    }

    /** An empty folder for a part's files. */
    static Path scratch(String name) {
        Path folder = Corpus.project("bench/target/scratch/" + name);
        Disk.filesBelow(folder).forEach(Disk::delete);
        return folder;
    }
}
