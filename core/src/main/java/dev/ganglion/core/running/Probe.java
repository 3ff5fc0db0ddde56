package dev.ganglion.core.running;

import dev.ganglion.core.Context;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/**
 * Lets a search watch a simulation: what the world could answer, how values follow from answers, and which of them decide
 * something. A value is known again by its identity, so a simulation passes on the very object that it gets back.
 */
public interface Probe {
    /** Watches nothing. */
    Probe NONE = new Probe() {};

    static Probe of(Context context) {
        return context.offered(Probe.class).orElse(NONE);
    }

    /** Whether it is worth working out what only a probe needs. */
    default boolean isOn() {
        return false;
    }

    /** Comes before a question that has few answers worth trying. */
    default void offer(World.Question question, Supplier<List<Value>> options) {}

    /** Comes before a node tests a variable for which few values are worth trying. */
    default void offer(String node, String variable, Supplier<List<Value>> options) {}

    /**
     * A value that the world gave or could have given.
     *
     * @param output empty for the answer's own value
     */
    default Value answered(World.Question question, String output, Value value) {
        return value;
    }

    /** The value of a variable that a scenario can set before this tick. */
    default Value read(String variable, Value value) {
        return value;
    }

    /** Applies a function that depends on nothing else. */
    default Value compute(List<Value> operands, Function<List<Value>, Value> function) {
        return function.apply(operands);
    }

    /**
     * Applies such a function to choose one of some ways.
     *
     * @param test tells apart the decisions of one node
     */
    default int decide(String node, Object test, int ways, List<Value> operands, ToIntFunction<List<Value>> function) {
        return function.applyAsInt(operands);
    }

    /** A node will do something else after this long. */
    default void waiting(String node, double seconds) {}

    /** Something that the game would notice, in words that do not depend on how the logic is written. */
    default void did(Supplier<String> deed) {}

    /** What is the same for every run of a model, made once for a whole search. */
    default <T> T kept(Object model, Supplier<T> maker) {
        return maker.get();
    }
}
