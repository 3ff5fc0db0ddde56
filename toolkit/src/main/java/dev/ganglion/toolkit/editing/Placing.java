package dev.ganglion.toolkit.editing;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.Storing;
import dev.ganglion.core.GanglionException;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says where an edited file goes: back to its place, or to the same place in the mod. */
final class Placing {
    private final Workspace workspace;
    private final @Nullable Path mod;

    Placing(Workspace workspace, @Nullable Path mod) {
        this.workspace = workspace;
        this.mod = mod == null ? null : GameLayout.contentOf(mod);
        if (mod != null) {
            workspace.refuseGame(mod);
        }
    }

    List<Path> filesOfMod() {
        return mod != null && Files.isDirectory(mod) ? Disk.filesBelow(mod) : List.of();
    }

    Location targetOf(Location location) {
        Path file = location.file();
        if (mod == null || Disk.isInside(file, mod)) {
            return location;
        }
        Path root = workspace
                .game()
                .folderOf(file)
                .or(() -> GameLayout.modRoot(Disk.folderOf(file)))
                .orElseThrow(() -> GanglionException.io(
                        location.toString(),
                        "lies in no game's folder, so it has no place in the mod; name the game with --game, or leave out --mod",
                        null));
        return new Location(mod.resolve(Disk.relative(Disk.real(root), Disk.real(file))), location.members());
    }

    /** What to edit: the mod's own version if it has one, so that no earlier edit is lost. */
    Location sourceOf(Location location) {
        Location target = targetOf(location);
        return !target.equals(location)
                        && Files.exists(target.file())
                        && Storing.present(target, workspace.dictionaries()).isPresent()
                ? target
                : location;
    }

    /** The same for every spelling of one place. */
    Location identityOf(Location location) {
        Location target = targetOf(location);
        return new Location(Disk.real(target.file()), target.members());
    }

    void requireWritable(Location target) {
        if (workspace.isInGame(target.file())) {
            throw GanglionException.io(
                    target.toString(),
                    "lies in the game folder, which is never written to; name a mod with --mod, or a file with -o",
                    null);
        }
    }
}
