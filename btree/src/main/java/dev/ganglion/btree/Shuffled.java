package dev.ganglion.btree;

/** {@link Rule.Kind#RANDOM_CHOICE} and {@link Rule.Kind#RANDOM_SEQUENCE}. Its slots hold the position, and then the order, which lasts from start to start. Each entry of that is counted from its own position, so that zeros are the file's order. */
final class Shuffled extends Control.Router {
    Shuffled(Rule rule) {
        super(rule, 1 + rule.body.length);
    }

    @Override
    int enter(TreeContext<?> context) {
        return pick(context, 0);
    }

    @Override
    int afterChild(TreeContext<?> context, boolean success) {
        int next = (int) context.slots[slot] + 1;
        return success == (rule.kind == Rule.Kind.RANDOM_CHOICE) || next == rule.body.length
                ? give(success)
                : pick(context, next);
    }

    private int pick(TreeContext<?> context, int position) {
        long[] state = context.slots;
        int left = rule.body.length - position;
        int other = left > 1 ? position + Dice.nextInt(context, left) : position;
        long picked = state[slot + 1 + other] + other;
        state[slot + 1 + other] = state[slot + 1 + position] + position - other;
        state[slot + 1 + position] = picked - position;
        state[slot] = position;
        return (int) picked;
    }
}
