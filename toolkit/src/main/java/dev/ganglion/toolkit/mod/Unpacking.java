package dev.ganglion.toolkit.mod;

import dev.ganglion.archive.Compression;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.archive.SarcLayout;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Sums;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.mod.Manifest.Entry;
import dev.ganglion.toolkit.mod.Manifest.Kind;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Turns a pack, a mod or part of a game into a folder for an editor and for git. */
public final class Unpacking {
    private static final Rule STAYS_BINARY = Rule.warning(
            "unpack.stays-binary",
            "A file would not come back identical from text",
            "Unpack with --same-meaning if its meaning is all that you need.");

    public static final List<Rule> RULES = List.of(STAYS_BINARY, Seen.REPLACED);

    private final Path folder;
    private final Form form;
    private final boolean sameMeaning;
    private final Originals originals;
    private final Map<String, Entry> entries = new ConcurrentHashMap<>();
    private final Set<Path> written = ConcurrentHashMap.newKeySet();

    private Unpacking(Path folder, Form form, boolean sameMeaning) {
        this.sameMeaning = sameMeaning;
        this.folder = folder;
        this.form = form;
        this.originals = Originals.of(folder);
    }

    public static Outcome<Written> run(Scope scope, Path folder, Form form, boolean sameMeaning) {
        Workspace workspace = scope.workspace();
        refuse(scope, folder);
        List<Supplier<Source>> parts = scope.isFolder() ? scope.parts() : List.of(scope::source);
        String file = scope.isFolder()
                ? ""
                : new PortableNames().next(scope.source().item().location().name());
        if (!scope.isFolder() && !scope.source().item().isArchive()) {
            scope.source().recognise();
        }
        boolean again = Files.isRegularFile(folder.resolve(GameLayout.MANIFEST));
        Unpacking unpacking = new Unpacking(folder, form, sameMeaning);
        unpacking.originals.start(
                workspace.dictionaries().packFor(scope.location().file().resolve("any")));
        Set<String> taken = scope.isFolder()
                ? Disk.filesBelow(scope.location().file()).stream()
                        .map(path -> lower(Disk.relative(scope.location().file(), path)))
                        .collect(Collectors.toSet())
                : Set.of();
        Sink<Written> sink = new Sink<>(workspace);
        sink.addAll(Walk.<Supplier<Source>, Written>each(workspace, parts, (part, each) -> {
            Source source = part.get();
            new Seen(unpacking.originals.folder())
                    .note(source.item().location(), source.item().stored());
            unpacking.unpack(source, scope.isFolder() ? source.path() : file, taken, new AtomicLong(), each);
        }));
        if (again) {
            unpacking.leftovers(sink);
        }
        String within = !scope.isFolder()
                ? ""
                : GameLayout.modRoot(scope.location().file())
                        .map(root -> Disk.relative(root, scope.location().file()))
                        .orElse("");
        Path path = folder.resolve(GameLayout.MANIFEST);
        // The manifest marks the root, so it must be there before the files are checked from their new places.
        Disk.write(path, new Manifest(file, within, false, true, unpacking.entries, Map.of()).toYaml());
        Map<String, List<String>> errors = Gate.errorsIn(
                folder, workspace.withDictionaries(workspace.dictionaries().and(scope.root())));
        Disk.update(
                path, new Manifest(file, within, workspace.game().isGiven(), true, unpacking.entries, errors).toYaml());
        return sink.outcome();
    }

    private static void refuse(Scope scope, Path folder) {
        scope.workspace().refuseGame(folder);
        if (scope.isFolder()
                && (Disk.isInside(folder, scope.location().file())
                        || Files.exists(scope.location().file().resolve(GameLayout.MANIFEST)))) {
            throw GanglionException.usage(scope.location() + " is unpacked already, or holds " + folder
                    + "; unpack a pack or a mod to a folder outside it");
        }
        if (Files.exists(folder)
                && !Disk.list(folder).isEmpty()
                && !scope.workspace().force()) {
            throw GanglionException.io(
                    folder.toString(), "is not empty; unpack into it with --force, or name another folder", null);
        }
    }

    private static String lower(String path) {
        return path.toLowerCase(Locale.ROOT);
    }

    /** Files from an earlier unpacking would be built too. They may be the user's work, so they are named, not deleted. */
    private void leftovers(Sink<Written> sink) {
        List<Path> left = Disk.filesBelow(folder).stream()
                .filter(file -> !written.contains(file) && !Disk.nameOf(file).equals(GameLayout.MANIFEST))
                .toList();
        if (!left.isEmpty()) {
            sink.note(left.size() + " files that were in " + folder
                    + " before are still there, and will be built too; the first is " + left.get(0));
        }
    }

    /** Unpacks one file or member. {@code taken} has the paths of all beside it, in lower case. */
    private void unpack(Source source, String path, Set<String> taken, AtomicLong unfolded, Sink<Written> sink) {
        Item item = source.item();
        Walk.count(item, unfolded);
        markFolders(path);
        try {
            if (item.isArchive() && !item.sarc().members().isEmpty()) {
                archive(source, path, unfolded, sink);
                return;
            }
            if (logic(source, path, taken, sink)) {
                return;
            }
        } catch (GanglionException e) {
            if (e.kind() == GanglionException.Kind.LIMIT || entries.containsKey(path)) {
                throw e;
            } else if (e.kind() == GanglionException.Kind.IO) {
                sink.failure(e);
            } else {
                sink.findings(List.of(new Finding(STAYS_BINARY, e.place(), "stays binary: " + e.problem())));
            }
        }
        entries.put(path, Entry.of(Kind.KEPT, Sums.of(item.stored())));
        write(source, path, item.stored(), sink);
    }

    private void markFolders(String path) {
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            if (GameLayout.isArchiveName(path.substring(path.lastIndexOf('/', slash - 1) + 1, slash))) {
                entries.putIfAbsent(path.substring(0, slash), Entry.of(Kind.FOLDER, ""));
            }
        }
    }

    private void archive(Source source, String path, AtomicLong unfolded, Sink<Written> sink) {
        Item item = source.item();
        SarcLayout layout = SarcLayout.of(item.sarc());
        Map<String, byte[]> members = new LinkedHashMap<>();
        Map<String, String> paths = new TreeMap<>();
        PortableNames names = new PortableNames();
        for (Item member : item.members()) {
            members.put(member.location().memberName(), member.stored());
            paths.put(
                    member.location().memberName(),
                    path + "/" + names.next(member.location().memberName()));
        }
        byte[] rebuilt = layout.write(members);
        remember(
                item,
                path,
                new Entry(Kind.ARCHIVE, Sums.of(rebuilt), item.compression(), layout),
                !Arrays.equals(rebuilt, item.content()));
        Set<String> taken = paths.values().stream().map(Unpacking::lower).collect(Collectors.toSet());
        paths.forEach((name, memberPath) ->
                unpack(source.member(item.exactMember(name).orElseThrow()), memberPath, taken, unfolded, sink));
    }

    private void remember(Item item, String path, Entry entry, boolean odd) {
        entries.put(path, entry);
        if (odd || !(entry.compression() instanceof Compression.None)) {
            originals.keep(path, entry.sum(), item.stored());
        }
    }

    /** Writes a logic file as text, if that comes back as it was. Says whether the text takes the place of the binary. */
    private boolean logic(Source source, String path, Set<String> taken, Sink<Written> sink) {
        Recognition recognition = Recognition.of(source.item())
                .filter(found -> found.form() == Form.BINARY)
                .orElse(null);
        String textPath = recognition == null ? path : FileNames.inForm(path, form, recognition.format());
        if (recognition == null || textPath.equals(path)) {
            return false;
        }
        Logic<?> logic = source.read(recognition);
        byte[] text = logic.in(form, null);
        byte[] content = source.item().content();
        Logic<?> back = logic.reread(text);
        byte[] rebuilt = back.binary(null);
        boolean identical = Arrays.equals(rebuilt, content);
        // The text of a cloth file holds only its parameters, so the binary stays beside it.
        boolean partial = !identical && Arrays.equals(back.binary(content), content);
        boolean sound = identical || partial || (sameMeaning && logic.sameMeaning(logic.reread(rebuilt)));
        if (!sound || taken.contains(lower(textPath))) {
            sink.finding(
                    STAYS_BINARY,
                    source.location(),
                    "stays binary: "
                            + (sound
                                    ? "another file has its text's name"
                                    : "it would not come back identical from text"));
            return false;
        }
        sink.findings(logic.context().findings());
        if (!partial) {
            remember(
                    source.item(),
                    path,
                    new Entry(Kind.LOGIC, Sums.of(rebuilt), source.item().compression(), null),
                    !identical);
        }
        write(source, textPath, text, sink);
        return !partial;
    }

    private void write(Source source, String path, byte[] content, Sink<Written> sink) {
        Path file = folder.resolve(path);
        written.add(file);
        sink.result(new Written(source.location(), file.toString(), Disk.update(file, content)));
    }
}
