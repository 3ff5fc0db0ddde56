package dev.ganglion.toolkit.editing;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.Sarc;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Packs;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.index.GameIndex;
import dev.ganglion.toolkit.results.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the packs that hold a member of the same name. The game uses whichever copy it loads first. */
public final class Copies {
    private Copies() {}

    /** The files among which a file's copies lie: its whole mod, or if it is in none, the folder of its pack. */
    public static List<Path> around(Scope scope) {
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

    /** The members of these names, in some files and in the game. A pack that cannot be opened is a failure. */
    public static Outcome<Location> among(Workspace workspace, List<Path> files, Set<String> names) {
        Optional<GameIndex> index = workspace.game().index();
        Stream<Path> unindexed = index.isPresent()
                ? Stream.empty()
                : workspace.game().folders().stream().flatMap(folder -> Disk.filesBelow(folder).stream());
        Sink<Location> all = new Sink<>(workspace);
        all.addAll(Walk.<Path, Location>each(
                workspace, Stream.concat(files.stream(), unindexed).distinct().toList(), (file, sink) -> {
                    if (names.contains(Packs.memberName(Location.of(file)))) {
                        sink.result(Location.of(file));
                    } else if (GameLayout.isArchiveName(Disk.nameOf(file))) {
                        search(Item.of(file, workspace.dictionaries()), names, sink);
                    }
                }));
        index.ifPresent(game -> game.copiesOf(names).forEach(all::result));
        return all.outcome();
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
