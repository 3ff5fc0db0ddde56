package dev.ganglion.formats.asb;

import dev.ganglion.core.Bytes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The links of a node, each by the index of a node.
 *
 * @param states the states of a State node
 * @param unknown the raw entries of a group that was never seen in use
 * @param exits the state transitions out of this node
 * @param events attached Event nodes
 * @param frameControls attached FrameController and InitialFrame nodes
 */
public record LinkBlock(
        List<Integer> states,
        List<Bytes> unknown,
        List<Child> children,
        List<Exit> exits,
        List<Integer> events,
        List<Integer> frameControls) {
    public static final LinkBlock NONE = of(List.of());

    public LinkBlock {
        states = List.copyOf(states);
        unknown = List.copyOf(unknown);
        children = List.copyOf(children);
        exits = List.copyOf(exits);
        events = List.copyOf(events);
        frameControls = List.copyOf(frameControls);
    }

    public static LinkBlock of(List<Child> children) {
        return new LinkBlock(List.of(), List.of(), children, List.of(), List.of(), List.of());
    }

    public LinkBlock withChildren(List<Child> others) {
        return new LinkBlock(states, unknown, others, exits, events, frameControls);
    }

    /** The number of links in all groups. */
    public int size() {
        return states.size() + unknown.size() + children.size() + exits.size() + events.size() + frameControls.size();
    }

    /** A way out of a state. With no transition, it is taken when the state has finished. */
    public record Exit(@Nullable StateTransition transition, int node) {}
}
