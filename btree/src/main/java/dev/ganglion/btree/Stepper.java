package dev.ganglion.btree;

import static dev.ganglion.btree.Status.FAILURE;
import static dev.ganglion.btree.Status.RUNNING;
import static dev.ganglion.btree.Status.SUCCESS;
import static java.util.Objects.requireNonNull;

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
        Status result = null;
        if (!rule.kind.isComposite()) {
            // Most steps only carry on with a running leaf, and need no trail.
            result = context.midAction && rule.kind == Rule.Kind.ACTION
                    ? carryOn(context, rule)
                    : enterLeaf(context, rule);
            if (result == RUNNING) {
                context.runs = 1;
                return RUNNING;
            }
        }
        Trail trail = Trail.borrow();
        try {
            return walk(context, trail, rules, rule, result);
        } finally {
            trail.giveBack();
        }
    }

    /** Walks on from a rule, which has been entered already if it has a result. */
    private static <A> Status walk(
            TreeContext<A> context, Trail trail, Rule[] tree, Rule start, @Nullable Status known) {
        Rule[] rules = tree;
        Rule rule = start;
        for (Status result = known; ; result = null) {
            while (result == null) {
                Rule first = rule.first;
                if (first != null && passes(context, rule)) {
                    context.move(first);
                    trail.count(context, rules, rule);
                    rule = first;
                } else if (first != null) {
                    result = rule.failure();
                } else if (Shortcuts.isBareAction(rule) && context.listener == null) {
                    result = sprint(context, trail, rule.index);
                    rule = rules[trail.reached];
                } else {
                    result = enterLeaf(context, rule);
                }
            }
            if (result == RUNNING) {
                context.runs++;
                return RUNNING;
            }
            finished(context, rule, result);
            trail.count(context, rules, rule);
            if (context.behavior.rules != rules) {
                trail.settle(rules, context.runs);
                rules = context.behavior.rules;
            } else if (context.current == rule.index) {
                Status ofRoot = resume(context, trail, rule, result);
                if (ofRoot != null) {
                    return ofRoot;
                }
            }
            if (context.current == TreeContext.NO_RULE) {
                return FAILURE;
            }
            rule = rules[context.current];
        }
    }

    /** Tells a rule's ancestors that it finished, until one moves on to a child. Else gives the root's result. */
    private static <A> @Nullable Status resume(TreeContext<A> context, Trail trail, Rule finished, Status given) {
        Rule[] rules = context.behavior.rules;
        Status result = given;
        for (Rule child = finished; child.parent != null; child = child.parent) {
            Rule parent = child.parent;
            Rule next = result == SUCCESS ? child.afterSuccess : child.afterFailure;
            // The guard is asked before going on to a child, and once more after the last child of a sequence.
            if (parent.guarded
                    && (next != null || (result == SUCCESS && parent.kind == Rule.Kind.SEQUENCE))
                    && !passes(context, parent)) {
                next = null;
                result = FAILURE;
            }
            if (next != null) {
                context.move(next);
                trail.count(context, rules, parent);
                return null;
            }
            result = result == SUCCESS ? SUCCESS : parent.failure();
            context.move(parent);
            finished(context, parent, result);
            trail.count(context, rules, parent);
        }
        return result;
    }

    /**
     * Goes from action to action by {@link Shortcuts}, for as long as the actions leave the context alone.
     *
     * @return what the action {@link Trail#reached} gave, whose run is not counted yet
     */
    private static <A> Status sprint(TreeContext<A> context, Trail trail, int start) {
        Behavior<A> owner = context.behavior;
        @Nullable Action<A>[] actions = owner.actions;
        int[] shortcuts = owner.tree().shortcuts;
        int[] log = trail.indexes;
        int at = start;
        while (true) {
            Action<A> action = actions[at];
            if (action == null) {
                trail.reached = at;
                return owner.rules[at].failure();
            }
            boolean firstRun = context.firstRun;
            Status result = action.run(context.agent, context);
            int key = Shortcuts.key(at, result);
            int shortcut = result == SUCCESS || result == FAILURE ? shortcuts[key] : Shortcuts.NONE;
            int runs = context.runs + Shortcuts.runs(shortcut);
            if (shortcut == Shortcuts.NONE
                    || runs >= context.runawayLimit
                    || runs > log.length
                    || context.current != at
                    || context.behavior != owner
                    || context.listener != null) {
                trail.reached = at;
                return answered(context, owner, owner.rules[at], firstRun, result);
            }
            log[context.runs] = ~key;
            context.runs = runs;
            at = Shortcuts.target(shortcut);
            context.current = at;
            context.firstRun = true;
        }
    }

    private static <A> void finished(TreeContext<A> context, Rule rule, Status result) {
        TreeListener<? super A> listener = context.listener;
        if (listener != null) {
            listener.finished(context.agent, rule, result);
        }
    }

    /** Enters a rule that has no children. */
    private static <A> Status enterLeaf(TreeContext<A> context, Rule rule) {
        if (rule.kind == Rule.Kind.ACTION) {
            boolean bound = context.behavior.actions[rule.index] != null;
            return bound && passes(context, rule) ? call(context, rule) : rule.failure();
        }
        if (rule.kind.isComposite() || rule.kind == Rule.Kind.FAILURE || !passes(context, rule)) {
            return rule.failure();
        }
        if (rule.kind == Rule.Kind.YIELD && context.firstRun) {
            context.firstRun = false;
            return RUNNING;
        }
        return rule.kind == Rule.Kind.RUNNING ? RUNNING : SUCCESS;
    }

    /** Enters an action that gave RUNNING the last time. */
    private static <A> Status carryOn(TreeContext<A> context, Rule rule) {
        Behavior<A> owner = context.behavior;
        // Cleared so that an action which jumps is not abandoned before it has answered.
        context.midAction = false;
        try {
            if (owner.actions[rule.index] != null && passes(context, rule)) {
                return call(context, rule);
            }
        } catch (RuntimeException e) {
            context.midAction = isCurrent(context, owner, rule);
            throw e;
        }
        context.abandoned(owner, rule);
        return rule.failure();
    }

    private static <A> Status call(TreeContext<A> context, Rule rule) {
        Behavior<A> owner = context.behavior;
        boolean firstRun = context.firstRun;
        Status result = requireNonNull(owner.actions[rule.index]).run(context.agent, context);
        return answered(context, owner, rule, firstRun, result);
    }

    private static <A> Status answered(
            TreeContext<A> context, Behavior<A> owner, Rule rule, boolean firstRun, Status result) {
        context.firstRun = false;
        TreeListener<? super A> listener = context.listener;
        if (listener != null) {
            listener.actionRan(context.agent, rule, firstRun, result);
        }
        if (result == SUCCESS) {
            return SUCCESS;
        }
        if (result == FAILURE) {
            return rule.failure();
        }
        if (result != RUNNING) {
            throw new NullPointerException("the action '" + rule.action() + "' gave null in place of a status");
        }
        context.midAction = isCurrent(context, owner, rule);
        if (!context.midAction) {
            context.abandoned(owner, rule);
        }
        return RUNNING;
    }

    private static boolean isCurrent(TreeContext<?> context, Behavior<?> owner, Rule rule) {
        return context.current == rule.index && context.behavior.rules == owner.rules;
    }

    private static <A> boolean passes(TreeContext<A> context, Rule rule) {
        if (!rule.guarded) {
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
