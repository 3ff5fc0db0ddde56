package dev.ganglion.formats.asb.binary;

import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Events;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.StateTransition;
import dev.ganglion.formats.asb.SyncData;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.blackboard.EnumPatch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Reads the tables that nodes point into. */
final class RecordReader {
    private static final int TRIGGER_SIZE = 0x18;

    private final Input input;
    private final ByteReader in;

    RecordReader(Input input) {
        this.input = input;
        this.in = input.in;
    }

    /** Reads the enum resolve table into the input, and gives the rank by offset of each row if they do not ascend. */
    List<Integer> enums() {
        input.open(Section.ENUMS);
        for (int left = input.count(12, "enum patches"); left > 0; left--) {
            int at = in.position();
            int offset = in.offset("an enum patch");
            if (input.patches.put(offset, new EnumPatch(input.string(), input.string())) != null) {
                input.oddity(at, "two enum patches have one target");
            }
        }
        List<Integer> offsets = input.close(Section.ENUMS, new ArrayList<>(input.patches.keySet()));
        List<Integer> sorted = new ArrayList<>(offsets);
        Collections.sort(sorted);
        return sorted.equals(offsets)
                ? List.of()
                : offsets.stream()
                        .map(offset -> Collections.binarySearch(sorted, offset))
                        .toList();
    }

    List<Source.Calculation> calculations() {
        int end = input.offsetOf(Section.VALID_TAGS);
        input.open(Section.CALCULATIONS);
        int size = input.traits.calculationSize();
        // The header's count can differ from the number of records.
        int count = end >= in.position()
                ? (end - in.position()) / size
                : input.countAt(Section.CALCULATION_COUNT_AT, size, "calculation records");
        List<Source.Calculation> records = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            int word = in.s32();
            int index = word & Flags.INDEX;
            records.add(new Source.Calculation(
                    word < 0 ? new Source.CommandData(index) : new Source.Variable(index),
                    input.f32(),
                    input.traits.calculationModes() ? in.s32() : 0,
                    input.f32(),
                    input.f32(),
                    input.f32(),
                    input.f32(),
                    input.f32(),
                    word & ~(Flags.ELSEWHERE | Flags.INDEX)));
        }
        return input.close(Section.CALCULATIONS, records);
    }

    List<SyncData> syncData() {
        input.open(Section.SYNC_DATA);
        int count = input.countAt(Section.SYNC_COUNT_AT, 0x18, "sync data");
        int first = in.position();
        UUID[] guids = new UUID[count];
        for (int i = 0; i < count; i++) {
            guids[i] = in.skip(8).guid();
        }
        List<SyncData> records = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            int at = first + i * 0x18;
            input.follow(at + 4, "the payload of sync data");
            records.add(
                    switch (in.s32At(at)) {
                        case 0 -> new SyncData.FadeIn(guids[i], real(), in.s32());
                        case 1 -> new SyncData.Start(guids[i], real(), real(), real());
                        case 3 -> new SyncData.Tolerant(guids[i]);
                        default -> throw in.damaged(at, "expected sync data of kind 0, 1 or 3, found " + in.u32At(at));
                    });
        }
        return input.close(Section.SYNC_DATA, records);
    }

    private Parameter<Float> real() {
        return input.parameter(ValueType.FLOAT);
    }

    List<StateTransition> stateTransitions() {
        input.open(Section.STATE_TRANSITIONS);
        List<StateTransition> records = new ArrayList<>();
        for (int left = input.count(0x60, "state transitions"); left > 0; left--) {
            records.add(new StateTransition(
                    in.u16(),
                    in.u16(),
                    in.s32(),
                    in.u8(),
                    in.u8(),
                    in.u16(),
                    in.s32(),
                    List.of(condition(), condition(), condition(), condition())));
        }
        return input.close(Section.STATE_TRANSITIONS, records);
    }

    private StateTransition.Condition condition() {
        int code = in.u16();
        int operator = in.u16();
        if (code == 0) {
            input.zeros(16, "an unused condition");
            return new StateTransition.Condition(operator, List.of());
        } else if (code > Section.CONDITION_TYPES.size()) {
            throw in.damaged(in.position() - 4L, "expected a condition of type 0 to 3, found " + code);
        }
        ValueType type = Section.CONDITION_TYPES.get(code - 1);
        return new StateTransition.Condition(operator, List.of(input.parameter(type), input.parameter(type)));
    }

    List<Events> events() {
        input.open(Section.EVENT_OFFSETS);
        int offsets = in.position();
        int count = input.countAt(Section.EVENT_COUNT_AT, 4, "event entries");
        input.close(Section.EVENT_OFFSETS, in.skip(4 * count));
        if (count == 0) {
            return List.of();
        }
        input.open(Section.EVENTS, in.seek(offsets).offset("an event entry"));
        List<Events> entries = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            input.follow(offsets + 4 * i, "an event entry");
            entries.add(eventEntry());
        }
        return input.close(Section.EVENTS, entries);
    }

    private Events eventEntry() {
        int triggers = input.count(TRIGGER_SIZE, "triggers");
        int holds = input.count(TRIGGER_SIZE + 4, "holds");
        int[] records = new int[triggers + holds];
        for (int i = 0; i < records.length; i++) {
            records[i] = in.position();
            in.skip(i < triggers ? TRIGGER_SIZE : TRIGGER_SIZE + 4);
        }
        int[] lists = new int[records.length];
        for (int i = 0; i < records.length; i++) {
            input.follow(records[i] + 8, "an event's parameter list");
            lists[i] = in.position();
            int count = input.count(4, "event values");
            in.skip(4 * count);
            if (in.s32At(records[i] + 0x0C) != 8 * count) {
                input.oddity(records[i] + 0x0C, "an event gives a wrong size for its values");
            }
        }
        List<Events.Entry> all = new ArrayList<>(records.length);
        for (int i = 0; i < records.length; i++) {
            List<Parameter<?>> values = eventValues(lists[i]);
            int resume = in.position();
            in.seek(records[i]);
            all.add(new Events.Entry(
                    input.string(), in.s32(), in.skip(8).s32(), input.f32(), i < triggers ? 0 : input.f32(), values));
            in.seek(resume);
        }
        return new Events(all.subList(0, triggers), all.subList(triggers, all.size()));
    }

    private List<Parameter<?>> eventValues(int list) {
        Parameter<?>[] values = new Parameter<?>[in.s32At(list)];
        for (int i = 0; i < values.length; i++) {
            int field = list + 4 + 4 * i;
            int code = in.u8At(field + 3);
            if (code % 0x10 != 0 || code == 0 || code / 0x10 > Section.EVENT_TYPES.size()) {
                throw in.damaged(
                        field, "expected an event value of type 0x10, 0x20, 0x30 or 0x40, found " + Input.hex(code));
            }
            input.goTo(in.s32At(field) & 0xFF_FFFF, field, "an event value");
            values[i] = input.parameter(Section.EVENT_TYPES.get(code / 0x10 - 1));
        }
        return List.of(values);
    }

    List<Node.Marking> markings() {
        input.open(Section.MARKINGS);
        List<Node.Marking> records = new ArrayList<>();
        for (int left = input.count(12, "AS markings"); left > 0; left--) {
            records.add(new Node.Marking(input.string(), input.string(), input.string()));
        }
        return input.close(Section.MARKINGS, records);
    }

    List<Body.MaterialBlend> materialBlends() {
        if (!input.traits.later()) {
            return List.of();
        }
        input.open(Section.MATERIAL_BLENDS);
        List<Body.MaterialBlend> records = new ArrayList<>();
        for (int left = input.count(8, "material blend settings"); left > 0; left--) {
            records.add(new Body.MaterialBlend(input.string(), input.f32()));
        }
        return input.close(Section.MATERIAL_BLENDS, records);
    }

    List<List<String>> commandGroups() {
        if (input.offsetOf(Section.COMMAND_GROUPS) == 0) {
            return List.of();
        }
        input.open(Section.COMMAND_GROUPS);
        int count = input.count(4, "command groups");
        int offsets = in.position();
        if (count == 0) {
            input.oddity(offsets - 4, "the section of command groups is there, but empty");
        }
        in.skip(4 * count);
        List<List<String>> groups = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            input.follow(offsets + 4 * i, "a command group");
            groups.add(input.stringList("commands in a group"));
        }
        return input.close(Section.COMMAND_GROUPS, groups);
    }

    /** The tag groups by offset. They have no count, and run from the cursor to the next section. */
    Map<Integer, List<String>> tagGroups(int end) {
        input.open(Section.TAG_GROUPS, in.position());
        Map<Integer, List<String>> groups = new LinkedHashMap<>();
        while (end - in.position() >= 4 && in.u32At(in.position()) < (end - in.position()) / 4) {
            groups.put(in.position(), input.stringList("tags"));
        }
        return input.close(Section.TAG_GROUPS, groups);
    }
}
