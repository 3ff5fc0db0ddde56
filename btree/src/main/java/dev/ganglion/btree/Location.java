package dev.ganglion.btree;

/**
 * A place in a file.
 *
 * @param file the file's name in its source; empty if it has none
 * @param line from 1; 0 if not known
 * @param column from 1; 0 if not known
 */
public record Location(String file, int line, int column) {
    /** The place of what was built in code. */
    public static final Location NOWHERE = new Location("", 0, 0);

    String describe(String message) {
        return equals(NOWHERE) ? message : this + ": " + message;
    }

    /** The form that editors can follow, {@code file:line:column}. */
    @Override
    public String toString() {
        if (line == 0) {
            return file;
        }
        return file.isEmpty() ? "line " + line + ", column " + column : file + ":" + line + ":" + column;
    }
}
