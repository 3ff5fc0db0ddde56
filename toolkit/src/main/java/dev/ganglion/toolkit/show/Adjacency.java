package dev.ganglion.toolkit.show;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.walk.Walks;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A graph with its nodes and edges indexed, and the walks that every view needs. None of them recurses. */
public final class Adjacency {
    private final Graph graph;
    private final Map<String, Graph.Node> nodes = new LinkedHashMap<>();
    private final Map<String, List<Graph.Edge>> out = new HashMap<>();
    private final Map<String, List<Graph.Edge>> in = new HashMap<>();

    public Adjacency(Graph graph) {
        this.graph = graph;
        graph.nodes().forEach(node -> nodes.put(node.id(), node));
        for (Graph.Edge edge : graph.edges()) {
            out.computeIfAbsent(edge.from(), id -> new ArrayList<>()).add(edge);
            in.computeIfAbsent(edge.to(), id -> new ArrayList<>()).add(edge);
        }
    }

    public Graph graph() {
        return graph;
    }

    public boolean has(String id) {
        return nodes.containsKey(id);
    }

    public Graph.Node node(String id) {
        return requireNonNull(nodes.get(id), id);
    }

    public List<Graph.Edge> from(String id) {
        return out.getOrDefault(id, List.of());
    }

    public List<Graph.Edge> into(String id) {
        return in.getOrDefault(id, List.of());
    }

    public List<String> entryNames() {
        return graph.entries().stream().map(Graph.Entry::name).distinct().toList();
    }

    /** The entries of a name; a node's id serves too. Null gives all. An unknown name is an error. */
    public List<Graph.Entry> entries(@Nullable String name) {
        List<Graph.Entry> entries = graph.entries().stream()
                .filter(entry -> name == null || entry.name().equals(name))
                .toList();
        if (name == null || !entries.isEmpty()) {
            return entries;
        }
        if (has(name)) {
            return List.of(new Graph.Entry(name, name));
        }
        throw GanglionException.usage(Spelling.unknown("entry point", name, entryNames()));
    }

    /** The nodes that can be reached from these, nearest first. */
    public Set<String> reached(Collection<String> starts) {
        return Walks.reached(starts, id -> from(id).stream().map(Graph.Edge::to));
    }

    /** The nodes from which these can be reached. */
    public Set<String> reaching(Collection<String> ends) {
        return Walks.reached(ends, id -> into(id).stream().map(Graph.Edge::from));
    }

    /** The part of the graph that lies below an entry point; all of it for null. */
    public Graph from(@Nullable String entry, int mostNodes) {
        List<Graph.Entry> entries = entries(entry);
        Set<String> ids = reached(entries.stream().map(Graph.Entry::node).toList());
        if (entry == null) {
            ids.addAll(nodes.keySet());
        }
        Set<String> kept = ids.stream().limit(mostNodes).collect(Collectors.toCollection(LinkedHashSet::new));
        return only(entries, kept);
    }

    /** The graph of these nodes and the edges among them. */
    public Graph only(List<Graph.Entry> entries, Set<String> ids) {
        return new Graph(
                entries.stream().filter(entry -> ids.contains(entry.node())).toList(),
                ids.stream().map(this::node).toList(),
                ids.stream()
                        .flatMap(id -> from(id).stream())
                        .filter(edge -> ids.contains(edge.to()))
                        .toList());
    }
}
