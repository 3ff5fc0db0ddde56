package dev.ganglion.formats.asb.binary;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.schema.Bodies;
import dev.ganglion.formats.asb.schema.BodyField;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.ChildKind;
import dev.ganglion.formats.asb.schema.Parameters;
import java.util.List;
import java.util.function.ObjIntConsumer;

/** Writes the commands, and the nodes with their bodies and links. */
final class NodeWriter {
    private final Asb model;
    private final Output output;
    private final ByteWriter out;
    private final Tables tables;
    private final Context context;
    private int firstRecord;
    private int syncTotal;
    private int nextLink;

    NodeWriter(Asb model, Output output, Context context) {
        this.model = model;
        this.output = output;
        this.out = output.out;
        this.tables = output.tables;
        this.context = context;
    }

    void commands() {
        tables.calculations.seek(tables.marks[model.nodes().size()]);
        for (int i = 0; i < model.commands().size(); i++) {
            Command command = model.commands().get(i);
            try {
                command(command);
            } catch (GanglionException e) {
                throw new GanglionException(
                        e.kind(),
                        context.placeOf("command", i),
                        "the command '" + command.name() + "': " + e.problem(),
                        e);
            }
        }
    }

    private void command(Command command) {
        output.string(command.name());
        output.requireRoom(output.traits.later() || command.tags().isEmpty(), "a command's tags");
        if (output.traits.later()) {
            ownTags(command.tags());
        }
        output.parameter(command.fadeFrames()).parameter(command.ignoreSame());
        out.s32(command.interpolation()).guid(command.guid());
        out.u16(command.root(), "the index of its node").u16(command.reserved(), "its reserved number");
    }

    /** The tags of a command or node enter the pool here, and those of a body only with the tag groups. */
    private void ownTags(List<String> tags) {
        output.tags(tags, 0);
        for (String tag : tags) {
            output.strings.offsetOf(tag);
        }
    }

    void records() {
        firstRecord = out.position();
        eachNode(this::record);
    }

    void bodies() {
        if (!model.nodes().isEmpty()) {
            output.open(Section.BODIES);
        }
        eachNode(this::body);
    }

    private void eachNode(ObjIntConsumer<Node> writer) {
        for (int i = 0; i < model.nodes().size(); i++) {
            try {
                writer.accept(model.nodes().get(i), i);
            } catch (GanglionException e) {
                throw e.at(context.placeOf("node", i).withNode(model.nodeIds().get(i)));
            }
        }
    }

    private void record(Node node, int index) {
        if (index > 0xFFFF) {
            throw GanglionException.invalid(Place.NOWHERE, "a file has room for 65,536 nodes, and this is one more");
        }
        out.u16(node.type().code(), "the node type")
                .u8(node.syncData().size(), "the number of its sync data")
                .u8(node.noStateTransition(), "its no-state-transition flag");
        ownTags(node.tags());
        out.s32(0)
                .u16(tables.firstCalculation(index), "the number of calculations before it")
                .u16(tables.calculationsOf(index).size(), "the number of its calculations")
                .u16(syncTotal, "the number of sync data before it")
                .u16(node.marking() == null ? 0 : tables.markings.next() + 1, "the number of its AS marking")
                .guid(node.guid());
        syncTotal += node.syncData().size();
    }

    private void body(Node node, int index) {
        output.here(firstRecord + index * Section.NODE_SIZE + 8);
        tables.calculations.seek(tables.marks[index]);
        NodeType type = node.type();
        List<BodyField> fields = BodySchema.fields(type);
        String absent = output.traits.absent(type, model.sections().otherSizes());
        Object[] values = Bodies.values(node.body());
        for (int i = 0; i < values.length; i++) {
            BodyField field = fields.get(i);
            if (!absent.isEmpty() && field.name().equals(absent)) {
                output.requireRoom(
                        values[i].equals(field.usual()), "'" + absent + "' ('" + field.json() + "' in JSON)");
            } else {
                field(field, values[i]);
            }
        }
        if (!type.isStateEnd()) {
            links(node.links(), type);
        } else if (node.links().size() > 0) {
            throw GanglionException.invalid(Place.NOWHERE, "a " + type + " node cannot have links");
        }
    }

    private void field(BodyField field, Object value) {
        switch (field.kind()) {
            case PARAMETER -> output.parameter((Parameter<?>) value);
            case FLAG, NUMBER -> out.s32((int) value);
            case TAGS -> output.tags(Bodies.tags(value), 0);
            case EVENTS -> out.s32(tables.events.next());
            case BLEND -> out.s32(Bodies.blend(value) == null ? 0 : tables.materialBlends.next() + 1);
        }
    }

    private void links(LinkBlock links, NodeType type) {
        if (links.size() == 0) {
            out.zeros(2 * Section.LINK_GROUPS);
            return;
        }
        int total = group(links.states(), 0, "the number of its states");
        total = group(links.unknown(), total, "the number of its unknown links");
        total = group(links.children(), total, "the number of its children");
        total = group(links.exits(), total, "the number of its state transitions");
        total = group(links.events(), total, "the number of its Event nodes");
        total = group(links.frameControls(), total, "the number of its frame controls");
        nextLink = out.position();
        out.zeros(4 * total);
        indices(links.states());
        for (Bytes entry : links.unknown()) {
            entry().bytes(entry);
        }
        ChildKind kind = ChildKind.of(type);
        for (int i = 0; i < links.children().size(); i++) {
            Child child = links.children().get(i);
            if (!kind.takes(child, i == links.children().size() - 1)) {
                throw GanglionException.invalid(
                        Place.NOWHERE,
                        "a " + type + " cannot have " + child + " as child " + i
                                + (kind.hasDefault() ? "; the last child, and only that, is the default" : ""));
            }
            child(child, kind);
        }
        for (LinkBlock.Exit exit : links.exits()) {
            exit(exit);
        }
        indices(links.events());
        indices(links.frameControls());
    }

    private int group(List<?> links, int first, String what) {
        out.u8(links.size(), what).u8(first, "the number of its links, frame controls aside,");
        return first + links.size();
    }

    /** Starts the entry of the next link. */
    private ByteWriter entry() {
        output.here(nextLink);
        nextLink += 4;
        return out;
    }

    private void indices(List<Integer> nodes) {
        for (int node : nodes) {
            entry().s32(node);
        }
    }

    private void child(Child child, ChildKind kind) {
        entry();
        if (child instanceof Child.Tagged tagged) {
            output.tags(tagged.tags(), -1);
        } else if (kind != ChildKind.PLAIN) {
            Parameters.of(child, output::parameter);
            out.zeros(kind == ChildKind.RANGE_WITH_DEFAULT && child instanceof Child.Otherwise ? 8 : 0);
        }
        out.s32(child.node());
    }

    private void exit(LinkBlock.Exit exit) {
        entry();
        output.requireRoom(output.traits.later() || exit.transition() == null, "conditions on a state's link");
        if (output.traits.later()) {
            out.s32(exit.transition() == null ? -1 : tables.stateTransitions.next());
        }
        out.s32(exit.node());
    }

    void syncIndices() {
        output.open(Section.SYNC_INDICES);
        for (int i = 0; i < syncTotal; i++) {
            out.s32(tables.syncData.next());
        }
    }
}
