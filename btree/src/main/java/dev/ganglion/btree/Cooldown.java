package dev.ganglion.btree;

/** {@link Rule.Kind#COOLDOWN}. */
final class Cooldown extends Control.Router {
    private final Distribution seconds;

    Cooldown(Rule rule) {
        super(rule, 1);
        seconds = Distribution.of(rule, Setting.SECONDS);
    }

    @Override
    int enter(TreeContext<?> context) {
        return isDue(context) ? 0 : FAIL;
    }

    @Override
    int afterChild(TreeContext<?> context, boolean success) {
        cancel(context);
        return give(success);
    }

    @Override
    void cancel(TreeContext<?> context) {
        setDeadline(context, seconds);
    }
}
