package dev.ganglion.formats.asb.schema;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.exb.ExbType;

/** The types of parameter. */
public enum ValueType {
    FLOAT(0f, BlackboardType.FLOAT, ExbType.FLOAT),
    INT(0, BlackboardType.INT, ExbType.INT),
    BOOL(false, BlackboardType.BOOL, ExbType.BOOL),
    STRING("", BlackboardType.STRING, ExbType.STRING),
    VECTOR(Vector3.ZERO, BlackboardType.VECTOR, ExbType.VECTOR3F);

    @SuppressWarnings("ImmutableEnumChecker") // One of five immutable types.
    private final Object zero;

    private final BlackboardType list;
    private final ExbType exb;

    ValueType(Object zero, BlackboardType list, ExbType exb) {
        this.zero = zero;
        this.list = list;
        this.exb = exb;
    }

    public static ValueType of(Parameter<?> parameter) {
        Object value = parameter.value();
        if (value instanceof Float) {
            return FLOAT;
        } else if (value instanceof Boolean) {
            return BOOL;
        } else if (value instanceof String) {
            return STRING;
        } else if (value instanceof Integer) {
            return INT;
        } else if (value instanceof Vector3) {
            return VECTOR;
        }
        throw GanglionException.invalid(
                Place.NOWHERE, "a parameter cannot hold a " + value.getClass().getSimpleName());
    }

    /** The type that a literal's spelling gives, where no field does. */
    public static ValueType spelt(TextNode node) {
        if (!(node instanceof Scalar scalar)) {
            return VECTOR;
        }
        return switch (scalar.type()) {
            case BOOLEAN -> BOOL;
            case INTEGER -> INT;
            case FLOAT -> FLOAT;
            case STRING, NULL -> STRING;
        };
    }

    /** The value that a parameter holds, whatever its source. */
    public static Value valueOf(Parameter<?> parameter) {
        Object value = parameter.value();
        return switch (of(parameter)) {
            case FLOAT -> Value.of((float) value);
            case INT -> Value.of((int) value);
            case BOOL -> Value.of((boolean) value);
            case STRING -> Value.of((String) value);
            case VECTOR -> Value.of((Vector3) value);
        };
    }

    public Object read(TextNode node) {
        return switch (this) {
            case FLOAT -> Float.valueOf(node.asFloat());
            case INT -> Integer.valueOf(node.asBits32());
            case BOOL -> Boolean.valueOf(node.asBoolean());
            case STRING -> node.asString();
            case VECTOR -> node.asVector();
        };
    }

    public Object zero() {
        return zero;
    }

    /** The blackboard's list for this type. */
    public BlackboardType list() {
        return list;
    }

    public ExbType exb() {
        return exb;
    }

    public String word() {
        return list.word();
    }
}
