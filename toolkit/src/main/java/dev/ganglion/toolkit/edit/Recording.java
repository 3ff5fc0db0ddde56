package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Finding;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.RunSummary;
import dev.ganglion.toolkit.run.Run;
import dev.ganglion.toolkit.run.Running;
import dev.ganglion.toolkit.run.Scenario;
import dev.ganglion.toolkit.run.ScenarioReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A whole run, kept tick by tick so that a debugger can go to any. Runs repeat exactly, so a change in mid-run is a new
 * recording under a changed scenario, equal to the old one up to that tick.
 */
public record Recording(List<Frame> frames, RunSummary summary, List<Finding> warnings) {
    /** The most ticks that are recorded. */
    public static final int MOST_TICKS = 5000;

    private static final int MOST_EVENTS = 400_000;

    /**
     * One tick.
     *
     * @param ran the nodes that did anything in it
     * @param changed the variables that differ from the tick before; at tick 0, all
     */
    public record Frame(Event.Tick state, List<Event> events, Set<String> ran, Map<String, Value> changed) {}

    public static Recording of(Logic<?> logic, Mapping scenarioTree) {
        List<Finding> warnings = new ArrayList<>();
        Scenario scenario = Running.check(
                logic, ScenarioReader.read("", JsonWriter.line(scenarioTree).getBytes(UTF_8)), warnings::addAll);
        List<Event> events = new ArrayList<>();
        Run run = new Run(logic, scenario, World.SILENT, events::add);
        Function<Event, List<String>> nodes = Run.nodesOf(logic);
        List<Frame> frames = new ArrayList<>();
        Map<String, Value> before = new HashMap<>();
        for (int total = 0;
                run.hasNext() && frames.size() < MOST_TICKS && total < MOST_EVENTS;
                total += events.size(), events.clear()) {
            Event.Tick state = run.step();
            Map<String, Value> changed = new LinkedHashMap<>(run.variables());
            changed.entrySet().removeIf(variable -> variable.getValue().equals(before.get(variable.getKey())));
            before.putAll(changed);
            Set<String> ran = events.stream()
                    .flatMap(event -> nodes.apply(event).stream())
                    .collect(Collectors.toCollection(LinkedHashSet::new));
            frames.add(new Frame(state, List.copyOf(events), ran, changed));
        }
        return new Recording(frames, run.stop(), warnings);
    }
}
