package dev.ganglion.formats.ainb;

/** What supplies a parameter's value in place of the stored one. */
public sealed interface Binding {
    Binding NONE = new None();

    /** The blackboard entry with this index among those of the parameter's type. */
    static Binding blackboard(int index) {
        return new ToBlackboard(index, Component.WHOLE);
    }

    static Binding expression(int index) {
        return new ToExpression(index);
    }

    /** Nothing. */
    record None() implements Binding {}

    /**
     * A blackboard entry.
     *
     * @param index its position among the entries of the parameter's type, or among the vectors if a component is taken
     */
    record ToBlackboard(int index, Component component) implements Binding {}

    /** The result of the expression with this index. */
    record ToExpression(int index) implements Binding {}

    /** The part of a vector entry that a float parameter takes. */
    enum Component {
        WHOLE,
        X,
        Y,
        Z
    }
}
