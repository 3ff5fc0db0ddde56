package dev.ganglion.core.declare;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a named form may hold, and what each part means to an edit or a merge. {@link Shape} is a view of it. */
public sealed interface Schema {
    Schema ANY = leaf(LeafType.ANY);
    Schema TEXT = leaf(LeafType.TEXT);

    static Schema leaf(LeafType type) {
        return new Leaf(type, List.of());
    }

    /** A value that is compared and merged whole; only source code goes by lines. */
    record Leaf(LeafType type, List<String> choices) implements Schema {}

    /** A key of {@code nodes}, or a null for no node. */
    record Link(Slot slot) implements Schema {}

    /**
     * A mapping with known keys.
     *
     * @param shortKey the key whose value may stand for the whole mapping; empty if none
     */
    record Struct(String what, List<Field> fields, String shortKey) implements Schema {
        /** The field that a key, or another word for it, names. */
        public @Nullable Field field(String key) {
            for (Field field : fields) {
                if (field.name().equals(key) || field.aliases().contains(key)) {
                    return field;
                }
            }
            return null;
        }
    }

    /**
     * One key of a struct.
     *
     * @param usual what holds if the key is left out, where that is a value
     */
    record Field(
            String name,
            List<String> aliases,
            Schema schema,
            String description,
            Role role,
            @Nullable TextNode usual,
            boolean required) {}

    /** What a field is to its node or item. */
    enum Role {
        CONTENT,
        /** A GUID. It is evidence of sameness, and a change of it is no difference. */
        IDENTITY,
        /** The class or kind. */
        KIND,
        /** A stored name, which is content and strong evidence of sameness. */
        NAME,
        /** A name from which the node's id is made. */
        LABEL,
        /** It says where a value comes from, in place of the fixed value under the short key. */
        SUPPLY,
        /** It says which output of a linked node is meant, and is part of the supply. */
        PORT
    }

    /**
     * A struct for each kind of node.
     *
     * @param tell gives the position of a mapping's option, or throws
     * @param union every key of any option, for a mapping of no known kind
     */
    record Variants(List<Struct> options, ToIntFunction<Mapping> tell, Struct union) implements Schema {}

    /** A mapping whose keys the file chooses. */
    record Table(Schema value, boolean ordered, TableKeys keys) implements Schema {}

    /** What the keys of a table are. */
    enum TableKeys {
        NAMES,
        /** A type, a space and a name, as in {@code float Speed}. */
        TYPED_NAMES,
        /** Hashes of something in another file, which a tool may renew. */
        HASHES
    }

    /**
     * A list.
     *
     * @param key the field that tells which items of two lists are the same; empty to go by content and place
     */
    record Items(Schema item, Order order, String key) implements Schema {}

    /** What an item's place in its list means. */
    enum Order {
        NONE,
        /** Only which comes before which. */
        SEQUENCE,
        /** Each position has a meaning of its own. */
        POSITION,
        /** Not known: something may refer to positions, so two additions at one place are rivals. */
        UNKNOWN
    }

    /**
     * Mappings, lists and typed scalars in any arrangement, with no links.
     *
     * @param keys the fields that may tell the items of a list apart, the likeliest first
     */
    record Data(List<String> keys) implements Schema {}

    /** The first option that suits the node. */
    record Either(List<Schema> options) implements Schema {}

    /** A schema that holds itself. */
    record Recursive(String name, Supplier<Schema> schema) implements Schema {}

    /** The one struct, table, list, link or leaf that describes a node. What was not foreseen is a leaf. */
    default Schema resolve(TextNode node) {
        if (this instanceof Data) {
            return node instanceof Mapping
                    ? new Table(this, false, TableKeys.NAMES)
                    : node instanceof Sequence ? new Items(this, Order.SEQUENCE, "") : ANY;
        } else if (this instanceof Recursive recursive) {
            return recursive.schema().get().resolve(node);
        } else if (this instanceof Either either) {
            return either.options().stream()
                    .map(option -> option.resolve(node))
                    .filter(option -> !option.equals(ANY))
                    .findFirst()
                    .orElse(ANY);
        } else if (this instanceof Variants variants) {
            try {
                return node instanceof Mapping mapping
                        ? variants.options().get(variants.tell().applyAsInt(mapping))
                        : variants.union().resolve(node);
            } catch (GanglionException e) {
                return variants.union();
            }
        } else if (this instanceof Struct struct && !(node instanceof Mapping)) {
            return inner(struct.shortKey()).resolve(node);
        }
        boolean suits = node instanceof Mapping
                ? this instanceof Struct || this instanceof Table
                : node instanceof Sequence ? this instanceof Items : this instanceof Link;
        return suits || this instanceof Leaf ? this : ANY;
    }

    /** In a resolved schema, what lies under a key of a mapping, or is an item of a list. */
    default Schema inner(String key) {
        if (this instanceof Table table) {
            return table.value();
        }
        Field field = this instanceof Struct struct ? struct.field(key) : null;
        return this instanceof Items items ? items.item() : field != null ? field.schema() : ANY;
    }

    default Role role(String key) {
        Field field = this instanceof Struct struct ? struct.field(key) : null;
        return field == null ? Role.CONTENT : field.role();
    }

    default boolean isOrdered() {
        return (this instanceof Table table && table.ordered())
                || (this instanceof Items items && items.order() != Order.NONE);
    }

    /** Whether a resolved schema has no parts that are merged or edited one by one. */
    default boolean isWhole() {
        return this instanceof Leaf || this instanceof Link;
    }

    /** The key whose value may stand for a whole mapping of this schema; empty if none. */
    default String shortKey() {
        return this instanceof Variants variants ? variants.union().shortKey() : "";
    }

    /** A node as the mapping that it is short for, if it is. */
    default TextNode lengthened(TextNode node) {
        return node instanceof Mapping || shortKey().isEmpty() ? node : Fields.lengthen(node, shortKey());
    }

    default TextNode shortened(TextNode node) {
        return node instanceof Mapping mapping && mapping.keys().equals(List.of(shortKey()))
                ? mapping.entries().get(0).value()
                : node;
    }

    default Shape toShape() {
        if (this instanceof Struct struct) {
            Shape whole = new Shape.Struct(struct.fields().stream()
                    .map(field -> Shape.field(field.name(), field.schema().toShape(), field.description())
                            .as(
                                    switch (field.role()) {
                                        case IDENTITY -> Shape.Role.IDENTITY;
                                        case KIND -> Shape.Role.KIND;
                                        case NAME, LABEL -> Shape.Role.NAME;
                                        default -> Shape.Role.CONTENT;
                                    }))
                    .toList());
            return shortKey().isEmpty()
                    ? whole
                    : Shape.either(whole, inner(shortKey()).toShape());
        } else if (this instanceof Variants variants) {
            return variants.union().toShape();
        } else if (this instanceof Table table) {
            return new Shape.Table(table.value().toShape(), table.ordered());
        } else if (this instanceof Items items) {
            return new Shape.Items(items.item().toShape(), isOrdered(), items.key());
        } else if (this instanceof Either either) {
            return new Shape.Either(
                    either.options().stream().map(Schema::toShape).toList());
        } else if (this instanceof Recursive recursive) {
            return new Shape.Recursive(
                    recursive.name(), () -> recursive.schema().get().toShape());
        }
        return this instanceof Leaf leaf
                ? new Shape.Leaf(leaf.type(), leaf.choices())
                : this instanceof Data ? Shape.ANY : Shape.LINK;
    }

    /** A schema that allows what either does. */
    static Schema union(Schema a, Schema b) {
        if (a instanceof Variants x) {
            return union(x.union(), b);
        } else if (b instanceof Variants y) {
            return union(a, y.union());
        } else if (a instanceof Table x && b instanceof Table y) {
            return new Table(union(x.value(), y.value()), x.ordered() || y.ordered(), x.keys());
        } else if (a instanceof Struct x && b instanceof Struct y) {
            Map<String, Field> fields = new LinkedHashMap<>();
            for (Field field :
                    Stream.concat(x.fields().stream(), y.fields().stream()).toList()) {
                Field first = fields.getOrDefault(field.name(), field);
                Schema both = first.equals(field) ? field.schema() : union(first.schema(), field.schema());
                fields.put(
                        field.name(),
                        new Field(field.name(), first.aliases(), both, first.description(), first.role(), null, false));
            }
            return new Struct(
                    x.what(), List.copyOf(fields.values()), x.shortKey().isEmpty() ? y.shortKey() : x.shortKey());
        } else if (a instanceof Items x && b instanceof Items y) {
            return new Items(union(x.item(), y.item()), x.order() == y.order() ? x.order() : Order.SEQUENCE, x.key());
        } else if (a instanceof Leaf x && b instanceof Leaf y) {
            List<String> words = Stream.concat(x.choices().stream(), y.choices().stream())
                    .distinct()
                    .toList();
            return x.type() != y.type()
                    ? ANY
                    : new Leaf(x.type(), x.choices().isEmpty() || y.choices().isEmpty() ? List.of() : words);
        } else if (a.getClass() == b.getClass()) {
            return a;
        }
        Schema mapping = b instanceof Struct ? b : a;
        Schema other = b instanceof Struct ? a : b;
        return !mapping.shortKey().isEmpty() && other.isWhole() ? mapping : new Either(List.of(mapping, other));
    }
}
