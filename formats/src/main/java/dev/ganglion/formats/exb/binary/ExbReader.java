package dev.ganglion.formats.exb.binary;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Rule;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.StringTable;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.MemorySizes;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Operand;
import java.util.ArrayList;
import java.util.List;

/** Reads a block of expressions. */
public final class ExbReader {
    private static final List<Opcode> OPCODES = List.of(Opcode.values());

    private final ByteReader in;
    private final int version;
    private final int constantsStart;
    private final int poolStart;
    private final StringTable strings;
    private final List<String> signatures = new ArrayList<>();
    private final List<Integer> constantUses = new ArrayList<>();
    private final List<Instruction> instructions = new ArrayList<>();
    private int poolUsed;
    private long routineTotal;
    private long textTotal;

    private ExbReader(ByteReader in) {
        this.in = in;
        in.seek(0).magic(Codes.MAGIC);
        version = in.s32();
        if (version < 1 || version > 3) {
            throw GanglionException.unsupported(
                    in.place(4),
                    "expected expressions of version 1, 2 or 3, found version " + Integer.toUnsignedString(version));
        }
        constantsStart = in.seek(0x24).offset("the expressions' constants");
        poolStart = in.offset("the expressions' strings");
        if (constantsStart > poolStart) {
            throw in.damaged(0x24, "expected the expressions' constants before their strings, found them after");
        }
        strings = new StringTable(in.slice(poolStart, in.size() - poolStart, "the expressions' strings"));
    }

    /**
     * Reads a block. If it is laid out in a way that {@link ExbWriter} would not give back, that is reported as an
     * {@linkplain Rule#ODDITY oddity}.
     *
     * @param block a {@linkplain ByteReader#slice slice} from the magic to where the host's next section starts
     */
    public static Exb read(ByteReader block, Context context) {
        ExbReader reader = new ExbReader(block);
        return reader.withLayout(reader.content(), context);
    }

    private Exb content() {
        seekTable(0x20, "the signature table");
        for (int i = in.count(4, "function signatures"); i > 0; i--) {
            signatures.add(string(in.s32(), in.position() - 4));
        }
        seekTable(0x1C, "the instruction table");
        for (int i = in.count(Codes.INSTRUCTION_SIZE, "instructions"); i > 0; i--) {
            instructions.add(instruction(in.position()));
            in.skip(Codes.INSTRUCTION_SIZE);
        }
        seekTable(0x18, "the expression table");
        List<Expression> expressions = new ArrayList<>();
        for (int i = in.count(version == 1 ? 0x14 : 0x1C, "expressions"); i > 0; i--) {
            List<Instruction> setup = routine(true);
            List<Instruction> main = routine(false);
            MemorySizes memory = new MemorySizes(in.s32(), in.u16(), in.u16());
            ExbType output = type(in.u16(), in.position() - 2);
            expressions.add(new Expression(type(in.u16(), in.position() - 2), output, setup, main, memory));
        }
        return Exb.of(version, expressions, in.s32At(0x0C));
    }

    private void seekTable(int field, String what) {
        in.seek(in.seek(field).offset(what));
    }

    private List<Instruction> routine(boolean optional) {
        int field = in.position();
        int first = in.s32();
        long count = version == 1 ? 1 : in.u32();
        if (optional && first == -1) {
            return List.of();
        }
        while (version == 1
                && first >= 0
                && first + count <= instructions.size()
                && instructions.get((int) (first + count - 1)).opcode() != Opcode.END) {
            count++;
        }
        if (first < 0 || first + count > instructions.size()) {
            throw in.damaged(
                    field,
                    "this expression needs " + count + " instructions from number " + Integer.toUnsignedString(first)
                            + ", but there are only " + instructions.size() + " in all");
        }
        routineTotal += count;
        Limits.check(routineTotal - instructions.size(), Limits.EXPANSION, "shared instructions", in.place(field));
        List<Instruction> routine = instructions.subList(first, first + (int) count);
        for (Instruction step : routine) {
            textTotal += textLength(step.a()) + textLength(step.b());
        }
        // Every view spells a string out at each use, so a small block could otherwise take memory without bound.
        if (textTotal > 16L * in.size() + Limits.EXPANSION) {
            throw GanglionException.limit(
                    in.place(field), "the expressions repeat their strings to over 16 times the size of their block");
        }
        return routine;
    }

    private static long textLength(Operand operand) {
        if (operand instanceof Operand.Literal literal && literal.value() instanceof Value.Str text) {
            return text.value().length();
        }
        return operand instanceof Operand.Callee callee ? callee.signature().length() : 0;
    }

    private ExbType type(int code, int field) {
        ExbType type = Codes.type(code, version);
        if (type == null) {
            throw in.damaged(field, "expected a type from 0 to " + (version == 3 ? 7 : 6) + ", found " + code);
        }
        return type;
    }

    private Instruction instruction(int at) {
        int code = in.u8At(at);
        if (code < 1 || code > OPCODES.size()) {
            throw in.damaged(at, "expected an expression's opcode from 1 to " + OPCODES.size() + ", found " + code);
        }
        Opcode opcode = OPCODES.get(code - 1);
        if (opcode == Opcode.END) {
            return Instruction.END;
        }
        ExbType type = type(in.u8At(at + 1), at + 1);
        if (opcode == Opcode.CFN) {
            long index = in.u32At(at + 4);
            if (index >= signatures.size()) {
                throw in.damaged(at + 4L, "this calls function " + index + ", but there are only " + signatures.size());
            }
            return Instruction.call(type, signatures.get((int) index), in.u16At(at + 2));
        }
        Operand a = opcode == Opcode.JMP ? Operand.NONE : operand(at + 2, at + 4, Instruction.typeOfA(opcode, type));
        Operand b = opcode.isJump() ? new Operand.Target(in.u16At(at + 6)) : Operand.NONE;
        return new Instruction(
                opcode, type, a, opcode.isBinary() ? operand(at + 3, at + 6, Instruction.typeOfB(opcode, type)) : b);
    }

    private Operand operand(int kindField, int field, ExbType type) {
        int kind = in.u8At(kindField);
        int number = in.u16At(field);
        Area area = Codes.area(kind);
        if (area != null) {
            return new Operand.Location(area, number);
        }
        if (kind > Codes.CONSTANT_STRING) {
            throw in.damaged(kindField, "expected a kind of operand from 0 to 10, found " + kind);
        }
        boolean text = kind == Codes.STRING || kind == Codes.CONSTANT_STRING;
        if (type.size() == 0
                || text != (type == ExbType.STRING)
                || (kind == Codes.IMMEDIATE && type == ExbType.VECTOR3F)) {
            throw in.damaged(kindField, "an operand of kind " + kind + " cannot be of the type " + type.word());
        }
        if (kind < Codes.CONSTANT) {
            return new Operand.Literal(text ? Value.of(string(number, field)) : Codes.immediate(type, number), false);
        }
        int at = constantsStart + number;
        if (at + (text ? 4 : type.size()) > poolStart) {
            throw in.damaged(
                    field,
                    "this constant is at offset " + number + ", but the table has only " + (poolStart - constantsStart)
                            + " bytes");
        }
        constantUses.add(number);
        Value value = switch (type) {
            case STRING -> Value.of(string(in.s32At(at), at));
            case VECTOR3F -> Value.of(new Vector3(in.f32At(at), in.f32At(at + 4), in.f32At(at + 8)));
            default -> Codes.scalar(type, in.s32At(at));
        };
        return new Operand.Literal(value, true);
    }

    private String string(int offset, int field) {
        String text = strings.at(offset, in, field);
        if (offset >= poolUsed) {
            poolUsed = offset + in.stringLengthAt(poolStart + offset) + 1;
        }
        return text;
    }

    /** Finds the least layout with which the block is written as it was. */
    private Exb withLayout(Exb usual, Context context) {
        Bytes original = in.bytesAt(0, in.size());
        try {
            ExbWriter writer = new ExbWriter(usual);
            if (Bytes.of(writer.block()).equals(original)) {
                return usual;
            }
            Exb exb = usual.withLayout(differences(usual, writer.tables()));
            if (Bytes.of(ExbWriter.write(exb)).equals(original)) {
                return exb;
            }
            context.report(Rule.ODDITY, in.place(0), "the expressions are stored in an unusual way, which is not kept");
        } catch (GanglionException e) {
            context.report(Rule.ODDITY, in.place(0), "the expressions cannot be written as they are: " + e.problem());
        }
        return usual;
    }

    private Exb.Layout differences(Exb usual, Tables tables) {
        MemorySizes header = new MemorySizes(in.s32At(8), in.s32At(0x10), in.s32At(0x14));
        boolean usualHeader = header.equals(usual.memory());
        List<String> pool = new StringTable(in.slice(poolStart, poolUsed, "the expressions' strings")).all();
        Bytes constants = in.bytesAt(constantsStart, poolStart - constantsStart);
        boolean usualConstants =
                constants.equals(Bytes.of(tables.constants().toArray())) && constantUses.equals(tables.uses());
        return new Exb.Layout(
                usualHeader ? MemorySizes.ZERO : header,
                usualHeader ? MemorySizes.ZERO : usual.memory(),
                pool.equals(tables.strings().strings()) ? List.of() : pool,
                signatures.equals(tables.signatures()) ? List.of() : signatures,
                usualConstants ? Bytes.EMPTY : constants,
                usualConstants ? List.of() : constantUses,
                in.bytesAt(poolStart + poolUsed, in.size() - poolStart - poolUsed));
    }
}
