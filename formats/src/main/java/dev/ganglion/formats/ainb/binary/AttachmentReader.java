package dev.ganglion.formats.ainb.binary;

import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeLayout;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.exb.Exb;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the attachment entries, and hands them to nodes through the index array. */
final class AttachmentReader {
    private final Cursor file;
    private final ByteReader in;
    private final int slots;
    private final int slotCount;
    private final int table;
    private final List<Attachment> entries = new ArrayList<>();
    private final BitSet used = new BitSet();
    private boolean inOrder = true;
    private long slotsTaken;

    AttachmentReader(Cursor file) {
        this.file = file;
        this.in = file.in;
        slots = file.section(Header.ATTACHMENT_SLOTS, "the attachment index array");
        table = file.section(Header.ATTACHMENTS, "the attachment entries");
        slotCount = file.span(slots, table, Header.ATTACHMENT_SLOTS, "the attachment index array") / 4;
    }

    /** Reads the entries. Their properties follow those of all nodes. */
    void readEntries(ParameterReader parameters, @Nullable Exb exb) {
        long count = in.u32At(Header.ATTACHMENT_COUNT);
        int size = Header.attachmentSize(file.version);
        in.require(table, count * size, "the table of " + count + " attachments");
        int next = table + (int) count * size;
        for (int i = 0; i < count; i++) {
            in.seek(table + (long) i * size);
            String name = file.string();
            int block = in.offset("an attachment's block");
            int counts = in.position();
            file.enter(block, next, "an attachment's block");
            int debug = in.s32();
            List<Property> properties = parameters.properties(block + 4);
            next = block + Header.ATTACHMENT_BLOCK_SIZE;
            in.seek(block + 4L + 6 * 8);
            while (in.position() < next) {
                file.expect32(0, "an attachment's block has ranges of unknown meaning");
                file.expect32(next, "the offsets that close an attachment's block do not point at its end");
            }
            ExpressionUses uses = new ExpressionUses(exb, properties, List.of());
            in.seek(counts);
            file.expect16(uses.count(), "an attachment's count of expressions is wrong");
            file.expect16(uses.size(), "an attachment's size for the values of expressions is not the game's");
            file.expectHash(name);
            entries.add(new Attachment(name, debug, properties));
        }
        file.enter(file.section(Header.PROPERTIES, "the properties"), next, "the properties");
        inOrder = slotCount == count;
        for (int i = 0; inOrder && i < slotCount; i++) {
            inOrder = in.s32At(slots + 4 * i) == i;
        }
    }

    /** Checks the range of slots that a node's record gives. */
    void claim(long first, int count, int field) {
        file.expect(first == slotsTaken, field, "attachments are not listed in the order of their nodes");
        slotsTaken += count;
        if (count > 0 && first + count > slotCount) {
            throw in.damaged(
                    field,
                    "expected a range within the " + slotCount + " slots of the attachment index array, found " + count
                            + " from number " + first);
        }
    }

    /** The node with the attachments of a range that was claimed. */
    Node attach(Node node, int first, int count) {
        List<Attachment> attachments = new ArrayList<>();
        List<Integer> numbers = new ArrayList<>();
        for (int slot = slots + 4 * first; slot < slots + 4 * (first + count); slot += 4) {
            int number = in.s32At(slot);
            if (number < 0 || number >= entries.size()) {
                file.lost(
                        slot,
                        "a node names attachment " + number + ", but there are " + entries.size() + "; it is left out");
                continue;
            }
            file.spend(1L + entries.get(number).properties().size());
            used.set(number);
            attachments.add(entries.get(number));
            numbers.add(number);
        }
        NodeLayout layout = node.layout();
        return node.toBuilder()
                .attachments(attachments)
                .layout(new NodeLayout(layout.extraMultiCount(), inOrder ? List.of() : numbers, layout.shortPlugs()))
                .build();
    }

    int entryCount() {
        return entries.size();
    }

    /** The entries that no node has, once all nodes have theirs. */
    Map<Integer, Attachment> spares() {
        file.expect(4 * slotsTaken == table - slots, slots, "the attachment index array has slots that no node uses");
        Map<Integer, Attachment> spares = new TreeMap<>();
        for (int i = used.nextClearBit(0); i < entries.size(); i = used.nextClearBit(i + 1)) {
            spares.put(i, entries.get(i));
        }
        return spares;
    }
}
