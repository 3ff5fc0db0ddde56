package dev.ganglion.formats.ainb.named;

import static dev.ganglion.core.declare.Codec.INT;
import static dev.ganglion.core.declare.Codec.U16;

import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.NodeLabels;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.declare.Slot;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The names that stand for the indices of nodes, outputs and blackboard entries in one file. */
final class References {
    static final String SECONDARY = "secondary";
    static final String ENTRY = "blackboard|var";

    final NodeLabels nodes;
    BlackboardNames blackboard = BlackboardNames.of(Blackboard.EMPTY);

    private final IntFunction<Map<String, Output>> outputsOf;
    private final Map<Integer, Map<String, Port>> outputs = new HashMap<>();

    /** An output, with its key and its index within its type. */
    record Port(String key, Output output, int index) {}

    /** {@code outputsOf} gives a node's outputs in their final order, under their keys. */
    References(NodeLabels nodes, IntFunction<Map<String, Output>> outputsOf) {
        this.nodes = nodes;
        this.outputsOf = outputsOf;
    }

    /** Declares a link, and the key that holds its index instead if that leads nowhere. Null is no link. */
    <T> @Nullable Integer link(
            Declaration<T> d, String key, Slot slot, Function<T, @Nullable Integer> get, String description) {
        // A command has another number for no node.
        boolean mayBeNull = !key.equals(SECONDARY);
        Predicate<T> sound = model -> Optional.ofNullable(get.apply(model))
                .filter(at -> nodes.has(at) || (mayBeNull && at == Plug.NO_NODE))
                .isPresent();
        Codec<Integer> link = nodes.link(slot).as(slot.kind() == Graph.Kind.DATA ? Role.SUPPLY : Role.CONTENT);
        Integer node = d.nullable(key, link, model -> sound.test(model) ? get.apply(model) : null, description);
        Integer bad = d.nullable(
                key + "-index", INT, model -> sound.test(model) ? null : get.apply(model), "A link that leads nowhere");
        return node != null && (mayBeNull || nodes.has(node)) ? node : bad;
    }

    /** Declares the link {@code node}, which must be there. */
    <T> int node(Declaration<T> d, Slot slot, Function<T, Integer> get, String description) {
        Integer node = link(d, "node", slot, get, description);
        if (node == null) {
            d.require("node");
        }
        return Objects.requireNonNullElse(node, Plug.NO_NODE);
    }

    /** Declares the blackboard entry that stands in for a value, and gives its index or {@link Case#STORED}. */
    <T> int entry(Declaration<T> d, BlackboardType type, ToIntFunction<T> get) {
        Codec<Integer> name = Codec.leaf(
                LeafType.TEXT,
                node -> blackboard.resolve(node, type),
                index -> Scalar.of(blackboard.names(type).get(index)),
                0);
        Predicate<T> exists =
                model -> blackboard.name(type, get.applyAsInt(model)).isPresent();
        Integer index = d.nullable(
                ENTRY,
                name.as(Role.SUPPLY),
                model -> exists.test(model) ? get.applyAsInt(model) : null,
                "The blackboard entry that gives the value");
        int bad = d.optional(
                "blackboard-index|var-index",
                U16.as(Role.SUPPLY),
                model -> exists.test(model) ? Case.STORED : get.applyAsInt(model),
                Case.STORED,
                "An entry that is not there");
        return index != null ? index : bad;
    }

    List<Port> outputs(int node) {
        return List.copyOf(ports(node).values());
    }

    private Map<String, Port> ports(int node) {
        return outputs.computeIfAbsent(node, any -> {
            Map<String, Port> ports = new LinkedHashMap<>();
            int[] counts = new int[Words.TYPES.size()];
            outputsOf
                    .apply(node)
                    .forEach((key, output) -> ports.put(
                            key, new Port(key, output, counts[output.type().ordinal()]++)));
            return ports;
        });
    }

    /** The output that a source names. It may go unnamed if the node has only one, or only one of the wanted type. */
    Port output(Fields source, @Nullable ParameterType wanted) {
        int node = nodes.read(source.get("from"));
        if (!nodes.has(node)) {
            throw source.mapping().error("'from' must name a node; to leave the input unconnected, remove that key");
        }
        Map<String, Port> ports = ports(node);
        String label = nodes.all().get(node);
        if (source.has("output")) {
            String name = source.get("output").asString();
            return Optional.ofNullable(ports.get(name))
                    .orElseThrow(() -> source.get("output")
                            .error(label + " has no output '" + name + "'" + Spelling.advice(name, ports.keySet())));
        }
        List<Port> fitting = ports.values().stream()
                .filter(port -> ports.size() == 1 || port.output.type() == wanted)
                .toList();
        if (fitting.size() != 1) {
            String problem = ports.isEmpty()
                    ? label + " has no outputs; list them under its 'outputs'"
                    : "expected 'output' with one of: " + String.join(", ", ports.keySet());
            throw source.mapping().error(problem);
        }
        return fitting.get(0);
    }
}
