package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.YamlWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.reach.Searches;
import dev.ganglion.toolkit.run.Run;
import dev.ganglion.toolkit.run.Running;
import dev.ganglion.toolkit.run.Scenario;
import dev.ganglion.toolkit.run.ScenarioReader;
import dev.ganglion.toolkit.run.Testing;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The scenarios that a debugger loads and saves. */
public record ScenarioFiles(OpenFolders folders, Draft draft) {
    private static final String SUITE = "tests";

    /** A scenario on disk, and whether it passes on the file as it is in the editor. */
    public record Stored(String name, TextNode scenario, boolean passes) {}

    public record Saved(Path file, List<String> notes) {}

    /** Beside the file, or for a file of the game in the mod. */
    private Path folder() {
        return !folders.isInGame(draft.path())
                ? Disk.folderOf(location().file())
                : folders.modFolder()
                        .orElseThrow(() -> GanglionException.usage(
                                "the game folder is never written to; open a mod to keep scenarios in"));
    }

    private Location location() {
        return folders.locate(draft.path());
    }

    public List<Stored> list() {
        List<Stored> stored = new ArrayList<>();
        List<Path> places =
                folders.isInGame(draft.path()) && folders.modFolder().isEmpty()
                        ? List.of()
                        : List.of(folder(), folder().resolve(SUITE));
        for (Path file : places.stream()
                .filter(Files::isDirectory)
                .flatMap(place -> Disk.list(place).stream())
                .filter(Testing::isScenario)
                .toList()) {
            try {
                Scenario scenario = Files.isRegularFile(file)
                                && folders.pathOf(file.toString()).isPresent()
                        ? ScenarioReader.read(file)
                        : Scenario.EMPTY;
                Scenario.Name subject = scenario.file();
                if (subject != null
                        && isThisFile(Location.parse(Disk.folderOf(file) + File.separator + subject.text()))) {
                    // One that was written for the file's text may use names that its binary lacks.
                    if (!subject.text().endsWith(location().name())) {
                        Running.check(draft.now().logic().afresh(), scenario, any -> {});
                    }
                    stored.add(new Stored(
                            Disk.relative(folder(), file),
                            Text.decode(Disk.read(file)).tree(),
                            passes(draft.now().logic(), scenario)));
                }
            } catch (GanglionException e) {
                // A scenario with a mistake is not offered; 'ganglion test' says what is wrong with it.
            }
        }
        return stored;
    }

    private boolean isThisFile(Location other) {
        return FileNames.stem(new Location(Disk.real(other.file()), other.members()).toString())
                .equals(FileNames.stem(location().toString()));
    }

    private static boolean passes(Logic<?> logic, Scenario scenario) {
        try {
            return Testing.passes(logic.afresh(), Running.check(logic.afresh(), scenario, any -> {}), event -> {});
        } catch (GanglionException e) {
            return false;
        }
    }

    /** The file as {@code ganglion test} will read it. */
    public Logic<?> stored() {
        if (draft.isDirty()) {
            throw GanglionException.usage("save the file first, since a scenario runs on the saved file");
        }
        return folders.scope(draft.path()).source().read();
    }

    /** Saves a scenario with those expectations of the one it replaces that still hold. Gives nothing if the name is taken. */
    public Optional<Saved> save(String name, Mapping scenario, boolean replace) {
        Logic<?> stored = stored();
        Path file = folder().resolve(new PortableNames().next(name.replace('/', '_') + ".scenario.yml"));
        String path = folders.pathOf(file.toString())
                .orElseThrow(() -> GanglionException.usage(Disk.nameOf(file) + " leads outside the opened folders"));
        if (Files.exists(file) && !replace) {
            return Optional.empty();
        }
        Mapping whole = Mapping.builder()
                .put("version", 1)
                .put("file", location().from(folder()))
                .build();
        Map<String, String> names = storedNames(draft.now().logic().afresh(), stored);
        for (Mapping.Entry entry : scenario.without("version").without("file").entries()) {
            whole = whole.with(entry.name(), renamed(entry.value(), names));
        }
        List<String> notes = new ArrayList<>();
        if (Files.exists(file)) {
            folders.backUp(file, folders.rootOf(path), true)
                    .ifPresent(backup -> notes.add("The earlier one is kept as " + backup));
            whole = withEarlierExpectations(whole, file, stored, notes);
        }
        if (!passes(stored, Recording.read(whole))) {
            notes.add("It does not pass: the run ends in a fault, or the saved file does not do what was recorded.");
        }
        Disk.write(file, YamlWriter.document(whole, List.of()).getBytes(UTF_8));
        return Optional.of(new Saved(file, notes));
    }

    private static Mapping withEarlierExpectations(Mapping scenario, Path file, Logic<?> logic, List<String> notes) {
        Mapping old;
        try {
            old = Text.decode(Disk.read(file)).tree() instanceof Mapping own ? own : Mapping.EMPTY;
            Recording.read(old);
        } catch (GanglionException e) {
            return scenario;
        }
        Mapping whole = scenario.with(
                "ticks",
                Scalar.of(Math.max(
                        Recording.read(scenario).ticks(),
                        old.get("expect").isPresent() ? Recording.read(old).ticks() : 0)));
        whole = passes(logic, Recording.read(whole)) ? whole : scenario;
        Set<TextNode> expect = new LinkedHashSet<>();
        for (TextNode item : Fields.of(old, "a scenario").list("expect")) {
            if (passes(logic, Recording.read(whole.with("expect", Sequence.of(List.of(item)))))) {
                expect.add(item);
            } else {
                notes.add("It no longer expects " + item + ", which does not hold in this run.");
            }
        }
        expect.addAll(Fields.of(scenario, "a scenario").list("expect"));
        return whole.with("expect", Sequence.of(List.copyOf(expect)));
    }

    /** A binary may have no room for the names that its author gave, and has others made up when it is read again. */
    private static Map<String, String> storedNames(Logic<?> edited, Logic<?> stored) {
        Map<String, String> names = new HashMap<>();
        List<Function<Logic<?>, List<String>>> sorts = List.of(
                logic -> logic.graph().nodes().stream().map(Graph.Node::id).toList(),
                logic -> List.copyOf(Run.vocabulary(logic).variables().keySet()));
        for (Function<Logic<?>, List<String>> sort : sorts) {
            List<String> own = sort.apply(edited);
            List<String> theirs = sort.apply(stored);
            IntStream.range(
                            0,
                            own.size() == theirs.size() && !Set.copyOf(own).equals(Set.copyOf(theirs)) ? own.size() : 0)
                    .forEach(i -> names.put(own.get(i), theirs.get(i)));
        }
        return names;
    }

    private static TextNode renamed(TextNode node, Map<String, String> names) {
        if (node instanceof Mapping mapping) {
            return Mapping.of(mapping.entries().stream()
                    .map(entry -> new Mapping.Entry(
                            names.getOrDefault(entry.name(), entry.name()), renamed(entry.value(), names)))
                    .toList());
        }
        return node instanceof Sequence list
                ? Sequence.of(list.items(), item -> renamed(item, names))
                : node instanceof Scalar scalar && names.containsKey(scalar.text())
                        ? Scalar.of(names.get(scalar.text()))
                        : node;
    }

    /** The path by which a scenario of the suite names its file. */
    public String fromSuite() {
        return location().from(folder().resolve(SUITE));
    }

    /** Saves scenarios that cover the file, after backing up an earlier suite. */
    public Path saveSuite(List<String> scenarios) {
        Path suite = folder().resolve(SUITE);
        String path = folders.pathOf(suite.toString())
                .orElseThrow(() -> GanglionException.usage(SUITE + " leads outside the opened folders"));
        String name = FileNames.withoutZstd(location().name());
        if (Files.isDirectory(suite)) {
            Disk.list(suite).stream()
                    .filter(file -> Disk.nameOf(file).startsWith(name + "."))
                    .forEach(file -> folders.backUp(file, folders.rootOf(path), true));
        }
        Searches.saveAll(scenarios, suite, name, true);
        return suite;
    }
}
