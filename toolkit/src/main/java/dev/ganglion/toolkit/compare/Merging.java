package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.Patch;
import com.github.difflib.patch.PatchFailedException;
import dev.ganglion.archive.Compression;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.Storing;
import dev.ganglion.core.Bytes;
import dev.ganglion.core.Form;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Text;
import dev.ganglion.toolkit.Prefer;
import dev.ganglion.toolkit.compare.FileMerge.Result;
import dev.ganglion.toolkit.compare.FileMerge.Version;
import dev.ganglion.toolkit.convert.Saving;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.results.Conflict;
import dev.ganglion.toolkit.results.Merged;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import dev.ganglion.toolkit.sizes.ModTable;
import dev.ganglion.toolkit.sizes.SizeChecks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The three-way merge of files, archives and folders, for any number of mods. */
public final class Merging {
    private record Output(String path, List<Conflict> conflicts, Supplier<byte[]> stored) {}

    private final Workspace workspace;
    private final Scope base;
    private final List<Scope> mods;
    private final Location destination;
    private final Prefer prefer;
    private final Sink<Written> sink;
    private final List<Conflict> conflicts = new ArrayList<>();

    private Merging(Scope base, List<Scope> mods, Location destination, Prefer prefer) {
        this.workspace = base.workspace()
                .withDictionaries(base.workspace().dictionaries().and(base.root()));
        this.base = base;
        this.mods = mods;
        this.destination = destination;
        this.prefer = prefer;
        this.sink = new Sink<>(workspace);
    }

    public static Outcome<Merged> run(Scope base, List<Scope> mods, String destination, Prefer prefer) {
        if (mods.isEmpty()) {
            throw GanglionException.usage("name at least one mod to merge");
        }
        Merging merging = new Merging(
                base,
                mods.stream().map(mod -> FileTree.withDictionariesOf(base, mod)).toList(),
                Location.parse(destination),
                prefer);
        merging.workspace.refuseGame(merging.destination.file());
        FileTree original = FileTree.of(base);
        List<Version> versions = merging.mods.stream()
                .map(mod -> new Version(mod.location().toString(), FileTree.of(mod)))
                .toList();
        for (Version version : versions) {
            if (requireNonNull(version.tree()).isContainer() != original.isContainer()) {
                throw GanglionException.usage("one of " + base.location() + " and " + version.mod()
                        + " is a file, and the other holds files; name things of one kind");
            }
        }
        if (versions.stream().allMatch(version -> version.tree() instanceof FileTree.Folder folder && !folder.archive())
                && original instanceof FileTree.Folder) {
            merging.folders(original, versions);
        } else {
            merging.file(original, versions);
        }
        Sink<Merged> result = new Sink<>(merging.workspace);
        result.result(new Merged(merging.conflicts, result.absorb(merging.sink.outcome())));
        return result.outcome();
    }

    private boolean mayWrite() {
        return !sink.hasFailed() && (conflicts.isEmpty() || prefer != Prefer.NONE);
    }

    private void file(FileTree original, List<Version> versions) {
        Scope first = mods.get(0);
        Location target = Files.isDirectory(destination.file())
                ? Location.of(destination.file().resolve(first.location().name()))
                : destination;
        Optional<Recognition> logic =
                first.isFile() ? Recognition.of(first.source().item()) : Optional.empty();
        // Git names its files at random, so a name that says nothing leaves the form as the first mod has it.
        Form form = logic.map(found -> FileNames.formOf(target.name())
                        .orElse(
                                found.format().claims(FileNames.withoutZstd(target.name()))
                                        ? Form.BINARY
                                        : found.form()))
                .orElse(Form.BINARY);
        Result merged = requireNonNull(new FileMerge(workspace, prefer, target.file(), conflicts)
                .merge(original.isContainer() ? "" : base.location().name(), original, versions, form));
        if (!mayWrite()) {
            return;
        }
        if (mods.size() > 1 && !workspace.plain() && areTexts(form)) {
            merged = asWritten(merged, target);
        }
        Saving saving = new Saving(workspace);
        // The result is compressed as the mod was, unless the destination's name asks for something else.
        String asked = Compression.usualFor(target.name()).toString();
        boolean asTheMod = merged.like() != null
                && (asked.isEmpty() || asked.equals(merged.like().compression().toString()));
        boolean changed = (target.inArchive() || !asTheMod)
                ? Storing.write(target, merged.content().toArray(), workspace.dictionaries())
                : Disk.update(target.file(), merged.stored(target, workspace.dictionaries()));
        sink.result(new Written(base.location().toString(), target.toString(), changed));
        if (changed && form == Form.BINARY) {
            saving.noteChanged(target);
            saving.updateSizeTables(sink);
        }
    }

    private boolean areTexts(Form form) {
        return Stream.concat(Stream.of(base), mods.stream())
                .allMatch(scope -> scope.isFile()
                        && Recognition.of(scope.source().item())
                                .filter(found -> found.form() == form
                                        && (form != Form.BINARY
                                                || found.format().textEnding().isEmpty()))
                                .isPresent());
    }

    /** The result as its authors wrote it, comments and all, if their lines merge too and then mean the same. */
    private Result asWritten(Result merged, Location target) {
        Function<Scope, List<String>> lines = scope ->
                List.of(Text.decode(scope.source().item().content()).content().split("\n", -1));
        List<String> original = lines.apply(base);
        Patch<String> patch = new Patch<>();
        mods.stream()
                .flatMap(mod ->
                        DiffUtils.diff(original, lines.apply(mod), new MyersDiffWithLinearSpace<>())
                                .getDeltas()
                                .stream())
                .distinct()
                .forEach(patch::addDelta);
        Source first = mods.get(0).source();
        try {
            byte[] text = Text.decode(first.item().content()).encode(String.join("\n", patch.applyTo(original)));
            Logic<?> logic = first.read();
            if (logic.reread(text).sameMeaning(logic.reread(merged.content().toArray()))) {
                return new Result(Bytes.of(text), merged.like());
            }
        } catch (PatchFailedException | IndexOutOfBoundsException | GanglionException e) {
            // The lines clash, or make no valid file, as when both sides number a new node alike.
        }
        sink.note(
                target
                        + " has the edits, but the texts do not merge line by line, so it may lack comments and labels of theirs.");
        return merged;
    }

    /** A mod holds only what it changes, so a file that it lacks is unchanged, and one that all lack is not written. */
    private void folders(FileTree original, List<Version> versions) {
        FileTree.Folder first = (FileTree.Folder) requireNonNull(versions.get(0).tree());
        Path root = destination
                .file()
                .resolve(Disk.relative(first.scope().location().file(), first.path()));
        Map<String, FileTree> old = original.contents();
        Map<String, List<Version>> byPath = new TreeMap<>();
        for (Version version : versions) {
            requireNonNull(version.tree())
                    .contents()
                    .forEach((path, tree) -> byPath.computeIfAbsent(path, key -> new ArrayList<>())
                            .add(new Version(version.mod(), tree)));
        }
        List<Output> outputs =
                sink.absorb(Walk.<String, Output>each(workspace, List.copyOf(byPath.keySet()), (path, part) -> {
                    List<Version> having = requireNonNull(byPath.get(path));
                    List<Conflict> found = new ArrayList<>();
                    // Each mod has a description and a picture of its own, which are no edits of the game.
                    boolean description =
                            path.startsWith(FileTree.OUTSIDE) && path.lastIndexOf('/') < FileTree.OUTSIDE.length();
                    if (description && having.size() > 1) {
                        part.note(path + " is taken from " + having.get(0).mod() + ".");
                    }
                    if ((having.size() == 1 || description)
                            && having.get(0).tree() instanceof FileTree.Stored only
                            && only.source()
                                    .item()
                                    .location()
                                    .name()
                                    .equals(Path.of(path).toFile().getName())) {
                        part.result(new Output(
                                path, found, () -> only.source().item().stored()));
                        return;
                    }
                    Location target = Location.of(fileFor(path, root));
                    Result merged = new FileMerge(workspace, prefer, target.file(), found)
                            .merge(
                                    path,
                                    old.get(path),
                                    having,
                                    FileNames.formOf(path).orElse(Form.BINARY));
                    byte[] stored = requireNonNull(merged).stored(target, workspace.dictionaries());
                    part.result(new Output(path, found, () -> stored));
                }));
        outputs.forEach(output -> conflicts.addAll(output.conflicts()));
        if (mayWrite()) {
            for (Output output : outputs) {
                Path file = fileFor(output.path(), root);
                sink.result(new Written(
                        output.path(),
                        file.toString(),
                        Disk.update(file, output.stored().get())));
            }
            sizeTable(root, ((FileTree.Folder) original).path(), outputs);
        }
    }

    private Path fileFor(String path, Path root) {
        return (path.startsWith(FileTree.OUTSIDE) ? destination.file() : root)
                .resolve(path)
                .normalize();
    }

    /** The mods' tables and the base's or the game's, with room for all that differs from the base. */
    private void sizeTable(Path root, Path baseRoot, List<Output> outputs) {
        Workspace against =
                ModTable.in(baseRoot, workspace).isPresent() ? workspace.withGame(List.of(baseRoot)) : workspace;
        Scope merged = Scope.of(
                workspace.withGame(List.of(baseRoot)),
                Location.of(root),
                root.toAbsolutePath().normalize());
        Sink<Written> tables = new Sink<>(workspace);
        boolean entered = ModTable.enter(
                root,
                against,
                false,
                (table, sizes) -> sink.addAll(Walk.<Output, Written>each(
                        workspace,
                        outputs,
                        (output, part) -> table.collect(
                                merged.source(fileFor(output.path(), root)),
                                SizeChecks::differsFromGame,
                                sizes,
                                part))),
                tables);
        if (!entered && GameLayout.hasSigns(root)) {
            sink.note(ModTable.advice(workspace, true));
        }
        Set<String> listed =
                sink.outcome().results().stream().map(Written::destination).collect(Collectors.toSet());
        sink.absorb(tables.outcome()).stream()
                .filter(written -> !listed.contains(written.destination()))
                .forEach(sink::result);
    }
}
