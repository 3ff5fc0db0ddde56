package dev.ganglion.btree;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One agent's named booleans. A flag that was never set is clear. */
public final class Flags {
    // Most agents have few flags set, so the first two need no table.
    private @Nullable String first;
    private @Nullable String second;

    /** A cleared flag keeps its entry, so that setting it again allocates nothing. */
    private @Nullable Map<String, Boolean> more;

    Flags() {}

    public boolean isSet(String name) {
        return name.equals(first) || name.equals(second) || (more != null && more.getOrDefault(name, false));
    }

    public void set(String name, boolean value) {
        if (isSet(name) == value) {
            return;
        }
        if (value ? first == null : name.equals(first)) {
            first = value ? name : null;
        } else if (value ? second == null : name.equals(second)) {
            second = value ? name : null;
        } else {
            more = more != null ? more : new HashMap<>();
            more.put(name, value);
        }
    }

    /** Clears every flag. */
    public void clear() {
        first = null;
        second = null;
        more = null;
    }

    /** A sorted copy of the names that are set. */
    public Set<String> toSet() {
        Set<String> set = new TreeSet<>(more == null ? Set.of() : more.keySet());
        for (String name : new String[] {first, second}) {
            if (name != null) {
                set.add(name);
            }
        }
        set.removeIf(name -> !isSet(name));
        return set;
    }

    @Override
    public String toString() {
        return toSet().toString();
    }
}
