package dev.ganglion.core.game;

import dev.ganglion.core.Place;
import java.util.function.Supplier;

/**
 * A file that another file names.
 *
 * @param path as {@code Resolver.find} takes it
 * @param field what names it, for people
 * @param place where that stands, which for a text is worked out only if it is asked for
 */
public record Reference(String path, String field, Kind kind, Supplier<Place> place) {
    /** Where the file must be, which decides when its absence is a fault. */
    public enum Kind {
        /** In the actor's own pack. */
        OWN,
        /** There, or in the pack that the game keeps loaded. */
        RESIDENT,
        /** The same, for a file that this one is laid over. What it names counts only as far as this one inherits it. */
        PARENT,
        /** Anywhere in the game. */
        GLOBAL,
        /** The format's own checks report its absence. */
        CHECKED,
        /** The game does without it, or keeps it where no rule is known. */
        OPTIONAL
    }
}
