package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.Compression;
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
final class PieceMerge {
    /** A mod's name and its piece; null where its archive lacks the member. */
    record Version(String mod, @Nullable Piece piece) {}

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

    PieceMerge(Workspace workspace, Prefer prefer, Path destination, List<Conflict> conflicts) {
        this.workspace = workspace;
        this.prefer = prefer;
        this.destination = destination;
        this.conflicts = conflicts;
    }

    /** The merged content, with a logic file in the given form; null if it is removed. */
    @Nullable
    Result merge(String path, @Nullable Piece base, List<Version> all, Form form) {
        List<Version> changed = new ArrayList<>();
        for (Version version : all) {
            if (!isSame(base, version.piece())
                    && changed.stream().noneMatch(other -> isSame(other.piece(), version.piece()))) {
                changed.add(version);
            }
        }
        if (changed.size() <= 1) {
            return taken(
                    path,
                    changed.isEmpty() ? all.get(0).piece() : changed.get(0).piece(),
                    base,
                    form);
        }
        List<Piece> pieces = Stream.concat(
                        Stream.ofNullable(base), changed.stream().map(Version::piece))
                .toList();
        if (pieces.stream().allMatch(piece -> piece != null && piece.isContainer())) {
            return archive(path, base, changed);
        }
        if (pieces.stream()
                .allMatch(piece -> piece instanceof Piece.Stored stored
                        && SizeTable.recognises(stored.source().item().head()))) {
            List<Item> tables = pieces.stream()
                    .map(piece -> ((Piece.Stored) piece).source().item())
                    .toList();
            return new Result(
                    Bytes.of(tables.stream()
                            .map(ModTable::read)
                            .reduce(SizeTable::union)
                            .orElseThrow()
                            .write()),
                    tables.get(0));
        }
        Set<Optional<Format<?>>> formats = pieces.stream()
                .map(piece -> recognise(piece).<Format<?>>map(Recognition::format))
                .collect(Collectors.toSet());
        if (base != null && formats.size() == 1 && !formats.contains(Optional.empty())) {
            List<LogicMerge.Version> versions = changed.stream()
                    .map(version -> new LogicMerge.Version(version.mod(), read(version.piece())))
                    .toList();
            Item first = ((Piece.Stored) requireNonNull(changed.get(0).piece()))
                    .source()
                    .item();
            return inForm(LogicMerge.merge(path, read(base), versions, prefer, conflicts), form, first, base);
        }
        String message = base == null
                ? "several add this file, differently"
                : pieces.contains(null)
                        ? "one removes a file that another changes"
                        : "several change a file that can only be taken whole";
        conflicts.add(new Conflict(
                path,
                "",
                "",
                message,
                changed.stream()
                        .map(version -> new Conflict.Side(
                                version.mod(), version.piece() == null ? "(removed)" : Diffing.size(version.piece())))
                        .toList()));
        Version last = all.stream()
                .filter(version -> !isSame(base, version.piece()))
                .reduce((a, b) -> b)
                .orElseThrow();
        return taken(path, (prefer == Prefer.LAST ? last : changed.get(0)).piece(), base, form);
    }

    private static Optional<Recognition> recognise(@Nullable Piece piece) {
        return piece instanceof Piece.Stored stored
                ? Recognition.of(stored.source().item())
                : Optional.empty();
    }

    private static Logic<?> read(@Nullable Piece piece) {
        return ((Piece.Stored) requireNonNull(piece)).source().read();
    }

    /** Whether two pieces are the same but for layout, as after a re-save by another tool. */
    private static boolean isSame(@Nullable Piece a, @Nullable Piece b) {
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

    private @Nullable Result taken(String path, @Nullable Piece piece, @Nullable Piece base, Form form) {
        if (piece instanceof Piece.Stored stored) {
            Item item = stored.source().item();
            Optional<Recognition> logic = Recognition.of(item)
                    .filter(found -> found.form() != form
                            && !(found.format().textEnding().isEmpty()
                                    && found.form() == Form.BINARY
                                    && form == Form.TEXT));
            return logic.isPresent()
                    ? inForm(stored.source().read(logic.get()), form, item, base)
                    : new Result(Bytes.of(item.content()), item);
        }
        return piece == null
                ? null
                : archive(path, base != null && base.isContainer() ? base : null, List.of(new Version("", piece)));
    }

    private static Result inForm(Logic<?> logic, Form form, Item mods, @Nullable Piece base) {
        Item like = Stream.concat(
                        Stream.of(mods),
                        base instanceof Piece.Stored stored
                                ? Stream.of(stored.source().item())
                                : Stream.empty())
                .filter(item -> form == Form.BINARY
                        && Recognition.of(item)
                                .filter(found -> found.form() == Form.BINARY)
                                .isPresent())
                .findFirst()
                .orElse(null);
        return new Result(Bytes.of(logic.in(form, like == null ? null : like.content())), like);
    }

    /** An archive is whole in every mod that has it, so a member that it lacks was removed. */
    private Result archive(String path, @Nullable Piece base, List<Version> versions) {
        Map<String, Piece> old = base == null ? Map.of() : base.contents();
        List<Map<String, Piece>> contents = versions.stream()
                .map(version -> requireNonNull(version.piece()).contents())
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
        Item like = Stream.concat(versions.stream().map(Version::piece), Stream.ofNullable(base))
                .flatMap(piece -> piece instanceof Piece.Stored stored
                        ? Stream.of(stored.source().item())
                        : Stream.empty())
                .findFirst()
                .orElse(null);
        if (like == null) {
            Piece.Folder folder = (Piece.Folder) requireNonNull(versions.get(0).piece());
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
