package dev.ganglion.formats.i76.text;

import static dev.ganglion.core.declare.Codec.BYTES;
import static dev.ganglion.core.declare.Codec.INT;
import static dev.ganglion.core.declare.Codec.TEXT;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Numbers;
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
    static final Codec<Float> NUMBER = Codec.leaf(LeafType.NUMBER, Values::number, Values::number, 0f);
    static final Codec<Vector3> POINT = Codec.leaf(LeafType.VECTOR, Values::point, Values::point, Vector3.ZERO);
    static final Codec<Axes> AXES = Codec.leaf(LeafType.VECTOR, Values::axes, Values::axes, Axes.ZERO);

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

    static ObjectKey key(String text, TextNode where) {
        try {
            return ObjectKey.parse(text);
        } catch (GanglionException e) {
            throw e.at(where.place());
        }
    }

    /** A name for a field of so many bytes. A null is an empty one. */
    static Codec<String> name(int width) {
        return TEXT.reading(node -> node.isNull() ? "" : NameFields.fit(node.asString(), width, node.place()));
    }

    /** A number that is written as its word if it has one. */
    static Codec<Integer> wordOrNumber(String what, List<Integer> numbers, List<String> words) {
        return Codec.of(
                () -> new Schema.Either(List.of(new Schema.Leaf(LeafType.TEXT, words), INT.schema())),
                node -> Numbers.isInteger(node.asString()) ? node.asBits32() : numbers.get(node.asIndexIn(words, what)),
                number -> numbers.contains(number) ? Scalar.of(words.get(numbers.indexOf(number))) : Scalar.of(number),
                0);
    }

    static <T> Bytes extra(Declaration<T> d, Function<T, Bytes> get) {
        return d.optional("extra", BYTES, get, Bytes.EMPTY, "Bytes after the known fields, in hex");
    }
}
