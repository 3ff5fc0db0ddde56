package dev.ganglion.archive;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/**
 * Makes writers into one folder take turns, among threads and among processes. The system holds the lock, so a killed
 * process leaves only a file that means nothing, and that the next writer removes.
 */
public final class FolderLock {
    static final String NAME = ".ganglion-lock";

    // The system's locks belong to the whole process, so its threads must agree first.
    private static final Map<Path, ReentrantLock> IN_PROCESS = new ConcurrentHashMap<>();

    /** Windows refuses to open a file that is being deleted, for a moment. */
    private static final int MOST_REFUSALS = 50;

    private FolderLock() {}

    /** Does some work while no other writer changes this file, or any beside it. The folder is made if need be. */
    public static <T> T around(Path file, Supplier<T> work) {
        return around(List.of(file), work);
    }

    /** The same for several files. Folders are taken in one order, so that no two writers wait for each other. */
    public static <T> T around(Collection<Path> files, Supplier<T> work) {
        Map<Path, Path> folders = new TreeMap<>();
        files.forEach(file -> folders.putIfAbsent(Disk.folderOf(Disk.real(file)), file));
        Deque<Runnable> releases = new ArrayDeque<>();
        try {
            folders.forEach((folder, file) -> {
                ReentrantLock lock = IN_PROCESS.computeIfAbsent(folder, any -> new ReentrantLock());
                lock.lock();
                releases.push(lock::unlock);
                if (lock.getHoldCount() == 1) {
                    try {
                        FileChannel held = acquire(folder);
                        releases.push(() -> release(folder, held));
                    } catch (IOException e) {
                        throw Disk.failure(file, "written", e);
                    }
                }
            });
            return work.get();
        } finally {
            releases.forEach(Runnable::run);
        }
    }

    private static FileChannel acquire(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path file = folder.resolve(NAME);
        for (int refusals = 0; ; Disk.pause(ThreadLocalRandom.current().nextInt(2, 30))) {
            FileChannel channel = null;
            try {
                channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                refusals = 0;
                if (channel.tryLock() != null && isStill(file, channel)) {
                    return channel;
                }
            } catch (AccessDeniedException e) {
                if (++refusals > MOST_REFUSALS || !folder.toFile().canWrite()) {
                    throw e;
                }
            } catch (NoSuchFileException | OverlappingFileLockException e) {
                // The last holder has just deleted it, or is another copy of this class.
                Files.createDirectories(folder);
            } catch (IOException e) {
                if (channel != null) {
                    release(folder, channel);
                }
                throw e;
            }
            if (channel != null) {
                channel.close();
            }
        }
    }

    /** Its last holder may have deleted it meanwhile. Opening it again would drop the lock, so a random length tells. */
    private static boolean isStill(Path file, FileChannel channel) throws IOException {
        int length = ThreadLocalRandom.current().nextInt(2, 4000);
        channel.truncate(0).write(ByteBuffer.allocate(length));
        return Files.size(file) == length;
    }

    private static void release(Path folder, FileChannel channel) {
        try (channel) {
            Files.deleteIfExists(folder.resolve(NAME));
        } catch (IOException e) {
            // The lock is free all the same.
        }
    }
}
