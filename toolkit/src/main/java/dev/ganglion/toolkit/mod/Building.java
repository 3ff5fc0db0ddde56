package dev.ganglion.toolkit.mod;

import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.toolkit.actor.ModChecks;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Sums;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.mod.UnpackedFolder.Built;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Builds an unpacked folder into a file or a mod folder, with the size table. Building again does only what changed. */
public final class Building {
    private static final long POLL_MILLIS = 250;

    /** What was made of one unit, and the state of its files at the time. */
    private record Made(
            String unit,
            List<String> stamps,
            List<Path> outputs,
            Map<String, Long> sizes,
            Map<String, String> editedMembers) {}

    private final Workspace workspace;
    private final Path source;
    private final String destination;
    private final Map<String, Made> made = new HashMap<>();
    private final OtherPacks otherPacks;

    public Building(Workspace workspace, Path source, String destination) {
        this.workspace = workspace;
        this.source = source;
        this.destination = destination;
        this.otherPacks = new OtherPacks(workspace);
    }

    /** Builds now and after each change, until the thread is interrupted. */
    public void watch(Consumer<Outcome<Written>> listener) {
        List<String> built = stamps();
        listener.accept(build());
        try {
            for (List<String> seen = built; ; ) {
                Thread.sleep(POLL_MILLIS);
                List<String> now = stamps();
                // An editor may save in several steps, so wait until the folder has been still for one round.
                if (now.equals(seen) && !now.equals(built)) {
                    built = now;
                    Sink<Written> sink = new Sink<>(workspace);
                    sink.attempt(() -> sink.addAll(build()));
                    listener.accept(sink.outcome());
                }
                seen = now;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private List<String> stamps() {
        try {
            return Disk.filesBelow(source).stream().map(Building::stamp).toList();
        } catch (GanglionException e) {
            // A folder that vanished while it was listed is just one more change.
            return List.of();
        }
    }

    private static String stamp(Path file) {
        return file + " " + file.toFile().length() + " " + file.toFile().lastModified();
    }

    public Outcome<Written> build() {
        UnpackedFolder folder = new UnpackedFolder(workspace, source);
        Target target = Target.of(folder, destination);
        Map<String, List<String>> units = folder.units();
        Sink<Written> sink = new Sink<>(workspace);
        target.restrict(units, sink);
        Map<String, List<String>> stamps = new HashMap<>();
        units.forEach((unit, files) -> stamps.put(
                unit, files.stream().map(folder::file).map(Building::stamp).toList()));
        List<String> due = units.keySet().stream()
                .filter(unit ->
                        !made.containsKey(unit) || !made.get(unit).stamps().equals(stamps.get(unit)))
                .toList();
        List<Finding> errors = Gate.newErrors(
                folder,
                due.stream()
                        .flatMap(unit -> requireNonNull(units.get(unit)).stream())
                        .map(folder::file)
                        .toList());
        if (!errors.isEmpty()) {
            sink.findings(errors);
            sink.note(
                    "Nothing was built, because of errors that the original did not have. '--disable RULE' lets a rule's errors through.");
            return sink.outcome();
        }
        for (String gone :
                made.keySet().stream().filter(unit -> !units.containsKey(unit)).toList()) {
            requireNonNull(made.remove(gone)).outputs().forEach(Disk::delete);
        }
        ModChecks.consoles(folder.byteOrders()).stream()
                .filter(finding -> !workspace.disabled().contains(finding.rule().id()))
                .limit(1)
                .forEach(finding -> sink.note("Warning: " + finding.place() + ": " + finding.message()
                        + ", so neither console can use all of it. ["
                        + finding.rule().id() + "]"));
        boolean first = made.isEmpty();
        Map<String, String> producers = new ConcurrentHashMap<>();
        List<Made> fresh = Collections.synchronizedList(new ArrayList<>());
        sink.addAll(Walk.<String, Written>each(workspace, due, (unit, part) -> {
            Made result = new Made(
                    unit, requireNonNull(stamps.get(unit)), new ArrayList<>(), new HashMap<>(), new HashMap<>());
            for (Built built : folder.build(unit, requireNonNull(units.get(unit)), part)) {
                String sum = Sums.of(built.stored().toArray());
                if (!producers.computeIfAbsent(built.name(), name -> sum).equals(sum)) {
                    throw UnpackedFolder.twice(folder.file(unit), built.name());
                }
                target.write(built, folder.file(unit), result.sizes(), part).ifPresent(result.outputs()::add);
                built.edits().stream()
                        .filter(steps -> !steps.isEmpty())
                        .forEach(steps -> result.editedMembers().put(steps.get(steps.size() - 1), built.name()));
            }
            fresh.add(result);
        }));
        fresh.forEach(result -> made.put(result.unit(), result));
        Map<String, Long> sizes = new HashMap<>();
        Map<String, Set<String>> edited = new TreeMap<>();
        for (Made result : made.values()) {
            result.sizes().forEach((name, size) -> sizes.merge(name, size, Math::max));
            result.editedMembers()
                    .forEach((member, pack) -> edited.computeIfAbsent(member, name -> new HashSet<>())
                            .add(pack.substring(pack.lastIndexOf('/') + 1)));
        }
        // The table is for the whole mod, and must not speak of a pack that was refused.
        if (sink.hasFailed() && fresh.stream().allMatch(result -> result.sizes().isEmpty())) {
            sink.note("The size table was not written.");
        } else {
            sink.attempt(() -> target.finish(sizes, first, sink));
        }
        edited.keySet()
                .removeIf(member -> fresh.stream()
                        .noneMatch(result -> result.editedMembers().containsKey(member)));
        otherPacks.report(edited, sink);
        return sink.outcome();
    }
}
