package dev.ganglion.formats.asb.binary;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.Sections;
import dev.ganglion.formats.asb.schema.Bodies;
import dev.ganglion.formats.asb.schema.Parameters;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.blackboard.binary.BlackboardLayout;
import dev.ganglion.formats.blackboard.binary.BlackboardWriter;
import dev.ganglion.formats.exb.binary.ExbWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Writes a binary, section by section with no gaps. */
public final class AsbWriter {
    private final Asb model;
    private final Context context;
    private final Output output;
    private final ByteWriter out;

    /** A row of the enum resolve table. */
    public record Patch(int offset, EnumPatch value) {}

    /** A binary, with its string pool and its enum resolve table. */
    public record Written(Bytes bytes, List<String> strings, List<Patch> patches) {}

    private AsbWriter(Asb model, Context context) {
        this.model = model;
        this.context = context;
        this.output = new Output(model);
        this.out = output.out;
    }

    public static byte[] write(Asb model, Context context) {
        return new AsbWriter(model, context).file();
    }

    /**
     * How a model would be written with a string pool of the writer's own; empty if it cannot be.
     *
     * @param more further enum patches, whose offsets are taken on trust
     */
    public static Optional<Written> trial(Asb model, List<Patch> more) {
        try {
            AsbWriter writer = new AsbWriter(model.withLayout(model.layout().withStrings(List.of())), Context.create());
            writer.output.patches.addAll(more);
            Bytes bytes = Bytes.of(writer.file());
            return Optional.of(new Written(bytes, writer.output.strings.strings(), writer.patchTable()));
        } catch (GanglionException e) {
            return Optional.empty();
        }
    }

    private byte[] file() {
        Sections sections = model.sections();
        output.requireRoom(
                !output.traits.later() || sections.stateTable().isEmpty(), "state transitions apart from their links");
        out.utf8(AsbReader.MAGIC).s32(model.version().number());
        output.string(model.name());
        out.s32(model.commands().size()).s32(model.nodes().size());
        out.zeros(output.traits.headerSize() - out.position());
        NodeWriter nodes = new NodeWriter(model, output, context);
        RecordWriter records = new RecordWriter(output, this::userOf);
        nodes.commands();
        nodes.records();
        int eventOffsets = records.eventOffsets();
        nodes.bodies();
        nodes.syncIndices();
        records.syncData();
        records.stateTransitions();
        records.events(eventOffsets);
        transitions(sections);
        records.commandGroups();
        output.open(Section.BLACKBOARD);
        BlackboardWriter.write(
                model.blackboard(),
                BlackboardLayout.ASB,
                out,
                output.strings,
                (patch, offset) -> output.patches.add(new Patch(offset, patch)));
        partials(sections.partials());
        boneGroups(sections.boneGroups());
        records.calculations(model.layout().calculations());
        output.open(Section.VALID_TAGS);
        output.stringList(sections.validTags());
        records.tagGroups();
        if (model.expressions() != null) {
            output.open(Section.EXPRESSIONS);
            out.bytes(ExbWriter.write(model.expressions()));
        }
        records.markings();
        records.materialBlends();
        enums();
        output.open(Section.STRINGS);
        output.strings.writeTo(out.s32At(Section.POOL_SIZE_AT, output.strings.size()));
        output.nans.restore(out, model.layout().nans());
        return out.toArray();
    }

    private Place userOf(Object record) {
        for (int i = 0; i < model.nodes().size(); i++) {
            Node node = model.nodes().get(i);
            List<Object> parts = new ArrayList<>(node.syncData());
            Collections.addAll(parts, Bodies.values(node.body()));
            node.links().exits().forEach(exit -> parts.add(Objects.requireNonNullElse(exit.transition(), exit)));
            Parameters.of(node, parameter -> parts.add(parameter.source()));
            if (parts.stream().anyMatch(part -> part == record)) {
                return context.placeOf("node", i).withNode(model.nodeIds().get(i));
            }
        }
        return Place.NOWHERE;
    }

    private void transitions(Sections sections) {
        output.open(Section.TRANSITIONS);
        output.tables.calculations.seek(output.tables.transitionsMark);
        int field = out.s32(sections.transitions().size())
                        .s32(sections.transitionsUnknown())
                        .position()
                + 8;
        for (Sections.TransitionGroup group : sections.transitions()) {
            out.s32(group.transitions().size()).s32(group.unknown()).s32(0);
        }
        for (Sections.TransitionGroup group : sections.transitions()) {
            output.here(field);
            field += 12;
            for (Sections.Transition transition : group.transitions()) {
                ValueType type = ValueType.of(transition.value());
                int commandGroup = transition.commandGroup().isEmpty() ? 0 : output.tables.commandGroups.next() + 1;
                output.string(transition.current()).string(transition.next());
                out.put(Section.TRANSITION_TYPES.indexOf(type))
                        .u8(transition.multipleMatches(), "a transition's flag")
                        .u16(commandGroup, "the number of command groups");
                output.string(transition.parameter()).parameter(transition.value());
                out.zeros(type == ValueType.VECTOR ? 0 : 8);
            }
        }
    }

    private void partials(List<Sections.Partial> partials) {
        output.open(Section.PARTIALS);
        out.s32At(Section.PARTIAL_COUNT_AT, partials.size());
        for (Sections.Partial partial : partials) {
            String what = "in the partial '" + partial.name() + "', ";
            out.u16(partial.bones().size(), what + "the number of bones").u16(partial.material(), what + "a flag");
            output.string(partial.name()).string(partial.unknown());
            for (Sections.PartialBone bone : partial.bones()) {
                output.string(bone.name());
                out.u16(bone.bind(), what + "a flag").u16(bone.descendants(), what + "a flag");
            }
        }
    }

    private void boneGroups(List<Sections.BoneGroup> groups) {
        output.open(Section.BONE_GROUPS);
        int field = out.s32At(Section.BONE_GROUP_COUNT_AT, groups.size()).position();
        for (Sections.BoneGroup group : groups) {
            out.s32(0);
            output.string(group.name());
            out.s32(group.bones().size()).s32(group.unknown());
        }
        for (Sections.BoneGroup group : groups) {
            output.here(field);
            field += 0x10;
            for (Sections.WeightedBone bone : group.bones()) {
                output.string(bone.name()).f32(bone.weight());
            }
        }
    }

    private void enums() {
        output.open(Section.ENUMS);
        out.s32(output.patches.size());
        for (Patch patch : patchTable()) {
            out.s32(patch.offset());
            output.string(patch.value().enumClass()).string(patch.value().valueName());
        }
    }

    private List<Patch> patchTable() {
        List<Integer> order = model.layout().enumOrder();
        int count = output.patches.size();
        boolean fits = count > 0
                && order.size() == count
                && order.stream()
                                .filter(rank -> rank >= 0 && rank < count)
                                .distinct()
                                .count()
                        == count;
        return fits ? order.stream().map(output.patches::get).toList() : output.patches;
    }
}
