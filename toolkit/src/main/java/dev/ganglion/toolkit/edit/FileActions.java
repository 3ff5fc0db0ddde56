package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.archive.Storing;
import dev.ganglion.core.Form;
import dev.ganglion.core.Format;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.game.Referring;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.Edit;
import dev.ganglion.toolkit.EditOptions;
import dev.ganglion.toolkit.actor.Actor;
import dev.ganglion.toolkit.editing.Editing;
import dev.ganglion.toolkit.files.Packs;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Formats;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.results.Edited;
import dev.ganglion.toolkit.results.Outcome;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Creates, duplicates, renames and deletes files and members. Each gives the path of the result and what to tell the user. */
public record FileActions(OpenFolders folders) {
    public record Done(String path, List<String> notes) {}

    /** The files that can be created, with their formats. */
    public static Map<DeclaredForm.Blank, Format<?>> blanks() {
        Map<DeclaredForm.Blank, Format<?>> blanks = new LinkedHashMap<>();
        Formats.ALL.forEach(format -> format.named()
                .ifPresent(form -> ((DeclaredForm<?>) form).blanks().forEach(blank -> blanks.put(blank, format))));
        return blanks;
    }

    /** A name may start with folders. */
    private String free(String path, String name) {
        if (name.isBlank() || !new PortableNames().next(name).equals(name)) {
            throw GanglionException.usage("'" + name + "' cannot be the name of a file");
        }
        if (Storing.present(folders.locate(path), folders.workspace().dictionaries())
                .isPresent()) {
            throw GanglionException.usage("there is a " + name + " here already");
        }
        return path;
    }

    public Done create(String folder, String name, String ending) {
        Map.Entry<DeclaredForm.Blank, Format<?>> blank = blanks().entrySet().stream()
                .filter(each -> each.getKey().ending().equals(ending))
                .findFirst()
                .orElseThrow(() -> GanglionException.usage("no new file ends with " + ending));
        String stem = name.endsWith(ending) ? name.substring(0, name.length() - ending.length()) : name;
        Location place = folders.locate(folder);
        String path = free(
                folder + (!place.inArchive() && Files.isRegularFile(place.file()) ? "//" : "/") + stem + ending,
                stem + ending);
        TextNode keys = Text.of("keys: {" + blank.getKey().keys() + "}")
                .tree()
                .asMapping()
                .entries()
                .get(0)
                .value();
        Mapping.Builder tree = Named.start(blank.getValue().name(), 1);
        named(keys, stem.substring(stem.lastIndexOf('/') + 1))
                .asMapping()
                .entries()
                .forEach(entry -> tree.put(entry.name(), entry.value()));
        Item item = Item.of(
                folders.locate(path),
                new Named(tree.build(), List.of()).toYaml().getBytes(UTF_8),
                folders.workspace().dictionaries());
        return new Done(
                path,
                folders.save(
                                Scope.of(folders.workspace(), item, folders.rootOf(path))
                                        .source()
                                        .read(),
                                Form.BINARY,
                                null,
                                path)
                        .notes());
    }

    private static TextNode named(TextNode node, String name) {
        return node instanceof Scalar scalar
                ? (scalar.text().startsWith("NAME") ? Scalar.of(scalar.text().replace("NAME", name)) : node)
                : Trees.map(node, (key, value) -> named(value, name));
    }

    /** Copies or renames. What names a member follows it, and an actor's pack gets an actor of its new name. */
    public Done copy(String from, String name, boolean keep) {
        Location source = folders.locate(from);
        boolean ofGame = folders.isInGame(from);
        if (ofGame && !keep) {
            folders.workspace().refuseGame(source.file());
        }
        String own = ofGame ? folders.inMod(from) : from;
        String path = free(own.substring(0, own.lastIndexOf('/') + 1) + name, name);
        Location target = folders.locate(path);
        Optional<Actor> actor = source.inArchive() || !Files.isRegularFile(source.file())
                ? Optional.empty()
                : Actor.of(folders.scope(from));
        List<String> notes = new ArrayList<>();
        if (source.inArchive()) {
            String pack = ofGame ? folders.copyToMod(from) : from;
            notes.addAll(edit(
                    pack,
                    target.archive(),
                    keep
                            ? new Edit.Copy("", source.memberName(), target.memberName())
                            : new Edit.Rename(source.memberName(), target.memberName()),
                    EditOptions.create()));
        } else if (actor.isPresent()) {
            notes.addAll(edit(
                    path,
                    source,
                    new Edit.Copy("", actor.get().name(), Packs.stemOf(target)),
                    EditOptions.create().withDestination(target.toString())));
        } else {
            notes.addAll(copyFile(from, path));
        }
        if (!keep) {
            Sidecar.boards(folders).move(from, path);
            Sidecar.drafts(folders).move(from, path);
            notes.addAll(source.inArchive() ? List.of() : delete(from).notes());
        }
        return new Done(path, notes);
    }

    private List<String> copyFile(String from, String path) {
        Source source = folders.scope(from).source();
        Location target = folders.locate(path);
        // A binary may hold its own name, by which the game finds it.
        Optional<byte[]> renamed = Recognition.of(source.item())
                .filter(found -> found.form() == Form.BINARY)
                .map(source::read)
                .flatMap(logic -> renamed(
                        logic,
                        FileNames.withoutZstd(source.item().location().name()),
                        FileNames.withoutZstd(target.name())));
        return folders.change(path, (saving, sink) -> {
                    Disk.write(
                            target.file(), renamed.map(source.item()::storedFor).orElseGet(source.item()::stored));
                    saving.noteChanged(target);
                })
                .notes();
    }

    private static <M> Optional<byte[]> renamed(Logic<M> logic, String from, String to) {
        return Referring.of(logic.format())
                .map(own -> own.retargeted(logic.model(), from, to, true))
                .filter(model -> !model.equals(logic.model()))
                .map(model -> logic.withModel(model).binary(null));
    }

    private List<String> edit(String changed, Location pack, Edit edit, EditOptions options) {
        List<String> notes = new ArrayList<>();
        notes.addAll(folders.change(changed, (saving, sink) -> {
                    Outcome<Edited> outcome =
                            Editing.run(folders.workspace(), List.of(pack.toString()), List.of(edit), options);
                    outcome.orThrow().forEach(edited -> notes.addAll(edited.effects()));
                })
                .notes());
        return notes;
    }

    public Done delete(String path) {
        Location location = folders.locate(path);
        folders.workspace().refuseGame(location.file());
        if (!Files.isRegularFile(location.file())) {
            throw GanglionException.usage("only files are deleted here, and not folders");
        }
        List<String> notes = new ArrayList<>();
        folders.backUp(location.file(), folders.rootOf(path), true)
                .ifPresent(backup -> notes.add("A copy is kept as " + backup));
        if (location.inArchive()) {
            notes.addAll(edit(path, location.archive(), new Edit.Remove(location.memberName()), EditOptions.create()));
        } else {
            Disk.delete(location.file());
        }
        Sidecar.drafts(folders).delete(path);
        return new Done("", notes);
    }
}
