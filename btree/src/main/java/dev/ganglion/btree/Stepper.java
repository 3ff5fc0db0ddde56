package dev.ganglion.btree;

import static dev.ganglion.btree.Status.FAILURE;
import static dev.ganglion.btree.Status.RUNNING;
import static dev.ganglion.btree.Status.SUCCESS;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the step of a context. Each entering of a rule, and each resuming of a composite, is one run. */
final class Stepper {
    private Stepper() {}

    static <A> Status step(TreeContext<A> context) {
        context.runs = 0;
        if (context.current == TreeContext.NO_RULE) {
            return FAILURE;
        }
        Rule[] rules = context.behavior.rules;
        Rule rule = rules[context.current];
        if (!context.behavior.keepsTrail) {
            Status result = resume(context, rule);
            context.doDeferred();
            return result;
        }
        // Most steps only carry on with a running action, and need no trail.
        Status result = context.midAction && rule.kind == Rule.Kind.ACTION ? carryOn(context, rule) : null;
        if (result == RUNNING) {
            context.runs = 1;
            return RUNNING;
        }
        Trail trail = Trail.borrow();
        try {
            result = walk(context, trail, rules, rule, result);
        } finally {
            trail.giveBack();
        }
        context.doDeferred();
        return result;
    }

    /** Goes on from the current rule, with no trail. */
    static <A> Status resume(TreeContext<A> context, Rule rule) {
        Rule[] rules = context.behavior.rules;
        Status result = null;
        if (context.midAction) {
            result = rule.runner != null
                    ? run(context, rule.runner)
                    : rule.kind == Rule.Kind.ACTION ? carryOn(context, rule) : null;
            if (result == RUNNING) {
                context.runs++;
                return RUNNING;
            }
        }
        return walk(context, null, rules, rule, result);
    }

    /** Walks on from a rule, which has been entered already if it has a result, until one runs or the top finishes. */
    static <A> Status walk(
            TreeContext<A> context, @Nullable Trail trail, Rule[] tree, Rule start, @Nullable Status known) {
        Rule[] rules = tree;
        Rule rule = start;
        Status result = known;
        if (result == null && rule.onEntry != null && take(context, trail, rule.onEntry)) {
            rule = rule.onEntry.target();
        }
        for (; ; result = null) {
            if (result == null) {
                Action<A> action = context.behavior.bareActions[rule.index];
                result = action != null && !context.midAction
                        ? call(context, rule, action, true)
                        : enter(context, trail, rule);
            }
            if (result == RUNNING) {
                context.runs++;
                return RUNNING;
            } else if (result != null) {
                Shortcut way = result == SUCCESS ? rule.onSuccess : rule.onFailure;
                if (way != null
                        && context.current == rule.index
                        && context.behavior.rules == rules
                        && take(context, trail, way)) {
                    if (way.ends() != null) {
                        return way.ends();
                    }
                    rule = way.target();
                    continue;
                }
                Status ofTop = finish(context, trail, rules, rule, result);
                if (ofTop != null) {
                    return ofTop;
                }
                rules = context.behavior.rules;
            }
            rule = rules[context.current];
        }
    }

    /** Enters a rule, or carries on with it. Gives null if that moved the cursor to a child. */
    private static <A> @Nullable Status enter(TreeContext<A> context, @Nullable Trail trail, Rule rule) {
        if (rule.testsGuards && !context.midAction && !Lanes.guardsPass(context, rule)) {
            return FAILURE;
        } else if (rule.runner != null) {
            return run(context, rule.runner);
        } else if (rule.first == null && rule.control == null) {
            return rule.kind == Rule.Kind.ACTION ? enterAction(context, rule) : enterLeaf(context, rule);
        } else if (!passes(context, rule)) {
            return rule.failure();
        }
        int position = rule.control instanceof Control.Router router ? router.enter(context) : 0;
        if (position < 0) {
            return Status.of(position == Control.Router.SUCCEED);
        }
        context.move(rule.body[position]);
        count(context, trail, context.behavior.rules, rule);
        return null;
    }

    /** Tells a rule's ancestors that it finished, until one moves on to a child. Else gives the top's result. */
    private static <A> @Nullable Status finish(
            TreeContext<A> context, @Nullable Trail trail, Rule[] rules, Rule finished, Status given) {
        tell(context, finished, given);
        count(context, trail, rules, finished);
        if (trail != null && context.behavior.rules != rules) {
            trail.settle(rules, context.runs);
        }
        if (!isCurrent(context, rules, finished)) {
            return context.current == TreeContext.NO_RULE ? FAILURE : null;
        }
        Status result = given;
        for (Rule child = finished; !child.top; child = requireNonNull(child.parent)) {
            Rule parent = requireNonNull(child.parent);
            boolean success = result == SUCCESS;
            Rule next = success ? child.afterSuccess : child.afterFailure;
            result = success ? parent.givesOnSuccess : parent.givesOnFailure;
            if (parent.control instanceof Control.Router router) {
                int position = router.afterChild(context, success);
                next = position < 0 ? null : parent.body[position];
                result = Status.of(position == Control.Router.SUCCEED);
            }
            // Conditions are asked before going on to a child, and once more after the last child of a sequence.
            if (parent.guarded
                    && (next != null || (success && parent.kind == Rule.Kind.SEQUENCE))
                    && !passes(context, parent)) {
                next = null;
                result = parent.failure();
            }
            context.move(next != null ? next : parent);
            if (next == null) {
                tell(context, parent, result);
            }
            count(context, trail, rules, parent);
            if (next != null) {
                return null;
            }
        }
        return result;
    }

    /** Moves a context along a shortcut, unless a listener or the limit must see each run. */
    private static boolean take(TreeContext<?> context, @Nullable Trail trail, Shortcut way) {
        int runs = context.runs + way.runs();
        if (runs >= context.runawayLimit
                || context.listener != null
                || (trail != null && !trail.note(context.runs, way))) {
            return false;
        }
        context.runs = runs;
        context.current = way.target().index;
        context.firstRun = true;
        return true;
    }

    /** Counts a run, and ends the step if that reaches the limit. */
    private static void count(TreeContext<?> context, @Nullable Trail trail, Rule[] rules, Rule rule) {
        if (trail != null) {
            trail.note(context.runs, rule);
        }
        if (++context.runs >= context.runawayLimit) {
            List<Rule> ancestors = new ArrayList<>();
            for (Rule above = rule; above != null; above = above.parent) {
                ancestors.add(0, above);
            }
            throw Trail.runaway(trail == null ? ancestors : trail.settle(rules, context.runs), context.runs);
        }
    }

    private static <A> void tell(TreeContext<A> context, Rule rule, Status result) {
        TreeListener<? super A> listener = context.listener;
        if (listener != null) {
            listener.finished(context.agent, rule, result);
        }
    }

    private static <A> Status run(TreeContext<A> context, Control.Runner runner) {
        Rule rule = runner.rule;
        boolean starting = !context.midAction;
        boolean passes = passes(context, rule);
        Status result = FAILURE;
        if (passes) {
            // It counts as running after an exception too, so that its lanes can still be cancelled.

            boolean wasInLane = context.inLane;
            context.inLane = true;
            context.midAction = true;
            try {
                result = runner.run(context, starting);
            } finally {
                context.inLane = wasInLane;
                context.current = rule.index;
                context.firstRun = false;
                context.midAction = true;
            }
        }
        if (result != RUNNING) {
            Lanes.cancelChildren(context, rule, 0);
            context.midAction = false;
            if (!passes && !starting) {
                runner.cancel(context);
            }
        }
        return result;
    }

    /** Enters a rule that has no children and is no action. */
    private static <A> Status enterLeaf(TreeContext<A> context, Rule rule) {
        context.midAction = false;
        if (rule.kind.mostChildren() > 0 || rule.kind == Rule.Kind.FAILURE || !passes(context, rule)) {
            return rule.failure();
        }
        boolean runs = rule.kind == Rule.Kind.RUNNING || (rule.kind == Rule.Kind.YIELD && context.firstRun);
        context.firstRun &= rule.kind != Rule.Kind.YIELD;
        context.midAction = runs && rule.testsGuards;
        return runs ? RUNNING : SUCCESS;
    }

    private static <A> Status enterAction(TreeContext<A> context, Rule rule) {
        if (context.midAction) {
            return carryOn(context, rule);
        }
        return context.behavior.actions[rule.index] != null && passes(context, rule)
                ? call(context, rule, requireNonNull(context.behavior.actions[rule.index]), true)
                : rule.failure();
    }

    /** Enters an action that gave RUNNING the last time. */
    private static <A> Status carryOn(TreeContext<A> context, Rule rule) {
        Behavior<A> owner = context.behavior;
        // Cleared so that an action which jumps is not abandoned before it has answered.
        context.midAction = false;
        try {
            if (owner.actions[rule.index] != null && passes(context, rule)) {
                return call(context, rule, requireNonNull(context.behavior.actions[rule.index]), false);
            }
        } catch (Throwable e) {
            context.midAction = isCurrent(context, owner.rules, rule);
            throw e;
        }
        context.abandoned(owner, rule);
        return rule.failure();
    }

    private static <A> Status call(TreeContext<A> context, Rule rule, Action<A> action, boolean starting) {
        Behavior<A> owner = context.behavior;
        Status result = ask(context, rule, action, starting);
        if (result == RUNNING) {
            context.midAction = isCurrent(context, owner.rules, rule);
            if (!context.midAction) {
                context.abandoned(owner, rule);
            }
        }
        return result == FAILURE ? rule.givesOnFailure : result;
    }

    static <A> Status callCustom(TreeContext<A> context, Rule rule, boolean starting) {
        Action<A> action = context.behavior.actions[rule.index];
        return action == null ? FAILURE : ask(context, rule, action, starting);
    }

    static <A> Status ask(TreeContext<A> context, Rule rule, Action<A> action, boolean starting) {
        boolean firstRun = context.firstRun;
        context.starting = starting;
        Status result = action.run(context.agent, context);
        context.firstRun = false;
        TreeListener<? super A> listener = context.listener;
        if (listener != null) {
            listener.actionRan(context.agent, rule, firstRun, result);
        }
        if (result == null) {
            throw new NullPointerException("the action '" + rule.action() + "' gave null in place of a status");
        }
        return result;
    }

    private static boolean isCurrent(TreeContext<?> context, Rule[] rules, Rule rule) {
        return context.current == rule.index && context.behavior.rules == rules;
    }

    static <A> boolean passes(TreeContext<A> context, Rule rule) {
        if (!rule.guarded || rule.kind == Rule.Kind.FAILURE) {
            return true;
        }
        Behavior<A> owner = context.behavior;
        boolean passes = requireNonNull(owner.guards[rule.index]).test(context.agent, context);
        if (context.behavior.rules != owner.rules) {
            throw new IllegalStateException("a condition of the rule " + rule + " changed the tree; only actions may");
        }
        return passes;
    }
}
