package dev.ganglion.formats.i76.map;

import dev.ganglion.core.Context;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.game.Charting;
import dev.ganglion.core.notation.Markup;
import dev.ganglion.formats.i76.Fence;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.Placement;
import dev.ganglion.formats.i76.Road;
import dev.ganglion.formats.i76.Script;
import dev.ganglion.formats.i76.script.Program;
import dev.ganglion.formats.i76.script.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a mission from above, north up. */
final class MapPainter {
    private static final String PATH = "#1f5fd0";
    private static final String TRIGGER = "#9330b8";
    private static final String FENCE = "#3b2a1a";
    private static final String VOID = "#e4e6e9";
    private static final List<String> ROADS = List.of("#55585e", "#a9773f", "#8fb4c4");
    private static final List<String> ROAD_CAPTIONS = List.of("Paved road", "Dirt road", "Wash");

    private final Mission mission;
    private final Program program;
    private final List<Trigger> triggers;
    private final Map<Integer, String> named;
    private final Area area;
    private final double scale;
    private final Svg svg = new Svg();
    private final Captions captions;
    private final List<MapSheet.Key> legend = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    MapPainter(Mission mission) {
        this.mission = mission;
        program = Program.of(mission.script());
        triggers = Trigger.of(program);
        named = MissionMap.entityNames(mission);
        area = Area.of(mission, triggers);
        // Long missions get more pixels, so that their labels still find room.
        scale = Math.max(1200, Math.min(2400, area.longest() / 2)) / area.longest();
        captions = new Captions(area.width() * scale, area.height() * scale);
    }

    Charting.Frame frame() {
        return new Charting.Frame(MapSheet.LEFT, MapSheet.TOP, area.west(), area.north(), scale);
    }

    String paint(Context context) {
        ground(Ground.forDrawing(mission, context));
        roads();
        fences();
        triggers();
        paths();
        List<Marker> markers = objects();
        caption(markers);
        if (captions.omitted() > 0) {
            notes.add(captions.omitted() + " labels found no room; in the SVG, point at an object for its name.");
        }
        String title = Stream.of(mission.world().title(), context.fileName())
                .filter(part -> !part.isBlank())
                .collect(Collectors.joining(" \u2013 "));
        return new MapSheet(area, scale)
                .around(svg.add(captions.svg()), title.isEmpty() ? "Mission" : title, legend, notes);
    }

    private double x(Vector3 point) {
        return (point.x() - area.west()) * scale;
    }

    private double y(Vector3 point) {
        return (area.north() - point.z()) * scale;
    }

    private String points(List<Vector3> points) {
        return points.stream()
                .filter(Area::isInWorld)
                .map(point -> Markup.number(x(point)) + "," + Markup.number(y(point)))
                .collect(Collectors.joining(" "));
    }

    private void mind(List<Vector3> line) {
        for (int i = 1; i < line.size(); i++) {
            captions.mind(x(line.get(i - 1)), y(line.get(i - 1)), x(line.get(i)), y(line.get(i)));
        }
    }

    private void ground(Ground ground) {
        double width = area.width() * scale;
        double height = area.height() * scale;
        svg.shape(
                "rect",
                "width",
                width,
                "height",
                height,
                "fill",
                ground.heights().isPresent() ? VOID : "#f4efe2");
        if (ground.heights().isEmpty()) {
            notes.add("No relief: " + ground.problem() + ".");
            return;
        }
        Relief relief = new Relief(ground.heights().get(), area);
        svg.shape(
                "image",
                "width",
                width,
                "height",
                height,
                "preserveAspectRatio",
                "none",
                "xlink:href",
                "data:image/png;base64," + Base64.getEncoder().encodeToString(relief.png()));
        if (!relief.range().isEmpty()) {
            legend.add(new MapSheet.Key(relief.range(), key -> swatch(key, "#dfc9a6")));
        }
        legend.add(new MapSheet.Key("No terrain", key -> swatch(key, VOID)));
    }

    private static void swatch(Svg key, String colour) {
        key.shape("rect", "x", -12, "y", -6, "width", 24, "height", 12, "fill", colour);
    }

    private void roads() {
        // Paved roads go last, since they cross over the others.
        for (Road.Kind kind : List.of(Road.Kind.WASH, Road.Kind.DIRT, Road.Kind.PAVED)) {
            String colour = ROADS.get(kind.ordinal());
            List<Road> roads = mission.roads().stream()
                    .filter(road -> road.kind() == kind && road.sections().size() >= 3)
                    .toList();
            for (Road road : roads) {
                Deque<Vector3> outline = new ArrayDeque<>();
                for (Road.Section section : road.sections()) {
                    outline.addFirst(new Vector3(section.leftX(), 0, section.leftZ()));
                    outline.addLast(new Vector3(section.rightX(), 0, section.rightZ()));
                }
                mind(List.copyOf(outline));
                svg.shape(
                        "polygon",
                        "points",
                        points(List.copyOf(outline)),
                        "fill",
                        colour,
                        "stroke",
                        colour,
                        "stroke-width",
                        "0.6",
                        "stroke-linejoin",
                        "round");
            }
            if (!roads.isEmpty()) {
                legend.add(new MapSheet.Key(ROAD_CAPTIONS.get(kind.ordinal()), key -> swatch(key, colour)));
            }
        }
    }

    private void fences() {
        List<Fence> fences = mission.fences().stream()
                .filter(fence -> fence.points().size() > 1)
                .toList();
        for (Fence fence : fences) {
            fence(svg, points(fence.points()));
            mind(fence.points());
        }
        if (!fences.isEmpty()) {
            legend.add(new MapSheet.Key("Fence or wall", key -> fence(key, "-12,0 12,0")));
        }
    }

    private static void fence(Svg into, String points) {
        into.shape("polyline", "points", points, "fill", "none", "stroke", FENCE);
        into.shape(
                "polyline",
                "points",
                points,
                "fill",
                "none",
                "stroke",
                FENCE,
                "stroke-width",
                4,
                "stroke-dasharray",
                "1 6");
    }

    private void triggers() {
        triggers.forEach(each -> trigger(svg, x(each.centre()), y(each.centre()), each.reach() * scale, each.square()));
        for (boolean square : new boolean[] {false, true}) {
            if (triggers.stream().anyMatch(each -> each.square() == square)) {
                String caption = square ? "Trigger (isWithinSqNav)" : "Trigger (isWithinNav)";
                legend.add(new MapSheet.Key(caption, key -> trigger(key, 0, 0, 8, square)));
            }
        }
    }

    private static void trigger(Svg into, double x, double y, double reach, boolean square) {
        // A large area is tinted less, or it would colour the whole map.
        String tint = reach > 150 ? "0.03" : "0.09";
        into.open("g", "fill", TRIGGER, "fill-opacity", tint, "stroke", TRIGGER, "stroke-width", "1.3");
        if (square) {
            into.shape("rect", "x", x - reach, "y", y - reach, "width", 2 * reach, "height", 2 * reach);
        } else {
            into.shape("circle", "cx", x, "cy", y, "r", reach);
        }
        into.close("g");
    }

    private void paths() {
        boolean any = false;
        for (Script.Path path : mission.script().paths()) {
            List<Vector3> points =
                    path.points().stream().filter(Area::isInWorld).toList();
            if (points.isEmpty()) {
                continue;
            }
            any = true;
            if (points.size() > 1) {
                line(svg, points(points));
                mind(points);
                Vector3 last = points.get(points.size() - 1);
                Vector3 before = points.get(points.size() - 2);
                double heading = Math.toDegrees(StrictMath.atan2(last.x() - before.x(), last.z() - before.z()));
                svg.shape(
                        "path",
                        "d",
                        "M0 0L4.5 11H-4.5Z",
                        "fill",
                        PATH,
                        "stroke",
                        "#fff",
                        "stroke-width",
                        "0.7",
                        "transform",
                        "translate(" + points(List.of(last)) + ") rotate(" + Markup.number(heading) + ")");
            }
            start(svg, x(points.get(0)), y(points.get(0)));
            captions.avoid(x(points.get(0)), y(points.get(0)), 4);
        }
        if (any) {
            legend.add(new MapSheet.Key("Script path and its start", key -> {
                line(key, "-9,0 12,0");
                start(key, -9, 0);
            }));
        }
    }

    private static void line(Svg into, String points) {
        into.open("g", "fill", "none", "stroke-linejoin", "round")
                .shape("polyline", "points", points, "stroke", "#fff", "stroke-width", 3, "stroke-opacity", "0.75")
                .shape("polyline", "points", points, "stroke", PATH, "stroke-width", "1.8", "stroke-dasharray", "7 3")
                .close("g");
    }

    private static void start(Svg into, double x, double y) {
        into.shape("circle", "cx", x, "cy", y, "r", 3.5, "fill", "#fff", "stroke", PATH, "stroke-width", 2);
    }

    /** Draws the objects, the most telling on top, and gives each one's marker. */
    private List<Marker> objects() {
        List<Placement> objects = mission.objects();
        int team = objects.stream()
                .filter(Placement::isPlayer)
                .mapToInt(Placement::team)
                .findFirst()
                .orElse(-1);
        List<Marker> markers =
                objects.stream().map(object -> Marker.of(object, team)).toList();
        List<Integer> shown = byRank(markers);
        Collections.reverse(shown);
        Set<Marker> used = EnumSet.noneOf(Marker.class);
        for (int index : shown) {
            Placement object = objects.get(index);
            Vector3 at = object.position();
            String title = object.key() + (object.team() == 0 ? "" : ", team " + object.team());
            markers.get(index).draw(svg, x(at), y(at), object.axes().heading(), title);
            if (named.containsKey(index)) {
                captions.avoid(x(at), y(at), 6);
            } else {
                // In a crowded town, what the script names may cover the rest sooner than go without a label.
                captions.mind(x(at) - 5, y(at) - 5, x(at) + 5, y(at) + 5);
                captions.mind(x(at) - 5, y(at) + 5, x(at) + 5, y(at) - 5);
            }
            used.add(markers.get(index));
        }
        used.forEach(marker ->
                legend.add(new MapSheet.Key(marker.caption(), key -> marker.draw(key, 0, 0, 0, marker.caption()))));
        if (shown.size() < objects.size()) {
            notes.add((objects.size() - shown.size()) + " of the objects lie far from the terrain and are not shown.");
        }
        return markers;
    }

    private List<Integer> byRank(List<Marker> markers) {
        return IntStream.range(0, markers.size())
                .filter(index -> area.holds(mission.objects().get(index).position()))
                .boxed()
                .sorted(Comparator.comparing(markers::get))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** What the script names comes first, since the first to ask get the best places. */
    private void caption(List<Marker> markers) {

        List<Integer> shown = byRank(markers);
        for (int index : shown) {
            if (named.containsKey(index)) {
                caption(mission.objects().get(index).position(), named.get(index), 12, Svg.INK);
            }
        }
        List<String> ids = program.names().ids(Table.PATH);
        // The original compiler wrote a copy of a path for each mention.
        Set<Script.Path> distinct = new HashSet<>();
        for (int i = 0; i < ids.size(); i++) {
            List<Vector3> points = mission.script().paths().get(i).points();
            if (!points.isEmpty() && distinct.add(mission.script().paths().get(i))) {
                caption(points.get(0), ids.get(i), 11, PATH);
            }
        }
        for (Trigger trigger : triggers) {
            Vector3 centre = trigger.centre();
            Vector3 edge = new Vector3(centre.x(), 0, centre.z() - trigger.reach());
            if (area.holds(centre)) {
                Vector3 at = area.holds(edge) ? edge : centre;
                captions.addBelow(x(at), y(at), trigger.caption(), 10, TRIGGER);
            }
        }
        for (int index : shown) {
            Vector3 at = mission.objects().get(index).position();
            captions.avoid(x(at), y(at), 6);
        }
        for (int index : shown) {
            if (!named.containsKey(index)) {
                Placement object = mission.objects().get(index);
                caption(object.position(), object.key().toString(), 10, "#4a4f57");
            }
        }
    }

    private void caption(Vector3 at, String text, int size, String colour) {
        if (area.holds(at)) {
            captions.add(x(at), y(at), text, size, colour);
        }
    }
}
