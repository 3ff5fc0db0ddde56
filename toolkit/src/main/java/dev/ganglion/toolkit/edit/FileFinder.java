package dev.ganglion.toolkit.edit;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.core.GanglionException;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Formats;
import dev.ganglion.toolkit.index.GameIndex;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds files, packs and members by name, and says how they stand to the game. */
public final class FileFinder {
    private final OpenFolders folders;
    private final Map<List<Object>, List<Location>> members = new ConcurrentHashMap<>();

    public FileFinder(OpenFolders folders) {
        this.folders = folders;
    }

    /** What has every word of a text in its name: the mod's before the game's, then what can be opened, then the shortest. */
    public List<OpenFolders.Entry> find(String text) {
        List<String> words = List.of(text.toLowerCase(Locale.ROOT).split(" "));
        Predicate<String> wanted = path -> words.stream()
                .allMatch(path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT)::contains);
        Optional<GameIndex> index = folders.workspace().game().index();
        Stream<Location> own = folders.roots().stream()
                .filter(root -> index.isEmpty() || !folders.isInGame(root.path()))
                .map(root -> folders.rootOf(root.path()))
                .filter(Files::isDirectory)
                .flatMap(root -> Disk.filesBelow(root).stream())
                .flatMap(file -> Stream.concat(Stream.of(Location.of(file)), membersOf(file).stream()))
                .filter(location -> wanted.test(location.name()));
        Map<String, Boolean> opens = new HashMap<>();
        Comparator<Location> order = Comparator.comparing(
                        (Location location) -> !opens.computeIfAbsent(location.name(), FileFinder::opens))
                .thenComparingInt(location -> location.name().length())
                .thenComparing(Location::toString);
        Map<Path, Optional<String>> paths = new HashMap<>();
        return Stream.concat(
                        own.sorted(order),
                        index.stream()
                                .flatMap(game -> game.find(wanted).stream())
                                .sorted(order))
                .flatMap(location ->
                        paths.computeIfAbsent(location.file(), file -> folders.pathOf(file.toString())).stream()
                                .map(path -> new OpenFolders.Entry(
                                        path
                                                + location.members().stream()
                                                        .map(member -> "//" + member)
                                                        .collect(Collectors.joining()),
                                        location.name(),
                                        GameLayout.isArchiveName(location.name())
                                                ? OpenFolders.Kind.ARCHIVE
                                                : OpenFolders.Kind.LOGIC,
                                        "")))
                .distinct()
                .toList();
    }

    private static boolean opens(String name) {
        String binary = FileNames.withoutZstd(FileNames.stem(name));
        return GameLayout.isArchiveName(name) || Formats.ALL.stream().anyMatch(format -> format.claims(binary));
    }

    private List<Location> membersOf(Path file) {
        if (!GameLayout.isArchiveName(Disk.nameOf(file)) || folders.workspace().isInGame(file)) {
            return List.of();
        }
        return members.computeIfAbsent(List.of(file, file.toFile().lastModified()), any -> {
            try {
                return Item.of(file, folders.workspace().dictionaries()).members().stream()
                        .map(Item::location)
                        .toList();
            } catch (GanglionException e) {
                return List.of();
            }
        });
    }

    /** {@code overrides} for a mod's file that hides a different one of the game, and {@code overridden} for that one; else empty. */
    public String standing(OpenFolders.Entry entry) {
        if (entry.kind() == OpenFolders.Kind.FOLDER
                || !folders.hasGame()
                || folders.modFolder().isEmpty()) {
            return "";
        }
        Location location = folders.locate(entry.path());
        if (folders.isInGame(entry.path())) {
            return !location.inArchive()
                            && Files.exists(
                                    folders.locate(folders.inMod(entry.path())).file())
                    ? "overridden"
                    : "";
        } else if (location.inArchive()) {
            return folders.workspace()
                    .game()
                    .index()
                    .filter(index -> index.paths().contains(location.memberName())
                            && !index.holds(
                                    Item.open(location, folders.workspace().dictionaries())))
                    .map(any -> "overrides")
                    .orElse("");
        }
        String path = Disk.relative(GameLayout.contentOf(folders.rootOf(entry.path())), location.file());
        return !path.startsWith("..")
                        && folders.workspace().game().folders().stream()
                                .anyMatch(game -> Files.isRegularFile(game.resolve(path)))
                ? "overrides"
                : "";
    }

    /** A number that changes when a file outside the game does. */
    public int stamp() {
        return folders.roots().stream()
                .filter(root -> !folders.isInGame(root.path()))
                .map(root -> folders.rootOf(root.path()))
                .filter(Files::isDirectory)
                .flatMap(root -> Disk.filesBelow(root).stream())
                .map(file -> List.of(
                        file, file.toFile().lastModified(), file.toFile().length()))
                .toList()
                .hashCode();
    }
}
