package dev.ganglion.toolkit.files;

import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Links;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.toolkit.results.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * The user's options, and what is loaded once because of them.
 *
 * @param force whether files that are in the way may be replaced
 * @param disabled the ids of rules that are switched off
 * @param knowledge what the game teaches, and perhaps a mod's own tables over that
 */
public record Workspace(
        Game game,
        ZstdDictionaries dictionaries,
        KeyNames names,
        Links links,
        boolean plain,
        boolean force,
        Set<String> disabled,
        Progress progress,
        Knowledge knowledge) {
    /** A workspace in which the game's index names the keys that a dictionary does not. */
    public static Workspace of(
            Game game,
            KeyNames dictionary,
            Links links,
            boolean plain,
            boolean force,
            Set<String> disabled,
            Progress progress) {
        KeyNames names = game.index()
                .<KeyNames>map(index -> hash -> {
                    String name = dictionary.nameOf(hash);
                    return name != null ? name : index.nameOf(hash);
                })
                .orElse(dictionary);
        return new Workspace(
                game, game.dictionaries(), names, links, plain, force, disabled, progress, game.knowledge());
    }

    public Workspace withDictionaries(ZstdDictionaries others) {
        return new Workspace(game, others, names, links, plain, force, disabled, progress, knowledge);
    }

    /** This workspace for work whose text nobody keeps, or whose text must be whole, whatever the user asked for. */
    public Workspace withPlain(boolean withoutHints) {
        return new Workspace(game, dictionaries, names, links, withoutHints, force, disabled, progress, knowledge);
    }

    public Workspace withKnowledge(Knowledge other) {
        return new Workspace(game, dictionaries, names, links, plain, force, disabled, progress, other);
    }

    /** This workspace with a folder standing in for the game, or with none. It keeps its dictionaries, and knows no classes. */
    public Workspace withGame(List<Path> folders) {
        return new Workspace(
                Game.NONE.withFolders(folders.stream()
                        .map(folder -> folder.toAbsolutePath().normalize())
                        .toList()),
                dictionaries,
                names,
                links,
                plain,
                force,
                disabled,
                progress,
                Knowledge.NONE);
    }

    public Context context(String location, Resolver neighbours) {
        return Context.create()
                .withNames(names)
                .withLinks(links)
                .withPlain(plain)
                .offering(knowledge)
                .forFile(location, neighbours);
    }

    public boolean isInGame(Path path) {
        return game.folderOf(path).isPresent();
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
}
