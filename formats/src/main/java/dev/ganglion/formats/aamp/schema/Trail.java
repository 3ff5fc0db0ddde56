package dev.ganglion.formats.aamp.schema;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.text.TextNode;
import org.jspecify.annotations.Nullable;

/**
 * The keys that lead to a list, an object or a parameter. Readers of text mark each under its trail, so that a check
 * can give the line.
 *
 * @param id a digest of the keys, which is cheaper to mark by than they are
 */
public record Trail(@Nullable Trail parent, int key, long id) {
    public static final Trail ROOT = new Trail(null, 0, 1);

    public Trail list(int child) {
        return step(child, 1);
    }

    public Trail object(int child) {
        return step(child, 2);
    }

    public Trail parameter(int child) {
        return step(child, 3);
    }

    private Trail step(int child, int kind) {
        long mixed = (id ^ ((long) kind << 32 | Integer.toUnsignedLong(child))) * 0x9E3779B97F4A7C15L;
        return new Trail(this, child, mixed ^ (mixed >>> 29));
    }

    /** Notes where this stands in the text, and gives this. */
    public Trail mark(TextNode node, Context context) {
        if (node.line() > 0) {
            context.mark(node.place(), id);
        }
        return this;
    }

    /** The place in the text of this, or of the nearest thing around it that has one. */
    public Place place(Context context) {
        Place place = context.placeOf(id);
        return parent == null || place.line() > 0 ? place : parent.place(context);
    }
}
