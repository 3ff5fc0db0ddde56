package dev.ganglion.toolkit.editing;

import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.Compression;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.FolderLock;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.Storing;
import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Changes to files and members that are all made in memory before the first is written. Each archive is rebuilt once. */
@SuppressWarnings({"ArrayEquals", "ReferenceEquality"}) // GONE is known by its identity.
public final class Staging {
    private final ZstdDictionaries dictionaries;
    private final Map<Path, Map<List<String>, byte[]>> contents = new LinkedHashMap<>();
    private final Map<Path, Path> origins = new HashMap<>();
    private final Map<Location, Optional<Bytes>> expected = new HashMap<>();

    /** Stands for the content of what is to be removed. */
    static final byte[] GONE = {};

    /** Thrown if another writer was first. Nothing has been written. */
    public static final class Overtaken extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    public Staging(ZstdDictionaries dictionaries) {
        this.dictionaries = dictionaries;
    }

    /** Says what a file starts from if it does not exist yet, as a mod's pack starts from the game's. */
    public void startFrom(Path file, Path origin) {
        origins.put(file, origin);
    }

    /** Has the commit make sure that a place still holds this, or with null nothing. */
    public void expect(Location location, byte @Nullable [] content) {
        expected.put(location, Optional.ofNullable(content).map(Bytes::of));
    }

    public void put(Location location, byte[] content) {
        byte[] other = contents.computeIfAbsent(location.file(), file -> new LinkedHashMap<>())
                .put(location.members(), content);
        if (other != null && !Arrays.equals(other, content)) {
            throw GanglionException.io(
                    location.toString(),
                    "two of the edited files would each change it in their own way; edit them one by one",
                    null);
        }
    }

    /** Writes everything, and gives the files on disk that changed. */
    public Set<Path> commit() {
        return FolderLock.around(contents.keySet(), this::write);
    }

    private Set<Path> write() {
        Map<Path, Item> opened = new HashMap<>();
        expected.forEach((location, content) -> {
            Path file = Files.exists(location.file())
                    ? location.file()
                    : origins.getOrDefault(location.file(), location.file());
            Optional<Item> item = Optional.of(file)
                    .filter(Files::exists)
                    .map(path -> opened.computeIfAbsent(path, any -> Item.of(path, dictionaries)));
            for (String name : location.members()) {
                item = item.flatMap(archive -> archive.member(name));
            }
            if (!item.map(found -> Bytes.of(found.content())).equals(content)) {
                throw new Overtaken();
            }
            opened.keySet().retainAll(Set.of(file));
        });
        contents.keySet().forEach(Disk::requireReplaceable);

        Map<Path, byte[]> files = new LinkedHashMap<>();
        contents.forEach((file, changes) -> {
            Path from = Files.exists(file) ? file : origins.getOrDefault(file, file);
            byte[] whole = changes.get(List.<String>of());
            files.put(
                    file,
                    whole == GONE
                            ? GONE
                            : whole != null
                                    ? Storing.fileWith(Location.of(from), whole, dictionaries)
                                    : rebuilt(Item.of(from, dictionaries), changes));
        });
        files.entrySet().removeIf(file -> file.getValue() != GONE && !Disk.update(file.getKey(), file.getValue()));
        files.forEach((file, content) -> {
            if (content == GONE) {
                Disk.delete(file);
            }
        });
        return files.keySet();
    }

    private byte[] rebuilt(Item item, Map<List<String>, byte[]> changes) {
        byte[] whole = changes.get(List.<String>of());
        if (whole != null) {
            return item.storedFor(whole);
        }
        Map<String, Map<List<String>, byte[]>> byMember = new LinkedHashMap<>();
        changes.forEach((path, content) -> byMember.computeIfAbsent(path.get(0), name -> new LinkedHashMap<>())
                .put(path.subList(1, path.size()), content));
        Map<String, byte[]> members = new LinkedHashMap<>();
        Set<String> removed = byMember.keySet().stream()
                .filter(name -> requireNonNull(byMember.get(name)).get(List.<String>of()) == GONE)
                .collect(Collectors.toSet());
        byMember.keySet().removeAll(removed);
        byMember.forEach((name, inner) -> item.member(name)
                .ifPresentOrElse(
                        member -> members.put(member.location().memberName(), rebuilt(member, inner)),
                        () -> members.put(
                                name,
                                Compression.usualFor(name)
                                        .compress(
                                                requireNonNull(inner.get(List.<String>of())),
                                                dictionaries,
                                                item.location().file()))));
        return item.storedFor(item.contentWith(members, removed));
    }
}
