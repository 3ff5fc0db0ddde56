package dev.ganglion.formats.exb;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;

/**
 * One step of a routine.
 *
 * @param type that of A; of a call, its result
 */
public record Instruction(Opcode opcode, ExbType type, Operand a, Operand b) {
    public static final Instruction END = new Instruction(Opcode.END, ExbType.NONE, Operand.NONE, Operand.NONE);

    public Instruction {
        boolean fits = switch (opcode) {
            case END -> a instanceof Operand.None && b instanceof Operand.None;
            case CFN -> a instanceof Operand.Location at && at.area() == Area.GLOBAL && b instanceof Operand.Callee;
            case JZE -> isValue(a) && b instanceof Operand.Target;
            case JMP -> a instanceof Operand.None && b instanceof Operand.Target;
            default -> isValue(a) && (opcode.isUnary() ? b instanceof Operand.None : isValue(b));
        };
        if (!fits) {
            throw GanglionException.invalid(Place.NOWHERE, opcode + " cannot take the operands " + a + " and " + b);
        }
    }

    private static boolean isValue(Operand operand) {
        return operand instanceof Operand.Location || operand instanceof Operand.Literal;
    }

    /** A call whose arguments lie packed in global memory from an offset. */
    public static Instruction call(ExbType result, String signature, int offset) {
        return new Instruction(
                Opcode.CFN, result, new Operand.Location(Area.GLOBAL, offset), new Operand.Callee(signature));
    }

    public static Instruction jump(int target) {
        return new Instruction(Opcode.JMP, ExbType.NONE, Operand.NONE, new Operand.Target(target));
    }

    public static Instruction jumpUnless(Operand condition, int target) {
        return new Instruction(Opcode.JZE, ExbType.NONE, condition, new Operand.Target(target));
    }

    /** The type that A has in an instruction of this opcode and type. */
    public static ExbType typeOfA(Opcode opcode, ExbType type) {
        return opcode == Opcode.JZE ? ExbType.BOOL : type;
    }

    /** The type that B has in an instruction of this opcode and type. */
    public static ExbType typeOfB(Opcode opcode, ExbType type) {
        return opcode == Opcode.VMS || opcode == Opcode.VDS ? ExbType.FLOAT : type;
    }

    public ExbType typeOfA() {
        return typeOfA(opcode, type);
    }

    public ExbType typeOfB() {
        return typeOfB(opcode, type);
    }
}
