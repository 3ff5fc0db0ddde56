package dev.ganglion.btree;

/**
 * A test that guards rules. One instance serves every agent.
 *
 * @param <A> the agent's type
 */
@FunctionalInterface
public interface Condition<A> {
    boolean test(A agent, TreeContext<A> context);
}
