package dev.ganglion.archive;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reading and safely replacing files. Every failure is a {@link GanglionException} that names the file. */
public final class Disk {
    /** The ending of a file that is being written. One that a killed process left behind is never taken for content. */
    private static final String UNFINISHED = ".ganglion-tmp";

    /** From this size, or when it replaces another, a file is on the disk before it gets its name. */
    private static final int SYNCED_SIZE = 1 << 20;

    private static final int LONGEST_WAIT_MILLIS = 2000;

    private Disk() {}

    public static GanglionException failure(Path file, String doing, IOException e) {
        String reason = e instanceof FileSystemException failed ? failed.getReason() : e.getMessage();
        if (e instanceof NoSuchFileException) {
            reason = "no such file or folder";
        } else if (e instanceof AccessDeniedException) {
            reason = "permission denied; it may be read-only, or open in another program";
        } else if (e instanceof FileAlreadyExistsException exists) {
            reason = exists.getFile() + " is a file, where a folder is needed";
        }
        return GanglionException.io(file.toString(), "cannot be " + doing + ": " + (reason != null ? reason : e), e);
    }

    public static long size(Path file) {
        try {
            return Files.size(file);
        } catch (IOException e) {
            throw failure(file, "read", e);
        }
    }

    public static byte[] read(Path file) {
        Limits.check(size(file), Limits.FILE, "bytes in one file", Place.ofLocation(file.toString()));
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw failure(file, "read", e);
        }
    }

    static byte[] head(Path file, int length) {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(length);
        } catch (IOException e) {
            throw failure(file, "read", e);
        }
    }

    /** Writes a file whole or not at all: beside the target, read back, then renamed. Folders are made as needed. */
    public static void write(Path file, byte[] content) {
        FolderLock.around(file, () -> {
            replace(file, content);
            return file;
        });
    }

    private static void replace(Path file, byte[] content) {
        Path target = real(file);
        // The folder is locked, so one name serves all writers, and each takes away what a killed one left.
        Path unfinished = target.resolveSibling(UNFINISHED);
        try {
            boolean replaces = Files.exists(target);
            requireReplaceable(file);
            Files.deleteIfExists(unfinished);
            try (FileChannel out =
                    FileChannel.open(unfinished, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                for (int at = 0; at < content.length; ) {
                    at += out.write(ByteBuffer.wrap(content, at, Math.min(SYNCED_SIZE, content.length - at)));
                }
                if (replaces || content.length >= SYNCED_SIZE) {
                    out.force(false);
                }
            }
            if (!holds(unfinished, content)) {
                throw new IOException("what was read back differs from what was written");
            }
            if (replaces && isPosix(target)) {
                Files.setPosixFilePermissions(unfinished, Files.getPosixFilePermissions(target));
            }
            rename(unfinished, target);
        } catch (IOException e) {
            GanglionException failure = failure(file, "written", e);
            try {
                Files.deleteIfExists(unfinished);
            } catch (IOException also) {
                failure.addSuppressed(also);
            }
            throw failure;
        }
    }

    private static boolean isPosix(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** Refuses a file that is read-only or no ordinary one. A rename would replace either without a word. */
    public static void requireReplaceable(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw GanglionException.io(file.toString(), "cannot be written: it is not an ordinary file", null);
        }
        try {
            if (Files.exists(file)
                    && (isPosix(file)
                            ? !Files.getPosixFilePermissions(file).contains(PosixFilePermission.OWNER_WRITE)
                            : !file.toFile().canWrite())) {
                throw GanglionException.io(
                        file.toString(),
                        "cannot be written: it is read-only. Make it writable, or name another place",
                        null);
            }
        } catch (IOException e) {
            throw failure(file, "written", e);
        }
    }

    /** On Windows a file that another program has open cannot be replaced, and a virus scanner lets go in a moment. */
    static void rename(Path from, Path to) throws IOException {
        for (int wait = 20; ; wait *= 2) {
            try {
                Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException e) {
                if (wait > LONGEST_WAIT_MILLIS) {
                    throw new IOException(
                            "another program has it open, such as an emulator or a virus scanner; close that and try again"
                                    + (e.getReason() == null
                                            ? ""
                                            : " (" + e.getReason().strip() + ")"),
                            e);
                }
                pause(wait);
            }
        }
    }

    static void pause(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw GanglionException.io("", "the work was interrupted", e);
        }
    }

    /** Writes a file unless it holds this content already, so that its date stays. Says whether it wrote. */
    public static boolean update(Path file, byte[] content) {
        if (holds(file, content)) {
            return false;
        }
        write(file, content);
        return true;
    }

    /** Whether a file exists and has exactly this content. */
    public static boolean holds(Path file, byte[] content) {
        if (!Files.isRegularFile(file) || size(file) != content.length) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] part = new byte[Math.min(content.length, 1 << 16)];
            for (int at = 0; at < content.length; at += part.length) {
                int read = in.readNBytes(part, 0, part.length);
                if (!Arrays.equals(part, 0, read, content, at, Math.min(content.length, at + part.length))) {
                    return false;
                }
            }
            return true;
        } catch (IOException e) {
            throw failure(file, "read", e);
        }
    }

    public static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw failure(file, "deleted", e);
        }
    }

    /** What a folder holds, sorted by name, without the folders of git and Ganglion and without unfinished files. */
    public static List<Path> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !isBookkeeping(nameOf(entry)))
                    .sorted(Comparator.comparing(Path::toString))
                    .toList();
        } catch (IOException e) {
            throw failure(folder, "listed", e);
        } catch (UncheckedIOException e) {
            throw failure(folder, "listed", requireNonNull(e.getCause()));
        }
    }

    private static boolean isBookkeeping(String name) {
        return name.startsWith(".")
                && (name.equals(".git")
                        || name.equals(".ganglion")
                        || name.equals(FolderLock.NAME)
                        || name.endsWith(UNFINISHED));
    }

    /** Every file below a folder, in the order of {@link #list}. Links are followed, but no folder is entered twice. */
    public static List<Path> filesBelow(Path folder) {
        List<Path> files = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        Deque<Path> left = new ArrayDeque<>(List.of(folder));
        while (!left.isEmpty()) {
            Path next = left.pop();
            if (Files.isRegularFile(next)) {
                files.add(next);
            } else if (Files.isDirectory(next) && seen.add(real(next))) {
                List<Path> entries = list(next);
                for (int i = entries.size() - 1; i >= 0; i--) {
                    left.push(entries.get(i));
                }
            }
        }
        return files;
    }

    /** The file at a path with {@code /} below a folder, in any letter case. A path that leads out finds nothing. */
    public static Optional<Path> find(Path folder, String path) {
        Path found = folder;
        for (String part : path.split("/")) {
            if (part.isEmpty() || part.equals(".")) {
                continue;
            }
            if (part.equals("..")
                    || part.indexOf('\\') >= 0
                    || part.indexOf(':') >= 0
                    || !found.toFile().isDirectory()) {
                return Optional.empty();
            }
            String name = new File(found.toFile(), part).exists() ? part : inAnyCase(found, part);
            if (name == null) {
                return Optional.empty();
            }
            found = found.resolve(name);
        }
        return Optional.of(found);
    }

    private static @Nullable String inAnyCase(Path folder, String name) {
        String[] names = folder.toFile().list();
        return names == null
                ? null
                : Stream.of(names)
                        .filter(name::equalsIgnoreCase)
                        .sorted()
                        .findFirst()
                        .orElse(null);
    }

    /** The absolute path with links followed, as far as it exists. */
    public static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException e) {
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : real(parent).resolve(nameOf(absolute)).normalize();
        }
    }

    /** Whether a path is a folder or lies in it, with links followed. */
    public static boolean isInside(Path path, Path folder) {
        return real(path).startsWith(real(folder));
    }

    public static String nameOf(Path path) {
        Path name = path.getFileName();
        return name == null ? "" : name.toString();
    }

    /** The folder that holds a path, relative if the path is. */
    public static Path folderOf(Path path) {
        Path parent = path.getParent();
        return parent != null ? parent : path.resolveSibling("");
    }

    /** A path that was found and not given, as a user would type it: from the current folder if it lies there. */
    public static String shortened(Path path) {
        Path current = Path.of("").toAbsolutePath();
        return (path.startsWith(current) ? current.relativize(path) : path).toString();
    }

    /** The path of a file from a folder, with {@code /}. From another drive, that is its whole path. */
    public static String relative(Path folder, Path file) {
        Path from = folder.toAbsolutePath().normalize();
        Path to = file.toAbsolutePath().normalize();
        return (Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to)
                .toString()
                .replace(to.getFileSystem().getSeparator(), "/");
    }

    /** Whether a name is that of something which an editor, git or the system leaves about. */
    public static boolean isLitter(String name) {
        return name.toLowerCase(Locale.ROOT)
                .matches("(?s)\\..*|#.*#|thumbs\\.db|desktop\\.ini|.*(~|\\.(bak\\d*|backup|orig|rej|old|sw[op]|tmp))");
    }
}
