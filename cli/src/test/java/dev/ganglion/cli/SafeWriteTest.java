package dev.ganglion.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.SarcLayout;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A write is whole or absent. */
class SafeWriteTest {
    @TempDir
    Path temp;

    private Path pack;
    private byte[] original;
    private List<String> convert;

    @BeforeEach
    void packWithALargeMember() {
        pack = temp.resolve("P.pack");
        original = SarcLayout.usual(false, 8)
                .write(Map.of(
                        "AI/P.ainb", Disk.read(Cli.example("ainb/Arena.root.ainb")), "large", new byte[24 << 20]));
        Disk.write(pack, original);
        convert = Cli.inOwnProcess(
                "-Xmx400m", "convert", Cli.example("ainb/Prowler.root.ainb.json"), "-o", pack + "//AI/P.ainb");
    }

    @Test
    void aProcessKilledWhileItWritesLeavesAWholeFile() throws Exception {
        Process process = new ProcessBuilder(convert).start();
        while (process.isAlive() && temp.toFile().list().length == 1) {
            Thread.onSpinWait();
        }
        process.destroyForcibly().waitFor();
        // The kill may come a moment too late, after the rename; then the new file must be whole.
        assertThat(Disk.holds(pack, original)
                        || Cli.run("diff", pack + "//AI/P.ainb", Cli.example("ainb/Prowler.root.ainb"))
                                        .exit()
                                == 0)
                .isTrue();
        assertThat(Disk.filesBelow(temp)).containsExactly(pack);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDiskWithNoRoomLeavesTheOldFile() throws Exception {
        Process process = new ProcessBuilder(
                        Stream.concat(Stream.of("sh", "-c", "ulimit -f 4096; exec \"$@\"", "sh"), convert.stream())
                                .toList())
                .start();
        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8)).contains("P.pack: cannot be written");
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(Disk.holds(pack, original)).isTrue();
        assertThat(temp.toFile().list()).containsExactly("P.pack");
    }
}
