package dev.ganglion.formats.i76.text;

import static dev.ganglion.core.declare.Codec.BYTES;
import static dev.ganglion.core.declare.Codec.U16;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.hints.HintLines;
import dev.ganglion.formats.i76.Axes;
import dev.ganglion.formats.i76.Fence;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.ObjectClass;
import dev.ganglion.formats.i76.ObjectKey;
import dev.ganglion.formats.i76.Placement;
import dev.ganglion.formats.i76.binary.MissionWriter;
import dev.ganglion.formats.i76.script.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The {@code objects} or the {@code fences} of a mission's text. An object is taken as a fence without points. */
final class ObjectText {
    private static final String AXES = "axes";
    private static final Codec<Integer> CLASS = Values.wordOrNumber(
            "class",
            Stream.of(ObjectClass.values()).map(ObjectClass::id).toList(),
            Stream.of(ObjectClass.values()).map(Object::toString).toList());

    private final boolean fences;
    private final String table;
    private final HintLines hints;
    private final Map<String, Axes> exact = new HashMap<>();
    private final Map<Axes, List<String>> rounded = new LinkedHashMap<>();

    ObjectText(boolean fences, HintLines hints) {
        this.fences = fences;
        this.table = fences ? "fences" : "objects";
        this.hints = hints;
        hints.each(AXES, hint -> {
            Axes axes = Values.axes(hint.get("exact"));
            hint.list(table).forEach(owner -> exact.put(owner.asString(), axes));
        });
    }

    List<Fence> declare(Declaration<Mission> d, Function<Mission, List<Fence>> get, Context context) {
        Codec<List<Fence>> codec = Codec.struct(fences ? "a fence" : "an object", this::fence)
                .marked((place, index) -> context.mark(place, table, index))
                .table(
                        all -> Table.ids(all.stream()
                                .map(fence -> fence.object().key().toString())
                                .toList()),
                        true);
        List<Fence> all = d.items(table, codec, get, "By key: a name, and @ with an instance unless that is 0");
        rounded.forEach((axes, owners) -> hints.addKind(
                AXES, hint -> hint.put("exact", Values.axes(axes)).put(table, Sequence.of(owners, Scalar::of))));
        return all;
    }

    private Fence fence(Declaration<Fence> d) {
        int kind = d.required("class", CLASS, own -> own.object().classId(), "What it is");
        String where = "The position, [x, z] or [x, y, z]";
        Function<Fence, Vector3> position = own -> own.object().position();
        Vector3 at = fences
                ? d.optional("at", Values.POINT, position, Vector3.ZERO, where)
                : d.required("at", Values.POINT, position, where);
        Axes axes = d.part(own -> own.object().axes(), this::axes);
        boolean player = d.flag("player", own -> own.object().isPlayer(), "Whether this is the player's car");
        int team = d.optional("team", U16, own -> own.object().team(), 0, "1 to 7, or 0 for nobody's");
        int flags = d.optional("flags", U16, own -> own.object().flags() & ~Placement.PLAYER, 0, "The other flags");
        List<Vector3> points =
                fences ? d.items("points", Values.POINT.list(), Fence::points, "The posts, as [x, z]") : List.of();
        Codec<Bytes> room = BYTES.reading(node -> MissionWriter.fitReserved(node.asBytes(), node.place()));
        Bytes reserved = d.optional(
                "reserved",
                room,
                own -> own.object().reserved(),
                Bytes.EMPTY,
                "Up to 36 bytes that the game does not read");
        Bytes extra = Values.extra(d, own -> own.object().extra());
        ObjectKey key = d.reading(() -> Values.key(Ids.withoutRepeat(d.key().text()), d.key()), new ObjectKey(0));
        return new Fence(
                new Placement(key, axes, at, kind, flags | (player ? Placement.PLAYER : 0), team, reserved, extra),
                points);
    }

    private Axes axes(Declaration<Axes> d) {
        Float heading = d.nullable(
                "heading",
                Values.NUMBER.reading(TextNode::asFloat),
                own -> own.isUpright() && (fences || own.heading() != 0) ? own.heading() : null,
                "Degrees: 0 faces north and 90 east");
        Axes stated = d.nullable(
                AXES,
                Values.AXES,
                own -> own.isUpright() || (fences && own.equals(Axes.ZERO)) ? null : own,
                "The right, up and forward axes, if it is not upright");
        d.refuse(heading != null && stated != null, "heading", "give either a 'heading' or 'axes'");
        d.refuse(heading != null && !Float.isFinite(heading), "heading", "expected a heading in degrees");
        Axes model = d.model();
        if (model != null && model.isUpright() && !model.equals(Axes.facing(model.heading()))) {
            rounded.computeIfAbsent(model, any -> new ArrayList<>()).add(d.key().text());
        }
        if (stated != null || (fences && heading == null)) {
            return stated != null ? stated : Axes.ZERO;
        }
        float degrees = heading != null ? heading : 0;
        Axes hinted = exact.get(d.key().text());
        return hinted != null && hinted.isUpright() && hinted.heading() == degrees ? hinted : Axes.facing(degrees);
    }
}
