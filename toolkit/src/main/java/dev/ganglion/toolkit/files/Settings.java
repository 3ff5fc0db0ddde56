package dev.ganglion.toolkit.files;

import dev.ganglion.core.Links;
import dev.ganglion.toolkit.names.NameLists;
import dev.ganglion.toolkit.results.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The options from which a {@link Workspace} is made. */
public record Settings(
        Game game, @Nullable Path configFolder, List<Path> nameLists, Links links, Set<String> disabled) {
    public static final Settings DEFAULTS = new Settings(Game.NONE, null, List.of(), Links.STRICT, Set.of());

    public Settings withGame(Game other) {
        return new Settings(other, configFolder, nameLists, links, disabled);
    }

    public Workspace workspace() {
        return Workspace.of(
                game, NameLists.dictionary(configFolder, nameLists), links, false, false, disabled, Progress.NONE);
    }
}
