package dev.ganglion.toolkit.names;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Place;
import dev.ganglion.core.text.Text;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.results.Imported;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Word lists with a name on each line, and the user's own dictionary, which is one with a version line first. */
public final class NameLists {
    private static final String HEADER = "# ganglion names ";
    private static final int VERSION = 1;

    private NameLists() {}

    /** The user's dictionary in a configuration folder. */
    public static Path dictionaryIn(Path configFolder) {
        return configFolder.resolve("names.txt");
    }

    /** The names in a list, or in the {@code .txt} lists of a folder. Lines are not trimmed: some names end in a space. */
    public static List<String> read(Path path) {
        if (Files.isDirectory(path)) {
            return Disk.filesBelow(path).stream()
                    .filter(file -> FileNames.endsWith(Disk.nameOf(file), ".txt"))
                    .flatMap(file -> read(file).stream())
                    .toList();
        }
        try {
            List<String> lines = Text.decode(Disk.read(path))
                    .content()
                    .lines()
                    .filter(line -> !line.isEmpty())
                    .toList();
            if (lines.isEmpty() || !lines.get(0).startsWith(HEADER)) {
                return lines;
            }
            if (!lines.get(0).strip().equals(HEADER + VERSION)) {
                throw GanglionException.unsupported(
                        Place.ofLine(1, 1), "this dictionary is of a later version; use a newer Ganglion");
            }
            return lines.subList(1, lines.size());
        } catch (GanglionException e) {
            throw e.in(path.toString());
        }
    }

    /** Adds names to the user's dictionary. */
    static Imported add(Path configFolder, Set<String> names) {
        Path dictionary = dictionaryIn(configFolder);
        Set<String> all = new LinkedHashSet<>(Files.exists(dictionary) ? read(dictionary) : List.of());
        int before = all.size();
        all.addAll(names);
        if (all.size() > before) {
            Disk.write(dictionary, (HEADER + VERSION + "\n" + String.join("\n", all) + "\n").getBytes(UTF_8));
        }
        return new Imported(names.size(), all.size() - before, all.size(), dictionary);
    }

    /** The names of the user's dictionary, if there is one, and of further lists. */
    public static KeyNames dictionary(@Nullable Path configFolder, List<Path> lists) {
        return new NameDictionary(() -> Stream.concat(
                        Stream.ofNullable(configFolder)
                                .map(NameLists::dictionaryIn)
                                .filter(Files::exists),
                        lists.stream())
                .flatMap(list -> read(list).stream())
                .toList());
    }
}
