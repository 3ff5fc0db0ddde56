package dev.ganglion.toolkit.mod;

import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.Compression;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.archive.SarcLayout;
import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.Bytes;
import dev.ganglion.core.Form;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Sums;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.index.OwnTables;
import dev.ganglion.toolkit.mod.Manifest.Entry;
import dev.ganglion.toolkit.mod.Manifest.Kind;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An unpacked folder as it is now, and how each of its files and archives is put together again. */
final class UnpackedFolder {
    private final Scope scope;
    private final Manifest manifest;
    private final Originals originals;
    private final List<String> paths;
    private final Set<String> superseded = new HashSet<>();

    /**
     * A file or member that was put together.
     *
     * @param name its path in the mod, or its name in its archive
     * @param edits for it and each member within it that was edited or added, the names that lead there from it
     */
    record Built(String name, Bytes stored, List<List<String>> edits) {}

    UnpackedFolder(Workspace workspace, Path folder) {
        manifest = Manifest.in(folder)
                .orElseThrow(() -> GanglionException.io(
                        folder.toString(),
                        "has no " + GameLayout.MANIFEST + "; 'build' takes a folder that 'ganglion unpack' made",
                        null));
        originals = Originals.of(folder);
        ZstdDictionaries dictionaries = workspace.dictionaries().and(GameLayout.contentOf(folder));
        scope = OwnTables.of(Scope.of(
                workspace.withDictionaries(
                        originals.dictionaries().map(dictionaries::and).orElse(dictionaries)),
                Location.of(folder),
                folder.toAbsolutePath().normalize()));
        Set<String> all = Disk.filesBelow(folder).stream()
                .map(file -> Disk.relative(folder, file))
                .filter(this::isContent)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        // A binary that is as it was unpacked gives way to a text beside it, which may hold only a part of it.
        all.stream()
                .filter(path -> FileNames.formOf(path).isPresent()
                        && !manifest.entries().containsKey(path))
                .map(FileNames::stem)
                .filter(all::contains)
                .forEach(binary -> {
                    Entry entry = manifest.entries().get(binary);
                    if (entry != null
                            && entry.kind() == Kind.KEPT
                            && entry.sum().equals(Sums.of(Disk.read(file(binary))))) {
                        superseded.add(binary);
                    }
                });
        all.removeAll(superseded);
        paths = List.copyOf(all);
    }

    Seen seen() {
        return new Seen(originals.folder());
    }

    /** What editors, git and the system leave about is no part of a mod, unless the original had it. */
    private boolean isContent(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
        boolean litter = path.startsWith(".") || name.contains(".scenario.") || Disk.isLitter(name);
        return manifest.entries().containsKey(path)
                || manifest.entries().containsKey(FileNames.stem(path))
                || (!litter && !path.equals(GameLayout.MANIFEST));
    }

    Scope scope() {
        return scope;
    }

    Manifest manifest() {
        return manifest;
    }

    Path file(String path) {
        return scope.location().file().resolve(path);
    }

    /** The files of the mod: each loose file, and each outermost archive's folder, with the paths of all that is in it. */
    Map<String, List<String>> units() {
        return group(paths, "");
    }

    /** The paths of the original's files and members that are gone. */
    List<String> deleted() {
        Set<String> present = new HashSet<>(paths);
        paths.forEach(path -> present.add(FileNames.stem(path)));
        return manifest.entries().entrySet().stream()
                .filter(entry -> entry.getValue().layout() == null
                        && entry.getValue().kind() != Kind.FOLDER
                        && !present.contains(entry.getKey()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private Map<String, List<String>> group(List<String> files, String prefix) {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        for (String path : files) {
            int slash = path.indexOf('/', prefix.length());
            while (slash >= 0 && !isArchive(path.substring(0, slash))) {
                slash = path.indexOf('/', slash + 1);
            }
            groups.computeIfAbsent(slash < 0 ? path : path.substring(0, slash), unit -> new ArrayList<>())
                    .add(path);
        }
        return groups;
    }

    /** A folder with an archive's name is a new archive, as when an actor's pack is copied to make another. */
    private boolean isArchive(String folder) {
        Entry entry = manifest.entries().get(folder);
        return entry != null
                ? entry.kind() == Kind.ARCHIVE
                : GameLayout.isArchiveName(folder.substring(folder.lastIndexOf('/') + 1));
    }

    boolean isUnedited(Source source) {
        try {
            return leaf(source.path(), "", new Sink<>(scope.workspace()))
                    .get(0)
                    .edits()
                    .isEmpty();
        } catch (GanglionException e) {
            return false;
        }
    }

    /** Puts together one of the {@link #units}. A text with a companion gives two files. */
    List<Built> build(String unit, List<String> files, Sink<?> sink) {
        return build(unit, files, "", 1, sink);
    }

    private List<Built> build(String path, List<String> files, String prefix, int depth, Sink<?> sink) {
        if (files.get(0).equals(path)) {
            return leaf(path, prefix, sink);
        }
        Limits.check(
                depth,
                Limits.ARCHIVES,
                "archives within archives",
                Place.ofLocation(file(path).toString()));
        Map<String, byte[]> members = new LinkedHashMap<>();
        Map<String, byte[]> added = new HashMap<>();
        List<List<String>> edits = new ArrayList<>();
        group(files, path + "/").forEach((inner, innerFiles) -> {
            for (Built member : build(inner, innerFiles, path + "/", depth + 1, sink)) {
                byte[] stored = member.stored().toArray();
                byte[] other = members.put(member.name(), stored);
                if (other != null && !Arrays.equals(other, stored)) {
                    throw twice(file(inner), member.name());
                }
                member.edits()
                        .forEach(steps -> edits.add(Stream.concat(Stream.of(member.name()), steps.stream())
                                .toList()));
                if (!manifest.entries().containsKey(inner)
                        && !manifest.entries().containsKey(FileNames.stem(inner))) {
                    added.put(member.name(), stored);
                }
            }
        });
        Entry entry = Objects.requireNonNullElseGet(manifest.entries().get(path), () -> likeItsKind(path));
        SarcLayout layout = requireNonNull(entry.layout());
        byte[] content = edits.isEmpty() ? layout.write(members) : new byte[0];
        if (!Sums.of(content).equals(entry.sum())) {
            content = layout.edited(added).write(members);
        }
        return List.of(store(path, prefix, content, entry, edits));
    }

    static GanglionException twice(Path file, String name) {
        return GanglionException.io(
                file.toString(),
                "and another file both become " + name + ", and they differ; delete the one that you do not want",
                null);
    }

    /** How a new archive is laid out: as another of its extension in this folder, or else as its game has them. */
    private Entry likeItsKind(String path) {
        String ending = path.substring(path.indexOf('.', path.lastIndexOf('/') + 1));
        SarcLayout layout = manifest.entries().entrySet().stream()
                .filter(other -> other.getValue().layout() != null)
                .max(Comparator.comparing(other -> other.getKey().endsWith(ending)))
                .map(other -> requireNonNull(other.getValue().layout()))
                .map(other -> SarcLayout.usual(other.bigEndian(), other.base()))
                .orElse(SarcLayout.usual(false, 8));
        return new Entry(Kind.ARCHIVE, "", Compression.usualFor(path), layout);
    }

    private List<Built> leaf(String path, String prefix, Sink<?> sink) {
        Source source = scope.source(file(path));
        Entry kept = manifest.entries().get(path);
        Recognition text = kept != null || FileNames.formOf(path).isEmpty()
                ? null
                : Recognition.of(source.item())
                        .filter(found -> found.form() != Form.BINARY)
                        .orElse(null);
        if (text == null) {
            byte[] stored = source.item().stored();
            boolean same = kept != null && kept.sum().equals(Sums.of(stored));
            return List.of(new Built(nameOf(path, prefix), Bytes.of(stored), same ? List.of() : List.of(List.of())));
        }
        Logic<?> logic = source.read(text);
        int slash = path.lastIndexOf('/') + 1;
        String binaryPath = manifest.entries().containsKey(FileNames.stem(path))
                ? FileNames.stem(path)
                : path.substring(0, slash) + logic.binaryName(path.substring(slash));
        Item old =
                superseded.contains(binaryPath) ? scope.source(file(binaryPath)).item() : null;
        byte[] binary = logic.binary(old == null ? null : old.content());
        List<Built> built = new ArrayList<>(List.of(
                old == null
                        ? store(binaryPath, prefix, binary)
                        : new Built(
                                nameOf(binaryPath, prefix),
                                Bytes.of(old.storedFor(binary)),
                                Arrays.equals(binary, old.content()) ? List.of() : List.of(List.of()))));
        String zstd = binaryPath.substring(FileNames.withoutZstd(binaryPath).length());
        String root = prefix.isEmpty() ? Disk.relative(file(""), GameLayout.contentOf(file(""))) : "";
        for (Format.Companion companion : logic.companions()) {
            String companionPath =
                    prefix + (root.isEmpty() ? "" : root + "/") + new PortableNames().next(companion.path()) + zstd;
            built.add(store(companionPath, prefix, companion.content().toArray()));
        }
        if (!built.get(0).edits().isEmpty()) {
            sink.findings(logic.context().findings());
        }
        return built;
    }

    private Built store(String path, String prefix, byte[] content) {
        Entry entry = manifest.entries().get(path);
        return store(
                path,
                prefix,
                content,
                entry != null && entry.kind() == Kind.LOGIC
                        ? entry
                        : new Entry(Kind.LOGIC, entry == null ? "" : entry.sum(), Compression.usualFor(path), null),
                List.of());
    }

    private Built store(String path, String prefix, byte[] content, Entry entry, List<List<String>> innerEdits) {
        String sum = Sums.of(content);
        try {
            byte[] stored = originals
                    .stored(path, sum)
                    .orElseGet(() -> entry.compression()
                            .compress(content, scope.workspace().dictionaries(), file(path)));
            return new Built(
                    nameOf(path, prefix),
                    Bytes.of(stored),
                    sum.equals(entry.sum())
                            ? innerEdits
                            : Stream.concat(Stream.of(List.<String>of()), innerEdits.stream())
                                    .toList());
        } catch (GanglionException e) {
            throw e.in(file(path).toString());
        }
    }

    private static String nameOf(String path, String prefix) {
        return prefix.isEmpty() ? path : PortableNames.restore(path.substring(prefix.length()));
    }

    /** Whether each pack is big-endian, by its path. A new folder takes the byte order of its like. */
    Map<String, Boolean> byteOrders() {
        Map<String, Boolean> orders = new TreeMap<>();
        for (String unit : units().keySet().stream()
                .filter(path -> FileNames.endsWith(path, "pack")
                        && !path.toLowerCase(Locale.ROOT).matches("(.*/)?01007ef\\w+/.*"))
                .toList()) {
            if (Files.isDirectory(file(unit))) {
                orders.put(
                        file(unit).toString(),
                        requireNonNull(Objects.requireNonNullElseGet(
                                                manifest.entries().get(unit), () -> likeItsKind(unit))
                                        .layout())
                                .bigEndian());
            } else {
                new Sink<>(scope.workspace())
                        .attempt(() -> orders.put(
                                file(unit).toString(),
                                scope.source(file(unit)).item().sarc().order() == ByteOrder.BIG_ENDIAN));
            }
        }
        return orders;
    }
}
