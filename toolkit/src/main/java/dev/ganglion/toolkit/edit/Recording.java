package dev.ganglion.toolkit.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Finding;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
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
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A whole run, kept tick by tick so that a debugger can go to any. Runs repeat exactly, so a change in mid-run is a
 * new recording under a changed scenario, equal to the old one up to that tick.
 *
 * @param files the location of each called file that ran, by the start of its nodes' ids
 * @param asked the questions about particular things, each as a name and its arguments
 */
public record Recording(
        List<Frame> frames,
        RunSummary summary,
        List<Finding> warnings,
        Map<String, String> files,
        Set<List<Value>> asked) {
    /** The most ticks that are recorded. */
    public static final int MOST_TICKS = 5000;

    private static final int MOST_EVENTS = 400_000;

    /**
     * One tick. Its nodes have the ids that their own files' graphs have, after those of their callers.
     *
     * @param ran the nodes that did anything in it
     * @param focus the node to look at: the innermost that acts
     * @param changed the variables that differ from the tick before; at tick 0, all
     */
    public record Frame(
            Event.Tick state,
            List<Event> events,
            List<String> active,
            Set<String> ran,
            Set<String> entered,
            String focus,
            Map<String, Value> changed) {}

    static Scenario read(Mapping tree) {
        return ScenarioReader.read("", JsonWriter.line(tree).getBytes(UTF_8));
    }

    public static Recording of(Logic<?> logic, Mapping scenarioTree) {
        List<Finding> warnings = new ArrayList<>();
        Scenario scenario = Running.check(logic, read(scenarioTree), warnings::addAll);
        List<Event> events = new ArrayList<>();
        Set<List<Value>> asked = new LinkedHashSet<>();
        Run run = new Run(
                logic,
                scenario,
                question -> {
                    if (question.arguments().stream()
                            .anyMatch(argument -> argument.name().isEmpty()
                                    && !argument.label().isEmpty())) {
                        asked.add(Stream.concat(
                                        Stream.of(Value.of(question.name())),
                                        question.arguments().stream()
                                                .map(argument ->
                                                        argument.label().isEmpty()
                                                                ? argument.value()
                                                                : Value.of(argument.label())))
                                .toList());
                    }
                    return Optional.empty();
                },
                events::add);
        Function<Event, List<String>> nodes = Run.nodesOf(logic);
        CalledFiles files = new CalledFiles(logic);
        List<Frame> frames = new ArrayList<>();
        Map<String, Value> before = new HashMap<>();
        for (int total = 0;
                run.hasNext() && frames.size() < MOST_TICKS && total < MOST_EVENTS;
                total += events.size(), events.clear()) {
            Event.Tick state = run.step();
            Map<String, Value> changed = new LinkedHashMap<>(run.variables());
            changed.entrySet().removeIf(variable -> variable.getValue().equals(before.get(variable.getKey())));
            before.putAll(changed);
            Function<Stream<Event>, Set<String>> ids = some -> some.flatMap(event -> nodes.apply(event).stream())
                    .filter(id -> !id.isEmpty())
                    .collect(Collectors.toCollection(LinkedHashSet::new));
            Set<String> ran = ids.apply(events.stream());
            ran.forEach(files::node);
            List<String> active = nodes.apply(state);
            frames.add(new Frame(
                    state,
                    List.copyOf(events),
                    active,
                    ran,
                    ids.apply(events.stream().filter(Event.Enter.class::isInstance)),
                    files.focus(active.isEmpty() ? List.copyOf(ran) : active),
                    changed));
        }
        return new Recording(frames, run.stop(), warnings, files.locations(), asked);
    }
}
