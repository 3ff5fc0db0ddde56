package dev.ganglion.formats.blackboard;

import dev.ganglion.core.sim.Value;
import org.jspecify.annotations.Nullable;

/**
 * One variable.
 *
 * @param value what it starts as. A bool stored as neither 0 nor 1 keeps its number, so ask with {@link
 *     Value#asBoolean}
 * @param notes a comment; an ASB has no room for it
 * @param file the path of the table that declares the entry, or null
 * @param patch for an int, the enum value that the game puts in the place of {@code value}, or null
 */
public record BlackboardEntry(
        BlackboardType type,
        String name,
        Value value,
        String notes,
        Blackboard.Inherit inherit,
        @Nullable String file,
        @Nullable EnumPatch patch) {
    /** An entry with no notes, file or patch. */
    public static BlackboardEntry of(BlackboardType type, String name, Value value, Blackboard.Inherit inherit) {
        return new BlackboardEntry(type, name, value, "", inherit, null, null);
    }

    public BlackboardEntry withValue(Value other) {
        return new BlackboardEntry(type, name, other, notes, inherit, file, patch);
    }

    public BlackboardEntry withPatch(@Nullable EnumPatch other) {
        return new BlackboardEntry(type, name, value, notes, inherit, file, other);
    }
}
