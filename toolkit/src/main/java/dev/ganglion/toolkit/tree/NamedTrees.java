package dev.ganglion.toolkit.tree;

import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks at the tree of a named form together with its schema. */
public final class NamedTrees {
    private static final int BRIEF = 160;

    private NamedTrees() {}

    /** The nodes of a tree, by id. */
    public static Map<String, TextNode> nodes(Mapping tree) {
        Map<String, TextNode> nodes = new LinkedHashMap<>();
        Trees.table(tree, Named.NODES).entries().forEach(entry -> nodes.put(entry.name(), entry.value()));
        return nodes;
    }

    public static Mapping withNodes(Mapping tree, Map<String, TextNode> nodes) {
        Mapping.Builder all = Mapping.builder();
        nodes.forEach(all::put);
        return nodes.isEmpty() && tree.get(Named.NODES).isEmpty() ? tree : tree.with(Named.NODES, all.build());
    }

    /** The schema of one node of a tree. */
    public static Schema nodeSchema(Schema schema, Mapping tree) {
        return schema.resolve(tree).inner(Named.NODES).inner("");
    }

    /** The schema of what lies at a path, not yet resolved. */
    public static Schema schemaAt(Mapping tree, Schema schema, List<String> path) {
        Schema at = schema;
        TextNode node = tree;
        for (String key : path) {
            at = at.resolve(node).inner(key);
            node = Trees.get(node, List.of(key)).orElse(Mapping.EMPTY);
        }
        return at;
    }

    /** A node with its links leading to other ids. */
    public static TextNode relinked(TextNode node, Schema schema, UnaryOperator<String> rename) {
        Schema resolved = schema.resolve(node);
        if (resolved.isWhole()) {
            return resolved instanceof Schema.Link && !node.isNull() ? Scalar.of(rename.apply(node.asString())) : node;
        }
        return Trees.map(node, (key, value) -> relinked(value, resolved.inner(key), rename));
    }

    /** A tree with its nodes under other ids, and its links following them. */
    public static Mapping renamed(Mapping tree, Schema schema, Map<String, String> ids) {
        if (ids.entrySet().stream().allMatch(id -> id.getKey().equals(id.getValue()))) {
            return tree;
        }
        Mapping linked = relinked(tree, schema, id -> ids.getOrDefault(id, id)).asMapping();
        Map<String, TextNode> nodes = new LinkedHashMap<>();
        nodes(linked).forEach((id, node) -> nodes.put(ids.getOrDefault(id, id), node));
        return withNodes(linked, nodes);
    }

    /** A node's meaning as one string: without identities, and with all that has no order sorted. */
    public static String meaning(TextNode node, Schema schema) {
        return meaning(node, schema, UnaryOperator.identity());
    }

    /** The same, with each link spelt as {@code link} says. */
    public static String meaning(TextNode node, Schema schema, UnaryOperator<String> link) {
        Schema resolved = schema.resolve(node);
        if (resolved instanceof Schema.Leaf || node.isNull()) {
            return node.toString();
        }
        if (node instanceof Scalar scalar) {
            return "&" + Scalar.of(link.apply(scalar.text()));
        }
        Stream<String> parts = node instanceof Sequence list
                ? list.items().stream().map(item -> meaning(item, resolved.inner(""), link))
                : node.asMapping().entries().stream()
                        .filter(entry -> resolved.role(entry.name()) != Role.IDENTITY)
                        .map(entry -> entry.key() + ":" + meaning(entry.value(), resolved.inner(entry.name()), link));
        return (resolved.isOrdered() ? parts : parts.sorted()).collect(Collectors.joining(",", node.tag() + "(", ")"));
    }

    public static boolean same(@Nullable TextNode a, @Nullable TextNode b, Schema schema) {
        return Objects.equals(a, b)
                || (a != null && b != null && meaning(a, schema).equals(meaning(b, schema)));
    }

    /** The values in a node, each with its path, but for identities and links. */
    public static Set<String> values(TextNode node, Schema schema) {
        Schema resolved = schema.resolve(node);
        if (resolved.isWhole()) {
            return resolved instanceof Schema.Link ? Set.of() : Set.of("=" + node);
        }
        return Trees.parts(node).stream()
                .filter(part -> resolved.role(part.name()) != Role.IDENTITY)
                .flatMap(part -> values(part.value(), resolved.inner(part.name())).stream()
                        .map(value -> part.name() + "/" + value))
                .collect(Collectors.toSet());
    }

    /** How many of its {@link #values} one node must change to be the other. */
    public static long distance(Set<String> a, Set<String> b) {
        return Math.max(a.size(), b.size()) - a.stream().filter(b::contains).count();
    }

    /** A node on one short line, without its identity; empty for none. */
    public static String brief(@Nullable TextNode node, Schema schema) {
        TextNode shown = node instanceof Mapping mapping ? anonymous(mapping, schema) : node;
        String line = shown == null ? "" : shown.toString();
        return line.length() <= BRIEF
                        || (node instanceof Scalar scalar && !scalar.text().contains("\n"))
                ? line
                : line.substring(0, line.offsetByCodePoints(0, line.codePointCount(0, BRIEF) - 1)) + "...";
    }

    /** The entries of a node that have one of these roles. */
    public static List<Mapping.Entry> having(TextNode node, Schema schema, Role... roles) {
        Schema resolved = schema.resolve(node);
        return node instanceof Mapping mapping
                ? mapping.entries().stream()
                        .filter(entry -> List.of(roles).contains(resolved.role(entry.name())))
                        .toList()
                : List.of();
    }

    public static Mapping without(Mapping node, Schema schema, Role... roles) {
        List<Mapping.Entry> gone = having(node, schema, roles);
        return Mapping.of(node.entries().stream()
                        .filter(entry -> !gone.contains(entry))
                        .toList())
                .withTag(node.tag());
    }

    /** A node without its identity. */
    public static Mapping anonymous(Mapping node, Schema schema) {
        return without(node, schema, Role.IDENTITY);
    }

    /** The field of a node's kind that has a role, whether the node states it or not. */
    public static Optional<Schema.Field> field(TextNode node, Schema schema, Role role) {
        return schema.resolve(node) instanceof Schema.Struct struct
                ? struct.fields().stream().filter(field -> field.role() == role).findFirst()
                : Optional.empty();
    }

    /** A table's key without the type in front of it. */
    public static String nameIn(Schema resolved, String key) {
        boolean typed = resolved instanceof Schema.Table table && table.keys() == Schema.TableKeys.TYPED_NAMES;
        return typed ? key.substring(key.indexOf(' ') + 1) : key;
    }
}
