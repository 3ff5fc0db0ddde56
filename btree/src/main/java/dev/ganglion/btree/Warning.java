package dev.ganglion.btree;

/**
 * Something in a file that loads, but probably does not do what was meant.
 *
 * @param rule where the rule concerned starts; {@link Location#NOWHERE} if the warning is about the file
 */
public record Warning(Kind kind, Location location, Location rule, String message) {
    /** The kinds of warning. Later versions may add to them. */
    public enum Kind {
        /** Drag[en]gine would refuse the file, as it does one with a byte-order mark. */
        ENGINE_REFUSES,
        /** Drag[en]gine would read other characters here. */
        ENGINE_DIFFERS,
        /** An attribute is unknown, on the wrong element, or neither {@code true} nor {@code false}. */
        IGNORED_ATTRIBUTE,
        /** An element or text stands where it is never looked at. */
        IGNORED_CONTENT,
        /** A parameter or a mode is given twice, and the last wins. */
        REPEATED,
        /** A value starts with a space, or is cut short by a comment. */
        ALTERED_TEXT,
        /** A line of a gdx-ai tree is indented otherwise than its siblings. */
        UNEVEN_INDENT,
        /** The file has rules, or conditions with "!", that Drag[en]gine does not know. */
        GANGLION_ONLY
    }

    @Override
    public String toString() {
        return location.describe(message);
    }
}
