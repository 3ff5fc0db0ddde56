package dev.ganglion.toolkit.files;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.toolkit.index.GameIndex;
import dev.ganglion.toolkit.results.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The dumped game: its folders, and the index of what they teach, which is made when it is first asked for. */
public final class Game {
    public static final Game NONE = new Game(List.of(), null, Progress.NONE);

    private final List<Path> folders;
    private final @Nullable Path cache;
    private final Progress progress;
    private final ZstdDictionaries dictionaries;
    private final @Nullable GameIndex index;

    /**
     * A game.
     *
     * @param folders its roots, with the one that hides the others first
     * @param cache where its index is kept; null to do without one
     */
    public Game(List<Path> folders, @Nullable Path cache, Progress progress) {
        this.folders = List.copyOf(folders);
        this.cache = cache;
        this.progress = progress;
        dictionaries = new ZstdDictionaries(folders);
        index = cache == null || folders.isEmpty() ? null : new GameIndex(this.folders, cache, dictionaries, progress);
    }

    /** The root within a folder that a user named. */
    public static Path rootOf(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw GanglionException.io(
                    folder.toString(), "is no folder; the game is the folder that holds Pack or Actor", null);
        }
        return GameLayout.contentOf(folder).toAbsolutePath().normalize();
    }

    public Game withFolders(List<Path> roots) {
        return new Game(roots, cache, progress);
    }

    public Game withCache(Path folder) {
        return new Game(folders, folder, progress);
    }

    public Game withProgress(Progress listener) {
        return new Game(folders, cache, listener);
    }

    public List<Path> folders() {
        return folders;
    }

    public boolean isGiven() {
        return !folders.isEmpty();
    }

    public ZstdDictionaries dictionaries() {
        return dictionaries;
    }

    public Optional<GameIndex> index() {
        return Optional.ofNullable(index);
    }

    public Knowledge knowledge() {
        return index == null ? Knowledge.NONE : index;
    }

    /** The one of its folders that a path lies in. */
    public Optional<Path> folderOf(Path path) {
        return folders.stream().filter(folder -> Disk.isInside(path, folder)).findFirst();
    }

    /** Whether one of its folders has something whose path starts so. */
    public boolean has(String start) {
        return folders.stream().anyMatch(folder -> GameLayout.has(folder, start));
    }

    /** What to tell a user when something of the game's is missing. */
    public String advice() {
        return folders.isEmpty()
                ? "name the dumped game with --game, or once with 'ganglion game DIR'"
                : "the folder that was named as the game, " + folders.get(0)
                        + ", lacks it; name the one that holds Pack and System";
    }
}
