package dev.ganglion.bench;

import dev.ganglion.archive.Disk;
import dev.ganglion.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Commands through the launcher, from start to exit, with a heap of 256 MB. */
final class WholeCommands {
    private static final int FILES = 27_000;
    private static final int PACKS = 5_000;

    private WholeCommands() {}

    static void report() throws IOException, InterruptedException {
        Path scratch = All.scratch("commands");
        for (String example : List.of("ainb/Prowler.root.ainb", "ainb/Prowler.root.ainb.json", "aamp/Sentry.baiprog")) {
            List<Double> times = new ArrayList<>();
            List<Double> empty = new ArrayList<>();
            for (int i = 0; i < 21; i++) {
                empty.add(emptyStart());
                times.add(seconds(
                        "convert",
                        Corpus.project("examples/" + example),
                        "-o",
                        scratch.resolve("small" + i + "/") + "/"));
            }
            All.row(
                    "convert %s | %.0f ms | %.1f empty starts",
                    example, 1000 * All.median(times), All.median(times) / All.median(empty));
        }

        repeat(Corpus.files("aamp/files", ""), FILES, scratch.resolve("aamp"));
        All.row(
                "convert %,d AAMP files | %.1f s",
                FILES, seconds("convert", scratch.resolve("aamp"), "-o", scratch.resolve("text")));

        Path game = Corpus.path("containers/totk/romfs");
        List<Path> packs = Stream.concat(
                        Corpus.files("containers/yaz0", ".sbactorpack").stream(),
                        Corpus.files("containers/totk/romfs/Pack/Actor", "").stream())
                .toList();
        repeat(packs, PACKS, scratch.resolve("packs"));
        Disk.write(scratch.resolve("Pack/ZsDic.pack.zs"), Disk.read(game.resolve("Pack/ZsDic.pack.zs")));
        All.row("check %,d packs | %.1f s", PACKS, seconds("check", scratch.resolve("packs")));
        All.row(
                "search %,d packs | %.1f s",
                PACKS, seconds("search", "Attack", scratch.resolve("packs"), "--kind", "class"));

        for (String large : List.of(Growth.LARGEST_AINB, Growth.LARGEST_ASB)) {
            All.row(
                    "show, graph %s | %.1f s, %.1f s",
                    large,
                    seconds("show", Corpus.path(large)),
                    seconds("graph", Corpus.path(large), "-o", scratch.resolve(large + ".svg")));
        }
        for (int nodes : List.of(3000, 30_000)) {
            IntFunction<String> graph = changed -> "format: ainb\nnamed: 1\nname: Big\ncommands: {Root: n0}\nnodes:\n"
                    + Growth.each(
                            nodes,
                            i -> "  n" + i + ": "
                                    + (3 * i + 3 < nodes
                                            ? "{kind: Sequential, children: [n" + (3 * i + 1) + ", n" + (3 * i + 2)
                                                    + ", n" + (3 * i + 3) + "]}"
                                            : "{class: Act" + i % 40 + ", properties: {Rate: "
                                                    + (nodes - i == changed ? 99 : i % 7) + ".5}}")
                                    + "\n");
            All.row("merge of %,d nodes | %.1f s", nodes, merge(scratch, ".ainb", graph));
        }
        for (int rows : List.of(30_000, 300_000)) {
            IntFunction<String> table = changed -> "# ganglion: byml 7 little-endian\n"
                    + Growth.each(
                            rows,
                            i -> "- {__RowId: Actor_" + i + ", Life: " + (rows - i == changed ? -1 : i) + ", Scale: "
                                    + i % 9 + ".5, Kind: Sort" + i % 50 + ", Heavy: true}\n");
            double merge = merge(scratch, ".byml", table);
            Path base = scratch.resolve("0.byml");
            All.row(
                    "a table of %.1f MB | to text %.1f s | back %.1f s | diff %.1f s | merge %.1f s",
                    Disk.size(base) / 1e6,
                    secondsWithHeap("1g", "convert", base, "-o", scratch.resolve("t.byml.yml")),
                    secondsWithHeap("1g", "convert", scratch.resolve("t.byml.yml"), "-o", scratch.resolve("t.byml")),
                    secondsWithHeap("1g", "diff", base, scratch.resolve("1.byml")),
                    merge);
        }
        All.scratch("commands");
    }

    /** Merges two mods that each change one value. */
    private static double merge(Path folder, String ending, IntFunction<String> text)
            throws IOException, InterruptedException {
        for (int side : List.of(0, 1, 500)) {
            Growth.binary(text.apply(side), folder.resolve(side + ending));
        }
        return secondsWithHeap(
                "1g",
                "merge",
                "--base",
                folder.resolve(0 + ending),
                folder.resolve(1 + ending),
                folder.resolve(500 + ending),
                "-o",
                folder.resolve("merged" + ending));
    }

    /** A program that does nothing. */
    public static final class Empty {
        private Empty() {}

        public static void main(String[] args) {}
    }

    private static double emptyStart() throws IOException, InterruptedException {
        Path classes = Corpus.project("bench/target/classes");
        long start = System.nanoTime();
        new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        classes.toString(),
                        Empty.class.getName())
                .inheritIO()
                .start()
                .waitFor();
        return (System.nanoTime() - start) / 1e9;
    }

    private static void repeat(List<Path> files, int count, Path folder) throws IOException {
        for (int i = 0; i < count; i++) {
            Path file = files.get(i % files.size());
            Path round = Files.createDirectories(folder.resolve("round" + i / files.size()));
            Files.write(round.resolve(i + "_" + file.getFileName()), Corpus.bytes(file));
        }
    }

    static double seconds(Object... arguments) throws IOException, InterruptedException {
        return secondsWithHeap("256m", arguments);
    }

    static double secondsWithHeap(String heap, Object... arguments) throws IOException, InterruptedException {
        Path errors = Corpus.project("bench/target/errors.txt");
        ProcessBuilder command = new ProcessBuilder(
                        Stream.concat(Stream.of(Corpus.project("ganglion")), Stream.of(arguments))
                                .map(Object::toString)
                                .toList())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(errors.toFile());
        command.environment()
                .putAll(Map.of(
                        "JAVA_OPTS",
                        "-Xmx" + heap,
                        "XDG_CACHE_HOME",
                        Corpus.project("bench/target/scratch/cache").toString(),
                        "GANGLION_CONFIG",
                        Corpus.project("bench/target/scratch/config").toString()));
        long start = System.nanoTime();
        int exit = command.start().waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;
        // One member of the corpus's packs is damaged, which is no failure of the command.
        if (exit > 1
                && Files.readAllLines(errors).stream()
                        .anyMatch(line -> line.startsWith("error") && !line.contains("Bublin_Senior_3"))) {
            throw new IOException(command.command() + " failed; see " + errors);
        }
        return seconds;
    }
}
