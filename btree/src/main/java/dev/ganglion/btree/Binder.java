package dev.ganglion.btree;

import static java.util.Objects.requireNonNull;

import dev.ganglion.btree.BehaviorTreeException.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the names of one tree. A factory that rejects its parameters yields a stand-in that throws when it is
 * called, because the engine minds a bad parameter only in a rule that runs.
 */
final class Binder<A> {
    final SortedSet<String> unboundActions = new TreeSet<>();
    final SortedSet<String> unboundConditions = new TreeSet<>();
    final List<BehaviorTreeException> problems = new ArrayList<>();

    private final Set<String> unboundScores = new TreeSet<>();
    private final Registry<A> registry;
    private final List<String> combining = new ArrayList<>();

    Binder(Registry<A> registry) {
        this.registry = registry;
    }

    @Nullable
    Action<A> action(Rule rule) {
        Function<Parameters, Action<A>> factory = registry.actions.get(rule.action());
        if (factory == null) {
            unbound(unboundActions, "action", rule.action(), rule);
            return null;
        }
        try {
            return requireNonNull(factory.apply(rule.parameters()), "an action's factory gave null");
        } catch (BehaviorTreeException e) {
            problems.add(e);
            return (agent, context) -> {
                throw again(e);
            };
        }
    }

    /**
     * Resolves a rule's conditions.
     *
     * @param earlier the rule's guard before {@code changed} was bound, whose other conditions are kept; or null
     */
    Guard<A> guard(Rule rule, @Nullable Guard<A> earlier, Set<String> changed) {
        List<@Nullable Condition<A>> conditions = new ArrayList<>();
        Map<String, Condition<A>> made = new HashMap<>();
        for (String name : rule.conditions()) {
            Condition<A> old = earlier == null ? null : earlier.condition(conditions.size());
            boolean keep = old != null && !(old instanceof Guard) && !changed.contains(name);
            conditions.add(keep ? old : condition(rule, name, made));
        }
        return new Guard<>(rule, rule.conditionMode(), rule.conditions(), conditions);
    }

    private @Nullable Condition<A> condition(Rule rule, String name, Map<String, Condition<A>> made) {
        Condition<A> condition = made.get(name);
        if (condition != null) {
            return condition;
        }
        Registry.Test<A> test = registry.conditions.get(name);
        if (test instanceof Registry.Combination<A> combination) {
            condition = combine(rule, name, combination, made);
        } else if (test instanceof Registry.Factory<A> factory) {
            condition = make(rule, factory);
        } else if (name.startsWith("!") && name.length() > 1) {
            condition = combine(
                    rule, name, new Registry.Combination<>(ConditionMode.ALL_FALSE, List.of(name.substring(1))), made);
        } else {
            unbound(unboundConditions, "condition", name, rule);
            return null;
        }
        made.put(name, condition);
        return condition;
    }

    private Condition<A> make(Rule rule, Registry.Factory<A> factory) {
        try {
            return requireNonNull(factory.make().apply(rule.parameters()), "a condition's factory gave null");
        } catch (BehaviorTreeException e) {
            problems.add(e);
            return (agent, context) -> {
                throw again(e);
            };
        }
    }

    private Guard<A> combine(
            Rule rule, String name, Registry.Combination<A> combination, Map<String, Condition<A>> made) {
        if (combining.contains(name)) {
            throw new BehaviorTreeException(
                    Kind.CYCLE,
                    rule.location(),
                    "a combined condition uses itself: " + String.join(" -> ", combining) + " -> " + name);
        }
        combining.add(name);
        Limit.NESTING.check(combining.size(), rule.location());
        List<@Nullable Condition<A>> parts = new ArrayList<>();
        for (String part : combination.names()) {
            parts.add(condition(rule, part, made));
        }
        combining.remove(combining.size() - 1);
        return new Guard<>(rule, combination.mode(), combination.names(), parts);
    }

    @Nullable
    Score<A> score(Rule rule) {
        Function<Parameters, Score<A>> factory = registry.scores.get(rule.name());
        if (factory == null) {
            unbound(unboundScores, "score", rule.name(), rule);
            return null;
        }
        try {
            return requireNonNull(factory.apply(rule.parameters()), "a score's factory gave null");
        } catch (BehaviorTreeException e) {
            problems.add(e);
            return (agent, context) -> {
                throw again(e);
            };
        }
    }

    private void unbound(Set<String> names, String what, String name, Rule rule) {
        if (names.add(name)) {
            problems.add(new BehaviorTreeException(
                    Kind.UNBOUND, rule.location(), "the " + what + " '" + name + "' is not bound"));
        }
    }

    /** A fresh exception, so that threads share none and its stack shows the step. */
    private static BehaviorTreeException again(BehaviorTreeException e) {
        return new BehaviorTreeException(e.kind(), e.location(), e.problem());
    }
}
