package dev.ganglion.toolkit.show;

import dev.ganglion.core.graph.Graph;
import dev.ganglion.toolkit.formats.Logic;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A graph as an indented outline. A node with several parents is spelt out once and referred to afterwards. */
public final class Outline {
    /** A branch deeper than this goes on in a section of its own, so that long chains stay on the screen. */
    private static final int DEEPEST = 24;

    private static final int WIDTH = 110;

    /** A line to print: the edge that leads to a node, or none for the first line of a section. */
    private record Step(Graph.@Nullable Edge edge, String node, String indent, boolean last) {}

    private final Adjacency graph;
    private final Predicate<Graph.Node> detailed;
    private final Set<String> marked;
    private final Set<Graph.Edge> markedEdges;
    private final Set<String> printed = new HashSet<>();
    private final Deque<String> postponed = new ArrayDeque<>();
    private final StringBuilder out = new StringBuilder();

    private Outline(Adjacency graph, Predicate<Graph.Node> detailed, Set<String> marked, Set<Graph.Edge> markedEdges) {
        this.markedEdges = markedEdges;
        this.graph = graph;
        this.detailed = detailed;
        this.marked = marked;
    }

    /** What {@code show} prints for a file: the format's own listing if it has one, or else its graph's outline. */
    public static <M> String of(Logic<M> logic, @Nullable String entry) {
        return logic.with(() -> logic.format()
                .listing(logic.model(), entry, logic.context())
                .orElseGet(() -> of(logic.graph(), entry)));
    }

    public static String of(Graph graph, @Nullable String entry) {
        Outline outline = new Outline(new Adjacency(graph), node -> true, Set.of(), Set.of());
        outline.entries(outline.graph.entries(entry));
        if (entry == null) {
            outline.rest();
        }
        return outline.out.isEmpty() ? "There is no logic in this file.\n" : outline.out.toString();
    }

    /** The paths to some nodes and edges, which are marked, with only those nodes and what happens on those edges in detail. */
    static String paths(Graph graph, Set<String> targets, Set<Graph.Edge> edges) {
        Outline outline = new Outline(new Adjacency(graph), node -> targets.contains(node.id()), targets, edges);
        outline.entries(graph.entries());
        outline.rest();
        return outline.out.toString();
    }

    private void entries(List<Graph.Entry> entries) {
        String heading = null;
        for (Graph.Entry entry : entries) {
            if (!entry.name().equals(heading)) {
                heading = entry.name();
                heading(heading);
            }
            section(entry.node());
        }
    }

    /** What no entry point reaches: first the nodes with no parent, then whatever is left in cycles. */
    private void rest() {
        boolean headed = false;
        for (boolean roots : new boolean[] {true, false}) {
            for (Graph.Node node : graph.graph().nodes()) {
                if (!printed.contains(node.id())
                        && (!roots || graph.into(node.id()).isEmpty())) {
                    if (!headed) {
                        heading("Not reached from any entry point");
                        headed = true;
                    }
                    section(node.id());
                }
            }
        }
    }

    private void heading(String text) {
        out.append(out.isEmpty() ? "" : "\n").append(oneLine(text)).append(":\n");
    }

    private void section(String root) {
        branch(root);
        while (!postponed.isEmpty()) {
            String next = postponed.remove();
            if (!printed.contains(next)) {
                out.append("  (continued)\n");
                branch(next);
            }
        }
    }

    private void branch(String root) {
        Deque<Step> left = new ArrayDeque<>(List.of(new Step(null, root, "  ", true)));
        while (!left.isEmpty()) {
            Step step = left.pop();
            Graph.Node node = graph.node(step.node());
            int start = out.length();
            out.append(step.indent());
            String below = step.indent();
            if (step.edge() != null) {
                out.append(step.last() ? "└─ " : "├─ ").append(label(step.edge()));
                below += step.last() ? "   " : "│  ";
            }
            out.append(oneLine(node.id()));
            String effect = step.edge() != null && markedEdges.contains(step.edge())
                    ? step.edge().effect()
                    : null;
            if (effect != null) {
                out.append("  <==").append(effect.isEmpty() ? "" : "  " + oneLine(effect));
            }
            List<Graph.Edge> edges = graph.from(node.id());
            if (printed.contains(node.id())) {
                out.append(effect != null && edges.isEmpty() ? "\n" : "  (see above)\n");
            } else if (below.length() > 3 * DEEPEST && !edges.isEmpty()) {
                out.append("  (see below)\n");
                postponed.add(node.id());
            } else {
                printed.add(node.id());
                describe(node, out.length() - start, below + (edges.isEmpty() ? "   " : "│  "));
                for (int i = edges.size() - 1; i >= 0; i--) {
                    left.push(new Step(edges.get(i), edges.get(i).to(), below, i == edges.size() - 1));
                }
            }
        }
    }

    private static String label(Graph.Edge edge) {
        String condition = edge.condition().isEmpty() ? "" : "[" + oneLine(edge.condition()) + "] ";
        return switch (edge.kind()) {
            case CONTROL -> condition;
            case DATA -> condition + "reads ";
            case TRANSITION -> condition + "goes to ";
        };
    }

    /** Ends a node's line with its details, which go on further lines if they do not fit. */
    private void describe(Graph.Node node, int used, String indent) {
        if (node.title().startsWith(node.id() + "(")) {
            out.append(oneLine(node.title().substring(node.id().length())));
        } else if (!node.id().contains(node.title())) {
            out.append(' ').append(oneLine(node.title()));
        }
        out.append(marked.contains(node.id()) ? "  <==" : "");
        int column = used;
        String separator = "  ";
        for (String detail : detailed.test(node) ? node.details() : List.<String>of()) {
            if (column + detail.length() > WIDTH) {
                out.append('\n').append(indent);
                column = indent.length();
                separator = "";
            }
            out.append(separator).append(oneLine(detail));
            column += separator.length() + detail.length();
            separator = ", ";
        }
        out.append('\n');
    }

    private static String oneLine(String text) {
        return text.replace("\n", "\\n");
    }
}
