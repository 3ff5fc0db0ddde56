package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.ParameterFlags;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.ainb.binary.PlugRecords;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.ainb.meaning.Values;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/** What an editor needs beside the tree: nodes to start from, and how a child is added. */
final class Editing {
    private static final UUID NO_GUID = new UUID(0, 0);

    private Editing() {}

    static List<NamedForm.Template> templates(Ainb model) {
        List<NamedForm.Template> templates = new ArrayList<>();
        for (NodeType type : NodeType.values()) {
            if (type != NodeType.USER_DEFINED) {
                templates.add(new NamedForm.Template(type.title(), true, builtIn(type)));
            }
        }
        Map<String, Node> classes = new TreeMap<>();
        model.nodes().stream()
                .filter(node -> node.type() == NodeType.USER_DEFINED)
                .forEach(node -> classes.computeIfAbsent(node.name(), name -> unlinked(node)));
        Ainb samples = Ainb.builder(Version.V407, "", "")
                .nodes(List.copyOf(classes.values()))
                .build();
        Iterator<String> names = classes.keySet().iterator();
        for (Mapping.Entry entry : nodes(FileKeys.write(samples, true).tree()).entries()) {
            templates.add(new NamedForm.Template(
                    names.next(), false, entry.value().asMapping().without("guid")));
        }
        return templates;
    }

    private static Mapping nodes(Mapping tree) {
        return Fields.of(tree, "the file").get(Named.NODES).asMapping();
    }

    private static Mapping builtIn(NodeType type) {
        Mapping.Builder node = Mapping.builder().put("kind", type.title());
        if (type == NodeType.EXPRESSION) {
            return node.put("expression", "Result = false")
                    .put("outputs", one("Result", Scalar.of("bool")))
                    .build();
        }
        if (type == NodeType.BOOL_SELECTOR || type == NodeType.SPLIT_TIMING) {
            node.put(
                    "children",
                    Sequence.of(
                            BuiltIns.labels(type),
                            label -> Mapping.builder()
                                    .put("name", label)
                                    .put("node", Scalar.NULL)
                                    .build()));
        }
        Mapping inputs = Defaults.inputs(type);
        node.putUnlessEmpty("properties", Defaults.properties(type, inputs).without(BuiltIns.INPUT_VALUE))
                .putUnlessEmpty("inputs", inputs);
        type.valueType().filter(any -> !type.testsInput()).ifPresent(passed -> {
            TextNode pointer = passed == ParameterType.POINTER ? one("class", Scalar.of("")) : null;
            if (type.isModuleInput()) {
                node.put("outputs", one("Value", pointer != null ? pointer : Scalar.of(passed.toString())));
            } else {
                node.put(
                        "inputs",
                        one(
                                passed + " Value",
                                pointer != null
                                        ? pointer
                                        : Values.of(passed.zero()).toNode()));
            }
        });
        return node.build();
    }

    private static Mapping one(String key, TextNode value) {
        return Mapping.builder().put(key, value).build();
    }

    /** A node's class and parameters, with nothing that points into its file. */
    private static Node unlinked(Node node) {
        return Node.builder(node.type(), node.name(), NO_GUID)
                .flags(node.flags().with(Node.Flags.RESIDENT, false))
                .properties(node.properties().stream()
                        .map(property -> new Property(property.name(), property.value()))
                        .toList())
                .inputs(node.inputs().stream()
                        .map(input -> input.feed() instanceof Source source
                                        && source.flags().has(ParameterFlags.USES_DEFAULT)
                                        && ValueKeys.usesDefault(source)
                                ? input
                                : input.withFeed(Source.DEFAULT))
                        .toList())
                .outputs(node.outputs())
                .build();
    }

    static Mapping connect(Mapping tree, String parent, String child) {
        Mapping nodes = nodes(tree);
        for (String id : List.of(parent, child)) {
            if (nodes.get(id).isEmpty()) {
                throw GanglionException.usage(Spelling.unknown("node", id, nodes.keys()));
            }
        }
        Mapping node = nodes.get(parent).orElseThrow().asMapping();
        Fields fields = Fields.of(node, "a node");
        NodeType type = NodeKeys.typeOf(fields);
        String key = type == NodeType.FORK || type == NodeType.JOIN ? "updates" : "children";
        List<TextNode> items = new ArrayList<>(fields.list(key));
        if (!fillGap(items, child)) {
            if (items.size() >= room(type)) {
                throw GanglionException.usage(parent + " can take no " + (items.isEmpty() ? "child" : "further child"));
            }
            // A further child of a class has the sort of case that its first has.
            String first = items.isEmpty() ? "" : Trees.text(items.get(0), "name");
            add(items, type, PlugRecords.cases(type, fields.string("class", ""), first), child);
        }
        return tree.with(Named.NODES, nodes.with(parent, node.with(key, Sequence.of(items))));
    }

    private static int room(NodeType type) {
        return switch (type) {
            case BOOL_SELECTOR, SPLIT_TIMING -> BuiltIns.labels(type).size();
            case JOIN -> 1;
            case USER_DEFINED,
                    S32_SELECTOR,
                    F32_SELECTOR,
                    STRING_SELECTOR,
                    RANDOM_SELECTOR,
                    SEQUENTIAL,
                    SIMULTANEOUS,
                    FORK -> 255;
            default -> 0;
        };
    }

    /** Gives the child to a branch that leads to no node, if there is one. */
    private static boolean fillGap(List<TextNode> items, String child) {
        for (int i = 0; i < items.size(); i++) {
            Mapping item = Fields.lengthen(items.get(i), "node");
            if (item.get("node").filter(TextNode::isNull).isPresent()) {
                items.set(i, Words.shorten(item.with("node", Scalar.of(child)), "node"));
                return true;
            }
        }
        return false;
    }

    private static void add(List<TextNode> items, NodeType type, PlugRecords.Cases cases, String child) {
        Mapping.Builder item = Mapping.builder()
                .putUnlessEmpty(
                        "name",
                        Scalar.of(
                                type == NodeType.USER_DEFINED
                                        ? cases.label(items.size())
                                        : Words.usualLabel(type, items.size())));
        int position = items.size();
        if (type.hasDefaultCase() && values(items, "default").noneMatch(Scalar.of(true)::equals)) {
            item.put("default", true);
        } else {
            position -= (int)
                    values(items, "default").filter(Scalar.of(true)::equals).count();
            switch (cases) {
                case INT -> item.put("when", (long) highest(items, "when", -1) + 1);
                case STRING -> item.put("when", "Case" + items.size());
                case RANGE -> {
                    float min = (float) highest(items, "max", 0);
                    item.put("min", min).put("max", min + 1);
                }
                case WEIGHT -> item.put("weight", 1f);
                case NONE -> {}
            }
        }
        items.add(position, Words.shorten(item.put("node", child).build(), "node"));
    }

    private static Stream<TextNode> values(List<TextNode> items, String key) {
        return items.stream()
                .flatMap(item -> item instanceof Mapping fields ? fields.get(key).stream() : Stream.empty());
    }

    private static double highest(List<TextNode> items, String key, double none) {
        return values(items, key)
                .filter(Scalar.class::isInstance)
                .mapToDouble(TextNode::asDouble)
                .max()
                .orElse(none);
    }
}
