package dev.ganglion.formats.asb;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;

/** Where a parameter's value comes from. */
public sealed interface Source {
    Source LITERAL = new Literal();

    /** The parameter holds its value. */
    record Literal() implements Source {}

    /** A position in the blackboard's list of the parameter's own type. */
    record Variable(int index) implements Source {}

    /** For a float: x, y or z (0, 1 or 2) of an entry in the blackboard's vector list. */
    record Component(int index, int axis) implements Source {
        public Component {
            if (axis < 0 || axis > 2) {
                throw GanglionException.invalid(Place.NOWHERE, "expected an axis from 0 to 2, found " + axis);
            }
        }
    }

    /** For a float or a string: something about the command being played. */
    record CommandData(int type) implements Source {
        /** How far the clip has played, from 0 to 1. */
        public static final int PROGRESS = 0;
        /** From 0 to 1, drawn when read. */
        public static final int RANDOM = 1;
        /** From 0 to 1, read from a stored value. */
        public static final int STORED_RANDOM = 2;
        /** A string that comes with the request. */
        public static final int TEXT = 3;
        /** The command's fade-in. */
        public static final int FADE_FRAMES = 4;
    }

    /** The result of the expression with this index, whose input is the parameter's value. */
    record Computed(int index) implements Source {}

    /**
     * For a float: another float, smoothed and rescaled to {@code offset + scale * x}.
     *
     * @param input a float {@link Variable} or {@link CommandData}
     * @param maxStep the greatest change in a frame; 0 or less for no limit
     * @param mode 0 a number; 1, 2 an angle in degrees or radians; 3, 4 the same, kept within half a turn of 0
     * @param initial where smoothing starts; negative for the input's value
     * @param flags bits 16 to 30 of the input's word, which have no known use
     */
    record Calculation(
            Source input,
            float maxStep,
            int mode,
            float initial,
            float scale,
            float offset,
            float min,
            float max,
            int flags)
            implements Source {
        public Calculation {
            if (!(input instanceof Variable || input instanceof CommandData)) {
                throw GanglionException.invalid(
                        Place.NOWHERE, "a calculation reads a float of the blackboard or command data, not " + input);
            }
        }
    }
}
