package dev.ganglion.btree;

import static dev.ganglion.btree.Status.SUCCESS;

/** {@link Rule.Kind#REACTIVE_SEQUENCE}. */
final class ReactiveSequence extends Control.Runner {
    ReactiveSequence(Rule rule) {
        super(rule, 0);
    }

    @Override
    Status run(TreeContext<?> context, boolean starting) {
        for (int i = 0; i < rule.body.length; i++) {
            Status given = Lanes.tick(context, rule.body[i]);
            if (given != SUCCESS) {
                Lanes.cancelChildren(context, rule, i + 1);
                return given;
            }
        }
        return SUCCESS;
    }
}
