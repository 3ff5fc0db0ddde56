package dev.ganglion.btree;

/**
 * What an {@code action} rule does. One instance serves every agent, so state belongs in the agent.
 *
 * @param <A> the agent's type
 */
@FunctionalInterface
public interface Action<A> {
    /** Starts the action if {@link TreeContext#firstRun()}, else carries on with it. */
    Status run(A agent, TreeContext<A> context);
}
