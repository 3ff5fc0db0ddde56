package dev.ganglion.formats.i76.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.i76.Axes;
import dev.ganglion.formats.i76.Chunk;
import dev.ganglion.formats.i76.Container;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.Placement;
import dev.ganglion.formats.i76.Road;
import dev.ganglion.formats.i76.Terrain;
import dev.ganglion.formats.i76.WorldSettings;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Writes a mission into the chunks that its {@link Container} lists. */
public final class MissionWriter {
    private final Mission mission;
    private final NameFields names;
    private final ByteWriter out;
    private final Map<Part, Integer> written = new EnumMap<>(Part.class);

    private MissionWriter(Mission mission) {
        this.mission = mission;
        this.names = new NameFields(mission.container().slack());
        this.out = ByteWriter.littleEndian(16_384 + 10 * mission.script().code().size());
    }

    public static byte[] write(Mission mission) {
        MissionWriter writer = new MissionWriter(mission);
        chunksOf(mission).forEach(chunk -> writer.chunk("", chunk));
        return writer.out.bytes(mission.container().trailing()).toArray();
    }

    /** The container's chunks, with a place for each part of the mission. */
    static List<Chunk> chunksOf(Mission mission) {
        requireSound(mission.container().chunks(), Place.NOWHERE);
        List<Chunk> chunks = new ArrayList<>(mission.container().chunks());
        for (Part part : Part.values()) {
            if (isNeeded(mission, part)) {
                makeRoom(chunks, part);
            }
        }
        return chunks;
    }

    /** Refuses a list of chunks that would not be read back as it is. */
    public static void requireSound(List<Chunk> chunks, Place place) {
        List<String> tags = chunks.stream().map(Chunk::tag).toList();
        if (tags.indexOf("WDEF") != 2
                || !chunks.get(0).equals(Container.USUAL.chunks().get(0))
                || tags.indexOf(Part.EXIT) != tags.size() - 1) {
            throw GanglionException.invalid(
                    place, "the chunks must start with BWD2, REV and WDEF, and end with their only EXIT");
        }
        Set<String> groups = new HashSet<>();
        for (Chunk chunk : chunks) {
            boolean isGroup = Part.GROUPS.contains(chunk.tag()) && groups.add(chunk.tag());
            require(chunk, isGroup ? chunk instanceof Chunk.Group : chunk instanceof Chunk.Raw, place);
            Set<Part> seen = EnumSet.noneOf(Part.class);
            for (Chunk child : chunk instanceof Chunk.Group group ? group.children() : List.<Chunk>of()) {
                Part part = Part.of(chunk.tag(), child.tag());
                boolean isContent = part != null && (seen.add(part) || part.isList());
                require(child, isContent ? child instanceof Chunk.Content : child instanceof Chunk.Raw, place);
            }
        }
    }

    private static void require(Chunk chunk, boolean suitsItsPlace, Place place) {
        String tag = chunk.tag();
        if (tag.length() != 4 || tag.chars().anyMatch(c -> c > 0xFF)) {
            throw GanglionException.invalid(place, "expected a tag of three or four characters, found '" + tag + "'");
        }
        if (!suitsItsPlace) {
            throw GanglionException.invalid(
                    place,
                    "the chunk '" + Part.spell(tag) + "' would be read back as something else: only the six groups"
                            + " hold chunks, and only unknown or repeated chunks hold bytes");
        }
    }

    private static boolean isNeeded(Mission mission, Part part) {
        Terrain terrain = mission.terrain();
        int revision = mission.world().revision();
        return switch (part) {
            case REVISION -> revision != WorldSettings.OLD_REVISION && revision != WorldSettings.GOLD_REVISION;
            case WORLD -> true;
            case ZONE_MAP -> terrain.zones() != 0 || !terrain.squares().isEmpty();
            case ZONE -> !terrain.file().isEmpty() || terrain.reserved() != Terrain.NONE.reserved();
            case ROADS -> !mission.roads().isEmpty();
            case OBJECTS -> !mission.objects().isEmpty();
            case FENCES -> !mission.fences().isEmpty();
            case SCRIPT -> !mission.script().isEmpty();
        };
    }

    /** Gives a part a place, if the file that the mission came from had none. */
    private static void makeRoom(List<Chunk> chunks, Part part) {
        int after = 0;
        for (int i = 0; i < chunks.size(); i++) {
            if (!(chunks.get(i) instanceof Chunk.Group group)) {
                continue;
            }
            if (group.tag().equals(part.group())) {
                if (group.children().stream().noneMatch(child -> takesRest(part, child))) {
                    chunks.set(i, new Chunk.Group(group.tag(), part.addedTo(group.children())));
                }
                return;
            }
            after = Part.GROUPS.indexOf(group.tag()) < Part.GROUPS.indexOf(part.group()) ? i : after;
        }
        chunks.add(after + 1, Container.USUAL.chunks().get(2 + Part.GROUPS.indexOf(part.group())));
    }

    private static boolean takesRest(Part part, Chunk chunk) {
        return chunk instanceof Chunk.Content content
                && Part.of(part.group(), chunk.tag()) == part
                && (content.count() < 0 || !part.isList());
    }

    private void chunk(String parent, Chunk chunk) {
        if (chunk instanceof Chunk.Group group) {
            frame(chunk, () -> group.children().forEach(child -> chunk(group.tag(), child)));
        } else if (chunk instanceof Chunk.Raw raw) {
            frame(chunk, () -> out.bytes(raw.payload()));
        } else {
            content(Objects.requireNonNull(Part.of(parent, chunk.tag())), (Chunk.Content) chunk);
        }
    }

    private void frame(Chunk chunk, Runnable payload) {
        int start = out.position();
        out.bytes(chunk.tag().getBytes(ISO_8859_1)).s32(0);
        payload.run();
        out.s32At(start + 4, out.position() - start);
    }

    private void content(Part part, Chunk.Content place) {
        Terrain terrain = mission.terrain();
        switch (part) {
            case REVISION -> single(place, () -> out.s32(mission.world().revision()));
            case WORLD -> single(place, () -> world(mission.world()));
            case ZONE_MAP ->
                single(
                        place,
                        () -> out.u8(terrain.zones(), "the number of zones").bytes(terrain.zoneMap()));
            case ZONE ->
                single(place, () -> {
                    out.u8(terrain.reserved(), "the terrain's reserved byte");
                    names.write(out, NameFields.FILE, "terrain", terrain.file());
                });
            case ROADS -> each(part, place, mission.roads(), this::road);
            case OBJECTS ->
                each(part, place, mission.objects(), object -> placement(object).bytes(object.extra()));
            case FENCES ->
                each(part, place, mission.fences(), fence -> {
                    ScriptTables.table(placement(fence.object()), fence.points(), out::vector);
                    out.bytes(fence.object().extra());
                });
            case SCRIPT ->
                single(place, () -> {
                    if (!mission.script().isEmpty()
                            || mission.container().countsEmptyScript()
                            || !place.extra().isEmpty()) {
                        ScriptTables.write(out, mission.script(), names);
                    }
                });
        }
    }

    private void single(Chunk.Content place, Runnable fields) {
        frame(place, () -> {
            fields.run();
            out.bytes(place.extra());
        });
    }

    private <T> void each(Part part, Chunk.Content place, List<T> items, Consumer<T> fields) {
        int from = written.getOrDefault(part, 0);
        int left = items.size() - from;
        int to = from + (place.count() < 0 ? left : Math.min(left, place.count()));
        items.subList(from, to).forEach(item -> frame(place, () -> fields.accept(item)));
        written.put(part, to);
    }

    /** Refuses settings that their revision has no room for. */
    public static void requireFit(WorldSettings world, Place place) {
        if (world.revision() == WorldSettings.OLD_REVISION && world.assets().containsKey(WorldSettings.Asset.HORIZON)) {
            throw GanglionException.invalid(place, "revision 8 has no room for a horizon; set the revision to 9");
        }
        if (world.surfaces().size() != WorldSettings.SURFACES) {
            throw GanglionException.invalid(
                    place, "expected 8 surfaces, found " + world.surfaces().size());
        }
    }

    private void world(WorldSettings world) {
        requireFit(world, Place.NOWHERE);
        out.s32(world.musicTrack());
        for (WorldSettings.Asset asset : WorldSettings.Asset.values()) {
            if (world.revision() != WorldSettings.OLD_REVISION || asset != WorldSettings.Asset.HORIZON) {
                names.write(out, NameFields.FILE, asset.toString(), world.asset(asset));
            }
        }
        out.s32(world.hour());
        for (WorldSettings.Surface surface : world.surfaces()) {
            out.f32(surface.grip()).f32(surface.drag()).f32(surface.bump());
            out.s32(surface.unused()).s32(surface.damage());
        }
        names.write(out.s32(world.viewDistance()), NameFields.TITLE, "title", world.title());
    }

    private void road(Road road) {
        ScriptTables.table(out.s32(road.type()), road.sections(), section -> {
            out.f32(section.leftX()).s32(section.leftFiller()).f32(section.leftZ());
            out.f32(section.rightX()).s32(section.rightFiller()).f32(section.rightZ());
        });
        out.bytes(road.extra());
    }

    /** Refuses more reserved bytes than an object has, and gives the rest without the zeros at their end. */
    public static Bytes fitReserved(Bytes reserved, Place place) {
        if (reserved.size() > MissionReader.RESERVED) {
            throw GanglionException.invalid(place, "expected at most 36 reserved bytes, found " + reserved.size());
        }
        return NameFields.trimmed(reserved.toArray(), 0);
    }

    private ByteWriter placement(Placement object) {
        Axes axes = object.axes();
        Bytes reserved = fitReserved(object.reserved(), Place.NOWHERE);
        out.s64(object.key().bits()).vector(axes.right()).vector(axes.up()).vector(axes.forward());
        out.vector(object.position()).bytes(reserved).zeros(MissionReader.RESERVED - reserved.size());
        return out.s32(object.classId())
                .u16(object.flags(), "an object's flags")
                .u16(object.team(), "a team");
    }
}
