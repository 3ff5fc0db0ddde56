package dev.ganglion.toolkit.run;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.running.Resting;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.RunSummary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** One run of a file under a scenario, stepped a tick at a time. The same scenario always gives the same trace. */
public final class Run {
    private final Scenario scenario;
    private final ScenarioWorld world;
    private final Consumer<Event> trace;
    private final Set<String> variables;
    private final Simulation simulation;
    private final Map<String, Event.Assumed> assumed = new LinkedHashMap<>();
    private final List<Event.Fault> faults = new ArrayList<>();
    private final String location;
    private int tick;
    private int nextChange;
    private final int lastMentioned;

    public <M> Run(Logic<M> logic, Scenario scenario, World first, Consumer<Event> trace) {
        Simulator<M> simulator = simulator(logic);
        this.scenario = scenario;
        this.world = new ScenarioWorld(scenario, first);
        this.trace = trace;
        this.location = logic.context().location();
        this.variables = vocabulary(logic).variables().keySet();
        double seconds = Objects.requireNonNullElse(scenario.secondsPerTick(), simulator.secondsPerTick(logic.model()));
        Simulator.Setting setting = new Simulator.Setting(world, this::report, scenario.seed(), seconds);
        this.simulation = logic.with(() -> simulator.start(logic.model(), setting, logic.context()));
        this.lastMentioned = simulation instanceof Resting ? scenario.lastMentioned() : 0;
    }

    public static <M> Simulator<M> simulator(Logic<M> logic) {
        Simulator<M> own = logic.format().simulator().orElseThrow(() -> logic.lacks("logic to run"));
        return logic.context()
                .offered(Company.class)
                .<Simulator<M>>map(company -> new Ensemble<>(own, company))
                .orElse(own);
    }

    public static <M> Simulator.Vocabulary vocabulary(Logic<M> logic) {
        return logic.with(() -> simulator(logic).vocabulary(logic.model(), logic.context()));
    }

    /** Gives the nodes that an event shows to have run, by the ids that their own files' graphs have. */
    public static <M> Function<Event, List<String>> nodesOf(Logic<M> logic) {
        Map<String, String> aliases = aliases(logic);
        return event -> aliases.isEmpty()
                ? nodesOf(event)
                : nodesOf(event).stream()
                        .map(id -> aliases.getOrDefault(id, id))
                        .toList();
    }

    public static <M> Map<String, String> aliases(Logic<M> logic) {
        return logic.with(() -> simulator(logic).aliases(logic.model(), logic.context()));
    }

    private static List<String> nodesOf(Event event) {
        if (event instanceof Event.Tick tick) {
            return tick.active();
        } else if (event instanceof Event.Call call) {
            return List.of(call.node());
        } else if (event instanceof Event.Enter enter) {
            return List.of(enter.node());
        }
        return event instanceof Event.Note note ? List.of(note.node()) : List.of();
    }

    private void report(Event event) {
        if (event instanceof Event.Assumed assumption
                && assumed.putIfAbsent(assumption.subject(), assumption) != null) {
            return;
        }
        if (event instanceof Event.Fault fault) {
            faults.add(fault);
        }
        trace.accept(event);
    }

    /** Whether there is another tick to run. Logic that has finished goes on if the scenario starts it again. */
    public boolean hasNext() {
        return tick < scenario.ticks()
                && faults.isEmpty()
                && (tick == 0 || !simulation.isOver() || isRestarted() || tick <= lastMentioned);
    }

    private boolean isRestarted() {
        return scenario.changes().stream()
                .skip(nextChange)
                .anyMatch(change -> change.start() != null && change.at() < scenario.ticks());
    }

    public Event.Tick step() {
        for (List<Scenario.Change> changes = scenario.changes();
                nextChange < changes.size() && changes.get(nextChange).at() <= tick;
                nextChange++) {
            apply(changes.get(nextChange));
        }
        Event.Tick state;
        try {
            state = simulation.step();
        } catch (GanglionException e) {
            throw (e.place().location().isEmpty() ? e.at(world.blame(e)) : e).in(location);
        }
        tick++;
        trace.accept(state);
        return state;
    }

    private void apply(Scenario.Change change) {
        change.set().forEach((name, value) -> {
            try {
                simulation.set(name.text(), value);
            } catch (GanglionException e) {
                // A name that the file never uses has had its warning; only a wrong value for a real one is an error.
                if (variables.contains(name.text())) {
                    throw GanglionException.invalid(name.place(), "cannot set " + name.text() + ": " + e.problem());
                }
            }
        });
        Scenario.Name start = change.start();
        if (start != null) {
            try {
                simulation.request(start.text());
            } catch (GanglionException e) {
                throw e.at(start.place());
            }
        }
    }

    public Map<String, Value> variables() {
        return simulation.variables();
    }

    /** Runs the remaining ticks, and ends the trace. */
    public RunSummary finish() {
        while (hasNext()) {
            step();
        }
        return stop();
    }

    /** Ends the trace where it is. */
    public RunSummary stop() {
        trace.accept(new Event.End(tick, simulation.outcome()));
        return new RunSummary(tick, simulation.outcome(), List.copyOf(assumed.values()), faults);
    }
}
