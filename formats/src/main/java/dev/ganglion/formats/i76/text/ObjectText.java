package dev.ganglion.formats.i76.text;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.i76.Axes;
import dev.ganglion.formats.i76.Fence;
import dev.ganglion.formats.i76.ObjectClass;
import dev.ganglion.formats.i76.Placement;
import dev.ganglion.formats.i76.binary.MissionWriter;
import dev.ganglion.formats.i76.script.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@code objects} and {@code fences} of a mission's text. */
public final class ObjectText {
    public static final List<String> CLASSES =
            Arrays.stream(ObjectClass.values()).map(ObjectClass::toString).toList();

    private static final String AXES = "axes";

    private final String table;
    private final boolean fences;
    private final Hints hints;

    /** For the table {@code objects} or {@code fences}. */
    ObjectText(String table, Hints hints) {
        this.table = table;
        this.fences = table.equals("fences");
        this.hints = hints;
    }

    /** An object's id is its key, with {@code #2} for the second that has it. */
    public static List<String> ids(List<Placement> objects) {
        return Table.ids(objects.stream().map(object -> object.key().toString()).toList());
    }

    /** Writes the table. An object is written as a fence without points. */
    Mapping write(List<Fence> all) {
        List<String> ids = ids(all.stream().map(Fence::object).toList());
        Map<Axes, List<String>> rounded = new LinkedHashMap<>();
        for (int i = 0; i < all.size(); i++) {
            Axes axes = all.get(i).object().axes();
            if (axes.isUpright() && !axes.equals(Axes.facing(axes.heading()))) {
                rounded.computeIfAbsent(axes, unused -> new ArrayList<>()).add(ids.get(i));
            }
        }
        rounded.forEach((axes, owners) -> hints.add(
                AXES, hint -> hint.put("exact", Values.axes(axes)).put(table, Sequence.of(owners, Scalar::of))));
        return Values.table(ids, all, this::write);
    }

    private Mapping write(Fence fence) {
        Placement object = fence.object();
        Axes axes = object.axes();
        Mapping.Builder out = Mapping.builder()
                .put(
                        "class",
                        ObjectClass.of(object.classId())
                                .map(known -> Scalar.of(known.toString()))
                                .orElse(Scalar.of(object.classId())));
        if (!fences || !object.position().equals(Vector3.ZERO)) {
            out.put("at", Values.point(object.position()));
        }
        if (axes.isUpright() && (fences || axes.heading() != 0)) {
            out.put("heading", Values.number(axes.heading()));
        } else if (!axes.isUpright() && !(fences && axes.equals(Axes.ZERO))) {
            out.put(AXES, Values.axes(axes));
        }
        if (object.isPlayer()) {
            out.put("player", true);
        }
        Values.putUnless(0, out, "team", object.team());
        return Values.putUnless(0, out, "flags", object.flags() & ~Placement.PLAYER)
                .putUnlessEmpty("points", Values.points(fence.points()))
                .putUnlessEmpty("reserved", Values.hex(object.reserved()))
                .putUnlessEmpty("extra", Values.hex(object.extra()))
                .build();
    }

    List<Fence> read(List<Mapping.Entry> entries, Context context) {
        Map<String, Axes> exact = new HashMap<>();
        hints.each(AXES, hint -> {
            Axes axes = Values.axes(hint.get("exact"));
            hint.list(table).forEach(owner -> exact.put(owner.asString(), axes));
        });
        List<Fence> all = new ArrayList<>();
        for (Mapping.Entry entry : entries) {
            context.mark(entry.key().place(), table, all.size());
            all.add(read(entry, exact.get(entry.name())));
        }
        return all;
    }

    private Fence read(Mapping.Entry entry, @Nullable Axes exact) {
        Fields fields = Fields.of(entry.value(), fences ? "a fence" : "an object");
        TextNode kind = fields.get("class");
        Placement object = new Placement(
                Values.key(Ids.withoutRepeat(entry.name()), entry.key()),
                axes(fields, exact),
                fences && !fields.has("at") ? Vector3.ZERO : Values.point(fields.get("at")),
                Numbers.isInteger(kind.asString())
                        ? kind.asBits32()
                        : ObjectClass.values()[kind.asIndexIn(CLASSES, "class")].id(),
                fields.integer("flags", 0, 0xFFFF, 0) | (fields.bool("player", false) ? Placement.PLAYER : 0),
                fields.integer("team", 0, 0xFFFF, 0),
                fields.optional("reserved")
                        .map(node -> MissionWriter.fitReserved(node.asBytes(), node.place()))
                        .orElse(Bytes.EMPTY),
                Values.bytes(fields, "extra"));
        List<Vector3> points = fences ? fields.list("points", Values::point) : List.of();
        fields.refuseOthers();
        return new Fence(object, points);
    }

    private Axes axes(Fields fields, @Nullable Axes exact) {
        Optional<TextNode> heading = fields.optional("heading");
        if (fields.has(AXES)) {
            if (heading.isPresent()) {
                throw heading.get().error("give either a 'heading' or 'axes'");
            }
            return Values.axes(fields.get(AXES));
        }
        if (fences && heading.isEmpty()) {
            return Axes.ZERO;
        }
        float degrees = fields.f32("heading", 0);
        if (!Float.isFinite(degrees)) {
            throw fields.get("heading").expected("a heading in degrees");
        }
        return exact != null && exact.isUpright() && exact.heading() == degrees ? exact : Axes.facing(degrees);
    }
}
