package dev.ganglion.toolkit.draw;

import dev.ganglion.core.graph.Graph;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A graph in the languages of Graphviz and Mermaid, which lay it out themselves. */
final class GraphText {
    private GraphText() {}

    private static Map<String, String> names(Graph graph) {
        Map<String, String> names = new HashMap<>();
        graph.nodes().forEach(node -> names.put(node.id(), "n" + names.size()));
        return names;
    }

    private static Stream<String> lines(Graph.Node node) {
        return Stream.concat(
                node.id().startsWith(node.title()) ? Stream.of(node.id()) : Stream.of(node.title(), node.id()),
                node.details().stream().limit(6));
    }

    static String dot(Graph graph, String title, @Nullable Set<String> ran) {
        Map<String, String> names = names(graph);
        StringBuilder out =
                new StringBuilder("digraph {\n  label=" + quoted(title) + " labelloc=t rankdir=LR ordering=out\n");
        out.append("  node [fontname=\"sans-serif\" style=filled]\n  edge [fontname=\"sans-serif\"]\n");
        for (Graph.Node node : graph.nodes()) {
            Look look = Look.of(node.role());
            boolean faded = ran != null && !ran.contains(node.id());
            out.append("  " + names.get(node.id()) + " [label="
                    + quoted(lines(node).collect(Collectors.joining("\n"))) + " " + look.dotShape()
                    + " fillcolor=\"" + (faded ? "white" : look.fill()) + "\" color=\""
                    + (faded ? "gray" : look.stroke()) + "\""
                    + (ran != null && !faded ? " penwidth=3" : "") + "]\n");
        }
        for (int i = 0; i < graph.entries().size(); i++) {
            Graph.Entry entry = graph.entries().get(i);
            out.append("  e" + i + " [label=" + quoted(entry.name()) + " shape=plaintext style=\"\"]\n  e" + i + " -> "
                    + names.get(entry.node()) + "\n");
        }
        for (Graph.Edge edge : graph.edges()) {
            String style = switch (edge.kind()) {
                case CONTROL -> "solid";
                case DATA -> "dotted";
                case TRANSITION -> "dashed";
            };
            out.append("  " + names.get(edge.from()) + " -> " + names.get(edge.to()) + " [label="
                    + quoted(edge.condition()) + " style=" + style + "]\n");
        }
        return out.append("}\n").toString();
    }

    private static String quoted(String text) {
        return "\""
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("&", "&amp;")
                        .replace("\n", "\\n")
                        .replaceAll("\\p{Cntrl}", " ")
                + "\"";
    }

    static String mermaid(Graph graph, @Nullable Set<String> ran) {
        Map<String, String> names = names(graph);
        StringBuilder out = new StringBuilder("flowchart LR\n");
        for (Graph.Node node : graph.nodes()) {
            Look look = Look.of(node.role());
            String style = ran != null && !ran.contains(node.id())
                    ? "idle"
                    : node.role().name().toLowerCase(Locale.ROOT);
            out.append("  " + names.get(node.id()) + look.mermaidOpen() + "\""
                    + lines(node).map(GraphText::entities).collect(Collectors.joining("<br>")) + "\""
                    + look.mermaidClose() + ":::" + style + "\n");
        }
        for (int i = 0; i < graph.entries().size(); i++) {
            Graph.Entry entry = graph.entries().get(i);
            out.append("  e" + i + "((\"" + entities(entry.name()) + " \")) --> " + names.get(entry.node()) + "\n");
        }
        for (Graph.Edge edge : graph.edges()) {
            String arrow = switch (edge.kind()) {
                case CONTROL -> " -->";
                case DATA -> " -.->";
                case TRANSITION -> " ==>";
            };
            out.append("  " + names.get(edge.from()) + arrow
                    + (edge.condition().isEmpty() ? " " : "|\"" + entities(edge.condition()) + "\"| ")
                    + names.get(edge.to()) + "\n");
        }
        graph.nodes().stream()
                .map(Graph.Node::role)
                .distinct()
                .sorted()
                .forEach(role -> out.append("  classDef " + role.name().toLowerCase(Locale.ROOT) + " fill:"
                        + Look.of(role).fill() + ",stroke:" + Look.of(role).stroke() + "\n"));
        return out.append(ran == null ? "" : "  classDef idle fill:#fff,stroke:#ccc,color:#999\n")
                .toString();
    }

    /** Mermaid's own numeric entities for all that it or a browser might take for markup. */
    private static String entities(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints()
                .forEach(c -> safe.append(
                        c < ' ' ? " " : "\"#&<>`|%;\\*$".indexOf(c) >= 0 ? "#" + c + ";" : Character.toString(c)));
        return safe.toString();
    }
}
