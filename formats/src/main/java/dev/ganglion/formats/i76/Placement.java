package dev.ganglion.formats.i76;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Vector3;

/**
 * An object in the world: a car, a building, a marker or any other.
 *
 * @param position the game replaces its y by the height of the ground
 * @param classId see {@link ObjectClass}
 * @param team from 1 to 7, or 0 for nobody's
 * @param reserved up to 36 bytes that the game does not read, without the zeros at their end
 * @param extra bytes that follow the known fields in the chunk
 */
public record Placement(
        ObjectKey key, Axes axes, Vector3 position, int classId, int flags, int team, Bytes reserved, Bytes extra) {
    /** The flag of the player's car. */
    public static final int PLAYER = 0x10;

    /** An upright object of nobody's team. */
    public static Placement of(ObjectKey key, ObjectClass kind, float x, float z, float heading) {
        return new Placement(
                key, Axes.facing(heading), new Vector3(x, 0, z), kind.id(), 0, 0, Bytes.EMPTY, Bytes.EMPTY);
    }

    public boolean isPlayer() {
        return (flags & PLAYER) != 0;
    }

    public Placement withAxes(Axes other) {
        return new Placement(key, other, position, classId, flags, team, reserved, extra);
    }

    public Placement withPosition(Vector3 other) {
        return new Placement(key, axes, other, classId, flags, team, reserved, extra);
    }
}
