package dev.ganglion.toolkit.actor;

import dev.ganglion.archive.Compression;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.core.Finding;
import dev.ganglion.core.Place;
import dev.ganglion.core.game.Referring;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.walk.Walks;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Packs;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.index.GameIndex;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Collectors;

/** Gathers what the files of a pack or a mod name, as they are checked, and then finds the faults of the whole. */
public final class ModChecks {
    /** A file that the game lacks, and that is loaded only if something names it. */
    private record Added(String path, String location, boolean isLogic) {}

    private final Workspace workspace;
    private final Map<String, Set<String>> named = new ConcurrentHashMap<>();
    private final Set<String> starts = ConcurrentHashMap.newKeySet();
    private final Set<Added> added = ConcurrentHashMap.newKeySet();
    private final Set<String> unsure = ConcurrentHashMap.newKeySet();
    private final Set<String> unseen = new ConcurrentSkipListSet<>();
    private final Map<Path, Map<String, Boolean>> bigEndian = new ConcurrentHashMap<>();

    public ModChecks(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The files that were not found, and so not checked. */
    public Set<String> unseen() {
        return unseen;
    }

    /** Notes an archive, and gives what is wrong with it. */
    public List<Finding> archive(Source source) {
        Item pack = source.item();
        if (!pack.location().inArchive()
                && GameLayout.isArchiveName(pack.location().name())
                && FileNames.endsWith(FileNames.withoutZstd(pack.location().name()), "pack")) {
            GameLayout.modRoot(Disk.folderOf(pack.location().file()))
                    .ifPresent(root -> bigEndian
                            .computeIfAbsent(root, any -> new ConcurrentSkipListMap<>())
                            .put(source.location(), pack.sarc().order() == ByteOrder.BIG_ENDIAN));
        }
        List<String> actors = pack.sarc().members().stream()
                .flatMap(member -> Actor.nameAt(member.name()).stream())
                .toList();
        String name = Packs.stemOf(pack.location());
        boolean placed = pack.location()
                .file()
                .toAbsolutePath()
                .normalize()
                .toString()
                .replace('\\', '/')
                .matches("(?i).*/(Pack/Actor|Actor/Pack)/[^/]+");
        return placed && !pack.location().inArchive() && !actors.isEmpty() && !actors.contains(name)
                ? List.of(new Finding(
                        ActorChecks.NO_ENTRY,
                        Place.ofLocation(source.location()),
                        "the pack is named " + name + ", and the actor in it "
                                + Spelling.nearest(name, actors).orElse(actors.get(0))))
                : List.of();
    }

    /** Notes a logic file, and gives what is wrong between it and others. */
    public List<Finding> file(Source source, Recognition recognition, Logic<?> logic) {
        Location location = source.item().location();
        List<Finding> findings = new ArrayList<>(ActorChecks.variables(logic));
        Actor.at(logic, location).ifPresent(actor -> {
            ActorChecks checks = new ActorChecks(actor, source);
            findings.addAll(checks.findings());
            unseen.addAll(checks.unseen());
            starts.add(actor.entry());
            if (checks.findings().stream()
                    .anyMatch(finding -> finding.rule().equals(ActorChecks.NOT_FOUND)
                            && finding.message().endsWith("more)"))) {
                Packs.around(location).ifPresent(pack -> unsure.add(pack.toString()));
            }
        });
        // Tears of the Kingdom has files of both byte orders, and compresses its packs with zstd.
        source.item()
                .archive()
                .filter(pack -> recognition.version().endsWith("-endian")
                        && !(pack.compression() instanceof Compression.WithZstd)
                        && FileNames.endsWith(pack.location().name(), "pack")
                        && recognition.version().endsWith("big-endian")
                                != (pack.sarc().order() == ByteOrder.BIG_ENDIAN))
                .ifPresent(pack -> findings.add(new Finding(
                        ActorChecks.TWO_CONSOLES,
                        Place.ofLocation(source.location()),
                        "this file is " + recognition.version().replaceFirst(".* ", "") + ", and its pack is not")));
        workspace
                .game()
                .index()
                .filter(any -> !workspace.isInGame(location.file()))
                .ifPresent(index -> note(source, logic, index));
        return findings;
    }

    private <M> void note(Source source, Logic<M> logic, GameIndex index) {
        Location location = source.item().location();
        String path = Packs.around(location).isPresent()
                ? Packs.memberName(location)
                : FileNames.withoutZstd(FileNames.stem(
                        Disk.relative(GameLayout.contentOf(source.scope().root()), location.file())));
        Referring.of(logic.format()).ifPresent(own -> {
            Actor.referencesOf(logic.alone())
                    .forEach(reference -> named.computeIfAbsent(path, any -> ConcurrentHashMap.newKeySet())
                            .add(reference.path()));
            if (!own.mustBeNamed(path) || index.paths().contains(path) || index.names(path)) {
                starts.add(path);
            } else {
                added.add(new Added(
                        path, source.location(), logic.format().simulator().isPresent()));
            }
        });
    }

    /** The findings once all has been seen. Of files that only name each other, those at the top are told. */
    public List<Finding> finish() {
        Set<String> loaded = Walks.reached(starts, path -> named.getOrDefault(path, Set.of()).stream());
        List<Added> unloaded = added.stream()
                .filter(file -> file.isLogic() && !loaded.contains(file.path()))
                .sorted(Comparator.comparing(Added::location))
                .toList();
        Set<String> called = unloaded.stream()
                .flatMap(file ->
                        named.getOrDefault(file.path(), Set.of()).stream().filter(path -> !path.equals(file.path())))
                .collect(Collectors.toSet());
        List<Finding> findings = new ArrayList<>();
        unloaded.stream()
                .filter(file -> !called.contains(file.path())
                        && Packs.around(Location.parse(file.location()))
                                .filter(pack -> unsure.contains(pack.toString()))
                                .isEmpty())
                .forEach(file -> findings.add(new Finding(
                        ActorChecks.UNLOADED,
                        Place.ofLocation(file.location()),
                        "no actor's files lead to " + file.path() + ", which the game does not have")));
        new TreeMap<>(bigEndian).values().forEach(packs -> findings.addAll(consoles(packs)));
        return findings;
    }

    /** Tells the packs that are of the rarer byte order, given whether each is big-endian. */
    public static List<Finding> consoles(Map<String, Boolean> packs) {
        boolean usual = 2 * packs.values().stream().filter(big -> big).count() > packs.size();
        return packs.entrySet().stream()
                .filter(pack -> pack.getValue() != usual)
                .map(pack -> new Finding(
                        ActorChecks.TWO_CONSOLES,
                        Place.ofLocation(pack.getKey()),
                        "this pack is for " + (usual ? "Switch" : "Wii U") + ", and others of the mod are for "
                                + (usual ? "Wii U" : "Switch")))
                .toList();
    }
}
