package dev.ganglion.toolkit.convert;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.archive.Storing;
import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Formats;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Written;
import dev.ganglion.toolkit.sizes.ModTable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes logic files to their locations, with their companions, and afterwards the size tables that they affect. */
public final class Saving {
    private final Workspace workspace;
    private final @Nullable Path bounds;
    private @Nullable Path mod;
    private final List<Location> changed = Collections.synchronizedList(new ArrayList<>());

    public Saving(Workspace workspace) {
        this(workspace, null);
    }

    /** A saving that updates no size table outside {@code bounds}. */
    public Saving(Workspace workspace, @Nullable Path bounds) {
        this.bounds = bounds;
        this.workspace = workspace;
    }

    ZstdDictionaries dictionaries() {
        return workspace.dictionaries();
    }

    /**
     * Writes one file. A binary is read back and checked first, and its errors are reported.
     *
     * @param replace whether a different file at the target may be replaced even without {@code force}
     */
    public void save(Logic<?> logic, Form form, Location target, boolean replace, Sink<Written> sink) {
        Map<Location, byte[]> files = new LinkedHashMap<>();
        files.put(target, contentFor(logic, form, target, sink));
        files.putAll(companionsOf(logic, form, target));
        store(logic.context().location(), files, form, replace, sink);
        String name = FileNames.withoutZstd(target.name());
        if (!logic.format().claims(name)) {
            Formats.ALL.stream()
                    .filter(other -> other.claims(name))
                    .forEach(other ->
                            sink.note(target + " is named like a file of the format " + other.name() + ", but it holds "
                                    + logic.format().name() + "; one format is never turned into another."));
        }
    }

    byte[] contentFor(Logic<?> logic, Form form, Location target, Sink<?> sink) {
        return content(
                logic,
                target.name(),
                form,
                form == Form.BINARY || logic.format().textEnding().isEmpty() ? contentAt(target) : null,
                sink);
    }

    /** The further files that belong with one at a target, by their places. */
    Map<Location, byte[]> companionsOf(Logic<?> logic, Form form, Location target) {
        Map<Location, byte[]> files = new LinkedHashMap<>();
        if (form == Form.BINARY) {
            logic.companions()
                    .forEach(companion -> files.put(
                            placeOf(companion, target), companion.content().toArray()));
        }
        return files;
    }

    /** Writes files that were made from a source, or none if one of them may not be replaced. */
    void store(String source, Map<Location, byte[]> files, Form form, boolean replace, Sink<Written> sink) {
        files.forEach((location, bytes) -> {
            if (files.size() > 1) {
                Disk.requireReplaceable(location.file());
            }
            byte[] old = replace || workspace.force() ? null : contentAt(location);
            if (old != null && !Arrays.equals(old, bytes)) {
                throw GanglionException.io(
                        location.toString(),
                        "exists and differs; replace it with --force, or name another place with -o",
                        null);
            }
        });
        files.forEach((location, bytes) ->
                sink.result(new Written(source, location.toString(), write(location, bytes, form))));
    }

    /** The bytes to write, with the warnings so far and, for a binary, the errors that its checks find. */
    static byte[] content(Logic<?> logic, String name, Form form, byte @Nullable [] present, Sink<?> sink) {
        byte[] content = logic.forFile(name, form, present);
        List<Finding> findings = new ArrayList<>(logic.context().findings());
        if (form == Form.BINARY) {
            readBack(logic, logic.format().textEnding().isEmpty() ? logic.binary(present) : content);
            logic.check().stream().filter(Finding::isError).forEach(findings::add);
        }
        sink.findings(findings);
        return content;
    }

    private static void readBack(Logic<?> logic, byte[] binary) {
        try {
            logic.reread(binary);
        } catch (GanglionException e) {
            throw new GanglionException(
                    e.kind(),
                    Place.ofLocation(logic.context().location()),
                    "its binary would be unreadable: " + e.problem(),
                    e);
        }
    }

    private byte @Nullable [] contentAt(Location location) {
        Optional<Item> present = Storing.present(location, workspace.dictionaries());
        try {
            return present.map(Item::content).orElse(null);
        } catch (GanglionException e) {
            return present.orElseThrow().stored();
        }
    }

    /** Notes a binary that was written by other means, for {@link #updateSizeTables}. */
    public void noteChanged(Location location) {
        changed.add(location);
    }

    private boolean write(Location location, byte[] content, Form form) {
        boolean wrote = Storing.write(location, content, workspace.dictionaries());
        if (wrote && form == Form.BINARY) {
            changed.add(location);
        }
        return wrote;
    }

    /** Where the game looks for a companion if the target lies as the game has it; otherwise beside the target. */
    private Location placeOf(Format.Companion companion, Location target) {
        String zstd =
                target.name().substring(FileNames.withoutZstd(target.name()).length());
        String name = companion.path().substring(companion.path().lastIndexOf('/') + 1);
        if (!new PortableNames().next(companion.path()).equals(companion.path())) {
            throw GanglionException.io(
                    target.toString(),
                    "its companion would be called '" + companion.path() + "', which is no safe file name",
                    null);
        }
        if (target.inArchive()) {
            return target.archive().member(companion.path());
        }
        return Location.of(GameLayout.modRoot(Disk.folderOf(target.file()))
                .map(root -> root.resolve(companion.path() + zstd))
                .orElse(target.file().resolveSibling(name + zstd)));
    }

    /** Says that a folder is a mod, whatever it looks like so far. */
    public Saving withMod(@Nullable Path folder) {
        mod = folder;
        return this;
    }

    private Optional<Path> modAround(Path folder) {
        return GameLayout.modRoot(folder)
                .or(() ->
                        Optional.ofNullable(mod).map(GameLayout::contentOf).filter(root -> Disk.isInside(folder, root)))
                .or(() -> Optional.of(GameLayout.rootFor(folder, List.of()))
                        .filter(root -> GameLayout.hasSigns(root)
                                && workspace.game().isGiven()
                                && !Files.exists(root.resolve(GameLayout.MANIFEST))));
    }

    /** Enters all that was changed in the table of the mod that it lies in, or says how to. */
    public void updateSizeTables(Sink<Written> sink) {
        Map<Path, Optional<Path>> roots = new HashMap<>();
        Map<Optional<Path>, List<Location>> byRoot = changed.stream()
                .collect(Collectors.groupingBy(
                        location -> roots.computeIfAbsent(Disk.folderOf(location.file()), this::modAround)));
        changed.clear();
        byRoot.forEach((root, locations) -> {
            boolean entered = root.filter(
                            folder -> !workspace.isInGame(folder) && (bounds == null || Disk.isInside(folder, bounds)))
                    .filter(folder -> ModTable.enter(
                            folder,
                            workspace,
                            false,
                            (table, sizes) -> {
                                for (Location location : locations) {
                                    Item item = Item.open(location, workspace.dictionaries());
                                    table.collectAround(item, sizes, sink);
                                    if (item.isArchive()) {
                                        table.collect(
                                                Scope.of(workspace, item, null).source(), member -> true, sizes, sink);
                                    }
                                }
                            },
                            sink))
                    .isPresent();
            if (!entered
                    && (root.isPresent()
                            || locations.stream()
                                    .anyMatch(at -> at.inArchive() || FileNames.endsWith(at.name(), ".zs")))) {
                sink.note(ModTable.advice(
                        workspace,
                        root.filter(folder -> !workspace.isInGame(folder)).isPresent()));
            }
        });
    }
}
