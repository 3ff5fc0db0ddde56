package dev.ganglion.formats.asb.named;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.schema.Bodies;
import dev.ganglion.formats.asb.schema.ChildKind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Links two nodes of a tree in the way that their types suggest. */
final class Connector {
    private static final int MOST_LINKS = 255;

    private final Mapping nodes;
    private final String label;
    private final Mapping parent;
    private final Scalar child;

    private Connector(Mapping nodes, String label, String child) {
        this.nodes = nodes;
        this.label = label;
        this.parent = node(label);
        this.child = Scalar.of(child);
    }

    static Mapping connect(Mapping tree, String parent, String child) {
        Mapping nodes = tree.get(Named.NODES).orElse(Mapping.EMPTY).asMapping();
        return tree.with(Named.NODES, nodes.with(parent, new Connector(nodes, parent, child).linked()));
    }

    private Mapping node(String name) {
        return nodes.get(name)
                .orElseThrow(() -> GanglionException.usage(Spelling.unknown("node", name, nodes.keys())))
                .asMapping();
    }

    private static NodeType typeOf(Mapping node) {
        return NodeKeys.typeOf(Fields.of(node, "a node"));
    }

    private static List<TextNode> list(TextNode node, String key) {
        return Fields.of(node, "a node").list(key);
    }

    private Mapping linked() {
        NodeType type = typeOf(parent);
        NodeType childType = typeOf(node(child.text()));
        if (type.isStateEnd() || isAttachment(type) || type == NodeType.ALERT) {
            throw refusal("a " + type + " node has no links");
        } else if (isAttachment(childType)) {
            return append(childType == NodeType.EVENT ? "events" : "frame-controls", child);
        } else if (type != NodeType.BOOL_SELECTOR
                && list(parent, listKey(type)).stream().anyMatch(TextNode::isNull)) {
            String gap = Integer.toString(list(parent, listKey(type)).indexOf(Scalar.NULL));
            return Trees.update(parent, List.of(listKey(type), gap), any -> child);
        } else if (type == NodeType.STATE) {
            return append("states", child);
        } else if (Bodies.usual(type) instanceof Body.Animation || type == NodeType.DUMMY_ANIMATION) {
            if (!isState()) {
                throw refusal(
                        "a clip has no children; it takes only Event nodes and frame controls, or exits as a state");
            }
            return append("exits", child);
        } else if (type == NodeType.BOOL_SELECTOR) {
            return parent.with(
                    Stream.of("if-true", "if-false")
                            .filter(this::lacks)
                            .findFirst()
                            .orElseThrow(() -> refusal("a BoolSelector has two children")),
                    child);
        } else if (type == NodeType.BONE_BLENDER && list(parent, "children").size() >= 2) {
            throw refusal("a BoneBlender has two children");
        }
        ChildKind kind = ChildKind.of(type);
        return kind.hasDefault() && lacks("otherwise")
                ? parent.with("otherwise", child)
                : append("children", newCase(kind));
    }

    private static String listKey(NodeType type) {
        return type == NodeType.STATE ? "states" : "children";
    }

    private static boolean isAttachment(NodeType type) {
        return type == NodeType.EVENT || type == NodeType.FRAME_CONTROLLER || type == NodeType.INITIAL_FRAME;
    }

    private boolean lacks(String key) {
        return parent.get(key).map(TextNode::isNull).orElse(true);
    }

    private boolean isState() {
        return nodes.entries().stream()
                .flatMap(entry ->
                        Stream.concat(list(entry.value(), "states").stream(), list(entry.value(), "exits").stream()))
                .map(link -> link instanceof Mapping exit ? exit.get("node").orElse(Scalar.NULL) : link)
                .anyMatch(link -> link instanceof Scalar scalar && scalar.text().equals(label));
    }

    private TextNode newCase(ChildKind kind) {
        Mapping.Builder out = Mapping.builder();
        switch (kind) {
            case PLAIN -> {
                return child;
            }
            case INT_CASE -> out.put("when", (long) Math.min(Integer.MAX_VALUE, greatest("when", -1) + 1));
            case STRING_CASE ->
                out.put("when", "Case" + (list(parent, "children").size() + 1));
            case RANGE, RANGE_WITH_DEFAULT -> {
                float from = (float) greatest("to", 0);
                out.put("from", from).put("to", from + 1);
            }
            case WEIGHT, TAG_CASE -> {}
        }
        return out.put("node", child).build();
    }

    /** The greatest number that the present cases have under a key. */
    private double greatest(String key, double none) {
        return list(parent, "children").stream()
                .flatMap(each -> each.asMapping().get(key).stream())
                .filter(Scalar.class::isInstance)
                .mapToDouble(TextNode::asDouble)
                .max()
                .orElse(none);
    }

    private Mapping append(String key, TextNode item) {
        List<TextNode> items = new ArrayList<>(list(parent, key));
        if (items.size() >= MOST_LINKS) {
            throw refusal("there is room for " + MOST_LINKS + " " + key);
        }
        items.add(item);
        return parent.with(key, Sequence.of(items));
    }

    private GanglionException refusal(String why) {
        return GanglionException.usage(label + " cannot take " + child.text() + ": " + why);
    }
}
