package dev.ganglion.toolkit.draw;

import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.walk.Walks;
import dev.ganglion.toolkit.show.Adjacency;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cuts a graph into a part for each entry point. A large branch that several share is in the first one's part alone. */
final class SharedParts {
    /** A branch of up to so many nodes is cheaper to draw again than to look up. */
    private static final int SMALL = 25;

    private final Adjacency graph;
    private final Map<String, String> drawnWith = new HashMap<>();
    private final Map<String, Boolean> large = new HashMap<>();

    private SharedParts(Adjacency graph) {
        this.graph = graph;
    }

    static Map<String, Graph> of(Adjacency graph) {
        SharedParts parts = new SharedParts(graph);
        Map<String, Graph> byEntry = new LinkedHashMap<>();
        graph.graph().entries().stream()
                .collect(Collectors.groupingBy(Graph.Entry::name, LinkedHashMap::new, Collectors.toList()))
                .forEach((name, entries) -> byEntry.put(name, parts.part(name, entries)));
        return byEntry;
    }

    private Graph part(String name, List<Graph.Entry> entries) {
        Set<String> ids = Walks.reached(
                entries.stream().map(Graph.Entry::node).toList(),
                id -> isElsewhere(id) ? Stream.empty() : graph.from(id).stream().map(Graph.Edge::to));
        Graph part = new Graph(
                entries,
                ids.stream()
                        .map(graph::node)
                        .map(node -> isElsewhere(node.id())
                                ? new Graph.Node(
                                        node.id(),
                                        node.role(),
                                        node.title(),
                                        List.of("(drawn with " + drawnWith.get(node.id()) + ")"),
                                        List.of(),
                                        "")
                                : node)
                        .toList(),
                ids.stream()
                        .filter(id -> !isElsewhere(id))
                        .flatMap(id -> graph.from(id).stream())
                        .toList());
        ids.forEach(id -> drawnWith.putIfAbsent(id, name));
        return part;
    }

    private boolean isElsewhere(String id) {
        return drawnWith.containsKey(id)
                && large.computeIfAbsent(id, start -> {
                    int[] visited = {0};
                    return Walks.reached(
                                            List.of(start),
                                            at -> visited[0]++ > SMALL
                                                    ? Stream.empty()
                                                    : graph.from(at).stream().map(Graph.Edge::to))
                                    .size()
                            > SMALL;
                });
    }
}
