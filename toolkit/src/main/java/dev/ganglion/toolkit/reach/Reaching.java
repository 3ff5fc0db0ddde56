package dev.ganglion.toolkit.reach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.toolkit.ReachOptions;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Covered;
import dev.ganglion.toolkit.results.Progress;
import dev.ganglion.toolkit.results.Reached;
import dev.ganglion.toolkit.run.Run;
import dev.ganglion.toolkit.run.ScenarioReader;
import dev.ganglion.toolkit.run.Testing;
import dev.ganglion.toolkit.show.Callees;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The {@code reach} operation. No scenario is given out that has not passed as a test. */
public final class Reaching {
    /** Runs that start afresh share a scenario up to this many. */
    private static final int MOST_EPISODES = 8;

    private final Territory territory;
    private final Runner.Setup setup;
    private final String file;
    private final ReachOptions options;
    private final Budget budget;

    /** {@code file} is the logic's path from where its scenarios will lie. */
    public Reaching(Logic<?> logic, String file, ReachOptions options, Progress progress) {
        territory = new Territory(logic);
        setup = new Runner.Setup(territory, name -> territory.simulator.answersByNode(), false);
        this.file = file;
        this.options = options;
        budget = Budget.of(territory.possible().size(), options, progress);
    }

    /** Says which called files were not there to be searched. */
    public List<String> notes() {
        return Callees.notes(territory.missing);
    }

    public Reached one(String name) {
        Target target = Target.of(territory, name);
        Set<String> nodes = new LinkedHashSet<>(target.nodes());
        nodes.retainAll(territory.possible());
        // A file that is missing may hold a node of the same class.
        if (nodes.isEmpty() && (territory.missing.isEmpty() || target.marks().equals(target.nodes()))) {
            return new Reached(
                    Reached.Verdict.NEVER,
                    target.nodes().stream()
                            .findFirst()
                            .flatMap(territory::never)
                            .orElse("nothing in the file brings that about"),
                    -1,
                    "");
        }
        Search search = new Search(setup, nodes, true, options.seed());
        try {
            while (budget.allows(search.work)) {
                Optional<Reached> found = search.step()
                        .flatMap(trial -> target.marks().stream()
                                .filter(trial.marks::containsKey)
                                .min(Comparator.comparingInt(mark -> trial.ticksFor(List.of(mark))))
                                .flatMap(mark -> proved(name, mark, trial, search)));
                if (found.isPresent()) {
                    return found.get();
                }
            }
        } finally {
            budget.finish();
        }
        String nearest = territory.distances(nodes).keySet().stream()
                .filter(search.reached::containsKey)
                .findFirst()
                .map(id -> "; the nearest node that ran is " + id)
                .orElse("");
        return new Reached(
                Reached.Verdict.NOT_FOUND, "no scenario was found within the budget" + nearest + fault(search), -1, "");
    }

    private static String fault(Search search) {
        return search.kept.stream()
                .map(trial -> trial.fault)
                .filter(fault -> !fault.isEmpty())
                .findFirst()
                .map(fault -> "; some runs ended in a fault (" + fault + ")")
                .orElse("");
    }

    private Optional<Reached> proved(String name, String mark, Trial trial, Search search) {
        Plan plan = shrunk(trial, List.of(mark));
        Trial.Hit hit = setup.runExactly(plan).marks.get(mark);
        if (hit != null) {
            boolean outcome = mark.equals(Trial.ended(name));
            String what = (outcome ? "It is " + name : name + " runs") + " at tick " + hit.tick();
            String text = PlanText.of(
                    plan,
                    what + ".",
                    file,
                    List.of(outcome ? Mapping.builder().put("outcome", name).build() : PlanText.expecting(hit)));
            if (passes(text, event -> {})) {
                return Optional.of(new Reached(Reached.Verdict.FOUND, what, hit.tick(), text));
            }
        }
        search.work += 50 * trial.work;
        return Optional.empty();
    }

    private Plan shrunk(Trial trial, Collection<String> marks) {
        return Shrinker.shrink(
                trial.plan.withTicks(trial.ticksFor(marks)),
                plan -> setup.runExactly(plan).ticksFor(marks));
    }

    private boolean passes(String text, Consumer<Event> trace) {
        try {
            return Testing.passes(territory.logic.afresh(), ScenarioReader.read("", text.getBytes(UTF_8)), trace);
        } catch (GanglionException e) {
            return false;
        }
    }

    /** A plan, and the nodes that it is there for. */
    private record Episode(Plan plan, Set<String> nodes) {}

    public Covered all() {
        Set<String> left = territory.possible();
        Search search = new Search(setup, left, false, options.seed());
        Set<String> open = territory.possible();
        while (!open.isEmpty() && budget.allows(search.work)) {
            search.step().ifPresent(trial -> trial.marks.keySet().forEach(open::remove));
        }
        List<String> scenarios = new ArrayList<>();
        Set<String> ran = new HashSet<>();
        chained(episodes(search.kept, left)).forEach(chain -> write(chain, scenarios, ran));
        budget.finish();
        Map<String, String> never = new LinkedHashMap<>();
        territory.nodes.keySet().stream()
                .filter(id -> !search.reached.containsKey(id))
                .forEach(id -> territory.never(id).ifPresent(reason -> never.put(id, reason)));
        return new Covered(
                scenarios,
                territory.nodes.keySet().stream().filter(ran::contains).toList(),
                never,
                territory.nodes.keySet().stream()
                        .filter(id -> !ran.contains(id) && !never.containsKey(id))
                        .toList());
    }

    /** Takes the run that adds the most, until none adds any. */
    private List<Episode> episodes(List<Trial> trials, Set<String> wanted) {
        List<Episode> episodes = new ArrayList<>();
        Map<Trial, Set<String>> adds = new LinkedHashMap<>();
        trials.forEach(trial -> adds.put(
                trial,
                trial.marks.keySet().stream()
                        .filter(wanted::contains)
                        .collect(Collectors.toCollection(LinkedHashSet::new))));
        while (true) {
            adds.values().removeIf(Set::isEmpty);
            if (adds.isEmpty()) {
                return episodes;
            }
            Trial best = Collections.max(
                            adds.entrySet(),
                            Comparator.comparingInt(each -> each.getValue().size()))
                    .getKey();
            Set<String> nodes = requireNonNull(adds.remove(best));
            episodes.add(new Episode(shrunk(best, nodes), nodes));
            adds.values().forEach(others -> others.removeAll(nodes));
        }
    }

    /** Joins episodes into scenarios, wherever one still does its part after another. */
    private List<Episode> chained(List<Episode> episodes) {
        List<Episode> chains = new ArrayList<>();
        for (Episode next : episodes) {
            boolean joined = false;
            for (int i = chains.size() - 1;
                    i >= Math.max(0, chains.size() - 3) && !joined && territory.simulator.restarts();
                    i--) {
                Episode chain = chains.get(i);
                if (chain.plan.starts().size() < MOST_EPISODES && chain.plan.pace() == next.plan.pace()) {
                    Plan both = chain.plan.then(next.plan, territory.vocabulary.variables());
                    Set<String> nodes = new LinkedHashSet<>(chain.nodes);
                    nodes.addAll(next.nodes);
                    Trial trial = setup.runExactly(both);
                    joined = trial.ticksFor(nodes) > 0 && trial.fault.isEmpty();
                    chains.set(i, joined ? new Episode(both, nodes) : chain);
                }
            }
            if (!joined) {
                chains.add(next);
            }
        }
        return chains;
    }

    private void write(Episode episode, List<String> scenarios, Set<String> ran) {
        Trial trial = setup.runExactly(episode.plan);
        List<Mapping> expect = new ArrayList<>();
        trial.marks.forEach((mark, hit) -> {
            Graph.Node node = territory.nodes.get(mark);
            // The calls of a mission are not nodes, and are what it is about.
            if (node == null
                    ? mark.equals(Trial.called(hit.name()))
                            && !hit.name().isEmpty()
                            && !territory.simulator.answersByNode()
                    : episode.nodes.contains(mark)
                            && !hit.name().isEmpty()
                            && (node.role() != Graph.Role.QUERY || expect.isEmpty())) {
                expect.add(PlanText.expecting(hit));
            }
        });
        Mapping.Builder written = Mapping.builder();
        trial.written.forEach((name, value) -> written.put(name, value.toNode()));
        if (!trial.written.isEmpty()) {
            expect.add(Mapping.builder()
                    .put("at", trial.ticks - 1)
                    .put("variables", written.build())
                    .build());
        }
        String text = PlanText.of(
                episode.plan,
                "Written by 'ganglion reach --all'. It expects what the file did then.",
                file,
                expect.stream().distinct().toList());
        Set<String> nodes = new HashSet<>();
        Function<Event, List<String>> nodesOf = Run.nodesOf(territory.logic);
        if (passes(text, event -> nodesOf.apply(event).forEach(id -> nodes.add(territory.own(id))))) {
            scenarios.add(text);
            ran.addAll(nodes);
        }
    }
}
