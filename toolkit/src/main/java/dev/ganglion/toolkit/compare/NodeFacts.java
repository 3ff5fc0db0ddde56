package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.tree.LinkSite;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** What is known of each node of one tree, to tell which node of another it is. */
final class NodeFacts {
    /** Stands for all that lies outside the nodes, such as the commands, which links lead from too. */
    static final String TOP = "\n";

    /** A link's other end, and the keys under which it stands. */
    record End(String slot, String node) {}

    /**
     * One node.
     *
     * @param content its meaning with every link left blank
     */
    record Facts(
            TextNode node, String identity, String kind, String name, String content, List<End> out, List<End> in) {}

    private final Map<String, Facts> facts = new LinkedHashMap<>();
    private final Map<String, Integer> positions = new HashMap<>();
    private final Map<String, Set<String>> values = new HashMap<>();
    private final Schema nodeSchema;

    NodeFacts(Mapping tree, Schema schema) {
        nodeSchema = NamedTrees.nodeSchema(schema, tree);
        add(TOP, tree.without(Named.NODES), schema);
        NamedTrees.nodes(tree).forEach((id, node) -> add(id, node, nodeSchema));
        facts.forEach((id, node) -> {
            node.out().removeIf(end -> !facts.containsKey(end.node()));
            node.out().forEach(end -> of(end.node()).in().add(new End(end.slot(), id)));
        });
    }

    private void add(String id, TextNode node, Schema schema) {
        positions.put(id, positions.size());
        facts.put(
                id,
                new Facts(
                        node,
                        having(node, schema, Schema.Role.IDENTITY),
                        having(node, schema, Schema.Role.KIND),
                        having(node, schema, Schema.Role.NAME, Schema.Role.LABEL),
                        id.equals(TOP) ? "" : NamedTrees.meaning(node, schema, link -> ""),
                        LinkSite.all(node, schema).stream()
                                .map(link -> new End(link.keys(), link.target()))
                                .collect(Collectors.toCollection(ArrayList::new)),
                        new ArrayList<>()));
    }

    /** The fields of a node or an item that have one of these roles, as one string. */
    static String having(TextNode node, Schema schema, Schema.Role... roles) {
        return NamedTrees.having(node, schema, roles).stream()
                .map(entry -> entry.name() + ":" + entry.value())
                .collect(Collectors.joining(","));
    }

    Set<String> ids() {
        return facts.keySet();
    }

    Facts of(String id) {
        return requireNonNull(facts.get(id), id);
    }

    int position(String id) {
        return requireNonNull(positions.get(id));
    }

    boolean isBefore(String id, String other) {
        return position(id) < position(other);
    }

    Set<String> values(String id) {
        return values.computeIfAbsent(id, key -> NamedTrees.values(of(id).node(), nodeSchema));
    }

    /** How many values a node has that differ from those of another tree's. */
    long distance(String id, NodeFacts others, String otherId) {
        return NamedTrees.distance(values(id), others.values(otherId));
    }

    /** For each node, a hash of its content and of all within some links of it, either way. */
    Map<String, Long> surroundings(int links) {
        Map<String, Long> hashes = new HashMap<>();
        facts.forEach((id, node) -> hashes.put(id, (long) node.content().hashCode()));
        for (int round = 0; round < links; round++) {
            Map<String, Long> before = new HashMap<>(hashes);
            facts.forEach((id, node) -> {
                long hash = before.getOrDefault(id, 0L);
                // Sums, since the order of links may be without meaning; a list's order is seen when children are
                // paired.
                for (End end : node.out()) {
                    hash += mix(before.getOrDefault(end.node(), 0L) + end.slot().hashCode());
                }
                for (End end : node.in()) {
                    hash += mix(
                            ~before.getOrDefault(end.node(), 0L) - end.slot().hashCode());
                }
                hashes.put(id, mix(hash));
            });
        }
        return hashes;
    }

    private static long mix(long value) {
        return new SplittableRandom(value).nextLong();
    }
}
