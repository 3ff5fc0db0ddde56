package dev.ganglion.btree;

/**
 * How much a child of a {@link Rule.Kind#UTILITY_CHOICE} is worth. One instance serves every agent.
 *
 * @param <A> the agent's type
 * @since 1.1
 */
@FunctionalInterface
public interface Score<A> {
    /** The higher, the sooner the child is tried. With NaN it is not tried at all. */
    double of(A agent, TreeContext<A> context);
}
