package dev.ganglion.core.sim;

import java.util.Map;

/**
 * Logic being run, one tick at a time, in memory that does not grow with the ticks. Faulty logic ends in an {@link
 * Event.Fault}; only a name or a value from the caller that does not suit throws {@code GanglionException}.
 *
 * <p>The id of a node in a called file is the calling node's id, {@code >}, and its own, unless the format has
 * {@linkplain Simulator#aliases aliases}.
 */
public interface Simulation {
    /** Sets a variable before the next step. */
    void set(String name, Value value);

    /** Changes to another entry point as part of the next step, after the variables set for that step. */
    void request(String entry);

    /**
     * Runs one tick, counted from 0, and sends what happens to the trace.
     *
     * @return the state at its end, which the caller adds to the trace
     */
    Event.Tick step();

    /** Whether further steps are pointless. */
    boolean isOver();

    /** The {@link Event.End#outcome()} if the run ended now. */
    String outcome();

    /** The present values of the variables. */
    Map<String, Value> variables();
}
