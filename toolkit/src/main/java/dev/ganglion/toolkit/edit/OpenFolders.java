package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.Storing;
import dev.ganglion.core.Form;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Term;
import dev.ganglion.toolkit.convert.Saving;
import dev.ganglion.toolkit.editing.Copies;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Sums;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.results.Hit;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import dev.ganglion.toolkit.search.Searching;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folders that an editor has open, and the only way from its paths to files. A path starts with a root's name,
 * {@code work}, {@code mod} or {@code game}, and nothing outside those folders is reached, through links neither.
 */
public final class OpenFolders {
    public static final String WORK = "work";
    private static final String MOD = "mod";
    private static final String GAME = "game";

    /** What an entry of a listing is. */
    public enum Kind {
        FOLDER,
        ARCHIVE,
        LOGIC,
        OTHER
    }

    /** A line of the file tree. The note is its format and version, or why it cannot be read. */
    public record Entry(String path, String name, Kind kind, String note) {}

    private final Workspace workspace;
    private final Map<String, Path> roots = new LinkedHashMap<>();
    private final String start;
    private final boolean startsInFile;
    private final @Nullable Path configFolder;
    /** The checksums of what this editor wrote, which need no backup. */
    private final Set<String> written = ConcurrentHashMap.newKeySet();

    /** Opens a folder, or the folder around a file, with the game's and a mod's folder if they are given. */
    public OpenFolders(Settings settings, String location, @Nullable Path mod) {
        workspace = settings.workspace();
        configFolder = settings.configFolder();
        Scope opened = Scope.of(workspace, location);
        roots.put(
                WORK,
                Disk.real(
                        opened.isFolder()
                                ? opened.location().file()
                                : Disk.folderOf(Disk.real(opened.location().file()))));
        if (mod != null) {
            workspace.refuseGame(mod);
            roots.put(MOD, Disk.real(mod));
        }
        List<Path> games = workspace.game().folders().stream()
                .map(Disk::real)
                .filter(folder -> !folder.equals(roots.get(WORK)))
                .toList();
        IntStream.range(0, games.size())
                .forEach(i -> roots.put(GAME + (i == 0 ? "" : String.valueOf(i + 1)), games.get(i)));
        startsInFile = opened.isFile();
        start = opened.isFolder() ? "" : pathOf(opened.location().toString()).orElse("");
    }

    /** The path of the file or archive that was opened; empty if a folder was. */
    public String start() {
        return start;
    }

    public Path folder() {
        return rootOf(WORK);
    }

    public boolean startsInFile() {
        return startsInFile;
    }

    public boolean hasGame() {
        return workspace.game().isGiven();
    }

    public List<Entry> roots() {
        return roots.entrySet().stream()
                .map(root -> new Entry(
                        root.getKey(),
                        Disk.nameOf(root.getValue()),
                        Kind.FOLDER,
                        root.getKey().equals(WORK) ? "" : root.getKey()))
                .toList();
    }

    Path rootOf(String path) {
        Path root = roots.get(path.replaceFirst("(?s)/.*", ""));
        if (root == null) {
            throw outside(path);
        }
        return root;
    }

    private static GanglionException outside(String path) {
        return GanglionException.usage(path + " lies outside the opened folders");
    }

    Location locate(String path) {
        Path root = rootOf(path);
        String rest = path.indexOf('/') < 0 ? "" : path.substring(path.indexOf('/'));
        // Checked on the words first, so that no answer tells whether a file outside exists.
        if (rest.replaceFirst("(?s)//.*", "").matches("(?s).*[/\\\\]\\.\\.([/\\\\].*)?")) {
            throw outside(path);
        }
        Location location = Location.parse(root + rest);
        if (!Disk.isInside(location.file(), root)) {
            throw outside(path);
        }
        return location;
    }

    public Workspace workspace() {
        return workspace;
    }

    public Scope scope(String path) {
        return Scope.of(workspace, locate(path), rootOf(path)).confined();
    }

    /** The folders's path for a location, if it lies in an opened folder. */
    public Optional<String> pathOf(String location) {
        Location parsed = Location.parse(location);
        Path file = Disk.real(parsed.file());
        return roots.entrySet().stream()
                .filter(root -> file.startsWith(root.getValue()))
                .findFirst()
                .map(root -> (root.getKey() + "/" + new Location(file, parsed.members()).from(root.getValue()))
                        .replaceFirst("/$", ""));
    }

    public boolean isInGame(String path) {
        return workspace.isInGame(locate(path).file());
    }

    /** The folder to which edits of the game's files go. */
    public Optional<Path> modFolder() {
        return Stream.of(MOD, WORK)
                .map(roots::get)
                .filter(root -> root != null && !workspace.isInGame(root))
                .findFirst();
    }

    /** What a folder, an archive or a folder in an archive holds: folders first, then by name. */
    public List<Entry> list(String path) {
        Location location = locate(path);
        if (path.equals(MOD) && !Files.exists(location.file())) {
            return List.of();
        }
        Scope scope = scope(path);
        Map<String, Entry> entries = new LinkedHashMap<>();
        if (scope.isFolder()) {
            for (Path file : Disk.list(location.file())) {
                String name = Disk.nameOf(file);
                if (Disk.isInside(file, rootOf(path)) && !name.startsWith(".")) {
                    entries.put(
                            name,
                            Files.isDirectory(file)
                                    ? new Entry(path + "/" + name, name, Kind.FOLDER, "")
                                    : describe(path + "/" + name, name, () -> scope.source(file)));
                }
            }
        } else if (!scope.isFile()) {
            String prefix = path + (scope.source().item().location().equals(scope.location()) ? "//" : "/");
            for (Supplier<Source> part : scope.parts()) {
                String name = part.get().path();
                int slash = name.indexOf('/', 1);
                String first = slash < 0 ? name : name.substring(0, slash);
                entries.computeIfAbsent(
                        first,
                        key -> slash < 0
                                ? describe(prefix + name, name, part)
                                : new Entry(prefix + first, first, Kind.FOLDER, ""));
            }
        }
        return entries.values().stream()
                .sorted(Comparator.comparing((Entry entry) -> entry.kind() != Kind.FOLDER)
                        .thenComparing(Entry::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private static Entry describe(String path, String name, Supplier<Source> source) {
        // A game's folder has thousands of packs, which need not all be decompressed to be listed.
        if (GameLayout.isArchiveName(name)) {
            return new Entry(path, name, Kind.ARCHIVE, "");
        }
        try {
            Item item = source.get().item();
            return Recognition.of(item)
                    .map(found ->
                            new Entry(path, name, Kind.LOGIC, found.format().name()))
                    .orElseGet(() -> new Entry(path, name, item.isArchive() ? Kind.ARCHIVE : Kind.OTHER, ""));
        } catch (GanglionException e) {
            return new Entry(path, name, Kind.OTHER, e.problem());
        }
    }

    /** Opens a file, with any unsaved work on it unless that is to be discarded. */
    public Draft open(String path, boolean discard) {
        Draft draft = new Draft(this, path);
        if (discard) {
            Sidecar.drafts(this).delete(draft.path());
        }
        return draft.restored();
    }

    /** The files with unsaved work. */
    public List<String> unsaved() {
        return Sidecar.drafts(this).paths();
    }

    /** Where the editor's own files go: in the mod, or without one among the user's settings. */
    Optional<Path> ownFolder() {
        return modFolder()
                .map(mod -> mod.resolve(".ganglion"))
                .filter(own -> Disk.isInside(own, requireNonNull(own.getParent())))
                .or(() -> Optional.ofNullable(configFolder)
                        .map(config -> config.resolve("studio")
                                .resolve(Sums.of(folder().toString().getBytes(UTF_8))
                                        .substring(0, 16))));
    }

    List<String> copiesOf(String path, String sum) {
        Location location = locate(path);
        List<Path> files =
                modFolder().filter(Files::isDirectory).map(Disk::filesBelow).orElse(List.of());
        return !location.inArchive()
                ? List.of()
                : Copies.among(workspace, files, Set.of(location.memberName())).results().stream()
                        .filter(Location::inArchive)
                        .flatMap(copy -> pathOf(copy.toString()).stream())
                        .filter(copy -> !isInGame(copy)
                                || !Files.exists(locate(inMod(copy)).file()))
                        .filter(copy -> !copy.equals(path)
                                && Sums.of(scope(copy).source().item().content())
                                        .equals(sum))
                        .distinct()
                        .toList();
    }

    /** Searches a root or a folder. The hits' locations are paths of the folders. */
    public Outcome<Hit> search(String path, String text, Set<Term.Kind> kinds) {
        Outcome<Hit> found = new Searching(text, false, kinds).run(scope(path));
        Map<String, String> paths = new HashMap<>();
        return new Outcome<>(
                found.results().stream()
                        .map(hit -> new Hit(
                                paths.computeIfAbsent(
                                        hit.location(),
                                        location -> pathOf(location).orElse("")),
                                hit.node(),
                                hit.kind(),
                                hit.text(),
                                hit.context()))
                        .toList(),
                List.of(),
                found.failures(),
                List.of());
    }

    /** Where a file of the game goes in the mod folder. */
    String inMod(String path) {
        Location from = locate(path);
        Path mod = modFolder()
                .orElseThrow(
                        () -> GanglionException.usage(
                                "open a mod, or start the studio with --mod FOLDER, to say where edits of the game's files go"));
        Path file = GameLayout.contentOf(mod)
                .resolve(Disk.relative(
                        Disk.real(workspace.game().folderOf(from.file()).orElseThrow()), Disk.real(from.file())));
        workspace.refuseGame(file);
        String target = pathOf(file.toString()).orElseThrow(() -> outside(file.toString()));
        return Stream.concat(Stream.of(target), from.members().stream()).collect(Collectors.joining("//"));
    }

    /** The path of the mod's version of a file of the game, if it has one that differs. */
    public Optional<String> ownCopyInMod(String path) {
        return modFolder()
                .map(folder -> inMod(path))
                .filter(copy -> Files.exists(locate(copy).file()))
                .filter(copy -> Storing.present(
                                locate(copy), workspace.dictionaries().and(rootOf(path)))
                        .filter(item -> !Arrays.equals(
                                item.content(), scope(path).source().item().content()))
                        .isPresent());
    }

    /** Puts the game's file, or the outermost archive around it, into the mod folder unless it is there, and gives the new path. */
    String copyToMod(String path) {
        String target = inMod(path);
        Path file = locate(target).file();
        if (!Files.exists(file)) {
            Disk.write(file, Disk.read(locate(path).file()));
            written.add(Sums.of(Disk.read(file)));
        }
        return target;
    }

    /**
     * Writes a file, and the size table of its mod.
     *
     * @param content what to write as it is, in place of the logic's form
     */
    Outcome<Written> save(Logic<?> logic, Form form, byte @Nullable [] content, String path) {
        Location location = locate(path);
        return change(path, (saving, sink) -> {
            if (content == null) {
                saving.save(logic, form, location, true, sink);
                return;
            }
            sink.result(
                    new Written(path, location.toString(), Storing.write(location, content, workspace.dictionaries())));
            if (form == Form.BINARY) {
                saving.noteChanged(location);
            }
        });
    }

    /** Changes a file on disk. It and the size table are backed up first, unless they are as this editor left them. */
    Outcome<Written> change(String path, BiConsumer<Saving, Sink<Written>> work) {
        Path file = locate(path).file();
        workspace.refuseGame(file);
        Path root = rootOf(path);
        Sink<Written> sink = new Sink<>(workspace);
        Supplier<List<Path>> files = () -> Stream.concat(
                        Stream.of(file),
                        Disk.find(GameLayout.contentOf(root), "System/Resource").filter(Files::isDirectory).stream()
                                .flatMap(folder -> Disk.list(folder).stream()))
                .filter(Files::isRegularFile)
                .toList();
        files.get()
                .forEach(old -> backUp(old, root, false)
                        .ifPresent(backup -> sink.note("The earlier " + Disk.nameOf(old) + " is kept as " + backup)));
        Saving saving = new Saving(workspace, root).withMod(root.equals(roots.get(MOD)) ? root : null);
        work.accept(saving, sink);
        int results = sink.outcome().results().size();
        saving.updateSizeTables(sink);
        if (sink.outcome().results().stream().skip(results).anyMatch(Written::changed)) {
            sink.note("The mod's size table is updated.");
        }
        files.get().forEach(now -> written.add(Sums.of(Disk.read(now))));
        return sink.outcome();
    }

    /** Keeps a copy under a free name, and gives that; nothing if none is needed. */
    Optional<Path> backUp(Path file, Path root, boolean always) {
        byte[] content = Disk.read(file);
        Path first = root.resolve(".ganglion/backups").resolve(Disk.relative(root, file));
        Path backup = first;
        for (int number = 2; Files.exists(backup) && !Disk.holds(backup, content); number++) {
            backup = first.resolveSibling(number + "." + Disk.nameOf(first));
        }
        if (!Disk.isInside(backup, root)) {
            throw outside(backup.toString());
        }
        return (always || !written.contains(Sums.of(content))) && Disk.update(backup, content)
                ? Optional.of(backup)
                : Optional.empty();
    }
}
