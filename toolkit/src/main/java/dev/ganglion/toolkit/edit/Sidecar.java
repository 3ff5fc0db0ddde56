package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.toolkit.files.Sums;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What an editor keeps about a file under {@code .ganglion}, and never in the game's own files: its unsaved state, or
 * where its nodes stand. Each is JSON with a version.
 */
public record Sidecar(OpenFolders folders, String kind) {
    private static final int VERSION = 1;

    static Sidecar drafts(OpenFolders folders) {
        return new Sidecar(folders, "drafts");
    }

    public static Sidecar boards(OpenFolders folders) {
        return new Sidecar(folders, "boards");
    }

    private Optional<Path> folder() {
        return folders.ownFolder().map(own -> own.resolve(kind));
    }

    private Optional<Path> file(String path) {
        return folder().map(
                        folder -> folder.resolve(Sums.of(path.getBytes(UTF_8)).substring(0, 16) + ".json"));
    }

    public Optional<Mapping> read(String path) {
        return file(path).filter(Files::isRegularFile).flatMap(Sidecar::read);
    }

    private static Optional<Mapping> read(Path file) {
        Mapping content;
        try {
            content = Text.decode(Disk.read(file)).tree().asMapping();
        } catch (GanglionException e) {
            return Optional.empty();
        }
        if (Fields.of(content, "the file").integer("version", 1, Integer.MAX_VALUE, 1) > VERSION) {
            throw GanglionException.unsupported(
                    Place.ofLocation(file.toString()),
                    "this is of a later version; use a newer Ganglion, or delete it");
        }
        return Optional.of(content);
    }

    public void write(String path, Mapping content) {
        file(path)
                .ifPresent(file -> Disk.update(
                        file,
                        JsonWriter.line(content.with("version", Scalar.of(VERSION))
                                        .with("path", Scalar.of(path)))
                                .getBytes(UTF_8)));
    }

    void delete(String path) {
        file(path).filter(Files::exists).ifPresent(Disk::delete);
    }

    void move(String from, String to) {
        read(from).ifPresent(content -> {
            write(to, content);
            delete(from);
        });
    }

    List<String> paths() {
        return folder().filter(Files::isDirectory).stream()
                .flatMap(folder -> Disk.list(folder).stream())
                .filter(file -> Disk.nameOf(file).endsWith(".json"))
                .flatMap(file -> read(file).stream())
                .map(content -> Trees.text(content, "path"))
                .toList();
    }
}
