package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.tree.Shapes;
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

    NodeFacts(Mapping tree, Shape shape) {
        Shape nodeShape = Shapes.nodeShape(shape, tree);
        add(TOP, tree.without(Named.NODES), shape);
        Shapes.nodes(tree).forEach((id, node) -> add(id, node, nodeShape));
        facts.forEach((id, node) -> {
            node.out().removeIf(end -> !facts.containsKey(end.node()));
            node.out().forEach(end -> of(end.node()).in().add(new End(end.slot(), id)));
        });
    }

    private void add(String id, TextNode node, Shape shape) {
        List<End> out = new ArrayList<>();
        Shapes.links(node, shape, "", (slot, target) -> out.add(new End(slot, target)));
        Shape resolved = Shapes.resolve(shape, node);
        positions.put(id, positions.size());
        facts.put(
                id,
                new Facts(
                        node,
                        having(node, resolved, Shape.Role.IDENTITY),
                        having(node, resolved, Shape.Role.KIND),
                        having(node, resolved, Shape.Role.NAME),
                        id.equals(TOP) ? "" : Shapes.meaning(node, shape, link -> ""),
                        out,
                        new ArrayList<>()));
    }

    /** The fields of a node or an item that have a role, as one string. */
    static String having(TextNode node, Shape resolved, Shape.Role role) {
        return !(node instanceof Mapping mapping)
                ? ""
                : mapping.entries().stream()
                        .filter(entry -> Shapes.role(resolved, entry.name()) == role)
                        .map(entry -> entry.name() + ":" + entry.value())
                        .collect(Collectors.joining(","));
    }

    Set<String> ids() {
        return facts.keySet();
    }

    Facts of(String id) {
        return requireNonNull(facts.get(id), id);
    }

    boolean isBefore(String id, String other) {
        return requireNonNull(positions.get(id)) < requireNonNull(positions.get(other));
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
