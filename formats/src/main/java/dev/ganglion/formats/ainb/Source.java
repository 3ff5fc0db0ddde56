package dev.ganglion.formats.ainb;

import java.util.List;

/**
 * One origin of an input's value.
 *
 * @param node the index of the node that supplies it, or -1
 * @param output the position among that node's outputs of the input's type, or of the input type of the expression that
 *     is bound
 */
public record Source(int node, int output, Binding binding, ParameterFlags flags) implements Feed {
    /** Nothing is connected. */
    public static final Source DEFAULT = new Source(-1, 0, Binding.NONE, ParameterFlags.USES_DEFAULT);

    /** Another node's output. */
    public static Source of(int node, int output) {
        return new Source(node, output, Binding.NONE, ParameterFlags.NONE);
    }

    /** A blackboard entry or an expression, with no node. */
    public static Source of(Binding binding) {
        return new Source(-1, 0, binding, ParameterFlags.NONE);
    }

    public boolean isConnected() {
        return node >= 0;
    }

    @Override
    public List<Source> sources() {
        return List.of(this);
    }
}
