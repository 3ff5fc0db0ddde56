package dev.ganglion.toolkit.files;

import dev.ganglion.archive.Disk;
import dev.ganglion.toolkit.formats.FileNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the folders of a game or a mod are called, and so where a file's root is. */
public final class GameLayout {
    /** The name of the manifest at the root of an unpacked folder. */
    public static final String MANIFEST = "ganglion.yml";

    private static final Set<String> ROOTS = Set.of("romfs", "content");

    /** Folders that lie between a root and the logic files. */
    private static final Set<String> INNER = Set.of(
            "ai",
            "logic",
            "sequence",
            "as",
            "animationevent",
            "asnode",
            "animation",
            "pack",
            "actor",
            "actorlink",
            "aiprogram",
            "aslist");

    private static final List<String> SIGNS = List.of("System/Resource", "Pack", "Actor/Pack");

    private GameLayout() {}

    private static String lowerName(Path path) {
        return Disk.nameOf(path).toLowerCase(Locale.ROOT);
    }

    /** The {@code romfs} or {@code content} folder in a folder of a game or a mod, or else that folder itself. */
    public static Path contentOf(Path folder) {
        return Stream.of("romfs", "content", "content/0010", "0010", "01007EF00011E000/romfs", "0100F2C0115B6000/romfs")
                .flatMap(path -> Disk.find(folder, path).stream())
                .filter(content -> lowerName(content).equals("romfs") || hasSigns(content))
                .findFirst()
                .or(() -> onlyWayToRomfs(folder))
                .orElse(folder);
    }

    /** A {@code romfs} that is wrapped in single folders, as in {@code atmosphere/contents/ID/romfs}. */
    private static Optional<Path> onlyWayToRomfs(Path folder) {
        Path at = folder;
        for (int depth = 0; depth < 4 && Files.isDirectory(at); depth++) {
            List<Path> folders =
                    Disk.list(at).stream().filter(Files::isDirectory).limit(2).toList();
            if (folders.size() != 1) {
                break;
            }
            at = folders.get(0);
            if (Files.isDirectory(at.resolve("romfs"))) {
                return Optional.of(at.resolve("romfs"));
            }
        }
        return Optional.empty();
    }

    /** Whether a folder holds what only the root of a game or a mod does. */
    public static boolean hasSigns(Path folder) {
        return SIGNS.stream().anyMatch(sign -> Files.isDirectory(folder.resolve(sign)));
    }

    /** The root of the game or mod that a folder is or lies in, if it is laid out as one. */
    public static Optional<Path> modRoot(Path folder) {
        for (Path at = folder.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
            if (lowerName(at).equals("romfs")
                    || (ROOTS.contains(lowerName(at)) && hasSigns(at))
                    || Files.isDirectory(at.resolve("System/Resource"))
                    || Files.exists(at.resolve("Pack/ZsDic.pack.zs"))) {
                return Optional.of(at);
            }
        }
        return Optional.empty();
    }

    /** The folder in use when a user names this folder, or a file in it. No name in a file leads outside it. */
    public static Path rootFor(Path folder, List<Path> games) {
        Path absolute = folder.toAbsolutePath().normalize();
        for (Path game : games) {
            if (absolute.startsWith(game)) {
                return game;
            }
        }
        Path root = absolute;
        for (Path at = absolute; at.getParent() != null; at = at.getParent()) {
            if (Files.isRegularFile(at.resolve(MANIFEST))) {
                return at;
            }
            if (at.equals(root) && INNER.contains(lowerName(at))) {
                root = at.getParent();
            }
        }
        return modRoot(absolute).orElse(root);
    }

    /** Whether a path starts with a folder of the games' own, so that a loose copy of the file may stand in. */
    static boolean isGamePath(String path) {
        return INNER.contains(path.substring(0, Math.max(0, path.indexOf('/'))).toLowerCase(Locale.ROOT));
    }

    /** Whether a folder's name is that of an archive, which it then stands for. */
    public static boolean isArchiveName(String name) {
        String bare = FileNames.withoutZstd(name);
        return bare.indexOf('.') > 0
                && !FileNames.endsWith(bare, "questpack")
                && Stream.of("pack", "sarc", ".szs").anyMatch(ending -> FileNames.endsWith(bare, ending));
    }

    /** Whether a root has something whose path starts so, such as {@code Pack/AI.Global}. */
    public static boolean has(Path root, String start) {
        int slash = start.lastIndexOf('/') + 1;
        return Disk.find(root, start.substring(0, slash)).filter(Files::isDirectory).stream()
                .flatMap(folder -> Disk.list(folder).stream())
                .anyMatch(entry -> Disk.nameOf(entry).regionMatches(true, 0, start, slash, start.length() - slash));
    }
}
