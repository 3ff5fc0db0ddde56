package dev.ganglion.toolkit.compare;

import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what the items of a list of free-form data are, from all the versions of it that are compared. */
final class Rows {
    /** The key of a list of distinct names. */
    private static final String ITSELF = "\n";

    private Rows() {}

    /** The schema of a node, which for such a list has a key if one tells the items of every version apart. */
    static Schema resolve(Schema schema, TextNode like, @Nullable TextNode... versions) {
        if (!(schema instanceof Schema.Data data) || !(like instanceof Sequence)) {
            return schema.resolve(like);
        }
        List<List<TextNode>> lists = Stream.of(versions)
                .filter(Sequence.class::isInstance)
                .map(TextNode::asList)
                .toList();
        List<TextNode> all = lists.stream().flatMap(List::stream).toList();
        if (all.stream().allMatch(item -> item instanceof Scalar scalar && scalar.type() != Scalar.Type.STRING)) {
            // Numbers are a vector or a curve, which goes by position for as long as it keeps its length.
            return lists.stream().map(List::size).distinct().count() == 1
                    ? new Schema.Items(data, Schema.Order.POSITION, "")
                    : Schema.ANY;
        }
        return Stream.concat(data.keys().stream(), Stream.of(ITSELF))
                .filter(key -> lists.stream().allMatch(items -> tellsApart(items, key)))
                .findFirst()
                .map(key -> new Schema.Items(data, Schema.Order.SEQUENCE, key))
                .orElse(new Schema.Items(data, Schema.Order.UNKNOWN, ""));
    }

    private static @Nullable Scalar keyOf(TextNode item, String key) {
        TextNode value = item instanceof Mapping row ? row.get(key).orElse(null) : key.equals(ITSELF) ? item : null;
        return value instanceof Scalar scalar ? scalar : null;
    }

    private static boolean tellsApart(List<TextNode> items, String key) {
        Set<Scalar> seen = new HashSet<>();
        return items.stream().map(item -> keyOf(item, key)).allMatch(value -> value != null && seen.add(value));
    }

    /** The game may bisect a list, so one that both sides keep sorted is sorted after the merge. */
    static TextNode sortedAs(TextNode merged, Schema resolved, @Nullable TextNode... sides) {
        if (!(resolved instanceof Schema.Items items)
                || !(items.item() instanceof Schema.Data)
                || items.key().isEmpty()) {
            return merged;
        }
        Comparator<TextNode> order = Comparator.comparing(
                item -> Objects.requireNonNullElse(keyOf(item, items.key()), Scalar.NULL), Rows::compare);
        boolean sorted = Stream.of(sides)
                .filter(Objects::nonNull)
                .map(TextNode::asList)
                .allMatch(list ->
                        IntStream.range(1, list.size()).allMatch(i -> order.compare(list.get(i - 1), list.get(i)) < 0));
        boolean chance = Stream.of(sides)
                .filter(Objects::nonNull)
                .allMatch(side -> side.asList().size() <= 2);
        return sorted && !chance
                ? Sequence.of(merged.asList().stream().sorted(order).toList())
                : merged;
    }

    private static int compare(Scalar a, Scalar b) {
        boolean number = a.type() == Scalar.Type.INTEGER;
        return number != (b.type() == Scalar.Type.INTEGER)
                ? (number ? -1 : 1)
                : number ? number(a).compareTo(number(b)) : a.text().compareTo(b.text());
    }

    private static BigInteger number(Scalar scalar) {
        return scalar.text().startsWith("0x")
                ? new BigInteger(scalar.text().substring(2), 16)
                : new BigInteger(scalar.text());
    }
}
