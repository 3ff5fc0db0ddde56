package dev.ganglion.toolkit.files;

import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.Links;
import dev.ganglion.toolkit.names.NameLists;
import dev.ganglion.toolkit.results.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The options from which a {@link Workspace} is made.
 *
 * @param game the dumped game's folder
 */
public record Settings(
        @Nullable Path game, @Nullable Path configFolder, List<Path> nameLists, Links links, Set<String> disabled) {
    public Workspace workspace() {
        Path root = game == null
                ? null
                : GameLayout.contentOf(game).toAbsolutePath().normalize();
        return new Workspace(
                root,
                new ZstdDictionaries(Stream.ofNullable(root).toList()),
                NameLists.dictionary(configFolder, nameLists),
                links,
                false,
                false,
                disabled,
                Progress.NONE);
    }
}
