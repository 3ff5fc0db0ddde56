package dev.ganglion.formats.i76.text;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.i76.Axes;
import dev.ganglion.formats.i76.ObjectKey;
import dev.ganglion.formats.i76.binary.NameFields;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Numbers, points and bytes in a mission's text. */
final class Values {
    /** Marks a float that is written as its bits, as a NaN must be. */
    private static final String BITS = "!bits";

    private Values() {}

    static Scalar number(float value) {
        return Float.isNaN(value)
                ? Scalar.plain("0x" + Integer.toHexString(Float.floatToRawIntBits(value)))
                        .withTag(BITS)
                : Scalar.plain(Float.isInfinite(value) ? Numbers.yaml(value) : Numbers.brief(value));
    }

    static float number(TextNode node) {
        return node.tag().equals(BITS) ? Float.intBitsToFloat(node.asBits32()) : node.asFloat();
    }

    static Sequence numbers(float... values) {
        return Sequence.of(IntStream.range(0, values.length)
                .mapToObj(i -> number(values[i]))
                .toList());
    }

    static float[] numbers(TextNode node, int count, String what) {
        if (!(node instanceof Sequence list) || list.items().size() != count) {
            throw node instanceof Sequence other
                    ? node.error("expected " + what + ", found " + other.items().size() + " items")
                    : node.expected(what);
        }
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = number(list.items().get(i));
        }
        return values;
    }

    /** {@code [x, z]} if the height is zero, as it mostly is; else {@code [x, y, z]}. */
    static Sequence point(Vector3 point) {
        return Float.floatToRawIntBits(point.y()) == 0
                ? numbers(point.x(), point.z())
                : numbers(point.x(), point.y(), point.z());
    }

    static Vector3 point(TextNode node) {
        boolean level = node instanceof Sequence list && list.items().size() == 2;
        float[] values = numbers(node, level ? 2 : 3, "a point, [x, z] or [x, y, z]");
        return level ? new Vector3(values[0], 0, values[1]) : new Vector3(values[0], values[1], values[2]);
    }

    static Sequence points(List<Vector3> points) {
        return Sequence.of(points, Values::point);
    }

    static Sequence axes(Axes axes) {
        return Sequence.of(List.of(axes.right(), axes.up(), axes.forward()), v -> numbers(v.x(), v.y(), v.z()));
    }

    static Axes axes(TextNode node) {
        if (node.asList().size() != 3) {
            throw node.error("expected three axes (right, up and forward), found "
                    + node.asList().size());
        }
        List<Vector3> axes = node.asList().stream()
                .map(axis -> numbers(axis, 3, "an axis, [x, y, z]"))
                .map(v -> new Vector3(v[0], v[1], v[2]))
                .toList();
        return new Axes(axes.get(0), axes.get(1), axes.get(2));
    }

    static Scalar hex(Bytes bytes) {
        return Scalar.of(bytes.toString());
    }

    static Bytes bytes(Fields fields, String key) {
        return fields.optional(key).map(TextNode::asBytes).orElse(Bytes.EMPTY);
    }

    static int bits(Fields fields, String key, int absent) {
        return fields.optional(key).map(TextNode::asBits32).orElse(absent);
    }

    static Mapping.Builder putUnless(int usual, Mapping.Builder into, String key, int value) {
        return value == usual ? into : into.put(key, value);
    }

    /** A name for a field of so many bytes. An absent or null one is empty. */
    static String name(Fields fields, String key, int width) {
        return fields.optional(key)
                .filter(node -> !node.isNull())
                .map(node -> NameFields.fit(node.asString(), width, node.place()))
                .orElse("");
    }

    static ObjectKey key(String text, TextNode where) {
        try {
            return ObjectKey.parse(text);
        } catch (GanglionException e) {
            throw e.at(where.place());
        }
    }

    /** A table of these values under these ids. */
    static <T> Mapping table(List<String> ids, List<T> values, Function<T, TextNode> toNode) {
        return Mapping.of(IntStream.range(0, ids.size())
                .mapToObj(i -> new Mapping.Entry(ids.get(i), toNode.apply(values.get(i))))
                .toList());
    }
}
