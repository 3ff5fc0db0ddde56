package dev.ganglion.formats.ainb.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeLayout;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.exb.Exb;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads the node table, and with each record its body and what it owns in the other tables. */
final class NodeReader {
    private static final String RESERVED = "a field of a node that is always 0 has a value";

    private final Cursor file;
    private final ByteReader in;
    private final @Nullable Exb exb;
    private final ParameterReader parameters;
    private final PlugReader plugs;
    private final AttachmentReader attachments;
    private final int table;
    private final int count;
    private final int size;
    private final int bodiesEnd;
    private final int queryArray;
    private final int queryBytes;
    private final int[] queryNodes;
    private final int[] firstQuerySlots;
    private int queryCount;
    private long querySlotsTaken;
    private int nextState;

    /** A reader for a table that lies inside the file. State records should start at {@code states}. */
    NodeReader(Cursor file, int table, int count, @Nullable Exb exb, int states) {
        this.file = file;
        this.in = file.in;
        this.exb = exb;
        this.table = table;
        this.count = count;
        size = Header.nodeSize(file.version);
        nextState = states;
        parameters = new ParameterReader(file);
        plugs = new PlugReader(file);
        attachments = new AttachmentReader(file);
        bodiesEnd = file.section(Header.ATTACHMENT_SLOTS, "the attachment index array");
        queryArray = file.section(Header.QUERIES, "the query array");
        int queryEnd = file.section(exb != null ? Header.EXB : Header.MODULES, "the section after the query array");
        queryBytes = file.span(queryArray, queryEnd, Header.QUERIES, "the query array");
        queryNodes = new int[count];
        firstQuerySlots = new int[count];
        for (int i = 0; i < count; i++) {
            if ((in.u8At(table + i * size + 6) & Node.Flags.QUERY.bits()) != 0) {
                queryNodes[queryCount++] = i;
            }
        }
    }

    /** Reads all nodes. Their bodies should start at {@code bodies}. */
    List<Node> read(int bodies, Map<Integer, List<Node.ExternalAction>> actions) {
        file.enter(bodyOf(0), bodies, "the node bodies");
        List<Node> nodes = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            nodes.add(node(i, actions.isEmpty() ? List.of() : actions.getOrDefault(i, List.of())));
        }
        attachments.readEntries(parameters, exb);
        for (int i = 0; i < count; i++) {
            int slots = in.u16At(table + i * size + 4);
            if (slots > 0) {
                nodes.set(i, attachments.attach(nodes.get(i), in.s32At(table + (i + 1) * size - 0x1C), slots));
            }
        }
        parameters.finish();
        plugs.finish();
        file.expect(4 * querySlotsTaken >= queryBytes, queryArray, "the query array has slots that no node uses");
        file.expect(
                in.s32At(Header.QUERY_COUNT) == queryCount, Header.QUERY_COUNT, "the count of query nodes is wrong");
        return nodes;
    }

    private int bodyOf(int index) {
        return index == count
                ? bodiesEnd
                : in.seek(table + (index + 1L) * size - 0x28).offset("a node's body");
    }

    private Node node(int index, List<Node.ExternalAction> actions) {
        int record = table + index * size;
        int body = bodyOf(index);
        in.require(body, Header.BODY_SIZE, "a node's body");
        NodeType type = type(record);
        String name = file.strings.at(in.s32At(record + 8), in, record + 8);
        List<Property> properties = parameters.properties(body);
        List<Input> inputs = parameters.inputs(body + 0x30);
        List<Output> outputs = parameters.outputs(body + 0x30);
        PlugReader.Plugs links = plugs.read(body, bodyOf(index + 1), new PlugReader.Owner(type, name, inputs, outputs));

        in.seek(record + 2L);
        file.expect16(index, "a node's own index is not its position");
        int attachmentCount = in.u16();
        Node.Flags flags = new Node.Flags(in.u8());
        file.expect(in.u8() == 0, record + 7, RESERVED);
        in.skip(4);
        file.expectHash(name);
        file.expect32(0, RESERVED);
        in.skip(4);
        ExpressionUses uses = new ExpressionUses(exb, properties, inputs);
        file.expect16(uses.count(), "a node's count of expressions is wrong");
        file.expect16(uses.size(), "a node's size for the values of expressions is not the game's");
        int extraMultis = in.u16() - TableOrder.multiSources(inputs);
        file.expect(extraMultis >= 0, in.position() - 2, "a node's count of multi-parameter sources is too low");
        file.expect16(0, RESERVED);
        attachments.claim(in.u32(), attachmentCount, in.position() - 4);
        firstQuerySlots[index] = in.u16();
        List<Integer> queries = queries(firstQuerySlots[index], in.u16(), in.position() - 4);
        int state = in.offset("a node's state record");
        UUID guid = in.guid();
        NodeLayout layout = extraMultis > 0 || links.areShort()
                ? new NodeLayout(Math.max(0, extraMultis), List.of(), links.areShort())
                : NodeLayout.USUAL;
        return new Node(
                type,
                name,
                guid,
                flags,
                properties,
                inputs,
                outputs,
                links.list(),
                queries,
                List.of(),
                actions,
                state(state),
                layout);
    }

    private NodeType type(int record) {
        int number = in.u16At(record);
        Optional<NodeType> type = NodeType.of(number);
        if (type.isEmpty()) {
            throw GanglionException.unsupported(
                    in.place(record), "expected a known type of node, found the number " + number);
        }
        return type.get();
    }

    private List<Integer> queries(int first, int slots, int field) {
        if (slots == 0) {
            return List.of();
        }
        if (4 * (first + slots) > queryBytes) {
            throw in.damaged(
                    field,
                    "expected a range within the " + queryBytes / 4 + " slots of the query array, found " + slots
                            + " from number " + first);
        }
        file.spend(slots);
        querySlotsTaken += slots;
        Integer[] queries = new Integer[slots];
        for (int i = 0; i < slots; i++) {
            int slot = queryArray + 4 * (first + i);
            int number = in.u16At(slot);
            file.expect(in.u16At(slot + 2) == 0, slot + 2, "the second half of a query slot has a value");
            // A number past the last query becomes an index as far past the last node, and is written back so.
            queries[i] = number < queryCount ? queryNodes[number] : count + number - queryCount;
        }
        return List.of(queries);
    }

    private Node.@Nullable State state(int offset) {
        if (offset == 0) {
            return null;
        }
        file.expect(offset == nextState, offset, "state records are not stored in the order of their nodes");
        in.seek(offset);
        Node.State state = new Node.State(file.string(), in.s32(), in.s32(), in.s32(), in.s32());
        nextState = in.position();
        return state;
    }

    /** Where the state records end. */
    int statesEnd() {
        return nextState;
    }

    AttachmentReader attachments() {
        return attachments;
    }

    /** Whether the query array and the multi-parameters follow the nodes, and not the game's order. */
    boolean tablesInNodeOrder(List<Node> nodes) {
        if (hasOrder(nodes, false)) {
            return false;
        }
        boolean inNodeOrder = hasOrder(nodes, true);
        file.expect(inNodeOrder, queryArray, "query slots or multi-parameters are in an order of their own");
        return inNodeOrder;
    }

    private boolean hasOrder(List<Node> nodes, boolean inNodeOrder) {
        return Arrays.equals(firstQuerySlots, TableOrder.firstSlots(nodes, TableOrder.queryOwners(nodes, inNodeOrder)))
                && Arrays.equals(parameters.multiStarts(), TableOrder.starts(TableOrder.multis(nodes, inNodeOrder)));
    }
}
