package dev.ganglion.toolkit.editing;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.core.walk.Walks;
import dev.ganglion.toolkit.editing.PathFinder.Match;
import dev.ganglion.toolkit.tree.LinkSite;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Copies a value or a node with all that it needs, within a file or from another. */
final class BranchCopy {
    private final TreeEditor source;
    private final TreeEditor target;
    private final Mapping from;
    private final boolean sameFile;
    private final Map<String, List<LinkSite>> linksOf;

    BranchCopy(TreeEditor source, TreeEditor target) {
        this.source = source;
        this.target = target;
        from = source.tree;
        sameFile = source.equals(target);
        linksOf = LinkSite.all(from, source.schema).stream()
                .filter(link -> !link.target().isEmpty())
                .collect(Collectors.groupingBy(LinkSite::owner));
    }

    void copy(String fromPath, String toPath) {
        if (!source.schema.resolve(from).equals(target.schema.resolve(target.tree))) {
            throw new PathFinder.NoMatch(0, "'" + fromPath + "' lies in another kind of file than this one");
        }
        Match original = original(fromPath);
        TextNode value = requireNonNull(original.value());
        boolean unlinked = toPath.equals(Named.NODES);
        String wanted = toPath.startsWith(Named.NODES + "/") ? toPath.substring(Named.NODES.length() + 1) : "";
        Match place = unlinked ? null : PathFinder.one(target.find(toPath).settable(true), toPath);
        boolean labelled = place != null && place.isNode() && place.state() == PathFinder.State.NEW;
        List<String> roots = original.isNode()
                ? List.of(original.key())
                : LinkSite.all(value, original.schema()).stream()
                        .map(LinkSite::target)
                        .filter(id -> !id.isEmpty())
                        .toList();
        Map<String, String> keys = copyNodes(roots, original, labelled && original.isNode() ? wanted : "");
        if (!original.isNode()) {
            // An entry may state its own name, as a routine does.
            boolean entry = place != null
                    && original.path().size() == 2
                    && place.parent().equals(original.parent());
            TextNode named = entry
                    ? Trees.get(
                                    source.form.followRename(
                                            from,
                                            original.path(),
                                            requireNonNull(place).key()),
                                    original.path())
                            .orElse(value)
                    : value;
            TextNode copy = Values.renewed(
                    NamedTrees.relinked(named, original.schema(), id -> keys.getOrDefault(id, id)),
                    original.schema(),
                    target.random);
            if (place != null
                    && place.state() == PathFinder.State.STATED
                    && place.schema().resolve(copy).getClass()
                            == original.schema().resolve(copy).getClass()) {
                target.put(place.path(), copy);
            } else {
                target.add(toPath, copy, true);
            }
            return;
        }
        target.added = requireNonNull(keys.get(original.key()));
        if (place != null && !labelled) {
            target.connect(place, target.added);
        }
    }

    /** Copies every node of the source. */
    void copyAll() {
        List<String> all = List.copyOf(NamedTrees.nodes(from).keySet());
        if (all.isEmpty() || !source.schema.resolve(from).equals(target.schema.resolve(target.tree))) {
            throw GanglionException.usage(
                    all.isEmpty() ? "there is no node to copy" : "these nodes are of another kind of file");
        }
        target.added = requireNonNull(
                copyNodes(all, original(Named.NODES + "/" + all.get(0)), "").get(all.get(0)));
    }

    private Match original(String path) {
        try {
            return PathFinder.one(source.find(path).stated(), path);
        } catch (PathFinder.NoMatch e) {
            throw sameFile ? e : GanglionException.usage("in the file to copy from, " + e.getMessage());
        }
    }

    private Stream<LinkSite> links(String id) {
        return linksOf.getOrDefault(id, List.of()).stream();
    }

    /** Copies the nodes, and gives their new keys. The first gets the label if there is one. */
    private Map<String, String> copyNodes(List<String> roots, Match original, String label) {
        Set<String> below = Walks.reached(
                roots,
                id -> links(id)
                        .filter(link -> link.slot().kind() == Graph.Kind.CONTROL)
                        .map(LinkSite::target));
        // A copy of what runs elsewhere would never run, so within one file the original serves.
        Set<String> elsewhere = linksOf.values().stream()
                .flatMap(List::stream)
                .filter(link -> link.slot().kind() == Graph.Kind.CONTROL && !below.contains(link.target()))
                .map(LinkSite::target)
                .collect(Collectors.toSet());
        Set<String> running = Walks.reached(
                roots,
                id -> links(id)
                        .filter(link -> link.slot().kind() == Graph.Kind.CONTROL
                                || !elsewhere.contains(link.target())
                                || (!sameFile && link.slot().kind() == Graph.Kind.TRANSITION))
                        .map(LinkSite::target));
        Set<String> all = sameFile
                ? running
                : Walks.reached(
                        running,
                        id -> links(id)
                                .filter(link -> link.slot().kind() == Graph.Kind.DATA)
                                .map(LinkSite::target));
        Map<String, TextNode> nodes = NamedTrees.nodes(target.tree);
        Ids free = new Ids();
        Stream.concat(nodes.keySet().stream(), target.labels.keySet().stream())
                .distinct()
                .forEach(free::next);
        Map<String, String> keys = new HashMap<>();
        all.forEach(id -> keys.put(id, free.next(keys.isEmpty() && !label.isEmpty() ? label : Ids.withoutRepeat(id))));
        Cutting cutting = new Cutting();
        all.stream().filter(id -> !running.contains(id)).forEach(id -> {
            links(id).filter(link -> link.slot().kind() != Graph.Kind.DATA).forEach(cutting::cut);
            target.effects.add(id + " is copied for its outputs, but nothing runs it here; link it");
        });
        Map<String, TextNode> copied = NamedTrees.nodes(cutting.applyTo(from, source.schema));
        copied.keySet().retainAll(all);
        Schema schema = NamedTrees.nodeSchema(source.schema, from);
        copied.forEach((id, node) -> {
            Mapping copy = target.form.asCopy(
                    Values.renewed(
                                    NamedTrees.relinked(node, schema, link -> keys.getOrDefault(link, link)),
                                    schema,
                                    target.random)
                            .asMapping(),
                    target.tree);
            boolean named = !label.isEmpty() && id.equals(original.key());
            nodes.put(
                    keys.get(id),
                    NamedTrees.field(copy, schema, Role.LABEL)
                            .filter(any -> named)
                            .map(field -> copy.with(field.name(), Scalar.of(label)))
                            .orElse(copy));
        });
        target.tree = NamedTrees.withNodes(target.tree, nodes);
        copyHints(keys);
        if (all.size() > 1) {
            target.effects.add("The copy has " + all.size() + " nodes");
        }
        if (!sameFile) {
            bring(copied, original);
        }
        return keys;
    }

    /** A node's hints hold the order in which it asks its suppliers, which the copy is to keep. */
    private void copyHints(Map<String, String> keys) {
        Map<String, String> byId = new HashMap<>();
        source.labels.forEach(
                (id, label) -> Optional.ofNullable(keys.get(label)).ifPresent(key -> byId.put(id, key)));
        target.hints = Stream.concat(target.hints.stream(), source.form.hintsOfCopies(source.hints, byId).stream())
                .toList();
    }

    /** Adds the variables and other entries that the copy uses, unless the target has its own. */
    private void bring(Map<String, TextNode> copied, Match original) {
        Mapping part = NamedTrees.withNodes(from, copied);
        Mapping used = original.isNode()
                ? part
                : Values.put(part, source.schema, original.path(), requireNonNull(original.value()))
                        .asMapping();
        String owner = String.join(
                "/", original.path().subList(0, Math.min(2, original.path().size())));
        Mapping needed = source.form.belongings(from, Trees.table(part, Named.NODES));
        for (Mapping.Entry section : from.entries()) {
            for (Mapping.Entry entry : section.name().equals(Named.NODES)
                    ? List.<Mapping.Entry>of()
                    : Trees.table(from, section.name()).entries()) {
                List<String> path = List.of(section.name(), entry.name());
                if (source.usersOf(used, path).stream()
                        .anyMatch(user -> user.startsWith(Named.NODES + "/") || user.equals(owner))) {
                    needed = Values.put(needed, Schema.ANY, path, entry.value()).asMapping();
                }
            }
        }
        for (Mapping.Entry section : needed.entries()) {
            List<TextNode> own =
                    Trees.get(target.tree, List.of(section.name())).map(Trees::parts).orElse(List.of()).stream()
                            .map(Mapping.Entry::value)
                            .toList();
            for (Mapping.Entry entry : Trees.parts(section.value())) {
                List<String> path = List.of(section.name(), entry.name());
                Optional<TextNode> present = Trees.get(target.tree, path);
                if (section.value() instanceof Sequence && !own.contains(entry.value())) {
                    target.add(section.name(), entry.value(), true);
                } else if (section.value() instanceof Mapping && present.isEmpty()) {
                    target.put(path, entry.value());
                    target.effects.add(String.join("/", path) + " comes along");
                } else if (section.value() instanceof Mapping && !present.get().equals(entry.value())) {
                    target.effects.add("The copy uses this file's own " + String.join("/", path) + ", " + present.get()
                            + ", where the original had " + entry.value());
                }
            }
        }
    }
}
