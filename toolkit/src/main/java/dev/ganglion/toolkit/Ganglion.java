package dev.ganglion.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Location;
import dev.ganglion.core.Bytes;
import dev.ganglion.core.Form;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Links;
import dev.ganglion.core.Rule;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.sim.Event;
import dev.ganglion.toolkit.check.Checking;
import dev.ganglion.toolkit.compare.Diffing;
import dev.ganglion.toolkit.compare.Merging;
import dev.ganglion.toolkit.convert.Conversion;
import dev.ganglion.toolkit.convert.Listing;
import dev.ganglion.toolkit.convert.Verification;
import dev.ganglion.toolkit.draw.Pictures;
import dev.ganglion.toolkit.editing.Editing;
import dev.ganglion.toolkit.files.Game;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.Formats;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.index.Classes;
import dev.ganglion.toolkit.index.GameVersion;
import dev.ganglion.toolkit.mod.Building;
import dev.ganglion.toolkit.mod.Unpacking;
import dev.ganglion.toolkit.names.NameImport;
import dev.ganglion.toolkit.names.NameLists;
import dev.ganglion.toolkit.reach.Searches;
import dev.ganglion.toolkit.results.BehaviorDiff;
import dev.ganglion.toolkit.results.Change;
import dev.ganglion.toolkit.results.Covered;
import dev.ganglion.toolkit.results.Edited;
import dev.ganglion.toolkit.results.GameClass;
import dev.ganglion.toolkit.results.Hit;
import dev.ganglion.toolkit.results.Imported;
import dev.ganglion.toolkit.results.Listed;
import dev.ganglion.toolkit.results.Merged;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Progress;
import dev.ganglion.toolkit.results.Reached;
import dev.ganglion.toolkit.results.Reasons;
import dev.ganglion.toolkit.results.RunSummary;
import dev.ganglion.toolkit.results.Tested;
import dev.ganglion.toolkit.results.Verified;
import dev.ganglion.toolkit.results.Written;
import dev.ganglion.toolkit.run.Company;
import dev.ganglion.toolkit.run.Running;
import dev.ganglion.toolkit.run.ScenarioTemplate;
import dev.ganglion.toolkit.run.Testing;
import dev.ganglion.toolkit.search.Searching;
import dev.ganglion.toolkit.show.Showing;
import dev.ganglion.toolkit.show.Why;
import dev.ganglion.toolkit.tree.Schemas;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the command line does, for Java programs.
 *
 * <pre>{@code
 * Ganglion ganglion = Ganglion.create().withGame(Path.of("romfs"));
 * String json = ganglion.text("Enemy.pack.zs//AI/Enemy.root.ainb");
 * ganglion.convert("Enemy.root.ainb.json", "Enemy.pack.zs//AI/Enemy.root.ainb").orThrow();
 * }</pre>
 *
 * <p>A <em>location</em> is a file, a folder, or a path into archives with {@code //}. Every method takes a logic file in
 * any form. What cannot be done at all throws {@link GanglionException}; in a folder, an archive or a list of
 * locations, one bad file is a failure in the {@link Outcome} and the rest go on. An instance is immutable and safe for
 * use by many threads, and reads no environment variable and no user's configuration unless told to.
 */
public final class Ganglion {
    private Game game = Game.NONE;
    private List<Path> nameLists = List.of();
    private @Nullable Path configFolder;
    private KeyNames names = KeyNames.NONE;
    private Links links = Links.STRICT;
    private boolean plain;
    private boolean force;
    private Set<String> disabled = Set.of();
    private Progress progress = Progress.NONE;

    private Ganglion() {}

    /** A toolkit with no game folder, only the built-in key names, and hints in its texts. */
    public static Ganglion create() {
        return new Ganglion();
    }

    private Ganglion with(Consumer<Ganglion> change) {
        Ganglion copy = new Ganglion();
        copy.game = game;

        copy.nameLists = nameLists;
        copy.configFolder = configFolder;
        copy.names = names;
        copy.links = links;
        copy.plain = plain;
        copy.force = force;
        copy.disabled = disabled;
        copy.progress = progress;
        change.accept(copy);
        return copy;
    }

    /** Names the dumped game, where dictionaries, modules and the size table are found if not above the input. */
    public Ganglion withGame(Path folder) {
        return withGameFolders(List.of(folder));
    }

    /**
     * Names a game that comes as several folders, such as base, update and downloadable content. A later one hides an earlier.
     *
     * @since 1.1
     */
    public Ganglion withGameFolders(List<Path> folders) {
        List<Path> roots =
                new ArrayList<>(folders.stream().map(Game::rootOf).distinct().toList());
        Collections.reverse(roots);
        return with(copy -> copy.game = game.withFolders(roots));
    }

    /**
     * Keeps an index of the game in this folder. With one, the game's classes and the names of its keys are known.
     *
     * @since 1.1
     */
    public Ganglion withCacheFolder(Path folder) {
        return with(copy -> copy.game = game.withCache(folder));
    }

    /** Adds a list of AAMP key names, one to a line, or a folder of such {@code .txt} lists. */
    public Ganglion withNames(Path list) {
        Disk.size(list);
        return with(copy -> {
            copy.nameLists = Stream.concat(nameLists.stream(), Stream.of(list)).toList();
            copy.names = NameLists.dictionary(configFolder, copy.nameLists);
        });
    }

    /** Uses the name dictionary in this folder, and lets {@link #importNames} add to it. */
    public Ganglion withConfigFolder(Path folder) {
        return with(copy -> {
            copy.configFolder = folder;
            copy.names = NameLists.dictionary(folder, nameLists);
        });
    }

    /** Says what links mean in JSON whose {@code Node Index} keys disagree with their positions. */
    public Ganglion withLinks(Links meaning) {
        return with(copy -> copy.links = meaning);
    }

    /** Leaves the hints out of texts, so that they equal the peers'. */
    public Ganglion withPlain(boolean withoutHints) {
        return with(copy -> copy.plain = withoutHints);
    }

    /** Lets output replace a different file that was not named, and lets {@code unpack} use a folder that is not empty. */
    public Ganglion withForce(boolean replace) {
        return with(copy -> copy.force = replace);
    }

    /** Switches rules off by id. An id that is none of the {@link #rules()} is an error. */
    public Ganglion withoutRules(Collection<String> ids) {
        for (String id : ids) {
            List<String> known = rules().stream().map(Rule::id).toList();
            if (!known.contains(id)) {
                throw GanglionException.usage(Spelling.unknown("rule", id, known));
            }
        }
        return with(copy ->
                copy.disabled = Stream.concat(disabled.stream(), ids.stream()).collect(Collectors.toUnmodifiableSet()));
    }

    public Ganglion withProgress(Progress listener) {
        return with(copy -> {
            copy.progress = listener;
            copy.game = game.withProgress(listener);
        });
    }

    private Workspace workspace() {
        return Workspace.of(game, names, links, plain, force, disabled, progress);
    }

    private Scope scope(String location) {
        return Scope.of(workspace(), location);
    }

    private Logic<?> logic(String location) {
        return scope(location).source().read();
    }

    /** An entry point, or the id of a node that may be given by its label. */
    private @Nullable String start(String location, @Nullable String entry) {
        return entry != null && scope(location).isFile() ? logic(location).start(entry) : entry;
    }

    /** The formats that Ganglion knows. */
    public static List<Format<?>> formats() {
        return Formats.ALL;
    }

    /** Every rule that a finding can name. */
    public static List<Rule> rules() {
        return Checking.rules();
    }

    /** The JSON Schema of a format's named form, or with the name {@code scenario} that of scenarios. */
    public static String schema(String name) {
        return Schemas.of(name);
    }

    /**
     * Says which game and version each of the game's folders holds, the latest first. One that is no game's is an error.
     *
     * @since 1.1
     */
    public Map<Path, String> identifyGame() {
        Map<Path, String> games = new LinkedHashMap<>();
        game.folders().forEach(folder -> games.put(folder, GameVersion.of(folder, workspace())));
        return games;
    }

    /**
     * The names of the known classes that hold a text, in any letter case.
     *
     * @since 1.1
     */
    public List<String> classNames(String part) {
        return Classes.names(workspace(), part);
    }

    /**
     * What is known of the class of this very name. AI programs may have one name in several lists.
     *
     * @since 1.1
     */
    public List<GameClass> describeClass(String name) {
        return Classes.describe(workspace(), name);
    }

    /**
     * The {@link #schema} with the game's classes and their parameters.
     *
     * @since 1.1
     */
    public String schemaWithClasses(String name) {
        return Schemas.of(name, game.knowledge());
    }

    /** Reads a logic file into its model, such as {@code Ainb.class}; with {@code Object.class}, into whichever it has. */
    public <M> M read(String location, Class<M> model) {
        Logic<?> logic = logic(location);
        if (!model.isInstance(logic.model())) {
            throw logic.lacks("model of the class " + model.getSimpleName());
        }
        return model.cast(logic.model());
    }

    /** Writes a model, as a binary unless the location's name ends as a text's does. What is there is replaced. */
    public Outcome<Written> write(Object model, String location) {
        return Conversion.write(workspace(), model, Location.parse(location));
    }

    /** A logic file as text. */
    public String text(String location) {
        return new String(bytes(location, Form.TEXT).results().get(0).toArray(), UTF_8);
    }

    /** A logic file in a form, without writing it anywhere; for null, in the other of binary and text. */
    public Outcome<Bytes> bytes(String location, @Nullable Form form) {
        return Conversion.toBytes(scope(location), form);
    }

    /** What is at a location: members, formats, versions and sizes. */
    public Outcome<Listed> ls(String location) {
        return Listing.run(scope(location));
    }

    /** Converts a binary to text or a text to binary, as the source is; a folder or an archive to text. */
    public Outcome<Written> convert(String source, @Nullable String destination) {
        return convert(source, destination, null);
    }

    /** Converts to a form. With no destination, the output goes beside the input. */
    public Outcome<Written> convert(String source, @Nullable String destination, @Nullable Form to) {
        return Conversion.run(scope(source), destination, to);
    }

    /** Takes each file to text and back. */
    public Outcome<Verified> verify(String... locations) {
        return Walk.locations(workspace().withPlain(false), List.of(locations), Verification::run);
    }

    /** Adds key names to the dictionary in the {@linkplain #withConfigFolder configuration folder}. */
    public Outcome<Imported> importNames(String... paths) {
        if (configFolder == null) {
            throw GanglionException.usage("importing names needs a configuration folder to keep them in");
        }
        return NameImport.run(workspace(), configFolder, List.of(paths));
    }

    /** A file's logic as a graph; for a folder or an archive, which file calls which. */
    public Outcome<Graph> graph(String location) {
        return graph(location, null);
    }

    /** The part of the graph that an entry point or a node reaches; for null, all of it. */
    public Outcome<Graph> graph(String location, @Nullable String entry) {
        return Showing.graph(scope(location), start(location, entry));
    }

    /** The logic as an outline. Each file of a folder or an archive gives one text. */
    public Outcome<String> show(String location) {
        return show(location, null);
    }

    /** The outline from one entry point or node; for null, from all entry points. */
    public Outcome<String> show(String location, @Nullable String entry) {
        return Showing.outlines(scope(location), start(location, entry));
    }

    /** The annotated instructions of a file's bytecode. */
    public String assembly(String location) {
        return Showing.assembly(logic(location));
    }

    /** Draws the graph to an {@code .svg}, {@code .png}, {@code .dot} or {@code .mmd} file. */
    public Outcome<Written> draw(String location, Path picture) {
        return draw(location, picture, null, null);
    }

    /** Draws the graph from one entry point or node, or from all. With a run, what ran stands out. */
    public Outcome<Written> draw(String location, Path picture, @Nullable String entry, @Nullable RunOptions run) {
        return Pictures.graph(scope(location), picture, start(location, entry), run);
    }

    /** Draws a mission from above, to an {@code .svg}, {@code .png} or {@code .obj} file. */
    public Outcome<Written> map(String mission, Path picture) {
        return Pictures.map(logic(mission), picture, workspace());
    }

    /** The conditions under which a node, class, clip or action is reached. */
    public Outcome<Reasons> why(String location, String name) {
        return Why.run(scope(location), name);
    }

    /** Looks for faults. They are the outcome's findings, damage included; its results are the files that were checked. */
    public Outcome<String> check(String... locations) {
        return Checking.damageAsFindings(workspace(), Walk.locations(workspace(), List.of(locations), Checking::run));
    }

    /** Runs the logic, and hands each event to {@code trace} as it happens. */
    public Outcome<RunSummary> run(String location, RunOptions options, Consumer<Event> trace) {
        return Running.run(Company.read(scope(location)), options, trace, workspace());
    }

    /** A scenario to start from, which lists everything that the file can ask. It is meant to be saved in {@code folder}. */
    public String scenarioTemplate(String location, Path folder) {
        return ScenarioTemplate.of(
                Company.read(scope(location)), scope(location).location().from(folder));
    }

    /** Saves the {@link #scenarioTemplate} to a file. */
    public Outcome<Written> writeScenarioTemplate(String location, Path file) {
        ScenarioTemplate.refuseLogic(file, workspace());
        boolean changed = Disk.update(
                file, scenarioTemplate(location, Disk.folderOf(file)).getBytes(UTF_8));
        return new Outcome<>(List.of(new Written(location, file.toString(), changed)), List.of(), List.of(), List.of());
    }

    /**
     * Searches for a scenario in which a node, class, clip or action runs, or a mission is {@code won} or {@code lost}.
     *
     * @since 1.1
     */
    public Outcome<Reached> reach(String location, String name, ReachOptions options) {
        return Searches.one(scope(location), name, options);
    }

    /**
     * Searches for a few scenarios that together run every node, with what they show as their expectations.
     *
     * @since 1.1
     */
    public Outcome<Covered> reachAll(String location, ReachOptions options) {
        return Searches.all(scope(location), options);
    }

    /**
     * Searches for a scenario in which two versions of a file call different things or pass different values.
     *
     * @since 1.1
     */
    public Outcome<BehaviorDiff> diffBehavior(String before, String after, ReachOptions options) {
        return Searches.diff(scope(before), scope(after), options);
    }

    /** Runs every {@code *.scenario.yml} at or below these paths, and judges its expectations. */
    public Outcome<Tested> test(Path... paths) {
        return Testing.run(workspace(), List.of(paths));
    }

    /** Turns archives into folders and logic into the given form, ready to edit and to keep in git. */
    public Outcome<Written> unpack(String source, Path folder, Form form) {
        return unpack(source, folder, form, false);
    }

    /**
     * The same, where files that come back with the same meaning but other bytes may become text too. They keep their bytes for
     * as long as they are not edited.
     *
     * @since 1.1
     */
    public Outcome<Written> unpack(String source, Path folder, Form form, boolean sameMeaning) {
        return Unpacking.run(Scope.of(workspace().withPlain(false), source), folder, form, sameMeaning);
    }

    /** Packs an unpacked folder again, with the size table. If it has new errors they are the findings, and nothing is written. */
    public Outcome<Written> build(Path folder, String destination) {
        return new Building(workspace(), folder, destination).build();
    }

    /** Builds now, and again whatever changes, until this thread is interrupted. */
    public void watch(Path folder, String destination, Consumer<Outcome<Written>> afterEachBuild) {
        new Building(workspace(), folder, destination).watch(afterEachBuild);
    }

    /** What changed from one file, archive or folder to another. Renumbering, and a re-save by another tool, are no change. */
    public Outcome<Change> diff(String before, String after) {
        Workspace plainly = workspace().withPlain(true);
        return Diffing.run(Scope.of(plainly, before), Scope.of(plainly, after));
    }

    /**
     * What a mod, a pack or a file changes in the game.
     *
     * @since 1.1
     */
    public Outcome<Change> diff(String mod) {
        return Diffing.againstGame(Scope.of(workspace().withPlain(true), mod));
    }

    /** Makes edits in order, in files, archives or folders: all of them, or if one is refused, none. The outcome has a result for each file that they apply to.
     *
     * @since 1.1
     */
    public Outcome<Edited> edit(List<String> locations, List<Edit> edits, EditOptions options) {
        return Editing.run(workspace(), locations, edits, options);
    }

    /** Combines the edits that mods made to a base. The outcome has one result. */
    public Outcome<Merged> merge(String base, List<String> mods, String destination, Prefer prefer) {
        return Merging.run(scope(base), mods.stream().map(this::scope).toList(), destination, prefer);
    }

    /** Finds part of a name or value, in any letter case. */
    public Outcome<Hit> search(String text, String... locations) {
        return search(text, false, Set.of(), locations);
    }

    /** Finds a text or a regular expression among terms of some kinds. No kinds means all. */
    public Outcome<Hit> search(String text, boolean regex, Set<Term.Kind> kinds, String... locations) {
        return Walk.locations(workspace().withPlain(true), List.of(locations), new Searching(text, regex, kinds)::run);
    }
}
