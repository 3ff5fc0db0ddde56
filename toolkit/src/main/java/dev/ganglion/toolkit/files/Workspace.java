package dev.ganglion.toolkit.files;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Links;
import dev.ganglion.core.Resolver;
import dev.ganglion.toolkit.results.Progress;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The user's options, and what is loaded once because of them.
 *
 * @param game the dumped game's {@code romfs} or {@code content} folder
 * @param force whether files that are in the way may be replaced
 * @param disabled the ids of rules that are switched off
 */
public record Workspace(
        @Nullable Path game,
        ZstdDictionaries dictionaries,
        KeyNames names,
        Links links,
        boolean plain,
        boolean force,
        Set<String> disabled,
        Progress progress) {

    public Workspace withDictionaries(ZstdDictionaries others) {
        return new Workspace(game, others, names, links, plain, force, disabled, progress);
    }

    /** This workspace for work whose text nobody keeps, or whose text must be whole, whatever the user asked for. */
    public Workspace withPlain(boolean withoutHints) {
        return new Workspace(game, dictionaries, names, links, withoutHints, force, disabled, progress);
    }

    public Context context(String location, Resolver neighbours) {
        return Context.create()
                .withNames(names)
                .withLinks(links)
                .withPlain(plain)
                .forFile(location, neighbours);
    }

    public boolean isInGame(Path path) {
        return game != null && Disk.isInside(path, game);
    }

    /** Refuses a destination in the game folder, which must stay as it was dumped. */
    public void refuseGame(Path destination) {
        if (isInGame(destination)) {
            throw GanglionException.io(
                    destination.toString(),
                    "lies in the game folder, which is never written to; name a mod folder",
                    null);
        }
    }

    public Workspace withGame(Path folder) {
        return new Workspace(
                folder.toAbsolutePath().normalize(), dictionaries, names, links, plain, force, disabled, progress);
    }

    /** This workspace with no game folder to look in, though still with its dictionaries. */
    public Workspace withoutGame() {
        return new Workspace(null, dictionaries, names, links, plain, force, disabled, progress);
    }
}
