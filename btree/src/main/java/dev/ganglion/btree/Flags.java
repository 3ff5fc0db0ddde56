package dev.ganglion.btree;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** One agent's named booleans. A flag that was never set is clear. */
public final class Flags {
    // A cleared flag keeps its entry, so that setting it again allocates nothing.
    private final Map<String, Boolean> flags = new HashMap<>();

    Flags() {}

    public boolean isSet(String name) {
        return flags.getOrDefault(name, false);
    }

    public void set(String name, boolean value) {
        flags.put(requireNonNull(name), value);
    }

    /** Clears every flag. */
    public void clear() {
        flags.clear();
    }

    /** A sorted copy of the names that are set. */
    public Set<String> toSet() {
        return flags.keySet().stream().filter(this::isSet).collect(Collectors.toCollection(TreeSet::new));
    }

    @Override
    public String toString() {
        return toSet().toString();
    }
}
