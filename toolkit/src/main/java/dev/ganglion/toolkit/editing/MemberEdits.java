package dev.ganglion.toolkit.editing;

import dev.ganglion.archive.Location;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.core.Form;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.game.Reference;
import dev.ganglion.core.game.Referring;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.walk.Walks;
import dev.ganglion.toolkit.Edit;
import dev.ganglion.toolkit.EditOptions;
import dev.ganglion.toolkit.actor.Actor;
import dev.ganglion.toolkit.compare.Diffing;
import dev.ganglion.toolkit.convert.Saving;
import dev.ganglion.toolkit.files.Packs;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Formats;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.results.Change;
import dev.ganglion.toolkit.results.Edited;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Renames, copies and removes the members of a pack, or its actor as a whole. The files that name them follow. */
final class MemberEdits {
    /** A member as it is now: where it came from, and its model if that has changed. */
    private record Member(Source source, @Nullable Logic<?> changed) {
        Optional<Logic<?>> logic() {
            try {
                return changed != null
                        ? Optional.of(changed)
                        : Recognition.of(source.item()).map(source::read);
            } catch (GanglionException e) {
                return Optional.empty();
            }
        }

        List<String> names() {
            return logic().stream()
                    .flatMap(file -> Actor.referencesOf(file.alone()).stream())
                    .map(Reference::path)
                    .toList();
        }
    }

    private final Scope pack;
    private final Workspace workspace;
    private final EditOptions options;
    private final Placing placing;
    private final Map<String, Member> before;
    private final Map<String, Member> members;
    private final List<String> effects = new ArrayList<>();
    private final Sink<Edited> sink;
    private Location target;

    MemberEdits(Scope named, EditOptions options) {
        this.options = options;
        workspace = named.workspace();
        placing = new Placing(workspace, options.mod().orElse(null));
        pack = Scope.of(workspace, placing.sourceOf(named.location()), null);
        target = options.destination().map(Location::parse).orElseGet(() -> placing.targetOf(pack.location()));
        before = membersOf(pack);
        members = new TreeMap<>(before);
        sink = new Sink<>(workspace);
    }

    private static Map<String, Member> membersOf(Scope pack) {
        Map<String, Member> members = new TreeMap<>();
        pack.parts().stream()
                .map(Supplier::get)
                .forEach(source -> members.put(Packs.memberName(source.item().location()), new Member(source, null)));
        return members;
    }

    /** Whether edits name the members or the actor of one pack, and not what is in its files. */
    static boolean suit(List<Scope> scopes, List<Edit> edits) {
        if (scopes.size() != 1 || !Packs.isPack(scopes.get(0))) {
            return false;
        }
        Set<String> names = membersOf(scopes.get(0)).keySet();
        Edit first = edits.get(0);
        String path = first instanceof Edit.Copy copy ? copy.from() : first.path();
        return (first instanceof Edit.Rename || first instanceof Edit.Remove || first instanceof Edit.Copy)
                && (entryOf(path, names).isPresent()
                        || names.contains(path)
                        || (first instanceof Edit.Copy copy
                                && !copy.location().isEmpty()
                                && Packs.isPack(Scope.of(scopes.get(0).workspace(), copy.location()))));
    }

    private static Optional<String> entryOf(String actor, Set<String> members) {
        return members.stream()
                .filter(member -> Actor.nameAt(member).equals(Optional.of(actor)))
                .findFirst();
    }

    Outcome<Edited> run(List<Edit> edits) {
        for (Edit edit : edits) {
            if (edit instanceof Edit.Copy copy
                    && entryOf(copy.from(), members.keySet()).isPresent()) {
                copyActor(copy.from(), copy.path());
            } else if (edit instanceof Edit.Rename rename
                    && entryOf(rename.path(), members.keySet()).isPresent()) {
                copyActor(rename.path(), rename.name());
                effects.add("The pack of " + rename.path() + " stays; delete it if the mod should not have it");
            } else if (edit instanceof Edit.Copy copy) {
                copy(copy);
            } else if (edit instanceof Edit.Rename rename) {
                rename(rename.path(), pathFor(rename.path(), rename.name()));
            } else if (edit instanceof Edit.Remove) {
                remove(edit.path());
            } else {
                throw GanglionException.usage(
                        "edit the members of a pack in one command, and what is in them in another");
            }
        }
        sink.result(new Edited(target.toString(), changes(), effects, options.dryRun() ? List.of() : write()));
        return sink.outcome();
    }

    /** A bare name stays in its folder, and keeps its extensions if it has none. */
    private String pathFor(String old, String name) {
        int slash = old.lastIndexOf('/') + 1;
        String path = name.replace('\\', '/');
        path = path.contains("/")
                ? path
                : old.substring(0, slash)
                        + path
                        + (path.contains(".") || old.indexOf('.', slash) < 0
                                ? ""
                                : old.substring(old.indexOf('.', slash)));
        if (members.containsKey(path)
                || name.isEmpty()
                || !new PortableNames().next(path).equals(path)) {
            throw GanglionException.usage(
                    members.containsKey(path)
                            ? "there is a '" + path + "' in this pack already"
                            : "'" + name + "' cannot be the name of a member");
        }
        return path;
    }

    private static Member get(String path, Map<String, Member> among) {
        return Optional.ofNullable(among.get(path))
                .orElseThrow(() -> GanglionException.usage(Spelling.unknown("member", path, among.keySet())));
    }

    private List<String> usersOf(String path) {
        return members.keySet().stream()
                .filter(name -> !name.equals(path) && get(name, members).names().contains(path))
                .toList();
    }

    private static Member retargeted(Member member, String from, String to, boolean itself) {
        return member.logic()
                .flatMap(file -> retargeted(file, from, to, itself))
                .map(file -> new Member(member.source(), file))
                .orElse(member);
    }

    private static <M> Optional<Logic<?>> retargeted(Logic<M> file, String from, String to, boolean itself) {
        return Referring.of(file.format())
                .map(own -> own.retargeted(file.model(), from, to, itself))
                .filter(model -> !model.equals(file.model()))
                .map(file::withModel);
    }

    private void rename(String from, String to) {
        Member moved = retargeted(get(from, members), from, to, true);
        List<String> users = usersOf(from);
        users.forEach(user -> members.put(user, retargeted(get(user, members), from, to, false)));
        members.remove(from);
        members.put(to, moved);
        effects.add(from + " is now " + to
                + (users.isEmpty() ? "; nothing in this pack names it" : ", also in " + TreeEditor.listed(users)));
        List<String> shared = users.stream()
                .filter(user -> workspace
                        .game()
                        .index()
                        .filter(index -> index.copiesOf(Set.of(user)).stream()
                                .anyMatch(copy -> !copy.archive().name().equals(target.name())))
                        .isPresent())
                .toList();
        if (!shared.isEmpty()) {
            effects.add("Other packs hold " + TreeEditor.listed(shared)
                    + " too, and the game may use their copy; rename that as well");
        }
    }

    private void remove(String path) {
        get(path, members);
        List<String> users = usersOf(path);
        if (!users.isEmpty()) {
            throw GanglionException.usage(path + " cannot be removed: it is named by " + TreeEditor.listed(users));
        }
        members.remove(path);
    }

    /** A member of another pack brings along what it loads from there. */
    private void copy(Edit.Copy copy) {
        Map<String, Member> donor =
                copy.location().isEmpty() ? members : membersOf(Scope.of(workspace, copy.location()));
        Member original = get(copy.from(), donor);
        String to = pathFor(copy.from(), copy.path());
        members.put(to, retargeted(original, copy.from(), to, true));
        for (String needed : Walks.reached(
                original.names(),
                path -> Stream.ofNullable(donor.get(path)).flatMap(member -> member.names().stream()))) {
            if (donor.containsKey(needed)
                    && !needed.equals(copy.from())
                    && members.putIfAbsent(needed, get(needed, donor)) == null) {
                effects.add(needed + " comes along");
            }
        }
        if (usersOf(to).isEmpty()) {
            effects.add("Nothing in this pack names " + to + " yet");
        }
    }

    /** The files that are named after the actor get the new name too, unless one that both actors share names them. */
    private void copyActor(String old, String name) {
        if (!name.matches("\\w+") || name.equals(old)) {
            throw GanglionException.usage(
                    "an actor needs a new name of letters, digits and _, which '" + name + "' is not");
        }
        String entry = entryOf(old, members.keySet()).orElseThrow();
        Set<String> own = members.keySet().stream()
                .filter(path -> path.startsWith(old + ".", path.lastIndexOf('/') + 1))
                .collect(Collectors.toCollection(TreeSet::new));
        Map<String, List<String>> users = own.stream().collect(Collectors.toMap(path -> path, this::usersOf));
        boolean dropped = true;
        while (dropped) {
            dropped = own.removeIf(path -> !path.equals(entry)
                    && (users.getOrDefault(path, List.of()).isEmpty() || !own.containsAll(users.get(path))));
        }
        List<String> earlier = List.copyOf(effects);
        String file = name + target.name().substring(Packs.stemOf(target).length());
        target = options.destination().isPresent() && !Files.isDirectory(target.file())
                ? target
                : Location.of(
                        options.destination().isPresent()
                                ? target.file()
                                        .resolve(name
                                                + pack.location()
                                                        .name()
                                                        .substring(Packs.stemOf(pack.location())
                                                                .length()))
                                : target.file().resolveSibling(file));
        if (!target.name().startsWith(name + ".")) {
            throw GanglionException.usage(
                    "the game looks for the actor " + name + " in a pack of that name, and not in " + target.name());
        }
        if (Files.exists(target.file()) && !workspace.force()) {
            throw GanglionException.io(target.toString(), "exists already; delete it, or choose another name", null);
        }
        own.forEach(path -> rename(path, pathFor(path, name)));
        effects.retainAll(earlier);
        effects.add(name + " has " + own.size() + " files of its own, and shares " + (members.size() - own.size())
                + " with " + old + "; rename one before you change it");
        Formats.ALL.stream()
                .flatMap(format -> Referring.of(format).stream())
                .filter(format -> format.actorAt(entry).isPresent())
                .flatMap(format -> format.registrations(old, name).stream())
                .forEach(line -> effects.add("Left to register: " + line));
    }

    private List<Change> changes() {
        List<Change> changes = new ArrayList<>();
        before.forEach((path, member) -> {
            if (!members.containsKey(path)) {
                changes.add(new Change(
                        target + "//" + path,
                        Change.Kind.REMOVED,
                        "",
                        "",
                        member.source().item().size() + " bytes",
                        ""));
            }
        });
        members.forEach((path, member) -> {
            if (!before.containsKey(path)) {
                changes.add(new Change(
                        target + "//" + path,
                        Change.Kind.ADDED,
                        "",
                        "",
                        "",
                        member.source().item().size() + " bytes"));
            } else if (member.changed() != null) {
                changes.addAll(Diffing.of(target + "//" + path, member.source().read(), member.changed()));
            }
        });
        return changes;
    }

    /** A text keeps its comments. */
    private byte[] content(Member member) {
        byte[] old = member.source().item().content();
        Logic<?> changed = member.changed();
        Logic<?> logic = changed != null ? changed : member.logic().orElse(null);
        if (logic != null && logic.form() != Form.BINARY && !pack.isFolder()) {
            return logic.binary(null);
        }
        return changed == null
                ? old
                : changed.form() == Form.BINARY
                        ? changed.binary(old)
                        : FileEdit.rewritten(member.source().read(), Text.decode(old), changed);
    }

    private List<Written> write() {
        placing.requireWritable(target);
        boolean fresh = !target.equals(pack.location());
        Staging staging = new Staging(workspace.dictionaries());
        BiFunction<String, Member, Location> place = (path, member) -> !pack.isFolder()
                ? target.member(path)
                : Location.of(target.file()
                        .resolve(path
                                + member.source()
                                        .item()
                                        .location()
                                        .name()
                                        .substring(FileNames.stem(member.source()
                                                        .item()
                                                        .location()
                                                        .name())
                                                .length())));
        if (!pack.isFolder()) {
            staging.startFrom(target.file(), pack.location().file());
            if (fresh && Files.exists(target.file())) {
                throw GanglionException.io(target.toString(), "exists already; delete it, or name another place", null);
            }
            staging.expect(target, pack.source().item().content());
        }
        before.forEach((path, member) -> {
            if (!members.containsKey(path) && !(fresh && pack.isFolder())) {
                staging.put(place.apply(path, member), Staging.GONE);
            }
        });
        members.forEach((path, member) -> {
            if (!member.equals(before.get(path)) || (fresh && pack.isFolder())) {
                staging.put(place.apply(path, member), content(member));
            }
        });
        Sink<Written> written = new Sink<>(workspace);
        written.result(new Written(
                pack.location().toString(), target.toString(), !staging.commit().isEmpty()));
        if (!pack.isFolder()) {
            Saving saving = new Saving(workspace).withMod(options.mod().orElse(null));
            saving.noteChanged(target);
            written.attempt(() -> saving.updateSizeTables(written));
        }
        return sink.absorb(written.outcome());
    }
}
