package dev.ganglion.btree;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** A table of triggers, normally one for the whole game. Safe for use by many threads. */
public final class Triggers {
    private final Map<String, Trigger> triggers = new ConcurrentHashMap<>();

    /** An empty table. */
    public Triggers() {}

    /** The trigger of this name, which is created on first use. */
    public Trigger get(String name) {
        return triggers.computeIfAbsent(name, Trigger::new);
    }

    /** A sorted copy of the names in use. */
    public Set<String> names() {
        return new TreeSet<>(triggers.keySet());
    }
}
