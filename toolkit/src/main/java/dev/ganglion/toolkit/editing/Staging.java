package dev.ganglion.toolkit.editing;

import static java.util.Objects.requireNonNull;

import dev.ganglion.archive.Compression;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.Storing;
import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.GanglionException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Changes to files and members that are all made in memory before the first is written. Each archive is rebuilt once. */
public final class Staging {
    private final ZstdDictionaries dictionaries;
    private final Map<Path, Map<List<String>, byte[]>> contents = new LinkedHashMap<>();
    private final Map<Path, Path> origins = new HashMap<>();

    public Staging(ZstdDictionaries dictionaries) {
        this.dictionaries = dictionaries;
    }

    /** Says what a file starts from if it does not exist yet, as a mod's pack starts from the game's. */
    public void startFrom(Path file, Path origin) {
        origins.put(file, origin);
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
        Map<Path, byte[]> files = new LinkedHashMap<>();
        contents.forEach((file, changes) -> {
            Path from = Files.exists(file) ? file : origins.getOrDefault(file, file);
            byte[] whole = changes.get(List.<String>of());
            files.put(
                    file,
                    whole != null
                            ? Storing.fileWith(Location.of(from), whole, dictionaries)
                            : rebuilt(Item.of(from, dictionaries), changes));
        });
        files.entrySet().removeIf(file -> !Disk.update(file.getKey(), file.getValue()));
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
        return item.storedFor(item.contentWith(members, Set.of()));
    }
}
