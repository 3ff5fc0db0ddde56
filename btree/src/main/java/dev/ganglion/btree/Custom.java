package dev.ganglion.btree;

/** {@link Rule.Kind#CUSTOM}. */
final class Custom extends Control.Runner {
    Custom(Rule rule) {
        super(rule, 0);
    }

    @Override
    Status run(TreeContext<?> context, boolean starting) {
        return Stepper.callCustom(context, rule, starting);
    }

    @Override
    void cancel(TreeContext<?> context) {
        context.abandoned(rule);
    }
}
