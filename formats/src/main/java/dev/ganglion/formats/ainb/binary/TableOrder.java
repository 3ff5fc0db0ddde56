package dev.ganglion.formats.ainb.binary;

import dev.ganglion.formats.ainb.Feed;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Where each node's query slots and each multi-parameter's sources stand in their tables. */
final class TableOrder {
    private static final int TYPES = ParameterType.values().length;

    private TableOrder() {}

    /** The indices of the nodes that have queries, in the order of their slots. */
    static int[] queryOwners(List<Node> nodes, boolean inNodeOrder) {
        long[] keys = new long[nodes.size()];
        int count = 0;
        for (int i = 0; i < keys.length; i++) {
            Node node = nodes.get(i);
            if (!node.queries().isEmpty()) {
                keys[count++] = (long) (inNodeOrder ? 0 : firstQueryType(node, nodes)) << 32 | i;
            }
        }
        Arrays.sort(keys, 0, count);
        int[] owners = new int[count];
        for (int i = 0; i < count; i++) {
            owners[i] = (int) keys[i];
        }
        return owners;
    }

    /** The game goes through the input arrays type by type, and lists a node when it first meets one of its queries. */
    private static int firstQueryType(Node node, List<Node> nodes) {
        for (Input input : node.inputs()) {
            for (Source source : input.feed().sources()) {
                if (source.isConnected()
                        && source.node() < nodes.size()
                        && nodes.get(source.node()).isQuery()) {
                    return input.type().ordinal();
                }
            }
        }
        return TYPES;
    }

    /** The first query slot of each node. */
    static int[] firstSlots(List<Node> nodes, int[] owners) {
        int[] firsts = new int[nodes.size()];
        int slot = 0;
        for (int owner : owners) {
            firsts[owner] = slot;
            slot += nodes.get(owner).queries().size();
        }
        return firsts;
    }

    /**
     * A multi-parameter in its table.
     *
     * @param number its position among all multi-parameters, going through the nodes
     */
    record Run(int number, ParameterType type, List<Source> sources) {}

    /** The multi-parameters in the order of the table. */
    static List<Run> multis(List<Node> nodes, boolean inNodeOrder) {
        List<Run> runs = new ArrayList<>();
        for (Node node : nodes) {
            for (int i = 0; i < node.inputs().size(); i++) {
                Input input = node.inputs().get(i);
                if (input.feed() instanceof Feed.Multi multi) {
                    runs.add(new Run(runs.size(), input.type(), multi.sources()));
                }
            }
        }
        if (!inNodeOrder) {
            runs.sort(Comparator.comparing(Run::type));
        }
        return runs;
    }

    /** The first record of each multi-parameter, by its number. */
    static int[] starts(List<Run> runs) {
        int[] starts = new int[runs.size()];
        int start = 0;
        for (Run run : runs) {
            starts[run.number()] = start;
            start += run.sources().size();
        }
        return starts;
    }

    static int multiSources(List<Input> inputs) {
        int count = 0;
        for (int i = 0; i < inputs.size(); i++) {
            if (inputs.get(i).feed() instanceof Feed.Multi multi) {
                count += multi.sources().size();
            }
        }
        return count;
    }
}
