package dev.ganglion.formats.asb.schema;

import dev.ganglion.formats.asb.Parameter;
import java.util.List;

/**
 * One field of a body's fixed part, as every form needs it.
 *
 * @param json the key in dt-12345/asb's JSON, often a misnomer
 * @param name the key in the named form
 * @param usual the neutral value, which the named form leaves out
 * @param words the names of a number's values in the named form, from 0
 */
public record BodyField(Kind kind, String json, String name, Object usual, List<String> words, String description) {
    /** What a field holds. In the arrays of {@link BodySchema} each has the Java type given here. */
    public enum Kind {
        /** A {@link Parameter}, of the type of the usual one. */
        PARAMETER,
        /** An {@code Integer} that is true or false in text. */
        FLAG,
        /** An {@code Integer}. */
        NUMBER,
        /** A list of strings. */
        TAGS,
        /** {@link Events}. */
        EVENTS,
        /** An {@code Optional} material blend setting. */
        BLEND
    }

    /** The type of a parameter field. */
    public ValueType type() {
        return ValueType.of((Parameter<?>) usual);
    }

    public int size() {
        return kind == Kind.PARAMETER ? 8 : 4;
    }
}
