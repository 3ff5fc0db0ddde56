package dev.ganglion.toolkit.tree;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks the tree of a named form together with its shape. */
public final class Shapes {
    private static final int BRIEF = 160;

    private Shapes() {}

    /** The one struct, table, list, link or leaf that describes a node. A node that its shape does not foresee is a leaf. */
    public static Shape resolve(Shape shape, TextNode node) {
        if (shape instanceof Shape.Recursive recursive) {
            return resolve(recursive.shape().get(), node);
        }
        if (shape instanceof Shape.Either either) {
            Shape leaf = null;
            Shape unlikely = null;
            for (Shape option : either.options()) {
                Shape resolved = resolve(option, node);
                if (resolved instanceof Shape.Leaf) {
                    leaf = leaf == null && isLeaf(option) ? resolved : leaf;
                } else if (resolved instanceof Shape.Struct struct && !knowsAll(struct, (Mapping) node)) {
                    unlikely = unlikely == null ? resolved : unlikely;
                } else {
                    return resolved;
                }
            }
            return unlikely != null ? unlikely : leaf != null ? leaf : Shape.ANY;
        }
        boolean suits = node instanceof Mapping
                ? shape instanceof Shape.Struct || shape instanceof Shape.Table
                : node instanceof Sequence ? shape instanceof Shape.Items : shape instanceof Shape.Link;
        return suits || shape instanceof Shape.Leaf ? shape : Shape.ANY;
    }

    private static boolean isLeaf(Shape option) {
        return option instanceof Shape.Leaf || option instanceof Shape.Either || option instanceof Shape.Recursive;
    }

    private static boolean knowsAll(Shape.Struct struct, Mapping mapping) {
        return mapping.entries().stream().allMatch(entry -> field(struct, entry.name()) != null);
    }

    public static Shape.@Nullable Field field(Shape resolved, String key) {
        if (resolved instanceof Shape.Struct struct) {
            for (Shape.Field field : struct.fields()) {
                if (field.name().equals(key)) {
                    return field;
                }
            }
        }
        return null;
    }

    /** The shape of what lies under a key of a mapping, or of an item of a list. */
    public static Shape inner(Shape resolved, String key) {
        if (resolved instanceof Shape.Table table) {
            return table.value();
        }
        Shape.Field field = field(resolved, key);
        return resolved instanceof Shape.Items items ? items.item() : field != null ? field.shape() : Shape.ANY;
    }

    public static Shape.Role role(Shape resolved, String key) {
        Shape.Field field = field(resolved, key);
        return field == null ? Shape.Role.CONTENT : field.role();
    }

    /** Whether order matters in a resolved shape. */
    public static boolean isOrdered(Shape resolved) {
        return (resolved instanceof Shape.Table table && table.ordered())
                || (resolved instanceof Shape.Items items && items.ordered());
    }

    /** The nodes of a tree, by id. */
    public static Map<String, TextNode> nodes(Mapping tree) {
        Map<String, TextNode> nodes = new LinkedHashMap<>();
        if (tree.get(Named.NODES).orElse(Scalar.NULL) instanceof Mapping mapping) {
            mapping.entries().forEach(entry -> nodes.put(entry.name(), entry.value()));
        }
        return nodes;
    }

    /** The shape of one node of a tree. */
    public static Shape nodeShape(Shape treeShape, Mapping tree) {
        return inner(resolve(inner(resolve(treeShape, tree), Named.NODES), Mapping.EMPTY), "");
    }

    /** Visits each link in order, with the keys that lead to it. Positions in lists are no part of those. */
    public static void links(TextNode node, Shape shape, String slot, BiConsumer<String, String> visitor) {
        Shape resolved = resolve(shape, node);
        if (resolved instanceof Shape.Link && !node.isNull()) {
            visitor.accept(slot, node.asString());
        } else if (resolved instanceof Shape.Items items) {
            node.asList().forEach(item -> links(item, items.item(), slot, visitor));
        } else if (node instanceof Mapping mapping && !(resolved instanceof Shape.Leaf)) {
            mapping.entries()
                    .forEach(entry ->
                            links(entry.value(), inner(resolved, entry.name()), slot + "/" + entry.name(), visitor));
        }
    }

    /** A node with each link replaced. A link replaced by null goes, and with it the list item or table entry around it. */
    public static @Nullable TextNode relinked(TextNode node, Shape shape, Function<String, @Nullable String> rename) {
        Shape resolved = resolve(shape, node);
        if (resolved instanceof Shape.Leaf || node.isNull()) {
            return node;
        }
        if (node instanceof Scalar scalar) {
            String id = rename.apply(scalar.text());
            return id == null ? null : Scalar.of(id);
        }
        if (node instanceof Sequence list) {
            return Sequence.of(list.items().stream()
                            .map(item -> relinked(item, inner(resolved, ""), rename))
                            .filter(Objects::nonNull)
                            .toList())
                    .withTag(node.tag());
        }
        List<Mapping.Entry> entries = new ArrayList<>();
        for (Mapping.Entry entry : ((Mapping) node).entries()) {
            TextNode value = relinked(entry.value(), inner(resolved, entry.name()), rename);
            if (value != null) {
                entries.add(new Mapping.Entry(entry.key(), value));
            } else if (resolved instanceof Shape.Struct struct && !isNodeOrRoot(struct)) {
                return null;
            }
        }
        return Mapping.of(entries).withTag(node.tag());
    }

    private static boolean isNodeOrRoot(Shape.Struct struct) {
        return struct.fields().stream()
                .anyMatch(
                        field -> field.role() == Shape.Role.KIND || field.name().equals(Named.NODES));
    }

    /** A tree with its nodes under other ids, and its links following them. */
    public static Mapping renamed(Mapping tree, Shape shape, Map<String, String> ids) {
        Mapping linked = (Mapping) requireNonNull(relinked(tree, shape, id -> ids.getOrDefault(id, id)));
        Mapping.Builder nodes = Mapping.builder();
        nodes(linked).forEach((id, node) -> nodes.put(ids.getOrDefault(id, id), node));
        return tree.get(Named.NODES).isPresent() ? linked.with(Named.NODES, nodes.build()) : linked;
    }

    /** A node's meaning as one string: without identities, and with all that has no order sorted. */
    public static String meaning(TextNode node, Shape shape) {
        return meaning(node, shape, UnaryOperator.identity());
    }

    /** The same, with each link spelt as {@code link} says. */
    public static String meaning(TextNode node, Shape shape, UnaryOperator<String> link) {
        Shape resolved = resolve(shape, node);
        if (resolved instanceof Shape.Leaf || node.isNull()) {
            return node.toString();
        }
        if (node instanceof Scalar scalar) {
            return "&" + Scalar.of(link.apply(scalar.text()));
        }
        Stream<String> parts = node instanceof Sequence list
                ? list.items().stream().map(item -> meaning(item, inner(resolved, ""), link))
                : ((Mapping) node)
                        .entries().stream()
                                .filter(entry -> role(resolved, entry.name()) != Shape.Role.IDENTITY)
                                .map(entry -> entry.key() + ":"
                                        + meaning(entry.value(), inner(resolved, entry.name()), link));
        return (isOrdered(resolved) ? parts : parts.sorted()).collect(Collectors.joining(",", node.tag() + "(", ")"));
    }

    public static boolean same(@Nullable TextNode a, @Nullable TextNode b, Shape shape) {
        return Objects.equals(a, b)
                || (a != null && b != null && meaning(a, shape).equals(meaning(b, shape)));
    }

    /** A node on one short line, without its identity; empty for none. */
    public static String brief(@Nullable TextNode node, Shape shape) {
        TextNode shown = node instanceof Mapping mapping ? anonymous(mapping, shape) : node;
        String line = shown == null ? "" : shown.toString();
        return line.length() <= BRIEF
                        || (node instanceof Scalar scalar && !scalar.text().contains("\n"))
                ? line
                : line.substring(0, line.offsetByCodePoints(0, line.codePointCount(0, BRIEF) - 1)) + "...";
    }

    /** The entries of a node that are its identity. */
    public static List<Mapping.Entry> identities(TextNode node, Shape shape) {
        Shape resolved = resolve(shape, node);
        return node instanceof Mapping mapping
                ? mapping.entries().stream()
                        .filter(entry -> role(resolved, entry.name()) == Shape.Role.IDENTITY)
                        .toList()
                : List.of();
    }

    /** A node without its identity. */
    public static Mapping anonymous(Mapping node, Shape shape) {
        List<Mapping.Entry> identities = identities(node, shape);
        return Mapping.of(node.entries().stream()
                        .filter(entry -> !identities.contains(entry))
                        .toList())
                .withTag(node.tag());
    }
}
