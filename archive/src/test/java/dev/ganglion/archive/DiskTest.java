package dev.ganglion.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiskTest {
    @TempDir
    Path temp;

    private static void count(Path file, int times) {
        IntStream.range(0, times)
                .parallel()
                .forEach(i -> FolderLock.around(file, () -> {
                    Disk.write(file, new byte[Disk.read(file).length + 1]);
                    return file;
                }));
    }

    /** Another process that counts in the same file. */
    static class Counter {
        public static void main(String[] args) {
            System.out.println();
            count(Path.of(args[0]), 60);
        }
    }

    @Test
    void threadsAndProcessesTakeTurnsAndLeaveNothingBehind() throws Exception {
        Path file = temp.resolve("count");
        Disk.write(file, new byte[0]);
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path")
                                + File.pathSeparator
                                + System.getProperty("jdk.module.path", ""),
                        Counter.class.getName(),
                        file.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertThat(other.getInputStream().read()).isNotNegative();
        count(file, 60);
        assertThat(other.waitFor()).isZero();
        assertThat(file).hasSize(120);
        assertThat(temp.toFile().list()).containsExactly("count");
    }

    @Test
    void whatAKilledWriterLeftIsNoContentAndGoesWithTheNextWrite() throws IOException {
        Files.write(temp.resolve(FolderLock.NAME), new byte[3]);
        Files.write(temp.resolve(".ganglion-tmp"), new byte[3]);
        assertThat(Disk.filesBelow(temp)).isEmpty();
        Disk.write(temp.resolve("a"), new byte[1]);
        assertThat(temp.toFile().list()).containsExactly("a");
    }

    @Test
    void aReadOnlyFileOrAFolderIsNotReplaced() {
        Path file = temp.resolve("in/a");
        Disk.write(file, new byte[1]);
        assertThat(file.toFile().setReadOnly()).isTrue();
        assertThatThrownBy(() -> Disk.write(file, new byte[2])).hasMessageContaining("read-only");
        assertThatThrownBy(() -> Disk.write(temp.resolve("in"), new byte[2]))
                .hasMessageContaining("not an ordinary file");
        assertThatThrownBy(() -> Disk.write(file.resolve("b"), new byte[2]))
                .hasMessageContaining("where a folder is needed");
        assertThat(file).hasSize(1);
    }

    @Test
    void aDifferenceAnywhereInALargeFileIsSeen() {
        Path file = temp.resolve("a");
        byte[] content = new byte[(1 << 20) + 70_000];
        new Random(1).nextBytes(content);
        assertThat(Disk.update(file, content)).isTrue();
        assertThat(Disk.update(file, content)).isFalse();
        for (int at : new int[] {0, 1 << 16, content.length - 1}) {
            content[at]++;
            assertThat(Disk.holds(file, content)).isFalse();
            content[at]--;
        }
        assertThat(Disk.holds(file, Arrays.copyOf(content, 10))).isFalse();
    }

    @Test
    void aFileIsFoundInAnyCaseButNeverOutside() {
        Disk.write(temp.resolve("in/AI/Guard.ainb"), new byte[1]);
        Disk.write(temp.resolve("out"), new byte[1]);
        assertThat(Disk.find(temp.resolve("in"), "./ai//guard.AINB").orElseThrow())
                .isRegularFile();
        for (String path : List.of("../out", "AI/None", "AI/Guard.ainb/x")) {
            assertThat(Disk.find(temp.resolve("in"), path)).as(path).isEmpty();
        }
    }

    @Test
    void aReplacedFileKeepsItsPermissions() throws IOException {
        assumeTrue(temp.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Path file = temp.resolve("a");
        Disk.write(file, new byte[1]);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
        Disk.write(file, new byte[2]);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rwxr-----");
    }

    /** A folder in the way refuses a rename on any system, as an open file does on Windows. */
    @Test
    void aRefusedRenameIsTriedAgainAndThenExplained() throws IOException {
        Path from = Files.write(temp.resolve("from"), new byte[3]);
        Path to = Files.createDirectory(temp.resolve("to"));
        assertThatThrownBy(() -> Disk.rename(from, to)).hasMessageContaining("another program has it open");
        CompletableFuture<Void> lettingGo = CompletableFuture.runAsync(
                () -> Disk.delete(to), CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS));
        Disk.rename(from, to);
        lettingGo.join();
        assertThat(to).hasSize(3);
    }

    @Test
    void theFoldersOfGitAndGanglionAreNoContent() {
        Stream.of(".git/a", ".ganglion/b", ".other/c").forEach(name -> Disk.write(temp.resolve(name), new byte[1]));
        assertThat(Disk.filesBelow(temp)).containsExactly(temp.resolve(".other/c"));
    }
}
