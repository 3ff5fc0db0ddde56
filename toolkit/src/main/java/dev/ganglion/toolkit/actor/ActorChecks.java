package dev.ganglion.toolkit.actor;

import dev.ganglion.archive.Location;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.game.Reference;
import dev.ganglion.core.game.Referring;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.toolkit.files.Game;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Packs;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The faults that show only among the files of an actor. */
public final class ActorChecks {
    static final Rule MISSING = Rule.error(
            "actor.missing-file",
            "An actor loads a file that is in neither the mod nor the game",
            "Add the file to the actor's pack, or correct its name.");
    static final Rule MISSING_PARENT = Rule.warning(
            "actor.missing-parent",
            "A file's $parent is in neither the mod nor the game",
            "Add the parent to the actor's pack, or correct its name.");
    static final Rule NOT_FOUND = Rule.warning(
            "actor.not-found",
            "An actor loads files that are not at hand, and the game folder is no whole dump",
            "Correct the name if it is wrong. With a whole dump this is certain.");
    static final Rule NO_ENTRY = Rule.warning(
            "actor.no-entry",
            "An actor's pack holds no parameter file of its own name, so the game cannot start it",
            "Name the pack as its actor is named. 'ganglion edit PACK --copy OLD=NEW' makes a copy under a new name.");
    static final Rule VARIABLE = Rule.warning(
            "actor.missing-variable",
            "A variable is inherited from a table that lacks it",
            "Add its BBKey to the table, or correct the name.");
    static final Rule ANIMATION = Rule.warning(
            "actor.missing-animation",
            "The AI asks for an animation command that the actor lacks",
            "Add the command to the actor's graph or list, or correct the name.");
    static final Rule UNLOADED = Rule.warning(
            "actor.unloaded",
            "The mod adds a logic file that nothing loads",
            "Name it in the actor's parameters or call it as a module, or remove it.");
    static final Rule TWO_CONSOLES = Rule.error(
            "mod.two-consoles",
            "A mod holds files for both Wii U and Switch",
            "Make one mod for each console, from that console's dump.");

    public static final List<Rule> RULES =
            List.of(MISSING, MISSING_PARENT, NOT_FOUND, NO_ENTRY, VARIABLE, ANIMATION, UNLOADED, TWO_CONSOLES);

    private static final String RESIDENT = "Pack/ResidentCommon.";
    private static final String GLOBAL = "Pack/AI.Global.";

    private final Actor actor;
    private final Source entry;
    private final Game game;
    private final List<Finding> findings = new ArrayList<>();
    private final List<String> unseen = new ArrayList<>();
    private Optional<Actor> original = Optional.empty();
    private boolean originalSought;

    public ActorChecks(Actor actor, Source entry) {
        this.actor = actor;
        this.entry = entry;
        game = entry.scope().workspace().game();
        files();
        animations();
    }

    public List<Finding> findings() {
        return findings;
    }

    /** The paths that were not found, and may lie in a part of the game that is not at hand. */
    List<String> unseen() {
        return unseen;
    }

    /** The game's own actor of this name. Few checks need it walked. */
    private Optional<Actor> original() {
        if (!originalSought) {
            originalSought = true;
            original = entry.original()
                    .flatMap(item -> Recognition.of(item)
                            .map(found -> new Actor(
                                    actor.name(),
                                    actor.entry(),
                                    Scope.of(entry.scope().workspace(), item, null)
                                            .source()
                                            .read(found))));
        }
        return original;
    }

    /** A fault in a file of the game is told at the actor, which is what the mod has changed. */
    private Place placeIn(String path, Place within) {
        String location =
                Objects.requireNonNull(actor.files().get(path)).context().location();
        return isOwn(location) ? within.in(location) : Place.ofLocation(entry.location());
    }

    private boolean isOwn(String location) {
        return game.folderOf(Location.parse(location).file())
                .equals(game.folderOf(entry.item().location().file()));
    }

    private boolean isCertain(Reference reference) {
        return switch (reference.kind()) {
                    case OWN -> true;
                    case RESIDENT, PARENT ->
                        game.has(RESIDENT)
                                || GameLayout.has(
                                        GameLayout.contentOf(entry.scope().root()), RESIDENT);
                    default -> game.has(GLOBAL);
                }
                || original().flatMap(own -> own.place(reference.path())).isPresent();
    }

    private void files() {
        Set<String> told = new HashSet<>();
        List<Actor.Load> doubtful = new ArrayList<>();
        for (Actor.Load load : actor.loads()) {
            Reference reference = load.reference();
            String path = reference.path();
            boolean skipped = reference.kind() == Reference.Kind.OPTIONAL || reference.kind() == Reference.Kind.CHECKED;
            // What the game's own actor lacks, it survives.
            if (skipped
                    || actor.place(path).isPresent()
                    || !told.add(path)
                    || entry.scope()
                            .workspace()
                            .isInGame(entry.item().location().file())
                    || original()
                            .filter(own -> own.place(path).isEmpty()
                                    && own.loads().stream()
                                            .anyMatch(other ->
                                                    other.reference().path().equals(path)))
                            .isPresent()) {
                continue;
            }
            if (isCertain(reference)
                    && (reference.kind() == Reference.Kind.OWN
                            || game.index()
                                    .filter(index ->
                                            index.names(path) && !index.paths().contains(path))
                                    .isEmpty())) {
                findings.add(new Finding(
                        reference.kind() == Reference.Kind.PARENT ? MISSING_PARENT : MISSING,
                        placeIn(load.from(), reference.place().get()).withNode(reference.field()),
                        describe(load, "absent")));
            } else {
                unseen.add(path);
                game.index().filter(index -> !index.names(path)).ifPresent(any -> doubtful.add(load));
            }
        }
        doubtful.stream()
                .findFirst()
                .ifPresent(first -> findings.add(new Finding(
                        NOT_FOUND,
                        placeIn(first.from(), first.reference().place().get())
                                .withNode(first.reference().field()),
                        describe(first, "not at hand")
                                + (doubtful.size() > 1 ? " (nor are " + (doubtful.size() - 1) + " more)" : ""))));
    }

    private String describe(Actor.Load load, String state) {
        String path = load.reference().path();
        List<String> members = Packs.around(entry.item().location()).stream()
                .flatMap(pack ->
                        Scope.of(entry.scope().workspace(), pack, entry.scope().root()).parts().stream())
                .map(member -> Packs.memberName(member.get().item().location()))
                .filter(member ->
                        actor.place(member).isEmpty() && member.endsWith(path.substring(path.lastIndexOf('.'))))
                .toList();
        Optional<Location> elsewhere = game.index()
                .flatMap(index -> index.copiesOf(Set.of(path)).stream().findFirst());
        return actor.name() + " loads " + path + ", which is " + state
                + elsewhere
                        .map(copy ->
                                "; the game has it in " + copy.archive().name() + ", which this actor does not load")
                        .or(() -> Spelling.nearest(path, members).map(near -> "; did you mean '" + near + "'?"))
                        .orElse("");
    }

    /** Shared modules ask for commands that not every actor has, so what the game's own actor lacks is no fault. */
    private void animations() {
        Set<String> offered = commands(actor);
        if (offered.isEmpty()
                || entry.scope().workspace().isInGame(entry.item().location().file())) {
            return;
        }
        actor.files()
                .forEach((path, file) -> Actor.requestsOf(file).stream()
                        .filter(request -> request.sort().equals(Referring.ANIMATION)
                                && !offered.contains(request.name())
                                && !isUsual(path, request.name()))
                        .forEach(request -> findings.add(new Finding(
                                ANIMATION,
                                placeIn(path, request.place()),
                                actor.name() + " has no animation command '" + request.name() + "'"
                                        + Spelling.nearest(request.name(), offered)
                                                .map(near -> "; did you mean '" + near + "'?")
                                                .orElse("")))));
    }

    private boolean isUsual(String path, String command) {
        return original()
                .map(own -> !commands(own).contains(command)
                        && Stream.ofNullable(own.files().get(path))
                                .flatMap(file -> Actor.requestsOf(file).stream())
                                .anyMatch(request -> request.name().equals(command)))
                .orElseGet(() -> !isOwn(Objects.requireNonNull(actor.files().get(path))
                        .context()
                        .location()));
    }

    private static Set<String> commands(Actor actor) {
        return actor.files().values().stream()
                .flatMap(file -> Actor.offersOf(file, Referring.ANIMATION).stream())
                .flatMap(Set::stream)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The variables that one file takes from tables which can be found, and which lack them. */
    public static List<Finding> variables(Logic<?> logic) {
        Map<String, Optional<Set<String>>> tables = new HashMap<>();
        List<Finding> findings = new ArrayList<>();
        for (Referring.Request request : Actor.requestsOf(logic)) {
            if (!request.path().isEmpty()) {
                tables.computeIfAbsent(
                                request.path(),
                                path -> logic.context()
                                        .resolver()
                                        .find(path)
                                        .flatMap(table -> Actor.read(table, logic.context()))
                                        .flatMap(table -> Actor.offersOf(table, request.sort())))
                        .filter(names -> !names.contains(request.name()))
                        .ifPresent(names -> findings.add(new Finding(
                                VARIABLE,
                                request.place().in(logic.context().location()),
                                "the " + request.sort() + " '" + request.name() + "' is not in " + request.path()
                                        + Spelling.advice(request.name(), names))));
            }
        }
        return findings;
    }
}
