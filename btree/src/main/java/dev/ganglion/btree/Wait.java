package dev.ganglion.btree;

import static dev.ganglion.btree.Status.RUNNING;
import static dev.ganglion.btree.Status.SUCCESS;

/** {@link Rule.Kind#WAIT}. */
final class Wait extends Control.Runner {
    private final Distribution seconds;

    Wait(Rule rule) {
        super(rule, 1);
        seconds = Distribution.of(rule, Setting.SECONDS);
    }

    @Override
    Status run(TreeContext<?> context, boolean starting) {
        if (starting) {
            setDeadline(context, seconds);
        }
        return isDue(context) ? SUCCESS : RUNNING;
    }
}
