package dev.ganglion.bench;

import dev.ganglion.archive.Disk;
import dev.ganglion.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
            for (int i = 0; i < 21; i++) {
                times.add(seconds(
                        "convert",
                        Corpus.project("examples/" + example),
                        "-o",
                        scratch.resolve("small" + i + "/") + "/"));
            }
            All.row(
                    "convert %s | %.0f ms | best %.0f",
                    example, 1000 * All.median(times), 1000 * Collections.min(times));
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
        All.scratch("commands");
    }

    private static void repeat(List<Path> files, int count, Path folder) throws IOException {
        for (int i = 0; i < count; i++) {
            Path file = files.get(i % files.size());
            Path round = Files.createDirectories(folder.resolve("round" + i / files.size()));
            Files.write(round.resolve(i + "_" + file.getFileName()), Corpus.bytes(file));
        }
    }

    private static double seconds(Object... arguments) throws IOException, InterruptedException {
        Path errors = Corpus.project("bench/target/errors.txt");
        ProcessBuilder command = new ProcessBuilder(
                        Stream.concat(Stream.of(Corpus.project("ganglion")), Stream.of(arguments))
                                .map(Object::toString)
                                .toList())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(errors.toFile());
        command.environment().put("JAVA_OPTS", "-Xmx256m");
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
