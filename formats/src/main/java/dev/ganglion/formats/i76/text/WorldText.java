package dev.ganglion.formats.i76.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.i76.Terrain;
import dev.ganglion.formats.i76.WorldSettings;
import dev.ganglion.formats.i76.binary.MissionWriter;
import dev.ganglion.formats.i76.binary.NameFields;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code world} and {@code terrain} of a mission's text. */
final class WorldText {
    /** For a mission written from nothing: fair grip and little drag on all ground. */
    private static final WorldSettings.Surface FIRM = new WorldSettings.Surface(1.9f, 0.03f, 0, 0, 0);

    private static final Pattern SQUARE = Pattern.compile("([0-7]?[0-9])\\s*,\\s*([0-7]?[0-9])");

    private WorldText() {}

    static Mapping write(WorldSettings world) {
        Mapping.Builder out = Mapping.builder()
                .put("revision", world.revision())
                .putUnlessEmpty("title", Scalar.of(world.title()))
                .put("music", world.musicTrack())
                .put("hour", world.hour())
                .put("view-distance", world.viewDistance());
        world.assets().forEach((asset, file) -> out.put(asset.toString(), file));
        return out.put("surfaces", Sequence.of(world.surfaces(), WorldText::write))
                .build();
    }

    private static Mapping write(WorldSettings.Surface surface) {
        Mapping.Builder out = Mapping.builder()
                .put("grip", Values.number(surface.grip()))
                .put("drag", Values.number(surface.drag()))
                .put("bump", Values.number(surface.bump()));
        Values.putUnless(0, out, "damage", surface.damage());
        return Values.putUnless(0, out, "unused", surface.unused()).build();
    }

    static WorldSettings world(TextNode node, Context context) {
        Fields fields = Fields.of(node, "the world");
        context.mark(fields.optional("revision").orElse(node).place(), "world");
        Map<WorldSettings.Asset, String> assets = new EnumMap<>(WorldSettings.Asset.class);
        for (WorldSettings.Asset asset : WorldSettings.Asset.values()) {
            assets.put(asset, Values.name(fields, asset.toString(), NameFields.FILE));
        }
        WorldSettings world = new WorldSettings(
                Values.bits(fields, "revision", WorldSettings.GOLD_REVISION),
                Values.bits(fields, "music", 0),
                assets,
                Values.bits(fields, "hour", 12),
                fields.has("surfaces")
                        ? fields.list("surfaces", WorldText::surface)
                        : Collections.nCopies(WorldSettings.SURFACES, FIRM),
                Values.bits(fields, "view-distance", 600),
                Values.name(fields, "title", NameFields.TITLE));
        fields.refuseOthers();
        String suspect = world.surfaces().size() == WorldSettings.SURFACES ? "horizon" : "surfaces";
        MissionWriter.requireFit(world, fields.optional(suspect).orElse(node).place());
        return world;
    }

    private static WorldSettings.Surface surface(TextNode node) {
        Fields fields = Fields.of(node, "a surface");
        WorldSettings.Surface surface = new WorldSettings.Surface(
                Values.number(fields.get("grip")),
                Values.number(fields.get("drag")),
                fields.optional("bump").map(Values::number).orElse(0f),
                Values.bits(fields, "unused", 0),
                Values.bits(fields, "damage", 0));
        fields.refuseOthers();
        return surface;
    }

    static Mapping write(Terrain terrain) {
        Mapping.Builder squares = Mapping.builder();
        terrain.squares().forEach(square -> squares.put(square.column() + "," + square.row(), square.zone()));
        Mapping.Builder out = Mapping.builder()
                .putUnlessEmpty("file", Scalar.of(terrain.file()))
                .put("zones", terrain.zones())
                .putUnlessEmpty("squares", squares.build());
        return Values.putUnless(Terrain.NONE.reserved(), out, "reserved", terrain.reserved())
                .build();
    }

    static Terrain terrain(TextNode node, Context context) {
        Fields fields = Fields.of(node, "the terrain");
        context.mark(node.place(), "terrain");
        Map<Integer, Terrain.Square> squares = new HashMap<>();
        int highest = -1;
        for (Mapping.Entry entry : fields.table("squares")) {
            Matcher where = SQUARE.matcher(entry.name());
            if (!where.matches()) {
                throw entry.key().expected("a square as 'column,row', each from 0 to 79");
            }
            Terrain.Square square = new Terrain.Square(
                    Integer.parseInt(where.group(1)),
                    Integer.parseInt(where.group(2)),
                    entry.value().asInt(0, Terrain.NO_ZONE - 1));
            if (squares.put(square.row() * Terrain.SIDE + square.column(), square) != null) {
                throw entry.key().error("the square " + entry.name() + " is repeated. Keep one");
            }
            highest = Math.max(highest, square.zone());
        }
        Terrain terrain = new Terrain(
                Values.name(fields, "file", NameFields.FILE),
                fields.integer("zones", 0, 255, highest + 1),
                List.copyOf(squares.values()),
                fields.integer("reserved", 0, 255, Terrain.NONE.reserved()));
        fields.refuseOthers();
        return terrain;
    }
}
