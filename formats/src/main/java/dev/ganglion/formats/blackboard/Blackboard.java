package dev.ganglion.formats.blackboard;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.formats.blackboard.binary.Murmur3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A file's variables. Elsewhere in the file an entry is named by its index <em>within its type</em>.
 *
 * @param lists the entries of each type that has any, in the order of {@link BlackboardType}
 * @param files the table of file references if a tool wrote it otherwise than the game does; as a rule empty
 */
public record Blackboard(Map<BlackboardType, List<BlackboardEntry>> lists, List<FileReference> files) {
    public static final Blackboard EMPTY = of(List.of());

    /** Whom an entry is shared with, in the order of the stored numbers. Entries of an ASB have the first. */
    public enum Inherit {
        FROM_ROOT,
        FROM_PARENT,
        /** The entry is the file's own. */
        NONE,
        /** The number 3, which has no known meaning. */
        UNKNOWN
    }

    /** A path with the hashes of its whole, of its last part without the extension, and of the extension. */
    public record FileReference(String path, int pathHash, int nameHash, int extensionHash) {
        public static FileReference of(String path) {
            String name = path.substring(path.lastIndexOf('/') + 1);
            int dot = name.lastIndexOf('.');
            return new FileReference(
                    path,
                    Murmur3.hash(path),
                    Murmur3.hash(dot > 0 ? name.substring(0, dot) : name),
                    Murmur3.hash(dot > 0 ? name.substring(dot + 1) : ""));
        }
    }

    public Blackboard {
        Map<BlackboardType, List<BlackboardEntry>> copy = new EnumMap<>(BlackboardType.class);
        lists.forEach((type, entries) -> {
            for (BlackboardEntry entry : entries) {
                if (entry.type() != type) {
                    throw GanglionException.invalid(
                            Place.NOWHERE,
                            "the " + entry.type().word() + " '" + entry.name() + "' is among the blackboard's "
                                    + type.word() + " entries");
                }
            }
            if (!entries.isEmpty()) {
                copy.put(type, List.copyOf(entries));
            }
        });
        lists = Collections.unmodifiableMap(copy);
        files = List.copyOf(files);
    }

    /** A blackboard of these entries, which keep their order within each type. */
    public static Blackboard of(List<BlackboardEntry> entries) {
        Map<BlackboardType, List<BlackboardEntry>> lists = new EnumMap<>(BlackboardType.class);
        for (BlackboardEntry entry : entries) {
            lists.computeIfAbsent(entry.type(), type -> new ArrayList<>()).add(entry);
        }
        return new Blackboard(lists, List.of());
    }

    public Blackboard withFiles(List<FileReference> table) {
        return new Blackboard(lists, table);
    }

    /** The entries of one type. */
    public List<BlackboardEntry> entries(BlackboardType type) {
        return lists.getOrDefault(type, List.of());
    }

    /** All entries, in the order of the file. */
    public List<BlackboardEntry> entries() {
        return lists.values().stream().flatMap(List::stream).toList();
    }

    /** The entry with an index within its type; empty if the index is out of range. */
    public Optional<BlackboardEntry> entry(BlackboardType type, int index) {
        List<BlackboardEntry> entries = entries(type);
        return index >= 0 && index < entries.size() ? Optional.of(entries.get(index)) : Optional.empty();
    }

    public boolean isEmpty() {
        return lists.isEmpty();
    }
}
