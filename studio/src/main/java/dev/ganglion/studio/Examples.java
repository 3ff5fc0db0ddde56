package dev.ganglion.studio;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.toolkit.edit.GraphView;
import dev.ganglion.toolkit.edit.OpenFolders;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.show.Adjacency;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The examples that ship in the jar. */
final class Examples {
    private Examples() {}

    /** Opens a copy of them, with the names of their keys. */
    static OpenFolders folders(Settings settings, @Nullable Path mod) {
        Path folder = copy();
        List<Path> names = Stream.concat(settings.nameLists().stream(), Stream.of(folder.resolve("aamp/names.txt")))
                .toList();
        return new OpenFolders(
                new Settings(settings.game(), settings.configFolder(), names, settings.links(), settings.disabled()),
                folder.toString(),
                mod);
    }

    /** Copies them to a new temporary folder, where they can be edited freely. */
    private static Path copy() {
        try {
            Path folder = Files.createTempDirectory("ganglion").resolve("examples");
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
                        Files.copy(file, copy);
                    }
                }
            }
            return folder;
        } catch (IOException | URISyntaxException e) {
            throw GanglionException.io("the examples", "cannot be copied to a temporary folder: " + e.getMessage(), e);
        }
    }

    /** The first layout of a process takes half a second, which can pass while the browser starts. */
    static void rehearse() {
        List<Graph.Node> nodes = IntStream.range(0, 60)
                .mapToObj(i -> new Graph.Node("n" + i, Graph.Role.ACTION, "n", List.of(), List.of(), ""))
                .toList();
        List<Graph.Edge> edges = IntStream.range(1, 80)
                .mapToObj(i -> new Graph.Edge("n" + i / 3, "n" + i % 60, Graph.Kind.CONTROL, i % 2 == 0 ? "" : "if"))
                .toList();
        for (int i = 0; i < 8; i++) {
            GraphView.of(
                    new Adjacency(new Graph(List.of(new Graph.Entry("", "n0")), nodes, edges)),
                    new GraphView.Choice(null, Set.of(), Set.of(), ""));
        }
    }
}
