package dev.ganglion.formats.exb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.blackboard.text.ValueBits;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.MemorySizes;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Operand;
import dev.ganglion.formats.exb.binary.ExbWriter;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The value of {@code Expressions} in ASB JSON: {@code Info} and {@code Commands}. Hints and setup routines stand
 * inside it, so a host keeps nothing for expressions. Places are marked as {@link ExbJson} marks them.
 */
public final class AsbExbJson {
    private final JsonWriter json;
    private final Context context;
    /** The form shows each operand's stored number, so those are taken from the block itself. */
    private final ByteReader block;

    private int next;

    private AsbExbJson(JsonWriter json, Exb exb, Context context) {
        this.json = json;
        this.context = context;
        this.block = ByteReader.littleEndian(ExbWriter.write(exb));
    }

    /**
     * Writes one value, which is {@code []} for no block.
     *
     * @param uses how many parameters of the host use an expression
     */
    public static void write(JsonWriter json, @Nullable Exb exb, int uses, Context context) {
        if (exb == null) {
            json.beginArray().endArray();
            return;
        }
        AsbExbJson writer = new AsbExbJson(json, exb, context);
        MemorySizes memory = exb.memory();
        json.beginObject().key("Info").beginObject();
        json.key("Magic").value("EXB ").key("Version").value(exb.version());
        json.key("Static Memory Size")
                .unsigned(memory.global())
                .key("Instance Count")
                .unsigned(exb.instanceCount());
        json.key("Scratch32 Size")
                .unsigned(memory.local32())
                .key("Scratch64 Size")
                .unsigned(memory.local64());
        json.endObject().key("Commands").array(exb.expressions(), each -> writer.expression(each, exb.version()));
        if (!context.plain()) {
            Hints.write(json, BlockHint.of(exb, instances(exb.instanceCount(), uses)));
        }
        json.endObject();
    }

    /** The ASB tool always writes 0. Any other count grows with the uses. */
    private static int instances(int stated, int uses) {
        return stated == 0 ? 0 : Math.max(stated, uses);
    }

    private void expression(Expression expression, int version) {
        List<Instruction> setup = expression.setup();
        json.beginObject().key(OldExpressions.FIRST_SETUP).value(setup.isEmpty() ? -1 : next);
        if (version > 1) {
            json.key(OldExpressions.SETUP_COUNT).value(setup.size());
        }
        next += setup.size();
        type("Output Data Type", expression.outputType());
        type("Input Data Type", expression.inputType());
        json.key("Instructions").array(expression.main(), this::instruction);
        if (!context.plain()) {
            Expression shown = ExpressionHint.withLiterals(
                    expression,
                    (literal, type) -> new Operand.Literal(ValueBits.withUsualNaN(literal.value()), literal.inTable()));
            Expression rebuilt = Expression.of(expression.inputType(), expression.outputType(), setup, shown.main());
            Mapping hint = ExpressionHint.between(rebuilt, expression);
            Hints.write(
                    json,
                    setup.isEmpty()
                            ? hint
                            : hint.with("Setup", Sequence.of(setup, step -> Scalar.of(Listing.exact(step)))));
        } else if (!setup.isEmpty()) {
            context.report(
                    Rule.LOST_CONTENT, Place.NOWHERE, "an expression's setup routine is left out of the plain text");
        }
        json.endObject();
    }

    private void type(String key, ExbType type) {
        json.key(key).value(OldExpressions.TYPES.get(type.ordinal()));
    }

    private void instruction(Instruction instruction) {
        int at = block.s32At(0x1C) + 4 + 8 * next++;
        json.beginObject()
                .key("Type")
                .value(OldExpressions.OPCODES.get(instruction.opcode().ordinal()));
        if (instruction.b() instanceof Operand.Callee callee) {
            type("Data Type", instruction.type());
            json.key("Static Memory Index")
                    .value(block.u16At(at + 2))
                    .key("Signature")
                    .value(callee.signature());
        } else if (instruction.opcode() != Opcode.END) {
            type("Data Type", instruction.type());
            json.key("LHS Source").value(OldExpressions.SOURCES.get(block.u8At(at + 2)));
            json.key("RHS Source").value(OldExpressions.SOURCES.get(block.u8At(at + 3)));
            json.key("LHS Index/Value")
                    .value(block.u16At(at + 4))
                    .key("RHS Index/Value")
                    .value(block.u16At(at + 6));
            constant("LHS Value", instruction.a(), instruction.type(), block.u16At(at + 4));
            constant("RHS Value", instruction.b(), instruction.type(), block.u16At(at + 6));
        }
        json.endObject();
    }

    private void constant(String key, Operand operand, ExbType type, int number) {
        if (operand instanceof Operand.Location) {
            return;
        }
        json.key(key);
        Value value = operand instanceof Operand.Literal literal ? literal.value() : Value.none();
        if (value instanceof Value.Str text) {
            json.value(text.value());
        } else if (!(operand instanceof Operand.Literal literal) || !literal.inTable()) {
            json.value(number);
        } else if (type == ExbType.VECTOR3F) {
            // Also for the factor of VMS and VDS, where the tool wants the two floats that follow it.
            int at = block.s32At(0x24) + number;
            json.value(new Vector3(floatAt(at), floatAt(at + 4), floatAt(at + 8)));
        } else if (type == ExbType.FLOAT) {
            json.value(value.asFloat());
        } else if (value instanceof Value.Bool truth) {
            json.value(truth.value());
        } else {
            json.unsigned(value.asInt());
        }
    }

    private float floatAt(int offset) {
        return offset + 4 <= block.size() ? block.f32At(offset) : 0;
    }

    /**
     * Reads the value; null for {@code []}.
     *
     * @param uses how many parameters of the host use an expression. The instance count is at least that, unless the
     *     text gives 0 as the ASB tool does
     */
    public static @Nullable Exb read(TextNode node, int uses, Context context) {
        if (ExbJson.isAbsent(node)) {
            return null;
        }
        Fields fields = Fields.of(node, "the expressions");
        Fields info = Fields.of(fields.get("Info"), "the expressions' Info")
                .ignore("Magic", "Static Memory Size", "Scratch32 Size", "Scratch64 Size");
        int version = info.get("Version").asInt(1, 3);
        int stated = info.optional("Instance Count").map(TextNode::asU32).orElse(uses);
        info.warnOfOthers(context);
        List<Expression> expressions = new ArrayList<>();
        for (TextNode item : fields.get("Commands").asList()) {
            expressions.add(OldExpressions.read(item, new Routines(expressions.size(), version, context)));
        }
        TextNode hint = fields.optional(Hints.KEY).orElse(null);
        fields.warnOfOthers(context);
        return BlockHint.apply(hint, Exb.of(version, expressions, instances(stated, uses)));
    }
}
