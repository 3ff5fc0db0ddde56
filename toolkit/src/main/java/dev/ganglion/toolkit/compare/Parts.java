package dev.ganglion.toolkit.compare;

import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.core.walk.Pairing;
import dev.ganglion.toolkit.tree.LinkSite;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a mapping, a list or a source text, each under a key that says which part of the base it is. Diff and
 * merge then treat all three alike.
 */
final class Parts {
    /** The start of the key of a list's item that the base lacks. */
    static final String NEW = "+";

    private static final double ALIKE = 0.5;
    private static final int NEAR = 16;

    /** One part: its key if it has one, and what to call it. */
    record Part(Scalar key, TextNode value) {}

    private Parts() {}

    static boolean isSource(Schema resolved, @Nullable TextNode node) {
        return resolved instanceof Schema.Leaf leaf
                && leaf.type() == LeafType.SOURCE
                && (node == null || node instanceof Scalar);
    }

    /** Whether each position of a list has a meaning of its own, so that an item is the one that stood there. */
    static boolean isPositional(Schema resolved) {
        return resolved instanceof Schema.Items items && items.order() == Schema.Order.POSITION;
    }

    /** Whether a node is source code of several lines, which reads best line by line. */
    static boolean isLines(Schema resolved, TextNode node) {
        return isSource(resolved, node) && node.asString().contains("\n");
    }

    /** The parts of a node, keyed to match those of {@code base}. For the base itself, pass it twice. */
    static Map<String, Part> of(@Nullable TextNode node, @Nullable TextNode base, Schema resolved) {
        Map<String, Part> parts = new LinkedHashMap<>();
        if (node == null) {
            return parts;
        }
        Ids keys = new Ids();
        if (node instanceof Mapping mapping) {
            mapping.entries()
                    .forEach(entry ->
                            parts.put(keys.next(entry.key().toString()), new Part(entry.key(), entry.value())));
            return parts;
        }
        List<TextNode> items = items(node);
        String keyField = resolved instanceof Schema.Items list ? list.key() : "";
        if (!keyField.isEmpty()) {
            for (TextNode item : items) {
                TextNode key =
                        item instanceof Mapping mapping ? mapping.get(keyField).orElse(Scalar.NULL) : item;
                parts.put(
                        keys.next("=" + key),
                        new Part(Scalar.of(key instanceof Scalar scalar ? scalar.text() : key.toString()), item));
            }
            return parts;
        }
        Schema itemSchema = resolved.inner("");
        boolean ordered = !(resolved instanceof Schema.Items) || resolved.isOrdered();
        int[] pairs = Objects.equals(node, base) || isPositional(resolved)
                ? IntStream.range(0, items.size()).toArray()
                : pair(items(base), items, resolved, ordered);
        for (int i = 0, anchor = -1; i < items.size(); i++) {
            anchor = pairs[i] >= 0 && ordered ? pairs[i] : anchor;
            // Two mods that add the same thing at the same place have made one edit.
            String key = pairs[i] >= 0
                    ? Integer.toString(pairs[i])
                    : NEW + anchor + " " + NamedTrees.meaning(items.get(i), itemSchema);
            parts.put(
                    keys.next(key),
                    new Part(Scalar.of(Integer.toString(resolved instanceof Schema.Items ? i : i + 1)), items.get(i)));
        }
        return parts;
    }

    private static List<TextNode> items(@Nullable TextNode node) {
        if (node instanceof Scalar source) {
            return Stream.of(source.text().split("\n", -1))
                    .<TextNode>map(Scalar::of)
                    .toList();
        }
        return node == null ? List.of() : node.asList();
    }

    /** The node that these parts make. {@code like} is any node of that kind. */
    static TextNode join(Collection<Part> parts, TextNode like, String tag) {
        if (like instanceof Mapping) {
            return Mapping.of(parts.stream()
                            .map(part -> new Mapping.Entry(part.key(), part.value()))
                            .toList())
                    .withTag(tag);
        }
        return like instanceof Sequence
                ? Sequence.of(parts, Part::value).withTag(tag)
                : Scalar.of(parts.stream()
                                .map(part -> ((Scalar) part.value()).text())
                                .collect(Collectors.joining("\n")))
                        .withTag(tag);
    }

    /** For each item, the base's item that it is: an equal one in order or moved, one with the same name or link, or a like one. */
    private static int[] pair(List<TextNode> base, List<TextNode> items, Schema resolved, boolean ordered) {
        Schema schema = resolved.inner("");
        List<String> before =
                base.stream().map(item -> NamedTrees.meaning(item, schema)).toList();
        List<String> after =
                items.stream().map(item -> NamedTrees.meaning(item, schema)).toList();
        int[] pairs = Pairing.of(before, after);
        BitSet used = new BitSet();
        IntStream.of(pairs).filter(index -> index >= 0).forEach(used::set);
        if (resolved instanceof Schema.Items) {
            pairBy(before::get, after::get, base.size(), pairs, used);
            pairBy(i -> nameOf(base.get(i), schema), i -> nameOf(items.get(i), schema), base.size(), pairs, used);
            pairBy(i -> linksOf(base.get(i), schema), i -> linksOf(items.get(i), schema), base.size(), pairs, used);
        }
        for (int i = 0, previous = -1; i < items.size(); i++) {
            if (pairs[i] < 0) {
                int candidate = ordered
                        ? inPlace(base, items, i, previous + 1, pairs, used)
                        : mostAlike(base, items.get(i), used);
                if (candidate >= 0 && (ordered || likeness(base.get(candidate), items.get(i)) >= ALIKE)) {
                    pairs[i] = candidate;
                    used.set(candidate);
                }
            }
            previous = pairs[i] >= 0 ? pairs[i] : previous;
        }
        return pairs;
    }

    /** The base's item that an edited item is, among those lost from {@code first} on; -1 if that is not clear. */
    private static int inPlace(List<TextNode> base, List<TextNode> items, int at, int first, int[] pairs, BitSet used) {
        TextNode item = items.get(at);
        if (first >= base.size() || used.get(first)) {
            return -1;
        }
        boolean fills = fillsGap(at, first, pairs, used, base.size());
        if (!(item instanceof Mapping mapping) || mapping.entries().size() == 1) {
            return fills ? first : -1;
        }
        int[] lost = IntStream.range(first, base.size())
                .limit(NEAR)
                .takeWhile(i -> !used.get(i))
                .toArray();
        int best = IntStream.of(lost)
                .reduce((a, b) -> likeness(base.get(b), item) > likeness(base.get(a), item) ? b : a)
                .orElseThrow();
        double likeness = likeness(base.get(best), item);
        double rival = DoubleStream.concat(
                        IntStream.of(lost).filter(i -> i != best).mapToDouble(i -> likeness(base.get(i), item)),
                        IntStream.concat(
                                        IntStream.iterate(at - 1, i -> i >= 0 && pairs[i] < 0, i -> i - 1)
                                                .limit(NEAR),
                                        IntStream.iterate(at + 1, i -> i < pairs.length && pairs[i] < 0, i -> i + 1)
                                                .limit(NEAR))
                                .mapToDouble(i -> likeness(base.get(best), items.get(i))))
                .max()
                .orElse(0);
        return likeness >= ALIKE && (likeness > rival || (likeness == rival && fills && best == first)) ? best : -1;
    }

    /** Whether as many new items stand here as the base has lost here, so that each replaces one. */
    private static boolean fillsGap(int at, int candidate, int[] pairs, BitSet used, int baseSize) {
        int lost = (used.nextSetBit(candidate) < 0 ? baseSize : used.nextSetBit(candidate)) - candidate;
        int end = at + lost;
        return end <= pairs.length
                && (end == pairs.length || pairs[end] >= 0)
                && (lost > 64 || IntStream.range(at, end).allMatch(i -> pairs[i] < 0));
    }

    private static void pairBy(
            IntFunction<String> before, IntFunction<String> after, int baseSize, int[] pairs, BitSet used) {
        Map<String, Deque<Integer>> free = new HashMap<>();
        for (int i = used.nextClearBit(0); i < baseSize; i = used.nextClearBit(i + 1)) {
            free.computeIfAbsent(before.apply(i), key -> new ArrayDeque<>()).add(i);
        }
        free.remove("");
        for (int i = 0; i < pairs.length; i++) {
            Deque<Integer> equal = pairs[i] < 0 ? free.get(after.apply(i)) : null;
            if (equal != null && !equal.isEmpty()) {
                pairs[i] = equal.remove();
                used.set(pairs[i]);
            }
        }
    }

    /** What tells an item from its siblings, such as the case of a selector's branch; empty for none. */
    static String nameOf(TextNode item, Schema schema) {
        return NodeFacts.having(item, schema, Schema.Role.NAME, Schema.Role.LABEL);
    }

    private static String linksOf(TextNode item, Schema schema) {
        return LinkSite.all(item, schema).stream()
                .map(LinkSite::target)
                .filter(id -> !id.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static int mostAlike(List<TextNode> base, TextNode item, BitSet used) {
        int best = -1;
        for (int i = used.nextClearBit(0), tried = 0;
                i < base.size() && tried < 200;
                i = used.nextClearBit(i + 1), tried++) {
            best = best < 0 || likeness(base.get(i), item) > likeness(base.get(best), item) ? i : best;
        }
        return best;
    }

    /** The share of two mappings' entries that are equal. */
    static double likeness(TextNode a, TextNode b) {
        if (!(a instanceof Mapping x) || !(b instanceof Mapping y)) {
            return 0;
        }
        Set<Mapping.Entry> entries = new HashSet<>(x.entries());
        return y.entries().stream().filter(entries::contains).count()
                / (double) Math.max(1, Math.max(x.entries().size(), y.entries().size()));
    }
}
