package dev.ganglion.core.declare;

import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Reads and changes the trees of named forms. A path is the keys, and positions in lists, that lead to a value. */
public final class Trees {
    private Trees() {}

    /** Gives the new value of one field of a struct. */
    @FunctionalInterface
    public interface FieldChange {
        TextNode apply(String key, TextNode value, Mapping holder);
    }

    /** The entries of a mapping, or the items of a list under their positions. */
    public static List<Mapping.Entry> parts(TextNode node) {
        if (node instanceof Sequence list) {
            return IntStream.range(0, list.items().size())
                    .mapToObj(i ->
                            new Mapping.Entry(Integer.toString(i), list.items().get(i)))
                    .toList();
        }
        return node instanceof Mapping mapping ? mapping.entries() : List.of();
    }

    /** A list or a mapping like this one, of other parts. */
    public static TextNode withParts(TextNode node, List<Mapping.Entry> parts) {
        return node instanceof Sequence
                ? Sequence.of(parts, Mapping.Entry::value).withTag(node.tag())
                : Mapping.of(parts).withTag(node.tag());
    }

    public static Optional<TextNode> get(TextNode node, List<String> path) {
        Optional<TextNode> at = Optional.of(node);
        for (String key : path) {
            at = at.flatMap(holder -> parts(holder).stream()
                            .filter(part -> part.name().equals(key))
                            .findFirst())
                    .map(Mapping.Entry::value);
        }
        return at;
    }

    /** The mapping under some keys; an empty one if there is none. */
    public static Mapping table(TextNode node, String... keys) {
        return get(node, List.of(keys)).orElse(null) instanceof Mapping mapping ? mapping : Mapping.EMPTY;
    }

    /** The text under some keys; empty if there is none. */
    public static String text(TextNode node, String... keys) {
        return get(node, List.of(keys)).orElse(null) instanceof Scalar scalar ? scalar.text() : "";
    }

    /** A copy with the value at a path changed, if there is one. */
    public static Mapping update(Mapping tree, List<String> path, UnaryOperator<TextNode> change) {
        return changed(tree, path, change).asMapping();
    }

    private static TextNode changed(TextNode node, List<String> path, UnaryOperator<TextNode> change) {
        return path.isEmpty()
                ? change.apply(node)
                : map(
                        node,
                        (key, value) ->
                                key.equals(path.get(0)) ? changed(value, path.subList(1, path.size()), change) : value);
    }

    /** A list or a mapping with each part changed. Any other node stays. */
    public static TextNode map(TextNode node, BiFunction<String, TextNode, TextNode> change) {
        return node instanceof Scalar
                ? node
                : withParts(
                        node,
                        parts(node).stream()
                                .map(part -> new Mapping.Entry(part.key(), change.apply(part.name(), part.value())))
                                .toList());
    }

    /** A mapping with one key renamed in its place. A number stays bare, since in AAMP that is a hash. */
    public static Mapping renamed(Mapping table, String from, String to) {
        return Mapping.of(table.entries().stream()
                        .map(entry -> entry.name().equals(from) ? new Mapping.Entry(key(to), entry.value()) : entry)
                        .toList())
                .withTag(table.tag());
    }

    public static Scalar key(String name) {
        return Numbers.isInteger(name) ? Scalar.plain(name) : Scalar.of(name);
    }

    /** Changes every field of every struct in a node, the innermost first. */
    public static TextNode mapFields(TextNode node, Schema schema, FieldChange change) {
        Schema resolved = schema.resolve(node);
        return resolved.isWhole()
                ? node
                : map(node, (key, value) -> {
                    TextNode inner = mapFields(value, resolved.inner(key), change);
                    return resolved instanceof Schema.Struct ? change.apply(key, inner, node.asMapping()) : inner;
                });
    }

    /** A node in which each scalar that is one text is another. */
    public static TextNode replaced(TextNode node, String from, String to) {
        return replaced(node, Map.of(from, to));
    }

    public static TextNode replaced(TextNode node, Map<String, String> texts) {
        return node instanceof Scalar scalar && texts.containsKey(scalar.text())
                ? Scalar.of(texts.get(scalar.text())).withTag(node.tag())
                : map(node, (key, value) -> replaced(value, texts));
    }
}
