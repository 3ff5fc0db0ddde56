package dev.ganglion.formats.exb;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.blackboard.BlackboardType;
import java.util.Locale;
import java.util.stream.Stream;

/** The type of an operand, or of an expression's input or output. */
public enum ExbType {
    NONE(0),
    /** No direct input or output. Only an expression's input and output have this type. */
    IMM(0),
    BOOL(4),
    INT(4),
    /** From version 3 on. */
    UINT(4),
    FLOAT(4),
    STRING(8),
    VECTOR3F(12);

    private final int size;

    ExbType(int size) {
        this.size = size;
    }

    /** The bytes that a value takes in memory. */
    public int size() {
        return size;
    }

    /** False, 0, the empty string or the zero vector. */
    public Value zero() {
        return switch (this) {
            case NONE, IMM -> Value.none();
            case BOOL -> Value.of(false);
            case INT, UINT -> Value.of(0);
            case FLOAT -> Value.of(0f);
            case STRING -> Value.of("");
            case VECTOR3F -> Value.of(Vector3.ZERO);
        };
    }

    /** A value as this type holds it. One that does not fit is an error. */
    public Value fit(Value value) {
        return switch (this) {
            case NONE, IMM -> Value.none();
            case BOOL -> value instanceof Value.Bool ? value : Value.of(value.asBoolean());
            case INT -> same(value, Value.of(bitsOf(value)));
            case UINT -> same(value, Value.of(Integer.toUnsignedLong(bitsOf(value))));
            case FLOAT -> value instanceof Value.Real ? value : Value.of(value.asFloat());
            case STRING -> value instanceof Value.Str ? value : Value.of(value.asString());
            case VECTOR3F -> value instanceof Value.Vector ? value : Value.of(value.asVector());
        };
    }

    /** A search knows a value by its identity. */
    private static Value same(Value given, Value fitted) {
        return given.equals(fitted) ? given : fitted;
    }

    private static int bitsOf(Value value) {
        return value instanceof Value.Int whole && whole.value() == (int) whole.value()
                ? (int) whole.value()
                : value.asInt();
    }

    /** The type of the blackboard entries that hold such a value. Pointers hold none. */
    public BlackboardType blackboardType() {
        return switch (this) {
            case NONE, IMM -> BlackboardType.POINTER;
            case BOOL -> BlackboardType.BOOL;
            case INT -> BlackboardType.INT;
            case UINT -> BlackboardType.UINT;
            case FLOAT -> BlackboardType.FLOAT;
            case STRING -> BlackboardType.STRING;
            case VECTOR3F -> BlackboardType.VECTOR;
        };
    }

    /** The type of a blackboard entry's value; {@link #NONE} for a pointer. */
    public static ExbType of(BlackboardType type) {
        return Stream.of(values())
                .filter(each -> each.blackboardType() == type)
                .findFirst()
                .orElseThrow();
    }

    /** The type in messages and source code: {@code bool}, {@code int}, {@code vector} and so on. */
    public String word() {
        return this == VECTOR3F ? "vector" : name().toLowerCase(Locale.ROOT);
    }
}
