package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.exb.ExbType;

/** A blackboard entry while it runs. Files that inherit an entry share one of these. */
final class Variable {
    final String name;
    private final BlackboardType type;
    private Value value;
    /** Whether a scenario can set it by its name. */
    boolean settable;

    int writtenAt = -1;

    Variable(String name, BlackboardEntry entry) {
        this.name = name;
        this.type = entry.type();
        this.value = fit(entry.value());
    }

    Value value() {
        return value;
    }

    /** Sets the value, and says whether that changed it. One that does not suit the type is an error. */
    boolean set(Value other) {
        Value old = value;
        value = fit(other);
        return !value.equals(old);
    }

    private Value fit(Value other) {
        try {
            return switch (type) {
                case STRING -> ExbType.STRING.fit(other);
                case INT -> ExbType.INT.fit(other);
                case UINT -> ExbType.UINT.fit(other);
                case FLOAT -> ExbType.FLOAT.fit(other);
                case BOOL -> ExbType.BOOL.fit(other);
                case VECTOR -> ExbType.VECTOR3F.fit(other);
                case POINTER -> other;
            };
        } catch (GanglionException e) {
            throw GanglionException.usage(
                    "the blackboard entry '" + name + "' is of the type " + type.word() + ": " + e.problem());
        }
    }
}
