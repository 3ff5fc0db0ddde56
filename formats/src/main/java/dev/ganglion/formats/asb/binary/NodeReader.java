package dev.ganglion.formats.asb.binary;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.asb.Events;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.SyncData;
import dev.ganglion.formats.asb.schema.Bodies;
import dev.ganglion.formats.asb.schema.BodyField;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.ChildKind;
import dev.ganglion.formats.asb.schema.ValueType;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the commands, and the nodes with their bodies and links. */
final class NodeReader {
    private static final NodeType[] TYPES = NodeType.values();

    /** The calculation records that each node claims. */
    int[] calculationFirsts = new int[0];

    int[] calculationCounts = new int[0];
    final List<NodeType> otherSizes = new ArrayList<>();
    int end;

    private final Input input;
    private final ByteReader in;
    private final Tables.Stored stored;
    private final Map<Integer, List<String>> tagGroups;
    private final int syncIndices;
    private final Set<NodeType> measured = EnumSet.noneOf(NodeType.class);
    private int syncTotal;
    private int nextLink;

    NodeReader(Input input, Tables.Stored stored, Map<Integer, List<String>> tagGroups) {
        this.input = input;
        this.in = input.in;
        this.stored = stored;
        this.tagGroups = tagGroups;
        this.syncIndices = input.offsetOf(Section.SYNC_INDICES);
    }

    /** Reads from the end of the header, and leaves the cursor at the first node. */
    List<Command> commands() {
        in.seek(input.traits.headerSize());
        Command[] commands =
                new Command[input.countAt(Section.COMMAND_COUNT_AT, input.traits.commandSize(), "commands")];
        for (int i = 0; i < commands.length; i++) {
            commands[i] = new Command(
                    input.string(),
                    input.traits.later() ? tags(0) : List.of(),
                    input.parameter(ValueType.FLOAT),
                    input.parameter(ValueType.BOOL),
                    in.s32(),
                    in.guid(),
                    in.u16(),
                    in.u16());
        }
        return List.of(commands);
    }

    List<Node> nodes() {
        Node[] nodes = new Node[input.countAt(Section.NODE_COUNT_AT, Section.NODE_SIZE, "nodes")];
        int first = in.position();
        end = first + nodes.length * Section.NODE_SIZE;
        calculationFirsts = new int[nodes.length];
        calculationCounts = new int[nodes.length];
        if (nodes.length > 0) {
            input.open(Section.BODIES, in.seek(first + 8L).offset("a node's body"));
            for (int i = 0; i < nodes.length; i++) {
                nodes[i] = node(i, first + i * Section.NODE_SIZE);
            }
            input.close(Section.BODIES, nodes);
        }
        input.open(Section.SYNC_INDICES);
        input.close(Section.SYNC_INDICES, in.skip(4 * syncTotal));
        return List.of(nodes);
    }

    /** Reads the node with the record at an offset, and leaves the cursor after its body. */
    private Node node(int index, int at) {
        int code = in.u16At(at);
        if (code < 1 || code > TYPES.length) {
            throw in.damaged(at, "expected node " + index + " to have a type from 1 to 25, found " + code);
        }
        NodeType type = TYPES[code - 1];
        input.follow(at + 8, "the body of a node");
        int bodyEnd = at + Section.NODE_SIZE < end ? in.s32At(at + Section.NODE_SIZE + 8) : syncIndices;
        if (!input.traits.verified() && !type.isStateEnd()) {
            measure(type, index, bodyEnd);
        }
        Body body = body(type);
        LinkBlock links = type.isStateEnd() ? LinkBlock.NONE : links(type, bodyEnd);
        int resume = in.position();
        in.seek(at + 4L);
        List<String> tags = tags(0);
        claimCalculations(index, at + 0x0C);
        int marking = in.u16At(at + 0x12);
        Node node = new Node(
                in.seek(at + 0x14L).guid(),
                body,
                links,
                tags,
                syncData(in.u8At(at + 2), at + 0x10),
                marking == 0 ? null : input.record(stored.markings(), marking - 1, at + 0x12, "AS marking"),
                in.u8At(at + 3));
        in.seek(resume);
        return node;
    }

    private void claimCalculations(int index, int at) {
        int first = in.u16At(at);
        int count = in.u16At(at + 2);
        int records = stored.calculations().size();
        if (!Tables.holds(first, count, records)) {
            input.badIndex(at, "node " + index + " claims " + (first + count) + " calculation records of " + records);
            count = 0;
        }
        input.spend(count);
        calculationFirsts[index] = first;
        calculationCounts[index] = count;
    }

    private List<SyncData> syncData(int count, int field) {
        int first = in.u16At(field);
        if (first != syncTotal) {
            input.oddity(field, "a node's sync data indices do not follow those of the node before");
        }
        syncTotal += count;
        if (count == 0) {
            return List.of();
        }
        input.spend(count);
        List<SyncData> list = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            int at = syncIndices + 4 * (first + i);
            SyncData data = input.record(stored.syncData(), in.s32At(at), at, "sync data");
            if (data != null) {
                list.add(data);
            }
        }
        return list;
    }

    /** Reads the offset of a tag group, which is {@code none} if there are no tags. */
    private List<String> tags(int none) {
        int field = in.position();
        if (in.s32() == none) {
            return List.of();
        }
        int offset = in.seek(field).offset("a tag group");
        List<String> group = tagGroups.get(offset);
        if (group == null) {
            input.unexplained(field, "expected the offset of one of the tag groups, found " + Input.hex(offset));
            in.seek(offset);
            group = offset == 0 ? List.of() : input.stringList("tags");
            in.seek(field + 4L);
        } else if (group.isEmpty()) {
            input.oddity(field, "an empty tag group is in use");
        }
        input.spend(group.size());
        return group;
    }

    /** Tests a guessed body size against the link block that must follow. Sources differ on two types' sizes. */
    private void measure(NodeType type, int index, int bodyEnd) {
        if (measured.add(type) && !fits(type, otherSizes, bodyEnd) && fits(type, List.of(type), bodyEnd)) {
            otherSizes.add(type);
        }
        if (!fits(type, otherSizes, bodyEnd)) {
            input.unexplained(
                    in.position(),
                    "expected the links of node " + index + ", a " + type + ", after " + size(type, otherSizes)
                            + " bytes of its body");
        }
    }

    private int size(NodeType type, List<NodeType> others) {
        String absent = input.traits.absent(type, others);
        return BodySchema.fields(type).stream()
                .filter(field -> !field.name().equals(absent))
                .mapToInt(BodyField::size)
                .sum();
    }

    private boolean fits(NodeType type, List<NodeType> others, int bodyEnd) {
        int block = in.position() + size(type, others);
        int total = 0;
        for (int group = 0; group < Section.LINK_GROUPS; group++) {
            if (in.u8At(block + 2 * group + 1) != total) {
                return false;
            }
            total += in.u8At(block + 2 * group);
        }
        int offsets = block + 2 * Section.LINK_GROUPS;
        return total == 0 ? offsets == bodyEnd : in.s32At(offsets) == offsets + 4 * total;
    }

    private Body body(NodeType type) {
        List<BodyField> fields = BodySchema.fields(type);
        String absent = input.traits.absent(type, otherSizes);
        Object[] values = new Object[fields.size()];
        for (int i = 0; i < values.length; i++) {
            BodyField field = fields.get(i);
            values[i] = !absent.isEmpty() && field.name().equals(absent) ? field.usual() : field(field);
        }
        return Bodies.make(type, values);
    }

    private Object field(BodyField field) {
        int at = in.position();
        return switch (field.kind()) {
            case PARAMETER -> input.parameter(field.type());
            case FLAG, NUMBER -> in.s32();
            case TAGS -> tags(0);
            case EVENTS -> {
                Events events = input.record(stored.events(), in.s32(), at, "event entry");
                yield events == null ? Events.NONE : charged(events);
            }
            case BLEND -> {
                int number = in.s32();
                yield Optional.ofNullable(
                        number == 0
                                ? null
                                : input.record(stored.materialBlends(), number - 1, at, "material blend setting"));
            }
        };
    }

    private Events charged(Events events) {
        for (Events.Entry event : events.all()) {
            input.spend(1L + event.values().size());
        }
        return events;
    }

    private LinkBlock links(NodeType type, int bodyEnd) {
        int header = in.position();
        int offsets = in.skip(2 * Section.LINK_GROUPS).position();
        int total = 0;
        for (int group = 0; group < Section.LINK_GROUPS; group++) {
            if (in.u8At(header + 2 * group + 1) != total) {
                input.oddity(header, "a node's groups of links do not follow each other");
            }
            total += in.u8At(header + 2 * group);
        }
        if (total == 0) {
            return LinkBlock.NONE;
        }
        input.spend(total);
        in.skip(4 * total);
        return new LinkBlock(
                indices(group(header, 0)),
                unknown(group(header, 1), offsets + 4 * total, bodyEnd),
                children(group(header, 2), ChildKind.of(type)),
                exits(group(header, 3)),
                indices(group(header, 4)),
                indices(group(header, 5)));
    }

    /** Starts on the offsets of a group, and gives their number. */
    private int group(int header, int group) {
        nextLink = header + 2 * Section.LINK_GROUPS + 4 * in.u8At(header + 2 * group + 1);
        return in.u8At(header + 2 * group);
    }

    private void followLink() {
        input.follow(nextLink, "a link's entry");
        nextLink += 4;
    }

    private List<Integer> indices(int count) {
        Integer[] nodes = new Integer[count];
        for (int i = 0; i < count; i++) {
            followLink();
            nodes[i] = in.s32();
        }
        return List.of(nodes);
    }

    /** An entry of unknown layout reaches to the next entry, or to the next body. */
    private List<Bytes> unknown(int count, int offsetsEnd, int bodyEnd) {
        Bytes[] entries = new Bytes[count];
        for (int i = 0; i < count; i++) {
            followLink();
            int length = (nextLink < offsetsEnd ? in.s32At(nextLink) : bodyEnd) - in.position();
            entries[i] = in.bytesAt(in.position(), length);
            input.spend(length);
            in.skip(length);
        }
        return List.of(entries);
    }

    private List<Child> children(int count, ChildKind kind) {
        Child[] children = new Child[count];
        for (int i = 0; i < count; i++) {
            followLink();
            children[i] = i == count - 1 && kind.hasDefault() ? otherwise(kind) : child(kind);
        }
        return List.of(children);
    }

    private Child child(ChildKind kind) {
        return switch (kind) {
            case PLAIN -> new Child.Plain(in.s32());
            case INT_CASE, STRING_CASE -> new Child.Case(input.parameter(kind.caseType()), in.s32());
            case WEIGHT -> new Child.Weighted(input.parameter(ValueType.FLOAT), in.s32());
            case TAG_CASE -> new Child.Tagged(tags(-1), in.s32());
            case RANGE, RANGE_WITH_DEFAULT ->
                new Child.Range(input.parameter(ValueType.FLOAT), input.parameter(ValueType.FLOAT), in.s32());
        };
    }

    private Child otherwise(ChildKind kind) {
        Parameter<?> filler = input.parameter(kind.caseType());
        input.zeros(kind == ChildKind.RANGE_WITH_DEFAULT ? 8 : 0, "a default case");
        return new Child.Otherwise(filler, in.s32());
    }

    private List<LinkBlock.Exit> exits(int count) {
        LinkBlock.Exit[] exits = new LinkBlock.Exit[count];
        for (int i = 0; i < count; i++) {
            followLink();
            int at = in.position();
            int index = input.traits.later() ? in.s32() : -1;
            exits[i] = new LinkBlock.Exit(
                    index == -1 ? null : input.record(stored.stateTransitions(), index, at, "state transition"),
                    in.s32());
        }
        return List.of(exits);
    }
}
