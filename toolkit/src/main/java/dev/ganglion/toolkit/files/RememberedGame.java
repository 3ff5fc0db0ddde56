package dev.ganglion.toolkit.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.text.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The game's folders that a user has stored, a line each after a line with the version. */
public final class RememberedGame {
    private static final String HEADER = "# ganglion game 1";

    private RememberedGame() {}

    private static Path fileIn(Path configFolder) {
        return configFolder.resolve("game.txt");
    }

    public static List<Path> read(Path configFolder) {
        Path file = fileIn(configFolder);
        List<String> lines = Files.isRegularFile(file)
                ? Text.decode(Disk.read(file))
                        .content()
                        .lines()
                        .map(String::strip)
                        .filter(line -> !line.isEmpty())
                        .toList()
                : List.of();
        if (!lines.isEmpty()
                && lines.get(0).startsWith("# ganglion game")
                && !lines.get(0).equals(HEADER)) {
            throw GanglionException.unsupported(
                    Place.ofLine(1, 1).in(file.toString()),
                    "this file is of a later version; use a newer Ganglion, or delete it");
        }
        return lines.stream()
                .filter(line -> !line.startsWith("#"))
                .map(Path::of)
                .toList();
    }

    public static void write(Path configFolder, List<Path> folders) {
        Disk.write(
                fileIn(configFolder),
                Stream.concat(
                                Stream.of(HEADER),
                                folders.stream()
                                        .map(folder -> folder.toAbsolutePath()
                                                .normalize()
                                                .toString()))
                        .collect(Collectors.joining("\n", "", "\n"))
                        .getBytes(UTF_8));
    }
}
