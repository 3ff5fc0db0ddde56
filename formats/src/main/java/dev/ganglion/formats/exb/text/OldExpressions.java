package dev.ganglion.formats.exb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.Rule;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Operand;
import dev.ganglion.formats.exb.binary.Codes;
import dev.ganglion.formats.hints.Hints;
import java.util.List;
import java.util.Optional;

/** Expressions as the old AINB tool prints them, in any of its generations, and as the ASB tool does. */
public final class OldExpressions {
    /** The rule of the warning that reading may give. */
    public static final Rule TWO_VALUES = Rule.warning(
            "exb.two-values",
            "An instruction in the JSON gives its constant twice, as two different numbers",
            "Make 'Value' and 'Index/Value' equal. Ganglion takes 'Value'; other tools may take the other.");

    /** By {@link Opcode}. */
    static final List<String> OPCODES =
            List.of(("Terminator Store Negate NegateBool Add Subtract Multiply Divide Modulus"
                            + " Increment Decrement ScalarMultiplyVec3f ScalarDivideVec3f LeftShift RightShift LessThan"
                            + " LessThanEqual GreaterThan GreaterThanEqual Equal NotEqual And Xor Or LogicalAnd LogicalOr"
                            + " UserFunction JumpIfLhsZero Jump")
                    .split(" "));
    /** By {@link ExbType}. The tools know no uint. */
    static final List<String> TYPES =
            List.of("none", "immediate_or_user", "bool", "s32", "u32", "f32", "string", "vec3f");
    /** By kind of operand. */
    static final List<String> SOURCES = List.of(
            "Imm ImmStr StaticMem ParamTbl ParamTblStr Output Input Scratch32 Scratch64 UserOut UserIn".split(" "));

    static final String FIRST_SETUP = "Base Index Pre-Command Entry";
    static final String SETUP_COUNT = "Pre-Entry Static Memory Usage";

    private static final List<String> COMPONENTS = List.of("vec3f.x", "vec3f.y", "vec3f.z");

    private OldExpressions() {}

    /**
     * Reads the value of a parameter's {@code Expression} or {@code Function}. The host collects these by index into a
     * block of version 2. Places are marked as {@link ExbJson} marks them.
     */
    public static Expression read(TextNode node, int index, Context context) {
        return read(node, new Routines(index, 2, context));
    }

    static Expression read(TextNode node, Routines routines) {
        Context context = routines.context();
        context.mark(node.place(), "expression", routines.index());
        Fields fields = Fields.of(node, "an expression").ignore(SETUP_COUNT);
        Optional<TextNode> ours = fields.optional(Hints.KEY).filter(Mapping.class::isInstance);
        List<Instruction> setup = ours.flatMap(hint -> hint.asMapping().get("Setup"))
                .map(lines -> routines.read("setup", lines.asList(), Assembler::read))
                .orElseGet(() ->
                        routines.read("setup", fields.list("Setup Expression"), item -> instruction(item, context)));
        if (fields.integer(FIRST_SETUP, -1, Integer.MAX_VALUE, -1) >= 0 && setup.isEmpty()) {
            context.report(
                    Rule.LOST_CONTENT,
                    node.place(),
                    "this expression had a setup routine, which the text does not hold");
        }
        List<Instruction> main = routines.read(
                "main",
                fields.get(fields.has("Main Expression") ? "Main Expression" : "Instructions")
                        .asList(),
                item -> instruction(item, context));
        Expression expression = Expression.of(
                fields.optional("Input Data Type")
                        .map(type -> routines.type(type, TYPES))
                        .orElseGet(() -> inferred(main, Area.IN)),
                fields.optional("Output Data Type")
                        .map(type -> routines.type(type, TYPES))
                        .orElseGet(() -> inferred(main, Area.OUT)),
                setup,
                main);
        fields.warnOfOthers(context);
        return ExpressionHint.apply(ours.orElse(null), expression, ExbJson::shown);
    }

    /** The type of the input or output, from the instructions that touch it. A float past its start is a vector's. */
    private static ExbType inferred(List<Instruction> routine, Area area) {
        ExbType found = ExbType.IMM;
        for (Instruction step : routine) {
            found = wider(found, step.a(), step.typeOfA(), area);
            found = wider(found, step.b(), step.typeOfB(), area);
        }
        return found;
    }

    private static ExbType wider(ExbType found, Operand operand, ExbType type, Area area) {
        if (!(operand instanceof Operand.Location at) || at.area() != area) {
            return found;
        }
        ExbType used = at.address() > 0 ? ExbType.VECTOR3F : type;
        return used.size() > found.size() ? used : found;
    }

    private static Instruction instruction(TextNode node, Context context) {
        Fields fields = Fields.of(node, "an instruction");
        Opcode opcode = Opcode.values()[fields.get("Type").asIndexIn(OPCODES, "instruction")];
        Instruction instruction = opcode == Opcode.END ? Instruction.END : withOperands(opcode, fields, context);
        fields.warnOfOthers(context);
        return instruction;
    }

    private static Instruction withOperands(Opcode opcode, Fields fields, Context context) {
        ExbType type = ExbType.values()[fields.get("Data Type").asIndexIn(TYPES, "type")];
        if (opcode == Opcode.CFN) {
            return Instruction.call(
                    type,
                    fields.get("Signature").asString(),
                    fields.get("Static Memory Index").asInt(0, 0xFFFF));
        }
        fields.ignore("LHS Source", "RHS Source", "LHS Index/Value", "RHS Index/Value", "LHS Value", "RHS Value");
        Operand a = opcode == Opcode.JMP
                ? Operand.NONE
                : operand(fields, "LHS", Instruction.typeOfA(opcode, type), context);
        Operand b = Operand.NONE;
        if (opcode.isJump()) {
            b = new Operand.Target(
                    immediate(fields, "RHS", ExbType.INT, context).asInt(0, 0xFFFF));
        } else if (opcode.isBinary()) {
            b = operand(fields, "RHS", Instruction.typeOfB(opcode, type), context);
        }
        Optional<TextNode> component = fields.optional("Sub Data Type");
        if (component.isPresent()) {
            int axis = component.get().asIndexIn(COMPONENTS, "component");
            if (!(b instanceof Operand.Location at) || !at.area().isUser() || at.address() > 0xFF) {
                throw component.get().error("only a UserIn or UserOut with an index up to 255 can have a component");
            }
            b = Operand.Location.component(at.area(), at.address(), axis);
        }
        return new Instruction(opcode, type, a, b);
    }

    private static Operand operand(Fields fields, String side, ExbType type, Context context) {
        TextNode source = fields.get(side + " Source");
        int kind = source.asIndexIn(SOURCES, "source");
        Area area = Codes.area(kind);
        if (area != null) {
            return new Operand.Location(area, fields.get(side + " Index/Value").asInt(0, 0xFFFF));
        }
        if (type.size() == 0 || (type == ExbType.STRING) != (kind == Codes.STRING || kind == Codes.CONSTANT_STRING)) {
            throw source.error(
                    "the source " + source.asString() + " cannot give the type " + TYPES.get(type.ordinal()));
        }
        TextNode stated = kind == Codes.IMMEDIATE && type != ExbType.VECTOR3F
                ? immediate(fields, side, type, context)
                : fields.get(side + " Value");
        return new Operand.Literal(constant(stated, type), kind >= Codes.CONSTANT);
    }

    /** A number that lies in the instruction, which the tools print twice. */
    private static TextNode immediate(Fields fields, String side, ExbType type, Context context) {
        String rawKey = side + " Index/Value";
        TextNode stated = fields.optional(side + " Value").orElseGet(() -> fields.get(rawKey));
        TextNode raw = fields.optional(rawKey).orElse(stated);
        if (!constant(raw, type).equals(constant(stated, type))) {
            context.report(
                    TWO_VALUES,
                    stated.place(),
                    side + " Value is " + stated + ", but " + rawKey + " is " + raw + "; the first is used");
        }
        return stated;
    }

    private static Value constant(TextNode node, ExbType type) {
        return switch (type) {
            case STRING -> Value.of(node.asString());
            case VECTOR3F -> Value.of(node.asVector());
            // The factor of a vector was once printed with the two floats that follow it.
            case FLOAT -> Value.of(node instanceof Sequence ? node.asVector().x() : node.asFloat());
            default ->
                type == ExbType.BOOL && node instanceof Scalar scalar && scalar.type() == Scalar.Type.BOOLEAN
                        ? Value.of(node.asBoolean())
                        : Codes.scalar(type, node.asBits32());
        };
    }
}
