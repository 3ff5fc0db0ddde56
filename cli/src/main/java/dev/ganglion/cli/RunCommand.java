package dev.ganglion.cli;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Text;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.RunOptions;
import dev.ganglion.toolkit.run.Timeline;
import dev.ganglion.toolkit.run.TraceJson;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Runs the logic without the game, and prints what happens.",
        footer = {
            "  ganglion run guard.debt --template -o guard.scenario.yml",
            "  ganglion run guard.debt --scenario guard.scenario.yml",
            "  ganglion run Player.root.asb --start Move --set Speed=0.25 --timeline move.svg"
        })
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class RunCommand extends Action {
    @Parameters(paramLabel = "LOCATION", description = "A logic file, or an actor's pack.")
    String location;

    @Option(names = "--scenario", paramLabel = "FILE", description = "What the game would say, as YAML or JSON.")
    @Nullable
    Path scenario;

    @Option(names = "--start", paramLabel = "NAME", description = "The command or entry point. Default: the first.")
    @Nullable
    String start;

    @Option(names = "--ticks", paramLabel = "N", description = "At most this many. Default: 100.")
    @Nullable
    Integer ticks;

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Sets a variable. May be repeated.")
    Map<String, String> variables = new LinkedHashMap<>();

    @Option(names = "--seed", paramLabel = "N", description = "Starts the random numbers. Default: 0.")
    @Nullable
    Long seed;

    @Option(names = "--template", description = "Prints a scenario to start from, and runs nothing.")
    boolean template;

    @Option(
            names = {"-o", "--output", "--timeline"},
            paramLabel = "FILE",
            description = "Draws an animation's clips and weights to an .svg or .png; with --template, saves that.")
    @Nullable
    Path output;

    @Override
    int run(Ganglion ganglion, Terminal terminal) {
        if (template && output == null) {
            String text = ganglion.scenarioTemplate(location, Path.of(""));
            if (options().json) {
                terminal.json(Mapping.builder().put("template", text).build());
            } else {
                terminal.text(text);
            }
            return DONE;
        }
        if (template) {
            return written(ganglion.writeScenarioTemplate(location, requireNonNull(output)));
        }
        Consumer<Event> trace =
                options().json ? event -> terminal.json(TraceJson.of(event)) : new Timeline(terminal::line);
        return report(ganglion.run(location, runOptions(), trace))
                        .get(0)
                        .faults()
                        .isEmpty()
                ? DONE
                : NO;
    }

    private RunOptions runOptions() {
        RunOptions run = RunOptions.defaults();
        run = scenario == null ? run : run.withScenario(scenario);
        run = start == null ? run : run.withStart(start);
        run = ticks == null ? run : run.withTicks(ticks);
        run = seed == null ? run : run.withSeed(seed);
        run = output == null ? run : run.withTimeline(output);
        for (Map.Entry<String, String> variable : variables.entrySet()) {
            run = run.withVariable(variable.getKey(), value(variable.getValue()));
        }
        return run;
    }

    /** A value as a scenario would have it. What is not one is taken for text, since shells strip the quotes. */
    private static Value value(String text) {
        try {
            // To YAML, a # would start a comment.
            return text.isBlank() || (text.contains("#") && !text.startsWith("\"") && !text.startsWith("'"))
                    ? Value.of(text)
                    : Value.parse(Text.of("value: " + text)
                            .tree()
                            .asMapping()
                            .entries()
                            .get(0)
                            .value());
        } catch (GanglionException e) {
            return Value.of(text);
        }
    }
}
