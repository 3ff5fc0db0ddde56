package dev.ganglion.formats.i76.named;

import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape;
import dev.ganglion.formats.i76.WorldSettings;
import dev.ganglion.formats.i76.text.ObjectText;
import dev.ganglion.formats.i76.text.RoadText;
import java.util.ArrayList;
import java.util.List;

/** What a mission's named form may hold. */
final class MissionShape {
    private static final Shape NUMBERS = Shape.ANY;
    private static final Shape POINTS = Shape.list(NUMBERS);
    private static final Shape.Field EXTRA = field("extra", Shape.TEXT, "Bytes after the known fields, in hex");

    private MissionShape() {}

    static Shape of() {
        return Shape.struct(
                field(Named.FORMAT, Shape.choice(List.of("i76")), "The format"),
                field(Named.VERSION, Shape.INTEGER, "The version of the named form"),
                field("world", world(), "The world's settings"),
                field("terrain", terrain(), "Which zone of the .ter file lies where"),
                field(
                        "objects",
                        ordered(object(false)),
                        "Objects by key: a name, and @ with an instance unless that is 0"),
                field("entities", ordered(Shape.TEXT), "The script's names for objects"),
                field("paths", ordered(POINTS), "The script's paths, as points [x, z]"),
                field("clips", Shape.list(Shape.TEXT), "The script's clips; one that the source names is added"),
                field("actions", Shape.list(Shape.TEXT), "The action table, if it has unknown or repeated names"),
                field("variables", Shape.table(Shape.ANY), "Shared variables, with their initial values"),
                field("routines", ordered(Shape.SOURCE), "The source code of each routine"),
                field("machines", Shape.list(Shape.TEXT), "Routines to start, with their arguments, in order of turns"),
                field("fences", ordered(object(true)), "Fences and walls by key"),
                field("roads", ordered(road()), "Roads, under any labels"),
                field("chunks", Shape.ANY, "The file's chunks, if they are not the usual ones"),
                field("trailing", Shape.TEXT, "Bytes after the last chunk, in hex"));
    }

    private static Shape.Field field(String name, Shape shape, String description) {
        return Shape.field(name, shape, description);
    }

    private static Shape ordered(Shape value) {
        return new Shape.Table(value, true);
    }

    private static Shape world() {
        Shape surface = Shape.struct(
                field("grip", Shape.NUMBER, "Grip"),
                field("drag", Shape.NUMBER, "Rolling drag"),
                field("bump", Shape.NUMBER, "Bumpiness"),
                field("damage", Shape.INTEGER, "The rate of damage"),
                field("unused", Shape.INTEGER, "A word that the game does not read"));
        List<Shape.Field> fields = new ArrayList<>(List.of(
                field("revision", Shape.INTEGER, "9 for Gold and Nitro, 8 for the builds of 1997"),
                field("title", Shape.TEXT, "The name in the list of arenas"),
                field("music", Shape.INTEGER, "The track of the CD"),
                field("hour", Shape.INTEGER, "The hour of the day"),
                field("view-distance", Shape.INTEGER, "How far one sees, in metres")));
        for (WorldSettings.Asset asset : WorldSettings.Asset.values()) {
            fields.add(field(asset.toString(), Shape.TEXT, "The name of the " + asset + " file"));
        }
        fields.add(field("surfaces", Shape.list(surface), "How each of the terrain's eight surfaces drives"));
        return new Shape.Struct(fields);
    }

    private static Shape terrain() {
        return Shape.struct(
                field("file", Shape.TEXT, "The .ter file beside the mission"),
                field("zones", Shape.INTEGER, "How many zones it holds"),
                field("squares", Shape.table(Shape.INTEGER), "The zone of each square of 640 m, by 'column,row'"),
                field("reserved", Shape.INTEGER, "A byte that the game does not read"));
    }

    private static Shape object(boolean fence) {
        List<Shape.Field> fields = new ArrayList<>(List.of(
                field("class", Shape.ANY, "A number, or one of: " + String.join(", ", ObjectText.CLASSES)),
                field("at", NUMBERS, "The position, [x, z] or [x, y, z]"),
                field("heading", Shape.NUMBER, "Degrees: 0 faces north and 90 east"),
                field("axes", NUMBERS, "The right, up and forward axes of an object that is not upright"),
                field("player", Shape.BOOLEAN, "Whether this is the player's car"),
                field("team", Shape.INTEGER, "1 to 7, or 0 for nobody's"),
                field("flags", Shape.INTEGER, "The other flags"),
                field("reserved", Shape.TEXT, "Up to 36 bytes that the game does not read, in hex"),
                EXTRA));
        if (fence) {
            fields.add(field("points", POINTS, "The posts, as [x, z]"));
        }
        return new Shape.Struct(fields);
    }

    private static Shape road() {
        return Shape.struct(
                field("type", Shape.ANY, "A number, or one of: " + String.join(", ", RoadText.KINDS)),
                field("sections", POINTS, "Cuts across the road, as [left x, left z, right x, right z]"),
                field("through", POINTS, "In place of sections: the points [x, z] of the road's middle"),
                field("width", Shape.NUMBER, "With 'through': the width in metres"),
                EXTRA);
    }
}
