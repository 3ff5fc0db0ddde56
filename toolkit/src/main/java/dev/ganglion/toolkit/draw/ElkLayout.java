package dev.ganglion.toolkit.draw;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.notation.Markup;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.show.Adjacency;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.components.ComponentOrderingStrategy;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.EdgeLabelSideSelection;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.LayeringStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeLabelPlacement;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Lays a graph out from left to right with ELK. Each edge leaves by a port of its own, which keeps children in order. */
public final class ElkLayout {
    /** ELK recurses along chains of nodes. */
    private static final long STACK = 256L << 20;

    private static final int LABEL_WIDTH = 170;
    private static final int LABEL_LINES = 5;
    private static final int LARGE = 400;

    static {
        // Registers ELK's options and how to copy their values, which its algorithms take for granted.
        LayoutMetaDataService.getInstance();
    }

    private final Adjacency graph;
    private final ElkNode root = ElkGraphUtil.createGraph();
    private final Map<String, ElkNode> nodes = new LinkedHashMap<>();
    private final Map<String, Card> cards = new HashMap<>();
    private final Map<ElkEdge, Graph.Edge> edges = new LinkedHashMap<>();

    private ElkLayout(Graph graph) {
        this.graph = new Adjacency(graph);
    }

    public static Layout of(Graph graph) {
        FutureTask<Layout> task = new FutureTask<>(() -> new ElkLayout(graph).run());
        Thread thread = new Thread(null, task, "ganglion-layout", STACK);
        thread.setDaemon(true);
        thread.start();
        return Walk.await(task);
    }

    private Layout run() {
        configure();
        Map<String, List<String>> entries = new HashMap<>();
        graph.graph()
                .entries()
                .forEach(entry -> entries.computeIfAbsent(entry.node(), id -> new ArrayList<>())
                        .add(entry.name()));
        for (Graph.Node node : graph.graph().nodes()) {
            Card card = Card.of(node, entries.getOrDefault(node.id(), List.of()));
            ElkNode box = ElkGraphUtil.createNode(root);
            box.setDimensions(card.width(), card.height());
            box.setProperty(CoreOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
            port(box, PortSide.WEST, 0, card.height() / 2);
            nodes.put(node.id(), box);
            cards.put(node.id(), card);
        }
        nodes.forEach(this::connect);
        new LayeredLayoutProvider().layout(root, new NullElkProgressMonitor());
        List<Layout.Box> boxes = new ArrayList<>();
        nodes.forEach((id, box) -> boxes.add(new Layout.Box(requireNonNull(cards.get(id)), box.getX(), box.getY())));
        List<Layout.Route> routes = new ArrayList<>();
        edges.forEach((drawn, edge) -> routes.add(route(drawn, edge)));
        return new Layout(root.getWidth(), root.getHeight(), boxes, routes);
    }

    private void configure() {
        boolean large = graph.graph().nodes().size() > LARGE;
        root.setProperty(CoreOptions.DIRECTION, Direction.RIGHT);
        root.setProperty(CoreOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL);
        root.setProperty(CoreOptions.PADDING, new ElkPadding(20));
        root.setProperty(CoreOptions.SPACING_NODE_NODE, 14.0);
        root.setProperty(CoreOptions.SPACING_COMPONENT_COMPONENT, 32.0);
        root.setProperty(CoreOptions.SPACING_EDGE_EDGE, 8.0);
        root.setProperty(CoreOptions.ASPECT_RATIO, 0.7);
        root.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 22.0);
        root.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 6.0);
        root.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
        root.setProperty(
                LayeredOptions.LAYERING_STRATEGY,
                large ? LayeringStrategy.LONGEST_PATH_SOURCE : LayeringStrategy.NETWORK_SIMPLEX);
        root.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
        root.setProperty(LayeredOptions.EDGE_LABELS_SIDE_SELECTION, EdgeLabelSideSelection.ALWAYS_UP);
        root.setProperty(LayeredOptions.CONSIDER_MODEL_ORDER_COMPONENTS, ComponentOrderingStrategy.MODEL_ORDER);
        root.setProperty(LayeredOptions.THOROUGHNESS, large ? 1 : 5);
    }

    private static ElkPort port(ElkNode box, PortSide side, double x, double y) {
        ElkPort port = ElkGraphUtil.createPort(box);
        port.setProperty(CoreOptions.PORT_SIDE, side);
        port.setLocation(x, y);
        return port;
    }

    private void connect(String id, ElkNode box) {
        List<Graph.Edge> leaving = graph.from(id);
        double gap = Math.min(8, (box.getHeight() - 8) / Math.max(1, leaving.size()));
        for (int i = 0; i < leaving.size(); i++) {
            Graph.Edge edge = leaving.get(i);
            ElkPort from = port(
                    box, PortSide.EAST, box.getWidth(), box.getHeight() / 2 + gap * (i - (leaving.size() - 1) / 2.0));
            ElkEdge drawn = ElkGraphUtil.createSimpleEdge(
                    from, requireNonNull(nodes.get(edge.to())).getPorts().get(0));
            List<String> lines = lines(edge);
            if (!lines.isEmpty()) {
                ElkLabel label = ElkGraphUtil.createLabel(edge.condition(), drawn);
                label.setDimensions(
                        lines.stream()
                                        .mapToDouble(line -> Markup.width(line, Card.TEXT_SIZE))
                                        .max()
                                        .orElse(0)
                                + 4,
                        Card.LINE * lines.size());
                label.setProperty(CoreOptions.EDGE_LABELS_PLACEMENT, EdgeLabelPlacement.CENTER);
            }
            edges.put(drawn, edge);
        }
    }

    private static List<String> lines(Graph.Edge edge) {
        return Lettering.wrap(edge.condition(), Card.TEXT_SIZE, LABEL_WIDTH, LABEL_LINES);
    }

    private static Layout.Route route(ElkEdge drawn, Graph.Edge edge) {
        List<Layout.Point> points = new ArrayList<>();
        for (ElkEdgeSection section : drawn.getSections()) {
            points.add(new Layout.Point(section.getStartX(), section.getStartY()));
            section.getBendPoints().forEach(bend -> points.add(new Layout.Point(bend.getX(), bend.getY())));
            points.add(new Layout.Point(section.getEndX(), section.getEndY()));
        }
        Layout.Point labelAt = drawn.getLabels().stream()
                .findFirst()
                .map(label -> new Layout.Point(label.getX(), label.getY()))
                .orElse(new Layout.Point(0, 0));
        return new Layout.Route(edge, points, lines(edge), labelAt);
    }
}
