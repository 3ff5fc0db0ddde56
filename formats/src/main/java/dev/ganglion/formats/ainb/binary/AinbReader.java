package dev.ganglion.formats.ainb.binary;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.StringTable;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.Layout;
import dev.ganglion.formats.ainb.ModuleEntry;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Replacement;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.binary.BlackboardReader;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.binary.ExbReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a binary. Whatever {@link AinbWriter} would not give back is reported as an oddity. */
public final class AinbReader {
    private final Cursor file;
    private final ByteReader in;
    private final List<Replacement> replacements = new ArrayList<>();
    private Layout.@Nullable ReplacementTable replacementTable;

    private AinbReader(Cursor file) {
        this.file = file;
        this.in = file.in;
    }

    public static Ainb read(byte[] binary, Context context) {
        Limits.check(binary.length, Limits.BINARY, "bytes in one logic file", Place.NOWHERE);
        ByteReader in = ByteReader.littleEndian(binary);
        in.magic(Header.MAGIC);
        int number = in.s32();
        Optional<Version> version = Version.of(number);
        if (version.isEmpty()) {
            throw GanglionException.unsupported(
                    in.place(Header.VERSION),
                    "expected AINB version 0x404, 0x407 or 0x408, found 0x" + Integer.toHexString(number));
        }
        in.require(0, Header.SIZE, "the header");
        return new AinbReader(new Cursor(in, version.get(), context)).file();
    }

    /** Reads a file that lacks just its last string. */
    public static Optional<Ainb> salvage(byte[] binary, Context context) {
        if (binary.length == 0 || binary[binary.length - 1] != 0) {
            return Optional.empty();
        }
        try {
            Ainb file = read(Arrays.copyOf(binary, binary.length + 1), context);
            context.report(
                    Rule.UNREADABLE,
                    Place.ofOffset(binary.length),
                    "the file ends where its last string should be. That string is taken as empty; check the values that are ''");
            return Optional.of(file);
        } catch (GanglionException e) {
            return Optional.empty();
        }
    }

    private Ainb file() {
        String name = stringAt(Header.NAME);
        String category = stringAt(Header.CATEGORY);
        int enums = file.section(Header.ENUMS, "the enum resolve table");
        in.seek(enums);
        file.readPatches();
        file.enter(in.s32At(Header.STRINGS), in.position(), "the string pool");

        List<Command> commands = commands();
        int nodeTable = in.position();
        int nodeCount = nodeCount(nodeTable);
        Blackboard blackboard = blackboard(nodeTable + nodeCount * Header.nodeSize(file.version));
        int bodies = in.position();
        int moduleTable = file.section(Header.MODULES, "the modules");
        Exb exb = expressions(moduleTable);
        List<ModuleEntry> modules = modules(moduleTable);
        Map<Integer, List<Node.ExternalAction>> actions = actions(nodeCount);
        follow(Header.HASHES, in.position(), "the file hashes");
        int id = in.s32();
        int parentId = in.s32();
        Ainb.Description description = description();

        NodeReader nodeReader = new NodeReader(file, nodeTable, nodeCount, exb, in.position());
        List<Node> nodes = nodeReader.read(bodies, actions);
        int next = replacements(
                nodeReader.statesEnd(), nodeCount, nodeReader.attachments().entryCount());
        if (in.s32At(Header.SECTION_6C) != 0) {
            follow(Header.SECTION_6C, next, "the section at header field 0x6C");
            file.expect32(0, "the section at header field 0x6C is not empty");
            next = in.position();
        }
        file.enter(enums, next, "the enum resolve table");

        Ainb ainb = new Ainb(
                file.version,
                name,
                category,
                id,
                parentId,
                commands,
                nodes,
                blackboard,
                exb,
                modules,
                replacements,
                description,
                layout(category, nodes, nodeReader));
        checkRest(ainb, nodeReader.attachments().entryCount());
        return ainb;
    }

    private String stringAt(int field) {
        return file.strings.at(in.s32At(field), in, field);
    }

    /** Moves to the section in a field of the header. */
    private void follow(int field, int expected, String what) {
        file.enter(file.section(field, what), expected, what);
    }

    private List<Command> commands() {
        long count = in.u32At(Header.COMMAND_COUNT);
        if (count * Header.COMMAND_SIZE > in.size() - Header.SIZE) {
            throw tooMany(Header.COMMAND_COUNT, "commands");
        }
        List<Command> commands = new ArrayList<>();
        in.seek(Header.SIZE);
        for (int i = 0; i < count; i++) {
            commands.add(new Command(file.string(), in.guid(), in.u16(), in.u16() - 1));
        }
        return commands;
    }

    private int nodeCount(int table) {
        long count = in.u32At(Header.NODE_COUNT);
        if (count * (Header.nodeSize(file.version) + Header.BODY_SIZE) > in.size() - table) {
            throw tooMany(Header.NODE_COUNT, "nodes");
        }
        Limits.check(count, Plug.NO_NODE, "nodes in one file", in.place(Header.NODE_COUNT));
        return (int) count;
    }

    private GanglionException tooMany(int field, String what) {
        return in.damaged(
                field,
                "the count of " + what + " is " + in.u32At(field) + ", which a file of " + in.size()
                        + " bytes cannot hold; it is cut short or damaged");
    }

    private Blackboard blackboard(int expected) {
        follow(Header.BLACKBOARD, expected, "the blackboard");
        return BlackboardReader.read(
                in, file.strings, AinbWriter.blackboardLayout(file.version), file::patchAt, file.context);
    }

    private @Nullable Exb expressions(int end) {
        int start = file.section(Header.EXB, "the expressions");
        if (start == 0) {
            return null;
        }
        int length = file.span(start, end, Header.EXB, "the expressions");
        return ExbReader.read(in.slice(start, length, "the expressions"), file.context);
    }

    private List<ModuleEntry> modules(int table) {
        List<ModuleEntry> modules = new ArrayList<>();
        for (int i = in.seek(table).count(12, "modules"); i > 0; i--) {
            modules.add(new ModuleEntry(file.string(), file.string(), in.s32()));
        }
        return modules;
    }

    private Map<Integer, List<Node.ExternalAction>> actions(int nodeCount) {
        follow(Header.ACTIONS, in.position(), "the external actions");
        Map<Integer, List<Node.ExternalAction>> actions = new HashMap<>();
        int last = 0;
        for (int i = in.count(12, "external actions"); i > 0; i--) {
            int at = in.position();
            int node = in.s32();
            Node.ExternalAction action = new Node.ExternalAction(file.string(), file.string());
            if (node < 0 || node >= nodeCount) {
                file.lost(
                        at,
                        "the external action '" + action.action() + "' belongs to node " + node + ", but there are "
                                + nodeCount + "; it is left out");
                continue;
            }
            file.expect(node >= last, at, "external actions are not listed in the order of their nodes");
            last = node;
            actions.computeIfAbsent(node, key -> new ArrayList<>()).add(action);
        }
        return actions;
    }

    private Ainb.@Nullable Description description() {
        if (in.s32At(Header.DESCRIPTION) == 0) {
            return null;
        }
        follow(Header.DESCRIPTION, in.position(), "the section at header field 0x58");
        return new Ainb.Description(file.string(), in.s32(), in.s32(), in.s32());
    }

    /** Reads the replacement table, and returns where it ends. */
    private int replacements(int expected, int nodes, int attachments) {
        boolean present = in.s32At(Header.REPLACEMENTS) != 0;
        if (file.version == Version.V404 || !present) {
            file.expect(!present, Header.REPLACEMENTS, "the header points at a replacement table, which 0x404 lacks");
            file.expect(file.version == Version.V404, Header.REPLACEMENTS, "the replacement table is missing");
            return expected;
        }
        follow(Header.REPLACEMENTS, expected, "the replacement table");
        file.expect16(0, "the replacement table is marked as applied");
        int count = in.u16();
        int nodesAfter = in.s16();
        int attachmentsAfter = in.s16();
        in.require(in.position(), 8L * count, "the table of " + count + " replacements");
        List<Integer> fillers = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int at = in.position();
            int kind = in.u8();
            file.expect(in.u8() == 0, at + 1, "a field of a replacement that is always 0 has a value");
            int node = in.u16();
            int position = in.s16();
            int last = in.s16();
            replacements.add(
                    switch (kind) {
                        case 0 -> new Replacement.RemoveChild(node, position);
                        case 1 -> new Replacement.ReplaceChild(node, position, last);
                        case 2 -> new Replacement.RemoveAttachment(node, position);
                        default -> throw in.damaged(at, "expected a replacement of kind 0, 1 or 2, found " + kind);
                    });
            fillers.add(kind == 1 ? 0 : last);
        }
        Layout.ReplacementTable table =
                new Layout.ReplacementTable(nodes, attachments, nodesAfter, attachmentsAfter, fillers);
        replacementTable = table.equals(AinbWriter.usualTable(replacements, nodes, attachments)) ? null : table;
        return in.position();
    }

    private Layout layout(String category, List<Node> nodes, NodeReader nodeReader) {
        StringTable.Order order = file.strings.order();
        file.expect(
                !order.shared(),
                in.s32At(Header.STRINGS),
                "fields point at duplicate strings in the pool, or into the middle of one");
        int outputs = in.s32At(Header.OUTPUT_COUNT);
        file.expect(
                nodes.isEmpty() || outputs == AinbWriter.moduleOutputs(nodes),
                Header.OUTPUT_COUNT,
                "the count of module outputs is wrong");
        int number = in.s32At(Header.CATEGORY_NUMBER);
        return new Layout(
                order.strays(),
                nodeReader.attachments().spares(),
                nodeReader.tablesInNodeOrder(nodes),
                number == Header.categoryNumber(file.version, category) ? null : new Layout.Category(category, number),
                nodes.isEmpty() ? outputs : 0,
                replacementTable,
                in.s32At(Header.SECTION_6C) != 0,
                file.unusualNans());
    }

    private void checkRest(Ainb ainb, int attachmentEntries) {
        file.expect(
                in.s32At(Header.SECTION_50) == in.s32At(Header.UPDATES),
                Header.SECTION_50,
                "header field 0x50 is not the offset of the active node updates");
        file.expect(in.s32At(Header.UNUSED) == 0, Header.UNUSED, "header field 0x54 is not 0");
        file.reportLoosePatches();
        Exb exb = ainb.expressions();
        if (exb != null || !ainb.layout().spareAttachments().isEmpty()) {
            AttachmentTable attachments = new AttachmentTable(ainb);
            file.expect(
                    attachments.entries().size() >= attachmentEntries,
                    in.s32At(Header.ATTACHMENTS),
                    "an unused attachment names a blackboard entry or an expression that is missing");
            file.expect(
                    exb == null || exb.instanceCount() == ExpressionUses.total(ainb, attachments),
                    in.s32At(Header.EXB) + 0x0C,
                    "the count of parameters that use an expression is wrong");
        }
    }
}
