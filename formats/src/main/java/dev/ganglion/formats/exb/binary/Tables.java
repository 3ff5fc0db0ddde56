package dev.ganglion.formats.exb.binary;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.core.bytes.StringPool;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Operand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The constants, signatures and strings of a block being written: each added at its first use. */
final class Tables {
    private final Exb.Layout layout;
    private final StringPool strings = new StringPool();
    private final List<String> signatures = new ArrayList<>();
    private final Map<String, Integer> signatureIndices = new HashMap<>();
    private final ByteWriter constants = ByteWriter.littleEndian(64);
    private final Map<Constant, Integer> constantOffsets = new HashMap<>();
    private final List<Integer> uses = new ArrayList<>();

    private record Constant(ExbType type, Bytes bytes) {}

    /** An operand as it is stored. */
    record Field(int kind, int number) {}

    Tables(Exb.Layout layout) {
        this.layout = layout;
        layout.strings().forEach(strings::append);
        for (String signature : layout.signatures()) {
            signatureIndices.putIfAbsent(signature, signatures.size());
            signatures.add(signature);
        }
        constants.bytes(layout.constants());
    }

    /** The kind and number of the next operand, for which whatever it needs is added to the tables. */
    Field encode(Operand operand, ExbType type) {
        if (operand instanceof Operand.Location at) {
            return new Field(Codes.kind(at.area()), at.address());
        }
        if (operand instanceof Operand.Literal literal) {
            return literal(literal, type);
        }
        if (operand instanceof Operand.Callee callee) {
            strings.offsetOf(callee.signature());
            return new Field(0, signatureIndices.computeIfAbsent(callee.signature(), this::addSignature));
        }
        return new Field(0, operand instanceof Operand.Target target ? target.instruction() : 0);
    }

    private int addSignature(String signature) {
        signatures.add(signature);
        return signatures.size() - 1;
    }

    private Field literal(Operand.Literal literal, ExbType type) {
        Value value = literal.value();
        ByteWriter bytes = ByteWriter.littleEndian(12);
        if (value instanceof Value.Str text) {
            int offset = strings.offsetOf(text.value());
            return literal.inTable() || offset > 0xFFFF
                    ? new Field(Codes.CONSTANT_STRING, constant(type, bytes.s32(offset)))
                    : new Field(Codes.STRING, offset);
        }
        if (type == ExbType.FLOAT) {
            float number = value.asFloat();
            return literal.inTable()
                    ? new Field(Codes.CONSTANT, constant(type, bytes.f32(number)))
                    : new Field(Codes.IMMEDIATE, (int) number);
        }
        if (!literal.inTable()) {
            return new Field(Codes.IMMEDIATE, value.asInt());
        }
        return new Field(
                Codes.CONSTANT,
                constant(type, type == ExbType.VECTOR3F ? bytes.vector(value.asVector()) : bytes.s32(value.asInt())));
    }

    private int constant(ExbType type, ByteWriter value) {
        Constant constant = new Constant(type, Bytes.of(value.toArray()));
        int offset = uses.size() < layout.constantOffsets().size()
                ? layout.constantOffsets().get(uses.size())
                : -1;
        if (liesAt(offset, constant.bytes())) {
            constantOffsets.putIfAbsent(constant, offset);
        } else {
            offset = constantOffsets.computeIfAbsent(
                    constant, key -> constants.bytes(value).position() - value.position());
        }
        uses.add(offset);
        return offset;
    }

    private boolean liesAt(int offset, Bytes value) {
        boolean same = offset >= 0 && offset <= layout.constants().size() - value.size();
        for (int i = 0; same && i < value.size(); i++) {
            same = layout.constants().get(offset + i) == value.get(i);
        }
        return same;
    }

    StringPool strings() {
        return strings;
    }

    List<String> signatures() {
        return signatures;
    }

    ByteWriter constants() {
        return constants;
    }

    /** The offset of each use of the constant table so far. */
    List<Integer> uses() {
        return uses;
    }
}
