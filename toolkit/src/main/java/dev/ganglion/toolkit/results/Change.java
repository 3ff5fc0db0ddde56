package dev.ganglion.toolkit.results;

/**
 * One difference between two files, in the terms of the named form.
 *
 * @param location the file, as a path from what was compared
 * @param node the id of the node concerned; empty if none
 * @param field the keys that lead to the value, joined by dots; empty for a whole node or file
 * @param before the old value on one line; empty if there was none, or if it was the default
 */
public record Change(String location, Kind kind, String node, String field, String before, String after) {
    /** What happened. */
    public enum Kind {
        ADDED,
        REMOVED,
        CHANGED,
        /** A link leads to another node. */
        RELINKED,
        REORDERED
    }
}
