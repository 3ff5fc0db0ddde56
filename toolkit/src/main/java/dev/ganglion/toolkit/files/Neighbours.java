package dev.ganglion.toolkit.files;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.core.Resolver;
import dev.ganglion.toolkit.formats.FileNames;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds a file's neighbours: in its archives, in the folder in use, and in the game. */
final class Neighbours implements Resolver {
    /** Where the games keep actors' packs, to place a pack or a member that lies outside any mod. */
    private static final Map<String, String> PACK_FOLDERS =
            Map.of("Pack/Actor/", ".pack.zs", "Actor/Pack/", ".sbactorpack");

    private final Item item;
    private final Path root;
    private final Finder finder;
    private final List<Path> games;

    Neighbours(Item item, Path root, Finder finder, List<Path> games) {
        this.item = item;
        this.root = root;
        this.finder = finder;
        this.games = games;
    }

    /** The path without {@code .} and {@code ..}; empty if it leads above its start. */
    private static Optional<String> normalised(String path) {
        Deque<String> parts = new ArrayDeque<>();
        for (String part : path.split("[/\\\\]")) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    return Optional.empty();
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return parts.isEmpty() ? Optional.empty() : Optional.of(String.join("/", parts));
    }

    @Override
    public String path() {
        return item.location().inArchive()
                ? item.location().memberName()
                : Disk.relative(root, item.location().file());
    }

    @Override
    public Optional<Resource> beside(String path) {
        return normalised(path().substring(0, path().lastIndexOf('/') + 1) + path)
                .flatMap(whole -> item.archive().isPresent()
                        ? Finder.inside(item.archive().get(), whole)
                        : below(root, whole))
                .map(found -> resource(found, root));
    }

    @Override
    public Optional<Resource> find(String wanted) {
        String path = normalised(wanted).orElse("");
        if (path.isEmpty()) {
            return Optional.empty();
        }
        Optional<Item> found = Optional.empty();
        for (Optional<Item> at = item.archive();
                found.isEmpty() && at.isPresent();
                at = at.get().archive()) {
            found = Finder.inside(at.get(), path);
        }
        Path own = Disk.folderOf(item.location().file().toAbsolutePath().normalize());
        for (Path at = own; found.isEmpty() && at != null && at.startsWith(root); at = at.getParent()) {
            found = below(at, path);
        }
        if (found.isEmpty() && GameLayout.isGamePath(path)) {
            found = below(own, path.substring(path.lastIndexOf('/') + 1));
        }
        return found.or(() -> finder.inSharedPacks(root, path, null))
                .map(file -> resource(file, root))
                .or(() -> inGame(path));
    }

    private Optional<Resource> inGame(String path) {
        return games.stream()
                .flatMap(folder -> finder
                        .below(folder, path)
                        .or(() -> inOwnPack(folder, path))
                        .or(() -> finder.inSharedPacks(folder, path, root))
                        .filter(file -> Disk.isInside(file.location().file(), folder))
                        .map(file -> resource(file, folder))
                        .stream())
                .findFirst();
    }

    /** A file that was taken out of its pack still belongs with the game's pack of that actor. */
    private Optional<Item> inOwnPack(Path folder, String path) {
        return inArchive()
                ? Optional.empty()
                : actorPacks(folder)
                        .flatMap(pack -> Finder.inside(pack, path).stream())
                        .findFirst();
    }

    /** The game's actor packs that are named as this file is, or as one of the archives or folders around it. */
    private Stream<Item> actorPacks(Path folder) {
        return Stream.concat(Stream.of(Disk.nameOf(root)), Stream.of(wholePath().split("/")))
                .filter(name -> name.indexOf('.') > 0 || name.equals(Disk.nameOf(root)))
                .map(name -> name.replaceFirst("\\..*", ""))
                .flatMap(actor -> new TreeMap<>(PACK_FOLDERS)
                        .entrySet().stream()
                                .flatMap(place ->
                                        finder.below(folder, place.getKey() + actor + place.getValue()).stream()))
                .filter(Item::isArchive);
    }

    private Optional<Item> below(Path folder, String path) {
        return finder.below(folder, path)
                .filter(file -> Disk.isInside(file.location().file(), root));
    }

    /** The path from the root through archives, with single slashes, and with the binary's name. */
    private String wholePath() {
        StringJoiner path =
                new StringJoiner("/").add(Disk.relative(root, item.location().file()));
        item.location().members().forEach(path::add);
        return PortableNames.restore(FileNames.stem(path.toString()));
    }

    @Override
    public Optional<Resource> original() {
        return originalItem()
                .map(file -> resource(
                        file, GameLayout.rootFor(Disk.folderOf(file.location().file()), games)));
    }

    /** The game's copy: at the same path from any folder above, or else in the pack of the same actor. */
    Optional<Item> originalItem() {
        return games.contains(root)
                ? Optional.empty()
                : games.stream().flatMap(folder -> originalIn(folder).stream()).findFirst();
    }

    private Optional<Item> originalIn(Path folder) {
        String path = wholePath();
        for (int from = 0; ; from = path.indexOf('/', from) + 1) {
            Optional<Item> found = finder.below(folder, path.substring(from));
            if (found.isPresent()) {
                return found;
            }
            if (path.indexOf('/', from) < 0) {
                break;
            }
        }
        String name = path.substring(path.lastIndexOf('/') + 1);
        return actorPacks(folder)
                .flatMap(pack -> Stream.concat(Stream.of(pack), pack.members().stream()))
                .filter(file -> file.location().name().equalsIgnoreCase(name))
                .findFirst();
    }

    @Override
    public boolean seesGame() {
        return !games.isEmpty();
    }

    @Override
    public boolean inArchive() {
        return item.location().inArchive()
                || GameLayout.isArchiveName(Disk.nameOf(root))
                || Stream.of(path().substring(0, path().lastIndexOf('/') + 1).split("/"))
                        .anyMatch(GameLayout::isArchiveName);
    }

    private Resource resource(Item found, Path itsRoot) {
        return new Resource() {
            @Override
            public String location() {
                return found.location().toString();
            }

            @Override
            public byte[] bytes() {
                return found.content();
            }

            @Override
            public Resolver neighbours() {
                return new Neighbours(found, itsRoot, finder, games);
            }
        };
    }
}
