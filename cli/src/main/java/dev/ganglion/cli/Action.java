package dev.ganglion.cli;

import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.files.Heap;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Written;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.InvalidPathException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What all commands share: the toolkit, the way that messages are printed, and the exit codes. */
@Command(
        abbreviateSynopsis = true,
        sortOptions = false,
        versionProvider = Root.Version.class,
        footerHeading = "%nExamples:%n")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
abstract class Action implements Callable<Integer> {
    static final int DONE = 0;
    static final int NO = 1;
    static final int TROUBLE = 2;

    /** A warning that many files repeat is shown this often. */
    private static final int MOST_REPEATS = 20;

    @Spec
    CommandSpec spec;

    private boolean failed;
    private @Nullable Root unparsed;

    /** Does the work, and gives {@link #DONE} or {@link #NO}. */
    abstract int run(Ganglion ganglion, Terminal terminal);

    final Root options() {
        return unparsed != null ? unparsed : (Root) spec.root().userObject();
    }

    /** Runs without the parser, with no option of the root set. */
    final int callPlainly(Terminal terminal) {
        unparsed = new Root(terminal);
        return call();
    }

    @Override
    public final Integer call() {
        Terminal terminal = options().terminal;
        try {
            int code = run(options().toolkit(), terminal);
            return failed || !terminal.flush() ? TROUBLE : code;
        } catch (GanglionException e) {
            errors(e);
        } catch (Terminal.Closed e) {
            return TROUBLE;
        } catch (InvalidPathException e) {
            error(e.getInput() + ": is not a path that this system allows: " + e.getReason() + localeAdvice(), e);
        } catch (OutOfMemoryError e) {
            error(Heap.exhausted("", e).getMessage(), e);
        } catch (RuntimeException | StackOverflowError | LinkageError e) {
            error("Ganglion itself went wrong (" + e + "). Please report this, with the output of --debug", e);
        }
        return TROUBLE;
    }

    private static String localeAdvice() {
        return "ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding"))
                ? ". In this locale Java takes only ASCII names; set LC_ALL to C.UTF-8"
                : "";
    }

    /** Does a part of the work. If it fails, the rest goes on and the exit code tells. */
    final void attempt(Runnable part) {
        try {
            part.run();
        } catch (GanglionException e) {
            errors(e);
            failed = true;
        }
    }

    private void errors(GanglionException refusal) {
        refusal.mistakes().forEach(mistake -> error(mistake.getMessage(), mistake));
    }

    final void error(@Nullable String message, Throwable cause) {
        options().terminal.error(message);
        if (options().debug) {
            StringWriter trace = new StringWriter();
            cause.printStackTrace(new PrintWriter(trace));
            trace.toString().lines().forEach(options().terminal::message);
        }
    }

    /** Prints an outcome's findings, failures and notes as messages, and gives its results. */
    final <T> List<T> report(Outcome<T> outcome) {
        Map<Rule, Integer> repeats = new LinkedHashMap<>();
        for (Finding finding : outcome.findings()) {
            if (finding.isError()
                    || (!options().quiet && repeats.merge(finding.rule(), 1, Integer::sum) <= shown(finding.rule()))) {
                options()
                        .terminal
                        .message(
                                Findings.before(finding),
                                Findings.colour(finding),
                                finding.severity().toString(),
                                Findings.after(finding));
            }
        }
        repeats.forEach((rule, count) -> {
            if (count > MOST_REPEATS && shown(rule) > 1) {
                remark("... and " + (count - MOST_REPEATS) + " more of [" + rule.id()
                        + "]; 'ganglion check' lists them all.");
            }
        });
        return reportFailures(outcome);
    }

    /** Advice on getting names is the same for every file, so once is enough. */
    private static int shown(Rule rule) {
        return rule.id().endsWith(".unnamed-keys") ? 1 : MOST_REPEATS;
    }

    /** Prints an outcome's failures and notes, and gives its results. */
    final <T> List<T> reportFailures(Outcome<T> outcome) {
        outcome.failures().forEach(failure -> error(failure.getMessage(), failure));
        failed |= !outcome.failures().isEmpty();
        outcome.notes().forEach(this::remark);
        return outcome.results();
    }

    /** Prints a message that {@code --quiet} leaves out. */
    final void remark(String line) {
        if (!options().quiet) {
            options().terminal.message(line);
        }
    }

    /** Prints a closing line for people. */
    final void summary(String line) {
        if (!options().quiet && !options().json) {
            options().terminal.line(line);
        }
    }

    /** Reports an outcome that wrote files: each by name if they are few, else their number. */
    final int written(Outcome<Written> outcome) {
        List<Written> files = report(outcome);
        if (options().json) {
            files.forEach(file -> options()
                    .terminal
                    .json(Mapping.builder()
                            .put("location", file.source())
                            .put("output", file.destination())
                            .put("changed", file.changed())
                            .build()));
        } else if (files.size() > 10) {
            long same = files.stream().filter(file -> !file.changed()).count();
            summary("Wrote " + count(files.size() - same, "file") + (same > 0 ? "; " + same + " were up to date" : "")
                    + (outcome.failures().isEmpty()
                            ? ""
                            : "; " + outcome.failures().size() + " failed"));
        } else {
            files.forEach(file -> summary((file.changed() ? "Wrote " : "Up to date: ") + file.destination()));
        }
        return DONE;
    }

    static String count(long number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }
}
