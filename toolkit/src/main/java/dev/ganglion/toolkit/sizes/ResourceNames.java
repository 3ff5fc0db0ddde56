package dev.ganglion.toolkit.sizes;

import dev.ganglion.archive.Compression;
import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.SizeTable;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names under which the size tables know files. */
public final class ResourceNames {
    private static final Pattern DOWNLOADABLE =
            Pattern.compile("(?i)(.*/)?(aoc(/content)?/0010|01007EF00011F00[12]/romfs)/(.*)");
    private static final Pattern CONTENT = Pattern.compile("(?i)(.*/)?(romfs|content)/(.*)");

    private ResourceNames() {}

    /** A member goes by its own name, and a file by its path below {@code romfs} or {@code content}. */
    public static String of(Item item, Path root, ResourceSize.Platform platform) {
        String name = item.location().memberName();
        if (!item.location().inArchive()) {
            String path = Disk.relative(root, item.location().file());
            Matcher downloadable = DOWNLOADABLE.matcher(item.location()
                    .file()
                    .toAbsolutePath()
                    .normalize()
                    .toString()
                    .replace('\\', '/'));
            Matcher content = CONTENT.matcher(path);
            name = downloadable.matches()
                    ? "Aoc/0010/" + downloadable.group(4)
                    : content.matches() ? content.group(3) : path;
        }
        if (platform == ResourceSize.Platform.TOTK) {
            return name.replaceFirst("\\.(zs|mc)$", "");
        }
        return item.compression() instanceof Compression.WithYaz0
                ? name.replaceFirst("\\.s(?!arc$)([^./]+)$", ".$1")
                : name;
    }

    /** The names of the files below some roots and in the game, by the keys that a table has for their hashes. */
    public static Map<String, String> known(List<Path> roots, ResourceSize.Platform platform, Workspace workspace) {
        Map<String, String> names = new HashMap<>();
        Stream.concat(
                        workspace.game().index().stream().flatMap(index -> index.paths().stream()),
                        roots.stream()
                                .flatMap(root -> Walk.<String>all(
                                        Scope.of(workspace, Location.of(root), root),
                                        (source, sink) -> sink.result(of(source.item(), root, platform)))
                                        .results()
                                        .stream()))
                .forEach(name -> names.put(SizeTable.keyOf(KeyNames.hash(name)), name));
        return names;
    }
}
