package dev.ganglion.toolkit.names;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Source;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Recognition;
import dev.ganglion.toolkit.results.Imported;
import dev.ganglion.toolkit.results.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;

/** Adds key names to the user's dictionary: from word lists, from the keys of YAML files, and from a game's strings. */
public final class NameImport {
    private static final int LONGEST = 255;

    private NameImport() {}

    public static Outcome<Imported> run(Workspace workspace, Path configFolder, List<String> paths) {
        Sink<Imported> sink = new Sink<>(workspace);
        Set<String> names = new LinkedHashSet<>();
        Set<Integer> keys = ConcurrentHashMap.newKeySet();
        List<Scope> games = new ArrayList<>();
        for (String path : paths) {
            sink.attempt(() -> {
                Scope scope = Scope.of(workspace, path);
                if (scope.isFile() && Text.looksLikeText(scope.source().item().head())) {
                    names.addAll(fromText(scope.source()));
                } else {
                    games.add(scope);
                    if (!addKeys(scope, keys) && scope.isFolder()) {
                        names.addAll(NameLists.read(scope.location().file()));
                    }
                }
            });
        }
        int[] wanted = keys.stream().mapToInt(Integer::intValue).sorted().toArray();
        for (Scope scope : games) {
            Set<String> found = ConcurrentHashMap.newKeySet();
            sink.absorb(Walk.all(scope, (source, unused) -> {
                if (!source.item().isArchive()) {
                    harvest(source.item().content(), wanted, found);
                }
            }));
            names.addAll(new TreeSet<>(found));
        }
        names.removeIf(name -> name.isEmpty() || name.contains("\n") || name.contains("\r"));
        if (names.isEmpty() && !sink.hasFailed()) {
            sink.note("No names were found. Give a list with a name on each line, a YAML file, or a folder that holds"
                    + " AAMP files together with the files that name their keys.");
        }
        sink.result(NameLists.add(configFolder, names));
        return sink.outcome();
    }

    /** Adds the hashes of all keys in a scope, and says whether it has any. A folder with none is one of word lists. */
    private static boolean addKeys(Scope scope, Set<Integer> keys) {
        Set<Integer> own = ConcurrentHashMap.newKeySet();
        // Archives that cannot be read are reported once, by the second pass.
        Walk.logic(scope, (logic, unused) -> logic.keyHashes().forEach(own::add));
        keys.addAll(own);
        return !own.isEmpty();
    }

    private static List<String> fromText(Source source) {
        if (FileNames.formOf(source.item().location().name()).isEmpty()
                && Recognition.of(source.item()).isEmpty()) {
            return NameLists.read(source.item().location().file());
        }
        List<String> keys = new ArrayList<>();
        try {
            collectKeys(Text.decode(source.item().content()).tree(), keys);
        } catch (GanglionException e) {
            throw e.in(source.location());
        }
        return keys;
    }

    private static void collectKeys(TextNode node, List<String> keys) {
        if (node instanceof Mapping mapping) {
            for (Mapping.Entry entry : mapping.entries()) {
                if (entry.key().type() != Scalar.Type.INTEGER) {
                    keys.add(entry.name());
                }
                collectKeys(entry.value(), keys);
            }
        } else if (node instanceof Sequence sequence) {
            sequence.items().forEach(item -> collectKeys(item, keys));
        }
    }

    /** Tries each run of printable bytes, and in a text each word between marks of punctuation. */
    private static void harvest(byte[] content, int[] wanted, Set<String> found) {
        CRC32 crc = new CRC32();
        for (String marks : Text.looksLikeText(content) ? List.of("", " :,'\"{}[]<>=") : List.of("")) {
            boolean[] ends = new boolean[256];
            Arrays.fill(ends, 0, ' ', true);
            marks.chars().forEach(mark -> ends[mark] = true);
            int start = 0;
            for (int at = 0; at <= content.length; at++) {
                if (at < content.length && !ends[content[at] & 0xFF]) {
                    continue;
                }
                if (at > start && at - start <= LONGEST && isPlausible(content, start, at)) {
                    crc.reset();
                    crc.update(content, start, at - start);
                    if (Arrays.binarySearch(wanted, (int) crc.getValue()) >= 0) {
                        found.add(new String(content, start, at - start, UTF_8));
                    }
                }
                start = at + 1;
            }
        }
    }

    /** Textures and sounds hold millions of chance runs, some of which would match. Only ASCII and Japanese pass. */
    private static boolean isPlausible(byte[] content, int start, int end) {
        for (int at = start; at < end; at++) {
            if (content[at] < 0) {
                if ((content[at] & 0xF0) != 0xE0
                        || at + 2 >= end
                        || (content[at + 1] & 0xC0) != 0x80
                        || (content[at + 2] & 0xC0) != 0x80) {
                    return false;
                }
                at += 2;
            } else if ("`~^|\\$;?".indexOf(content[at]) >= 0) {
                return false;
            }
        }
        return true;
    }
}
