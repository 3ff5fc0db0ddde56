package dev.ganglion.studio;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.toolkit.edit.OpenFolders;
import dev.ganglion.toolkit.files.Settings;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The examples that ship in the jar. */
final class Examples {
    private Examples() {}

    /** Opens a copy of them, with the names of their keys. */
    static OpenFolders folders(Settings settings, @Nullable Path mod) {
        Path folder = copy(settings.configFolder());
        List<Path> names = Stream.concat(settings.nameLists().stream(), Stream.of(folder.resolve("aamp/names.txt")))
                .toList();
        return new OpenFolders(
                new Settings(settings.game(), settings.configFolder(), names, settings.links(), settings.disabled()),
                folder.toString(),
                mod);
    }

    /** Copies those that are missing into the user's settings, where edits last; without such a folder, to a temporary one. */
    private static Path copy(@Nullable Path config) {
        try {
            Path folder = (config != null ? config : Files.createTempDirectory("ganglion")).resolve("examples");
            URI source = requireNonNull(Examples.class.getResource("examples/README.md"), "the examples")
                    .toURI();
            try (FileSystem jar =
                    source.getScheme().equals("jar") ? FileSystems.newFileSystem(source, Map.of()) : null) {
                Path root = requireNonNull(
                        (jar == null ? Path.of(source) : jar.provider().getPath(source)).getParent());
                try (Stream<Path> files = Files.walk(root)) {
                    for (Path file : files.filter(Files::isRegularFile).toList()) {
                        Path copy = folder.resolve(root.relativize(file).toString());
                        Files.createDirectories(copy.getParent());
                        if (!Files.exists(copy)) {
                            Files.copy(file, copy);
                        }
                    }
                }
            }
            return folder;
        } catch (IOException | URISyntaxException e) {
            throw GanglionException.io("the examples", "cannot be copied:  " + e.getMessage(), e);
        }
    }
}
