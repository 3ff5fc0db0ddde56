package dev.ganglion.btree;

/**
 * Hears that an action which gave {@link Status#RUNNING} will not be carried on with.
 *
 * @param <A> the agent's type
 * @since 1.1
 */
@FunctionalInterface
public interface Abandon<A> {
    /** It may use the context's flags, timers, table and states, but must not move the context. */
    void abandoned(A agent, Rule rule, TreeContext<A> context);
}
