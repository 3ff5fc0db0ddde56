package dev.ganglion.formats.i76.map;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.formats.i76.Axes;
import dev.ganglion.formats.i76.HeightField;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.ObjectClass;
import dev.ganglion.formats.i76.Placement;
import dev.ganglion.formats.i76.Road;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Writes a mission as a Wavefront OBJ. The game's frame is left-handed and OBJ's is not, so z changes its sign. The
 * origin moves to the mission's corner, since 3D programs lose precision 40 km out.
 */
final class ObjWriter {
    /** More cells than this are thinned, which keeps the file to a size that programs open. */
    private static final int MOST_CELLS = 400_000;
    /** Roads are lifted a little, so that the ground does not show through. */
    private static final double LIFT = 0.2;

    private static final int[][] WEDGE_FACES = {{0, 1, 2}, {5, 4, 3}, {0, 3, 4, 1}, {1, 4, 5, 2}, {2, 5, 3, 0}};

    private final StringBuilder out = new StringBuilder();
    private final Mission mission;
    private final Ground ground;
    private final long west;
    private final long south;
    private final Ids names = new Ids();
    private int vertices;

    ObjWriter(Mission mission, Ground ground) {
        this.mission = mission;
        this.ground = ground;
        Area area = Area.of(mission, List.of());
        west = (long) Math.floor(area.west() / Terrain.SQUARE) * Terrain.SQUARE;
        south = (long) Math.floor(area.south() / Terrain.SQUARE) * Terrain.SQUARE;
    }

    String write() {
        out.append("# Metres, y up. The game's x is x + " + west + ", and its z is " + south + " - z.\n");
        if (ground.heights().isPresent()) {
            terrain(ground.heights().get());
        } else {
            out.append("# No terrain: ")
                    .append(ground.problem().replaceAll("[^ -~]|\\\\", "?"))
                    .append(".\n");
        }
        mission.roads().forEach(this::road);
        Map<Integer, String> entities = MissionMap.entityNames(mission);
        for (int i = 0; i < mission.objects().size(); i++) {
            Placement object = mission.objects().get(i);
            object(
                    object,
                    entities.containsKey(i)
                            ? entities.get(i) + "_" + object.key()
                            : object.key().toString());
        }
        mission.fences()
                .forEach(fence -> strip("fence_" + fence.object().key(), fence.points(), fence.points(), 0, 1.5));
        mission.script().paths().forEach(this::path);
        return out.toString();
    }

    private void begin(String name) {
        out.append("o ")
                .append(names.next(name.replaceAll("[^A-Za-z0-9_@.-]+", "_")).replace('#', '.'))
                .append('\n');
    }

    private int vertex(double x, double y, double z) {
        out.append("v ")
                .append(centimetres(x - west))
                .append(' ')
                .append(centimetres(y))
                .append(' ');
        out.append(centimetres(south - z)).append('\n');
        return ++vertices;
    }

    private static String centimetres(double metres) {
        return Numbers.brief(Math.round(metres * 100) / 100f);
    }

    private int onGround(Vector3 point, double lift) {
        return vertex(point.x(), ground.height(point.x(), point.z()) + lift, point.z());
    }

    private void element(char kind, int... corners) {
        out.append(kind);
        for (int corner : corners) {
            out.append(' ').append(corner);
        }
        out.append('\n');
    }

    private void terrain(HeightField field) {
        List<Terrain.Square> squares = mission.terrain().squares();
        int cells = Terrain.SQUARE / HeightField.SPACING;
        while (cells > 1 && squares.size() * cells * cells > MOST_CELLS) {
            cells /= 2;
        }
        double step = (double) Terrain.SQUARE / cells;
        begin("terrain");
        for (Terrain.Square square : squares) {
            Area area = Area.of(square);
            int first = vertices + 1;
            for (int row = 0; row <= cells; row++) {
                for (int column = 0; column <= cells; column++) {
                    double x = area.west() + column * step;
                    double z = area.south() + row * step;
                    // The far edges belong to the next square. Where there is none, the last sample stands in.
                    double height = field.covers(x, z)
                            ? field.height(x, z)
                            : field.height(
                                    Math.min(x, area.east() - HeightField.SPACING),
                                    Math.min(z, area.north() - HeightField.SPACING));
                    vertex(x, height, z);
                }
            }
            for (int cell = 0; cell < cells * cells; cell++) {
                int corner = first + cell + cell / cells;
                element('f', corner, corner + 1, corner + cells + 2, corner + cells + 1);
            }
        }
    }

    private void road(Road road) {
        List<Road.Section> sections = road.sections();
        strip(
                "road_" + road.kind(),
                sections.stream()
                        .map(each -> new Vector3(each.leftX(), 0, each.leftZ()))
                        .toList(),
                sections.stream()
                        .map(each -> new Vector3(each.rightX(), 0, each.rightZ()))
                        .toList(),
                LIFT,
                LIFT);
    }

    private void strip(String name, List<Vector3> left, List<Vector3> right, double leftLift, double rightLift) {
        int[] sound = IntStream.range(0, left.size())
                .filter(i -> Area.isInWorld(left.get(i)) && Area.isInWorld(right.get(i)))
                .toArray();
        if (sound.length < 2) {
            return;
        }
        begin(name);
        for (int i : sound) {
            onGround(left.get(i), leftLift);
            int last = onGround(right.get(i), rightLift);
            if (i != sound[0]) {
                element('f', last - 3, last - 2, last, last - 1);
            }
        }
    }

    /** The file holds no sizes, so each object is a wedge that points where it faces. */
    private void object(Placement object, String name) {
        Vector3 at = object.position();
        if (!Area.isInWorld(at)) {
            return;
        }
        begin(name);
        double size = object.classId() == ObjectClass.BUILDING.id() ? 3 : 1;
        Axes axes = Axes.facing(object.axes().heading());
        int first = vertices + 1;
        for (double rise : new double[] {0, 1.5 * size}) {
            for (double[] corner : new double[][] {{0, 2.5}, {1.2, -2}, {-1.2, -2}}) {
                vertex(
                        at.x()
                                + size
                                        * (corner[0] * axes.right().x()
                                                + corner[1] * axes.forward().x()),
                        ground.height(at.x(), at.z()) + rise,
                        at.z()
                                + size
                                        * (corner[0] * axes.right().z()
                                                + corner[1] * axes.forward().z()));
            }
        }
        for (int[] face : WEDGE_FACES) {
            element('f', Arrays.stream(face).map(corner -> first + corner).toArray());
        }
    }

    private void path(Script.Path path) {
        List<Vector3> points = path.points().stream().filter(Area::isInWorld).toList();
        if (!points.isEmpty()) {
            begin("path_" + path.label());
            element(
                    points.size() == 1 ? 'p' : 'l',
                    points.stream().mapToInt(point -> onGround(point, 1)).toArray());
        }
    }
}
