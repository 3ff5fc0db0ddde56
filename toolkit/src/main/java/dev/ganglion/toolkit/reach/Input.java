package dev.ganglion.toolkit.reach;

import dev.ganglion.core.sim.World;
import java.util.List;

/**
 * Something that a scenario can say: a variable, the answer to a question, or one of that answer's outputs.
 *
 * @param output empty for a variable, and for the answer's own value
 */
record Input(Subject subject, String output) {
    /**
     * A variable, or the calls that one item of {@code answers} is for.
     *
     * @param node empty for any
     * @param arguments those that must match; one without a name stands in its position, and none matches anything
     */
    record Subject(boolean variable, String name, String node, List<World.Argument> arguments) {
        Subject at(String other) {
            return new Subject(variable, name, other, arguments);
        }
    }

    static Input variable(String name) {
        return new Input(new Subject(true, name, "", List.of()), "");
    }

    /** An input from a tick on. */
    record Moment(Input input, int tick) {}
}
