package dev.ganglion.core.sim;

import dev.ganglion.core.text.Mapping;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line of a trace. */
public sealed interface Event {
    int tick();

    /**
     * A call of an action or a condition, built-ins too.
     *
     * @param value what it gave, or {@link Value#none()}
     * @param text the call for people, with names beside numbers, such as {@code isDead(taurus)}
     * @param more the format's further keys, such as {@code args} and {@code written}
     */
    record Call(int tick, String node, String name, Value value, String text, Mapping more) implements Event {}

    /** A node became active. */
    record Enter(int tick, String node) implements Event {}

    /** A node stopped being active. */
    record Leave(int tick, String node) implements Event {}

    /** The logic changed a variable. */
    record Set(int tick, String name, Value value) implements Event {}

    /**
     * A default stood in for an answer, or the result rests on a rule that is uncertain. A run shows each subject once,
     * however often a simulation reports it.
     *
     * @param subject the class, clip or other name that had no answer, or a rule's name such as {@code ainb.plain-update}
     */
    record Assumed(int tick, String subject, String message) implements Event {}

    /** The logic cannot go on, as with a cycle or an index out of range. The run ends after this tick. */
    record Fault(int tick, String node, String message) implements Event {}

    /**
     * Anything else that happened: an animation event, an external action, an alert, an objective.
     *
     * @param kind the trace's {@code event} key
     * @param text what happened, for people
     */
    record Note(int tick, String kind, String node, String name, String text, Mapping more) implements Event {}

    /**
     * The state at the end of a tick.
     *
     * @param active the ids of the active nodes, parents first
     * @param result {@code running}, {@code success}, {@code failure} or {@code runaway}; empty if the format has none
     * @param playing the clips being played; null for a format that plays none
     */
    record Tick(
            int tick,
            List<String> active,
            String result,
            @Nullable List<Playing> playing) implements Event {
        public Tick {
            active = List.copyOf(active);
            playing = playing == null ? null : List.copyOf(playing);
        }
    }

    /** A clip being played. */
    record Playing(String name, float weight, float frame) {}

    /**
     * The end of a run.
     *
     * @param tick the number of ticks that were run
     * @param outcome {@code won}, {@code lost}, {@code success}, {@code failure} or {@code finished}; else empty
     */
    record End(int tick, String outcome) implements Event {}
}
