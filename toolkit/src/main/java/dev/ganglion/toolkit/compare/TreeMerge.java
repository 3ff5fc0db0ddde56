package dev.ganglion.toolkit.compare;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.tree.Shapes;
import dev.ganglion.toolkit.tree.Spot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Combines two edits of one tree, all three with the same node ids. Where they clash, one wins and that is reported. */
final class TreeMerge {
    /** Told of each clash, with both sides' values in words. */
    @FunctionalInterface
    interface Clashes {
        void report(Spot spot, String message, String ours, String theirs);
    }

    private final boolean theirsWin;
    private final Clashes clashes;
    private final Map<String, String> nodeNames = new HashMap<>();

    TreeMerge(boolean theirsWin, Clashes clashes) {
        this.theirsWin = theirsWin;
        this.clashes = clashes;
    }

    Mapping merge(Mapping base, Mapping ours, Mapping theirs, Shape shape) {
        Shape nodeShape = Shapes.nodeShape(shape, base);
        for (Mapping tree : List.of(ours, theirs)) {
            Shapes.nodes(tree).forEach((id, node) -> nodeNames.putIfAbsent(id, Parts.nameOf(node, nodeShape)));
        }
        Mapping merged = (Mapping) requireNonNull(merge(base, ours, theirs, shape, Spot.ROOT, true));
        return mendLinks(settleMoves(merged, base, ours, theirs, nodeShape), ours, theirs, shape);
    }

    /** {@code isField} says that the value is a struct's field, which is left out when it is empty or the default. */
    private @Nullable TextNode merge(
            @Nullable TextNode base,
            @Nullable TextNode ours,
            @Nullable TextNode theirs,
            Shape shape,
            Spot spot,
            boolean isField) {
        if (Objects.equals(ours, theirs) || Objects.equals(base, theirs)) {
            return ours;
        }
        if (Objects.equals(base, ours)) {
            return theirs;
        }
        TextNode like = requireNonNull(ours != null ? ours : theirs);
        Shape resolved = Shapes.resolve(shape, like);
        boolean source = Parts.isSource(resolved, like);
        boolean alike = Stream.of(base, ours, theirs)
                .allMatch(node -> node == null
                        || (node.getClass() == like.getClass() && node.tag().equals(like.tag())));
        boolean whole = base != null && ours != null && theirs != null;
        // Two new entries of one name are one entry only if they are equal: a default that one leaves out is its value
        // too, and two new lists, such as paths, must not be strung together.
        boolean collections = base == null
                && (resolved instanceof Shape.Table
                        || (resolved instanceof Shape.Items && !Shapes.isOrdered(resolved)));
        boolean renumbered = source
                && whole
                && alike
                && NumberedNames.clash(
                        requireNonNull(base).asString(),
                        like.asString(),
                        requireNonNull(theirs).asString());
        if (alike
                && !renumbered
                && (source || !(resolved instanceof Shape.Leaf || resolved instanceof Shape.Link))
                && (whole || collections || (isField && !source))) {
            Collection<Parts.Part> parts = parts(
                    Parts.of(base, base, resolved),
                    Parts.of(ours, base, resolved),
                    Parts.of(theirs, base, resolved),
                    resolved,
                    spot);
            return parts.isEmpty() && (ours == null || theirs == null) ? null : Parts.join(parts, like, like.tag());
        }
        if (Shapes.same(base, theirs, shape) || Shapes.same(ours, theirs, shape)) {
            return ours;
        }
        if (Shapes.same(base, ours, shape)) {
            return theirs;
        }
        String absent = isField ? "(the default)" : "(removed)";
        String message = base == null && !isField
                ? "both add it, differently"
                : renumbered
                        ? "one renumbers names, such as those of states, that the other uses"
                        : !isField && !whole ? "one removes what the other changes" : "different values";
        clashes.report(
                spot,
                message + (base instanceof Scalar && !source ? "; it was " + base : ""),
                ours == null ? absent : Shapes.brief(ours, shape),
                theirs == null ? absent : Shapes.brief(theirs, shape));
        return theirsWin ? theirs : ours;
    }

    private Collection<Parts.Part> parts(
            Map<String, Parts.Part> base,
            Map<String, Parts.Part> ours,
            Map<String, Parts.Part> theirs,
            Shape resolved,
            Spot spot) {
        boolean keyed = resolved instanceof Shape.Struct || resolved instanceof Shape.Table;
        for (Rivals.Clash clash : Rivals.of(base, ours, theirs, resolved, spot, id -> nodeNames.getOrDefault(id, ""))) {
            clashes.report(
                    clash.spot(),
                    clash.message(),
                    listed(clash.ours(), ours, keyed),
                    listed(clash.theirs(), theirs, keyed));
            (theirsWin ? clash.ours() : clash.theirs()).forEach((theirsWin ? ours : theirs)::remove);
        }
        List<Parts.Part> merged = new ArrayList<>();
        for (String key : order(base, ours, theirs, resolved, spot)) {
            Scalar name = requireNonNull(ours.containsKey(key) ? ours.get(key) : theirs.get(key))
                    .key();
            TextNode was = valueOf(base, key);
            TextNode value = Shapes.role(resolved, name.text()) == Shape.Role.IDENTITY
                    ? valueOf(Objects.equals(was, valueOf(ours, key)) ? theirs : ours, key)
                    : merge(
                            was,
                            valueOf(ours, key),
                            valueOf(theirs, key),
                            Shapes.inner(resolved, name.text()),
                            keyed ? spot.key(name.text()) : spot.item(name.text()),
                            resolved instanceof Shape.Struct);
            if (value != null) {
                merged.add(new Parts.Part(name, value));
            }
        }
        return merged;
    }

    private static @Nullable TextNode valueOf(Map<String, Parts.Part> parts, String key) {
        Parts.Part part = parts.get(key);
        return part == null ? null : part.value();
    }

    private static String listed(List<String> keys, Map<String, Parts.Part> parts, boolean byKey) {
        Function<Parts.Part, TextNode> shown = byKey ? Parts.Part::key : Parts.Part::value;
        return keys.isEmpty()
                ? "(removed)"
                : Shapes.brief(Sequence.of(keys, key -> shown.apply(requireNonNull(parts.get(key)))), Shape.ANY);
    }

    /** The keys of both sides: in the order of the side that changed it, with the other's fitted in where they stood. */
    private List<String> order(
            Map<String, Parts.Part> base,
            Map<String, Parts.Part> ours,
            Map<String, Parts.Part> theirs,
            Shape resolved,
            Spot spot) {
        boolean oursMoved = !within(ours, base).equals(within(base, ours));
        boolean theirsMoved = !within(theirs, base).equals(within(base, theirs));
        boolean clash = oursMoved
                && theirsMoved
                && Shapes.isOrdered(resolved)
                && !within(ours, theirs).equals(within(theirs, ours));
        if (clash) {
            clashes.report(
                    spot,
                    "both change the order, differently",
                    listed(List.copyOf(ours.keySet()), ours, resolved instanceof Shape.Table),
                    listed(List.copyOf(theirs.keySet()), theirs, resolved instanceof Shape.Table));
        }
        boolean byTheirs = clash ? theirsWin : theirsMoved && !oursMoved;
        Set<String> leading = (byTheirs ? theirs : ours).keySet();
        // The other side's own keys go before the next key that both have, and so after the leader's additions there.
        Map<String, List<String>> before = new HashMap<>();
        List<String> waiting = new ArrayList<>();
        for (String key : (byTheirs ? ours : theirs).keySet()) {
            if (!leading.contains(key)) {
                waiting.add(key);
            } else if (!waiting.isEmpty()) {
                before.put(key, waiting);
                waiting = new ArrayList<>();
            }
        }
        List<String> order = new ArrayList<>();
        for (String key : leading) {
            order.addAll(before.getOrDefault(key, List.of()));
            order.add(key);
        }
        order.addAll(waiting);
        return order;
    }

    private static List<String> within(Map<String, Parts.Part> parts, Map<String, Parts.Part> others) {
        return parts.keySet().stream().filter(others::containsKey).toList();
    }

    /** A node that each side moves to another parent would end up under both. The losing side's link goes. */
    private Mapping settleMoves(Mapping merged, Mapping base, Mapping ours, Mapping theirs, Shape nodeShape) {
        Map<String, Set<String>> ourParents = parents(ours, nodeShape);
        Map<String, Set<String>> theirParents = parents(theirs, nodeShape);
        Map<String, Set<String>> now = parents(merged, nodeShape);
        Map<String, TextNode> nodes = Shapes.nodes(merged);
        parents(base, nodeShape).forEach((id, before) -> {
            List<String> each = Stream.of(before, ourParents.get(id), theirParents.get(id))
                    .filter(parents -> parents != null && parents.size() == 1)
                    .flatMap(Set::stream)
                    .distinct()
                    .toList();
            // Two new parents that rival for the old place are a clash already.
            if (each.size() == 3
                    && now.getOrDefault(id, Set.of()).containsAll(each.subList(1, 3))
                    && each.stream().skip(1).noneMatch(parent -> isCutOff(parent, now, ourParents, theirParents))) {
                clashes.report(new Spot(id, ""), "both move it, differently", "to " + each.get(1), "to " + each.get(2));
                nodes.computeIfPresent(
                        each.get(theirsWin ? 1 : 2),
                        (unused, loser) -> Shapes.relinked(loser, nodeShape, link -> link.equals(id) ? null : link));
            }
        });
        return nodes.isEmpty() ? merged : withNodes(merged, nodes);
    }

    private static boolean isCutOff(
            String id, Map<String, Set<String>> now, Map<String, Set<String>> ours, Map<String, Set<String>> theirs) {
        return !now.containsKey(id) && (ours.containsKey(id) || theirs.containsKey(id));
    }

    private static Map<String, Set<String>> parents(Mapping tree, Shape nodeShape) {
        Map<String, Set<String>> parents = new LinkedHashMap<>();
        Shapes.nodes(tree)
                .forEach((parent, node) -> Shapes.links(
                        node,
                        nodeShape,
                        "",
                        (slot, id) -> parents.computeIfAbsent(id, unused -> new HashSet<>())
                                .add(parent)));
        return parents;
    }

    private static Mapping withNodes(Mapping tree, Map<String, TextNode> nodes) {
        Mapping.Builder all = Mapping.builder();
        nodes.forEach(all::put);
        return tree.with(Named.NODES, all.build());
    }

    /** A link to a node that the other side removed is a clash. The winner gets its node back, or the link goes. */
    private Mapping mendLinks(Mapping merged, Mapping ours, Mapping theirs, Shape shape) {
        Map<String, TextNode> nodes = Shapes.nodes(merged);
        Map<String, TextNode> ourNodes = Shapes.nodes(ours);
        Map<String, TextNode> winners = theirsWin ? Shapes.nodes(theirs) : ourNodes;
        Deque<String> missing = new ArrayDeque<>();
        Set<String> seen = new HashSet<>(nodes.keySet());
        Shapes.links(merged, shape, "", (slot, id) -> {
            if (seen.add(id)) {
                String links =
                        "links to it at " + slot.replaceFirst("^/(nodes/)?", "").replace('/', '.');
                boolean oursHasIt = ourNodes.containsKey(id);
                clashes.report(
                        new Spot(id, ""),
                        "one removes a node that the other links to",
                        oursHasIt ? links : "(removed)",
                        oursHasIt ? "(removed)" : links);
                missing.add(id);
            }
        });
        if (missing.isEmpty()) {
            return merged;
        }
        while (!missing.isEmpty()) {
            String id = missing.remove();
            TextNode node = winners.get(id);
            if (node != null) {
                nodes.put(id, node);
                Shapes.links(
                        node,
                        Shapes.nodeShape(shape, merged),
                        "",
                        (slot, next) -> Stream.of(next).filter(seen::add).forEach(missing::add));
            }
        }
        return (Mapping) requireNonNull(
                Shapes.relinked(withNodes(merged, nodes), shape, id -> nodes.containsKey(id) ? id : null));
    }
}
