package dev.ganglion.btree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The rules that a step in a tree of Drag[en]gine has run, for the run-away error. A thread lends its trail to one step at a time, so that agents
 * need no room for it and steps allocate nothing. No step sees what another left in it.
 */
final class Trail {
    private static final ThreadLocal<Trail> OF_THREAD = ThreadLocal.withInitial(Trail::new);
    private static final int SHOWN = 12;

    /**
     * The index of each run's rule, since storing a reference costs a write barrier. A shortcut fills only the first of
     * its entries, with the complement of its key.
     */
    private int[] indexes = new int[256];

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

    /** Notes a shortcut that starts with some run, if there is room. */
    boolean note(int run, Shortcut way) {
        if (run + way.runs() > indexes.length) {
            return false;
        }
        indexes[run] = ~way.key();
        return true;
    }

    void giveBack() {
        lent = false;
        earlier = null;
    }

    void note(int run, Rule rule) {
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
                Shortcut.follow(rules, ~entry, earlier);
            }
        }
        return earlier;
    }

    static BehaviorTreeException runaway(List<Rule> all, int runs) {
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
