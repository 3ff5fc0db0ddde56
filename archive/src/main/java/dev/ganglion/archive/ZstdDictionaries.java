package dev.ganglion.archive;

import com.github.luben.zstd.ZstdDictDecompress;
import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.bytes.ByteReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the game's zstd dictionaries above a file or in given folders, and loads each pack of them once. */
public final class ZstdDictionaries {
    private static final String PACK = "Pack/ZsDic.pack.zs";
    private static final int MAGIC = 0xEC30A437;

    record Dictionary(Bytes content, ZstdDictDecompress prepared) {}

    private final List<Path> folders;
    private final List<Path> games;
    private final Map<Path, Map<Integer, Dictionary>> loaded;
    private final Map<Path, Optional<Path>> packs;

    /** Looks above each file first, then in and above these folders. */
    public ZstdDictionaries(List<Path> folders) {
        this(folders, folders, new ConcurrentHashMap<>(), new ConcurrentHashMap<>());
    }

    private ZstdDictionaries(
            List<Path> folders,
            List<Path> games,
            Map<Path, Map<Integer, Dictionary>> loaded,
            Map<Path, Optional<Path>> packs) {
        this.folders = List.copyOf(folders);
        this.loaded = loaded;
        this.games = List.copyOf(games);
        this.packs = packs;
    }

    /** These dictionaries, and those in or above one more folder. */
    public ZstdDictionaries and(Path folder) {
        return new ZstdDictionaries(
                Stream.concat(folders.stream(), Stream.of(folder)).toList(), games, loaded, packs);
    }

    /** The id that the game uses for a new file of this name; 0 for none. */
    static int usualFor(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        if (name.endsWith("zsdic.pack.zs") || name.endsWith(".rsizetable.zs")) {
            return 0;
        }
        return name.endsWith(".pack.zs") ? 3 : name.endsWith(".bcett.byml.zs") ? 2 : 1;
    }

    /** The pack of dictionaries that serves a file, if there is one. */
    public Optional<Path> packFor(Path file) {
        return candidates(file).findFirst();
    }

    private Stream<Path> candidates(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        return Stream.concat(Stream.ofNullable(absolute.getParent()), folders.stream())
                .flatMap(folder -> above(folder.toAbsolutePath().normalize()).stream());
    }

    private Optional<Path> above(Path folder) {
        Optional<Path> pack = packs.get(folder);
        if (pack == null) {
            Path parent = folder.getParent();
            pack = Disk.find(folder, PACK).or(() -> parent == null ? Optional.empty() : above(parent));
            pack.ifPresent(found -> packs.put(folder, Optional.of(found)));
        }
        return pack;
    }

    /** The dictionary with an id, for a file; null for the id 0. */
    @Nullable
    Dictionary get(int id, Path file) {
        if (id == 0) {
            return null;
        }
        return candidates(file)
                .map(pack ->
                        loaded.computeIfAbsent(pack, ZstdDictionaries::load).get(id))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> missing(id));
    }

    private GanglionException missing(int id) {
        String name = switch (id) {
            case 1 -> " (zs.zsdic)";
            case 2 -> " (bcett.byml.zsdic)";
            case 3 -> " (pack.zsdic)";
            default -> "";
        };
        return GanglionException.io(
                "",
                "needs zstd dictionary " + Integer.toUnsignedString(id) + name + ", which is in the game's " + PACK
                        + (games.isEmpty()
                                ? ". Name the dumped game's folder with --game, or once with 'ganglion game DIR'"
                                : ". The folder that was named as the game, " + games.get(0)
                                        + ", lacks that; name the one that holds Pack and System"),
                null);
    }

    private static Map<Integer, Dictionary> load(Path pack) {
        List<byte[]> members = new ArrayList<>();
        try {
            if (Files.isDirectory(pack)) {
                Disk.filesBelow(pack).forEach(file -> members.add(Disk.read(file)));
            } else {
                Sarc sarc = Sarc.read(ZstdFrames.decode(Disk.read(pack), null));
                sarc.members().forEach(member -> members.add(sarc.bytes(member)));
            }
        } catch (GanglionException e) {
            throw e.in(pack.toString());
        }
        ZstdLibrary.prepare();
        Map<Integer, Dictionary> byId = new HashMap<>();
        for (byte[] member : members) {
            ByteReader in = ByteReader.littleEndian(member);
            if (member.length > 8 && in.s32() == MAGIC) {
                try {
                    byId.put(in.s32(), new Dictionary(Bytes.of(member), new ZstdDictDecompress(member)));
                } catch (IllegalStateException e) {
                    throw GanglionException.io(pack.toString(), "holds a damaged zstd dictionary", e);
                }
            }
        }
        return byId;
    }
}
