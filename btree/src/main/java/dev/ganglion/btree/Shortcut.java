package dev.ganglion.btree;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way from one rule to the next that tests nothing and touches no state, so that only its length and its end matter.
 * It is worked out when the tree is made.
 *
 * @param key names it in a {@link Trail}
 * @param ends what the lane gives if the way ends with its top, which is then the target; else null
 */
record Shortcut(int key, int runs, Rule target, @Nullable Status ends) {
    private static final int LONGEST = 16;
    private static final int ENTRY = 0;
    private static final int SUCCESS = 1;
    private static final int FAILURE = 2;
    private static final int WAYS = 3;

    static void link(Rule[] rules) {
        List<Rule> runs = new ArrayList<>();
        for (Rule rule : rules) {
            rule.onEntry = follow(rules, WAYS * rule.index + ENTRY, runs);
            runs.clear();
            rule.onSuccess = follow(rules, WAYS * rule.index + SUCCESS, runs);
            runs.clear();
            rule.onFailure = follow(rules, WAYS * rule.index + FAILURE, runs);
            runs.clear();
        }
    }

    /** Adds the rules that are run on the way that a key names. Gives null if there is no such way. */
    static @Nullable Shortcut follow(Rule[] rules, int key, List<Rule> runs) {
        int start = runs.size();
        Rule rule = rules[key / WAYS];
        Rule next = key % WAYS == ENTRY ? rule : null;
        Status result = Status.of(key % WAYS == SUCCESS);
        if (next == null) {
            runs.add(rule);
        }
        while (next == null) {
            Rule parent = rule.parent;
            if (rule.top) {
                // A root that is a leaf keeps its first-run flag, which a shortcut would set.
                return parent == null && runs.size() == start + 1
                        ? null
                        : new Shortcut(key, runs.size() - start, rule, result);
            } else if (parent == null || parent.guarded || parent.control != null || runs.size() == start + LONGEST) {
                return null;
            }
            next = result == Status.SUCCESS ? rule.afterSuccess : rule.afterFailure;
            result = result == Status.SUCCESS ? parent.givesOnSuccess : parent.givesOnFailure;
            rule = parent;
            runs.add(rule);
        }
        while (next.first != null && !next.guarded && !next.testsGuards && runs.size() < start + LONGEST) {
            runs.add(next);
            next = next.first;
        }
        return runs.size() == start ? null : new Shortcut(key, runs.size() - start, next, null);
    }
}
