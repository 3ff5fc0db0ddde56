package dev.ganglion.archive;

import dev.ganglion.core.GanglionException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file, a folder, or a path into archives: {@code Pack/Actor/Enemy.pack.zs//AI/Enemy.root.ainb}.
 *
 * @param members the name in each archive, from the outermost
 */
public record Location(Path file, List<String> members) {
    private static final String STEP = "//";

    public Location {
        members = List.copyOf(members);
    }

    public static Location of(Path file) {
        return new Location(file, List.of());
    }

    /**
     * Reads a location as a user types it. The first part that is a file is the archive, so a doubled slash after a
     * folder does no harm, and a single slash serves after the archive.
     */
    public static Location parse(String typed) {
        return parse(typed, FileSystems.getDefault());
    }

    static Location parse(String typed, FileSystem system) {
        boolean windows = system.getSeparator().equals("\\");
        String text = windows ? withoutStrayQuote(typed) : typed;
        try {
            // The start of a path on another machine is no path yet.
            int first = windows && text.matches("(?s)[\\\\/]{2}[^\\\\/]+[\\\\/].*")
                    ? text.replace('\\', '/').indexOf('/', 2) + 2
                    : 1;
            first = windows && text.matches("(?s)[\\\\/]{2}[?.][\\\\/].:.*") ? 7 : first;
            for (int at = first; at < text.length(); at++) {
                char c = text.charAt(at);
                if ((c == '/' || (windows && c == '\\'))
                        && text.charAt(at - 1) != ':'
                        && Files.isRegularFile(system.getPath(text.substring(0, at)))) {
                    boolean doubled = at + 1 < text.length() && text.charAt(at + 1) == c;
                    return new Location(
                            system.getPath(text.substring(0, at)), steps(text.substring(at + (doubled ? 2 : 1))));
                }
            }
            int step = text.indexOf(STEP, 1);
            while (step > 0
                    && (text.charAt(step - 1) == ':' || Files.isDirectory(system.getPath(text.substring(0, step))))) {
                step = text.indexOf(STEP, step + 2);
            }
            // An archive that does not exist is kept as one, so that the error names it and no folder is made for it.
            return step > 0
                    ? new Location(system.getPath(text.substring(0, step)), steps(text.substring(step + 2)))
                    : of(system.getPath(text));
        } catch (InvalidPathException e) {
            throw GanglionException.io(text, "is not a path that this system allows: " + e.getReason(), e);
        }
    }

    /** Windows turns the end of {@code "D:\mod\"} into a quote, which no name there can hold. */
    private static String withoutStrayQuote(String path) {
        return path.endsWith("\"") ? path.substring(0, path.length() - 1) + "\\" : path;
    }

    /** Splits at each {@code //}. A third slash belongs to the next name, since some names start with one. */
    private static List<String> steps(String typed) {
        // The games know their members only with forward slashes.
        String text = typed.replace('\\', '/');
        List<String> names = new ArrayList<>();
        int from = 0;
        for (int at = text.indexOf(STEP, 1); at >= 0; at = text.indexOf(STEP, from + 1)) {
            names.add(text.substring(from, at));
            from = at + 2;
        }
        if (from < text.length()) {
            names.add(text.substring(from));
        }
        return names;
    }

    // Written out, since the first use of a record's own costs a short command 20 ms.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Location that && file.equals(that.file) && members.equals(that.members);
    }

    @Override
    public int hashCode() {
        return 31 * file.hashCode() + members.hashCode();
    }

    public boolean inArchive() {
        return !members.isEmpty();
    }

    public Location member(String name) {
        return new Location(
                file, Stream.concat(members.stream(), Stream.of(name)).toList());
    }

    /** The archive that holds this member. */
    public Location archive() {
        return new Location(file, members.subList(0, members.size() - 1));
    }

    /** The name in the innermost archive, with its folders; for a file on disk, its bare name. */
    public String memberName() {
        return inArchive() ? members.get(members.size() - 1) : Disk.nameOf(file);
    }

    /** The last part of the path. */
    public String name() {
        return memberName().substring(memberName().lastIndexOf('/') + 1);
    }

    /** This location as it is written from a folder, with {@code /}. */
    public String from(Path folder) {
        return Stream.concat(Stream.of(Disk.relative(folder, file)), members.stream())
                .collect(Collectors.joining(STEP));
    }

    @Override
    public String toString() {
        return inArchive() ? file + STEP + String.join(STEP, members) : file.toString();
    }
}
