package dev.ganglion.toolkit.files;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.GanglionException;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Recognition;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds files by path through folders and archives, in any letter case and any form. It remembers the folders that it
 * has listed, so one finder serves one operation. Safe for use by many threads.
 */
public final class Finder {
    private static final List<String> ENDINGS = Stream.of("", ".zs")
            .flatMap(zstd -> Stream.concat(Stream.of(""), FileNames.TEXT_ENDINGS.stream())
                    .map(text -> zstd + text))
            .toList();

    private final ZstdDictionaries dictionaries;
    private final Map<Path, Map<String, Path>> listings = new ConcurrentHashMap<>();
    private final Map<Path, List<Item>> sharedPacks = new ConcurrentHashMap<>();

    private final Map<List<Object>, List<Path>> sorted = new ConcurrentHashMap<>();

    public Finder(ZstdDictionaries dictionaries) {
        this.dictionaries = dictionaries;
    }

    /** What a folder holds, by name and by name in lower case. */
    private Map<String, Path> listing(Path folder) {
        return listings.computeIfAbsent(folder, key -> {
            Map<String, Path> entries = new HashMap<>();
            for (Path entry :
                    Files.isDirectory(folder) && Files.isReadable(folder) ? Disk.list(folder) : List.<Path>of()) {
                entries.put(Disk.nameOf(entry), entry);
                entries.putIfAbsent(Disk.nameOf(entry).toLowerCase(Locale.ROOT), entry);
            }
            return entries;
        });
    }

    private @Nullable Path entry(Path folder, String name) {
        Map<String, Path> listing = listing(folder);
        Path exact = listing.get(name);
        return exact != null ? exact : listing.get(name.toLowerCase(Locale.ROOT));
    }

    /** The file at a path from a folder. The path has no {@code ..}, and may pass through archives. */
    public Optional<Item> below(Path folder, String path) {
        Path at = folder;
        int from = 0;
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', from)) {
            at = entry(at, path.substring(from, slash));
            from = slash + 1;
            if (at == null) {
                return Optional.empty();
            }
            if (listing(at).isEmpty() && Files.isRegularFile(at)) {
                return inside(Item.of(at, dictionaries), path.substring(from));
            }
        }
        String name = path.substring(from);
        for (String ending : ENDINGS) {
            Path file = entry(at, name + ending);
            if (file != null && Files.isRegularFile(file)) {
                return Optional.of(Item.of(file, dictionaries));
            }
        }
        // The peers leave the binary's extension out: X.root.json for X.root.ainb.
        Path file = entry(at, name.substring(0, Math.max(0, name.lastIndexOf('.'))) + ".json");
        return Optional.ofNullable(file)
                .filter(Files::isRegularFile)
                .map(found -> Item.of(found, dictionaries))
                .filter(item -> Recognition.of(item)
                        .filter(found -> found.format().claims(name))
                        .isPresent());
    }

    /** The member at a path in an archive, or in an archive within it. */
    public static Optional<Item> inside(Item archive, String path) {
        if (!archive.isArchive()) {
            return Optional.empty();
        }
        Optional<Item> member = archive.member(path).or(() -> archive.exactMember(path + ".zs"));
        for (int slash = path.indexOf('/'); member.isEmpty() && slash >= 0; slash = path.indexOf('/', slash + 1)) {
            String rest = path.substring(slash + 1);
            member = archive.exactMember(path.substring(0, slash)).flatMap(inner -> inside(inner, rest));
        }
        return member;
    }

    /** The file at a path in one of the packs that the game keeps loaded, which lie directly in {@code Pack}. A mod's pack hides the game's. */
    Optional<Item> inSharedPacks(Path root, String path, @Nullable Path mod) {
        Path own = mod == null || mod.equals(root) ? null : entry(mod, "Pack");
        Path folder = entry(root, "Pack");
        if (folder == null) {
            return Optional.empty();
        }
        return Stream.concat(entries(folder, ".pack.zs").stream(), Stream.ofNullable(entry(folder, "TitleBG.pack")))
                .filter(pack -> own == null || entry(own, Disk.nameOf(pack)) == null)
                .flatMap(pack -> listing(pack).isEmpty()
                        ? sharedPacks.computeIfAbsent(pack, this::readablePack).stream()
                                .flatMap(item -> item.exactMember(path).stream())
                        : below(pack, path).stream())
                .findFirst();
    }

    private List<Item> readablePack(Path file) {
        try {
            Item pack = Item.of(file, dictionaries);
            pack.sarc();
            return List.of(pack);
        } catch (GanglionException e) {
            // A pack that cannot be read is reported when it is itself the subject, not for each file that looks in it.
            return List.of();
        }
    }

    /** What a folder holds whose name ends so, sorted. */
    List<Path> entries(Path folder, String ending) {
        return sorted.computeIfAbsent(
                List.of(folder, ending),
                key -> listing(folder).values().stream()
                        .filter(entry -> FileNames.endsWith(Disk.nameOf(entry), ending))
                        .distinct()
                        .sorted()
                        .toList());
    }
}
