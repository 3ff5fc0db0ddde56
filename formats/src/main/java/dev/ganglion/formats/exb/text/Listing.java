package dev.ganglion.formats.exb.text;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Instruction;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.Operand;
import dev.ganglion.formats.exb.Signature;
import java.util.ArrayList;
import java.util.List;

/** Prints instructions as the reference tool does: {@code GRT float GMem[0x0], float 2.5}. */
public final class Listing {
    /** By {@link ExbType}. */
    static final List<String> PREFIXES = List.of("none", "imm", "bool", "int", "uint", "float", "str", "vec3f");
    /** By {@link Area}. */
    static final List<String> AREAS = List.of("GMem", "Out", "In", "LMem32", "LMem64", "UserOut", "UserIn");
    /** In an exact line, marks a constant that is not where the game's compiler would put it. */
    static final String MISPLACED = "~";

    /** Spells an operand's location or literal, without the type in front. */
    @FunctionalInterface
    public interface Speller {
        String spell(Operand operand, ExbType type);
    }

    private Listing() {}

    /** A routine with each line's address in front. */
    public static List<String> lines(List<Instruction> routine) {
        List<String> lines = new ArrayList<>(routine.size());
        for (Instruction instruction : routine) {
            lines.add(address(lines.size()) + line(instruction, Listing::spell));
        }
        return lines;
    }

    /** What stands in front of the instruction with this number. */
    public static String address(int number) {
        String hex = Integer.toHexString(number * 8);
        return "0x" + "0".repeat(Math.max(0, 4 - hex.length())) + hex + "    ";
    }

    /** A line that also shows what the reference tool's does not: where constants lie, and all their bits. */
    public static String exact(Instruction instruction) {
        return line(instruction, (operand, type) -> {
            if (!(operand instanceof Operand.Literal literal)) {
                return spell(operand, type);
            }
            String mark = literal.equals(Operand.Literal.of(literal.value())) ? "" : MISPLACED;
            return mark + literal(literal.value(), type, true);
        });
    }

    public static String line(Instruction instruction, Speller speller) {
        ExbType type = instruction.type();
        StringBuilder line = new StringBuilder(48).append(instruction.opcode().name());
        if (instruction.opcode() == Opcode.END) {
            return line.toString();
        }
        line.append(' ');
        ExbType implied =
                instruction.b() instanceof Operand.Callee callee ? resultOf(callee.signature()) : ExbType.NONE;
        if (type != implied || instruction.opcode().compareTo(Opcode.CFN) < 0) {
            line.append(PREFIXES.get(type.ordinal())).append(' ');
        }
        if (instruction.b() instanceof Operand.Callee callee) {
            return line + speller.spell(callee, type) + ", " + speller.spell(instruction.a(), type);
        }
        if (instruction.opcode() != Opcode.JMP) {
            line.append(speller.spell(instruction.a(), instruction.typeOfA()));
        }
        if (instruction.b() instanceof Operand.Target target) {
            line.append(instruction.opcode() == Opcode.JMP ? "" : ", ").append(hex(target.instruction() * 8));
        } else if (instruction.opcode().isBinary()) {
            line.append(", ")
                    .append(PREFIXES.get(instruction.typeOfB().ordinal()))
                    .append(' ');
            line.append(speller.spell(instruction.b(), instruction.typeOfB()));
        }
        return line.toString();
    }

    /** The type that a signature's first word names, even if the others are not known. */
    static ExbType resultOf(String signature) {
        int open = signature.lastIndexOf('(');
        int comma = signature.indexOf(',', open + 1);
        return Signature.parse("f"
                        + (comma < 0 ? signature : signature.substring(0, comma) + ")").substring(Math.max(0, open)))
                .map(Signature::result)
                .orElse(ExbType.NONE);
    }

    /** The reference tool's spelling. */
    public static String spell(Operand operand, ExbType type) {
        if (operand instanceof Operand.Location at) {
            String area = AREAS.get(at.area().ordinal());
            int offset = at.componentOffset();
            return at.isComponent(type) && offset % 4 == 0 && offset <= 8
                    ? area + "[" + hex(at.vectorIndex()) + "]." + "xyz".charAt(offset / 4)
                    : area + "[" + hex(at.address()) + "]";
        }
        return operand instanceof Operand.Callee callee
                ? signature(callee.signature())
                : literal(((Operand.Literal) operand).value(), type, false);
    }

    /** A signature that would not be read back bare, which no game has, goes in quotes. */
    private static String signature(String text) {
        boolean bare = text.equals(text.stripLeading())
                && !text.startsWith("\"")
                && !PREFIXES.contains(Assembler.firstWord(text));
        return bare ? text : '"' + text + '"';
    }

    private static String hex(int number) {
        return "0x" + Integer.toHexString(number);
    }

    private static String literal(Value value, ExbType type, boolean exact) {
        return switch (type) {
            case BOOL ->
                exact && value instanceof Value.Int
                        ? Integer.toString(value.asInt())
                        : value.asBoolean() ? "True" : "False";
            case UINT -> Integer.toUnsignedString(value.asInt());
            case FLOAT -> real(value.asFloat(), exact);
            case STRING -> '"' + value.asString() + '"';
            case VECTOR3F -> {
                Vector3 v = value.asVector();
                yield "(" + real(v.x(), exact) + ", " + real(v.y(), exact) + ", " + real(v.z(), exact) + ")";
            }
            default -> Integer.toString(value.asInt());
        };
    }

    private static String real(float value, boolean exact) {
        if (exact && Float.isNaN(value)) {
            return "NaN:" + Integer.toHexString(Float.floatToRawIntBits(value));
        }
        return exact ? Numbers.brief(value) : Numbers.python(value);
    }
}
