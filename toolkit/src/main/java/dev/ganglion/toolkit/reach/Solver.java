package dev.ganglion.toolkit.reach;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.sim.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds inputs that make a decision go another way, by passing the wish down through the functions that led to it.
 * These are the simulator's own, in f32 and with vectors and trigonometry, which a solver library would need a second
 * model of.
 */
final class Solver {
    private static final int MOST_STEPS = 20_000;
    private static final int MOST_GUESSES = 24;
    private static final int MOST_KEPT = 24;

    private final Fork.Decision decision;
    private final Random random;
    private final boolean shuffled;
    private final List<BooleanSupplier> kept = new ArrayList<>();
    private final IdentityHashMap<Formula, Value> known = new IdentityHashMap<>();
    private Map<Input.Moment, Value> given = Map.of();
    private int steps;

    Solver(Fork.Decision decision, Random random, boolean shuffled) {
        this.decision = decision;
        this.random = random;
        this.shuffled = shuffled;
    }

    int steps() {
        return steps;
    }

    /** The inputs to change; none if no way was found. The earlier decisions of the tick stay as they were, if they can. */
    Map<Input.Moment, Value> solve(int way) {
        List<Formula.Given> own = Formula.givens(decision.operands());
        Set<Input.Moment> moments = own.stream().map(Formula.Given::moment).collect(Collectors.toSet());
        List<Fork.Decision> related = new ArrayList<>();
        for (int i = decision.earlier().size() - 1; i >= 0 && related.size() < MOST_KEPT; i--) {
            Fork.Decision earlier = decision.earlier().get(i);
            if (Formula.givens(earlier.operands()).stream().anyMatch(each -> moments.contains(each.moment()))) {
                related.add(earlier);
            }
        }
        related.forEach(earlier -> keep(earlier, earlier.taken()));
        if (!make(decision, way)) {
            kept.clear();
            steps = Math.min(steps, MOST_STEPS / 2);
            if (related.isEmpty() || !make(decision, way)) {
                return Map.of();
            }
            keep(decision, way);
            for (Fork.Decision earlier : related) {
                if (make(earlier, earlier.taken())) {
                    keep(earlier, earlier.taken());
                }
            }
        }
        // A value holds from its tick on, so an input that is read again later must be set back.
        Map<Input.Moment, Value> all = new LinkedHashMap<>(given);
        own.stream()
                .filter(later -> given.keySet().stream()
                        .anyMatch(moment -> moment.input().equals(later.moment().input())
                                && moment.tick() < later.moment().tick()))
                .forEach(later -> all.putIfAbsent(later.moment(), later.value()));
        return all;
    }

    /** The way that the decision takes with one input changed. */
    int wayWith(Input.Moment moment, Value value) {
        assign(Map.of(moment, value));
        return way(decision, values(decision.operands()));
    }

    private static int way(Fork.Decision which, List<Value> operands) {
        return apply(given -> Value.of(which.function().applyAsInt(given)), operands) instanceof Value.Int way
                ? (int) way.value()
                : -1;
    }

    private static Value apply(Function<List<Value>, Value> function, List<Value> operands) {
        try {
            return operands.isEmpty() ? Value.none() : function.apply(operands);
        } catch (GanglionException e) {
            return Value.none();
        }
    }

    private void keep(Fork.Decision which, int way) {
        kept.add(() -> way(which, values(which.operands())) == way);
    }

    private boolean make(Fork.Decision which, int way) {
        return satisfy(which.operands(), values -> way(which, values) == way, values -> Value.none(), List.of());
    }

    private void assign(Map<Input.Moment, Value> values) {
        given = values;
        known.clear();
    }

    private List<Value> values(List<Formula> formulas) {
        List<Value> values = new ArrayList<>();
        formulas.forEach(formula -> values.add(value(formula)));
        return values;
    }

    private Value value(Formula formula) {
        if (!(formula instanceof Formula.Computed computed)) {
            return formula instanceof Formula.Given input
                    ? given.getOrDefault(input.moment(), input.value())
                    : formula.value();
        }
        Value value = known.get(formula);
        if (value == null) {
            steps++;
            value = apply(computed.function(), values(computed.operands()));
            value = value instanceof Value.None ? formula.value() : value;
            known.put(formula, value);
        }
        return value;
    }

    /** Makes a formula fit, where each of {@code aims} would. */
    private boolean make(Formula formula, Predicate<Value> fits, List<Value> aims) {
        if (formula instanceof Formula.Computed computed) {
            Function<List<Value>, Value> function = values -> apply(computed.function(), values);
            return satisfy(
                    computed.operands(),
                    values -> {
                        Value value = function.apply(values);
                        return value.getClass() == formula.value().getClass() && fits.test(value);
                    },
                    function,
                    aims);
        }
        Map<Input.Moment, Value> before = given;
        for (Value aim : aims) {
            Map<Input.Moment, Value> changed = new LinkedHashMap<>(before);
            changed.put(((Formula.Given) formula).moment(), aim);
            assign(changed);
            if (kept.stream().allMatch(BooleanSupplier::getAsBoolean)) {
                return true;
            }
        }
        assign(before);
        return false;
    }

    private boolean satisfy(
            List<Formula> operands,
            Predicate<List<Value>> holds,
            Function<List<Value>, Value> function,
            List<Value> aims) {
        List<Value> now = values(operands);
        if (holds.test(now)) {
            return true;
        }
        Map<Integer, List<Value>> candidates = new LinkedHashMap<>();
        for (int i : mixed(IntStream.range(0, now.size())
                .filter(at -> !(operands.get(at) instanceof Formula.Known))
                .boxed()
                .toList())) {
            if (steps > MOST_STEPS) {
                return false;
            }
            List<Value> values =
                    new ArrayList<>(Candidates.towards(now.get(i), value -> function.apply(with(now, i, value)), aims));
            values.addAll(Candidates.near(
                    now.get(i),
                    Stream.concat(aims.stream().limit(8), now.stream()).toList()));
            steps += values.size();
            candidates.put(i, values);
            Predicate<Value> fits = value -> holds.test(with(now, i, value));
            List<Value> fitting = mixed(values.stream().distinct().filter(fits).toList());
            if (!fitting.isEmpty() && make(operands.get(i), fits, fitting)) {
                return true;
            }
        }
        for (int guess = 0; candidates.size() > 1 && guess < MOST_GUESSES && steps++ < MOST_STEPS; guess++) {
            List<Value> wanted = new ArrayList<>(now);
            for (Map.Entry<Integer, List<Value>> each : candidates.entrySet()) {
                int i = each.getKey();
                wanted.set(
                        i,
                        guess < 2 && now.get(i) instanceof Value.Bool
                                ? Value.of(guess == 0)
                                : guess >= 2 && random.nextInt(3) == 0
                                        ? now.get(i)
                                        : each.getValue()
                                                .get(random.nextInt(
                                                        each.getValue().size())));
            }
            if (holds.test(wanted) && makeAll(operands, holds, wanted, candidates.keySet())) {
                return true;
            }
        }
        return false;
    }

    /** Changes several operands, each in a way that leaves the earlier ones fitting. */
    private boolean makeAll(
            List<Formula> operands, Predicate<List<Value>> holds, List<Value> wanted, Set<Integer> free) {
        Map<Input.Moment, Value> before = given;
        int obligations = kept.size();
        for (int i : free) {
            List<Value> others = List.copyOf(wanted);
            Predicate<Value> fits = value -> holds.test(with(others, i, value));
            if (!fits.test(value(operands.get(i))) && !make(operands.get(i), fits, List.of(wanted.get(i)))) {
                break;
            }
            wanted.set(i, value(operands.get(i)));
            kept.add(() -> fits.test(value(operands.get(i))));
        }
        boolean done = holds.test(values(operands));
        if (!done) {
            kept.subList(obligations, kept.size()).clear();
            assign(before);
        }
        return done;
    }

    private <T> List<T> mixed(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        if (shuffled) {
            Collections.shuffle(copy, random);
        }
        return copy;
    }

    private static List<Value> with(List<Value> values, int index, Value value) {
        List<Value> changed = new ArrayList<>(values);
        changed.set(index, value);
        return changed;
    }
}
