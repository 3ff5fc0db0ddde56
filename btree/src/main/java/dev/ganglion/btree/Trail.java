package dev.ganglion.btree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The rules that a step has run, for the run-away error. A thread lends its trail to one step at a time, so that agents
 * need no room for it and steps allocate nothing. No step sees what another left in it.
 */
final class Trail {
    private static final ThreadLocal<Trail> OF_THREAD = ThreadLocal.withInitial(Trail::new);
    private static final int SHOWN = 12;

    /**
     * The index of each run's rule, since storing a reference costs a write barrier. A shortcut fills only the first of
     * its entries, with the complement of its key.
     */
    int[] indexes = new int[256];
    /** The index of the action at which a sprint ended. */
    int reached;

    private boolean lent;
    /** For a step that an action takes on another agent. */
    private @Nullable Trail nested;
    /** The rules run in the trees that the step has left. */
    private @Nullable List<Rule> earlier;

    static Trail borrow() {
        Trail trail = OF_THREAD.get();
        while (trail.lent) {
            if (trail.nested == null) {
                trail.nested = new Trail();
            }
            trail = trail.nested;
        }
        trail.lent = true;
        return trail;
    }

    void giveBack() {
        lent = false;
        earlier = null;
    }

    /** Counts a run, and ends the step if that reaches the limit. */
    void count(TreeContext<?> context, Rule[] rules, Rule rule) {
        record(context.runs, rule);
        if (++context.runs >= context.runawayLimit) {
            throw runaway(rules, context.runs);
        }
    }

    private void record(int run, Rule rule) {
        if (run < indexes.length) {
            indexes[run] = rule.index;
        } else if (run < Limit.RULES.most) {
            indexes = Arrays.copyOf(indexes, Math.min(2 * run, Limit.RULES.most));
            indexes[run] = rule.index;
        }
    }

    /** Turns the indexes so far into rules of the tree in which they were run. */
    List<Rule> settle(Rule[] rules, int runs) {
        if (earlier == null) {
            earlier = new ArrayList<>();
        }
        while (earlier.size() < Math.min(runs, indexes.length)) {
            int entry = indexes[earlier.size()];
            if (entry >= 0) {
                earlier.add(rules[entry]);
            } else {
                Shortcuts.follow(rules, ~entry, earlier);
            }
        }
        return earlier;
    }

    private BehaviorTreeException runaway(Rule[] rules, int runs) {
        List<Rule> all = settle(rules, runs);
        String last = all.subList(Math.max(0, all.size() - SHOWN), all.size()).stream()
                .map(Rule::toString)
                .collect(Collectors.joining(", "));
        return new BehaviorTreeException(
                BehaviorTreeException.Kind.RUNAWAY,
                all.get(all.size() - 1).location(),
                "the step ran away: no rule gave 'running' in " + runs + " runs, which ended with " + last
                        + ". Put a yield in the loop, or raise the run-away limit",
                all,
                null);
    }
}
