package dev.ganglion.toolkit.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.toolkit.files.Sums;
import dev.ganglion.toolkit.formats.FileNames;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The files of a game that may hold logic, as they are now.
 *
 * @param stamp changes whenever one of them does
 */
record Dump(List<Path> files, String stamp) {
    /** Most of a game's files are pictures, sounds and models, and even asking for their dates takes seconds. */
    private static final Set<String> ASSETS = Set.of(
            "txtg",
            "bntx",
            "bwav",
            "bars",
            "bfstm",
            "bfstp",
            "webm",
            "mp4",
            "jpg",
            "png",
            "mc",
            "bfres",
            "sbfres",
            "sbitemico",
            "bphsh",
            "bphnm",
            "shksc",
            "shknm2",
            "shktmrb",
            "hkrb",
            "chunk",
            "quad",
            "crbin",
            "vsts",
            "sstera");

    /** A later folder's file hides that of an earlier one. */
    static Dump of(List<Path> folders) {
        Map<String, Path> files = new TreeMap<>();
        Map<String, String> stamps = new TreeMap<>();
        for (Path root : folders) {
            Set<Path> seen = new HashSet<>();
            Deque<Map.Entry<String, Path>> left = new ArrayDeque<>(List.of(Map.entry("", root)));
            while (!left.isEmpty()) {
                Map.Entry<String, Path> folder = left.pop();
                try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder.getValue())) {
                    for (Path entry : entries) {
                        String name = Disk.nameOf(entry);
                        String bare = FileNames.withoutZstd(name);
                        if (name.startsWith(".") || ASSETS.contains(bare.substring(bare.lastIndexOf('.') + 1))) {
                            continue;
                        }
                        BasicFileAttributes about = attributes(entry);
                        if (about != null && about.isDirectory() && seen.add(Disk.real(entry))) {
                            left.push(Map.entry(folder.getKey() + name + "/", entry));
                        } else if (about != null
                                && about.isRegularFile()
                                && files.putIfAbsent(folder.getKey() + name, entry) == null) {
                            stamps.put(
                                    folder.getKey() + name,
                                    folders.indexOf(root) + " " + about.size() + " "
                                            + about.lastModifiedTime().toMillis());
                        }
                    }
                } catch (IOException e) {
                    throw Disk.failure(folder.getValue(), "listed", e);
                }
            }
        }
        return new Dump(List.copyOf(files.values()), Sums.of(stamps.toString().getBytes(UTF_8)));
    }

    private static @Nullable BasicFileAttributes attributes(Path entry) throws IOException {
        try {
            return Files.readAttributes(entry, BasicFileAttributes.class);
        } catch (NoSuchFileException e) {
            return null;
        }
    }
}
