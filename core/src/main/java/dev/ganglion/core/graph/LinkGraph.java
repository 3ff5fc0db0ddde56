package dev.ganglion.core.graph;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file's logic with every link on its own, with its ports and its condition. A {@link Graph} is a view of it.
 *
 * @since 1.1
 */
public record LinkGraph(List<Graph.Entry> entries, List<Graph.Node> nodes, List<Link> links) {
    public static final LinkGraph EMPTY = new LinkGraph(List.of(), List.of(), List.of());

    public LinkGraph {
        entries = List.copyOf(entries);
        nodes = List.copyOf(nodes);
        links = List.copyOf(links);
    }

    /** The graph, in which all data that one node reads from another is one edge. */
    public Graph graph() {
        Map<Object, List<Link>> groups = new LinkedHashMap<>();
        for (Link link : links) {
            Object key = link.kind() == Graph.Kind.DATA
                    ? List.of(link.from().node(), link.to().node())
                    : groups.size();
            groups.computeIfAbsent(key, any -> new ArrayList<>(1)).add(link);
        }
        return new Graph(
                entries, nodes, groups.values().stream().map(LinkGraph::edge).toList());
    }

    private static Graph.Edge edge(List<Link> links) {
        Graph.Edge first = links.get(0).edge();
        Stream<String> words =
                links.stream().map(link -> link.condition().words()).filter(each -> !each.isEmpty());
        return links.size() == 1
                ? first
                : new Graph.Edge(
                        first.from(), first.to(), first.kind(), words.distinct().collect(Collectors.joining(", ")));
    }
}
