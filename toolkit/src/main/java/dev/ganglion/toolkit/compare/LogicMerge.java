package dev.ganglion.toolkit.compare;

import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.Prefer;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Conflict;
import dev.ganglion.toolkit.tree.Shapes;
import dev.ganglion.toolkit.tree.Spot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Merges several mods' versions of one logic file, through the named form. */
final class LogicMerge {
    /** A mod's name, and its version of the file. */
    record Version(String mod, Logic<?> logic) {}

    /** Why it is not sure which of a mod's nodes is a node of the base, and what that mod did. */
    private record Doubt(String message, Conflict.Side side) {}

    private final String location;
    private final Prefer prefer;
    private final List<Conflict> conflicts;
    private final Shape shape;
    private final Mapping base;
    private final NodeFacts baseFacts;
    private final Ids ids = new Ids();
    private final Map<String, Mapping> earlier = new LinkedHashMap<>();
    private final Map<String, Doubt> unsureIn = new HashMap<>();

    private LogicMerge(String location, Logic<?> original, Prefer prefer, List<Conflict> conflicts) {
        this.location = location;
        this.prefer = prefer;
        this.conflicts = conflicts;
        this.shape = original.namedForm().shape();
        this.base = original.named().tree();
        this.baseFacts = new NodeFacts(base, shape);
        baseFacts.ids().forEach(ids::next);
    }

    /** The merged file. Conflicts are added to the list, and settled as {@code prefer} says. */
    static Logic<?> merge(
            String location, Logic<?> original, List<Version> mods, Prefer prefer, List<Conflict> conflicts) {
        List<Logic<?>> all = Stream.concat(Stream.of(original), mods.stream().map(Version::logic))
                .toList();
        Logic<?> base = original.withNamesOf(all);
        List<Version> versions = mods.stream()
                .map(mod -> new Version(mod.mod(), mod.logic().withNamesOf(all)))
                .toList();
        LogicMerge merge = new LogicMerge(location, base, prefer, conflicts);
        Mapping merged = merge.base;
        for (Version version : versions) {
            merged = merge.add(merged, version);
        }
        Logic<?> first = versions.get(0).logic();
        List<Conflict.Side> sides = versions.stream()
                .map(version -> new Conflict.Side(version.mod(), "is sound alone"))
                .toList();
        try {
            Logic<?> result = first.edited(new Named(merged, first.named().hints()));
            Set<String> known = Stream.concat(Stream.of(base), versions.stream().map(Version::logic))
                    .flatMap(LogicMerge::errors)
                    .flatMap(LogicMerge::keys)
                    .collect(Collectors.toSet());
            List<Finding> fresh = errors(result.reread(result.binary(null)))
                    .filter(error -> keys(error).noneMatch(known::contains))
                    .toList();
            fresh.forEach(error -> conflicts.add(new Conflict(
                    location,
                    error.place().node(),
                    "",
                    "together the edits give an error: " + error.message() + " ["
                            + error.rule().id() + "]",
                    sides)));
            if (fresh.isEmpty()) {
                return result;
            }
        } catch (GanglionException e) {
            conflicts.add(
                    new Conflict(location, "", "", "together the edits give no valid file: " + e.problem(), sides));
        }
        // No part of the file can be blamed, so the preferred mod's is taken whole.
        return versions.get(prefer == Prefer.LAST ? versions.size() - 1 : 0).logic();
    }

    private static Stream<Finding> errors(Logic<?> logic) {
        return logic.afresh().check().stream().filter(Finding::isError);
    }

    /** An error is the same one if it is at the same node, or says the same of a node whose id has changed. */
    private static Stream<String> keys(Finding error) {
        String rule = error.rule().id();
        return error.place().node().isEmpty()
                ? Stream.of(rule + ":" + error.message().replaceAll("\\d+", ""))
                : Stream.of(rule + "@" + error.place().node(), rule + ":" + error.message());
    }

    private Mapping add(Mapping merged, Version version) {
        Mapping tree = version.logic().named().tree();
        NodeFacts facts = new NodeFacts(tree, shape);
        Matching matching = Matching.of(baseFacts, facts);
        Map<String, String> names = new HashMap<>(matching.toBase());
        names.putAll(sameAdditions(merged, tree, facts, names));
        Set<String> added = new HashSet<>();
        for (String id : Shapes.nodes(tree).keySet()) {
            names.computeIfAbsent(id, unused -> {
                String name = ids.next(id);
                added.add(name);
                return name;
            });
        }
        Mapping theirs = withOwnIdentities(Shapes.renamed(tree, shape, names), added, merged);
        Doubt removal = new Doubt(
                "one removes one of several equal nodes, and the other changes what may be that one",
                new Conflict.Side(version.mod(), "(removed one)"));
        Doubt copy = new Doubt(
                "one has two nodes that may each be this one, and the other changes it",
                new Conflict.Side(version.mod(), "(copied it)"));
        matching.perhapsRemoved().forEach(id -> unsureIn.put(id, removal));
        matching.perhapsCopies().forEach(id -> unsureIn.put(id, copy));
        matching.perhapsNotMoved().forEach(id -> unsureIn.put(id, copy));
        Mapping result = new TreeMerge(
                        prefer == Prefer.LAST,
                        (spot, message, ours, other) -> conflicts.add(new Conflict(
                                location,
                                spot.node(),
                                spot.field(),
                                message,
                                List.of(
                                        new Conflict.Side(blame(spot), ours),
                                        new Conflict.Side(version.mod(), other)))))
                .merge(base, merged, theirs, shape);
        earlier.put(version.mod(), theirs);
        reportUnsure();
        return result;
    }

    /** The earlier mods that changed the node or the top-level section at a spot. */
    private String blame(Spot spot) {
        Function<Mapping, Optional<TextNode>> part = tree -> spot.node().isEmpty()
                ? tree.get(spot.field().replaceFirst("[.\\[].*", ""))
                : tree.get(Named.NODES).flatMap(nodes -> nodes.asMapping().get(spot.node()));
        List<String> mods = earlier.keySet().stream()
                .filter(mod -> !part.apply(earlier.get(mod)).equals(part.apply(base)))
                .toList();
        return String.join(" and ", mods.isEmpty() ? earlier.keySet() : mods);
    }

    private void reportUnsure() {
        Shape nodeShape = Shapes.nodeShape(shape, base);
        earlier.forEach((mod, tree) -> {
            Map<String, TextNode> nodes = unsureIn.isEmpty() ? Map.of() : Shapes.nodes(tree);
            unsureIn.entrySet().removeIf(unsure -> {
                TextNode node = nodes.get(unsure.getKey());
                return !mod.equals(unsure.getValue().side().mod())
                        && node != null
                        && !Shapes.same(baseFacts.of(unsure.getKey()).node(), node, nodeShape)
                        && conflicts.add(new Conflict(
                                location,
                                unsure.getKey(),
                                "",
                                unsure.getValue().message(),
                                List.of(
                                        unsure.getValue().side(),
                                        new Conflict.Side(mod, Shapes.brief(node, nodeShape)))));
            });
        });
    }

    /** New nodes that an earlier mod has added too, equal and in the same places, as when one mod builds on another. */
    private Map<String, String> sameAdditions(
            Mapping merged, Mapping tree, NodeFacts facts, Map<String, String> known) {
        if (earlier.isEmpty() || known.size() == Shapes.nodes(tree).size()) {
            return Map.of();
        }
        NodeFacts ours = new NodeFacts(merged, shape);
        Map<String, String> same = Matching.equalAdditions(ours, facts, known);
        same.values().removeIf(baseFacts.ids()::contains);
        UnaryOperator<String> rename =
                id -> id.equals(NodeFacts.TOP) ? id : known.getOrDefault(id, same.getOrDefault(id, "\n" + id));
        Shape nodeShape = Shapes.nodeShape(shape, tree);
        for (Deque<String> left = new ArrayDeque<>(same.keySet()); !left.isEmpty(); ) {
            String id = left.remove();
            String partner = same.get(id);
            NodeFacts.Facts node = facts.of(id);
            if (partner != null
                    && !(Shapes.meaning(node.node(), nodeShape, rename)
                                    .equals(Shapes.meaning(ours.of(partner).node(), nodeShape))
                            && (!isBare(node, nodeShape)
                                    || node.identity().equals(ours.of(partner).identity()))
                            && node.in().stream()
                                            .map(end -> rename.apply(end.node()))
                                            .anyMatch(parent -> ours.of(partner).in().stream()
                                                    .anyMatch(end -> end.node().equals(parent)))
                                    == !node.in().isEmpty())) {
                same.remove(id);
                Stream.concat(node.in().stream(), node.out().stream()).forEach(end -> left.add(end.node()));
            }
        }
        return same;
    }

    /** Whether a node says nothing but its kind. Its content may lie in another file, under its GUID, as in a BAEV. */
    private static boolean isBare(NodeFacts.Facts node, Shape nodeShape) {
        Shape resolved = Shapes.resolve(nodeShape, node.node());
        return node.node() instanceof Mapping mapping
                && mapping.keys().stream().noneMatch(key -> Shapes.role(resolved, key) == Shape.Role.CONTENT);
    }

    /** Two mods may give different new nodes one GUID. The later node loses it, and the writer makes another. */
    private Mapping withOwnIdentities(Mapping tree, Set<String> added, Mapping merged) {
        if (added.isEmpty() || earlier.isEmpty()) {
            return tree;
        }
        Shape nodeShape = Shapes.nodeShape(shape, tree);
        Set<Mapping.Entry> taken = new HashSet<>();
        Shapes.nodes(merged)
                .forEach((id, node) ->
                        taken.addAll(baseFacts.ids().contains(id) ? List.of() : Shapes.identities(node, nodeShape)));
        Mapping.Builder nodes = Mapping.builder();
        Shapes.nodes(tree).forEach((id, node) -> {
            TextNode kept = node;
            for (Mapping.Entry identity :
                    added.contains(id) ? Shapes.identities(node, nodeShape) : List.<Mapping.Entry>of()) {
                kept = taken.contains(identity) ? kept.asMapping().without(identity.name()) : kept;
            }
            nodes.put(id, kept);
        });
        return tree.with(Named.NODES, nodes.build());
    }
}
