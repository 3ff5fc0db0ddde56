package dev.ganglion.formats.i76.text;

import static dev.ganglion.core.declare.Codec.BITS;

import dev.ganglion.core.Context;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema.Order;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.formats.i76.Terrain;
import dev.ganglion.formats.i76.WorldSettings;
import dev.ganglion.formats.i76.binary.MissionWriter;
import dev.ganglion.formats.i76.binary.NameFields;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code world} and {@code terrain} of a mission's text. */
final class WorldText {
    /** For a mission written from nothing: fair grip and little drag on all ground. */
    private static final WorldSettings.Surface FIRM = new WorldSettings.Surface(1.9f, 0.03f, 0, 0, 0);

    private static final Pattern SQUARE = Pattern.compile("([0-7]?[0-9])\\s*,\\s*([0-7]?[0-9])");

    private WorldText() {}

    static WorldSettings world(Declaration<WorldSettings> d, Context context) {
        context.mark(d.at("revision").place(), "world");
        int revision = d.always(
                "revision",
                BITS,
                WorldSettings::revision,
                WorldSettings.GOLD_REVISION,
                "9 for Gold and Nitro, 8 for the builds of 1997");
        String title = d.optional(
                "title", Values.name(NameFields.TITLE), WorldSettings::title, "", "The name in the list of arenas");
        int music = d.always("music", BITS, WorldSettings::musicTrack, 0, "The track of the CD");
        int hour = d.always("hour", BITS, WorldSettings::hour, 12, "The hour of the day");
        int view = d.always("view-distance", BITS, WorldSettings::viewDistance, 600, "How far one sees, in metres");
        Map<WorldSettings.Asset, String> assets = new EnumMap<>(WorldSettings.Asset.class);
        for (WorldSettings.Asset asset : WorldSettings.Asset.values()) {
            assets.put(
                    asset,
                    d.always(
                            asset.toString(),
                            Values.name(NameFields.FILE),
                            own -> own.assets().get(asset),
                            "",
                            "The name of the " + asset + " file"));
        }
        Codec<List<WorldSettings.Surface>> eight =
                Codec.struct("a surface", WorldText::surface).list(Order.POSITION);
        List<WorldSettings.Surface> surfaces = d.always(
                "surfaces",
                eight,
                WorldSettings::surfaces,
                Collections.nCopies(WorldSettings.SURFACES, FIRM),
                "How each of the terrain's eight surfaces drives");
        WorldSettings world = new WorldSettings(revision, music, assets, hour, surfaces, view, title);
        if (d.isSound()) {
            MissionWriter.requireFit(
                    world,
                    d.at(surfaces.size() == WorldSettings.SURFACES ? "horizon" : "surfaces")
                            .place());
        }
        return world;
    }

    private static WorldSettings.Surface surface(Declaration<WorldSettings.Surface> d) {
        return new WorldSettings.Surface(
                d.required("grip", Values.NUMBER, WorldSettings.Surface::grip, "Grip"),
                d.required("drag", Values.NUMBER, WorldSettings.Surface::drag, "Rolling drag"),
                d.always("bump", Values.NUMBER, WorldSettings.Surface::bump, 0f, "Bumpiness"),
                d.last()
                        .optional(
                                "unused", BITS, WorldSettings.Surface::unused, 0, "A word that the game does not read"),
                d.optional("damage", BITS, WorldSettings.Surface::damage, 0, "The rate of damage"));
    }

    static Terrain terrain(Declaration<Terrain> d, Context context) {
        context.mark(d.at("").place(), "terrain");
        String file =
                d.optional("file", Values.name(NameFields.FILE), Terrain::file, "", "The .ter file beside the mission");
        Function<Terrain, List<Map.Entry<Scalar, Integer>>> zones = own -> own.squares().stream()
                .map(square -> Map.entry(Scalar.of(square.column() + "," + square.row()), square.zone()))
                .toList();
        Map<Integer, Terrain.Square> squares = new HashMap<>();
        for (var each : d.last()
                .items(
                        "squares",
                        Codec.range(0, Terrain.NO_ZONE - 1).entries(false),
                        zones,
                        "The zone of each square of 640 m, by 'column,row'")) {
            Matcher where = SQUARE.matcher(each.getKey().text());
            if (!where.matches()) {
                throw each.getKey().expected("a square as 'column,row', each from 0 to 79");
            }
            Terrain.Square square = new Terrain.Square(
                    Integer.parseInt(where.group(1)), Integer.parseInt(where.group(2)), each.getValue());
            if (squares.put(square.row() * Terrain.SIDE + square.column(), square) != null) {
                throw each.getKey().error("the square " + each.getKey().text() + " is repeated. Keep one");
            }
        }
        int used =
                squares.values().stream().mapToInt(Terrain.Square::zone).max().orElse(-1) + 1;
        return new Terrain(
                file,
                d.always("zones", Codec.range(0, 255), Terrain::zones, used, "How many zones it holds"),
                List.copyOf(squares.values()),
                d.last()
                        .optional(
                                "reserved",
                                Codec.range(0, 255),
                                Terrain::reserved,
                                Terrain.NONE.reserved(),
                                "A byte that the game does not read"));
    }
}
