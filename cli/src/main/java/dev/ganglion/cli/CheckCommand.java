package dev.ganglion.cli;

import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.results.Outcome;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Finds faults before the game does.",
        footer = {
            "  ganglion check Enemy.root.ainb.json",
            "  ganglion check MyMod --game romfs",
            "  ganglion check --rules"
        })
final class CheckCommand extends Action {
    @Parameters(paramLabel = "LOCATION", arity = "0..*", description = "Files, folders or archives.")
    String[] locations = {};

    @Option(names = "--rules", description = "Lists the rules, with their ids.")
    boolean rules;

    @Option(names = "--all", description = "Prints every finding. Without it, repeats are folded.")
    boolean all;

    @Override
    int run(Ganglion ganglion, Terminal terminal) {
        if (rules) {
            Ganglion.rules().forEach(rule -> print(rule, terminal));
            return DONE;
        }
        if (locations.length == 0) {
            throw GanglionException.usage("name a LOCATION to check; 'ganglion check --help' has examples");
        }
        Outcome<String> outcome = ganglion.check(locations);
        List<Finding> shown = outcome.findings().stream()
                .filter(finding -> finding.isError() || !options().quiet)
                .toList();
        if (options().json) {
            outcome.findings().forEach(finding -> terminal.json(Findings.json(finding)));
        } else {
            Findings.print(shown, all, terminal);
        }
        long errors = outcome.findings().stream().filter(Finding::isError).count();
        summary("Checked " + count(reportFailures(outcome).size(), "file") + ": " + count(errors, "error") + ", "
                + count(outcome.findings().size() - errors, "warning"));
        return errors > 0 ? NO : DONE;
    }

    private void print(Rule rule, Terminal terminal) {
        if (options().json) {
            terminal.json(Mapping.builder()
                    .put("rule", rule.id())
                    .put("severity", rule.severity().toString())
                    .put("summary", rule.summary())
                    .put("fix", rule.fix())
                    .build());
        } else {
            terminal.line(String.format(Locale.ROOT, "%-34s %-8s %s", rule.id(), rule.severity(), rule.summary()));
        }
    }
}
