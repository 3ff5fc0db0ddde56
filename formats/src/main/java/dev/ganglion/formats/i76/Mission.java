package dev.ganglion.formats.i76;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Context;
import dev.ganglion.core.Reading;
import dev.ganglion.core.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A mission or arena. Lengths are metres; X runs east, Z north and Y up.
 *
 * <pre>{@code
 * Mission mission = Mission.fromBinary(Files.readAllBytes(path));
 * String yaml = mission.toText();
 * byte[] again = Mission.fromText(yaml).toBinary();
 * }</pre>
 */
public record Mission(
        WorldSettings world,
        Terrain terrain,
        List<Road> roads,
        List<Placement> objects,
        List<Fence> fences,
        Script script,
        Container container) {
    public Mission {
        roads = List.copyOf(roads);
        objects = List.copyOf(objects);
        fences = List.copyOf(fences);
    }

    public static Mission fromBinary(byte[] binary) {
        return I76Format.INSTANCE.read(binary, Context.create());
    }

    /** Reads the mission's YAML or its named form. */
    public static Mission fromText(String yaml) {
        return Reading.of(I76Format.INSTANCE, Text.of(yaml), Context.create()).model();
    }

    public byte[] toBinary() {
        return I76Format.INSTANCE.write(this, Context.create());
    }

    public String toText() {
        return new String(I76Format.INSTANCE.toText(this, Context.create()), UTF_8);
    }

    public Mission withWorld(WorldSettings other) {
        return new Mission(other, terrain, roads, objects, fences, script, container);
    }

    public Mission withTerrain(Terrain other) {
        return new Mission(world, other, roads, objects, fences, script, container);
    }

    public Mission withRoads(List<Road> other) {
        return new Mission(world, terrain, other, objects, fences, script, container);
    }

    public Mission withObjects(List<Placement> other) {
        return new Mission(world, terrain, roads, other, fences, script, container);
    }

    public Mission withFences(List<Fence> other) {
        return new Mission(world, terrain, roads, objects, other, script, container);
    }

    public Mission withScript(Script other) {
        return new Mission(world, terrain, roads, objects, fences, other, container);
    }

    /** For each of the script's entities, the index of its object, or -1. Of two with one key, the later is found. */
    public List<Integer> entityObjects() {
        Map<ObjectKey, Integer> indices = new HashMap<>();
        for (int i = 0; i < objects.size(); i++) {
            indices.put(objects.get(i).key(), i);
        }
        return script.entities().stream()
                .map(entity -> indices.getOrDefault(entity.key(), -1))
                .toList();
    }
}
