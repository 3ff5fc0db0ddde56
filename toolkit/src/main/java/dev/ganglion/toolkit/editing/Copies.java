package dev.ganglion.toolkit.editing;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.Sarc;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.results.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Finds the packs that hold a member of the same name. The game uses whichever copy it loads first. */
final class Copies {
    private Copies() {}

    /** A file's name in its pack, be that an archive or an unpacked folder; empty if it lies in none. */
    static String memberName(Location location) {
        if (location.inArchive()) {
            return location.memberName();
        }
        Path file = location.file().toAbsolutePath().normalize();
        for (Path at = file.getParent(); at != null; at = at.getParent()) {
            if (GameLayout.isArchiveName(Disk.nameOf(at))) {
                return FileNames.stem(Disk.relative(at, file));
            }
        }
        return "";
    }

    /** The files among which a file's copies lie: its whole mod, or if it is in none, the folder of its pack. */
    static List<Path> around(Scope scope) {
        Path root = scope.root();
        boolean whole = GameLayout.hasSigns(root)
                || GameLayout.modRoot(root).isPresent()
                || Files.exists(root.resolve(GameLayout.MANIFEST));
        return whole
                ? Disk.filesBelow(root)
                : Disk.list(Disk.folderOf(scope.location().file())).stream()
                        .filter(Files::isRegularFile)
                        .toList();
    }

    /** The members of these names. A pack that cannot be opened is a failure. */
    static Outcome<Location> among(Workspace workspace, List<Path> files, Set<String> names) {
        return Walk.each(workspace, files, (file, sink) -> {
            if (names.contains(memberName(Location.of(file)))) {
                sink.result(Location.of(file));
            } else if (GameLayout.isArchiveName(Disk.nameOf(file))) {
                search(Item.of(file, workspace.dictionaries()), names, sink);
            }
        });
    }

    private static void search(Item pack, Set<String> names, Sink<Location> sink) {
        for (Sarc.Member member : pack.isArchive() ? pack.sarc().members() : List.<Sarc.Member>of()) {
            if (names.contains(member.name())) {
                sink.result(pack.location().member(member.name()));
            } else if (GameLayout.isArchiveName(member.name())) {
                search(pack.exactMember(member.name()).orElseThrow(), names, sink);
            }
        }
    }
}
