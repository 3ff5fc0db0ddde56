package dev.ganglion.formats.ainb;

import dev.ganglion.core.Vector3;
import java.util.Locale;

/** The types of properties, inputs and outputs, in the order in which a file stores them. */
public enum ParameterType {
    INT,
    BOOL,
    FLOAT,
    STRING,
    VECTOR,
    POINTER;

    /** Zero, false or empty. */
    public ParameterValue zero() {
        return switch (this) {
            case INT -> ParameterValue.of(0);
            case BOOL -> ParameterValue.of(false);
            case FLOAT -> ParameterValue.of(0f);
            case STRING -> ParameterValue.of("");
            case VECTOR -> ParameterValue.of(Vector3.ZERO);
            case POINTER -> new ParameterValue.Pointer("");
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
