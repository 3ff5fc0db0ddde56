package dev.ganglion.toolkit.reach;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.sim.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Tries plans. Each run that does something new is kept, and the ways that it passed by are tried next, those nearest
 * to a target first. When none is left, it changes kept runs at random near the targets.
 */
final class Search {
    private static final int MOST_ATTEMPTS = 3;
    private static final int FAR = 1000;
    /** A wait of more ticks than this is sat out at one tick a second. */
    private static final int LONG_WAIT = 300;

    private static final int LONGEST_WAIT = 4000;
    private static final int KEPT_FOR_A_NODE = 4;

    /** A way that no run has taken, and the latest run that came by it. */
    private record Lead(Fork.Way way, Trial trial, Fork fork, String node, int rank) {}

    final Runner.Setup setup;
    /** The runs that did something new, in order. */
    final List<Trial> kept = new ArrayList<>();
    /** The first run that came to each mark. */
    final Map<String, Trial> reached = new LinkedHashMap<>();

    long work;

    private final Set<String> targets;
    private final boolean lasting;
    private final Random random;
    private final Deque<String> entries;
    private final Set<Fork.Way> taken = new HashSet<>();
    private final Map<Fork.Way, Integer> attempts = new HashMap<>();
    private final Map<Fork.Way, Lead> leads = new LinkedHashMap<>();
    private final Map<String, List<Trial>> byNode = new HashMap<>();
    private @Nullable Map<String, Integer> distances;
    private @Nullable Trial walk;
    private Map<String, Integer> walkDistances = Map.of();

    /** A search that steers to some nodes; with {@code lasting}, also once they have run. */
    Search(Runner.Setup setup, Set<String> targets, boolean lasting, long seed) {
        this.setup = setup;
        this.targets = new LinkedHashSet<>(targets);
        this.lasting = lasting;
        random = new Random(seed);
        entries = new ArrayDeque<>(setup.territory().entries);
    }

    /** Whether something is left to try in order. */
    boolean hasLeads() {
        return !entries.isEmpty() || !leads.isEmpty();
    }

    /** Tries the next plan, if one comes of the next idea. */
    Optional<Trial> step() {
        work += 5 + leads.size() / 16;
        if (!entries.isEmpty()) {
            return Optional.of(run(Plan.of(entries.remove())));
        }
        // Leads far from any target must not starve the random changes near them.
        Lead best = best();
        if (best == null || (distance(best.node) > 6 && random.nextInt(4) == 0)) {
            return Optional.of(wander());
        }
        leads.remove(best.way);
        int attempt = attempts.merge(best.way, 1, Integer::sum);
        Plan plan = turned(
                best.trial.plan.withTicks(best.fork.tick() + 1), best.trial, best.fork, best.way, attempt > 1, 0);
        return Optional.ofNullable(plan).map(this::run);
    }

    private @Nullable Lead best() {
        Lead best = null;
        int least = Integer.MAX_VALUE;
        for (Lead lead : leads.values()) {
            int cost = distance(lead.node) + lead.rank;
            // Of equals the latest wins, so that changes add up.
            if (cost <= least) {
                least = cost;
                best = lead;
            }
        }
        return best;
    }

    int distance(String node) {
        if (distances == null) {
            distances = setup.territory().distances(targets);
            work += distances.size();
        }
        return distances.getOrDefault(node, FAR);
    }

    /** The plan changed to take a way, some ticks after the run came by it; null if no inputs for that were found. */
    private @Nullable Plan turned(Plan plan, Trial trial, Fork fork, Fork.Way way, boolean shuffled, int delay) {
        if (fork instanceof Fork.Choice choice) {
            return plan.with(choice.input(), choice.tick() + delay, (Value) way.outcome());
        } else if (fork instanceof Fork.Wait wait) {
            double pace = wait.seconds() / trial.secondsPerTick > LONG_WAIT
                    ? Math.max(1, trial.secondsPerTick)
                    : trial.secondsPerTick;
            double ticks = wait.seconds() / pace;
            return ticks > LONGEST_WAIT
                    ? null
                    : (pace == trial.secondsPerTick ? plan : plan.withPace(pace))
                            .withTicks(wait.tick() + (int) ticks + 4);
        }
        Solver solver = new Solver((Fork.Decision) fork, random, shuffled);
        Map<Input.Moment, Value> values = solver.solve((Integer) way.outcome());
        work += 10 + solver.steps() / 2;
        return values.isEmpty() ? null : plan.with(values, delay);
    }

    Trial run(Plan plan) {
        Trial trial = setup.run(plan);
        work += trial.work;
        boolean news = kept.isEmpty();
        for (String mark : trial.marks.keySet()) {
            news |= reached.putIfAbsent(mark, trial) == null;
            if (!lasting && targets.remove(mark)) {
                distances = null;
            }
        }
        for (Fork.Way way : trial.ways) {
            news |= taken.add(way);
            leads.remove(way);
        }
        if (news) {
            keep(trial);
        }
        return trial;
    }

    private void keep(Trial trial) {
        kept.add(trial);
        for (String mark : trial.marks.keySet()) {
            List<Trial> trials = byNode.computeIfAbsent(mark, any -> new ArrayList<>());
            if (trials.size() == KEPT_FOR_A_NODE) {
                trials.remove(1 + random.nextInt(KEPT_FOR_A_NODE - 1));
            }
            trials.add(trial);
        }
        for (Fork fork : trial.forks) {
            List<Fork.Way> ways = fork.ways();
            work += ways.size();
            for (int i = 0; i < ways.size(); i++) {
                Fork.Way way = ways.get(i);
                int tried = attempts.getOrDefault(way, 0);
                if (!taken.contains(way) && tried < MOST_ATTEMPTS) {
                    leads.remove(way);
                    leads.put(
                            way,
                            new Lead(
                                    way,
                                    trial,
                                    fork,
                                    setup.territory().own(fork.node()),
                                    3 * tried + (fork instanceof Fork.Wait ? 1 : i / 8)));
                }
            }
        }
    }

    /** Takes one more step of a random walk from a run that came near a target. */
    private Trial wander() {
        Trial from = walk != null && random.nextInt(8) > 0 ? walk : startWalk();
        Plan plan = from.plan.withTicks(1);
        List<Fork> forks = new ArrayList<>(from.forks);
        Collections.shuffle(forks, random);
        forks.sort(Comparator.comparingInt(
                fork -> walkDistances.getOrDefault(setup.territory().own(fork.node()), FAR) / 3));
        work += forks.size();
        int kind = random.nextInt(12);
        if (kind == 0) {
            plan = plan.withPace(random.nextInt(4) == 0 ? 1 : plan.pace())
                    .withSeed(random.nextInt(1000))
                    .withTicks(Math.min(LONGEST_WAIT, from.ticks + random.nextInt(60)));
        } else if (kind <= 2) {
            plan = alike(plan, forks);
        } else if (kind == 4 && setup.territory().simulator.restarts()) {
            // Some nodes run only when they are left, or after another command.
            Map<Integer, String> starts = new TreeMap<>(plan.starts());
            boolean before = starts.size() == 1 && random.nextInt(3) == 0;
            int at = 1 + random.nextInt(Math.max(1, from.ticks));
            String other = pick(setup.territory().entries);
            starts.put(at, other);
            plan = before
                    ? Plan.of(other).withTicks(1 + random.nextInt(3)).then(plan, Map.of())
                    : plan.withStarts(starts);
        } else if (kind == 3 && !from.givens.isEmpty()) {
            Formula.Given given = pick(List.copyOf(from.givens.values()));
            plan = plan.with(
                    given.moment().input(),
                    given.moment().tick() + random.nextInt(2),
                    Candidates.odd(given.value(), random.nextInt(20) - 10));
        } else {
            for (int changes = 1 + random.nextInt(1 + random.nextInt(4)); changes > 0 && !forks.isEmpty(); changes--) {
                Fork fork = forks.get(random.nextInt(1 + random.nextInt(forks.size())));
                int delay = random.nextInt(3) > 0
                        ? 0
                        : random.nextBoolean() ? 1 + random.nextInt(3) : Math.max(0, from.ticks - 1 - fork.tick());
                List<Fork.Way> ways = fork.ways();
                plan = ways.isEmpty()
                        ? plan
                        : Objects.requireNonNullElse(turned(plan, from, fork, pick(ways), true, delay), plan);
            }
        }
        Trial trial = run(plan);
        walk = trial.fault.isEmpty() && trial.ticks < LONGEST_WAIT ? trial : null;
        return trial;
    }

    /** Gives one answer to most who can take it, as when every action keeps running or every enemy is dead. */
    private Plan alike(Plan plan, List<Fork> forks) {
        List<Fork.Choice> choices = forks.stream()
                .filter(Fork.Choice.class::isInstance)
                .map(Fork.Choice.class::cast)
                .filter(choice -> !choice.options().isEmpty())
                .toList();
        if (choices.isEmpty()) {
            return plan;
        }
        Fork.Choice first = pick(choices);
        Value answer = pick(first.options());
        boolean ofOneName = random.nextBoolean();
        Plan changed = plan;
        for (Fork.Choice choice : choices) {
            if (choice.options().contains(answer)
                    && random.nextInt(6) > 0
                    && (!ofOneName
                            || choice.input()
                                    .subject()
                                    .name()
                                    .equals(first.input().subject().name()))) {
                changed = changed.with(choice.input(), choice.tick(), answer);
            }
        }
        return changed;
    }

    private Trial startWalk() {
        walkDistances = targets.isEmpty() ? Map.of() : setup.territory().distances(List.of(pick(List.copyOf(targets))));
        work += walkDistances.size();
        List<String> near = walkDistances.keySet().stream()
                .filter(byNode::containsKey)
                .limit(1 + random.nextInt(3))
                .toList();
        return pick(near.isEmpty() || random.nextInt(8) == 0 ? kept : requireNonNull(byNode.get(pick(near))));
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
