package dev.ganglion.formats.i76.text;

import static dev.ganglion.core.declare.Codec.FLOAT;

import dev.ganglion.core.Limits;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.hints.HintLines;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.Road;
import dev.ganglion.formats.i76.Terrain;
import dev.ganglion.formats.i76.script.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The {@code roads} of a mission's text. */
final class RoadText {
    private static final Codec<Integer> TYPE = Values.wordOrNumber(
            "type of road",
            Stream.of(Road.Kind.values()).map(Road.Kind::ordinal).toList(),
            Stream.of(Road.Kind.values()).map(Object::toString).toList());
    private static final Codec<Road.Section> SECTION = Codec.leaf(
            LeafType.VECTOR,
            node -> {
                float[] edges = Values.numbers(node, 4, "a section, [left x, left z, right x, right z]");
                return Road.Section.of(edges[0], edges[1], edges[2], edges[3]);
            },
            own -> Values.numbers(own.leftX(), own.leftZ(), own.rightX(), own.rightZ()),
            Road.Section.of(0, 0, 0, 0));

    private static final String FILLERS = "fillers";
    private static final String LAID = "sections laid by 'through'";
    /** The game's own roads are this wide, with sections this far apart. */
    private static final float WIDTH = 10;

    private static final double STEP = 5;

    private final HintLines hints;
    private final Map<String, Fillers> fillers = new HashMap<>();
    private long laid;

    private RoadText(HintLines hints) {
        this.hints = hints;
        hints.each(
                FILLERS,
                hint -> fillers.put(
                        hint.get("road").asString(), new Fillers(pairs(hint.list("left")), pairs(hint.list("right")))));
    }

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

    /** Notes the fillers that are not the usual ones, as pairs of a section's index and a word. */
    private void hintFillers(String id, List<Road.Section> sections) {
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
            hints.addKind(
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

    static List<Road> declare(Declaration<Mission> d, HintLines hints) {
        Codec<Road> road = Codec.struct("a road", new RoadText(hints)::road);
        return d.items("roads", road.table(RoadText::ids, true), Mission::roads, "Roads, under any labels");
    }

    private Road road(Declaration<Road> d) {
        int type = d.always("type", TYPE, Road::type, 0, "Its surface");
        List<Road.Section> cuts = d.nullable(
                "sections",
                SECTION.list(),
                Road::sections,
                "Cuts across the road, as [left x, left z, right x, right z]");
        List<TextNode> points = d.nullable(
                "through",
                Codec.raw(Values.POINT::schema).list(),
                any -> null,
                "In place of sections: the points [x, z] of its middle");
        float width = d.when(points != null)
                .optional("width", FLOAT, any -> WIDTH, WIDTH, "With 'through': the width in metres");
        d.refuse((cuts == null) == (points == null), "", "a road needs either 'sections' or 'through'");
        d.refuse(
                !(width > 0 && width <= Terrain.SQUARE),
                "width",
                "expected a width above 0 and up to 640 metres, found " + Numbers.brief(width));
        List<Road.Section> sections =
                cuts != null ? cuts : points != null && d.isSound() ? through(points, width) : List.of();
        laid += points == null ? 0 : sections.size();
        Limits.check(laid, Limits.EXPANSION, LAID, d.key().place());
        if (d.model() != null) {
            hintFillers(d.key().text(), sections);
        }
        Road road = new Road(type, sections, Values.extra(d, Road::extra));
        Fillers known = fillers.get(d.key().text());
        return known == null ? road : known.fill(road);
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
