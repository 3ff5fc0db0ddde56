package dev.ganglion.btree;

import static dev.ganglion.btree.Status.FAILURE;

/** {@link Rule.Kind#REACTIVE_CHOICE}. The chosen child's failure does not lead on to the next. */
final class ReactiveChoice extends Control.Runner {
    ReactiveChoice(Rule rule) {
        super(rule, 0);
    }

    @Override
    Status run(TreeContext<?> context, boolean starting) {
        for (Rule child : rule.body) {
            if (Lanes.guardsPass(context, child) && Stepper.passes(context, child)) {
                if (!starting && !Lanes.isRunning(context, child)) {
                    Lanes.cancelChildren(context, rule, 0);
                }
                return Lanes.tick(context, child);
            }
        }
        return FAILURE;
    }
}
