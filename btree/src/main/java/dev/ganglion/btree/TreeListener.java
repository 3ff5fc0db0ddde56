package dev.ganglion.btree;

/**
 * Hears what a context does, for tracing and debugging. Override what you need, and leave the context as it is.
 *
 * @param <A> the agent's type
 */
public interface TreeListener<A> {
    /** A rule became the current one, also if it was so already. */
    default void moved(A agent, Rule rule) {}

    /** A bound condition was called for a rule. */
    default void conditionTested(A agent, Rule rule, String condition, boolean result) {}

    /**
     * A bound action was called.
     *
     * @param firstRun the flag as the action found it
     * @param result the action's own, before {@code doNotFail}
     */
    default void actionRan(A agent, Rule rule, boolean firstRun, Status result) {}

    /** A rule succeeded or failed. */
    default void finished(A agent, Rule rule, Status result) {}

    /** An action that gave {@link Status#RUNNING} will not be carried on with. */
    default void abandoned(A agent, Rule rule) {}

    /**
     * A child that its parent ran beside others was stopped before it finished, with all below it.
     *
     * @since 1.1
     */
    default void cancelled(A agent, Rule rule) {}
}
