package dev.ganglion.formats.aamp.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** What a run has around it: the world, the trace, the tick and its budget. */
final class Stage {
    /** Ends a tick that cannot go on. */
    static final class Fault extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Fault() {
            super(null, null, false, false);
        }
    }

    private final Simulator.Setting setting;
    private final Set<String> assumed = new HashSet<>();
    private int tick = -1;
    private int steps;
    private boolean faulted;

    final Probe probe;

    Stage(Simulator.Setting setting, Probe probe) {
        this.probe = probe;
        this.setting = setting;
    }

    int tick() {
        return tick;
    }

    boolean faulted() {
        return faulted;
    }

    World world() {
        return setting.world();
    }

    /** Runs the work of the next tick, up to a fault. After one, nothing more is run. */
    void nextTick(Runnable work) {
        tick++;
        steps = 0;
        try {
            if (!faulted) {
                work.run();
            }
        } catch (Fault e) {
            faulted = true;
        }
    }

    void emit(Event event) {
        setting.trace().accept(event);
    }

    void assume(String subject, String message) {
        if (assumed.add(subject)) {
            emit(new Event.Assumed(tick, subject, message));
        }
    }

    Fault fault(String node, String message) {
        emit(new Event.Fault(tick, node, message));
        return new Fault();
    }

    /** Counts one step against the budget. */
    void spend(String node) {
        if (++steps > Limits.STEPS) {
            throw fault(node, "this tick takes over " + Limits.STEPS + " steps");
        }
    }

    /** The world's answer; {@link Value#none()} if it has none. */
    Value ask(String node, String name, int enteredAt, Supplier<List<Value>> options) {
        World.Question question = new World.Question(tick, node, name, List.of(), tick - enteredAt);
        probe.offer(question, options);
        return world().answer(question).map(World.Answer::value).orElse(Value.none());
    }

    void called(String node, String name, Value value) {
        emit(new Event.Call(tick, node, name, value, name, Mapping.EMPTY));
    }

    static GanglionException badAnswer(String node, String name, String problem) {
        return GanglionException.invalid(Place.ofNode(node), "the answer for " + name + " does not suit: " + problem);
    }
}
