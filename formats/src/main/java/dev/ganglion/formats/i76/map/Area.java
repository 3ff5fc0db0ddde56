package dev.ganglion.formats.i76.map;

import dev.ganglion.core.Vector3;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A rectangle of the world, in metres. */
record Area(double west, double south, double east, double north) {
    private static final double SMALLEST = 200;

    static boolean isInWorld(Vector3 point) {
        return Terrain.squareAt(point.x(), point.z()) >= 0;
    }

    /** What a picture of the mission should show: its contents, and the ground around them if that is not much more. */
    static Area of(Mission mission, List<Trigger> triggers) {
        List<Vector3> points = new ArrayList<>();
        mission.objects().forEach(object -> points.add(object.position()));
        mission.fences().forEach(fence -> points.addAll(fence.points()));
        mission.script().paths().forEach(path -> points.addAll(path.points()));
        mission.roads().forEach(road -> road.sections().forEach(section -> points.add(section.middle())));
        points.removeIf(point -> !isInWorld(point));
        Optional<Area> land = mission.terrain().squares().stream().map(Area::of).reduce(Area::with);
        // One stray point at the world's corner would shrink everything else to a dot.
        Area near = land.map(area -> area.grown(Terrain.SQUARE))
                .filter(area -> points.stream().anyMatch(area::holds))
                .orElse(new Area(0, 0, Terrain.SIDE * Terrain.SQUARE, Terrain.SIDE * Terrain.SQUARE));
        Optional<Area> contents = Stream.concat(
                        points.stream().filter(near::holds).map(point -> around(point, 0)),
                        triggers.stream()
                                .filter(trigger -> near.holds(trigger.centre()))
                                .map(trigger -> around(trigger.centre(), Math.min(trigger.reach(), Terrain.SQUARE))))
                .reduce(Area::with)
                .map(area -> area.grown(Math.max(area.longest() / 25, (SMALLEST - area.longest()) / 2)));
        Area area = contents.or(() -> land).orElse(around(Vector3.ZERO, SMALLEST));
        if (land.isPresent() && area.with(land.get()).longest() < 1.25 * area.longest()) {
            area = area.with(land.get());
        }
        double wider = Math.max(0, area.height() * 0.6 - area.width()) / 2;
        double taller = Math.max(0, area.width() * 0.4 - area.height()) / 2;
        return new Area(area.west - wider, area.south - taller, area.east + wider, area.north + taller);
    }

    static Area of(Terrain.Square square) {
        double west = square.column() * (double) Terrain.SQUARE;
        double south = square.row() * (double) Terrain.SQUARE;
        return new Area(west, south, west + Terrain.SQUARE, south + Terrain.SQUARE);
    }

    private static Area around(Vector3 point, double reach) {
        return new Area(point.x(), point.z(), point.x(), point.z()).grown(reach);
    }

    private Area with(Area other) {
        return new Area(
                Math.min(west, other.west),
                Math.min(south, other.south),
                Math.max(east, other.east),
                Math.max(north, other.north));
    }

    private Area grown(double margin) {
        return new Area(west - margin, south - margin, east + margin, north + margin);
    }

    boolean holds(Vector3 point) {
        return point.x() >= west && point.x() <= east && point.z() >= south && point.z() <= north;
    }

    double width() {
        return east - west;
    }

    double height() {
        return north - south;
    }

    double longest() {
        return Math.max(width(), height());
    }
}
