package dev.ganglion.archive;

import dev.ganglion.core.GanglionException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Puts content at a location: compressed as the file there is, inside archives that otherwise keep their bytes. */
public final class Storing {
    private Storing() {}

    /** The file or member at a location, if there is one. The archives on the way must exist. */
    public static Optional<Item> present(Location location, ZstdDictionaries dictionaries) {
        if (location.inArchive()) {
            return Item.open(location.archive(), dictionaries).member(location.memberName());
        }
        return location.file().toFile().isFile()
                ? Optional.of(Item.of(location.file(), dictionaries))
                : Optional.empty();
    }

    /** Writes content, whole or not at all, and says whether anything changed. */
    public static boolean write(Location location, byte[] content, ZstdDictionaries dictionaries) {
        // An archive that is absent is an error, before its folder is made.
        if (location.inArchive()) {
            Disk.size(location.file());
        }
        return FolderLock.around(
                location.file(), () -> Disk.update(location.file(), fileWith(location, content, dictionaries)));
    }

    /** The bytes that the outermost file would have with this content at the location. */
    public static byte[] fileWith(Location location, byte[] content, ZstdDictionaries dictionaries) {
        Optional<Item> present = present(location, dictionaries);
        byte[] stored;
        try {
            stored = present.isPresent()
                    ? replacing(present.get(), content, dictionaries)
                    : Compression.usualFor(location.name()).compress(content, dictionaries, location.file());
        } catch (GanglionException e) {
            throw e.in(location.toString());
        }
        return around(location, present, stored, dictionaries);
    }

    /** Writes a file or a member with just these bytes, compressed or not. */
    public static boolean writeStored(Location location, byte[] stored, ZstdDictionaries dictionaries) {
        return FolderLock.around(
                location.file(),
                () -> Disk.update(
                        location.file(), around(location, present(location, dictionaries), stored, dictionaries)));
    }

    private static byte[] around(
            Location location, Optional<Item> present, byte[] member, ZstdDictionaries dictionaries) {
        byte[] stored = member;
        Location at = present.map(Item::location).orElse(location);
        Optional<Item> archive = present.flatMap(Item::archive)
                .or(() -> location.inArchive()
                        ? Optional.of(Item.open(location.archive(), dictionaries))
                        : Optional.empty());
        for (; archive.isPresent(); archive = archive.get().archive()) {
            stored = archive.get().storedFor(archive.get().contentWith(Map.of(at.memberName(), stored), Set.of()));
            at = archive.get().location();
        }
        return stored;
    }

    private static byte[] replacing(Item present, byte[] content, ZstdDictionaries dictionaries) {
        try {
            if (present.content().length > 0) {
                return present.storedFor(content);
            }
        } catch (GanglionException e) {
            if (e.kind() != GanglionException.Kind.DAMAGED) {
                throw e;
            }
        }
        // An empty or damaged file says nothing of its compression, but must still be replaceable.
        return Compression.usualFor(present.location().name())
                .compress(content, dictionaries, present.location().file());
    }
}
