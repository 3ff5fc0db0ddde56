package dev.ganglion.btree;

/**
 * What one rule of a kind with state does. It is shared by all agents, and keeps each one's state in that agent's
 * slots. A new kind of rule is a subclass of one of the two below, and a line in {@link Rule.Kind}.
 */
abstract class Control {
    /** The slots that belong to the whole context. */
    static final int CLOCK = 0;

    static final int RANDOM = 1;
    static final int FIRST_FREE = 2;

    final Rule rule;
    final int slots;

    /** Its first slot. */
    int slot;

    Control(Rule rule, int slots) {
        this.rule = rule;
        this.slots = slots;
    }

    int takeSlots(int first) {
        slot = first;
        return first + slots;
    }

    /** The rule was started, and will not finish. Its children have been cancelled already. */
    void cancel(TreeContext<?> context) {}

    /** Takes back what {@link #cancel} gives up, for a rule that is restored as started. False if it cannot. */
    boolean restore(TreeContext<?> context) {
        return true;
    }

    static double real(TreeContext<?> context, int slot) {
        return Double.longBitsToDouble(context.slots[slot]);
    }

    static void setReal(TreeContext<?> context, int slot, double value) {
        context.slots[slot] = Double.doubleToRawLongBits(value);
    }

    /** Notes in its first slot when a drawn time will have passed. */
    final void setDeadline(TreeContext<?> context, Distribution seconds) {
        setReal(context, slot, real(context, CLOCK) + seconds.draw(context));
    }

    final boolean isDue(TreeContext<?> context) {
        return real(context, CLOCK) >= real(context, slot);
    }

    /** A rule that the cursor passes through. It gives the position of the child to go to, or its own result. */
    abstract static class Router extends Control {
        static final int SUCCEED = -1;
        static final int FAIL = -2;

        Router(Rule rule, int slots) {
            super(rule, slots);
        }

        static int give(boolean success) {
            return success ? SUCCEED : FAIL;
        }

        abstract int enter(TreeContext<?> context);

        abstract int afterChild(TreeContext<?> context, boolean success);
    }

    /**
     * A rule that the cursor stays on, as on a leaf. Each child has a {@linkplain Lanes lane}, and those that still run
     * when the rule finishes are cancelled.
     */
    abstract static class Runner extends Control {
        Runner(Rule rule, int slots) {
            super(rule, slots);
        }

        abstract Status run(TreeContext<?> context, boolean starting);
    }
}
