package dev.ganglion.toolkit;

import dev.ganglion.core.GanglionException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How to search for a scenario. Immutable; each {@code with} method gives a changed copy. Interrupting the thread ends
 * a search with a {@link java.util.concurrent.CancellationException}.
 *
 * @since 1.1
 */
public final class ReachOptions {
    private final long seed;
    private final double budget;
    private final @Nullable Path output;

    private ReachOptions(long seed, double budget, @Nullable Path output) {
        this.seed = seed;
        this.budget = budget;
        this.output = output;
    }

    public static ReachOptions defaults() {
        return new ReachOptions(0, 1, null);
    }

    /** The same seed gives the same result. */
    public ReachOptions withSeed(long value) {
        return new ReachOptions(value, budget, output);
    }

    /** Searches this many times as long as usual. */
    public ReachOptions withBudget(double times) {
        if (!(times > 0)) {
            throw GanglionException.usage(
                    "the budget is a number above 0, such as 10 for ten times the usual; found " + times);
        }
        return new ReachOptions(seed, times, output);
    }

    /** Saves the scenario to this file, or all of them to this folder. */
    public ReachOptions withOutput(Path path) {
        return new ReachOptions(seed, budget, path);
    }

    public long seed() {
        return seed;
    }

    public double budget() {
        return budget;
    }

    public Optional<Path> output() {
        return Optional.ofNullable(output);
    }
}
