package dev.ganglion.formats.i76;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The known classes of object. */
public enum ObjectClass {
    CAR(1),
    BUILDING(2),
    SCENERY(3),
    SIGN(4),
    GATE(7),
    EMPLACEMENT(8),
    HELICOPTER(9),
    SPINNER(10),
    RAMP(11),
    BRIDGE(12),
    PAVED_JUNCTION(80),
    DIRT_JUNCTION(82),
    WASH_JUNCTION(83);

    private final int id;

    ObjectClass(int id) {
        this.id = id;
    }

    /** The number in the file. */
    public int id() {
        return id;
    }

    public static Optional<ObjectClass> of(int id) {
        return Arrays.stream(values()).filter(known -> known.id == id).findFirst();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
