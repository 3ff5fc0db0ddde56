package dev.ganglion.formats.asb;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.formats.blackboard.EnumPatch;
import org.jspecify.annotations.Nullable;

/**
 * A value, or where to get it. {@code T} is {@code Float}, {@code Integer}, {@code Boolean}, {@code String} or {@code
 * Vector3}.
 *
 * @param value a literal's value, or an expression's input; with any other source it is stored and unused
 */
public record Parameter<T>(T value, Source source, Select select, Extra extra) {
    public Parameter {
        boolean real = value instanceof Float;
        boolean sound;
        if (source instanceof Source.Literal) {
            sound = select == Select.ON_ENTRY;
        } else if (source instanceof Source.CommandData) {
            sound = real || value instanceof String;
        } else {
            sound = real || source instanceof Source.Variable || source instanceof Source.Computed;
        }
        if (!sound) {
            throw GanglionException.invalid(
                    Place.NOWHERE, "a parameter with the value " + value + " cannot have " + source + " and " + select);
        }
    }

    public static <T> Parameter<T> of(T literal) {
        return new Parameter<>(literal, Source.LITERAL, Select.ON_ENTRY, Extra.NONE);
    }

    public static <T> Parameter<T> of(T value, Source source, Select select) {
        return new Parameter<>(value, source, select, Extra.NONE);
    }

    public boolean isLiteral() {
        return source instanceof Source.Literal;
    }

    /**
     * What few parameters have.
     *
     * @param flags bits of the flag word that mean nothing for this source
     * @param truth the number stored for true if it is not 1, otherwise 0
     * @param patch the enum value that the game puts in the place of the value when it loads the file
     */
    public record Extra(int flags, int truth, @Nullable EnumPatch patch) {
        public static final Extra NONE = new Extra(0, 0, null);
    }
}
