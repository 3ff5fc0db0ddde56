package dev.ganglion.archive;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Path logic on a file system that behaves as Windows' does. */
class WindowsPathsTest {
    private final FileSystem windows = Jimfs.newFileSystem(
            Configuration.windows().toBuilder().setRoots("C:\\", "D:\\").build());

    private Path file(String path) throws IOException {
        Path file = windows.getPath(path);
        Files.createDirectories(file.getParent());
        return Files.write(file, new byte[1]);
    }

    @Test
    void aMembersNameHasForwardSlashesHoweverItIsTyped() throws IOException {
        Path pack = file("D:\\my mods\\敵.pack.zs");
        for (String typed : List.of(
                "D:\\my mods\\敵.pack.zs//AI\\New.ainb",
                "D:/my mods/敵.pack.zs//AI/New.ainb",
                "D:\\my mods\\敵.pack.zs\\AI\\New.ainb")) {
            assertThat(Location.parse(typed, windows)).as(typed).isEqualTo(new Location(pack, List.of("AI/New.ainb")));
        }
    }

    @Test
    void theQuoteThatEndsAQuotedFolderIsDropped() {
        assertThat(Location.parse("D:\\mod\"", windows).file()).isEqualTo(windows.getPath("D:\\mod"));
    }

    @Test
    void aFileOnAnotherDriveIsNamedWhole() throws IOException {
        Location location = Location.of(file("D:\\AI\\Prowler.root.ainb"));
        assertThat(location.from(windows.getPath("C:\\tests"))).isEqualTo("D:/AI/Prowler.root.ainb");
        assertThat(location.from(windows.getPath("D:\\tests"))).isEqualTo("../AI/Prowler.root.ainb");
        assertThat(Disk.isInside(location.file(), windows.getPath("C:\\"))).isFalse();
        assertThat(Disk.isInside(location.file(), windows.getPath("d:\\ai"))).isTrue();
    }
}
