package dev.ganglion.cli;

import dev.ganglion.toolkit.ReachOptions;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code reach} and {@code diff --behavior} share. */
final class SearchOptions {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Saves the scenario; with --all, names the folder for them.")
    @Nullable
    Path output;

    @Option(names = "--budget", paramLabel = "TIMES", description = "Searches this many times as long. Default: 1.")
    double budget = 1;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same result. Default: 0.")
    long seed;

    ReachOptions toOptions() {
        ReachOptions options = ReachOptions.defaults().withBudget(budget).withSeed(seed);
        return output == null ? options : options.withOutput(output);
    }

    /** Prints a scenario, or says where it went. */
    void show(String scenario, Action command, Terminal terminal) {
        if (output == null) {
            terminal.text(scenario);
        } else {
            command.summary("Wrote " + output);
        }
    }
}
