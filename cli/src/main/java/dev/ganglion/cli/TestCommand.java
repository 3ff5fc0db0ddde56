package dev.ganglion.cli;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Tested;
import dev.ganglion.toolkit.run.JUnitReport;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Runs every *.scenario.yml, judges its expectations, and reports node coverage.",
        footer = {"  ganglion test examples", "  ganglion test MyMod --junit report.xml"})
final class TestCommand extends Action {
    private static final int MOST_UNREACHED = 12;

    @Parameters(
            paramLabel = "PATH",
            arity = "0..*",
            description = "Scenarios, or folders of them. Default: this folder.")
    Path[] paths = {Path.of(".")};

    @Option(names = "--junit", paramLabel = "FILE", description = "Also writes the results as JUnit XML.")
    @Nullable
    Path junit;

    @Override
    int run(Ganglion ganglion, Terminal terminal) {
        Outcome<Tested> outcome = ganglion.test(paths);
        int passed = 0;
        int failed = 0;
        for (Tested tested : report(outcome)) {
            if (tested instanceof Tested.Verdict verdict) {
                passed += verdict.passed() ? 1 : 0;
                failed += verdict.passed() ? 0 : 1;
                print(verdict, terminal);
            } else {
                print((Tested.Coverage) tested, terminal);
            }
        }
        summary(passed + " passed, " + (failed + outcome.failures().size()) + " failed");
        if (junit != null) {
            JUnitReport.write(outcome, junit);
        }
        return failed > 0 ? NO : DONE;
    }

    private void print(Tested.Verdict verdict, Terminal terminal) {
        if (options().json) {
            terminal.json(Mapping.builder()
                    .put("scenario", verdict.scenario())
                    .put("location", verdict.file())
                    .put("passed", verdict.passed())
                    .put("failures", Sequence.of(verdict.failures(), failure -> Scalar.of(failure)))
                    .build());
        } else if (!verdict.passed()) {
            terminal.line("", Terminal.Colour.RED, "FAIL", "  " + verdict.scenario());
            verdict.failures().forEach(failure -> terminal.line("  " + failure));
        } else if (!options().quiet) {
            terminal.line(
                    "",
                    Terminal.Colour.GREEN,
                    "ok",
                    "    " + verdict.scenario() + " ("
                            + (verdict.expectations() == 0
                                    ? "tests nothing"
                                    : count(verdict.expectations(), "expectation"))
                            + ")");
        }
    }

    private void print(Tested.Coverage coverage, Terminal terminal) {
        List<String> unreached = coverage.unreached();
        int reached = coverage.nodes() - unreached.size();
        if (options().json) {
            terminal.json(Mapping.builder()
                    .put("location", coverage.file())
                    .put("nodes", coverage.nodes())
                    .put("reached", reached)
                    .put("unreached", Sequence.of(unreached, id -> Scalar.of(id)))
                    .build());
        }
        summary("Coverage of " + coverage.file() + ": " + reached + " of " + count(coverage.nodes(), "node") + " ("
                + 100 * reached / Math.max(1, coverage.nodes()) + "%)");
        if (!unreached.isEmpty()) {
            summary("  not reached: "
                    + String.join(", ", unreached.subList(0, Math.min(MOST_UNREACHED, unreached.size())))
                    + (unreached.size() > MOST_UNREACHED
                            ? " and " + (unreached.size() - MOST_UNREACHED) + " more (--json lists all)"
                            : ""));
        }
    }
}
