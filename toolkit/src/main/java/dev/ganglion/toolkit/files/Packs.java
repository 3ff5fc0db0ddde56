package dev.ganglion.toolkit.files;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.PortableNames;
import dev.ganglion.toolkit.formats.FileNames;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A pack is an archive, or a folder that stands for one. */
public final class Packs {
    private Packs() {}

    /** The innermost pack that a file lies in. */
    public static Optional<Location> around(Location location) {
        return location.inArchive()
                ? Optional.of(location.archive())
                : Stream.iterate(
                                location.file().toAbsolutePath().normalize().getParent(),
                                Objects::nonNull,
                                Path::getParent)
                        .filter(folder -> GameLayout.isArchiveName(Disk.nameOf(folder)))
                        .findFirst()
                        .map(Location::of);
    }

    /** A file's name in its pack, as a binary; empty if it lies in none. */
    public static String memberName(Location location) {
        return location.inArchive()
                ? location.memberName()
                : around(location)
                        .map(pack -> PortableNames.restore(FileNames.stem(Disk.relative(pack.file(), location.file()))))
                        .orElse("");
    }

    /** The name of a file's pack without its extensions, which for an actor's pack is the actor's. */
    public static String stem(Location member) {
        return around(member).map(Packs::stemOf).orElse("");
    }

    public static String stemOf(Location pack) {
        return pack.name().replaceFirst("\\..*", "");
    }

    public static boolean isPack(Scope scope) {
        return scope.isFolder()
                ? GameLayout.isArchiveName(scope.location().name())
                : !scope.isFile() && scope.source().item().location().equals(scope.location());
    }
}
