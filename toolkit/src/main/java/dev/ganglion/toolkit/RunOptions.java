package dev.ganglion.toolkit;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How to run a file: a scenario, and what overrides it. Immutable; each {@code with} method gives a changed copy. */
public final class RunOptions {
    private @Nullable Path scenario;
    private @Nullable String start;
    private @Nullable Integer ticks;
    private @Nullable Long seed;
    private @Nullable Path timeline;
    private Map<String, Value> variables = Map.of();
    private World world = World.SILENT;

    private RunOptions() {}

    /** The first entry point for 100 ticks, with every default. */
    public static RunOptions defaults() {
        return new RunOptions();
    }

    private RunOptions with(Consumer<RunOptions> change) {
        RunOptions copy = new RunOptions();
        copy.scenario = scenario;
        copy.start = start;
        copy.ticks = ticks;
        copy.seed = seed;
        copy.timeline = timeline;
        copy.variables = variables;
        copy.world = world;
        change.accept(copy);
        return copy;
    }

    public RunOptions withScenario(Path file) {
        return with(copy -> copy.scenario = file);
    }

    public RunOptions withStart(String entry) {
        return with(copy -> copy.start = entry);
    }

    public RunOptions withTicks(int most) {
        if (most < 0) {
            throw GanglionException.usage("the number of ticks cannot be " + most);
        }
        return with(copy -> copy.ticks = most);
    }

    public RunOptions withSeed(long value) {
        return with(copy -> copy.seed = value);
    }

    /** Sets a variable before the first tick. */
    public RunOptions withVariable(String name, Value value) {
        Map<String, Value> all = new LinkedHashMap<>(variables);
        all.put(name, value);
        return with(copy -> copy.variables = Collections.unmodifiableMap(all));
    }

    /** Implements the game's classes in Java. This world is asked first, and the scenario for what it leaves open. */
    public RunOptions withWorld(World answers) {
        return with(copy -> copy.world = answers);
    }

    /** Also draws the clips and weights of an animation run, to an {@code .svg} or {@code .png} file. */
    public RunOptions withTimeline(Path picture) {
        return with(copy -> copy.timeline = picture);
    }

    public Optional<Path> scenario() {
        return Optional.ofNullable(scenario);
    }

    public Optional<String> start() {
        return Optional.ofNullable(start);
    }

    public Optional<Integer> ticks() {
        return Optional.ofNullable(ticks);
    }

    public Optional<Long> seed() {
        return Optional.ofNullable(seed);
    }

    public Optional<Path> timeline() {
        return Optional.ofNullable(timeline);
    }

    public Map<String, Value> variables() {
        return variables;
    }

    public World world() {
        return world;
    }
}
