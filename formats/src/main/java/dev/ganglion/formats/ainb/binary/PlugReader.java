package dev.ganglion.formats.ainb.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Version;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the plugs of node bodies. A record's length is the distance to the next one. */
final class PlugReader {
    private static final Plug.Group[] GROUPS = Plug.Group.values();
    private static final int RANGE_PADDING = 16;

    /** What the reading of a plug depends on. */
    record Owner(NodeType type, String name, List<Input> inputs, List<Output> outputs) {}

    /** A body's plugs, and whether they are laid out as the reference tool's. */
    record Plugs(List<Plug> list, boolean areShort) {}

    private static final Plugs NONE = new Plugs(List.of(), false);

    private final Cursor file;
    private final ByteReader in;
    private final List<Plug.Update> updates = new ArrayList<>();
    private int updatesTaken;
    private int recordEnd;

    PlugReader(Cursor file) {
        this.file = file;
        this.in = file.in;
        int start = file.section(Header.UPDATES, "the active node updates");
        int end = file.section(Header.QUERIES, "the query array");
        if (file.span(start, end, Header.UPDATES, "the active node updates") > 0) {
            readUpdates(start, end);
        }
    }

    private void readUpdates(int start, int end) {
        int first = in.seek(start).offset("an active node update");
        file.span(first, end, start, "the first active node update");
        int count = file.span(start + 4, first, start, "the list of active node updates") / 4 + 1;
        int next = start + 4 * count;
        for (int i = 0; i < count; i++) {
            file.enter(in.seek(start + 4L * i).offset("an active node update"), next, "an active node update");
            int word = in.s32();
            file.expect((word & 0x7FFF_FF00) == 0, in.position() - 4, "an active node update has unknown flags");
            int kind = word & 0xFF;
            updates.add(
                    new Plug.Update(0, kind, kind == Plug.Update.NAMED ? file.string() : "", word < 0, Bytes.EMPTY));
            next = in.position();
        }
        file.enter(end, next, "the query array");
    }

    Plugs read(int body, int end, Owner owner) {
        int table = body + Header.PLUG_TABLE;
        int total = 0;
        for (int g = 0; g < GROUPS.length; g++) {
            int pair = in.u16At(table + 2 * g);
            file.expect(pair >> 8 == total, table + 2 * g, "plugs are not stored in the order of their groups");
            total = (pair & 0xFF) == 0 ? total : Math.max(total, (pair >> 8) + (pair & 0xFF));
        }
        int records = body + Header.BODY_SIZE + 4 * total;
        file.span(records, end, table, "a node's plugs");
        if (total == 0) {
            file.enter(end, records, "the end of a node's body");
            return NONE;
        }
        int[] bounds = new int[total + 1];
        in.seek((long) body + Header.BODY_SIZE);
        for (int i = 0; i < total; i++) {
            bounds[i] = in.offset("a plug");
        }
        bounds[total] = end;
        file.span(records, bounds[0], body + Header.BODY_SIZE, "the room before a node's plugs");
        file.enter(bounds[0], records, "a node's plugs");
        for (int i = 0; i < total; i++) {
            file.span(bounds[i], bounds[i + 1], body + Header.BODY_SIZE + 4 * i, "a plug");
        }
        return plugs(table, bounds, owner);
    }

    private Plugs plugs(int table, int[] bounds, Owner owner) {
        boolean wide = isWide(table, bounds, owner);
        boolean areShort = areShort(table, bounds, owner, wide);
        List<Plug> plugs = new ArrayList<>(bounds.length);
        for (Plug.Group group : GROUPS) {
            int count = count(table, group);
            for (int i = 0; i < count; i++) {
                int index = first(table, group) + i;
                in.seek(bounds[index]);
                recordEnd = bounds[index + 1];
                int node = has(4) ? in.s32() : 0;
                if (group == Plug.Group.UPDATE) {
                    plugs.add(update(node));
                    continue;
                }
                String name = string();
                if (group == Plug.Group.CHILD) {
                    plugs.add(child(node, name, owner, i == count - 1, areShort));
                } else if (group.isData()) {
                    Plug.Echo echo = PlugRecords.hasEcho(file.version, owner.type, group, areShort)
                            ? echo(group, name, owner)
                            : null;
                    int padding = wide && !areShort && group == Plug.Group.GENERIC ? 8 : 0;
                    plugs.add(new Plug.Data(group, node, name, echo, rest(padding)));
                } else {
                    plugs.add(new Plug.Other(group, node, name, rest(0)));
                }
            }
        }
        return new Plugs(plugs, areShort);
    }

    private int count(int table, Plug.Group group) {
        return in.u8At(table + 2 * group.ordinal());
    }

    private int first(int table, Plug.Group group) {
        return in.u8At(table + 2 * group.ordinal() + 1);
    }

    private boolean isWide(int table, int[] bounds, Owner owner) {
        if (owner.type == NodeType.EXPRESSION) {
            for (int i = 0; i < count(table, Plug.Group.GENERIC); i++) {
                int index = first(table, Plug.Group.GENERIC) + i;
                int field = bounds[index] + 4;
                String name = field + 4 <= bounds[index + 1] ? file.strings.at(in.s32At(field), in, field) : "";
                if (PlugRecords.widens(file.version, owner.type, owner.outputs, name)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean areShort(int table, int[] bounds, Owner owner, boolean wide) {
        if (wide) {
            return bounds[1] - bounds[0] == 16;
        }
        if (owner.type == NodeType.F32_SELECTOR && count(table, Plug.Group.CHILD) > 0) {
            int last = first(table, Plug.Group.CHILD) + count(table, Plug.Group.CHILD) - 1;
            return isZero(bounds[last] + 8, Math.min(bounds[last] + 24, bounds[last + 1]));
        }
        if (file.version != Version.V404 && (owner.type == NodeType.ALERT || owner.type.isModuleOutput())) {
            for (Plug.Group group : GROUPS) {
                if (group.isData() && count(table, group) > 0) {
                    return bounds[first(table, group) + 1] - bounds[first(table, group)] == 8;
                }
            }
        }
        return false;
    }

    private Plug update(int node) {
        int at = in.position();
        int index = has(4) ? in.s32() : 0;
        if (index < 0 || index >= updates.size()) {
            file.lost(
                    at,
                    "a plug names active node update " + index + ", but there are " + updates.size()
                            + "; it is read as a plain update");
            return new Plug.Update(node, Plug.Update.PLAIN, "", false, rest(0));
        }
        file.expect(index == updatesTaken++, at, "plugs share active node updates, or list them out of order");
        Plug.Update update = updates.get(index);
        return new Plug.Update(node, update.kind(), update.name(), update.postCalc(), rest(0));
    }

    private Plug child(int node, String name, Owner owner, boolean last, boolean areShort) {
        PlugRecords.Cases cases = PlugRecords.cases(owner.type, owner.name, name);
        boolean ofClass = owner.type == NodeType.USER_DEFINED;
        Case when;
        if (ofClass && in.position() + 8 > recordEnd && cases.allow(Case.NONE, owner.type, owner.name)) {
            when = Case.NONE;
        } else if (last && PlugRecords.mayBeDefault(owner.type, name) && skipDefault(cases, areShort)) {
            when = Case.OTHERWISE;
        } else if (ofClass && cases == PlugRecords.Cases.STRING && !startsString(in.position() + 4)) {
            when = intCase();
        } else {
            when = switch (cases) {
                case NONE ->
                    in.position() + 8 <= recordEnd && file.isPatched(in.position() + 4) ? intCase() : Case.NONE;
                case INT -> intCase();
                case STRING -> {
                    int blackboard = caseWord();
                    yield new Case.StringIs(string(), blackboard);
                }
                case RANGE -> new Case.Range(amount(), amount());
                case WEIGHT -> new Case.Weight(amount());
            };
        }
        return new Plug.Child(node, name, when, rest(cases == PlugRecords.Cases.RANGE ? RANGE_PADDING : 0));
    }

    /** Passes over a default case, unless the last child has a case like any other. */
    private boolean skipDefault(PlugRecords.Cases cases, boolean areShort) {
        int at = in.position();
        int end = at + (cases == PlugRecords.Cases.RANGE ? 16 : 8);
        if (end > recordEnd) {
            has(end - at);
            return true;
        }
        boolean labelled = cases != PlugRecords.Cases.INT && !areShort;
        boolean usual = labelled
                ? in.s32At(at) == 0 && isZero(at + 8, end) && isLabel(at + 4)
                : isZero(at, end) && !file.isPatched(at + 4);
        if (usual) {
            in.seek(end);
        }
        return usual;
    }

    /** Looks at the bytes first, since the field may hold a float that is no offset at all. */
    private boolean isLabel(int field) {
        byte[] label = (PlugRecords.OTHERWISE + "\0").getBytes(UTF_8);
        long at = in.u32At(Header.STRINGS) + in.u32At(field);
        return at + label.length <= in.size()
                && in.bytesAt((int) at, label.length).equals(Bytes.of(label))
                && file.strings.at(in.s32At(field), in, field).equals(PlugRecords.OTHERWISE);
    }

    /** A widely used tool copies the offset of a class's string case into a new pool, where it means nothing. */
    private boolean startsString(int field) {
        long offset = field + 4 > recordEnd ? -1 : in.u32At(field);
        long at = in.u32At(Header.STRINGS) + offset;
        return offset >= 0 && at < in.size() && (offset == 0 || in.u8At((int) at - 1) == 0) && !file.isPatched(field);
    }

    private Case intCase() {
        int blackboard = caseWord();
        return new Case.IntIs(has(4) ? file.integer() : ParameterValue.of(0), blackboard);
    }

    private Case.Amount amount() {
        int blackboard = caseWord();
        return new Case.Amount(has(4) ? file.f32() : 0, blackboard);
    }

    private int caseWord() {
        int word = has(4) ? in.s32() : 0;
        // The reference tool sets bit 27 where bit 31 is meant.
        int blackboard = (word & 0x8800_0000) != 0 ? word & 0xFFFF : Case.STORED;
        file.expect(word == FlagWord.ofCase(blackboard), in.position() - 4, "the word before a case has unknown bits");
        return blackboard;
    }

    private Plug.@Nullable Echo echo(Plug.Group group, String name, Owner owner) {
        if (!has(8)) {
            return null;
        }
        int unknown = in.s32();
        Plug.Echo echo = group == Plug.Group.STRING
                ? new Plug.Echo(unknown, 0, file.string())
                : new Plug.Echo(unknown, in.s32(), "");
        return echo.equals(PlugRecords.usualEcho(owner.type, owner.inputs, group, name)) ? null : echo;
    }

    private String string() {
        return has(4) ? file.string() : "";
    }

    /** Whether the record goes on for so many bytes. If not, the rest of it is passed over. */
    private boolean has(int length) {
        if (in.position() + length <= recordEnd) {
            return true;
        }
        file.expect(false, in.position(), "a plug is shorter than its node's type needs");
        in.seek(recordEnd);
        return false;
    }

    /** What is left of the record, unless that is the usual run of zeros. */
    private Bytes rest(int padding) {
        int length = recordEnd - in.position();
        if (length == 0) {
            has(padding);
            return Bytes.EMPTY;
        }
        return length == padding && isZero(in.position(), recordEnd) ? Bytes.EMPTY : in.bytesAt(in.position(), length);
    }

    private boolean isZero(int from, int to) {
        for (int at = from; at < to; at++) {
            if (in.u8At(at) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Warns of updates that no plug took. */
    void finish() {
        file.expect(updatesTaken >= updates.size(), Header.UPDATES, "there are active node updates that no plug uses");
    }
}
