package dev.ganglion.toolkit.edit;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.graph.Graph;
import dev.ganglion.toolkit.show.Adjacency;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The part of a graph that an editor shows. A big graph starts folded, so that it opens at once.
 *
 * @param entry the entry point shown; empty for all
 * @param hidden for each folded node, how many of its links are not shown
 */
public record GraphView(String entry, Set<String> shown, Map<String, Integer> hidden) {
    /** The name under which the nodes that no entry point reaches are shown. */
    public static final String UNREACHED = "(unreached)";

    private static final int SHOWN = 70;
    private static final int MOST = 1200;
    private static final int FEW_UNREACHED = 12;

    /**
     * What the user has chosen to see.
     *
     * @param entry null to let the graph's size and the focus decide
     * @param focus a node that must be shown; empty for none
     * @param placed the nodes that were shown before, and stay so
     * @param whole whether nothing starts folded
     */
    public record Choice(
            @Nullable String entry,
            Set<String> folded,
            Set<String> unfolded,
            String focus,
            Set<String> placed,
            boolean whole) {}

    public static GraphView of(Adjacency graph, Choice choice) {
        List<String> roots =
                graph.graph().entries().stream().map(Graph.Entry::node).toList();
        Set<String> live = graph.reached(roots);
        List<String> dead = graph.graph().nodes().stream()
                .map(Graph.Node::id)
                .filter(id -> !live.contains(id))
                .toList();
        String entry = entryFor(graph, choice, live);
        List<Graph.Entry> entries = entry.equals(UNREACHED) ? List.of() : graph.entries(entry.isEmpty() ? null : entry);
        Set<String> shown = new LinkedHashSet<>(
                entries.stream().map(Graph.Entry::node).limit(MOST).toList());
        if (entry.equals(UNREACHED) || dead.size() <= FEW_UNREACHED) {
            dead.stream().limit(MOST).forEach(shown::add);
        }
        dead.stream()
                .filter(id -> choice.unfolded().contains(id) || choice.placed().contains(id))
                .limit(MOST)
                .forEach(shown::add);
        Set<String> open = new HashSet<>(choice.unfolded());
        if (graph.has(choice.focus())) {
            List<String> way = wayTo(graph, shown, choice.focus());
            shown.addAll(way.subList(Math.max(0, way.size() - SHOWN), way.size()));
            open.add(choice.focus());
        }
        for (Deque<String> left = new ArrayDeque<>(shown); !left.isEmpty(); ) {
            String id = left.remove();
            List<String> next = graph.from(id).stream()
                    .map(Graph.Edge::to)
                    .filter(to -> !shown.contains(to))
                    .distinct()
                    .toList();
            boolean start = entries.size() == 1 && entries.get(0).node().equals(id);
            if (!choice.folded().contains(id)
                    && (shown.size() + next.size() <= SHOWN
                            || choice.whole()
                            || next.stream().anyMatch(choice.placed()::contains)
                            || open.contains(id)
                            || start)) {
                next.stream()
                        .limit(Math.max(0, MOST - shown.size()))
                        .filter(shown::add)
                        .forEach(left::add);
            }
        }
        Map<String, Integer> hidden = new HashMap<>();
        shown.forEach(id -> hidden.put(id, (int) graph.from(id).stream()
                .filter(edge -> !shown.contains(edge.to()))
                .count()));
        return new GraphView(entry, shown, hidden);
    }

    private static String entryFor(Adjacency graph, Choice choice, Set<String> live) {
        List<String> names = graph.entryNames();
        String entry = choice.entry();
        if (entry == null || !(entry.isEmpty() || entry.equals(UNREACHED) || names.contains(entry))) {
            entry = graph.graph().nodes().size() <= SHOWN || names.isEmpty() ? "" : names.get(0);
        }
        if (entry.isEmpty() || !live.contains(choice.focus())) {
            return entry;
        }
        Set<String> above = graph.reaching(List.of(choice.focus()));
        List<String> holders = graph.graph().entries().stream()
                .filter(start -> above.contains(start.node()))
                .map(Graph.Entry::name)
                .toList();
        return holders.contains(entry) ? entry : holders.get(0);
    }

    /** The nodes on a shortest way from any of the starts to a node, ending with it. */
    private static List<String> wayTo(Adjacency graph, Set<String> starts, String end) {
        Map<String, String> towardsEnd = new HashMap<>(Map.of(end, end));
        Deque<String> left = new ArrayDeque<>(List.of(end));
        while (!left.isEmpty() && !starts.contains(left.element())) {
            String id = left.remove();
            graph.into(id).stream()
                    .filter(edge -> towardsEnd.putIfAbsent(edge.from(), id) == null)
                    .forEach(edge -> left.add(edge.from()));
        }
        List<String> way = new ArrayList<>();
        for (String at = left.isEmpty() ? end : left.element();
                !at.equals(end);
                at = requireNonNull(towardsEnd.get(at))) {
            way.add(at);
        }
        way.add(end);
        return way;
    }
}
