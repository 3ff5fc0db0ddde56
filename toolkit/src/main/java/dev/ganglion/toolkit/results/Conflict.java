package dev.ganglion.toolkit.results;

import java.util.List;

/**
 * Two edits that cannot both hold.
 *
 * @param location the file, as a path from what was merged
 * @param node the id of the node concerned; empty if none
 * @param field the keys that lead to the value, joined by dots; empty for a whole node or file
 * @param sides what each of the mods concerned has there
 */
public record Conflict(String location, String node, String field, String message, List<Side> sides) {
    public Conflict {
        sides = List.copyOf(sides);
    }

    /** One mod's value, on one line. */
    public record Side(String mod, String value) {}
}
