package dev.ganglion.formats.exb.vm;

import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.exb.ExbType;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * What a running expression needs from the file that holds it. Values are fitted to the type that was asked for. An
 * empty answer for an index means that there is no such entry, which ends the evaluation with an error.
 */
public interface ExbHost {
    /** The present value of a blackboard entry. */
    Optional<Value> blackboard(BlackboardType type, int index);

    /** The simulation's source of random numbers. */
    RandomGenerator random();

    /**
     * Asks the world for a function that only the game can answer, by its name, such as {@code Actor.Pos}. With no
     * answer, or {@link Value#none()}, a default stands in and is {@linkplain #assumed reported}.
     */
    Optional<Value> ask(String function, List<Value> arguments);

    /** A default stood in, or a result rests on an uncertain rule. One {@link Machine} tells each subject once. */
    void assumed(String subject, String message);

    /** Whether the owning node is being entered. */
    boolean isEnter();

    /** The value of one of an Element_Expression node's inputs, by its index within its type. */
    default Optional<Value> input(ExbType type, int index) {
        return Optional.empty();
    }

    /** The present value of one of that node's outputs. */
    default Optional<Value> output(ExbType type, int index) {
        return Optional.empty();
    }

    /** Sets one of that node's outputs. It is called only for one that {@link #output} knows. */
    default void setOutput(ExbType type, int index, Value value) {}

    /** The id of the owning node. */
    default String node() {
        return "";
    }
}
