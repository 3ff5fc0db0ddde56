package dev.ganglion.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Finds the files that tests read: the project's own examples, and the game files kept outside it. */
public final class Corpus {
    private static final Path ROOT =
            Path.of(System.getProperty("ganglion.root", "..")).toAbsolutePath().normalize();

    private Corpus() {}

    /** A file or folder of the checkout, such as {@code examples/ainb}. */
    public static Path project(String path) {
        return ROOT.resolve(path);
    }

    /** A file or folder of the corpus. Without a corpus the calling test is skipped, or fails under CI. */
    public static Path path(String path) {
        Path corpus = ROOT.resolveSibling("shared").resolve("corpus");
        if (!Files.isDirectory(corpus)) {
            skip("The corpus of game files is not at " + corpus);
        }
        return corpus.resolve(path);
    }

    /** Skips the calling test for lack of something, and says so. Under CI, where nothing may lack, it fails. */
    public static void skip(String lack) {
        if ("true".equals(System.getenv("CI"))) {
            throw new AssertionError(lack);
        }
        System.err.println("Skipped: " + lack);
        Assumptions.abort(lack);
    }

    /** The corpus files below a folder whose names end as given, sorted. Finding none is a failure. */
    public static List<Path> files(String folder, String ending) {
        return below(path(folder), ending);
    }

    /** The files below any folder whose names end as given, sorted. Finding none is a failure. */
    public static List<Path> below(Path folder, String ending) {
        try (Stream<Path> all = Files.walk(folder)) {
            List<Path> files = all.filter(Files::isRegularFile)
                    .filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new AssertionError("No *" + ending + " below " + folder);
            }
            return files;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] bytes(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rows of a corpus folder's {@code MANIFEST.tsv}, by column name. */
    public static List<Map<String, String>> manifest(String folder) {
        List<String> lines =
                new String(bytes(path(folder + "/MANIFEST.tsv")), UTF_8).lines().toList();
        String[] columns = lines.get(0).split("\t");
        List<Map<String, String>> rows = new ArrayList<>();
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split("\t", -1);
            Map<String, String> row = new LinkedHashMap<>();
            for (int i = 0; i < Math.min(cells.length, columns.length); i++) {
                row.put(columns[i], cells[i]);
            }
            rows.add(row);
        }
        return rows;
    }
}
