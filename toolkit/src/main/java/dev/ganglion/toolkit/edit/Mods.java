package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Text;
import dev.ganglion.toolkit.files.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Choosing a mod: folders by name, new mods, and the ones opened lately. */
public record Mods(Settings settings) {
    private static final String HEADER = "# ganglion recent 1";
    private static final int MOST_RECENT = 8;

    private Optional<Path> recentFile() {
        return Optional.ofNullable(settings.configFolder()).map(folder -> folder.resolve("recent.txt"));
    }

    public List<String> recent() {
        return recentFile().filter(Files::isRegularFile).stream()
                .flatMap(file -> Text.decode(Disk.read(file)).content().lines())
                .filter(line -> !line.startsWith("#") && new File(line).isDirectory())
                .toList();
    }

    public static List<String> foldersIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw GanglionException.usage(folder + " is no folder");
        }
        return Disk.list(folder).stream()
                .filter(Files::isDirectory)
                .map(Disk::nameOf)
                .filter(name -> !name.startsWith("."))
                .toList();
    }

    /** Makes a mod, with the folder that its game's files go into. */
    public void create(Path folder) {
        settings.workspace().refuseGame(folder);
        boolean content = settings.game().folders().stream()
                .anyMatch(game -> Disk.nameOf(game).equalsIgnoreCase("content"));
        try {
            Files.createDirectories(folder.resolve(content ? "content/Pack" : "romfs"));
        } catch (IOException e) {
            throw Disk.failure(folder, "made", e);
        }
    }

    public void remember(Path folder) {
        recentFile()
                .ifPresent(file -> Disk.write(
                        file,
                        Stream.concat(Stream.of(folder.toString()), recent().stream())
                                .distinct()
                                .limit(MOST_RECENT)
                                .collect(Collectors.joining("\n", HEADER + "\n", "\n"))
                                .getBytes(UTF_8)));
    }
}
