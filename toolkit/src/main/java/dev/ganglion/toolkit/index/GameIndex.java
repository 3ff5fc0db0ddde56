package dev.ganglion.toolkit.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.archive.Disk;
import dev.ganglion.archive.FolderLock;
import dev.ganglion.archive.Item;
import dev.ganglion.archive.Location;
import dev.ganglion.archive.ZstdDictionaries;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.game.Knowledge;
import dev.ganglion.toolkit.files.GameLayout;
import dev.ganglion.toolkit.files.Sums;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.results.Progress;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a dump holds and teaches. It is one file in the cache folder, named after the dump's state, which appears whole or
 * not at all. Whatever is wrong with it, it is made anew. Safe for use by many threads.
 */
public final class GameIndex implements Knowledge, KeyNames {
    static final String FILES = "files";
    static final String ENTRIES = "entries";
    static final String TERMS = "terms";
    static final String NAMED = "named";
    static final String TOPICS = "topics";

    /** What the name of a file that lies in no archive starts with, and the terms that are no words. */
    static final String LOOSE = "\0";

    static final String HASH = "\0#";
    static final String UNREADABLE = "\0?";

    /** Raise it whenever a format teaches something else. */
    private static final int VERSION = 1;

    private static final int SHARDS = 32;

    /** A file on disk, with the numbers of the distinct files in it. */
    @SuppressWarnings("ArrayRecordComponent") // There are millions of numbers, and nothing compares these.
    private record Held(Path file, int[] entries) {}

    private record Entry(String name, long sum) {
        String path() {
            return name.startsWith(LOOSE)
                    ? FileNames.withoutZstd(name.substring(1))
                    : name.substring(name.lastIndexOf("//") + (name.contains("//") ? 2 : 1));
        }

        Location in(Path file) {
            return new Location(file, name.isEmpty() || name.startsWith(LOOSE) ? List.of() : List.of(name.split("//")));
        }
    }

    /** A place of a file. Places with the same number hold the same name and bytes; 0 and up, or -1 for a file that cannot be opened. */
    public record Copy(Location location, int number) {}

    private final List<Path> folders;
    private final Path cache;
    private final ZstdDictionaries dictionaries;
    private final Progress progress;
    private final Map<String, Object> loaded = new ConcurrentHashMap<>();
    private @Nullable Dump dump;
    private @Nullable Map<String, byte[]> built;

    public GameIndex(List<Path> folders, Path cache, ZstdDictionaries dictionaries, Progress progress) {
        this.folders = folders;
        this.cache = cache;
        this.dictionaries = dictionaries;
        this.progress = progress;
    }

    static String keysOf(String topic) {
        return "keys/" + topic;
    }

    static String shardOf(String topic, String key) {
        return "facts/" + topic + "/" + Math.floorMod(key.hashCode(), SHARDS);
    }

    private synchronized byte[] part(String name) {
        dump = dump != null ? dump : Dump.of(folders);
        Dump present = dump;
        String game = "game-" + Sums.of(folders.toString().getBytes(UTF_8)) + "-";
        Path file = cache.resolve(game + VERSION + "-" + present.stamp() + ".zip");
        Supplier<Optional<byte[]>> stored = () -> {
            try {
                return Optional.of(Parts.read(file, name));
            } catch (IOException | IllegalArgumentException e) {
                return Optional.empty();
            }
        };
        if (built == null) {
            try {
                // A second process waits for the first, and then finds its work.
                return stored.get()
                        .orElseGet(() -> FolderLock.around(
                                file,
                                () -> stored.get().orElseGet(() -> {
                                    Disk.write(file, Parts.zip(build(present)));
                                    Disk.list(cache).stream()
                                            .filter(old -> Disk.nameOf(old).startsWith(game) && !old.equals(file))
                                            .forEach(Disk::delete);
                                    return Objects.requireNonNull(build(present).get(name));
                                })));
            } catch (GanglionException e) {
                // Without a cache that can be written, the index serves this process alone.
            }
        }
        return Objects.requireNonNull(build(present).get(name));
    }

    private Map<String, byte[]> build(Dump present) {
        if (built == null) {
            built = new Indexer(folders, dictionaries, progress).run(present);
        }
        return built;
    }

    @SuppressWarnings("unchecked") // Each key has one reader.
    private <T> T load(String key, Supplier<T> read) {
        Object known = loaded.get(key);
        if (known == null) {
            synchronized (this) {
                known = loaded.get(key);
                known = known != null ? known : read.get();
                loaded.put(key, known);
            }
        }
        return (T) known;
    }

    private <T> List<T> list(String name, Function<Parts.In, T> item) {
        return load(name, () -> {
            Parts.In in = new Parts.In(ByteBuffer.wrap(part(name)));
            return in.list(() -> item.apply(in));
        });
    }

    private List<Held> files() {
        return list(FILES, in -> new Held(folders.get(in.number()).resolve(in.text()), in.numbers()));
    }

    private List<Entry> entries() {
        return list(ENTRIES, in -> new Entry(in.text(), in.bytes().getLong()));
    }

    @Override
    public List<String> keys(String topic) {
        return list(TOPICS, Parts.In::text).contains(topic) ? list(keysOf(topic), Parts.In::text) : List.of();
    }

    @Override
    public List<Fact> facts(String topic, String key) {
        return Collections.binarySearch(keys(topic), key) < 0
                ? List.of()
                : list(
                                shardOf(topic, key),
                                in -> Map.entry(
                                        in.text(),
                                        in.list(() -> new Fact(
                                                in.list(in::text),
                                                in.number(),
                                                in.list(() -> new Example(in.text(), in.text()))))))
                        .stream()
                        .filter(each -> each.getKey().equals(key))
                        .findFirst()
                        .orElseThrow()
                        .getValue();
    }

    @Override
    public @Nullable String nameOf(int hash) {
        return load(
                        "hashes",
                        () -> keys(NAMES).stream()
                                .collect(Collectors.toMap(KeyNames::hash, name -> name, (first, second) -> first)))
                .get(hash);
    }

    /** The paths of all files and members, as the game names them. */
    public Set<String> paths() {
        return load("paths", () -> entries().stream().map(Entry::path).collect(Collectors.toSet()));
    }

    /** Whether a file of the game names this path. */
    public boolean names(String path) {
        return load("named paths", () -> new HashSet<>(list(NAMED, Parts.In::text)))
                .contains(path);
    }

    /** Whether some pack of the game holds this very member. */
    public boolean holds(Item member) {
        return load("members", () -> new HashSet<>(entries()))
                .contains(new Entry(member.location().memberName(), Indexer.sum(member.stored())));
    }

    public List<Location> copiesOf(Set<String> members) {
        BitSet wanted = new BitSet();
        List<Entry> entries = entries();
        IntStream.range(0, entries.size())
                .filter(i -> !entries.get(i).name().startsWith(LOOSE)
                        && members.contains(entries.get(i).path()))
                .forEach(wanted::set);
        return places(wanted, file -> true).stream().map(Copy::location).toList();
    }

    /**
     * The files below a folder that may have a term or a key, in the order of a walk. Numbers are no terms.
     *
     * @param folder in one of the game's, as that was given
     */
    public List<Copy> candidates(Path folder, Predicate<String> term, IntPredicate key) {
        BitSet wanted = new BitSet();
        Parts.In in = new Parts.In(ByteBuffer.wrap(part(TERMS)));
        for (int left = in.number(); left > 0; left--) {
            String word = in.text();
            if (word.equals(UNREADABLE)
                    || (word.startsWith(HASH)
                            ? key.test(Integer.parseInt(word.substring(HASH.length())))
                            : term.test(word))) {
                IntStream.of(in.numbers()).forEach(wanted::set);
            } else {
                in.bytes().position(4 * in.number() + in.bytes().position());
            }
        }
        return places(wanted, file -> file.startsWith(folder));
    }

    private List<Copy> places(BitSet wanted, Predicate<Path> among) {
        List<Entry> entries = entries();
        List<Copy> found = new ArrayList<>();
        for (Held held : wanted.isEmpty() ? List.<Held>of() : files()) {
            for (int number : held.entries()) {
                if (wanted.get(number) && among.test(held.file())) {
                    found.add(new Copy(
                            entries.get(number).in(held.file()),
                            entries.get(number).name().isEmpty() ? -1 : number));
                }
            }
        }
        return found;
    }

    /** One place of each file and member whose path is wanted, and each archive whose name is. */
    public List<Location> find(Predicate<String> wanted) {
        BitSet matching = new BitSet();
        List<Entry> entries = entries();
        Set<String> seen = new HashSet<>();
        IntStream.range(0, entries.size())
                .filter(i -> !entries.get(i).name().isEmpty()
                        && wanted.test(entries.get(i).path())
                        && seen.add(entries.get(i).path()))
                .forEach(matching::set);
        Set<Integer> told = new HashSet<>();
        return Stream.concat(
                        files().stream()
                                .map(Held::file)
                                .filter(file ->
                                        GameLayout.isArchiveName(Disk.nameOf(file)) && wanted.test(Disk.nameOf(file)))
                                .map(Location::of),
                        places(matching, file -> true).stream()
                                .filter(copy -> told.add(copy.number()))
                                .map(Copy::location))
                .toList();
    }
}
