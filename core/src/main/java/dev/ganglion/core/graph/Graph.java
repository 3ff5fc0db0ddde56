package dev.ganglion.core.graph;

import java.util.List;

/**
 * A file's logic as nodes and edges, with names in place of indices. It may have cycles, and chains of many thousands of
 * nodes, so walks over it must not recurse.
 *
 * @param entries where the logic can be started, in the file's order
 * @param nodes every node, reachable or not, with distinct ids
 * @param edges the edges, with both ends among the nodes; those that leave one node are in their order
 */
public record Graph(List<Entry> entries, List<Node> nodes, List<Edge> edges) {
    /** The graph of a file that holds no logic. */
    public static final Graph EMPTY = new Graph(List.of(), List.of(), List.of());

    public Graph {
        entries = List.copyOf(entries);
        nodes = List.copyOf(nodes);
        edges = List.copyOf(edges);
    }

    /** A command or other named start. Several entries with one name start together. */
    public record Entry(String name, String node) {}

    /**
     * One node.
     *
     * @param id the id that also serves in findings, traces, scenarios and the named form
     * @param title a few words: the class, clip, action or kind
     * @param details short lines, the most telling first, such as {@code Speed = 1.5}; defaults are left out
     * @param terms the names that the node uses, for {@code why} and {@code search}
     * @param calls the path, as {@code Resolver.find} takes it, of the module or subtree that it runs; else empty
     */
    public record Node(String id, Role role, String title, List<String> details, List<Term> terms, String calls) {
        public Node {
            details = List.copyOf(details);
            terms = List.copyOf(terms);
        }
    }

    /** What a node is for, which decides its shape and colour. */
    public enum Role {
        /** Does something in the game. */
        ACTION,
        /** Chooses among its children, or mixes them. */
        SELECTOR,
        /** Runs its children in turn. */
        SEQUENCE,
        /** Runs its children together. */
        PARALLEL,
        /** Supplies a value. */
        QUERY,
        /** Runs another file, or is part of a module's interface. */
        MODULE,
        /** Plays an animation. */
        CLIP,
        /** A state, or a machine of states. */
        STATE,
        /** Anything else: an event, a frame control, an end. */
        OTHER
    }

    /**
     * A link. It always points from the node that has it: parent to child, state to next state, and reader to the node
     * that supplies its data.
     *
     * @param condition when it is taken, in words, such as {@code Distance < 4.5 and not IsHurt}; for data, which
     *     input it feeds; empty if there is nothing to say
     * @param effect what happens on the way, in words, such as the actions of a mission's rule; mostly empty
     * @param terms the names that the effect uses
     */
    public record Edge(String from, String to, Kind kind, String condition, String effect, List<Term> terms) {
        public Edge {
            terms = List.copyOf(terms);
        }

        public Edge(String from, String to, Kind kind, String condition) {
            this(from, to, kind, condition, "", List.of());
        }
    }

    /** The kinds of edge. */
    public enum Kind {
        CONTROL,
        DATA,
        TRANSITION
    }
}
