package dev.ganglion.btree;

/** {@link Rule.Kind#REPEAT}. Its slot holds the rounds that are left. */
final class Repeat extends Control.Router {
    private final Distribution times;

    Repeat(Rule rule) {
        super(rule, 1);
        times = Distribution.of(rule, Setting.TIMES);
    }

    @Override
    int enter(TreeContext<?> context) {
        context.slots[slot] = times.drawWhole(context);
        return context.slots[slot] == 0 ? SUCCEED : 0;
    }

    @Override
    int afterChild(TreeContext<?> context, boolean success) {
        return context.slots[slot] > 0 && --context.slots[slot] == 0 ? SUCCEED : 0;
    }
}
