package dev.ganglion.toolkit.sizes;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.FolderLock;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.results.Written;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The size tables of a mod or a game. A mod may ship one for each version of the game, and all are kept in step.
 *
 * @param root the folder that resource names count from
 */
public record ModTable(Path root, Map<Item, SizeTable> tables, Workspace workspace) {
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
        return workspace.game().folders().stream()
                .flatMap(game -> in(game, workspace).stream())
                .findFirst()
                .map(game -> new ModTable(GameLayout.contentOf(folder), game.tables(), workspace));
    }

    /** The line for a change that no table has been told of. */
    public static String advice(Workspace workspace, boolean inMod) {
        return "No size table was updated, and a file that outgrows its entry crashes the game: "
                + (inMod
                        ? "the mod has none, and to start from the game's, "
                                + workspace.game().advice() + "."
                        : "write into a mod's romfs or content folder, with --game, to get one.");
    }

    /**
     * Makes a mod's tables hold these sizes, as one step. They are never below the game's, and one that the mod lacks for the
     * game in use is started from the game's.
     *
     * @param whole whether every file of the mod is measured too, as it is for a new table
     * @return false if there is no table to start from
     */
    public static boolean enter(
            Path folder,
            Workspace workspace,
            boolean whole,
            BiConsumer<ModTable, Map<String, Long>> sizesOf,
            Sink<Written> sink) {
        Path root = GameLayout.contentOf(folder);
        Optional<ModTable> game = ofGame(root, workspace);
        Optional<ModTable> first = in(root, workspace).or(() -> game);
        if (first.isEmpty()) {
            return false;
        }
        ModTable games =
                game.filter(own -> own.platform() == first.get().platform()).orElse(null);
        Path tables = Disk.find(root, FOLDER).orElse(root.resolve(FOLDER));
        Map<String, Long> sizes = new ConcurrentHashMap<>();
        sizesOf.accept(first.get(), sizes);
        // The mod is measured before the lock is taken, and other writers enter what they change themselves.
        ModTable before = startingPoint(root, games, workspace);
        if (whole
                || before.tables().keySet().stream()
                        .anyMatch(item -> workspace.isInGame(item.location().file()))) {
            SizeChecks checks = new SizeChecks(before);
            Walk.<Need>all(
                            Scope.of(
                                    workspace,
                                    Location.of(root),
                                    root.toAbsolutePath().normalize()),
                            (source, part) -> checks.unmet(source).ifPresent(part::result))
                    .results()
                    .forEach(need -> sizes.merge(need.name(), need.toEnter(), Math::max));
        }
        return FolderLock.around(tables.resolve("any"), () -> {
            startingPoint(root, games, workspace).raise(sizes, root, sink);
            return true;
        });
    }

    private static ModTable startingPoint(Path root, @Nullable ModTable game, Workspace workspace) {
        Map<Item, SizeTable> tables =
                new LinkedHashMap<>(in(root, workspace).map(ModTable::tables).orElse(Map.of()));
        for (Map.Entry<Item, SizeTable> theirs : game == null
                ? Set.<Map.Entry<Item, SizeTable>>of()
                : game.tables().entrySet()) {
            Item own = tables.keySet().stream()
                    .filter(item -> item.location()
                            .name()
                            .equalsIgnoreCase(theirs.getKey().location().name()))
                    .findFirst()
                    .orElse(theirs.getKey());
            tables.merge(own, theirs.getValue(), SizeTable::atLeast);
        }
        return new ModTable(root, tables, workspace);
    }

    /** The tables that the game would use for what a user named: those of the mod around it, or else the game's. */
    public static Optional<ModTable> serving(Scope scope) {
        Path folder = scope.isFolder()
                ? GameLayout.contentOf(scope.location().file())
                : Disk.folderOf(scope.location().file());
        Optional<Path> root = GameLayout.modRoot(folder);
        Optional<ModTable> game = ofGame(root.orElse(folder), scope.workspace());
        // The game reads only the table of its own version.
        return root.flatMap(mod -> in(mod, scope.workspace()))
                .filter(own -> game.isEmpty()
                        || game.get().platform() != own.platform()
                        || !Collections.disjoint(own.names(), game.get().names()))
                .or(() -> game);
    }

    private List<String> names() {
        return tables.keySet().stream()
                .map(item -> item.location().name().toLowerCase(Locale.ROOT))
                .toList();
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

    /** The messages in a {@code .sarc} have no entries of their own, nor has any member whose like the table lacks. */
    public Optional<Need> need(Item item) {
        boolean unlisted = item.archive()
                .filter(archive -> !FileNames.endsWith(
                                FileNames.withoutZstd(archive.location().name()), "pack")
                        && sizeOf(item).isEmpty()
                        && (platform() == ResourceSize.Platform.TOTK
                                || archive.members().stream()
                                        .limit(20)
                                        .allMatch(member -> sizeOf(member).isEmpty())))
                .isPresent();
        return unlisted ? Optional.empty() : Need.of(item, nameOf(item), platform());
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
        sink.absorb(needs.outcome()).forEach(need -> enter(need, sizes, sink));
    }

    /** Adds to {@code sizes} the needs of a file or member and of each archive around it. */
    public void collectAround(Item item, Map<String, Long> sizes, Sink<?> sink) {
        for (Optional<Item> at = Optional.of(item);
                at.isPresent();
                at = at.get().archive()) {
            need(at.get()).ifPresent(need -> enter(need, sizes, sink));
        }
    }

    private static void enter(Need need, Map<String, Long> sizes, Sink<?> sink) {
        sizes.merge(need.name(), need.toEnter(), Math::max);
        if (need.foreign()) {
            sink.note(
                    "Some files are of another game than Tears of the Kingdom, whose formulas gave their values in the size table. That game's own are not known.");
        }
    }

    /** Writes the tables into a mod folder, with these sizes or greater. */
    private void raise(Map<String, Long> sizes, Path folder, Sink<Written> sink) {
        tables.forEach((item, table) -> {
            Path root = GameLayout.contentOf(folder);
            Path file = Disk.find(root, FOLDER)
                    .orElse(root.resolve(FOLDER))
                    .resolve(item.location().name());
            byte[] content = table.raised(sizes).write();
            boolean changed = !holds(file, content, workspace) && Disk.update(file, item.storedFor(content));
            sink.result(new Written(item.location().toString(), Disk.shortened(file), changed));
        });
    }

    public static boolean holds(Path file, byte[] content, Workspace workspace) {
        try {
            return Arrays.equals(Item.of(file, workspace.dictionaries()).content(), content);
        } catch (GanglionException e) {
            return false;
        }
    }
}
