package dev.ganglion.toolkit.edit;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.tree.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Edits to the tree of a named form, the same for every format. A path gives the position of an entry or an item at each
 * level, so that it also reaches a repeated key.
 */
public final class TreeEdits {
    private TreeEdits() {}

    private static GanglionException stale() {
        return GanglionException.usage("that part of the file is no longer there");
    }

    private static List<Mapping.Entry> parts(TextNode node) {
        if (node instanceof Scalar) {
            throw stale();
        }
        return new ArrayList<>(
                node instanceof Mapping mapping
                        ? mapping.entries()
                        : node.asList().stream()
                                .map(item -> new Mapping.Entry("", item))
                                .toList());
    }

    private static Mapping.Entry part(List<Mapping.Entry> parts, int index) {
        if (index < 0 || index >= parts.size()) {
            throw stale();
        }
        return parts.get(index);
    }

    public static TextNode at(TextNode root, List<Integer> path) {
        TextNode node = root;
        for (int index : path) {
            node = part(parts(node), index).value();
        }
        return node;
    }

    /** The shape of what lies at a path. */
    static Shape shapeAt(TextNode root, Shape shape, List<Integer> path) {
        if (path.isEmpty()) {
            return shape;
        }
        Mapping.Entry entry = part(parts(root), path.get(0));
        return shapeAt(
                entry.value(), Shapes.inner(Shapes.resolve(shape, root), entry.name()), path.subList(1, path.size()));
    }

    /** A copy in which the parts of the list or mapping at a path have been changed. */
    private static TextNode within(TextNode node, List<Integer> path, Consumer<List<Mapping.Entry>> change) {
        List<Mapping.Entry> parts = parts(node);
        if (path.isEmpty()) {
            change.accept(parts);
        } else {
            Mapping.Entry entry = part(parts, path.get(0));
            parts.set(
                    path.get(0),
                    new Mapping.Entry(entry.key(), within(entry.value(), path.subList(1, path.size()), change)));
        }
        return node instanceof Mapping
                ? Mapping.of(parts).withTag(node.tag())
                : Sequence.of(parts, Mapping.Entry::value).withTag(node.tag());
    }

    private static Mapping around(Mapping tree, List<Integer> path, BiConsumer<List<Mapping.Entry>, Integer> change) {
        if (path.isEmpty()) {
            throw stale();
        }
        at(tree, path);
        return within(tree, path.subList(0, path.size() - 1), parts -> change.accept(parts, path.get(path.size() - 1)))
                .asMapping();
    }

    public static Mapping set(Mapping tree, List<Integer> path, TextNode value) {
        return around(
                tree,
                path,
                (parts, index) ->
                        parts.set(index, new Mapping.Entry(parts.get(index).key(), value)));
    }

    /** Gives a scalar new text and keeps its type: text stays text, and a float typed as {@code 5} stays a float. */
    public static Mapping retype(Mapping tree, Shape shape, List<Integer> path, String text) {
        if (!(at(tree, path) instanceof Scalar old)) {
            throw stale();
        }
        Shape resolved = Shapes.resolve(shapeAt(tree, shape, path), old);
        Scalar typed = Scalar.plain(text.strip());
        boolean free = resolved instanceof Shape.Leaf leaf && leaf.type() == Shape.LeafType.NUMBER;
        boolean isText = resolved instanceof Shape.Leaf leaf && leaf.type() == Shape.LeafType.TEXT;
        Scalar value = switch (isText ? Scalar.Type.STRING : old.type()) {
            case STRING -> Scalar.of(text);
            case NULL -> typed;
            case BOOLEAN -> Scalar.of(typed.asBoolean());
            case FLOAT -> Scalar.of(typed.asFloat());
            case INTEGER ->
                free ? Scalar.of(typed.asFloat()) : Scalar.of(typed.asLong(Integer.MIN_VALUE, 0xFFFF_FFFFL));
        };
        return set(
                tree,
                path,
                resolved instanceof Shape.Link
                        ? (text.isBlank() ? Scalar.NULL : Scalar.of(text))
                        : value.withTag(old.tag()));
    }

    public static Mapping rename(Mapping tree, List<Integer> path, String key) {
        return around(
                tree,
                path,
                (parts, index) -> parts.set(
                        index, new Mapping.Entry(keyFor(key), parts.get(index).value())));
    }

    /** A number stays bare, since in AAMP that is a hash and a quoted one is a name. */
    private static Scalar keyFor(String key) {
        return Numbers.isInteger(key) ? Scalar.plain(key) : Scalar.of(key);
    }

    public static Mapping remove(Mapping tree, List<Integer> path) {
        return around(tree, path, (parts, index) -> parts.remove((int) index));
    }

    /** Moves an item or an entry by some places. */
    public static Mapping move(Mapping tree, List<Integer> path, int by) {
        return around(tree, path, (parts, index) -> {
            Mapping.Entry moved = parts.remove((int) index);
            parts.add((int) Math.max(0, Math.min(parts.size(), (long) index + by)), moved);
        });
    }

    /** Adds an entry or an item at the end of the mapping or list at a path. */
    public static Mapping insert(Mapping tree, List<Integer> path, String key, TextNode value) {
        if (at(tree, path) instanceof Mapping mapping && mapping.get(key).isPresent()) {
            throw GanglionException.usage("there is a '" + key + "' here already");
        }
        return within(tree, path, parts -> parts.add(new Mapping.Entry(keyFor(key), value)))
                .asMapping();
    }

    /** A label for a new node that no node has. */
    static String freshLabel(Mapping tree, String name) {
        Set<String> taken = Shapes.nodes(tree).keySet();
        return IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> name + (n == 1 ? "" : "_" + n))
                .filter(label -> !taken.contains(label))
                .findFirst()
                .orElseThrow();
    }

    static Mapping addNode(Mapping tree, String label, TextNode node) {
        return tree.with(
                Named.NODES,
                tree.get(Named.NODES).orElse(Mapping.EMPTY).asMapping().with(label, node));
    }

    /** A node with a GUID of its own, if its kind has one. It is random, so that no other mod's new node has it too. */
    static Mapping withNewIdentity(Mapping node, Shape nodeShape) {
        return Shapes.resolve(nodeShape, node) instanceof Shape.Struct struct
                ? struct.fields().stream()
                        .filter(field -> field.role() == Shape.Role.IDENTITY)
                        .findFirst()
                        .map(field -> node.with(
                                field.name(), Scalar.of(UUID.randomUUID().toString())))
                        .orElse(node)
                : node;
    }

    /** A node's fields without its identity. */
    static Mapping copyOf(Mapping tree, Shape shape, String id) {
        Mapping node = Optional.ofNullable(Shapes.nodes(tree).get(id))
                .orElseThrow(TreeEdits::stale)
                .asMapping();
        return Shapes.anonymous(node, Shapes.nodeShape(shape, tree));
    }

    /** Deletes a node and every link to it. */
    public static Mapping deleteNode(Mapping tree, Shape shape, String id) {
        Mapping without = tree.with(
                Named.NODES,
                tree.get(Named.NODES).orElseThrow(TreeEdits::stale).asMapping().without(id));
        return requireNonNull(Shapes.relinked(without, shape, link -> link.equals(id) ? null : link))
                .asMapping();
    }

    /** Removes the links from one node to another. */
    public static Mapping disconnect(Mapping tree, Shape shape, String from, String to) {
        TextNode node = Optional.ofNullable(Shapes.nodes(tree).get(from)).orElseThrow(TreeEdits::stale);
        return addNode(
                tree,
                from,
                Objects.requireNonNullElse(
                        Shapes.relinked(node, Shapes.nodeShape(shape, tree), link -> link.equals(to) ? null : link),
                        node));
    }
}
