package dev.ganglion.btree;

import java.util.concurrent.Semaphore;

/** {@link Rule.Kind#SEMAPHORE}. It holds a place for as long as it is started, and so needs no slot. */
final class SemaphoreHolder extends Control.Router {
    SemaphoreHolder(Rule rule) {
        super(rule, 0);
    }

    static BehaviorTreeException unbound(Rule rule) {
        return new BehaviorTreeException(
                BehaviorTreeException.Kind.UNBOUND,
                rule.location(),
                "the semaphore '" + rule.name() + "' is not bound");
    }

    private Semaphore semaphore(TreeContext<?> context) {
        Semaphore semaphore = context.behavior.registry.semaphores.get(rule.name());
        if (semaphore == null) {
            throw unbound(rule);
        }
        return semaphore;
    }

    @Override
    int enter(TreeContext<?> context) {
        return semaphore(context).tryAcquire() ? 0 : FAIL;
    }

    @Override
    int afterChild(TreeContext<?> context, boolean success) {
        cancel(context);
        return give(success);
    }

    @Override
    void cancel(TreeContext<?> context) {
        semaphore(context).release();
    }

    @Override
    boolean restore(TreeContext<?> context) {
        return context.behavior.registry.semaphores.containsKey(rule.name()) && enter(context) == 0;
    }
}
