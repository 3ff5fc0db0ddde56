package dev.ganglion.toolkit.draw;

import dev.ganglion.core.graph.Graph;
import dev.ganglion.toolkit.show.Adjacency;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws a leaf that many nodes share beside each of them, since lines to one copy would cross the whole picture. */
final class Repeats {
    private static final int MANY_PARENTS = 4;

    /** Parts a copy's id from its original's. No id holds one. */
    private static final char MARK = '\0';

    private Repeats() {}

    static String original(String id) {
        return id.indexOf(MARK) < 0 ? id : id.substring(0, id.indexOf(MARK));
    }

    static Graph of(Graph graph) {
        Adjacency links = new Adjacency(graph);
        Map<String, List<String>> parents = new HashMap<>();
        for (Graph.Node node : graph.nodes()) {
            List<String> above = links.into(node.id()).stream()
                    .map(Graph.Edge::from)
                    .distinct()
                    .toList();
            if (above.size() >= MANY_PARENTS && links.from(node.id()).isEmpty()) {
                parents.put(node.id(), above);
            }
        }
        Map<String, Graph.Node> nodes = new LinkedHashMap<>();
        graph.nodes().forEach(node -> nodes.put(node.id(), node));
        List<Graph.Edge> edges = new ArrayList<>();
        for (Graph.Edge edge : graph.edges()) {
            List<String> above = parents.get(edge.to());
            String to = above == null || above.get(0).equals(edge.from()) ? edge.to() : edge.to() + MARK + edge.from();
            Graph.Node leaf = links.node(edge.to());
            nodes.computeIfAbsent(
                    to, id -> new Graph.Node(id, leaf.role(), leaf.title(), List.of("(shared)"), List.of(), ""));
            edges.add(new Graph.Edge(edge.from(), to, edge.kind(), edge.condition()));
        }
        return new Graph(graph.entries(), List.copyOf(nodes.values()), edges);
    }
}
