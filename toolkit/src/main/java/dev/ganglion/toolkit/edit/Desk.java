package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.archive.Storing;
import dev.ganglion.core.Form;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.notation.YamlWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.convert.Saving;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Sums;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.results.Hit;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import dev.ganglion.toolkit.run.Scenario;
import dev.ganglion.toolkit.run.ScenarioReader;
import dev.ganglion.toolkit.run.Testing;
import dev.ganglion.toolkit.search.Searching;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folders that an editor has open, and the only way from its paths to files. A path starts with a root's name,
 * {@code work}, {@code mod} or {@code game}, and nothing outside those folders is reached, through links neither.
 */
public final class Desk {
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

    /** Opens a folder, or the folder around a file, with the game's and a mod's folder if they are given. */
    public Desk(Settings settings, String location, @Nullable Path mod) {
        workspace = settings.workspace();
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
        if (workspace.game() != null && !Disk.real(workspace.game()).equals(roots.get(WORK))) {
            roots.put(GAME, Disk.real(workspace.game()));
        }
        startsInFile = opened.isFile();
        start = opened.isFolder() ? "" : pathOf(opened.location().toString()).orElse("");
    }

    /** The path of the file or archive that was opened; empty if a folder was. */
    public String start() {
        return start;
    }

    public boolean startsInFile() {
        return startsInFile;
    }

    public boolean hasGame() {
        return workspace.game() != null;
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

    private Path rootOf(String path) {
        Path root = roots.get(path.replaceFirst("(?s)/.*", ""));
        if (root == null) {
            throw outside(path);
        }
        return root;
    }

    private static GanglionException outside(String path) {
        return GanglionException.usage(path + " lies outside the opened folders");
    }

    private Location locate(String path) {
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

    Scope scope(String path) {
        return Scope.of(workspace, locate(path), rootOf(path)).confined();
    }

    /** The desk's path for a location, if it lies in an opened folder. */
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

    public Draft open(String path) {
        return new Draft(this, path);
    }

    /** Searches a root or a folder. The hits' locations are paths of the desk. */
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

    /** The nodes that the files of the opened folder use, by format and then by name. */
    public Map<String, Map<String, NamedForm.Template>> templates() {
        Map<String, Map<String, NamedForm.Template>> all = new ConcurrentHashMap<>();
        Set<String> seen = ConcurrentHashMap.newKeySet();
        Walk.all(
                scope(WORK),
                (source, sink) -> source.recognise()
                        .filter(found -> seen.add(Sums.of(source.item().content())))
                        .map(source::read)
                        .ifPresent(logic -> templatesOf(logic).stream()
                                .filter(template -> !template.builtIn())
                                .forEach(template -> all.computeIfAbsent(
                                                familyOf(logic), family -> new ConcurrentHashMap<>())
                                        .putIfAbsent(template.name(), template))));
        return all;
    }

    public static <M> List<NamedForm.Template> templatesOf(Logic<M> logic) {
        return logic.namedForm().templates(logic.model(), logic.context());
    }

    /** Files can exchange nodes if they have the same built-in kinds; a format may hold several such families. */
    public static String familyOf(Logic<?> logic) {
        return logic.format().name()
                + templatesOf(logic).stream()
                        .filter(NamedForm.Template::builtIn)
                        .map(NamedForm.Template::name)
                        .findFirst()
                        .orElse("");
    }

    /** Puts the game's file, or the outermost archive around it, into the mod folder unless it is there, and gives the new path. */
    String copyToMod(String path) {
        Location from = locate(path);
        Path mod = modFolder()
                .orElseThrow(() -> GanglionException.usage(
                        "start the studio with --mod FOLDER to say where edits of the game's files go"));
        Path file = GameLayout.contentOf(mod)
                .resolve(Disk.relative(Disk.real(requireNonNull(workspace.game())), Disk.real(from.file())));
        String target = pathOf(file.toString()).orElseThrow(() -> outside(file.toString()));
        workspace.refuseGame(file);
        if (!Files.exists(file)) {
            Disk.write(file, Disk.read(from.file()));
        }
        return Stream.concat(Stream.of(target), from.members().stream()).collect(Collectors.joining("//"));
    }

    /** Writes a file, after keeping a copy of the first original. With {@code text}, that is written as it is. */
    Outcome<Written> save(Logic<?> logic, Form form, byte @Nullable [] text, String path) {
        Location location = locate(path);
        workspace.refuseGame(location.file());
        Path root = rootOf(path);
        Sink<Written> sink = new Sink<>(workspace);
        Path backup = root.resolve(".ganglion/backups").resolve(Disk.relative(root, location.file()));
        if (!Disk.isInside(backup, root)) {
            throw outside(backup.toString());
        }
        if (!Files.exists(backup) && Files.isRegularFile(location.file())) {
            Disk.write(backup, Disk.read(location.file()));
            sink.note("The original is kept as " + backup);
        }
        if (text != null) {
            sink.result(
                    new Written(path, location.toString(), Storing.write(location, text, workspace.dictionaries())));
        } else {
            Saving saving = new Saving(workspace, root);
            saving.save(logic, form, location, true, sink);
            saving.updateSizeTables(sink);
        }
        return sink.outcome();
    }

    /** The scenarios beside a file that are about it, by file name. */
    public Map<String, TextNode> scenariosFor(String path) {
        Location location = locate(path);
        Map<String, TextNode> scenarios = new TreeMap<>();
        for (Path file : Disk.list(Disk.folderOf(location.file()))) {
            if (Testing.isScenario(file) && Files.isRegularFile(file) && Disk.isInside(file, rootOf(path))) {
                try {
                    Scenario.Name subject = ScenarioReader.read(file).file();
                    if (subject != null
                            && FileNames.stem(Disk.folderOf(file) + File.separator + subject.text())
                                    .equals(FileNames.stem(location.toString()))) {
                        scenarios.put(
                                Disk.nameOf(file), Text.decode(Disk.read(file)).tree());
                    }
                } catch (GanglionException e) {
                    // A scenario with a mistake is not offered; 'ganglion test' says what is wrong with it.
                }
            }
        }
        return scenarios;
    }

    /** Saves a scenario about a file: beside it, or in the mod folder for a file of the game. Gives where. */
    public Path saveScenario(String path, String name, Mapping scenario, boolean replace) {
        Location location = locate(path);
        Path folder = isInGame(path)
                ? modFolder()
                        .orElseThrow(() -> GanglionException.usage(
                                "the game folder is never written to; start the studio with --mod FOLDER"))
                : Disk.folderOf(location.file());
        Path file = folder.resolve(new PortableNames().next(name.replace('/', '_') + ".scenario.yml"));
        workspace.refuseGame(file);
        if (pathOf(file.toString()).isEmpty() || (Files.exists(file) && !replace)) {
            throw GanglionException.io(file.toString(), "exists already; choose another name", null);
        }
        Mapping whole = Mapping.builder()
                .put("version", 1)
                .put("file", location.from(folder))
                .build();
        for (Mapping.Entry entry : scenario.without("version").without("file").entries()) {
            whole = whole.with(entry.name(), entry.value());
        }
        byte[] yaml = YamlWriter.document(whole, List.of()).getBytes(UTF_8);
        ScenarioReader.read(file.toString(), yaml);
        Disk.write(file, yaml);
        return file;
    }
}
