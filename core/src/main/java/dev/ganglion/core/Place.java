package dev.ganglion.core;

import java.util.Locale;
import java.util.StringJoiner;

/**
 * Where a problem is. Each part is optional.
 *
 * @param location the file, through its archives; empty if not known
 * @param offset the byte offset in a binary, or -1
 * @param line the line in a text, from 1, or 0
 * @param column the column in that line, from 1, or 0
 * @param node the id of the node concerned; empty if none
 */
public record Place(String location, long offset, int line, int column, String node) {
    public static final Place NOWHERE = new Place("", -1, 0, 0, "");

    public static Place ofOffset(long offset) {
        return new Place("", offset, 0, 0, "");
    }

    public static Place ofLine(int line, int column) {
        return new Place("", -1, line, column, "");
    }

    public static Place ofNode(String node) {
        return NOWHERE.withNode(node);
    }

    public static Place ofLocation(String location) {
        return NOWHERE.in(location);
    }

    /** This place in the given file, unless it names a file already. */
    public Place in(String file) {
        return location.isEmpty() ? new Place(file, offset, line, column, node) : this;
    }

    public Place withNode(String id) {
        return new Place(location, offset, line, column, id);
    }

    /** The form that editors can follow, {@code file:line:column}, with the offset and node after it. */
    @Override
    public String toString() {
        StringJoiner parts = new StringJoiner(": ");
        if (line > 0 && location.isEmpty()) {
            parts.add("line " + line + (column > 0 ? ", column " + column : ""));
        } else if (line > 0) {
            parts.add(location + ":" + line + (column > 0 ? ":" + column : ""));
        } else if (!location.isEmpty()) {
            parts.add(location);
        }
        if (offset >= 0) {
            parts.add("offset 0x" + Long.toHexString(offset).toUpperCase(Locale.ROOT));
        }
        if (!node.isEmpty()) {
            parts.add(node);
        }
        return parts.toString();
    }
}
