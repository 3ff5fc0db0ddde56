package dev.ganglion.formats.ainb;

import dev.ganglion.core.Context;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A simulation with its trace. */
final class Trial {
    final Simulation simulation;
    final List<Event> trace = new ArrayList<>();

    Trial(Ainb file, World world, Context context) {
        this(file, world, context, 1);
    }

    Trial(Ainb file, World world, Context context, long seed) {
        simulation = Samples.FORMAT
                .simulator()
                .orElseThrow()
                .start(file, new Simulator.Setting(world, trace::add, seed, 1.0 / 30), context);
    }

    Trial run(int ticks) {
        for (int i = 0; i < ticks && !simulation.isOver(); i++) {
            trace.add(simulation.step());
        }
        return this;
    }

    Trial set(String name, Value value) {
        simulation.set(name, value);
        return this;
    }

    <E extends Event> List<E> events(Class<E> kind) {
        return trace.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    List<Value> calls(String name) {
        return events(Event.Call.class).stream()
                .filter(call -> call.name().equals(name))
                .map(Event.Call::value)
                .toList();
    }

    /** A line for each tick, with {@code +Kind} for an enter and {@code -Kind} for a leave. */
    List<String> story() {
        List<String> lines = new ArrayList<>();
        StringJoiner line = new StringJoiner(" ");
        for (Event event : trace) {
            if (event instanceof Event.Enter enter) {
                line.add("+" + brief(enter.node()));
            } else if (event instanceof Event.Leave leave) {
                line.add("-" + brief(leave.node()));
            } else if (event instanceof Event.Tick) {
                lines.add(line.toString());
                line = new StringJoiner(" ");
            }
        }
        return lines;
    }

    /** The innermost node that was active at the end of the last tick. */
    String innermost() {
        List<String> active = ((Event.Tick) trace.get(trace.size() - 1)).active();
        return brief(active.get(active.size() - 1));
    }

    private static String brief(String id) {
        return id.replaceAll("_[0-9a-f]{4}", "").replace("ExecuteGenericSetResult", "");
    }
}
