package dev.ganglion.studio;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.toolkit.edit.Mods;
import dev.ganglion.toolkit.edit.OpenFolders;
import dev.ganglion.toolkit.files.Game;
import dev.ganglion.toolkit.files.RememberedGame;
import dev.ganglion.toolkit.files.Settings;
import dev.ganglion.toolkit.index.GameVersion;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The choice of a game and a mod, for a studio that was started without a folder. */
final class Welcome {
    private final @Nullable Path mod;
    private Settings settings;

    Welcome(Settings settings, @Nullable Path mod) {
        this.settings = settings;
        this.mod = mod;
    }

    synchronized Mapping describe() {
        return Mapping.builder()
                .put(
                        "games",
                        Json.strings(settings.game().folders().stream()
                                .map(Path::toString)
                                .toList()))
                .put("recent", Json.strings(new Mods(settings).recent()))
                .put("keepsExamples", settings.configFolder() != null)
                .build();
    }

    /** The names of the folders in a folder, and never of its files. For no path, those of the user's home. */
    static Mapping folders(String typed) {
        Path folder = path(typed.isBlank() ? System.getProperty("user.home") : typed);
        Stream<Path> above = folder.getParent() != null
                ? Stream.of(folder.getParent())
                : Stream.of(File.listRoots()).map(File::toPath).filter(root -> !root.equals(folder));
        return Mapping.builder()
                .put("path", folder.toString())
                .put("above", Json.strings(above.map(Path::toString).toList()))
                .put("folders", Json.strings(Mods.foldersIn(folder)))
                .build();
    }

    private static Path path(String typed) {
        try {
            return Path.of(typed.strip().replaceAll("^\"|\"$", ""))
                    .toAbsolutePath()
                    .normalize();
        } catch (InvalidPathException e) {
            throw GanglionException.usage(typed + " is not a path that this system allows");
        }
    }

    /** Takes the game's folders, of which a later one hides an earlier, and says what they hold. */
    synchronized Mapping rememberGame(List<String> typed) {
        List<Path> roots = new ArrayList<>(
                typed.stream().map(Welcome::path).map(Game::rootOf).toList());
        List<Path> inOrder = List.copyOf(roots);
        Collections.reverse(roots);
        Settings changed = settings.withGame(settings.game().withFolders(roots));
        List<String> found = inOrder.stream()
                .map(root -> GameVersion.of(root, changed.workspace()))
                .toList();
        Optional.ofNullable(settings.configFolder()).ifPresent(config -> RememberedGame.write(config, inOrder));
        settings = changed;
        return Mapping.builder().put("found", Json.strings(found)).build();
    }

    synchronized OpenFolders examples() {
        return Examples.folders(settings, mod);
    }

    /** Opens a mod; for none, the examples.  */
    synchronized OpenFolders open(String typed, boolean create) {
        if (typed.isBlank()) {
            return examples();
        }
        Path folder = path(typed);
        if (create) {
            new Mods(settings).create(folder);
        }
        OpenFolders folders = new OpenFolders(settings, folder.toString(), mod);
        new Mods(settings).remember(folder);
        return folders;
    }
}
