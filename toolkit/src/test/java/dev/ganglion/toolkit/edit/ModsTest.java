package dev.ganglion.toolkit.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Links;
import dev.ganglion.toolkit.files.Game;
import dev.ganglion.toolkit.files.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModsTest {
    @TempDir
    Path temp;

    @Test
    void aRecentListOfVersion1OpensAndGrows() throws IOException {
        Path old = Files.createDirectory(temp.resolve("Old mod"));
        Files.writeString(
                temp.resolve("recent.txt"), "# ganglion recent 1\n" + old + "\n" + temp.resolve("Gone") + "\n");
        Mods mods = new Mods(new Settings(Game.NONE, temp, List.of(), Links.STRICT, Set.of()));
        assertThat(mods.recent()).containsExactly(old.toString());
        mods.remember(temp);
        assertThat(mods.recent()).containsExactly(temp.toString(), old.toString());
    }
}
