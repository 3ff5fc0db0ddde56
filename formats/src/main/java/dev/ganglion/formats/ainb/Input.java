package dev.ganglion.formats.ainb;

/**
 * A value that a node can take from other nodes.
 *
 * @param value the default
 * @param setsBlackboard on a module's node: the input sets the module's blackboard entry of the same name
 */
public record Input(String name, ParameterValue value, Feed feed, boolean setsBlackboard) implements Parameter {
    /** An input that keeps its default. */
    public Input(String name, ParameterValue value) {
        this(name, value, Source.DEFAULT, false);
    }

    @Override
    public ParameterType type() {
        return value.type();
    }

    public Input withFeed(Feed other) {
        return new Input(name, value, other, setsBlackboard);
    }
}
