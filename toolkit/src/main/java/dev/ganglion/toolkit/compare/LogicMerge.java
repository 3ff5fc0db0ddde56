package dev.ganglion.toolkit.compare;

import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.Prefer;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Conflict;
import dev.ganglion.toolkit.tree.FieldPath;
import dev.ganglion.toolkit.tree.NamedTrees;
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
    private final DeclaredForm<?> form;
    private final Schema schema;
    private final Mapping base;
    private final NodeFacts baseFacts;
    private final Ids ids = new Ids();
    private final Map<String, Mapping> earlier = new LinkedHashMap<>();
    private final Map<String, Doubt> unsureIn = new HashMap<>();

    private LogicMerge(String location, Logic<?> original, Prefer prefer, List<Conflict> conflicts) {
        this.location = location;
        this.prefer = prefer;
        this.conflicts = conflicts;
        this.form = original.namedForm();
        this.schema = form.schema();
        this.base = original.named().tree();
        this.baseFacts = new NodeFacts(base, schema);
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
        List<Named> named =
                versions.stream().map(version -> version.logic().named()).toList();
        for (int i = 0; i < versions.size(); i++) {
            merged = merge.add(merged, versions.get(i), named.get(i).tree());
        }
        merged = merge.form.settled(
                merged, merge.base, named.stream().map(Named::tree).toList());
        Logic<?> first = versions.get(0).logic();
        List<Conflict.Side> sides = versions.stream()
                .map(version -> new Conflict.Side(version.mod(), "is sound alone"))
                .toList();
        try {
            Logic<?> result = first.edited(new Named(merged, named.get(0).hints()));
            List<Finding> found = errors(result.reread(result.binary(null))).toList();
            Set<String> known = found.isEmpty()
                    ? Set.of()
                    : Stream.concat(Stream.of(base), versions.stream().map(Version::logic))
                            .flatMap(LogicMerge::errors)
                            .flatMap(LogicMerge::keys)
                            .collect(Collectors.toSet());
            List<Finding> fresh = found.stream()
                    .filter(error -> keys(error).noneMatch(known::contains))
                    .toList();
            fresh.forEach(error -> conflicts.add(new Conflict(
                    location,
                    error.place().node(),
                    "",
                    "together the edits give " + (error.isError() ? "an error: " : "a fault: ") + error.message() + " ["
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
        return logic.afresh().check().stream()
                .filter(finding -> logic.namedForm().isClash(finding.rule()));
    }

    /** An error is the same one if it is at the same node, or says the same of a node whose id has changed. */
    private static Stream<String> keys(Finding error) {
        String rule = error.rule().id();
        return error.place().node().isEmpty()
                ? Stream.of(rule + ":" + error.message().replaceAll("\\d+", ""))
                : Stream.of(rule + "@" + error.place().node(), rule + ":" + error.message());
    }

    private Mapping add(Mapping merged, Version version, Mapping own) {
        Mapping tree = form.aligned(own, base);
        NodeFacts facts = new NodeFacts(tree, schema);
        Matching matching = Matching.of(baseFacts, facts);
        Map<String, String> names = new HashMap<>(matching.toBase());
        names.putAll(sameAdditions(merged, tree, facts, names));
        NamedTrees.nodes(tree).keySet().forEach(id -> names.computeIfAbsent(id, ids::next));
        Mapping theirs = NamedTrees.renamed(tree, schema, names);
        Doubt removal = new Doubt(
                "one removes one of several equal nodes, and the other changes what may be that one",
                new Conflict.Side(version.mod(), "(removed one)"));
        Doubt copy = new Doubt(
                "one has two nodes that may each be this one, and the other changes it",
                new Conflict.Side(version.mod(), "(copied it)"));
        Doubt another = new Doubt(
                "it is not sure which node of one mod is this one, and the other changes it",
                new Conflict.Side(version.mod(), "(moved or replaced it)"));
        matching.perhapsOthers().forEach(id -> unsureIn.put(id, another));
        matching.perhapsRemoved().forEach(id -> unsureIn.put(id, removal));
        matching.perhapsCopies().forEach(id -> unsureIn.put(id, copy));
        matching.perhapsNotMoved().forEach(id -> unsureIn.put(id, copy));
        Mapping result = new TreeMerge(
                        prefer == Prefer.LAST,
                        (path, message, ours, other) -> conflicts.add(new Conflict(
                                location,
                                path.node(),
                                path.field(),
                                message,
                                List.of(
                                        new Conflict.Side(blame(path), ours),
                                        new Conflict.Side(version.mod(), other)))))
                .merge(base, merged, theirs, form);
        earlier.put(version.mod(), theirs);
        reportUnsure();
        return withOwnIdentities(result, merged, theirs);
    }

    /** The earlier mods that changed the node or the top-level section at a path. */
    private String blame(FieldPath path) {
        Function<Mapping, Optional<TextNode>> part = tree -> path.node().isEmpty()
                ? tree.get(path.field().replaceFirst("[.\\[].*", ""))
                : tree.get(Named.NODES).flatMap(nodes -> nodes.asMapping().get(path.node()));
        List<String> mods = earlier.keySet().stream()
                .filter(mod -> !part.apply(earlier.get(mod)).equals(part.apply(base)))
                .toList();
        return String.join(" and ", mods.isEmpty() ? earlier.keySet() : mods);
    }

    private void reportUnsure() {
        Schema nodeSchema = NamedTrees.nodeSchema(schema, base);
        earlier.forEach((mod, tree) -> {
            Map<String, TextNode> nodes = unsureIn.isEmpty() ? Map.of() : NamedTrees.nodes(tree);
            unsureIn.entrySet().removeIf(unsure -> {
                TextNode node = nodes.get(unsure.getKey());
                return !mod.equals(unsure.getValue().side().mod())
                        && node != null
                        && !NamedTrees.same(baseFacts.of(unsure.getKey()).node(), node, nodeSchema)
                        && conflicts.add(new Conflict(
                                location,
                                unsure.getKey(),
                                "",
                                unsure.getValue().message(),
                                List.of(
                                        unsure.getValue().side(),
                                        new Conflict.Side(mod, NamedTrees.brief(node, nodeSchema)))));
            });
        });
    }

    /** New nodes that an earlier mod has added too, equal and in the same places, as when one mod builds on another. */
    private Map<String, String> sameAdditions(
            Mapping merged, Mapping tree, NodeFacts facts, Map<String, String> known) {
        if (earlier.isEmpty() || known.size() == NamedTrees.nodes(tree).size()) {
            return Map.of();
        }
        NodeFacts ours = new NodeFacts(merged, schema);
        Map<String, String> same = Matching.equalAdditions(ours, facts, known);
        same.values().removeIf(baseFacts.ids()::contains);
        UnaryOperator<String> rename =
                id -> id.equals(NodeFacts.TOP) ? id : known.getOrDefault(id, same.getOrDefault(id, "\n" + id));
        Schema nodeSchema = NamedTrees.nodeSchema(schema, tree);
        for (Deque<String> left = new ArrayDeque<>(same.keySet()); !left.isEmpty(); ) {
            String id = left.remove();
            String partner = same.get(id);
            NodeFacts.Facts node = facts.of(id);
            if (partner != null
                    && !(NamedTrees.meaning(node.node(), nodeSchema, rename)
                                    .equals(NamedTrees.meaning(ours.of(partner).node(), nodeSchema))
                            && (!isBare(node, nodeSchema)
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
    private static boolean isBare(NodeFacts.Facts node, Schema nodeSchema) {
        Schema resolved = nodeSchema.resolve(node.node());
        return node.node() instanceof Mapping mapping
                && mapping.keys().stream().noneMatch(key -> resolved.role(key) == Schema.Role.CONTENT);
    }

    /**
     * Two mods may give different nodes one GUID, most of all if they number them. The later node loses it, and the
     * writer makes another.
     */
    private Mapping withOwnIdentities(Mapping tree, Mapping ours, Mapping theirs) {
        Schema nodeSchema = NamedTrees.nodeSchema(schema, tree);
        Function<TextNode, String> guidOf = node -> NodeFacts.having(node, nodeSchema, Schema.Role.IDENTITY);
        Set<String> shared = new HashSet<>(Set.of(""));
        for (Mapping side : List.of(ours, theirs)) {
            Set<String> seen = new HashSet<>();
            NamedTrees.nodes(side).values().stream()
                    .map(guidOf)
                    .filter(guid -> !seen.add(guid))
                    .forEach(shared::add);
        }
        Set<String> taken = new HashSet<>();
        Map<String, TextNode> nodes = NamedTrees.nodes(tree);
        nodes.replaceAll((id, node) -> {
            String guid = guidOf.apply(node);
            return shared.contains(guid) || taken.add(guid) ? node : NamedTrees.anonymous(node.asMapping(), nodeSchema);
        });
        return NamedTrees.withNodes(tree, nodes);
    }
}
