package dev.ganglion.toolkit.run;

import dev.ganglion.core.Finding;
import dev.ganglion.core.sim.Event;
import dev.ganglion.toolkit.RunOptions;
import dev.ganglion.toolkit.draw.ClipTimeline;
import dev.ganglion.toolkit.draw.Pictures;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Workspace;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.RunSummary;
import dev.ganglion.toolkit.results.Written;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** The {@code run} operation. */
public final class Running {
    private Running() {}

    public static Outcome<RunSummary> run(
            Logic<?> logic, RunOptions options, Consumer<Event> trace, Workspace workspace) {
        Sink<RunSummary> sink = new Sink<>(workspace);
        ClipTimeline timeline = new ClipTimeline();
        sink.result(run(logic, options, options.timeline().isPresent() ? trace.andThen(timeline) : trace, sink));
        options.timeline().ifPresent(file -> {
            Sink<Written> written = new Sink<>(workspace);
            Pictures.picture(
                    logic.context().location(), timeline.toSvg(logic.context().fileName()), file, written);
            sink.absorb(written.outcome());
        });
        return sink.outcome();
    }

    private static RunSummary run(Logic<?> logic, RunOptions options, Consumer<Event> trace, Sink<?> sink) {
        Scenario scenario = options.scenario()
                .map(ScenarioReader::read)
                .orElse(Scenario.EMPTY)
                .overriddenBy(options);
        RunSummary summary = new Run(logic, check(logic, scenario, sink::findings), options.world(), trace).finish();
        sink.findings(logic.context().findings());
        return summary;
    }

    /** Compares a scenario's names with the file's, and gives it with its labels looked up. */
    public static Scenario check(Logic<?> logic, Scenario scenario, Consumer<List<Finding>> warnings) {
        return logic.with(() -> ScenarioNames.check(scenario, logic, warnings));
    }

    /** The ids of the nodes that a run reaches. */
    public static Set<String> nodesReached(Logic<?> logic, RunOptions options, Sink<?> sink) {
        Set<String> reached = new HashSet<>();
        Function<Event, List<String>> nodes = Run.nodesOf(logic);
        run(logic, options, event -> reached.addAll(nodes.apply(event)), sink);
        return reached;
    }

    /** Only the warnings of that comparison. */
    public static List<Finding> check(Logic<?> logic, Scenario scenario) {
        List<Finding> all = new ArrayList<>();
        check(logic, scenario, all::addAll);
        return all;
    }
}
