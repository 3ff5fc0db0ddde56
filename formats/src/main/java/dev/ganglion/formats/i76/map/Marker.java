package dev.ganglion.formats.i76.map;

import dev.ganglion.core.notation.Markup;
import dev.ganglion.formats.i76.ObjectClass;
import dev.ganglion.formats.i76.Placement;
import java.util.Locale;

/** How each kind of object is drawn: by shape as well as colour, and with its front upward. */
enum Marker {
    PLAYER("Player's car", "#f5b700", "M0-11L7 8L0 4L-7 8Z"),
    FRIEND("Car of the player's team", "#1f8a4c", "M0-9L6 7L0 3L-6 7Z"),
    CAR("Car", "#d1342f", "M0-9L6 7L-6 7Z"),
    HELICOPTER("Helicopter", "#d1342f", "M0-9L2-2L8 0L2 2L0 7L-2 2L-8 0L-2-2Z"),
    EMPLACEMENT("Gun emplacement", "#8f1d1a", "M-1-9H1V-4L5-1L3 5H-3L-5-1L-1-4Z"),
    SPAWN("Start point", "#1c9fb0", "M0-9L6 0H2.5V7H-2.5V0H-6Z"),
    REGEN("Repair point", "#1f8a4c", "M-2-6H2V-2H6V2H2V6H-2V2H-6V-2H-2Z"),
    CHECKPOINT("Race gate", "#ffffff", "M-8-3H-2L0-8L2-3H8V3H-8Z"),
    FLAG("Flag", "#c2379b", "M-1 7V-8L8-4L1-1V7Z"),
    BUILDING("Building", "#5d6470", "M-5 5V-4L0-7L5-4V5Z"),
    SCENERY("Scenery", "#7d8f5a", "M0-5L3.5-1L2.5 3.5H-2.5L-3.5-1Z"),
    SIGN("Sign or breakable", "#f08c2e", "M0-6L4 0L0 3L-4 0Z"),
    GATE("Gate", "#8a5a2b", "M-7-2H-2L0-6L2-2H7V2H-7Z"),
    SPINNER("Spinning object", "#7d8f5a", "M0-7L2-1L6 4L0 2L-6 4L-2-1Z"),
    RAMP("Ramp", "#f08c2e", "M-2-6H2L5 5H-5Z"),
    BRIDGE("Bridge", "#b9bec6", "M-4-6L0-9L4-6L3 0L4 7H-4L-3 0Z"),
    JUNCTION("Junction piece", "#b9bec6", "M-3 3V-2L0-4L3-2V3Z"),
    OTHER("Other object", "#ffffff", "M0-6L4-2V4H-4V-2Z");

    private final String caption;
    private final String colour;
    private final String outline;

    Marker(String caption, String colour, String outline) {
        this.caption = caption;
        this.colour = colour;
        this.outline = outline;
    }

    /** The marker for an object. The game tells start points, gates and flags by their names. */
    static Marker of(Placement object, int playersTeam) {
        String name = object.key().name().toLowerCase(Locale.ROOT);
        if (name.matches("a1flag[0-9]")) {
            return FLAG;
        }
        if (name.matches("check[0-9]+")) {
            return CHECKPOINT;
        }
        return ObjectClass.of(object.classId())
                .map(known -> switch (known) {
                    case CAR -> car(object, name, playersTeam);
                    case PAVED_JUNCTION, DIRT_JUNCTION, WASH_JUNCTION -> JUNCTION;
                    default -> valueOf(known.name());
                })
                .orElse(OTHER);
    }

    private static Marker car(Placement object, String name, int playersTeam) {
        if (name.matches("spawn|#spawn[0-9]")) {
            return SPAWN;
        }
        return name.equals("regen") ? REGEN : object.isPlayer() ? PLAYER : object.team() == playersTeam ? FRIEND : CAR;
    }

    String caption() {
        return caption;
    }

    /** Draws it, with a title that viewers show when it is pointed at. */
    void draw(Svg svg, double x, double y, double heading, String title) {
        String place =
                "translate(" + Markup.number(x) + " " + Markup.number(y) + ") rotate(" + Markup.number(heading) + ")";
        svg.open("path", "d", outline, "transform", place, "fill", colour, "stroke", Svg.INK, "stroke-width", "0.9")
                .element("title", title)
                .close("path");
    }
}
