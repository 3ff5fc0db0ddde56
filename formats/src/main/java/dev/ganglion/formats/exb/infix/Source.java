package dev.ganglion.formats.exb.infix;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;

/**
 * The text of an expression, with where it stands in its file.
 *
 * @param place that of the scalar that holds it; a text of several lines is taken to be a YAML block
 */
record Source(String text, Place place) {
    private static final int EXCERPT = 60;

    /** The place of a character. In a scalar of one line, quotes may hide its column, so the scalar's must do. */
    Place placeOf(int offset) {
        int line = (int) text.chars().limit(offset).filter(c -> c == '\n').count();
        if (place.line() == 0) {
            return Place.ofLine(line + 1, offset - lineStart(offset) + 1);
        }
        return text.indexOf('\n') < 0
                ? place
                : Place.ofLine(place.line() + line, place.column() + offset - lineStart(offset));
    }

    private int lineStart(int offset) {
        return text.lastIndexOf('\n', offset - 1) + 1;
    }

    /** An error that shows the text from the character on. */
    GanglionException error(int offset, String problem) {
        int end = text.indexOf('\n', offset);
        String rest = text.substring(offset, Math.min(end < 0 ? text.length() : end, offset + EXCERPT))
                .strip();
        return GanglionException.invalid(
                placeOf(offset),
                "in the expression, at " + (rest.isEmpty() ? "the end of the line" : "'" + rest + "'") + ": "
                        + problem);
    }
}
