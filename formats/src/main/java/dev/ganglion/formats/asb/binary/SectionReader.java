package dev.ganglion.formats.asb.binary;

import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Sections;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.binary.BlackboardLayout;
import dev.ganglion.formats.blackboard.binary.BlackboardReader;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.binary.ExbReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the sections that no node points into. */
final class SectionReader {
    private final Input input;
    private final ByteReader in;

    SectionReader(Input input) {
        this.input = input;
        this.in = input.in;
    }

    List<Sections.TransitionGroup> transitions(List<List<String>> commandGroups) {
        input.open(Section.TRANSITIONS);
        int count = input.count(12, "transition groups");
        int first = in.skip(4).position();
        in.skip(12 * count);
        List<Sections.TransitionGroup> groups = new ArrayList<>(count);
        for (int at = first; groups.size() < count; at += 12) {
            input.follow(at + 8, "the transitions of a group");
            List<Sections.Transition> transitions = new ArrayList<>();
            for (int left = input.countAt(at, 0x20, "transitions"); left > 0; left--) {
                transitions.add(transition(commandGroups));
            }
            groups.add(new Sections.TransitionGroup(in.s32At(at + 4), transitions));
        }
        return input.close(Section.TRANSITIONS, groups);
    }

    private Sections.Transition transition(List<List<String>> commandGroups) {
        String current = input.string();
        String next = input.string();
        int at = in.position();
        int code = in.u8();
        if (code >= Section.TRANSITION_TYPES.size()) {
            throw in.damaged(at, "expected a transition with a value of type 0 to 4, found " + code);
        }
        int multipleMatches = in.u8();
        int number = in.u16();
        List<String> group = number == 0 ? null : input.record(commandGroups, number - 1, at + 2, "command group");
        if (group != null && group.isEmpty()) {
            input.oddity(at + 2, "a transition names an empty command group");
        }
        input.spend(group == null ? 0 : group.size());
        String parameter = input.string();
        ValueType type = Section.TRANSITION_TYPES.get(code);
        Parameter<?> value = input.parameter(type);
        input.zeros(type == ValueType.VECTOR ? 0 : 8, "the rest of a transition's value");
        return new Sections.Transition(
                current, next, group == null ? List.of() : group, multipleMatches, parameter, value);
    }

    List<Sections.Partial> partials() {
        input.open(Section.PARTIALS);
        List<Sections.Partial> partials = new ArrayList<>();
        for (int left = input.countAt(Section.PARTIAL_COUNT_AT, 12, "partials"); left > 0; left--) {
            int count = in.u16();
            int material = in.u16();
            String name = input.string();
            String unknown = input.string();
            List<Sections.PartialBone> bones = new ArrayList<>();
            while (bones.size() < count) {
                bones.add(new Sections.PartialBone(input.string(), in.u16(), in.u16()));
            }
            partials.add(new Sections.Partial(name, material, unknown, bones));
        }
        return input.close(Section.PARTIALS, partials);
    }

    List<Sections.BoneGroup> boneGroups() {
        input.open(Section.BONE_GROUPS);
        int count = input.countAt(Section.BONE_GROUP_COUNT_AT, 0x10, "bone groups");
        int first = in.position();
        List<String> names = new ArrayList<>(count);
        while (names.size() < count) {
            in.skip(4);
            names.add(input.string());
            in.skip(8);
        }
        List<Sections.BoneGroup> groups = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            int at = first + i * 0x10;
            input.follow(at, "the bones of a group");
            List<Sections.WeightedBone> bones = new ArrayList<>();
            for (int left = input.countAt(at + 8, 8, "bones"); left > 0; left--) {
                bones.add(new Sections.WeightedBone(input.string(), input.f32()));
            }
            groups.add(new Sections.BoneGroup(names.get(i), in.s32At(at + 12), bones));
        }
        return input.close(Section.BONE_GROUPS, groups);
    }

    Blackboard blackboard() {
        input.open(Section.BLACKBOARD);
        return input.close(
                Section.BLACKBOARD,
                BlackboardReader.read(in, input.strings, BlackboardLayout.ASB, input.patches::remove, input.context));
    }

    /** The block does not store its length, and ends where the AS markings start. */
    @Nullable
    Exb expressions() {
        int start = input.offsetOf(Section.EXPRESSIONS);
        if (start == 0) {
            return null;
        }
        int markings = input.offsetOf(Section.MARKINGS);
        if (markings < start) {
            throw in.damaged(Section.EXPRESSIONS.field, "expected the expressions before the AS markings");
        }
        input.open(Section.EXPRESSIONS);
        Exb block = ExbReader.read(in.slice(start, (long) markings - start, Section.EXPRESSIONS.what), input.context);
        in.seek(markings);
        return input.close(Section.EXPRESSIONS, block);
    }
}
