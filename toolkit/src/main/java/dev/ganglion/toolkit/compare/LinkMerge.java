package dev.ganglion.toolkit.compare;

import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.core.walk.Walks;
import dev.ganglion.toolkit.editing.Removals;
import dev.ganglion.toolkit.tree.FieldPath;
import dev.ganglion.toolkit.tree.LinkSite;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Settles the clashes of two edits that show only in the links of the merged tree. A link goes as its slot says. */
final class LinkMerge {
    private final DeclaredForm<?> form;
    private final Schema schema;
    private final boolean theirsWin;
    private final TreeMerge.Clashes clashes;

    LinkMerge(DeclaredForm<?> form, boolean theirsWin, TreeMerge.Clashes clashes) {
        this.form = form;
        this.schema = form.schema();
        this.theirsWin = theirsWin;
        this.clashes = clashes;
    }

    Mapping settle(Mapping merged, Mapping base, Mapping ours, Mapping theirs) {
        return mendLinks(settleMoves(merged, base, ours, theirs), ours, theirs);
    }

    /** A node that each side moves to another parent would end up under both. The losing side's link goes. */
    private Mapping settleMoves(Mapping merged, Mapping base, Mapping ours, Mapping theirs) {
        Map<String, Set<String>> ourParents = parents(ours);
        Map<String, Set<String>> theirParents = parents(theirs);
        Map<String, Set<String>> now = parents(merged);
        Predicate<String> isCutOff =
                id -> !now.containsKey(id) && (ourParents.containsKey(id) || theirParents.containsKey(id));
        Map<String, String> losers = new HashMap<>();
        parents(base).forEach((id, before) -> {
            List<String> each = Stream.of(before, ourParents.get(id), theirParents.get(id))
                    .filter(parents -> parents != null && parents.size() == 1)
                    .flatMap(Set::stream)
                    .distinct()
                    .toList();
            // Two new parents that rival for the old place are a clash already.
            if (each.size() == 3
                    && now.getOrDefault(id, Set.of()).containsAll(each.subList(1, 3))
                    && each.stream().skip(1).noneMatch(isCutOff)) {
                clashes.report(
                        new FieldPath(id, ""), "both move it, differently", "to " + each.get(1), "to " + each.get(2));
                losers.put(id, each.get(theirsWin ? 1 : 2));
            }
        });
        return losers.isEmpty() ? merged : without(merged, link -> link.owner().equals(losers.get(link.target())));
    }

    private Map<String, Set<String>> parents(Mapping tree) {
        Map<String, Set<String>> parents = new LinkedHashMap<>();
        links(tree, schema)
                .filter(link -> !link.owner().isEmpty())
                .forEach(link -> parents.computeIfAbsent(link.target(), unused -> new HashSet<>())
                        .add(link.owner()));
        return parents;
    }

    private static Stream<LinkSite> links(TextNode node, Schema schema) {
        return LinkSite.all(node, schema).stream().filter(link -> !link.target().isEmpty());
    }

    /** A link to a node that the other side removed is a clash. The winner gets its node back, or the link goes. */
    private Mapping mendLinks(Mapping merged, Mapping ours, Mapping theirs) {
        Map<String, TextNode> nodes = NamedTrees.nodes(merged);
        Map<String, TextNode> ourNodes = NamedTrees.nodes(ours);
        Map<String, TextNode> winners = theirsWin ? NamedTrees.nodes(theirs) : ourNodes;
        Set<String> missing = new LinkedHashSet<>();
        links(merged, schema)
                .filter(link -> !nodes.containsKey(link.target()) && missing.add(link.target()))
                .forEach(link -> {
                    String links = "links to it at "
                            + link.keys().replaceFirst("^/(nodes/)?", "").replace('/', '.');
                    boolean oursHasIt = ourNodes.containsKey(link.target());
                    clashes.report(
                            new FieldPath(link.target(), ""),
                            "one removes a node that the other links to",
                            oursHasIt ? links : "(removed)",
                            oursHasIt ? "(removed)" : links);
                });
        if (missing.isEmpty()) {
            return merged;
        }
        Schema nodeSchema = NamedTrees.nodeSchema(schema, merged);
        Walks.reached(
                        missing,
                        id -> Stream.ofNullable(winners.get(id))
                                .flatMap(node -> links(node, nodeSchema))
                                .map(LinkSite::target)
                                .filter(next -> !nodes.containsKey(next)))
                .forEach(id -> nodes.computeIfAbsent(id, winners::get));
        return without(NamedTrees.withNodes(merged, nodes), link -> !nodes.containsKey(link.target()));
    }

    private Mapping without(Mapping tree, Predicate<LinkSite> gone) {
        return Removals.withoutLinks(
                tree, form, links(tree, schema).filter(gone).toList());
    }
}
