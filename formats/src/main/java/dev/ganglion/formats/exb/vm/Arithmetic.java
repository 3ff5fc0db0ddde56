package dev.ganglion.formats.exb.vm;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Opcode;
import dev.ganglion.formats.exb.binary.Codes;

/** What the opcodes compute. */
public final class Arithmetic {
    private Arithmetic() {}

    /** Whether an opcode that works on A has a meaning for this type. */
    public static boolean allows(Opcode opcode, ExbType type) {
        boolean whole = type == ExbType.INT || type == ExbType.UINT;
        boolean number = whole || type == ExbType.FLOAT;
        return switch (opcode) {
            case STR, EQL, NEQ -> type.size() > 0;
            case NEG -> type == ExbType.INT || type == ExbType.FLOAT || type == ExbType.VECTOR3F;
            case NOT, LAN, LOR -> type == ExbType.BOOL;
            case ADD, SUB -> number || type == ExbType.VECTOR3F;
            case MUL, DIV, LST, LTE, GRT, GTE -> number;
            case MOD, INC, DEC, LSH, RSH, XOR -> whole;
            case VMS, VDS -> type == ExbType.VECTOR3F;
            case AND, ORR -> whole || type == ExbType.BOOL;
            case END, CFN, JZE, JMP -> true;
        };
    }

    /** The new value of A, for an opcode that {@link #allows} the type. With one operand, B is A again. */
    static Value apply(Opcode opcode, ExbType type, Value a, Value b) {
        if (opcode == Opcode.EQL || opcode == Opcode.NEQ) {
            return Value.of(same(a, b) == (opcode == Opcode.EQL));
        }
        return switch (type) {
            case BOOL -> Value.of(ofBools(opcode, a.asBoolean(), b.asBoolean()));
            case FLOAT -> ofFloats(opcode, a.asFloat(), b.asFloat());
            case VECTOR3F -> Value.of(ofVector(opcode, a.asVector(), b));
            default ->
                opcode.isComparison()
                        ? Value.of(compare(opcode, (double) whole(a), (double) whole(b)))
                        : Codes.scalar(type, (int) ofWholes(opcode, whole(a), whole(b)));
        };
    }

    /** Whether an int result is one of those whose exact value in the game is not known. */
    static boolean isEdgeCase(Opcode opcode, Value a, Value b, Value result) {
        if (!(result instanceof Value.Int)) {
            return false;
        }
        return switch (opcode) {
            case DIV, MOD -> whole(a) < 0 || whole(b) < 0;
            case LSH, RSH -> whole(b) < 0 || whole(b) > 31;
            default -> ofWholes(opcode, whole(a), whole(b)) != whole(result);
        };
    }

    private static long whole(Value value) {
        return ((Value.Int) value).value();
    }

    private static boolean same(Value a, Value b) {
        if (a instanceof Value.Vector vector) {
            Vector3 u = vector.value();
            Vector3 v = b.asVector();
            return u.x() == v.x() && u.y() == v.y() && u.z() == v.z();
        }
        return a instanceof Value.Real real ? real.value() == b.asFloat() : a.equals(b);
    }

    private static boolean ofBools(Opcode opcode, boolean a, boolean b) {
        return switch (opcode) {
            case NOT -> !a;
            case AND, LAN -> a && b;
            default -> a || b;
        };
    }

    private static boolean compare(Opcode opcode, double a, double b) {
        return switch (opcode) {
            case LST -> a < b;
            case LTE -> a <= b;
            case GRT -> a > b;
            default -> a >= b;
        };
    }

    /** In 64 bits, where ints are signed and uints are not, so that one piece of code serves both. */
    private static long ofWholes(Opcode opcode, long a, long b) {
        return switch (opcode) {
            case NEG -> -a;
            case ADD -> a + b;
            case SUB -> a - b;
            case MUL -> a * b;
            case DIV -> b == 0 ? 0 : a / b;
            case MOD -> b == 0 ? 0 : a % b;
            case INC -> a + 1;
            case DEC -> a - 1;
            case LSH -> a << (b & 31);
            case RSH -> a >> (b & 31);
            case AND -> a & b;
            case XOR -> a ^ b;
            default -> a | b;
        };
    }

    private static Value ofFloats(Opcode opcode, float a, float b) {
        return switch (opcode) {
            case NEG -> Value.of(-a);
            case ADD -> Value.of(a + b);
            case SUB -> Value.of(a - b);
            case MUL -> Value.of(a * b);
            case DIV -> Value.of(a / b);
            default -> Value.of(compare(opcode, a, b));
        };
    }

    private static Vector3 ofVector(Opcode opcode, Vector3 a, Value b) {
        return switch (opcode) {
            case NEG -> new Vector3(-a.x(), -a.y(), -a.z());
            case ADD -> add(a, b.asVector());
            case SUB -> subtract(a, b.asVector());
            case VMS -> scale(a, b.asFloat());
            default -> divide(a, b.asFloat());
        };
    }

    public static Vector3 add(Vector3 a, Vector3 b) {
        return new Vector3(a.x() + b.x(), a.y() + b.y(), a.z() + b.z());
    }

    public static Vector3 subtract(Vector3 a, Vector3 b) {
        return new Vector3(a.x() - b.x(), a.y() - b.y(), a.z() - b.z());
    }

    public static Vector3 scale(Vector3 a, float factor) {
        return new Vector3(a.x() * factor, a.y() * factor, a.z() * factor);
    }

    public static Vector3 divide(Vector3 a, float divisor) {
        return new Vector3(a.x() / divisor, a.y() / divisor, a.z() / divisor);
    }

    /** A vector's x, y or z, for 0, 1 or 2. */
    public static Value component(Value vector, int axis) {
        Vector3 v = vector.asVector();
        return Value.of(axis == 0 ? v.x() : axis == 1 ? v.y() : v.z());
    }

    public static float dot(Vector3 a, Vector3 b) {
        return a.x() * b.x() + a.y() * b.y() + a.z() * b.z();
    }

    public static float length(Vector3 a) {
        return (float) Math.sqrt(dot(a, a));
    }

    public static Vector3 cross(Vector3 a, Vector3 b) {
        return new Vector3(a.y() * b.z() - a.z() * b.y(), a.z() * b.x() - a.x() * b.z(), a.x() * b.y() - a.y() * b.x());
    }

    /** Zero stays zero. */
    public static Vector3 unit(Vector3 a) {
        return length(a) == 0 ? a : divide(a, length(a));
    }

    /** Unsigned, in radians. */
    public static float angle(Vector3 a, Vector3 b) {
        return (float) StrictMath.atan2(length(cross(a, b)), dot(a, b));
    }

    public static Vector3 withoutY(Vector3 a) {
        return new Vector3(a.x(), 0, a.z());
    }
}
