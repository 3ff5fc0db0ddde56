package dev.ganglion.formats.asb.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Events;
import dev.ganglion.formats.asb.Layout;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.StateTransition;
import dev.ganglion.formats.asb.SyncData;
import dev.ganglion.formats.asb.schema.Parameters;
import dev.ganglion.formats.asb.schema.ValueType;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/** Writes the tables that nodes point into. */
final class RecordWriter {
    private static final int LAST_EVENT_VALUE = 0xFF_FFFF;

    private final Output output;
    private final ByteWriter out;
    private final Tables tables;
    private final Function<Object, Place> userOf;

    /** {@code userOf} finds the node that a record belongs to, for errors. */
    RecordWriter(Output output, Function<Object, Place> userOf) {
        this.output = output;
        this.out = output.out;
        this.tables = output.tables;
        this.userOf = userOf;
    }

    private <T> void each(Table<T> table, ObjIntConsumer<T> writer) {
        for (int slot = 0; slot < table.records().size(); slot++) {
            T record = table.records().get(slot);
            tables.calculations.seek(table.markOf(slot));
            try {
                writer.accept(record, slot);
            } catch (GanglionException e) {
                throw e.at(userOf.apply(record));
            }
        }
    }

    void syncData() {
        output.open(Section.SYNC_DATA);
        out.s32At(Section.SYNC_COUNT_AT, tables.syncData.records().size());
        int first = out.position();
        for (SyncData data : tables.syncData.records()) {
            int kind = data instanceof SyncData.FadeIn ? 0 : data instanceof SyncData.Start ? 1 : 3;
            out.s32(kind).s32(0).guid(data.guid());
        }
        each(tables.syncData, (data, slot) -> {
            output.here(first + slot * 0x18 + 4);
            Parameters.of(data, output::parameter);
            if (data instanceof SyncData.FadeIn fade) {
                out.s32(fade.unknown());
            }
        });
    }

    void stateTransitions() {
        output.open(Section.STATE_TRANSITIONS);
        out.s32(tables.stateTransitions.records().size());
        each(tables.stateTransitions, (transition, slot) -> {
            out.u16(transition.current(), "a state transition's current node")
                    .u16(transition.target(), "a state transition's target node")
                    .s32(transition.check())
                    .u8(transition.toNext(), "a state transition's flag")
                    .u8(transition.skip(), "a state transition's flag")
                    .u16(transition.reserved(), "a state transition's reserved number")
                    .s32(transition.unknown());
            transition.conditions().forEach(this::condition);
        });
    }

    private void condition(StateTransition.Condition condition) {
        int code = condition.isUsed()
                ? Section.CONDITION_TYPES.indexOf(
                                ValueType.of(condition.operands().get(0)))
                        + 1
                : 0;
        out.u16(code, "a condition's type").u16(condition.operator(), "a condition's operator");
        condition.operands().forEach(output::parameter);
        out.zeros(condition.isUsed() ? 0 : 16);
    }

    /** Leaves room for the event entry offsets, and tells where. */
    int eventOffsets() {
        output.open(Section.EVENT_OFFSETS);
        int count = tables.events.records().size();
        return out.s32At(Section.EVENT_COUNT_AT, count).zeros(4 * count).position() - 4 * count;
    }

    void events(int offsets) {
        if (!tables.events.records().isEmpty()) {
            output.open(Section.EVENTS);
        }
        each(tables.events, (events, slot) -> {
            output.here(offsets + 4 * slot);
            eventEntry(events);
        });
    }

    private void eventEntry(Events events) {
        out.s32(events.triggers().size()).s32(events.holds().size());
        List<Events.Entry> all = events.all();
        int[] fields = new int[all.size()];
        for (int i = 0; i < fields.length; i++) {
            Events.Entry event = all.get(i);
            output.string(event.name());
            fields[i] = out.s32(event.runtime()).reserve32();
            out.s32(8 * event.values().size()).s32(event.hash());
            output.f32(event.start());
            if (i >= events.triggers().size()) {
                output.f32(event.end());
            } else {
                output.requireRoom(event.end() == 0, "the last frame of a trigger");
            }
        }
        for (int i = 0; i < fields.length; i++) {
            output.here(fields[i]);
            int count = all.get(i).values().size();
            fields[i] = out.s32(count).position();
            out.zeros(4 * count);
        }
        for (int i = 0; i < fields.length; i++) {
            for (Parameter<?> value : all.get(i).values()) {
                eventValue(fields[i], value);
                fields[i] += 4;
            }
        }
    }

    private void eventValue(int field, Parameter<?> value) {
        int code = Section.EVENT_TYPES.indexOf(ValueType.of(value)) + 1;
        output.requireRoom(code > 0, "a vector among an event's values");
        if (out.position() > LAST_EVENT_VALUE) {
            throw GanglionException.invalid(
                    Place.NOWHERE,
                    "an event's value must lie in the first 16 MiB of the file, and would lie at " + out.position());
        }
        out.s32At(field, (code << 28) | out.position());
        output.parameter(value);
    }

    void commandGroups() {
        List<List<String>> groups = tables.commandGroups.records();
        if (!groups.isEmpty()) {
            output.open(Section.COMMAND_GROUPS);
            int offsets = out.s32(groups.size()).position();
            out.zeros(4 * groups.size());
            for (int i = 0; i < groups.size(); i++) {
                output.here(offsets + 4 * i);
                output.stringList(groups.get(i));
            }
        }
    }

    void calculations(Layout.Calculations layout) {
        output.open(Section.CALCULATIONS);
        int count = tables.calculations.records().size();
        out.s32At(Section.CALCULATION_COUNT_AT, count == layout.records() ? layout.headerCount() : count);
        each(tables.calculations, (record, slot) -> {
            int data = record.input() instanceof Source.CommandData ? Flags.ELSEWHERE : 0;
            int spare = record.flags() & ~(Flags.ELSEWHERE | Flags.INDEX);
            out.s32(data | spare | Output.index(Flags.index(record.input())));
            output.f32(record.maxStep());
            output.requireRoom(output.traits.calculationModes() || record.mode() == 0, "a calculation's mode");
            if (output.traits.calculationModes()) {
                out.s32(record.mode());
            }
            output.f32(record.initial()).f32(record.scale()).f32(record.offset());
            output.f32(record.min()).f32(record.max());
        });
    }

    void tagGroups() {
        List<List<String>> groups = tables.tagGroups.records();
        int[] offsets = new int[groups.size()];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = out.position();
            output.stringList(groups.get(i));
        }
        for (int field : output.tagFields) {
            out.s32At(field, offsets[tables.tagGroups.next()]);
        }
    }

    void markings() {
        output.open(Section.MARKINGS);
        out.s32(tables.markings.records().size());
        for (Node.Marking marking : tables.markings.records()) {
            output.string(marking.type()).string(marking.slot()).string(marking.name());
        }
    }

    void materialBlends() {
        if (output.traits.later()) {
            output.open(Section.MATERIAL_BLENDS);
            out.s32(tables.materialBlends.records().size());
            for (Body.MaterialBlend blend : tables.materialBlends.records()) {
                output.string(blend.name()).f32(blend.start());
            }
        }
    }
}
