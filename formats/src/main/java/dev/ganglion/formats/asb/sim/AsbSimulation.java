package dev.ganglion.formats.asb.sim;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Command;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One slot of an actor, playing the commands that are requested of it. */
final class AsbSimulation implements Simulation {
    private final Engine engine;
    private final SlotRun slot;
    private final Map<String, Command> commands;
    private @Nullable Command requested;
    private boolean faulted;

    AsbSimulation(Asb model, Simulator.Setting setting, Context context) {
        this.engine = new Engine(model, setting, context);
        this.slot = new SlotRun(engine);
        this.commands = commands(model);
        this.requested = model.commands().get(0);
    }

    static Map<String, Command> commands(Asb model) {
        Ids names = new Ids();
        Map<String, Command> commands = new LinkedHashMap<>();
        model.commands().forEach(command -> commands.put(names.next(command.name()), command));
        return commands;
    }

    @Override
    public void set(String name, Value value) {
        engine.variables.set(name, value);
    }

    @Override
    public void request(String entry) {
        Command command = commands.get(entry);
        if (command == null) {
            throw GanglionException.usage(Spelling.unknown("command", entry, commands.keySet()));
        }
        requested = command;
    }

    @Override
    public Event.Tick step() {
        try {
            if (!faulted) {
                play();
            }
        } catch (Engine.Fault fault) {
            faulted = true;
            engine.trace(new Event.Fault(engine.tick, fault.node, String.valueOf(fault.getMessage())));
        }
        int tick = engine.tick++;
        return faulted ? new Event.Tick(tick, List.of(), "", List.of()) : state(tick);
    }

    private void play() {
        engine.beginTick();
        Command command = requested;
        requested = null;
        if (command != null) {
            slot.request(command);
            engine.drain();
        }
        slot.advance(null);
        engine.drain();
    }

    private Event.Tick state(int tick) {
        Set<String> active = new LinkedHashSet<>();
        List<Event.Playing> playing = new ArrayList<>();
        for (Run run : slot.descendants()) {
            if (run.parent == null) {
                continue;
            }
            run.weight = run.parent.weight * run.share;
            active.add(run.id);
            run.attachments().forEach(attached -> active.add(engine.ids.get(attached)));
            if (run instanceof LeafRun leaf && !leaf.clip.isEmpty()) {
                playing.add(new Event.Playing(leaf.clip, run.weight, leaf.frame));
            }
        }
        return new Event.Tick(tick, List.copyOf(active), "", playing);
    }

    @Override
    public boolean isOver() {
        return faulted || (requested == null && slot.finished);
    }

    @Override
    public String outcome() {
        return !faulted && slot.finished ? "finished" : "";
    }

    @Override
    public Map<String, Value> variables() {
        return engine.variables.all();
    }
}
