package dev.ganglion.formats.blackboard;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.sim.Value;
import java.util.Locale;

/** The types, in the order of the file. It is not the order of a node's parameters. */
public enum BlackboardType {
    STRING,
    INT,
    /** Only in the newest versions. */
    UINT,
    FLOAT,
    BOOL,
    VECTOR,
    POINTER;

    /** The type in messages and in the named form: {@code string}, {@code int} and so on. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The empty string, 0, false, the zero vector, or for a pointer no value. */
    public Value zero() {
        return switch (this) {
            case STRING -> Value.of("");
            case INT, UINT -> Value.of(0);
            case FLOAT -> Value.of(0f);
            case BOOL -> Value.of(false);
            case VECTOR -> Value.of(Vector3.ZERO);
            case POINTER -> Value.none();
        };
    }
}
