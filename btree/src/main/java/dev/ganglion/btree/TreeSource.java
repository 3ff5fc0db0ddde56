package dev.ganglion.btree;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** Where a tree and its subtrees are read from: a folder, the class path, or the game's own assets. */
@FunctionalInterface
public interface TreeSource {
    /**
     * Opens a file. The loader closes the stream.
     *
     * @param file a name from {@link #resolve}: by default a path from the root, such as {@code parts/patrol.debt},
     *     with no {@code ..} and no leading {@code /}
     */
    InputStream open(String file) throws IOException;

    /**
     * Names the file that a path means. By default, as in the engine, a path counts from the folder of the file in
     * which it stands, or from the root if it starts with {@code /}, and may not climb above the root.
     *
     * @param from the file in which the path stands; empty for the main file and for rules built in code
     */
    default String resolve(String from, String path) throws IOException {
        String folder = path.startsWith("/") ? "" : from.substring(0, from.lastIndexOf('/') + 1);
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (folder + path).split("/")) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    throw new IOException("the path climbs above the root folder");
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        return String.join("/", parts);
    }

    /** The files below a folder. Nothing outside it is read, not even through a symbolic link. */
    static TreeSource folder(Path root) {
        return file -> {
            try {
                Path real = root.resolve(file).toRealPath();
                if (!real.startsWith(root.toRealPath())) {
                    throw new IOException("it lies outside the root folder " + root);
                }
                if (!Files.isRegularFile(real)) {
                    throw new IOException("it is not a file");
                }
                return Files.newInputStream(real);
            } catch (InvalidPathException e) {
                throw new IOException("it is not a valid file name", e);
            }
        };
    }

    /**
     * The resources below a folder, as {@link Class#getResourceAsStream} finds them. A named module must open the
     * folder's package to {@code dev.ganglion.btree}.
     *
     * @param root such as {@code /behaviors}
     */
    static TreeSource classPath(Class<?> owner, String root) {
        String prefix = root.isEmpty() || root.endsWith("/") ? root : root + "/";
        return file -> {
            // Windows would take a backslash for a separator, and so for a way out of the root.
            InputStream stream = file.contains("\\") ? null : owner.getResourceAsStream(prefix + file);
            if (stream == null) {
                throw new NoSuchFileException(prefix + file);
            }
            return stream;
        };
    }
}
