package dev.ganglion.formats.ainb.meaning;

import dev.ganglion.core.Bytes;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.ainb.binary.PlugRecords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Derives from the inputs what a file repeats of them: query lists, data plugs and the marks on outputs. */
public final class DataLinks {
    private static final List<ParameterType> PLUGGED_OUTPUTS =
            List.of(ParameterType.VECTOR, ParameterType.POINTER, ParameterType.INT);
    private static final List<ParameterType> PLUGGED_INPUTS =
            List.of(ParameterType.FLOAT, ParameterType.BOOL, ParameterType.STRING, ParameterType.INT);

    private final Ainb file;
    private final Map<Long, List<Integer>> readers = new HashMap<>();

    public DataLinks(Ainb file) {
        this.file = file;
        for (int i = 0; i < file.nodes().size(); i++) {
            for (Input input : file.nodes().get(i).inputs()) {
                for (Source source : input.feed().sources()) {
                    int output = Wiring.outputOf(file, input.type(), source);
                    if (output >= 0) {
                        readers.computeIfAbsent(key(source.node(), output), key -> new ArrayList<>())
                                .add(i);
                    }
                }
            }
        }
    }

    private static long key(int node, int output) {
        return (long) output << 16 | node;
    }

    /** The nodes that read an output, which is given by its position among all of its node's. */
    public List<Integer> readers(int node, int output) {
        return readers.getOrDefault(key(node, output), List.of());
    }

    /** The query nodes that a node's inputs read, one for each source. */
    public List<Integer> queries(Node node) {
        List<Integer> queries = new ArrayList<>();
        for (Input input : node.inputs()) {
            for (Source source : input.feed().sources()) {
                if (file.node(source.node()).filter(Node::isQuery).isPresent()) {
                    queries.add(source.node());
                }
            }
        }
        return queries;
    }

    /** The data plugs that the game most often gives a node. Which int links get one depends on the class. */
    public List<Plug.Data> plugs(int index) {
        Node node = file.nodes().get(index);
        List<Plug.Data> plugs = new ArrayList<>();
        for (ParameterType type : PLUGGED_OUTPUTS) {
            boolean bare = type == ParameterType.INT && (node.isModule() || node.type() == NodeType.EXPRESSION);
            for (int i = 0; i < node.outputs().size() && !bare; i++) {
                Output output = node.outputs().get(i);
                if (output.type() == type && !readers(index, i).isEmpty()) {
                    plugs.add(
                            new Plug.Data(Plug.Group.GENERIC, readers(index, i).get(0), output.name()));
                }
            }
        }
        for (ParameterType type : PLUGGED_INPUTS) {
            for (Input input : node.inputs()) {
                if (input.type() == type) {
                    input.feed().sources().stream()
                            .filter(source -> file.node(source.node()).isPresent())
                            .findFirst()
                            .ifPresent(source ->
                                    plugs.add(new Plug.Data(PlugRecords.groupOf(type), source.node(), input.name())));
                }
            }
        }
        return plugs;
    }

    /** Whether a data plug repeats a link that the inputs have. */
    public boolean backs(int index, Plug.Data plug) {
        Node node = file.nodes().get(index);
        for (Input input : node.inputs()) {
            if (input.name().equals(plug.name())
                    && input.feed().sources().stream()
                            .anyMatch(source -> source.isConnected() && source.node() == plug.node())) {
                return true;
            }
        }
        for (int i = 0; i < node.outputs().size(); i++) {
            if (node.outputs().get(i).name().equals(plug.name())
                    && readers(index, i).contains(plug.node())) {
                return true;
            }
        }
        return false;
    }

    /** What tells the data plugs of one node apart. */
    public static String nameOf(Plug.Data plug) {
        return plug.group().ordinal() + " " + plug.name();
    }

    /** A node's outputs, each marked as read if it is. */
    public List<Output> marked(int index) {
        List<Output> outputs = new ArrayList<>();
        for (Output output : file.nodes().get(index).outputs()) {
            outputs.add(output.withRead(!readers(index, outputs.size()).isEmpty()));
        }
        return outputs;
    }

    /** The node with all that is derived made anew. Queries that no input reads stay. */
    public Node rewired(int index) {
        Node node = file.nodes().get(index);
        List<Integer> queries = queries(node);
        Set<Integer> listed = new HashSet<>(queries);
        node.queries().stream().filter(listed::add).forEach(queries::add);
        Map<String, Bytes> extras = new HashMap<>();
        node.plugs(Plug.Data.class).forEach(plug -> extras.put(nameOf(plug), plug.extra()));
        List<Plug> plugs = new ArrayList<>(node.plugs());
        plugs.removeIf(Plug.Data.class::isInstance);
        for (Plug.Data plug : plugs(index)) {
            Bytes extra = extras.getOrDefault(nameOf(plug), Bytes.EMPTY);
            plugs.add(new Plug.Data(plug.group(), plug.node(), plug.name(), null, extra));
        }
        return node.toBuilder()
                .queries(queries)
                .plugs(plugs)
                .outputs(marked(index))
                .build();
    }
}
