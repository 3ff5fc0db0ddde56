package dev.ganglion.btree;

import java.util.Locale;

/** The sizes beyond which input is refused. */
enum Limit {
    FILE(64 << 20, "bytes in one file"),
    ELEMENTS(4_000_000, "elements in one file"),
    NESTING(256, "levels of nesting"),
    RULES(1_000_000, "rules in a tree, subtrees included"),
    CONDITIONS(4_000_000, "conditions in a tree, subtrees included"),
    ID_TEXT(32 << 20, "characters in all the full ids of a tree"),
    TIMER_NAME(255, "bytes in a timer's name"),
    TIMERS(65_535, "timers for one agent");

    final int most;
    private final String what;

    Limit(int most, String what) {
        this.most = most;
        this.what = what;
    }

    void check(long amount, Location location) {
        if (amount > most) {
            throw new BehaviorTreeException(
                    BehaviorTreeException.Kind.LIMIT,
                    location,
                    String.format(Locale.ROOT, "the limit is %,d %s, and this needs more", most, what));
        }
    }
}
