package dev.ganglion.formats.ainb;

/**
 * When a selector takes a child. A component named {@code blackboard} is the index of the entry that stands in for the
 * stored value, or {@link #STORED}.
 */
public sealed interface Case {
    int STORED = -1;

    /** For the children of nodes that store no cases. */
    Case NONE = new None();

    Case OTHERWISE = new Otherwise();

    /** No case is stored. */
    record None() implements Case {}

    /** The default case: the last child of an int, float or string selector. */
    record Otherwise() implements Case {}

    /** The input is this number. */
    record IntIs(ParameterValue.Int value, int blackboard) implements Case {}

    /** The input is this string. */
    record StringIs(String value, int blackboard) implements Case {}

    /** The input is at least {@code min} and below {@code max}. */
    record Range(Amount min, Amount max) implements Case {}

    /** The child is picked at random, in proportion to its weight. */
    record Weight(Amount weight) implements Case {}

    /** A bound or a weight. */
    record Amount(float value, int blackboard) {}
}
