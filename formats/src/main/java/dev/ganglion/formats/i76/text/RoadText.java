package dev.ganglion.formats.i76.text;

import dev.ganglion.core.Limits;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.i76.Road;
import dev.ganglion.formats.i76.Terrain;
import dev.ganglion.formats.i76.script.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The {@code roads} of a mission's text. */
public final class RoadText {
    public static final List<String> KINDS =
            Arrays.stream(Road.Kind.values()).map(Road.Kind::toString).toList();

    private static final String FILLERS = "fillers";
    private static final String LAID = "sections laid by 'through'";
    /** The game's own roads are this wide, with sections this far apart. */
    private static final float WIDTH = 10;

    private static final double STEP = 5;

    private RoadText() {}

    /** Roads have no names, so each is called after its kind and where it starts. */
    static List<String> ids(List<Road> roads) {
        return Table.ids(roads.stream()
                .map(road -> road.kind()
                        + road.sections().stream()
                                .findFirst()
                                .map(Road.Section::middle)
                                .map(start -> "_" + Math.round(start.x()) + "_" + Math.round(start.z()))
                                .orElse(""))
                .toList());
    }

    static Mapping write(List<Road> roads, Hints hints) {
        List<String> ids = ids(roads);
        for (int i = 0; i < roads.size(); i++) {
            hintFillers(ids.get(i), roads.get(i).sections(), hints);
        }
        return Values.table(ids, roads, RoadText::write);
    }

    private static Mapping write(Road road) {
        boolean usual = road.type() == road.kind().ordinal();
        return Mapping.builder()
                .put("type", usual ? Scalar.of(road.kind().toString()) : Scalar.of(road.type()))
                .put(
                        "sections",
                        Sequence.of(road.sections(), s -> Values.numbers(s.leftX(), s.leftZ(), s.rightX(), s.rightZ())))
                .putUnlessEmpty("extra", Values.hex(road.extra()))
                .build();
    }

    /** Notes the fillers that are not the usual ones, as pairs of a section's index and a word. */
    private static void hintFillers(String id, List<Road.Section> sections, Hints hints) {
        List<Scalar> left = new ArrayList<>();
        List<Scalar> right = new ArrayList<>();
        for (int i = 0; i < sections.size(); i++) {
            Road.Section section = sections.get(i);
            // The left word mostly differs by rounding alone, so the difference is noted.
            int difference = section.leftFiller() - section.withUsualFillers().leftFiller();
            if (difference != 0) {
                Collections.addAll(left, Scalar.of(i), Scalar.of(difference));
            }
            // The right word comes in runs, so only its changes are noted.
            if (section.rightFiller() != (i == 0 ? 0 : sections.get(i - 1).rightFiller())) {
                Collections.addAll(right, Scalar.of(i), Scalar.of(section.rightFiller()));
            }
        }
        if (!left.isEmpty() || !right.isEmpty()) {
            hints.add(
                    FILLERS,
                    hint -> hint.put("road", id)
                            .putUnlessEmpty("left", Sequence.of(left))
                            .putUnlessEmpty("right", Sequence.of(right)));
        }
    }

    private record Fillers(Map<Integer, Integer> left, Map<Integer, Integer> right) {
        Road fill(Road road) {
            List<Road.Section> sections = new ArrayList<>();
            int run = 0;
            for (Road.Section section : road.sections()) {
                run = right.getOrDefault(sections.size(), run);
                sections.add(section.withFillers(section.leftFiller() + left.getOrDefault(sections.size(), 0), run));
            }
            return road.withSections(sections);
        }
    }

    private static Map<Integer, Integer> pairs(List<TextNode> items) {
        Map<Integer, Integer> pairs = new HashMap<>();
        for (int i = 0; i + 1 < items.size(); i += 2) {
            pairs.put(items.get(i).asInt(), items.get(i + 1).asBits32());
        }
        return pairs;
    }

    static List<Road> read(List<Mapping.Entry> entries, Hints hints) {
        Map<String, Fillers> fillers = new HashMap<>();
        hints.each(
                FILLERS,
                hint -> fillers.put(
                        hint.get("road").asString(), new Fillers(pairs(hint.list("left")), pairs(hint.list("right")))));
        List<Road> roads = new ArrayList<>();
        long laid = 0;
        for (Mapping.Entry entry : entries) {
            Road road = road(entry.value());
            laid += entry.value().asMapping().get("through").isPresent()
                    ? road.sections().size()
                    : 0;
            Limits.check(laid, Limits.EXPANSION, LAID, entry.key().place());
            Fillers known = fillers.get(entry.name());
            roads.add(known == null ? road : known.fill(road));
        }
        return roads;
    }

    private static Road road(TextNode node) {
        Fields fields = Fields.of(node, "a road");
        TextNode type = fields.optional("type").orElse(Scalar.of(0));
        if (fields.has("sections") == fields.has("through")) {
            throw node.error("a road needs either 'sections' or 'through'");
        }
        List<Road.Section> sections = fields.has("through")
                ? through(fields.list("through"), width(fields))
                : fields.list("sections", item -> {
                    float[] edges = Values.numbers(item, 4, "a section, [left x, left z, right x, right z]");
                    return Road.Section.of(edges[0], edges[1], edges[2], edges[3]);
                });
        Road road = new Road(
                Numbers.isInteger(type.asString()) ? type.asBits32() : type.asIndexIn(KINDS, "type of road"),
                sections,
                Values.bytes(fields, "extra"));
        fields.refuseOthers();
        return road;
    }

    private static float width(Fields fields) {
        float width = fields.f32("width", WIDTH);
        if (!(width > 0 && width <= Terrain.SQUARE)) {
            throw fields.get("width").expected("a width above 0 and up to 640 metres");
        }
        return width;
    }

    /** Lays sections along a line of points, each square to the way between its neighbours. */
    private static List<Road.Section> through(List<TextNode> points, float width) {
        List<Vector3> middles = new ArrayList<>();
        for (TextNode node : points) {
            Vector3 to = Values.point(node);
            if (Terrain.squareAt(to.x(), to.z()) < 0) {
                throw node.error("this point lies outside the world, which runs from 0 to 51200");
            }
            Vector3 from = middles.isEmpty() ? to : middles.get(middles.size() - 1);
            int steps = middles.isEmpty()
                    ? 1
                    : (int) Math.ceil(StrictMath.hypot(to.x() - from.x(), to.z() - from.z()) / STEP);
            Limits.check(middles.size() + (long) steps, Limits.EXPANSION, LAID, node.place());
            for (int i = 1; i <= steps; i++) {
                middles.add(new Vector3(
                        from.x() + (to.x() - from.x()) * i / steps, 0, from.z() + (to.z() - from.z()) * i / steps));
            }
        }
        List<Road.Section> sections = new ArrayList<>();
        for (int i = 0; i < middles.size(); i++) {
            Vector3 before = middles.get(Math.max(0, i - 1));
            Vector3 after = middles.get(Math.min(middles.size() - 1, i + 1));
            double heading = StrictMath.atan2(after.x() - before.x(), after.z() - before.z());
            float east = (float) (StrictMath.cos(heading) * width / 2);
            float north = (float) (-StrictMath.sin(heading) * width / 2);
            Vector3 middle = middles.get(i);
            sections.add(Road.Section.of(middle.x() - east, middle.z() - north, middle.x() + east, middle.z() + north));
        }
        return sections;
    }
}
