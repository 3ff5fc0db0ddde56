package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the names in a tree stand for while it is read. */
final class Labels {
    final BlackboardNames blackboard;
    final List<String> nodes = new ArrayList<>();
    final Map<String, Integer> indices = new LinkedHashMap<>();

    /** For each node, its outputs in their final order under their keys. */
    private final List<Map<String, Port>> outputs = new ArrayList<>();

    /** An output, with its index within its type. */
    record Port(Output output, int index) {}

    Labels(BlackboardNames blackboard, List<Mapping.Entry> entries) {
        this.blackboard = blackboard;
        for (Mapping.Entry entry : entries) {
            if (indices.put(entry.name(), nodes.size()) != null) {
                throw entry.key().error("the node '" + entry.name() + "' is repeated. Keep one");
            }
            nodes.add(entry.name());
        }
    }

    /** Takes the outputs of the next node. */
    void addOutputs(Map<String, Output> byKey) {
        Map<String, Port> ports = new LinkedHashMap<>();
        int[] counts = new int[Keys.TYPES.size()];
        byKey.forEach((key, output) ->
                ports.put(key, new Port(output, counts[output.type().ordinal()]++)));
        outputs.add(ports);
    }

    List<Output> outputs(int node) {
        return outputs.get(node).values().stream().map(Port::output).toList();
    }

    /** The link under a key, which must be there unless {@code KEY-index} is. */
    int link(Fields fields, String key) {
        Optional<TextNode> index = fields.optional(key + "-index");
        return index.isPresent() && !fields.has(key) ? index.get().asInt() : node(fields.get(key));
    }

    static boolean hasLink(Fields fields, String key) {
        return fields.has(key) || fields.has(key + "-index");
    }

    int node(TextNode label) {
        if (label.isNull()) {
            return Plug.NO_NODE;
        }
        Integer index = indices.get(label.asString());
        if (index == null) {
            throw label.error(Spelling.unknown("node", label.asString(), nodes));
        }
        return index;
    }

    /** An item of a list that holds nothing but a link. */
    int item(TextNode item) {
        Fields fields = Keys.lengthen(item, "node", "a link");
        int index = link(fields, "node");
        fields.refuseOthers();
        return index;
    }

    /** The output that a source names. It may go unnamed if the node has only one, or only one of the wanted type. */
    Port output(Fields source, int node, @Nullable ParameterType wanted) {
        if (node < 0 || node >= outputs.size()) {
            throw source.mapping().error("'from' must name a node; to leave the input unconnected, remove that key");
        }
        Map<String, Port> ports = outputs.get(node);
        Optional<TextNode> name = source.optional("output");
        if (name.isPresent()) {
            Port port = ports.get(name.get().asString());
            if (port == null) {
                throw name.get()
                        .error(nodes.get(node) + " has no output '" + name.get().asString() + "'"
                                + Spelling.advice(name.get().asString(), ports.keySet()));
            }
            return port;
        }
        List<Port> fitting = ports.values().stream()
                .filter(port -> ports.size() == 1 || port.output.type() == wanted)
                .toList();
        if (fitting.size() != 1) {
            throw source.mapping()
                    .error(
                            ports.isEmpty()
                                    ? nodes.get(node) + " has no outputs; list them under its 'outputs'"
                                    : "expected 'output' with one of: " + String.join(", ", ports.keySet()));
        }
        return fitting.get(0);
    }

    /** The index of the blackboard entry that {@code blackboard} names, or {@link Case#STORED}. */
    int entry(Fields fields, BlackboardType type) {
        int index = fields.integer("blackboard-index", 0, 0xFFFF, Case.STORED);
        return fields.optional("blackboard")
                .map(name -> blackboard.resolve(name, type))
                .orElse(index);
    }

    static ParameterValue.Int integer(Fields fields, int absent) {
        EnumPatch patch = fields.has("enum-class") || fields.has("enum-value")
                ? new EnumPatch(
                        fields.get("enum-class").asString(),
                        fields.get("enum-value").asString())
                : null;
        return new ParameterValue.Int(
                fields.optional("value").map(TextNode::asInt).orElse(absent), patch);
    }
}
