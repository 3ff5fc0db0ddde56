package dev.ganglion.toolkit.editing;

import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts values into a tree so that they keep the types, and the settings, of those that they replace. */
final class Values {
    private Values() {}

    /** A tree with a value at a path. What leads there is made, or taken in its long form, as needed. */
    static TextNode put(@Nullable TextNode node, Schema schema, List<String> path, TextNode value) {
        if (path.isEmpty()) {
            return value;
        }
        boolean list = schema.resolve(Sequence.EMPTY) instanceof Schema.Items;
        TextNode holder = node == null
                ? (list ? Sequence.EMPTY : Mapping.EMPTY)
                : node instanceof Sequence ? node : schema.lengthened(node);
        List<Mapping.Entry> parts = new ArrayList<>(Trees.parts(holder));
        int at = parts.stream().map(Mapping.Entry::name).toList().indexOf(path.get(0));
        TextNode inner = put(
                at < 0 ? null : parts.get(at).value(),
                schema.resolve(holder).inner(path.get(0)),
                path.subList(1, path.size()),
                value);
        if (at < 0) {
            parts.add(new Mapping.Entry(Trees.key(path.get(0)), inner));
        } else {
            parts.set(at, new Mapping.Entry(parts.get(at).key(), inner));
        }
        return Trees.withParts(holder, parts);
    }

    /** What takes the place of an old value. A fixed value also replaces whatever supplied one. */
    static TextNode replacing(@Nullable TextNode old, TextNode value, Schema schema) {
        String key = schema.shortKey();
        if (schema instanceof Schema.Data) {
            return old == null ? value : like(old, value);
        } else if (key.isEmpty()) {
            return typed(old, value, schema);
        }
        Mapping whole = old == null ? Mapping.EMPTY : schema.lengthened(old).asMapping();
        Mapping given = schema.lengthened(value).asMapping();
        Mapping kept = value instanceof Mapping ? given : NamedTrees.without(whole, schema, Role.SUPPLY, Role.PORT);
        Schema inner = schema.resolve(whole).inner(key);
        return schema.shortened(given.get(key)
                .map(own -> kept.with(key, replacing(whole.get(key).orElse(null), own, inner)))
                .orElse(kept));
    }

    /** Where the spelling gives the type, the new value is spelt as the old one was. A tag says otherwise. */
    private static TextNode typed(@Nullable TextNode old, TextNode value, Schema schema) {
        if (!value.tag().isEmpty() || !(schema.resolve(old != null ? old : value) instanceof Schema.Leaf leaf)) {
            return value;
        }
        String tag = old == null ? "" : old.tag();
        if (leaf.type() == LeafType.TEXT || leaf.type() == LeafType.SOURCE) {
            return value instanceof Scalar scalar && !(schema instanceof Schema.Either) && !value.isNull()
                    ? Scalar.of(scalar.text()).withTag(tag)
                    : value;
        } else if (leaf.type() != LeafType.ANY || old == null || old.isNull() || old instanceof Mapping) {
            return value;
        } else if (old instanceof Sequence list) {
            List<TextNode> items = value.asList();
            return Sequence.of(IntStream.range(0, items.size())
                            .mapToObj(i -> typed(
                                    items.size() == list.items().size()
                                            ? list.items().get(i)
                                            : null,
                                    items.get(i),
                                    Schema.ANY))
                            .toList())
                    .withTag(tag);
        }
        Scalar same = switch (((Scalar) old).type()) {
            case BOOLEAN -> Scalar.of(value.asBoolean());
            case FLOAT ->
                tag.equals("!f64") ? Scalar.plain(Numbers.python(value.asDouble())) : Scalar.of(value.asFloat());
            // The reader judges a number of 64 bits.
            case INTEGER ->
                (tag.equals("!ul") || tag.equals("!l")) && value instanceof Scalar wide
                        ? Scalar.plain(wide.text())
                        : Scalar.of(value.asLong(Integer.MIN_VALUE, 0xFFFF_FFFFL));
            case STRING, NULL -> Scalar.of(value instanceof Scalar scalar ? scalar.text() : value.asString());
        };
        return same.withTag(tag);
    }

    /** A value in which every GUID is a new one. */
    static TextNode renewed(TextNode node, Schema schema, Random random) {
        Schema resolved = schema.resolve(node);
        if (resolved.isWhole()) {
            return node;
        }
        TextNode inner = Trees.map(node, (key, value) -> renewed(value, resolved.inner(key), random));
        // Version 4, as the games' own are.
        UUID guid = new UUID((random.nextLong() & ~0xF000L) | 0x4000, (random.nextLong() >>> 2) | Long.MIN_VALUE);
        return NamedTrees.field(node, schema, Role.IDENTITY)
                .<TextNode>map(field -> inner.asMapping().with(field.name(), Scalar.of(guid.toString())))
                .orElse(inner);
    }

    /** Free-form data with the types that a model of it has at the same keys. */
    static TextNode like(TextNode model, TextNode value) {
        if (model instanceof Scalar) {
            return typed(model, value, Schema.ANY);
        }
        if (value.getClass() != model.getClass()) {
            throw value.expected(model instanceof Mapping ? "a mapping" : "a list");
        }
        List<Mapping.Entry> parts = Trees.parts(model);
        TextNode typed = Trees.map(
                value,
                (key, inner) -> Trees.get(model, List.of(key))
                        .or(() -> model instanceof Sequence && !parts.isEmpty()
                                ? Optional.of(parts.get(0).value())
                                : Optional.empty())
                        .map(own -> like(own, inner))
                        .orElse(inner));
        return typed instanceof Mapping map && map.tag().isEmpty() ? map.withTag(model.tag()) : typed;
    }
}
