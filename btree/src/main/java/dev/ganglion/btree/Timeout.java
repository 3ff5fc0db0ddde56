package dev.ganglion.btree;

import static dev.ganglion.btree.Status.FAILURE;

/** {@link Rule.Kind#TIMEOUT}. The child always gets its first step. */
final class Timeout extends Control.Runner {
    private final Distribution seconds;

    Timeout(Rule rule) {
        super(rule, 1);
        seconds = Distribution.of(rule, Setting.SECONDS);
    }

    @Override
    Status run(TreeContext<?> context, boolean starting) {
        if (starting) {
            setDeadline(context, seconds);
        }
        return !starting && isDue(context) ? FAILURE : Lanes.tick(context, rule.body[0]);
    }
}
