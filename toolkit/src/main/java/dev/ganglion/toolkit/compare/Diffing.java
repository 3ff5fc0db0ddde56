package dev.ganglion.toolkit.compare;

import dev.ganglion.archive.Item;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.core.GanglionException;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.results.Change;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.sizes.ModTable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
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
            entries(path, ModTable.read(before.item()), ModTable.read(after.item()), sink);
            return true;
        }
        Recognition a = Recognition.of(before.item()).orElse(null);
        Recognition b = Recognition.of(after.item()).orElse(null);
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
