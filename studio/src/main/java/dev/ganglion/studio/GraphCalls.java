package dev.ganglion.studio;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.game.Charting;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Link;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.core.walk.Walks;
import dev.ganglion.toolkit.edit.CalledFiles;
import dev.ganglion.toolkit.edit.Draft;
import dev.ganglion.toolkit.edit.GraphView;
import dev.ganglion.toolkit.edit.OpenFolders;
import dev.ganglion.toolkit.edit.Palette;
import dev.ganglion.toolkit.edit.Revision;
import dev.ganglion.toolkit.edit.Wiring;
import dev.ganglion.toolkit.editing.Excerpts;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.show.Adjacency;
import dev.ganglion.toolkit.show.Why;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The calls of the canvas and the map. */
final class GraphCalls {
    private final OpenFolders folders;
    private final Palette palette;

    GraphCalls(OpenFolders folders) {
        this.folders = folders;
        palette = new Palette(folders);
    }

    @Nullable
    Mapping call(String route, Draft draft, Fields request) {
        Revision now = draft.now();
        return switch (route) {
            case "view" -> view(inside(now, request), request);
            case "nodes" ->
                Mapping.builder()
                        .put(
                                "nodes",
                                Sequence.of(
                                        now.graph().graph().nodes(),
                                        node -> Json.strings(List.of(
                                                node.id(), node.title() + " " + String.join(", ", node.details())))))
                        .build();
            case "node" -> about(now.graph(), request.get("node").asString());
            case "fits" ->
                Mapping.builder()
                        .put("nodes", Json.strings(fitting(now, request)))
                        .build();
            case "copy" ->
                Mapping.builder()
                        .put(
                                "text",
                                Excerpts.of(
                                        now.logic().namedForm(),
                                        now.whole(),
                                        Set.copyOf(request.list("nodes", TextNode::asString))))
                        .build();
            case "follow" -> follow(now.logic(), request.get("calls").asString());
            case "map" -> map(now.logic().afresh(), now.named().tree());
            default -> null;
        };
    }

    /** The file itself, or one that a run has gone into. */
    private static Revision inside(Revision now, Fields request) {
        String callers = request.string("inside", "");
        return callers.isEmpty()
                ? now
                : new CalledFiles(now.logic())
                        .file(callers)
                        .orElseThrow(
                                () -> GanglionException.usage("the file that " + callers + " calls is not at hand"));
    }

    private static Set<String> ids(Fields request, String key) {
        return Set.copyOf(request.list(key, TextNode::asString));
    }

    static Mapping view(Revision now, Fields request) {
        Adjacency graph = now.graph();
        GraphView view = GraphView.of(
                graph,
                new GraphView.Choice(
                        request.optional("entry")
                                .filter(entry -> !entry.isNull())
                                .map(TextNode::asString)
                                .orElse(null),
                        ids(request, "folded"),
                        ids(request, "unfolded"),
                        request.string("focus", ""),
                        ids(request, "placed"),
                        request.bool("whole", false)));
        Set<String> live = graph.reached(
                graph.graph().entries().stream().map(Graph.Entry::node).toList());
        Map<String, List<String>> entries = graph.graph().entries().stream()
                .collect(Collectors.groupingBy(
                        Graph.Entry::node, Collectors.mapping(Graph.Entry::name, Collectors.toList())));
        return Mapping.builder()
                .put("entry", view.entry())
                .put("inside", request.string("inside", ""))
                .put("revision", request.optional("revision").orElse(Scalar.NULL))
                .put("cards", Sequence.of(view.shown(), id -> {
                    Graph.Node node = graph.node(id);
                    return Mapping.builder()
                            .put("id", id)
                            .put("role", Json.word(node.role()))
                            .put("title", node.title())
                            .put("entries", Json.strings(entries.getOrDefault(id, List.of())))
                            .put("details", Json.strings(node.details()))
                            .put("calls", node.calls())
                            .put("hidden", view.hidden().getOrDefault(id, 0))
                            .put("reached", live.contains(id))
                            .put(
                                    "pins",
                                    Sequence.of(
                                            now.wiring().pins(node),
                                            pin -> Mapping.builder()
                                                    .put("id", pin.id())
                                                    .put("label", pin.label())
                                                    .put("type", pin.type())
                                                    .put("takes", pin.takes())
                                                    .put("path", pin.path())
                                                    .put("target", pin.target())
                                                    .build()))
                            .build();
                }))
                .put(
                        "wires",
                        Sequence.of(
                                view.shown().stream()
                                        .flatMap(id -> now.wiring().wires(id).stream())
                                        .filter(wire -> view.shown().contains(wire.from())
                                                && view.shown().contains(wire.to()))
                                        .toList(),
                                wire -> Mapping.builder()
                                        .put("link", wire.link())
                                        .put("from", wire.from())
                                        .put("fromPin", wire.fromPin())
                                        .put("to", wire.to())
                                        .put("toPin", wire.toPin())
                                        .put("kind", Json.word(wire.kind()))
                                        .put("type", wire.type())
                                        .build()))
                .build();
    }

    private static Mapping about(Adjacency graph, String id) {
        if (!graph.has(id)) {
            throw GanglionException.usage("this file has no node " + id);
        }
        Graph.Node node = graph.node(id);
        Set<String> above = graph.reaching(List.of(id));
        return Mapping.builder()
                .put("title", node.title())
                .put("details", Json.strings(node.details()))
                .put("calls", node.calls())
                .put("why", Why.explain(graph.graph(), id).text())
                .put(
                        "entries",
                        Json.strings(graph.graph().entries().stream()
                                .filter(entry -> above.contains(entry.node()))
                                .map(Graph.Entry::name)
                                .toList()))
                .build();
    }

    /** Which of some nodes a wire from a pin may end at: none that would close a circle, and none that the format refuses. */
    private static List<String> fitting(Revision now, Fields request) {
        String node = request.get("node").asString();
        boolean flow = request.string("type", "").equals(Link.Port.FLOW);
        boolean owns = flow != request.bool("takes", false);
        Adjacency graph = now.graph();
        Predicate<Graph.Edge> alike = edge -> edge.kind() == (flow ? Graph.Kind.CONTROL : Graph.Kind.DATA);
        boolean mayCircle = now.wiring().wires(node).stream()
                .anyMatch(wire ->
                        wire.kind() == Graph.Kind.TRANSITION && wire.fromPin().equals(request.string("pin", "")));
        Set<String> circle = mayCircle
                ? Set.of()
                : Walks.reached(
                        List.of(node),
                        id -> owns
                                ? graph.into(id).stream().filter(alike).map(Graph.Edge::from)
                                : graph.from(id).stream().filter(alike).map(Graph.Edge::to));
        return request.list("among", TextNode::asString).stream()
                .filter(id -> !circle.contains(id)
                        && (!request.string("pin", "").equals(Wiring.FURTHER)
                                || now.wiring()
                                        .takes(
                                                now.wiring().node(node).orElse(Mapping.EMPTY),
                                                now.wiring().node(id).orElse(Mapping.EMPTY))))
                .toList();
    }

    /** The nodes to offer, or the names to complete. */
    Mapping offers(String route, Revision now, Fields request) {
        if (route.equals("names")) {
            return Mapping.builder()
                    .put(
                            "names",
                            Json.strings(palette.names(
                                    now,
                                    Term.Kind.valueOf(
                                            request.get("kind").asString().toUpperCase(Locale.ROOT)))))
                    .build();
        }
        Optional<Fields> from = request.optional("from").map(pin -> Fields.of(pin, "a pin"));
        return Json.some(
                "templates",
                palette
                        .find(
                                now.logic().afresh(),
                                now.named().tree(),
                                request.string("text", "").strip())
                        .stream()
                        .filter(template -> from.isEmpty()
                                || !EditRequests.links(now, template.node(), from.get(), "new")
                                        .isEmpty())
                        .toList(),
                request,
                template -> Mapping.builder()
                        .put("name", template.name())
                        .put("builtIn", template.builtIn())
                        .put("yaml", template.node().toString())
                        .build());
    }

    private Mapping follow(Logic<?> logic, String calls) {
        return Mapping.builder()
                .put(
                        "path",
                        logic.context()
                                .resolver()
                                .find(calls)
                                .flatMap(found -> folders.pathOf(found.location()))
                                .orElseThrow(() -> GanglionException.usage(calls + " is not in the opened folders"
                                        + (folders.hasGame() ? "" : "; name the game to look there too"))))
                .build();
    }

    private static <M> Mapping map(Logic<M> logic, Mapping tree) {
        String svg = logic.format()
                .cartographer()
                .orElseThrow(() -> logic.lacks("map"))
                .svg(logic.model(), logic.context());
        Charting.Chart chart = Charting.of(logic.format()).orElseThrow().chart(logic.model(), tree);
        Charting.Frame frame = chart.frame();
        return Mapping.builder()
                .put("svg", svg)
                .put("left", (float) (frame.left() - frame.west() * frame.scale()))
                .put("top", (float) (frame.top() + frame.north() * frame.scale()))
                .put("scale", (float) frame.scale())
                .put("sorts", Json.strings(chart.sorts()))
                .put(
                        "marks",
                        Sequence.of(
                                chart.marks(),
                                mark -> Mapping.builder()
                                        .put("id", mark.id())
                                        .put("label", mark.label())
                                        .put("x", (float) mark.x())
                                        .put("z", (float) mark.z())
                                        .put("reach", mark.reach())
                                        .put("square", mark.square())
                                        .put("goneIf", Json.strings(mark.goneIf()))
                                        .put("armedBy", Json.strings(mark.armedBy()))
                                        .build()))
                .build();
    }
}
