package dev.ganglion.formats.i76.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.i76.Axes;
import dev.ganglion.formats.i76.Chunk;
import dev.ganglion.formats.i76.Container;
import dev.ganglion.formats.i76.Fence;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.ObjectKey;
import dev.ganglion.formats.i76.Placement;
import dev.ganglion.formats.i76.Road;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.Terrain;
import dev.ganglion.formats.i76.WorldSettings;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a mission's chunks. Whatever is not understood goes into its {@link Container}. */
public final class MissionReader {
    static final int RESERVED = 36;

    private static final int HEADER = 8;
    private static final int OBJECT = 100;
    private static final int WORLD = 331;

    private record Found(String tag, ByteReader payload) {}

    private final Map<String, Bytes> slack = new LinkedHashMap<>();
    private final NameFields names = new NameFields(slack);
    private final Set<Part> seen = EnumSet.noneOf(Part.class);
    private final List<Road> roads = new ArrayList<>();
    private final List<Placement> objects = new ArrayList<>();
    private final List<Fence> fences = new ArrayList<>();
    private OptionalInt revision = OptionalInt.empty();
    private @Nullable WorldSettings world;
    private Terrain terrain = Terrain.NONE;
    private Script script = Script.EMPTY;
    private boolean countsEmptyScript;

    private MissionReader() {}

    /** The world's revision in words, if the third chunk is that of a mission or the file ends before it. */
    public static Optional<String> identify(byte[] binary) {
        if (!ByteReader.startsWith(binary, Part.MAGIC)) {
            return Optional.empty();
        }
        ByteReader in = ByteReader.littleEndian(binary);
        long third = in.size() < 16 ? 20 : HEADER + in.u32At(12);
        if (in.size() < 24) {
            return Optional.of("cut short");
        }
        if (third + 4 > in.size() || !tagAt(in, (int) third).equals("WDEF")) {
            return Optional.empty();
        }
        boolean known = third + 20 <= in.size() && tagAt(in, (int) third + 8).equals("WREV");
        return Optional.of(known ? "revision " + in.u32At((int) third + 16) : "unknown revision");
    }

    private static String tagAt(ByteReader in, int offset) {
        return new String(in.bytesAt(offset, 4).toArray(), ISO_8859_1);
    }

    public static Mission read(byte[] binary) {
        return new MissionReader().mission(ByteReader.littleEndian(binary));
    }

    private Mission mission(ByteReader in) {
        in.magic(Part.MAGIC + "\b\0\0\0");
        in.seek(0);
        List<Chunk> chunks = new ArrayList<>();
        Set<String> groups = new HashSet<>();
        for (String tag = ""; !tag.equals(Part.EXIT); ) {
            if (in.remaining() == 0) {
                throw in.damaged(in.size(), "expected the final EXIT chunk, found the end; the file is cut short");
            }
            Found found = next(in, "the file");
            tag = found.tag();
            if (chunks.size() <= 2 && (chunks.size() == 2 ? !tag.equals("WDEF") : Part.GROUPS.contains(tag))) {
                throw found.payload()
                        .damaged(
                                -HEADER,
                                "expected the chunks BWD2, REV and WDEF first, found '" + Part.spell(tag)
                                        + "'; this is no mission, though it may be a vehicle or scenery file");
            }
            chunks.add(Part.GROUPS.contains(tag) && groups.add(tag) ? group(found) : raw(found));
        }
        if (world == null) {
            throw in.damaged(20, "expected a WRLD chunk with the world's settings inside WDEF, found none");
        }
        Container container = new Container(chunks, rest(in), countsEmptyScript, slack);
        return new Mission(world, terrain, roads, objects, fences, script, container);
    }

    private static Found next(ByteReader in, String parent) {
        int at = in.position();
        in.require(at, HEADER, "the header of a chunk");
        String tag = tagAt(in, at);
        long size = in.u32At(at + 4);
        if (size < HEADER || size > in.remaining()) {
            throw in.damaged(
                    at + 4L,
                    "the size of the chunk '" + tag.replaceAll("[^ -~]", "") + "' is " + size
                            + ", but it must be from 8"
                            + " to the " + in.remaining() + " bytes left in " + parent
                            + "; the file is cut short or damaged");
        }
        in.skip((int) size);
        return new Found(tag, in.slice(at + (long) HEADER, size - HEADER, tag));
    }

    private static Chunk raw(Found found) {
        return new Chunk.Raw(found.tag(), rest(found.payload()));
    }

    private static Bytes rest(ByteReader in) {
        return in.bytesAt(in.position(), in.remaining());
    }

    private Chunk group(Found group) {
        List<Found> all = new ArrayList<>();
        while (group.payload().remaining() > 0) {
            Found found = next(group.payload(), group.tag());
            all.add(found);
            if (revision.isEmpty() && Part.of(group.tag(), found.tag()) == Part.REVISION) {
                found.payload().require(0, 4, "the revision in WREV");
                revision = OptionalInt.of(found.payload().s32());
            }
        }
        List<Chunk> children = new ArrayList<>();
        int run = -1;
        for (Found found : all) {
            Part part = Part.of(group.tag(), found.tag());
            if (part == null || (!seen.add(part) && !part.isList())) {
                children.add(raw(found));
                continue;
            }
            content(part, found.payload());
            if (!part.isList()) {
                children.add(new Chunk.Content(found.tag(), Chunk.Content.REST, rest(found.payload())));
                continue;
            }
            int before = run >= 0 && run == children.size() - 1 ? ((Chunk.Content) children.remove(run)).count() : 0;
            run = children.size();
            children.add(new Chunk.Content(found.tag(), before + 1, Bytes.EMPTY));
        }
        if (run >= 0) {
            children.set(run, Chunk.Content.of(children.get(run).tag()));
        }
        for (Part part : Part.values()) {
            if (part.isList() && part.group().equals(group.tag()) && run < 0) {
                children = part.addedTo(children);
            }
        }
        return new Chunk.Group(group.tag(), children);
    }

    private void content(Part part, ByteReader in) {
        switch (part) {
            case REVISION -> {}
            case WORLD -> world = world(in);
            case ZONE_MAP -> zoneMap(in);
            case ZONE -> {
                in.require(0, 1 + NameFields.FILE, "the terrain's name in ZONE");
                int reserved = in.u8();
                String file = names.read(in, NameFields.FILE, "terrain");
                terrain = new Terrain(file, terrain.zones(), terrain.squares(), reserved);
            }
            case ROADS -> roads.add(road(in));
            case OBJECTS -> objects.add(placement(in, OBJECT));
            case FENCES -> {
                in.require(0, OBJECT + 4, "a fence");
                List<Vector3> points = ScriptTables.points(in.seek(OBJECT));
                int end = in.position();
                fences.add(new Fence(placement(in.seek(0), end), points));
            }
            case SCRIPT -> {
                script = in.size() == 0 ? Script.EMPTY : ScriptTables.read(in, names);
                countsEmptyScript = in.size() > 0 && script.isEmpty();
            }
        }
    }

    private WorldSettings world(ByteReader in) {
        int number = revision.orElse(in.size() < WORLD ? WorldSettings.OLD_REVISION : WorldSettings.GOLD_REVISION);
        boolean old = number == WorldSettings.OLD_REVISION;
        in.require(0, old ? WORLD - NameFields.FILE : WORLD, "a WRLD of revision " + Integer.toUnsignedString(number));
        int musicTrack = in.s32();
        Map<WorldSettings.Asset, String> assets = new EnumMap<>(WorldSettings.Asset.class);
        for (WorldSettings.Asset asset : WorldSettings.Asset.values()) {
            if (!old || asset != WorldSettings.Asset.HORIZON) {
                assets.put(asset, names.read(in, NameFields.FILE, asset.toString()));
            }
        }
        int hour = in.s32();
        List<WorldSettings.Surface> surfaces = new ArrayList<>();
        for (int i = 0; i < WorldSettings.SURFACES; i++) {
            surfaces.add(new WorldSettings.Surface(in.f32(), in.f32(), in.f32(), in.s32(), in.s32()));
        }
        return new WorldSettings(
                number, musicTrack, assets, hour, surfaces, in.s32(), names.read(in, NameFields.TITLE, "title"));
    }

    private void zoneMap(ByteReader in) {
        in.require(0, 1 + Terrain.SIDE * Terrain.SIDE, "the zone map in ZMAP");
        int zones = in.u8();
        byte[] map = in.bytes(Terrain.SIDE * Terrain.SIDE);
        List<Terrain.Square> squares = new ArrayList<>();
        for (int i = 0; i < map.length; i++) {
            if ((map[i] & 0xFF) != Terrain.NO_ZONE) {
                squares.add(new Terrain.Square(i % Terrain.SIDE, i / Terrain.SIDE, map[i] & 0xFF));
            }
        }
        terrain = new Terrain(terrain.file(), zones, squares, terrain.reserved());
    }

    private static Road road(ByteReader in) {
        in.require(0, 8, "a road");
        int type = in.s32();
        List<Road.Section> sections = new ArrayList<>();
        for (int left = in.count(24, "a road's sections"); left > 0; left--) {
            float leftX = in.f32();
            int leftFiller = in.s32();
            float leftZ = in.f32();
            float rightX = in.f32();
            int rightFiller = in.s32();
            sections.add(new Road.Section(leftX, leftZ, rightX, in.f32(), leftFiller, rightFiller));
        }
        return new Road(type, sections, rest(in));
    }

    private static Placement placement(ByteReader in, int extraAt) {
        in.require(0, OBJECT, "an object");
        ObjectKey key = new ObjectKey(in.s64());
        Axes axes = new Axes(in.vector(), in.vector(), in.vector());
        Vector3 position = in.vector();
        Bytes reserved = NameFields.trimmed(in.bytes(RESERVED), 0);
        return new Placement(key, axes, position, in.s32(), in.u16(), in.u16(), reserved, rest(in.seek(extraAt)));
    }
}
