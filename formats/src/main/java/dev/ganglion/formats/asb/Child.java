package dev.ganglion.formats.asb;

import java.util.List;

/** A link to a child, with what its parent's type needs to know of it. */
public sealed interface Child {
    /** The index of the child. */
    int node();

    /** The child of a node that asks nothing of it, or goes by position as a BoolSelector does. */
    record Plain(int node) implements Child {}

    /** A case of an IntSelector or a StringSelector. */
    record Case(Parameter<?> value, int node) implements Child {}

    /** A case from {@code min} up to but not including {@code max}. */
    record Range(Parameter<Float> min, Parameter<Float> max, int node) implements Child {}

    /**
     * The last child of a selector that goes by cases or ranges.
     *
     * @param filler a value that is stored and never compared: an int in an IntSelector, otherwise a string
     */
    record Otherwise(Parameter<?> filler, int node) implements Child {}

    /** A child of a RandomSelector. */
    record Weighted(Parameter<Float> weight, int node) implements Child {}

    /** A case of a PreviousTagSelector. */
    record Tagged(List<String> tags, int node) implements Child {
        public Tagged {
            tags = List.copyOf(tags);
        }
    }
}
