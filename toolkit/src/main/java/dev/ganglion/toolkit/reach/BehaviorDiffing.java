package dev.ganglion.toolkit.reach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.toolkit.ReachOptions;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.BehaviorDiff;
import dev.ganglion.toolkit.results.Progress;
import dev.ganglion.toolkit.results.RunSummary;
import dev.ganglion.toolkit.run.Run;
import dev.ganglion.toolkit.run.Scenario;
import dev.ganglion.toolkit.run.ScenarioReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The {@code diff --behavior} operation: searches each version, and plays every plan on the other too. */
public final class BehaviorDiffing {
    private final List<Search> sides;
    private final String file;
    private final Budget budget;
    private final Deque<Plan> extras = new ArrayDeque<>();
    private final Set<Fork.Way> bounded = new HashSet<>();
    private final List<Integer> examined = new ArrayList<>(List.of(0, 0));

    /** Where two runs part. */
    private record Parting(int tick, String before, String after) {}

    /** {@code file} is the later version's path from where the scenario will lie. */
    public BehaviorDiffing(Logic<?> before, Logic<?> after, String file, ReachOptions options, Progress progress) {
        if (!before.format().equals(after.format())) {
            throw GanglionException.usage("the files are of two formats, "
                    + before.format().name() + " and " + after.format().name());
        }
        Territory a = new Territory(before);
        Territory b = new Territory(after);
        Map<String, Boolean> alike = new HashMap<>();
        Predicate<String> byNode =
                name -> alike.computeIfAbsent(name, any -> a.simulator.answersByNode() && askAlike(a, b, name));
        sides = List.of(
                new Search(new Runner.Setup(a, byNode, true), changed(a, b), true, options.seed()),
                new Search(new Runner.Setup(b, byNode, true), changed(b, a), true, options.seed()));
        this.file = file;
        budget = Budget.of(a.possible().size() + b.possible().size(), options, progress);
    }

    /**
     * Whether an answer for one node means the same in both versions. If not, the game is taken to give one answer to
     * all calls with the same arguments, so that moving or copying a question makes no difference.
     */
    private static boolean askAlike(Territory a, Territory b, String name) {
        Map<String, List<String>> own = askers(a, name);
        List<List<String>> queries = own.entrySet().stream()
                .filter(node -> requireNonNull(a.nodes.get(node.getKey())).role() == Graph.Role.QUERY)
                .map(Map.Entry::getValue)
                .toList();
        return own.equals(askers(b, name)) && Set.copyOf(queries).size() == queries.size();
    }

    private static Map<String, List<String>> askers(Territory territory, String name) {
        Map<String, List<String>> askers = new HashMap<>();
        territory.nodes.forEach((id, node) -> {
            if (node.title().equals(name)
                    || node.terms().stream().anyMatch(term -> term.text().equals(name))) {
                askers.put(id, node.details());
            }
        });
        return askers;
    }

    /** The nodes that look different in the other version; all, if none does. */
    private static Set<String> changed(Territory own, Territory other) {
        Set<String> changed = own.possible();
        changed.removeIf(id -> Objects.equals(own.nodes.get(id), other.nodes.get(id))
                && own.links(id).equals(other.links(id)));
        return changed.isEmpty() ? own.possible() : changed;
    }

    public BehaviorDiff run() {
        try {
            for (int turn = 0; budget.allows(sides.get(0).work + sides.get(1).work); turn++) {
                int side = turn % 2;
                Search search = sides.get(side);
                Optional<Trial> trial =
                        !extras.isEmpty() && (turn % 3 == 0 || !search.hasLeads()) && knows(side, extras.peek())
                                ? Optional.of(search.run(extras.remove()))
                                : search.step();
                Optional<BehaviorDiff> found = trial.flatMap(own -> compare(side, own));
                if (found.isPresent()) {
                    return found.get();
                }
                for (; examined.get(side) < search.kept.size(); examined.set(side, examined.get(side) + 1)) {
                    examine(search, search.kept.get(examined.get(side)));
                }
            }
        } finally {
            budget.finish();
        }
        return result(new Parting(-1, "", ""), "");
    }

    private boolean knows(int side, Plan plan) {
        return sides.get(side)
                .setup
                .territory()
                .entries
                .containsAll(plan.starts().values());
    }

    /** Adds the plans that covering a file has no use for: values at each threshold, and values that are only passed on. */
    private void examine(Search search, Trial trial) {
        Set<Input> deciding = new HashSet<>();
        for (Fork fork : trial.forks) {
            if (fork instanceof Fork.Decision decision) {
                Formula.givens(decision.operands())
                        .forEach(given -> deciding.add(given.moment().input()));
                if (bounded.add(new Fork.Way(decision.node(), decision.test(), decision.taken()))) {
                    Solver solver = new Solver(decision, new Random(0), false);
                    Consumer<Plan> queue =
                            search.distance(search.setup.territory().own(decision.node())) <= 3
                                    ? extras::addFirst
                                    : extras::addLast;
                    Bounds.of(decision, solver)
                            .forEach(values ->
                                    queue.accept(trial.plan.withTicks(1).with(values, 0)));
                    search.work += solver.steps() / 2;
                }
            }
        }
        Map<Input.Moment, Value> odd = new LinkedHashMap<>();
        trial.givens.forEach((input, given) -> {
            if (!deciding.contains(input) && bounded.add(new Fork.Way("", input, "odd"))) {
                odd.put(given.moment(), Candidates.odd(given.value(), odd.size()));
            }
        });
        if (!odd.isEmpty()) {
            extras.add(trial.plan.with(odd, 0));
        }
    }

    private Optional<BehaviorDiff> compare(int side, Trial own) {
        Plan plan = own.plan.withTicks(own.ticks + (own.fault.isEmpty() ? 0 : 1));
        if (!knows(1 - side, plan)) {
            String has = "can start at " + plan.starts().get(0);
            return Optional.of(result(
                    new Parting(
                            0,
                            side == 0 ? has : "has no such entry point",
                            side == 0 ? "has no such entry point" : has),
                    ""));
        }
        Trial other = sides.get(1 - side).setup.runExactly(plan);
        sides.get(side).work += other.work;
        if (parting(side == 0 ? own : other, side == 0 ? other : own).isEmpty()) {
            return Optional.empty();
        }
        Plan least = Shrinker.shrink(
                plan, each -> parting(each).map(parting -> parting.tick + 1).orElse(-1));
        return parting(least).flatMap(parting -> {
            String text = PlanText.of(
                    least,
                    "The two versions part at tick " + parting.tick + ".\nThe earlier " + parting.before
                            + "\nThe later " + parting.after,
                    file,
                    List.of());
            sides.get(side).work += 50 * other.work;
            return replays(text) ? Optional.of(result(parting, text)) : Optional.empty();
        });
    }

    private Optional<Parting> parting(Plan plan) {
        return parting(sides.get(0).setup.runExactly(plan), sides.get(1).setup.runExactly(plan));
    }

    private static Optional<Parting> parting(Trial a, Trial b) {
        int ticks = Math.min(a.ticks, b.ticks);
        for (int tick = 0; tick < ticks; tick++) {
            List<String> first = a.deeds.get(tick);
            List<String> second = b.deeds.get(tick);
            if (!first.equals(second)) {
                int at = 0;
                while (at < first.size() && at < second.size() && first.get(at).equals(second.get(at))) {
                    at++;
                }
                return Optional.of(new Parting(
                        tick,
                        at < first.size() ? first.get(at) : "does nothing more",
                        at < second.size() ? second.get(at) : "does nothing more"));
            }
        }
        boolean aFails = a.ticks == ticks && a.faulted;
        boolean bFails = b.ticks == ticks && b.faulted;
        return aFails != bFails && a.ticks != b.ticks
                ? Optional.of(new Parting(
                        ticks,
                        aFails ? "ends in a fault: " + a.fault : "goes on",
                        bFails ? "ends in a fault: " + b.fault : "goes on"))
                : Optional.empty();
    }

    /** Whether the text, read as any scenario is, makes the two do different things. */
    private boolean replays(String text) {
        Scenario scenario = ScenarioReader.read("", text.getBytes(UTF_8));
        try {
            return !replayed(sides.get(0).setup.territory().logic, scenario)
                    .equals(replayed(sides.get(1).setup.territory().logic, scenario));
        } catch (GanglionException e) {
            return false;
        }
    }

    private static <M> List<Object> replayed(Logic<M> logic, Scenario scenario) {
        List<Object> deeds = new ArrayList<>();
        Probe probe = new Probe() {
            @Override
            public boolean isOn() {
                return true;
            }

            @Override
            public void did(Supplier<String> deed) {
                deeds.add(deed.get());
            }
        };
        Run run = new Run(
                new Logic<>(
                        logic.format(),
                        logic.model(),
                        logic.form(),
                        logic.afresh().context().offering(probe)),
                scenario,
                World.SILENT,
                event -> deeds.addAll(
                        event instanceof Event.Tick tick
                                ? List.of(Objects.requireNonNullElse(tick.playing(), List.of()))
                                : List.of()));
        RunSummary summary = run.finish();
        deeds.add(List.of(summary.outcome(), summary.faults().size()));
        return deeds;
    }

    private BehaviorDiff result(Parting parting, String scenario) {
        int nodes = 0;
        int reached = 0;
        for (Search search : sides) {
            Set<String> possible = search.setup.territory().possible();
            nodes += possible.size();
            reached +=
                    (int) possible.stream().filter(search.reached::containsKey).count();
        }
        return new BehaviorDiff(parting.tick, parting.before, parting.after, scenario, reached, nodes);
    }
}
