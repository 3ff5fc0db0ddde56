package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.core.GanglionException;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.mod.Manifest;
import dev.ganglion.toolkit.results.Change;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.sizes.ModTable;
import dev.ganglion.toolkit.sizes.ResourceNames;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares files, archives or folders, in any mix of forms. */
public final class Diffing {
    private Diffing() {}

    public static Outcome<Change> run(Scope before, Scope after) {
        FileTree a = FileTree.of(FileTree.withDictionariesOf(after, before));
        FileTree b = FileTree.of(FileTree.withDictionariesOf(before, after));
        if (a.isContainer() != b.isContainer()) {
            throw GanglionException.usage("one of " + before.location() + " and " + after.location()
                    + " is a file, and the other holds files; name two of a kind");
        }
        if (!a.isContainer()) {
            Sink<Change> sink = new Sink<>(before.workspace());
            compare(after.location().toString(), a, b, sink);
            return sink.outcome();
        }
        Map<String, FileTree> old = a.contents();
        Map<String, FileTree> now = b.contents();
        return Walk.each(
                before.workspace(),
                names(old, now),
                (name, sink) -> sink.attempt(name, () -> compare(name, old.get(name), now.get(name), sink)));
    }

    /** What a mod, a pack or a file changes in the game. A mod holds only what it changes, so nothing that it lacks is removed. */
    public static Outcome<Change> againstGame(Scope mod) {
        Workspace workspace = mod.workspace();
        if (!workspace.game().isGiven()) {
            throw GanglionException.usage("name two things to compare, or to see what one changes in the game, "
                    + workspace.game().advice());
        }
        FileTree own = FileTree.of(mod);
        boolean whole = own instanceof FileTree.Folder folder && !folder.archive();
        Map<String, FileTree> files =
                whole ? own.contents() : Map.of(mod.location().name(), own);
        String within = own instanceof FileTree.Folder folder && whole
                ? Manifest.in(mod.location().file())
                        .map(Manifest::within)
                        .or(() -> GameLayout.modRoot(folder.path()).map(root -> Disk.relative(root, folder.path())))
                        .orElse("")
                : "";
        return Walk.each(
                workspace,
                List.copyOf(files.keySet()),
                (name, sink) -> sink.attempt(name, () -> {
                    FileTree now = requireNonNull(files.get(name));
                    Optional<Source> original = whole
                            ? mod.inGame((within.isEmpty() ? "" : within + "/")
                                    + name.replaceFirst("(?i)^\\./.*?(0010|romfs)/", ""))
                            : now instanceof FileTree.Stored stored
                                    ? stored.source()
                                            .original()
                                            .map(item -> Scope.of(workspace, item, null)
                                                    .source())
                                    : Stream.of("Pack/Actor/", "Actor/Pack/")
                                            .flatMap(place -> mod.inGame(place + name).stream())
                                            .findFirst();
                    compare(
                            name,
                            original.<FileTree>map(source -> new FileTree.Stored(() -> source))
                                    .orElse(null),
                            now,
                            sink);
                    // Of a new pack, the members that the game has in no pack are what is new.
                    if (original.isEmpty() && now.isContainer()) {
                        now.contents().forEach((member, tree) -> {
                            if (!(tree instanceof FileTree.Stored stored
                                    && workspace
                                            .game()
                                            .index()
                                            .filter(index ->
                                                    index.holds(stored.source().item()))
                                            .isPresent())) {
                                Optional<Location> copy = workspace
                                        .game()
                                        .index()
                                        .flatMap(index -> index.paths().contains(member)
                                                ? index.copiesOf(Set.of(member)).stream()
                                                        .findFirst()
                                                : Optional.empty());
                                compare(
                                        name + "//" + member,
                                        copy.<FileTree>map(at -> new FileTree.Stored(() -> Scope.of(workspace, at, null)
                                                        .source()))
                                                .orElse(null),
                                        tree,
                                        sink);
                            }
                        });
                    }
                }));
    }

    private static List<String> names(Map<String, FileTree> a, Map<String, FileTree> b) {
        return Stream.concat(a.keySet().stream(), b.keySet().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Whether two trees are stored files with the same content. */
    static boolean isIdentical(FileTree a, FileTree b) {
        if (!(a instanceof FileTree.Stored first) || !(b instanceof FileTree.Stored second)) {
            return false;
        }
        Item x = first.source().item();
        Item y = second.source().item();
        return Arrays.equals(x.stored(), y.stored()) || Arrays.equals(x.content(), y.content());
    }

    private static void compare(String path, @Nullable FileTree before, @Nullable FileTree after, Sink<Change> sink) {
        if (before == null || after == null) {
            sink.result(new Change(
                    path, before == null ? Change.Kind.ADDED : Change.Kind.REMOVED, "", "", size(before), size(after)));
        } else if (isIdentical(before, after)) {
            // Two equal files that a user named must still be readable, or "no difference" would hide the damage.
            if (after instanceof FileTree.Stored stored
                    && stored.source().scope().isFile()) {
                Recognition.of(stored.source().item()).ifPresent(stored.source()::read);
            }
        } else if (before.isContainer() && after.isContainer()) {
            Map<String, FileTree> old = before.contents();
            Map<String, FileTree> now = after.contents();
            names(old, now)
                    .forEach(name -> sink.attempt(
                            path + "//" + name, () -> compare(path + "//" + name, old.get(name), now.get(name), sink)));
        } else if (!(before instanceof FileTree.Stored a
                && after instanceof FileTree.Stored b
                && inDetail(path, a.source(), b.source(), sink))) {
            sink.result(new Change(path, Change.Kind.CHANGED, "", "", size(before), size(after)));
        }
    }

    static String size(@Nullable FileTree tree) {
        return tree instanceof FileTree.Stored stored
                ? stored.source().item().size() + " bytes"
                : tree == null ? "" : "a folder";
    }

    /** Compares two files by their meaning, if they are of one format that has one. */
    private static boolean inDetail(String path, Source before, Source after, Sink<Change> sink) {
        if (SizeTable.recognises(before.item().head())
                && SizeTable.recognises(after.item().head())) {
            SizeTable now = ModTable.read(after.item());
            Sink<Change> changes = new Sink<>(after.scope().workspace());
            entries(path, ModTable.read(before.item()), now, changes);
            List<Path> roots = Stream.of(before, after)
                    .filter(table -> !after.scope()
                            .workspace()
                            .isInGame(table.item().location().file()))
                    .flatMap(table -> GameLayout.modRoot(
                            Disk.folderOf(table.item().location().file()))
                            .stream())
                    .distinct()
                    .toList();
            Map<String, String> names = ResourceNames.known(
                    changes.outcome().results().isEmpty() ? List.of() : roots,
                    now.platform(),
                    after.scope().workspace());
            changes.outcome().results().stream()
                    .map(change -> new Change(
                            path,
                            change.kind(),
                            "",
                            names.getOrDefault(change.field(), change.field()),
                            change.before(),
                            change.after()))
                    .sorted(Comparator.comparing(
                                    (Change change) -> change.field().startsWith("0x"))
                            .thenComparing(Change::field))
                    .forEach(sink::result);
            return true;
        }
        Recognition a =
                Recognition.of(before.item(), after.item().location().name()).orElse(null);
        Recognition b =
                Recognition.of(after.item(), before.item().location().name()).orElse(null);
        if (a == null || b == null || !a.format().equals(b.format())) {
            Stream.of(before, after)
                    .filter(source -> source.scope().isFile())
                    .forEach(source -> Recognition.of(source.item()).ifPresent(source::read));
            return false;
        }
        of(path, before.read(a), after.read(b)).forEach(sink::result);
        return true;
    }

    /** The differences between two logic files of one format. */
    public static List<Change> of(String path, Logic<?> before, Logic<?> after) {
        List<Logic<?>> both = List.of(before, after);
        return TreeDiff.of(
                path,
                before.withNamesOf(both).named().tree(),
                after.withNamesOf(both).named().tree(),
                before.namedForm().schema());
    }

    private static void entries(String path, SizeTable before, SizeTable after, Sink<Change> sink) {
        before.forEach((key, size) -> {
            OptionalLong now = after.entry(key);
            if (now.isEmpty() || now.getAsLong() != size) {
                sink.result(new Change(
                        path,
                        now.isEmpty() ? Change.Kind.REMOVED : Change.Kind.CHANGED,
                        "",
                        key,
                        size.toString(),
                        now.isEmpty() ? "" : Long.toString(now.getAsLong())));
            }
        });
        after.forEach((key, size) -> {
            if (before.entry(key).isEmpty()) {
                sink.result(new Change(path, Change.Kind.ADDED, "", key, "", size.toString()));
            }
        });
    }
}
