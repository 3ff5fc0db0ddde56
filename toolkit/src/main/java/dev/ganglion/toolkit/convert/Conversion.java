package dev.ganglion.toolkit.convert;

import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.Compression;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.archive.Sarc;
import dev.ganglion.archive.Storing;
import dev.ganglion.core.Bytes;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Form;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Formats;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import java.io.File;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Converts a file, or all in an archive or a folder, and decides where each result goes. */
public final class Conversion {
    /** What a target is made from. The logic is read again when needed, since a game's files would not fit in memory. */
    private record Origin(String source, Supplier<Logic<?>> logic) {}

    private final Scope scope;
    private final @Nullable String destination;
    private final Saving saving;
    private final Map<Location, Origin> origins = new ConcurrentHashMap<>();
    private final Map<String, Map<Location, byte[]>> companions = new ConcurrentSkipListMap<>();
    private final Map<String, Map<String, String>> portable = new ConcurrentHashMap<>();

    /** Texts that wait until their binaries are converted, so that the result has the binary's hints on every run. */
    private final Map<String, Source> besideBinaries = new ConcurrentSkipListMap<>();

    private Conversion(Scope scope, @Nullable String destination) {
        this.scope = scope;
        this.destination = destination;
        // A file made from one of the game's needs the same dictionaries, wherever it goes.
        Workspace workspace = scope.workspace();
        this.saving =
                new Saving(workspace.withDictionaries(workspace.dictionaries().and(scope.root())));
    }

    /**
     * Converts.
     *
     * @param destination null for beside the input
     * @param to null for the usual: the other of binary and text for one file, and text for many
     */
    public static Outcome<Written> run(Scope scope, @Nullable String destination, @Nullable Form to) {
        if (destination != null && destination.isEmpty()) {
            throw GanglionException.usage("the destination is empty; name a file or a folder, or leave it out");
        }
        Conversion conversion = new Conversion(scope, destination);
        Sink<Written> sink = new Sink<>(scope.workspace());
        if (conversion.copiesAsItIs(to)) {
            conversion.copy(sink);
        } else if (scope.isFile()) {
            conversion.one(to, sink);
        } else {
            conversion.many(to != null ? to : Form.TEXT, sink);
        }
        sink.attempt(() -> conversion.saving.updateSizeTables(sink));
        if (sink.outcome().results().isEmpty() && !sink.hasFailed()) {
            sink.note(scope.location() + " holds no logic file that is not in that form already.");
        }
        return sink.outcome();
    }

    /** Converts one file in memory. */
    public static Outcome<Bytes> toBytes(Scope scope, @Nullable Form to) {
        if (to != Form.TEXT
                && to != Form.NAMED
                && scope.isFile()
                && scope.location().inArchive()
                && Recognition.of(scope.source().item()).isEmpty()) {
            return new Outcome<>(List.of(Bytes.of(scope.source().item().content())), List.of(), List.of(), List.of());
        }
        Logic<?> logic =
                to == Form.BINARY ? scope.source().read() : scope.source().readToMend("");
        Form form = to != null ? to : usualFor(logic);
        Sink<Bytes> sink = new Sink<>(scope.workspace());
        sink.result(Bytes.of(Saving.content(
                logic,
                "",
                form,
                logic.form() == Form.BINARY ? scope.source().item().content() : null,
                sink)));
        if (form == Form.BINARY) {
            logic.companions()
                    .forEach(companion -> sink.finding(
                            Rule.LOST_CONTENT,
                            logic.context().location(),
                            "its companion " + companion.path() + " is left out; convert to a file to get both"));
        }
        return sink.outcome();
    }

    /** Writes a program's model. */
    public static Outcome<Written> write(Workspace workspace, Object model, Location target) {
        Scope scope = Scope.of(workspace, Item.of(target, new byte[0], workspace.dictionaries()), null);
        Sink<Written> sink = new Sink<>(workspace);
        Saving saving = new Saving(workspace);
        saving.save(
                Logic.of(model, scope.source().context()),
                FileNames.formOf(target.name()).orElse(Form.BINARY),
                target,
                true,
                sink);
        saving.updateSizeTables(sink);
        return sink.outcome();
    }

    private Location placeFor(String name) {
        boolean toFolder = destination != null
                && (destination.endsWith("/")
                        || destination.endsWith(File.separator)
                        || Files.isDirectory(Location.parse(destination).file()));
        return destination == null
                ? Location.of(scope.location().file().resolveSibling(name))
                : Location.parse(toFolder ? destination + (destination.endsWith("/") ? "" : "/") + name : destination);
    }

    /** Any member can be taken out of an archive or put in, under its own extension. A logic file that goes in is checked first. */
    private boolean copiesAsItIs(@Nullable Form to) {
        if (scope.isFolder()
                || to == Form.TEXT
                || to == Form.NAMED
                || !scope.source().item().location().equals(scope.location())) {
            return false;
        }
        Item item = scope.source().item();
        Location target = placeFor(new PortableNames().next(item.location().name()));
        UnaryOperator<String> extension =
                name -> FileNames.withoutZstd(name).replaceFirst(".*\\.s?", "").toLowerCase(Locale.ROOT);
        boolean sameKind = extension
                        .apply(target.name())
                        .equals(extension.apply(item.location().name()))
                || (FileNames.formOf(item.location().name()).isEmpty()
                        && Formats.ALL.stream().noneMatch(format -> format.claims(target.name()))
                        && !item.isArchive()
                        && Recognition.of(item).isEmpty());
        boolean named = destination != null && target.equals(Location.parse(destination));
        return (item.location().inArchive() || target.inArchive())
                && sameKind
                && (item.isArchive()
                        ? named
                        : Recognition.of(item)
                                .map(found -> named
                                        && !target.inArchive()
                                        && found.form() == Form.BINARY
                                        && !found.format().textEnding().isEmpty()
                                        && !scope.workspace().plain())
                                .orElse(true));
    }

    private void copy(Sink<Written> sink) {
        Item item = scope.source().item();
        Location target = placeFor(new PortableNames().next(item.location().name()));
        Optional<Item> present = Storing.present(target, saving.dictionaries());
        if (!scope.workspace().force()
                && present.filter(old -> destination == null
                                ? !Arrays.equals(old.stored(), item.stored())
                                : holdsArchive(target) && !item.isArchive())
                        .isPresent()) {
            throw GanglionException.io(
                    target.toString(),
                    "exists and is another file; replace it with --force, or name another place with -o",
                    null);
        }
        boolean asStored = Compression.usualFor(target.name())
                .equals(Compression.usualFor(item.location().name()));
        boolean changed = asStored
                ? Storing.writeStored(target, item.stored(), saving.dictionaries())
                : Storing.write(target, item.content(), saving.dictionaries());
        sink.result(new Written(item.location().toString(), target.toString(), changed));
        if (changed) {
            saving.noteChanged(target);
        }
    }

    private static Form usualFor(Logic<?> logic) {
        return logic.form() == Form.BINARY ? Form.TEXT : Form.BINARY;
    }

    private void one(@Nullable Form to, Sink<Written> sink) {
        Location named = destination == null ? null : Location.parse(destination);
        Logic<?> logic = scope.source().readToMend(named == null ? "" : named.name());
        boolean toFolder = destination == null
                || destination.endsWith("/")
                || destination.endsWith(File.separator)
                || Files.isDirectory(requireNonNull(named).file());
        Form form = to != null ? to : toFolder ? usualFor(logic) : announcedBy(requireNonNull(named), logic);
        if (form == Form.BINARY
                && logic.context().findings().stream()
                        .anyMatch(finding -> finding.rule().equals(Rule.UNREADABLE))) {
            // Only a person can mend it, so it is refused as any damaged file is.
            scope.source().read();
        }
        String name = FileNames.inForm(logic.binaryName(scope.location().name()), form, logic.format());
        if (scope.location().inArchive()) {
            name = new PortableNames().next(name);
        }
        Location target = placeFor(name);
        if (destination != null && !toFolder && holdsArchive(target)) {
            throw GanglionException.io(
                    target.toString(),
                    "is an archive, which one file would replace; name the member, as in " + target + "//Folder/"
                            + name,
                    null);
        }
        // A binary that only moves keeps its bytes, however it was laid out.
        boolean moves = form == Form.BINARY
                && logic.form() == Form.BINARY
                && target.inArchive()
                && !logic.format().textEnding().isEmpty()
                && !scope.workspace().plain()
                && logic.context().findings().isEmpty()
                && logic.format()
                        .identify(logic.afresh().binary(scope.source().item().content()))
                        .equals(logic.format().identify(scope.source().item().content()));
        if (moves) {
            sink.findings(logic.check().stream().filter(Finding::isError).toList());
            saving.store(
                    scope.location().toString(),
                    Map.of(target, scope.source().item().content()),
                    form,
                    destination != null,
                    sink);
        } else {
            saving.save(logic, form, target, destination != null, sink);
        }
        if (to == null && destination == null && target.equals(scope.location())) {
            sink.note(target + " is its own text, so there is nothing to convert; '--to named' gives its named form.");
        }
    }

    /** The form that a destination asks for. A text never takes a binary's place unless {@code --to} says so. */
    private Form announcedBy(Location target, Logic<?> logic) {
        boolean binarysPlace = target.inArchive()
                || target.name().equals(scope.location().name())
                || logic.format().claims(FileNames.withoutZstd(target.name()));
        boolean ownText = logic.format().textEnding().isEmpty();
        return FileNames.formOf(target.name()).orElse(binarysPlace && !ownText ? Form.BINARY : usualFor(logic));
    }

    private boolean holdsArchive(Location target) {
        try {
            return !scope.workspace().force()
                    && Storing.present(target, saving.dictionaries())
                            .filter(Item::isArchive)
                            .isPresent();
        } catch (GanglionException e) {
            // Saving reports a destination that cannot be reached, and replaces one that is only damaged.
            return false;
        }
    }

    private void many(Form form, Sink<Written> sink) {
        if (destination != null) {
            Location folder = Location.parse(folder(form));
            if (!folder.inArchive()
                    && Files.isRegularFile(folder.file())
                    && !(form == Form.BINARY && isArchive(folder))) {
                throw GanglionException.io(
                        folder.toString(),
                        "is a file, but the result of converting many is a folder; only binaries go back into an"
                                + " archive, with --to binary",
                        null);
            }
        }
        sink.addAll(Walk.<Written>all(scope, (source, part) -> oneOfMany(source, form, part)));
        sink.addAll(Walk.<Source, Written>each(
                scope.workspace(),
                List.copyOf(besideBinaries.values()),
                (source, part) -> oneOfMany(source, form, part)));
        // Companions come last, so that one with a text of its own is made from that text.
        companions.forEach((source, files) ->
                files.forEach((target, content) -> sink.attempt(() -> companion(source, target, content, sink))));
    }

    private boolean isArchive(Location location) {
        return Item.open(location, saving.dictionaries()).isArchive();
    }

    private void companion(String source, Location target, byte[] content, Sink<Written> sink) {
        Logic<?> logic = Scope.of(scope.workspace(), Item.of(target, content, saving.dictionaries()), null)
                .source()
                .read();
        if (claim(target, source, logic, () -> logic)) {
            saving.store(source, Map.of(target, content), Form.BINARY, destination != null, sink);
        }
    }

    /** Whether a source is the first for its target. A later one must have the same meaning. */
    private boolean claim(Location target, String source, Logic<?> logic, Supplier<Logic<?>> again) {
        Origin other = origins.putIfAbsent(target, new Origin(source, again));
        if (other != null && !logic.sameMeaning(other.logic().get())) {
            throw GanglionException.io(
                    source,
                    "differs from " + other.source() + ", and both would become " + target
                            + "; convert the one that you want",
                    null);
        }
        return other == null;
    }

    private void oneOfMany(Source source, Form form, Sink<Written> sink) {
        Recognition recognition = source.recognise().orElse(null);
        if (recognition == null) {
            return;
        }
        boolean ownText = recognition.format().textEnding().isEmpty();
        if (recognition.form() == form && !(ownText && destination != null)) {
            return;
        }
        Logic<?> logic = source.read(recognition);
        Location at = source.item().location();
        if (form != Form.BINARY
                && recognition.form() != Form.BINARY
                && !at.inArchive()
                && Files.exists(at.file().resolveSibling(logic.binaryName(at.name())))
                && !ownText
                && besideBinaries.putIfAbsent(source.location(), source) == null) {
            return;
        }
        String path = portablePath(source, form);
        int slash = path.lastIndexOf('/') + 1;
        path = path.substring(0, slash)
                + FileNames.inForm(logic.binaryName(path.substring(slash)), form, logic.format());
        Location target = Location.parse(folder(form) + "/" + path);
        String from = source.location();
        if (claim(
                target,
                from,
                logic,
                () -> Scope.of(scope.workspace(), from).source().read())) {
            saving.store(
                    from,
                    Map.of(target, saving.contentFor(logic, form, target, sink)),
                    form,
                    destination != null,
                    sink);
        }
        Map<Location, byte[]> further = saving.companionsOf(logic, form, target);
        if (!further.isEmpty()) {
            companions.put(from, further);
        }
    }

    private String folder(Form form) {
        if (destination != null) {
            return destination.replaceFirst("(?<=.)/+$", "");
        }
        Location at = scope.location();
        String beside = new PortableNames().next(at.name().isEmpty() ? Disk.nameOf(at.file()) : at.name());
        return scope.isFolder()
                ? at.file().toString()
                : at.file().resolveSibling(beside + "." + form).toString();
    }

    /** The source's path with archives as folders. Beside an archive, its folder needs another name than its own. */
    private String portablePath(Source source, Form form) {
        Deque<String> parts = new ArrayDeque<>();
        Item item = source.item();
        for (int step = source.steps().size() - 1; step >= 0; step--) {
            String name = source.steps().get(step);
            Item archive = item.archive().orElse(null);
            if (archive == null) {
                parts.addFirst(destination == null && !parts.isEmpty() ? name + "." + form : name);
            } else {
                parts.addFirst(
                        name.equals(item.location().memberName())
                                ? pathIn(archive, name)
                                : new PortableNames().next(name));
                item = archive;
            }
        }
        return String.join("/", parts);
    }

    private String pathIn(Item archive, String member) {
        // Only names that had to change are remembered, since a game has a million others.
        return portable.computeIfAbsent(archive.location().toString(), key -> {
                    PortableNames names = new PortableNames();
                    Map<String, String> changed = new HashMap<>();
                    archive.sarc().members().stream()
                            .map(Sarc.Member::name)
                            .sorted()
                            .forEach(name -> changed.put(name, names.next(name)));
                    changed.entrySet().removeIf(entry -> entry.getKey().equals(entry.getValue()));
                    return Map.copyOf(changed);
                })
                .getOrDefault(member, member);
    }
}
