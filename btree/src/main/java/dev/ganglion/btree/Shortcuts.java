package dev.ganglion.btree;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a step goes from one action to the next, worked out when the tree is made. There is a shortcut wherever the way
 * between two actions tests no condition, so that only its length and its end matter.
 */
final class Shortcuts {
    static final int NONE = 0;

    /** A shortcut is its number of runs above this many bits of its target's index. */
    private static final int TARGET_BITS = 20;

    private static final int LONGEST = 16;

    private Shortcuts() {}

    static int[] of(Rule[] rules) {
        int[] shortcuts = new int[2 * rules.length];
        List<Rule> runs = new ArrayList<>();
        for (int key = 0; key < shortcuts.length; key++) {
            runs.clear();
            Rule target = isBareAction(rules[key / 2]) ? follow(rules, key, runs) : null;
            shortcuts[key] = target == null ? NONE : runs.size() << TARGET_BITS | target.index;
        }
        return shortcuts;
    }

    /** Names an action, by its index, together with the success or failure that it gave. */
    static int key(int action, Status result) {
        return result == Status.SUCCESS ? 2 * action : 2 * action + 1;
    }

    static int runs(int shortcut) {
        return shortcut >>> TARGET_BITS;
    }

    static int target(int shortcut) {
        return shortcut & ((1 << TARGET_BITS) - 1);
    }

    static boolean isBareAction(Rule rule) {
        return rule.kind == Rule.Kind.ACTION && !rule.guarded;
    }

    /** Adds the rules that are run on the way, starting with the action. Gives its end, or null for no shortcut. */
    static @Nullable Rule follow(Rule[] rules, int key, List<Rule> runs) {
        int most = runs.size() + LONGEST;
        Rule rule = rules[key / 2];
        Status result = key % 2 == 0 ? Status.SUCCESS : rule.failure();
        runs.add(rule);
        Rule next = null;
        while (next == null) {
            next = result == Status.SUCCESS ? rule.afterSuccess : rule.afterFailure;
            rule = rule.parent;
            if (rule == null || rule.guarded || runs.size() == most) {
                return null;
            }
            result = result == Status.SUCCESS ? result : rule.failure();
            runs.add(rule);
        }
        while (next.first != null && !next.guarded && runs.size() < most) {
            runs.add(next);
            next = next.first;
        }
        return isBareAction(next) ? next : null;
    }
}
