package dev.ganglion.toolkit.index;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.ResourceSize;
import dev.ganglion.core.text.Text;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.sizes.ModTable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells which game a dump is of, by the files that only it has. */
public final class GameVersion {
    private static final Pattern TABLE = Pattern.compile("(?i)ResourceSizeTable\\.Product\\.(\\d)(\\d)(\\d)\\..*");

    private GameVersion() {}

    /** The game and version in words. A folder that is no game's is an error that says why. */
    public static String of(Path root, Workspace workspace) {
        Predicate<String> has = start -> GameLayout.has(root, start);
        String version = Disk.find(root, "System/Resource").filter(Files::isDirectory).stream()
                .flatMap(folder -> Disk.list(folder).stream())
                .map(file -> TABLE.matcher(Disk.nameOf(file)))
                .filter(Matcher::matches)
                .map(match -> " " + match.group(1) + "." + match.group(2) + "." + match.group(3))
                .max(Comparator.naturalOrder())
                .orElse("");
        if (has.test("Pack/ZsDic.pack")) {
            return "Tears of the Kingdom" + version
                    + (has.test("Pack/AI.Global") && has.test("Pack/ResidentCommon")
                            ? ""
                            : ", in part: it lacks Pack/AI.Global or Pack/ResidentCommon, so less is checked");
        } else if (has.test("Pack/AocMainField")) {
            return "Breath of the Wild's downloadable content";
        } else if (has.test("Actor/Pack") || has.test("Pack/Bootup.pack") || has.test("Pack/TitleBG.pack")) {
            return "Breath of the Wild"
                    + Disk.find(root, "System/Version.txt")
                            .map(file -> " "
                                    + Text.decodeLeniently(Disk.read(file))
                                            .content()
                                            .strip())
                            .orElse("")
                    + ModTable.in(root, workspace)
                            .map(table ->
                                    table.platform() == ResourceSize.Platform.BOTW_WII_U ? " for Wii U" : " for Switch")
                            .orElse("");
        } else if (has.test("Pack/Actor") || !version.isEmpty()) {
            return (has.test("BancMapUnit") ? "Super Mario Bros. Wonder" : "a game of Nintendo's") + version;
        }
        throw GanglionException.io(root.toString(), "is no dumped game: " + whyNot(root), null);
    }

    private static String whyNot(Path folder) {
        List<Path> entries = Disk.list(folder);
        Optional<Path> above = Optional.ofNullable(folder.getParent()).flatMap(GameLayout::modRoot);
        Optional<Path> below = entries.stream()
                .filter(Files::isDirectory)
                .map(GameLayout::contentOf)
                .filter(GameLayout::hasSigns)
                .findFirst();
        if (above.isPresent() || below.isPresent()) {
            return "it holds neither Pack nor Actor. Is "
                    + above.or(() -> below).orElseThrow() + " meant?";
        }
        return entries.isEmpty()
                ? "it is empty"
                : entries.stream()
                                .anyMatch(entry -> Disk.nameOf(entry).matches("(?i).*\\.(nsp|xci|nca|wux|wud|wua|app)"))
                        ? "it holds the game in its packed form; dump its romfs or content first"
                        : "it holds neither Pack nor Actor. Name the folder called romfs or content";
    }
}
