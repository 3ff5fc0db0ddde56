package dev.ganglion.toolkit.sizes;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.results.Written;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;

/**
 * The size tables of a mod or a game. A mod may ship one for each version of the game, and all are kept in step.
 *
 * @param root the folder that resource names count from
 */
public record ModTable(Path root, Map<Item, SizeTable> tables, Workspace workspace) {
    /** The line for a change that no table has been told of. */
    public static final String ADVICE =
            "No size table was updated, and a file that outgrows its entry crashes the game:"
                    + " 'ganglion unpack' the mod's folder and 'ganglion build' it with --game to write one.";

    private static final String FOLDER = "System/Resource";

    /** The tables of this mod folder itself. */
    public static Optional<ModTable> in(Path folder, Workspace workspace) {
        Path root = GameLayout.contentOf(folder);
        Map<Item, SizeTable> tables = new LinkedHashMap<>();
        for (Path file : Disk.find(root, FOLDER)
                .filter(Files::isDirectory)
                .map(Disk::list)
                .orElse(List.of())) {
            if (Disk.nameOf(file).toLowerCase(Locale.ROOT).matches("resourcesizetable\\..*rsizetable(\\.zs)?")
                    && Files.isRegularFile(file)) {
                Item item = Item.of(file, workspace.dictionaries());
                tables.put(item, read(item));
            }
        }
        return tables.isEmpty() ? Optional.empty() : Optional.of(new ModTable(root, tables, workspace));
    }

    /** The game's tables, as they would serve the files of a mod folder. */
    public static Optional<ModTable> ofGame(Path folder, Workspace workspace) {
        return Optional.ofNullable(workspace.game())
                .flatMap(game -> in(game, workspace))
                .map(game -> new ModTable(GameLayout.contentOf(folder), game.tables(), workspace));
    }

    /** The tables that the game would use for what a user named: those of the mod around it, or else the game's. */
    public static Optional<ModTable> serving(Scope scope) {
        Path folder = scope.isFolder()
                ? GameLayout.contentOf(scope.location().file())
                : Disk.folderOf(scope.location().file());
        Optional<Path> root = GameLayout.modRoot(folder);
        return root.flatMap(mod -> in(mod, scope.workspace())).or(() -> ofGame(root.orElse(folder), scope.workspace()));
    }

    public static SizeTable read(Item item) {
        try {
            return SizeTable.read(item.content());
        } catch (GanglionException e) {
            throw e.in(item.location().toString());
        }
    }

    public ResourceSize.Platform platform() {
        return tables.values().iterator().next().platform();
    }

    public String nameOf(Item item) {
        return ResourceNames.of(item, root, platform());
    }

    public Optional<Need> need(Item item) {
        return Need.of(item, nameOf(item), platform());
    }

    /** The least that any of the tables has for a file; empty if one has nothing. */
    public OptionalLong sizeOf(Item item) {
        String name = nameOf(item);
        long least = tables.values().stream()
                .mapToLong(table -> table.get(name).orElse(-1))
                .min()
                .orElse(-1);
        return least < 0 ? OptionalLong.empty() : OptionalLong.of(least);
    }

    /** Adds to {@code sizes} the needs of a file and of the members within it, as far as they have changed. */
    public void collect(Source file, Predicate<Source> changed, Map<String, Long> sizes, Sink<?> sink) {
        Sink<Need> needs = new Sink<>(workspace);
        if (changed.test(file)) {
            Walk.inside(file, needs, (source, unused) -> {
                if (source.equals(file) || changed.test(source)) {
                    need(source.item()).ifPresent(needs::result);
                }
            });
        }
        sink.absorb(needs.outcome()).forEach(need -> sizes.merge(need.name(), need.toEnter(), Math::max));
    }

    /** Adds to {@code sizes} the needs of a file or member and of each archive around it. */
    public void collectAround(Item item, Map<String, Long> sizes) {
        for (Optional<Item> at = Optional.of(item);
                at.isPresent();
                at = at.get().archive()) {
            need(at.get()).ifPresent(need -> sizes.merge(need.name(), need.toEnter(), Math::max));
        }
    }

    /** Writes the tables into a mod folder, with these sizes or greater. */
    public void raise(Map<String, Long> sizes, Path folder, Sink<Written> sink) {
        tables.forEach((item, table) -> {
            Path root = GameLayout.contentOf(folder);
            Path file = Disk.find(root, FOLDER)
                    .orElse(root.resolve(FOLDER))
                    .resolve(item.location().name());
            byte[] content = table.raised(sizes).write();
            boolean changed = !holds(file, content) && Disk.update(file, item.storedFor(content));
            sink.result(new Written(item.location().toString(), Disk.shortened(file), changed));
        });
    }

    private boolean holds(Path file, byte[] content) {
        try {
            return Arrays.equals(Item.of(file, workspace.dictionaries()).content(), content);
        } catch (GanglionException e) {
            return false;
        }
    }
}
