package dev.ganglion.cli;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.toolkit.Ganglion;
import dev.ganglion.toolkit.results.Covered;
import dev.ganglion.toolkit.results.Reached;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Finds a scenario in which a node runs, or some that cover the file.",
        footer = {
            "  ganglion reach Enemy.root.ainb ExecuteRunAway -o flee.scenario.yml",
            "  ganglion reach t03.msn won",
            "  ganglion reach Enemy.root.ainb --all -o tests"
        })
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class ReachCommand extends Action {
    private static final int MOST_NODES = 12;

    @Parameters(index = "0", paramLabel = "LOCATION", description = "A logic file.")
    String location;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "NAME",
            description = "A node's id, a class, a clip or an action; for a mission also won or lost.")
    @Nullable
    String name;

    @Option(
            names = "--all",
            description = "Covers the file with scenarios that serve as tests, and lists what never runs.")
    boolean all;

    @Mixin
    SearchOptions search;

    @Override
    int run(Ganglion ganglion, Terminal terminal) {
        if (all == (name != null)) {
            throw GanglionException.usage("give either the NAME of what must run, or --all");
        }
        if (name == null) {
            return print(report(ganglion.reachAll(location, search.toOptions())).get(0), terminal);
        }
        Reached reached =
                report(ganglion.reach(location, name, search.toOptions())).get(0);
        String verdict = reached.verdict().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        if (options().json) {
            Mapping line = Mapping.builder()
                    .put("verdict", verdict)
                    .put("reason", reached.reason())
                    .build();
            terminal.json(
                    reached.tick() < 0
                            ? line
                            : line.with("tick", Scalar.of(reached.tick()))
                                    .with("scenario", Scalar.of(reached.scenario())));
        } else if (reached.verdict() == Reached.Verdict.FOUND) {
            remark("found: " + reached.reason());
            search.show(reached.scenario(), this, terminal);
        } else {
            boolean never = reached.verdict() == Reached.Verdict.NEVER;
            terminal.line(
                    "",
                    never ? Terminal.Colour.RED : Terminal.Colour.YELLOW,
                    verdict,
                    ": " + reached.reason()
                            + (never ? "" : ". It may still be possible; --budget 10 searches longer."));
        }
        return reached.verdict() == Reached.Verdict.FOUND ? DONE : NO;
    }

    private int print(Covered covered, Terminal terminal) {
        if (options().json) {
            Mapping.Builder never = Mapping.builder();
            covered.never().forEach(never::put);
            terminal.json(Mapping.builder()
                    .put("scenarios", covered.scenarios().size())
                    .put("reached", Sequence.of(covered.reached(), id -> Scalar.of(id)))
                    .put("never", never.build())
                    .put("not-found", Sequence.of(covered.notFound(), id -> Scalar.of(id)))
                    .build());
            return DONE;
        }
        Map<String, List<String>> byReason = new LinkedHashMap<>();
        covered.never()
                .forEach((id, reason) -> byReason.computeIfAbsent(reason, any -> new ArrayList<>())
                        .add(id));
        byReason.forEach((reason, ids) ->
                terminal.line("", Terminal.Colour.RED, "never", ": " + some(ids) + " (" + reason + ")"));
        if (!covered.notFound().isEmpty()) {
            terminal.line("", Terminal.Colour.YELLOW, "not found", ": " + some(covered.notFound()));
        }
        int possible = covered.reached().size() + covered.notFound().size();
        summary((search.output == null ? "Found " : "Wrote ")
                + count(covered.scenarios().size(), "scenario") + (search.output == null ? "" : " to " + search.output)
                + ", reaching " + covered.reached().size() + " of the " + count(possible, "node") + " that may run ("
                + 100 * covered.reached().size() / Math.max(1, possible) + "%)."
                + (search.output == null ? " -o DIR saves them." : ""));
        return DONE;
    }

    private static String some(List<String> ids) {
        return String.join(", ", ids.subList(0, Math.min(MOST_NODES, ids.size())))
                + (ids.size() > MOST_NODES ? " and " + (ids.size() - MOST_NODES) + " more (--json lists all)" : "");
    }
}
