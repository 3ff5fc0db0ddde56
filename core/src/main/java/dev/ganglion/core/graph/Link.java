package dev.ganglion.core.graph;

import java.util.List;

/**
 * One link. Like a {@link Graph.Edge}, it points from the node that has it.
 *
 * @param id distinct within its graph. Where the named form holds the link, it is its path there, as edits take it
 * @param effect what happens on the way, in words; mostly empty
 * @param terms the names that the effect uses
 * @since 1.1
 */
public record Link(
        String id, Port from, Port to, Graph.Kind kind, Condition condition, String effect, List<Term> terms) {
    /**
     * One end of a link.
     *
     * @param name the slot, input or output; empty where the link leads to the node as a whole
     * @param type {@link #FLOW}, or what is passed, such as {@code float}
     */
    public record Port(String node, String name, String type) {
        /** The type of a link along which the logic runs. */
        public static final String FLOW = "flow";
    }

    public Link {
        terms = List.copyOf(terms);
    }

    /** A link to a whole node, from the slot that has this path within its node. */
    public static Link flow(String from, String slot, String to, Graph.Kind kind, Condition condition) {
        return of(new Port(from, slot, Port.FLOW), slot, new Port(to, "", Port.FLOW), kind, condition);
    }

    /** A link whose slot has this path within its node. */
    public static Link of(Port from, String slot, Port to, Graph.Kind kind, Condition condition) {
        return new Link("nodes/" + from.node + "/" + slot, from, to, kind, condition, "", List.of());
    }

    public Graph.Edge edge() {
        return new Graph.Edge(from.node, to.node, kind, condition.words(), effect, terms);
    }
}
