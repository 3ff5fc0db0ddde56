package dev.ganglion.toolkit.editing;

import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.Storing;
import dev.ganglion.core.Form;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.Edit;
import dev.ganglion.toolkit.EditOptions;
import dev.ganglion.toolkit.convert.Saving;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Packs;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Edited;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the same edits in some files: in all of them, or if one refuses, in none. */
public final class Editing {
    private final Workspace workspace;
    private final List<Edit> edits;
    private final EditOptions options;
    private final Placing placing;
    private final Sink<Edited> sink;
    /** Copies of one file get the same new GUIDs, and so stay copies. */
    private final long seed = new Random().nextLong();

    private final Set<Location> visited = ConcurrentHashMap.newKeySet();
    private final Set<Edit> matched = ConcurrentHashMap.newKeySet();
    private final Map<Edit, PathFinder.NoMatch> misses = new ConcurrentHashMap<>();
    private volatile boolean refused;

    private Editing(Workspace workspace, List<Edit> edits, EditOptions options) {
        this.workspace = workspace;
        this.edits = edits;
        this.options = options;
        this.placing = new Placing(workspace, options.mod().orElse(null));
        this.sink = new Sink<>(workspace);
    }

    public static Outcome<Edited> run(
            Workspace workspace, List<String> locations, List<Edit> edits, EditOptions options) {
        if (edits.isEmpty() || locations.isEmpty()) {
            throw GanglionException.usage("say what to edit and how, as in: edit FILE --set PATH=VALUE");
        }
        List<Scope> scopes = locations.stream()
                .map(location -> Scope.of(workspace.withPlain(false), location))
                .toList();
        if (options.destination().isPresent()
                && !MemberEdits.suit(scopes, edits)
                && (scopes.size() > 1
                        || !scopes.get(0).isFile()
                        || options.allCopies()
                        || options.mod().isPresent())) {
            throw GanglionException.usage(
                    "-o takes the result of one logic file, and goes with neither --mod nor --all-copies");
        }
        // A file made from one of the game's needs the same dictionaries, wherever it goes.
        Workspace own = workspace
                .withPlain(false)
                .withDictionaries(workspace.dictionaries().and(scopes.get(0).root()));
        while (true) {
            // If another writer was first, the edits are made again on what that one wrote.
            List<Scope> present =
                    locations.stream().map(location -> Scope.of(own, location)).toList();
            try {
                return MemberEdits.suit(present, edits)
                        ? new MemberEdits(present.get(0), options).run(edits)
                        : new Editing(own, edits, options).run(present);
            } catch (Staging.Overtaken e) {
                // Once more, then.
            }
        }
    }

    private Outcome<Edited> run(List<Scope> scopes) {
        List<Scope> files = scopes.stream().filter(Scope::isFile).toList();
        List<EditedFile> edited = new ArrayList<>();
        files.forEach(file -> edit(file.source(), true).ifPresent(edited::add));
        for (Scope folder : scopes.stream().filter(scope -> !scope.isFile()).toList()) {
            edited.addAll(sink.absorb(Walk.<EditedFile>all(
                    folder,
                    (source, part) -> source.recognise()
                            .filter(found -> found.format().named().isPresent())
                            .flatMap(any -> edit(source, false))
                            .ifPresent(part::result))));
        }
        if (options.destination().isEmpty()) {
            edited.addAll(inCopies(files));
        }
        for (Edit edit : edits) {
            if (!refused && !matched.contains(edit)) {
                refused = true;
                sink.failure(GanglionException.usage(
                        misses.containsKey(edit)
                                ? "in every file, " + misses.get(edit).getMessage()
                                : "there is no logic file to edit"));
            }
        }
        if (refused) {
            sink.note("Nothing was written.");
        } else {
            edited.forEach(file -> sink.findings(file.findings()));
            Map<Location, List<Written>> written = options.dryRun() ? Map.of() : write(edited);
            edited.forEach(file -> sink.result(new Edited(
                    file.location().toString(),
                    file.changes(),
                    file.effects(),
                    written.getOrDefault(file.location(), List.of()))));
        }
        return sink.outcome();
    }

    /** Edits the other copies of the named files, or else names them. */
    private List<EditedFile> inCopies(List<Scope> files) {
        List<Scope> members = files.stream()
                .filter(file -> !Packs.memberName(file.location()).isEmpty())
                .toList();
        if (members.isEmpty()) {
            return List.of();
        }
        Set<String> names =
                members.stream().map(file -> Packs.memberName(file.location())).collect(Collectors.toSet());
        Outcome<Location> found = Copies.among(
                workspace,
                Stream.concat(
                                placing.filesOfMod().stream(),
                                members.stream()
                                        .filter(file -> !workspace.isInGame(
                                                file.location().file()))
                                        .flatMap(file -> Copies.around(file).stream()))
                        .toList(),
                names);
        found.failures().forEach(failure -> sink.note("Not searched for copies: " + failure.getMessage()));
        // A mod's pack hides the game's of the same path.
        Set<Location> hidden = Stream.concat(
                        found.results().stream(), members.stream().map(Scope::location))
                .filter(copy -> !workspace.isInGame(copy.file()))
                .flatMap(copy -> workspace.game().folders().stream()
                        .map(game -> new Location(
                                game.resolve(Disk.relative(
                                        GameLayout.rootFor(Disk.folderOf(copy.file()), List.of()), copy.file())),
                                copy.members())))
                .collect(Collectors.toSet());
        Map<Boolean, List<Location>> copies = found.results().stream()
                .filter(copy -> !hidden.contains(copy) && !visited.contains(placing.identityOf(copy)))
                .collect(Collectors.partitioningBy(copy -> options.allCopies()
                        && (options.mod().isPresent() || options.dryRun() || !workspace.isInGame(copy.file()))));
        requireNonNull(copies.get(false)).stream()
                .collect(Collectors.groupingBy(Packs::memberName, TreeMap::new, Collectors.toList()))
                .forEach((name, others) -> sink.note(
                        name + " is also in " + others.size() + (others.size() == 1 ? " other pack" : " other packs")
                                + ", whose copy the game may use instead; "
                                + (options.allCopies() ? "--mod DIR" : "--all-copies") + " edits them too:"
                                + others.stream().map(copy -> "\n  " + copy).collect(Collectors.joining())));
        Outcome<EditedFile> more = Walk.each(
                workspace,
                requireNonNull(copies.get(true)),
                (copy, part) ->
                        edit(Scope.of(workspace, copy, null).source(), true).ifPresent(part::result));
        refused |= !more.failures().isEmpty();
        return sink.absorb(more);
    }

    /** In a file that was not named, an edit whose path matches nothing is passed over, and no key is added. */
    private Optional<EditedFile> edit(Source given, boolean named) {
        Location location = placing.sourceOf(given.item().location());
        if (!visited.add(placing.identityOf(location))) {
            return Optional.empty();
        }
        Source source = location.equals(given.item().location())
                ? given
                : Scope.of(workspace, location, null).source();
        Logic<?> logic = (named ? source.readToMend("") : source.read()).knowing(words());
        FileEdit<?> file = editOf(source, logic);
        Map<String, Source> donors = new LinkedHashMap<>();
        file.editor().mayAdd = named;
        file.editor().sources = other -> {
            Source donor = donors.computeIfAbsent(
                    other, key -> Scope.of(workspace, key).source());
            return editOf(donor, donor.read().knowing(words())).editor();
        };
        try {
            boolean any = false;
            for (Edit edit : edits) {
                any |= attempt(file.editor(), edit, named);
            }
            return any ? Optional.of(EditedFile.of(source, logic, file, donors.values())) : Optional.empty();
        } catch (GanglionException e) {
            refused = true;
            throw e.in(source.location());
        }
    }

    private FileEdit<?> editOf(Source source, Logic<?> logic) {
        return new FileEdit<>(
                logic,
                logic.form() == Form.BINARY ? null : Text.decode(source.item().content()),
                logic.form(),
                new Random(seed));
    }

    private boolean attempt(TreeEditor editor, Edit edit, boolean named) {
        try {
            editor.attempt(edit);
            matched.add(edit);
            return true;
        } catch (PathFinder.NoMatch miss) {
            if (named) {
                throw GanglionException.usage(String.valueOf(miss.getMessage()));
            }
            misses.merge(
                    edit,
                    miss,
                    BinaryOperator.maxBy(Comparator.<PathFinder.NoMatch>comparingInt(each -> each.depth)
                            .thenComparing(
                                    each -> String.valueOf(each.getMessage()).endsWith("?"))
                            .thenComparing(each -> String.valueOf(each.getMessage()))));
            return false;
        }
    }

    /** The words of the paths, by which a key that is stored as a hash can be named. */
    private TextNode words() {
        return Sequence.of(
                edits.stream()
                        .flatMap(edit -> Stream.of(
                                edit.path(),
                                edit instanceof Edit.Copy copy
                                        ? copy.from()
                                        : edit instanceof Edit.Rename rename ? rename.name() : ""))
                        .flatMap(path -> Stream.of(path.split("/")))
                        .toList(),
                Scalar::of);
    }

    private Map<Location, List<Written>> write(List<EditedFile> edited) {
        Saving saving = new Saving(workspace).withMod(options.mod().orElse(null));
        Sink<Written> more = new Sink<>(workspace);
        Staging staging = new Staging(workspace.dictionaries());
        Map<Location, List<Written>> written = new HashMap<>();
        if (options.destination().isPresent()) {
            writeTo(Location.parse(options.destination().get()), edited.get(0), saving, more);
        } else {
            edited.forEach(file -> file.files().forEach((place, content) -> {
                Location target = placing.targetOf(place);
                placing.requireWritable(target);
                staging.startFrom(target.file(), place.file());
                staging.put(target, content);
                if (place.equals(file.location())) {
                    staging.expect(target, file.before().toArray());
                }
            }));
            Set<Path> changed = staging.commit();
            edited.forEach(file -> file.files().keySet().stream()
                    .map(placing::targetOf)
                    .forEach(target -> {
                        written.computeIfAbsent(file.location(), key -> new ArrayList<>())
                                .add(new Written(
                                        file.location().toString(),
                                        target.toString(),
                                        changed.contains(target.file())));
                        if (changed.contains(target.file()) && file.logic().form() == Form.BINARY) {
                            saving.noteChanged(target);
                        }
                    }));
        }
        more.attempt(() -> saving.updateSizeTables(more));
        written.computeIfAbsent(edited.get(edited.size() - 1).location(), key -> new ArrayList<>())
                .addAll(sink.absorb(more.outcome()));
        return written;
    }

    /** The result keeps its form, unless the destination's name or place asks for another. */
    private void writeTo(Location given, EditedFile file, Saving saving, Sink<Written> written) {
        Location target = Files.isDirectory(given.file())
                ? Location.of(given.file().resolve(file.location().name()))
                : given;
        workspace.refuseGame(target.file());
        if (!workspace.force()
                && Storing.present(target, workspace.dictionaries())
                        .filter(Item::isArchive)
                        .isPresent()) {
            throw GanglionException.io(
                    target.toString(), "is an archive, which one file would replace; name the member with //", null);
        }
        Logic<?> logic = file.logic();
        boolean binarysPlace = target.inArchive() || logic.format().claims(FileNames.withoutZstd(target.name()));
        Form form = FileNames.formOf(target.name()).orElse(binarysPlace ? Form.BINARY : logic.form());
        if (form == logic.form() && form != Form.BINARY) {
            written.result(new Written(
                    file.location().toString(),
                    target.toString(),
                    Storing.write(
                            target, requireNonNull(file.files().get(file.location())), workspace.dictionaries())));
        } else {
            saving.save(logic, form, target, true, written);
        }
        file.files().keySet().stream()
                .filter(other ->
                        !other.equals(file.location()) && logic.companions().isEmpty())
                .forEach(
                        other -> sink.note("The result needs " + other.name() + " beside it, which -o does not copy."));
    }
}
