package dev.ganglion.btree;

import static dev.ganglion.btree.Status.RUNNING;
import static java.util.Objects.requireNonNull;

import java.util.function.BiConsumer;

/**
 * A lane is a further cursor, for a guard or for a child of a {@link Control.Runner}. While it moves, it stands in for
 * the context's own. Between steps it is packed into a slot, which is 0 for a lane that does not run.
 */
final class Lanes {
    static final int NONE = -1;
    private static final int FIRST_RUN = 1;
    private static final int MID_ACTION = 2;
    private static final int FLAG_BITS = 2;

    private Lanes() {}

    static long pack(int current, boolean firstRun, boolean midAction) {
        return (current + 1L) << FLAG_BITS | (firstRun ? FIRST_RUN : 0) | (midAction ? MID_ACTION : 0);
    }

    static long cursorOf(TreeContext<?> context) {
        return pack(context.current, context.firstRun, context.midAction);
    }

    static int current(long cursor) {
        return (int) (cursor >> FLAG_BITS) - 1;
    }

    static boolean firstRun(long cursor) {
        return (cursor & FIRST_RUN) != 0;
    }

    static boolean midAction(long cursor) {
        return (cursor & MID_ACTION) != 0;
    }

    static void setCursor(TreeContext<?> context, long cursor) {
        context.current = current(cursor);
        context.firstRun = firstRun(cursor);
        context.midAction = midAction(cursor);
    }

    static boolean isRunning(TreeContext<?> context, Rule top) {
        return context.slots[top.lane] != 0;
    }

    /** Carries on with a lane, or starts it. The caller puts the context's own cursor back. */
    static <A> Status tick(TreeContext<A> context, Rule top) {
        long[] slots = context.slots;
        long cursor = slots[top.lane];
        Action<A> action = context.behavior.bareActions[top.index];
        if (action != null && context.listener == null) {
            // Most lanes are one action, and need no walk.
            Status result = callAlone(context, top, action, !midAction(cursor));
            slots[top.lane] = result == RUNNING ? pack(top.index, false, true) : 0;
            return result;
        }
        if (cursor == 0) {
            context.midAction = false;
            context.move(top);
        } else {
            setCursor(context, cursor);
        }
        Status result = RUNNING;
        try {
            result = Stepper.resume(context, context.behavior.rules[context.current]);
            return result;
        } finally {
            slots[top.lane] = result == RUNNING ? cursorOf(context) : 0;
        }
    }

    private static <A> Status callAlone(TreeContext<A> context, Rule rule, Action<A> action, boolean starting) {
        context.current = rule.index;
        context.firstRun = starting;
        context.runs++;
        Status result = Stepper.ask(context, rule, action, starting);
        return result == Status.FAILURE ? rule.givesOnFailure : result;
    }

    static boolean guardsPass(TreeContext<?> context, Rule rule) {
        Rule[] guards = rule.guards;
        if (guards.length == 0) {
            return true;
        }
        long outer = cursorOf(context);
        boolean wasInLane = context.inLane;
        context.inLane = true;
        try {
            for (Rule guard : guards) {
                if (!passes(context, rule, guard)) {
                    return false;
                }
            }
            return true;
        } finally {
            setCursor(context, outer);
            context.inLane = wasInLane;
        }
    }

    private static <A> boolean passes(TreeContext<A> context, Rule rule, Rule guard) {
        Rule test = guard.first;
        Action<A> action = test == null || guard.guarded || context.listener != null
                ? null
                : context.behavior.bareActions[test.index];
        Status result = test == null || action == null ? walk(context, guard) : callAlone(context, test, action, true);
        if (result == RUNNING) {
            if (test != null && action != null) {
                context.abandoned(test);
            }
            throw new BehaviorTreeException(
                    BehaviorTreeException.Kind.GUARD_RUNNING,
                    guard.location(),
                    "a guard of the rule " + rule + " gave 'running', but must succeed or fail at once");
        }
        return result == Status.SUCCESS;
    }

    /** A guard's lane has no slot, so it is cancelled if it does not finish. */
    private static Status walk(TreeContext<?> context, Rule guard) {
        Status result = RUNNING;
        context.midAction = false;
        context.move(guard);
        try {
            result = Stepper.walk(context, null, context.behavior.rules, guard, null);
        } finally {
            if (result == RUNNING) {
                cancel(context, guard, cursorOf(context));
            }
        }
        return result;
    }

    /** Cancels the children that run, from a position on. */
    static void cancelChildren(TreeContext<?> context, Rule owner, int from) {
        for (int i = from; i < owner.body.length; i++) {
            cancel(context, owner.body[i]);
        }
    }

    static void cancel(TreeContext<?> context, Rule top) {
        long cursor = context.slots[top.lane];
        if (cursor != 0) {
            context.slots[top.lane] = 0;
            cancel(context, top, cursor);
        }
    }

    private static <A> void cancel(TreeContext<A> context, Rule top, long cursor) {
        started(context, cursor, Lanes::leave);
        if (context.listener != null) {
            context.listener.cancelled(context.agent, top);
        }
    }

    /** Ends a rule that was started, once its children are ended. */
    static void leave(TreeContext<?> context, Rule rule) {
        for (int i = 0; rule.runner != null && i < rule.body.length; i++) {
            context.slots[rule.body[i].lane] = 0;
        }
        if (rule.control != null) {
            rule.control.cancel(context);
        } else if (rule.kind == Rule.Kind.ACTION) {
            context.abandoned(rule);
        }
    }

    /** Visits the rules that a cursor has started and not finished, children first. */
    static void started(TreeContext<?> context, long cursor, BiConsumer<TreeContext<?>, Rule> visitor) {
        if (cursor == 0 || current(cursor) == TreeContext.NO_RULE) {
            return;
        }
        Rule rule = context.behavior.rules[current(cursor)];
        if (midAction(cursor)) {
            for (Rule child : rule.body) {
                started(context, context.slots[child.lane], visitor);
            }
            visitor.accept(context, rule);
        }
        while (!rule.top) {
            rule = requireNonNull(rule.parent);
            visitor.accept(context, rule);
        }
    }
}
