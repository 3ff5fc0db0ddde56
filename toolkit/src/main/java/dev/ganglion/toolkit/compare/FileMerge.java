package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.Compression;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.Bytes;
import dev.ganglion.core.Form;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.toolkit.Prefer;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.mod.Manifest;
import dev.ganglion.toolkit.results.Conflict;
import dev.ganglion.toolkit.sizes.ModTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges several mods' versions of one file, member or archive into the content that it should have. */
final class FileMerge {
    /** A mod's name and its tree; null where its archive lacks the member. */
    record Version(String mod, @Nullable FileTree tree) {}

    /**
     * A merged file.
     *
     * @param like a stored file to compress it as, whose own bytes serve if the content is its own
     */
    record Result(Bytes content, @Nullable Item like) {
        byte[] stored(Location location, ZstdDictionaries dictionaries) {
            return like != null
                    ? like.storedFor(content.toArray())
                    : Compression.usualFor(location.name()).compress(content.toArray(), dictionaries, location.file());
        }
    }

    private final Workspace workspace;
    private final Prefer prefer;
    private final Path destination;
    private final List<Conflict> conflicts;

    FileMerge(Workspace workspace, Prefer prefer, Path destination, List<Conflict> conflicts) {
        this.workspace = workspace;
        this.prefer = prefer;
        this.destination = destination;
        this.conflicts = conflicts;
    }

    /** The merged content, with a logic file in the given form; null if it is removed. */
    @Nullable
    Result merge(String path, @Nullable FileTree base, List<Version> all, Form form) {
        List<Version> changed = new ArrayList<>();
        for (Version version : all) {
            if (!isSame(base, version.tree())
                    && changed.stream().noneMatch(other -> isSame(other.tree(), version.tree()))) {
                changed.add(version);
            }
        }
        if (changed.size() <= 1) {
            return taken(
                    path, changed.isEmpty() ? all.get(0).tree() : changed.get(0).tree(), base, form);
        }
        List<FileTree> trees = Stream.concat(
                        Stream.ofNullable(base), changed.stream().map(Version::tree))
                .toList();
        if (trees.stream().allMatch(tree -> tree != null && tree.isContainer())) {
            return archive(path, base, changed);
        }
        if (trees.stream()
                .allMatch(tree -> tree instanceof FileTree.Stored stored
                        && SizeTable.recognises(stored.source().item().head()))) {
            List<Item> tables = trees.stream()
                    .map(tree -> ((FileTree.Stored) tree).source().item())
                    .toList();
            return new Result(
                    Bytes.of(tables.stream()
                            .map(ModTable::read)
                            .reduce(SizeTable::union)
                            .orElseThrow()
                            .write()),
                    tables.get(0));
        }
        Set<Optional<Format<?>>> formats = trees.stream()
                .map(tree -> recognise(tree).<Format<?>>map(Recognition::format))
                .collect(Collectors.toSet());
        if (base != null && formats.size() == 1 && !formats.contains(Optional.empty())) {
            List<LogicMerge.Version> versions = changed.stream()
                    .map(version -> new LogicMerge.Version(version.mod(), read(version.tree())))
                    .toList();
            Item first = ((FileTree.Stored) requireNonNull(changed.get(0).tree()))
                    .source()
                    .item();
            return inForm(path, LogicMerge.merge(path, read(base), versions, prefer, conflicts), form, first, base);
        }
        String message = base == null
                ? "several add this file, differently"
                : trees.contains(null)
                        ? "one removes a file that another changes"
                        : "several change a file that can only be taken whole";
        conflicts.add(new Conflict(
                path,
                "",
                "",
                message,
                changed.stream()
                        .map(version -> new Conflict.Side(
                                version.mod(), version.tree() == null ? "(removed)" : Diffing.size(version.tree())))
                        .toList()));
        Version last = all.stream()
                .filter(version -> !isSame(base, version.tree()))
                .reduce((a, b) -> b)
                .orElseThrow();
        return taken(path, (prefer == Prefer.LAST ? last : changed.get(0)).tree(), base, form);
    }

    private static Optional<Recognition> recognise(@Nullable FileTree tree) {
        return tree instanceof FileTree.Stored stored
                ? Recognition.of(stored.source().item())
                : Optional.empty();
    }

    private static Logic<?> read(@Nullable FileTree tree) {
        return ((FileTree.Stored) requireNonNull(tree)).source().read();
    }

    /** Whether two trees are the same but for layout, as after a re-save by another tool. */
    private static boolean isSame(@Nullable FileTree a, @Nullable FileTree b) {
        if (a == null || b == null) {
            return a == null && b == null;
        }
        if (Diffing.isIdentical(a, b)) {
            return true;
        }
        Optional<Format<?>> format = recognise(a).map(Recognition::format);
        try {
            return format.isPresent()
                    && format.equals(recognise(b).map(Recognition::format))
                    && read(a).sameMeaning(read(b));
        } catch (GanglionException e) {
            // An unreadable file can still be taken whole, if no other mod changes it.
            return false;
        }
    }

    private @Nullable Result taken(String path, @Nullable FileTree tree, @Nullable FileTree base, Form form) {
        if (tree instanceof FileTree.Stored stored) {
            Item item = stored.source().item();
            Optional<Recognition> logic = Recognition.of(item)
                    .filter(found -> found.form() != form
                            && !(found.format().textEnding().isEmpty()
                                    && found.form() == Form.BINARY
                                    && form == Form.TEXT));
            return logic.isPresent()
                    ? inForm(path, stored.source().read(logic.get()), form, item, base)
                    : new Result(Bytes.of(item.content()), item);
        }
        return tree == null
                ? null
                : archive(path, base != null && base.isContainer() ? base : null, List.of(new Version("", tree)));
    }

    private Result inForm(String path, Logic<?> logic, Form form, Item mods, @Nullable FileTree base) {
        Item like = Stream.concat(
                        Stream.of(mods),
                        base instanceof FileTree.Stored stored
                                ? Stream.of(stored.source().item())
                                : Stream.empty())
                .filter(item -> form == Form.BINARY
                        && Recognition.of(item)
                                .filter(found -> found.form() == Form.BINARY)
                                .isPresent())
                .findFirst()
                .orElse(null);
        return new Result(
                Bytes.of(logic.forFile(
                        path.isEmpty() ? Disk.nameOf(destination) : path,
                        form,
                        like != null
                                ? like.content()
                                : logic.format().textEnding().isEmpty() ? mods.content() : null)),
                like);
    }

    /** An archive is whole in every mod that has it, so a member that it lacks was removed. */
    private Result archive(String path, @Nullable FileTree base, List<Version> versions) {
        Map<String, FileTree> old = base == null ? Map.of() : base.contents();
        List<Map<String, FileTree>> contents = versions.stream()
                .map(version -> requireNonNull(version.tree()).contents())
                .toList();
        Set<String> names = new TreeSet<>(old.keySet());
        contents.forEach(members -> names.addAll(members.keySet()));
        Map<String, byte[]> members = new LinkedHashMap<>();
        for (String name : names) {
            List<Version> each = IntStream.range(0, versions.size())
                    .mapToObj(i ->
                            new Version(versions.get(i).mod(), contents.get(i).get(name)))
                    .toList();
            Result member = merge(path.isEmpty() ? name : path + "//" + name, old.get(name), each, Form.BINARY);
            if (member != null) {
                members.put(name, member.stored(Location.of(destination).member(name), workspace.dictionaries()));
            }
        }
        Item like = Stream.concat(versions.stream().map(Version::tree), Stream.ofNullable(base))
                .flatMap(tree -> tree instanceof FileTree.Stored stored
                        ? Stream.of(stored.source().item())
                        : Stream.empty())
                .findFirst()
                .orElse(null);
        if (like == null) {
            FileTree.Folder folder =
                    (FileTree.Folder) requireNonNull(versions.get(0).tree());
            return new Result(
                    Bytes.of(Manifest.layoutOf(folder.scope().root(), folder.path())
                            .edited(members)
                            .write(members)),
                    null);
        }
        names.removeAll(members.keySet());
        return new Result(Bytes.of(like.contentWith(members, names)), like);
    }
}
