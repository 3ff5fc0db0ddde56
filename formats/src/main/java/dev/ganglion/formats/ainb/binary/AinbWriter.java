package dev.ganglion.formats.ainb.binary;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Layout;
import dev.ganglion.formats.ainb.ModuleEntry;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Replacement;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.blackboard.binary.BlackboardLayout;
import dev.ganglion.formats.blackboard.binary.BlackboardWriter;
import dev.ganglion.formats.blackboard.binary.Murmur3;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.binary.ExbWriter;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a binary as the game's own writer does. */
public final class AinbWriter {
    private final Ainb file;
    private final List<Node> nodes;
    private final Layout layout;
    private final Sink sink;
    private final ByteWriter out;
    private final AttachmentTable attachments;
    private final ParameterWriter parameters;
    private final PlugWriter plugs;
    private final Map<String, Integer> hashes = new HashMap<>();
    private int nodeTable;

    /** The node to blame for a value that does not fit, or -1. */
    private int current = -1;

    private AinbWriter(Ainb file) {
        this.file = file;
        nodes = file.nodes();
        layout = file.layout();
        sink = new Sink(file);
        out = sink.out;
        attachments = new AttachmentTable(file);
        parameters = new ParameterWriter(sink);
        plugs = new PlugWriter(sink, file.version());
    }

    public static byte[] write(Ainb file, Context context) {
        Limits.check(file.nodes().size(), Plug.NO_NODE, "nodes in one file", Place.NOWHERE);
        AinbWriter writer = new AinbWriter(file);
        try {
            return writer.sections();
        } catch (GanglionException e) {
            int node = writer.current;
            throw node < 0
                    ? e
                    : e.at(context.placeOf("node", node).withNode(file.nodeIds().get(node)));
        }
    }

    public static BlackboardLayout blackboardLayout(Version version) {
        return version == Version.V408 ? BlackboardLayout.AINB_WITH_UINT : BlackboardLayout.AINB;
    }

    static int moduleOutputs(List<Node> nodes) {
        int count = 0;
        for (Node node : nodes) {
            count += node.type().isModuleOutput() ? 1 : 0;
        }
        return count;
    }

    /** The numbers for a new replacement table, by the formula of other tools. The game's own often differ. */
    static Layout.ReplacementTable usualTable(List<Replacement> replacements, int nodes, int attachments) {
        int nodesCut = 0;
        int attachmentsCut = 0;
        for (Replacement replacement : replacements) {
            if (replacement instanceof Replacement.RemoveAttachment) {
                attachmentsCut++;
            } else {
                nodesCut += replacement instanceof Replacement.ReplaceChild ? 2 : 1;
            }
        }
        return new Layout.ReplacementTable(
                nodes,
                attachments,
                nodesCut == 0 ? -1 : Math.max(-1, nodes - nodesCut),
                attachmentsCut == 0 ? -1 : Math.max(-1, attachments - attachmentsCut),
                Collections.nCopies(replacements.size(), 0));
    }

    private byte[] sections() {
        header();
        commands();
        int[] queryOwners = TableOrder.queryOwners(nodes, layout.tablesInNodeOrder());
        nodeRecords(TableOrder.firstSlots(nodes, queryOwners));
        sink.start(Header.BLACKBOARD);
        BlackboardWriter.write(file.blackboard(), blackboardLayout(file.version()), out, sink.strings, sink::patch);
        bodies();
        attachments();
        parameters.properties();
        parameters.inputsAndOutputs(TableOrder.multis(nodes, layout.tablesInNodeOrder()));
        plugs.updates();
        queries(queryOwners);
        Exb exb = file.expressions();
        if (exb != null) {
            sink.start(Header.EXB);
            out.bytes(ExbWriter.write(exb.withInstanceCount(ExpressionUses.total(file, attachments))));
        }
        modules();
        actions();
        sink.start(Header.HASHES);
        out.s32(file.blackboardId()).s32(file.parentBlackboardId());
        descriptionAndStates();
        replacements();
        if (layout.hasSection6C()) {
            sink.start(Header.SECTION_6C);
            out.s32(0);
        }
        sink.start(Header.ENUMS);
        sink.writePatches();
        sink.start(Header.STRINGS);
        sink.strings.writeTo(out);
        return out.toArray();
    }

    private void header() {
        Layout.Category category = layout.category();
        out.utf8(Header.MAGIC)
                .s32(file.version().number())
                .zeros(Header.SIZE - Header.NAME)
                .s32At(Header.NAME, sink.strings.offsetOf(file.name()))
                .s32At(Header.COMMAND_COUNT, file.commands().size())
                .s32At(Header.NODE_COUNT, nodes.size())
                .s32At(Header.ATTACHMENT_COUNT, attachments.entries().size())
                .s32At(Header.OUTPUT_COUNT, nodes.isEmpty() ? layout.formerOutputs() : moduleOutputs(nodes))
                .s32At(Header.CATEGORY, sink.strings.offsetOf(file.category()))
                .s32At(
                        Header.CATEGORY_NUMBER,
                        category != null && category.name().equals(file.category())
                                ? category.number()
                                : Header.categoryNumber(file.version(), file.category()));
    }

    private void commands() {
        for (Command command : file.commands()) {
            sink.string(command.name());
            out.guid(command.guid())
                    .u16(command.node(), "the index of a command's main node")
                    .u16(command.secondaryNode() + 1, "the index of a command's secondary node, plus one,");
        }
    }

    private void nodeRecords(int[] firstQuerySlots) {
        nodeTable = out.position();
        int attachmentSlot = 0;
        for (current = 0; current < nodes.size(); current++) {
            Node node = nodes.get(current);
            out.u16(node.type().number(), "a node's type")
                    .u16(current, "a node's index")
                    .u16(node.attachments().size(), "the number of a node's attachments")
                    .u8(node.flags().bits(), "a node's flags")
                    .put(0);
            sink.string(node.name());
            hash(node.name());
            out.zeros(8);
            uses(node.properties(), node.inputs());
            int sources = TableOrder.multiSources(node.inputs());
            int extra = Math.max(0, Math.min(node.layout().extraMultiCount(), 0xFFFF - sources));
            out.u16(sources + extra, "the number of a node's multi-parameter sources")
                    .zeros(2)
                    .s32(attachmentSlot)
                    .u16(firstQuerySlots[current], "the number of query slots")
                    .u16(node.queries().size(), "the number of a node's queries")
                    .s32(0)
                    .guid(node.guid());
            attachmentSlot += node.attachments().size();
        }
        current = -1;
    }

    /** The offset of a field that lies so far before the end of a node's record, where all versions agree. */
    private int nodeField(int index, int fromEnd) {
        return nodeTable + (index + 1) * Header.nodeSize(file.version()) - fromEnd;
    }

    private void hash(String name) {
        if (file.version() != Version.V404) {
            out.s32(hashes.computeIfAbsent(name, Murmur3::hash));
        }
    }

    private void uses(List<Property> properties, List<Input> inputs) {
        ExpressionUses uses = new ExpressionUses(file.expressions(), properties, inputs);
        out.u16(uses.count(), "the number of a node's expressions").u16(uses.size(), "the size of their values");
    }

    private void bodies() {
        for (current = 0; current < nodes.size(); current++) {
            Node node = nodes.get(current);
            sink.start(nodeField(current, 0x28));
            parameters.propertyRanges(node.properties());
            parameters.inputAndOutputRanges(node);
            plugs.plugs(node);
        }
        current = -1;
    }

    private void attachments() {
        sink.start(Header.ATTACHMENT_SLOTS);
        attachments.slots().forEach(out::s32);
        sink.start(Header.ATTACHMENTS);
        int block = out.position() + attachments.entries().size() * Header.attachmentSize(file.version());
        for (Attachment entry : attachments.entries()) {
            sink.string(entry.name());
            out.s32(block);
            uses(entry.properties(), List.of());
            hash(entry.name());
            block += Header.ATTACHMENT_BLOCK_SIZE;
        }
        for (Attachment entry : attachments.entries()) {
            int end = out.position() + Header.ATTACHMENT_BLOCK_SIZE;
            out.s32(entry.debug());
            parameters.propertyRanges(entry.properties());
            while (out.position() < end) {
                out.s32(0).s32(end);
            }
        }
    }

    private void queries(int[] owners) {
        int[] numbers = new int[nodes.size()];
        int count = 0;
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = nodes.get(i).isQuery() ? count++ : -1;
        }
        out.s32At(Header.QUERY_COUNT, count);
        sink.start(Header.QUERIES);
        for (int owner : owners) {
            current = owner;
            for (int query : nodes.get(owner).queries()) {
                int number = query < 0 ? -1 : query < numbers.length ? numbers[query] : count + query - numbers.length;
                if (number < 0) {
                    throw GanglionException.invalid(
                            Place.NOWHERE,
                            "node " + query + " is among this node's queries, but is not a query; give it the flag"
                                    + " 'Is Query', or take it off the list");
                }
                out.u16(number, "the number of a query").zeros(2);
            }
        }
        current = -1;
    }

    private void modules() {
        sink.start(Header.MODULES);
        out.s32(file.modules().size());
        for (ModuleEntry module : file.modules()) {
            sink.string(module.path());
            sink.string(module.category());
            out.s32(module.instances());
        }
    }

    private void actions() {
        sink.start(Header.ACTIONS);
        int count = out.reserve32();
        for (int i = 0; i < nodes.size(); i++) {
            for (Node.ExternalAction action : nodes.get(i).actions()) {
                out.s32(i);
                sink.string(action.slot());
                sink.string(action.action());
            }
        }
        out.s32At(count, (out.position() - count - 4) / 12);
    }

    private void descriptionAndStates() {
        Ainb.Description description = file.description();
        if (description != null) {
            sink.start(Header.DESCRIPTION);
            sink.string(description.text());
            out.s32(description.unknown04()).s32(description.unknown08()).s32(description.unknown0C());
        }
        for (int i = 0; i < nodes.size(); i++) {
            Node.State state = nodes.get(i).state();
            if (state != null) {
                sink.start(nodeField(i, 0x14));
                sink.string(state.desired());
                out.s32(state.unknown04())
                        .s32(state.unknown08())
                        .s32(state.unknown0C())
                        .s32(state.unknown10());
            }
        }
    }

    private void replacements() {
        List<Replacement> replacements = file.replacements();
        if (file.version() == Version.V404) {
            if (!replacements.isEmpty()) {
                throw GanglionException.invalid(
                        Place.NOWHERE, "version 0x404 has no replacement table; remove the replacements");
            }
            return;
        }
        Layout.ReplacementTable table = layout.replacementTable();
        if (table == null
                || table.nodes() != nodes.size()
                || table.attachments() != attachments.entries().size()
                || table.fillers().size() != replacements.size()) {
            table = usualTable(replacements, nodes.size(), attachments.entries().size());
        }
        sink.start(Header.REPLACEMENTS);
        out.zeros(2)
                .u16(replacements.size(), "the number of replacements")
                .s16(table.nodesAfter(), "the number of nodes after the replacements")
                .s16(table.attachmentsAfter(), "the number of attachments after the replacements");
        for (int i = 0; i < replacements.size(); i++) {
            Replacement replacement = replacements.get(i);
            int last = replacement instanceof Replacement.ReplaceChild replace
                    ? replace.newChild()
                    : table.fillers().get(i);
            out.put(replacement.kind())
                    .put(0)
                    .u16(replacement.node(), "the index of a replacement's node")
                    .s16(replacement.position(), "the position in a replacement")
                    .s16(last, "the index of a replacement's new child");
        }
    }
}
