package dev.ganglion.formats.exb.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.MemorySizes;
import dev.ganglion.formats.exb.Opcode;
import java.util.List;

/** Writes a block of expressions. */
public final class ExbWriter {
    private final Exb exb;
    private final Tables tables;
    private final ByteWriter out = ByteWriter.littleEndian(1024);

    ExbWriter(Exb exb) {
        this.exb = exb;
        this.tables = new Tables(exb.layout());
    }

    /** The whole block. It has its own string pool and offsets, so a host puts these bytes anywhere as they are. */
    public static byte[] write(Exb exb) {
        return new ExbWriter(exb).block();
    }

    Tables tables() {
        return tables;
    }

    byte[] block() {
        MemorySizes memory = exb.memory();
        out.utf8(Codes.MAGIC).s32(exb.version()).s32(memory.global()).s32(exb.instanceCount());
        out.s32(memory.local32()).s32(memory.local64()).s32(Codes.HEADER_SIZE).zeros(16);
        int count = expressionTable();
        out.s32At(0x1C, out.position()).s32(count);
        for (Expression expression : exb.expressions()) {
            expression.instructions().forEach(this::instruction);
        }
        out.s32At(0x20, out.position()).s32(tables.signatures().size());
        tables.signatures().forEach(signature -> out.s32(tables.strings().offsetOf(signature)));
        out.s32At(0x24, out.position()).bytes(tables.constants());
        out.s32At(0x28, out.position());
        tables.strings().writeTo(out);
        return out.bytes(exb.layout().padding()).toArray();
    }

    private int expressionTable() {
        int next = 0;
        out.s32(exb.expressions().size());
        for (Expression expression : exb.expressions()) {
            routine(expression.setup().isEmpty() ? -1 : next, expression.setup());
            next += expression.setup().size();
            routine(next, expression.main());
            next += expression.main().size();
            out.s32(expression.memory().global())
                    .u16(expression.memory().local32(), "the size of an expression's local memory")
                    .u16(expression.memory().local64(), "the size of an expression's local memory for strings")
                    .u16(Codes.code(expression.outputType(), exb.version()), "a type")
                    .u16(Codes.code(expression.inputType(), exb.version()), "a type");
        }
        return next;
    }

    private void routine(int first, List<Instruction> routine) {
        out.s32(first);
        if (exb.version() > 1) {
            out.s32(routine.size());
        } else if (first >= 0 && (routine.isEmpty() || routine.indexOf(Instruction.END) != routine.size() - 1)) {
            throw GanglionException.invalid(
                    Place.NOWHERE, "in expressions of version 1, a routine must have one END, as its last instruction");
        }
    }

    private void instruction(Instruction instruction) {
        Tables.Field a = tables.encode(instruction.a(), instruction.typeOfA());
        Tables.Field b = tables.encode(instruction.b(), instruction.typeOfB());
        out.put(instruction.opcode().code()).put(Codes.code(instruction.type(), exb.version()));
        if (instruction.opcode() == Opcode.CFN) {
            out.u16(a.number(), "the offset of a call's arguments").s32(b.number());
        } else {
            out.put(a.kind()).put(b.kind()).u16(a.number(), what(a)).u16(b.number(), what(b));
        }
    }

    private static String what(Tables.Field field) {
        return field.kind() == Codes.CONSTANT || field.kind() == Codes.CONSTANT_STRING
                ? "the offset of a constant in the expressions' table"
                : "an operand of an expression";
    }
}
