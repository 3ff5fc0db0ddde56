package dev.ganglion.toolkit.mod;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.FolderLock;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.archive.Storing;
import dev.ganglion.core.GanglionException;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.mod.UnpackedFolder.Built;
import dev.ganglion.toolkit.results.Written;
import dev.ganglion.toolkit.sizes.ModTable;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a build goes, and the size table that goes with it. */
final class Target {
    private final UnpackedFolder folder;
    private final Workspace workspace;
    private final Location destination;
    private final Path root;
    private final @Nullable ModTable table;

    /** The tables among the unpacked files. */
    private final List<Item> ownTables;

    private volatile boolean edited;

    private Target(UnpackedFolder folder, Location destination) {
        this.folder = folder;
        this.workspace = folder.scope().workspace();
        this.destination = destination;
        Path path = destination.file().toAbsolutePath().normalize();
        String within = folder.manifest().within();
        Optional<Path> mod = isFile()
                ? GameLayout.modRoot(Disk.folderOf(path))
                : Optional.of(
                        !within.isEmpty() && path.endsWith(within)
                                ? path.resolve(within.replaceAll("[^/]+", "..")).normalize()
                                : path);
        root = mod.orElse(Disk.folderOf(path));
        Optional<ModTable> own = isFile() ? Optional.empty() : ModTable.in(folder.file(""), workspace);
        ownTables = own.map(found -> List.copyOf(found.tables().keySet())).orElse(List.of());
        table = mod.flatMap(found ->
                        own.or(() -> ModTable.in(found, workspace)).or(() -> ModTable.ofGame(found, workspace)))
                .map(found -> new ModTable(root, found.tables(), workspace))
                .orElse(null);
    }

    static Target of(UnpackedFolder folder, String destination) {
        Location location = Location.parse(destination);
        String file = folder.manifest().file();
        if (!file.isEmpty()
                && (Files.isDirectory(location.file())
                        || destination.endsWith("/")
                        || destination.endsWith(File.separator))) {
            location = Location.of(location.file().resolve(file));
        }
        folder.scope().workspace().refuseGame(location.file());
        if (Disk.isInside(location.file(), folder.file(""))) {
            throw GanglionException.usage(destination
                    + " lies in the unpacked folder, where it would be taken for content; build to a place outside it");
        }
        if (file.isEmpty() && Files.isRegularFile(location.file())) {
            throw GanglionException.io(
                    destination, "is a file, but a folder was unpacked and so a folder is built", null);
        }
        return new Target(folder, location);
    }

    private boolean isFile() {
        return !folder.manifest().file().isEmpty();
    }

    /** Takes out of the units what is not written as the others are: all but the one file, and the size tables. */
    void restrict(Map<String, List<String>> units, Sink<?> sink) {
        String file = folder.manifest().file();
        if (isFile()) {
            List<String> others = units.keySet().stream()
                    .filter(unit -> !unit.equals(file) && !FileNames.stem(unit).equals(file))
                    .toList();
            others.forEach(units::remove);
            if (units.isEmpty()) {
                throw GanglionException.io(
                        folder.file(file).toString(), "is missing or empty, so there is nothing to build", null);
            }
            others.stream()
                    .limit(1)
                    .forEach(other ->
                            sink.note("Left out " + folder.file(other) + ", which lies outside " + file + "."));
        } else {
            ownTables.forEach(item ->
                    units.remove(Disk.relative(folder.file(""), item.location().file())));
        }
    }

    /** Writes one file, adds what the table must say of it to {@code sizes}, and gives its path if it has one. */
    Optional<Path> write(Built built, Path from, Map<String, Long> sizes, Sink<Written> sink) {
        boolean isTheFile = isFile() && built.name().equals(folder.manifest().file());
        Location location = isTheFile
                ? destination
                : Location.of(
                        isFile()
                                ? destination.file().resolveSibling(built.name())
                                : destination.file().resolve(built.name()));
        workspace.refuseGame(location.file());
        byte[] stored = built.stored().toArray();
        Path named = isFile()
                ? location.file()
                : root.resolve(folder.manifest().within()).resolve(built.name());
        Item item = Item.of(location.inArchive() ? location : Location.of(named), stored, workspace.dictionaries());
        boolean changed = FolderLock.around(location.file(), () -> {
            folder.seen().backUp(location, stored, workspace, sink);
            boolean wrote = location.inArchive()
                    ? Storing.write(location, item.content(), workspace.dictionaries())
                    : Disk.update(location.file(), stored);
            folder.seen()
                    .note(
                            location,
                            location.inArchive()
                                    ? Item.open(location, workspace.dictionaries())
                                            .stored()
                                    : stored);
            return wrote;
        });
        sink.result(new Written(from.toString(), location.toString(), changed));
        if (!built.edits().isEmpty()) {
            edited = true;
        }
        ModTable sizeTable = table;
        if (sizeTable != null && !built.edits().isEmpty()) {
            Set<List<String>> edits = Set.copyOf(built.edits());
            sizeTable.collect(
                    Scope.of(workspace, item, root).source(), each -> edits.contains(each.steps()), sizes, sink);
            if (location.inArchive()) {
                sizeTable.collectAround(Item.open(location, workspace.dictionaries()), sizes, sink);
            }
        }
        return location.inArchive() ? Optional.empty() : Optional.of(location.file());
    }

    /** Writes the size table, or says how to get one. */
    void finish(Map<String, Long> sizes, boolean measuresAll, Sink<Written> sink) {
        Sink<Written> copied = new Sink<>(workspace);
        for (Item own : ownTables) {
            // A table that is there already may have entries for files that were written into the mod by other means.
            Path file = destination
                    .file()
                    .resolve(Disk.relative(folder.file(""), own.location().file()));
            FolderLock.around(file, () -> {
                SizeTable both = ModTable.read(own);
                try {
                    both = Files.exists(file)
                            ? both.atLeast(ModTable.read(Item.of(file, workspace.dictionaries())))
                            : both;
                } catch (GanglionException e) {
                    // A damaged one is replaced.
                }
                if (!ModTable.holds(file, both.write(), workspace)) {
                    Disk.update(file, own.storedFor(both.write()));
                    copied.result(new Written("", Disk.shortened(file), true));
                }
                return file;
            });
        }
        Sink<Written> tables = new Sink<>(workspace);
        if (table != null) {
            ModTable.enter(root, workspace, !isFile() && measuresAll, (any, all) -> all.putAll(sizes), tables);
        } else if (edited) {
            sink.note(ModTable.advice(
                    workspace, !isFile() || GameLayout.modRoot(root).isPresent()));
        }
        sink.absorb(tables.outcome())
                .forEach(written -> sink.result(new Written(
                        written.source(),
                        written.destination(),
                        written.changed()
                                || copied.outcome().results().stream()
                                        .anyMatch(copy -> copy.destination().equals(written.destination())))));
        String within = folder.manifest().within();
        if (!isFile()
                && !within.isEmpty()
                && table != null
                && root.equals(destination.file().toAbsolutePath().normalize())) {
            sink.note("These files belong in " + within + " of a mod. Build to MOD/romfs/" + within
                    + " to get one that can be installed as it is.");
        }
        if (!isFile()) {
            Set<String> present = folder.units().keySet().stream()
                    .flatMap(unit -> Stream.of(unit, FileNames.stem(unit)))
                    .collect(Collectors.toSet());
            folder.manifest().entries().keySet().stream()
                    .filter(path -> !present.contains(path)
                            && Files.isRegularFile(destination.file().resolve(path)))
                    .forEach(path -> sink.note(destination.file().resolve(path)
                            + " is no longer in the unpacked folder; delete it if the mod should not have it."));
        }
    }
}
