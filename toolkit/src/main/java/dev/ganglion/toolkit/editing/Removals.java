package dev.ganglion.toolkit.editing;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Order;
import dev.ganglion.core.declare.Slot;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.toolkit.editing.PathFinder.Match;
import dev.ganglion.toolkit.tree.LinkSite;
import dev.ganglion.toolkit.tree.NamedTrees;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Removes parts of a tree and cuts its links, and remembers what has gone. */
public final class Removals {
    private final TreeEditor editor;
    private final Map<List<String>, TextNode> removed = new LinkedHashMap<>();

    Removals(TreeEditor editor) {
        this.editor = editor;
    }

    void remove(List<Match> matches) {
        Map<List<String>, LinkSite> links = links();
        Cutting cutting = new Cutting();
        Set<String> nodes =
                matches.stream().filter(Match::isNode).map(Match::key).collect(Collectors.toSet());
        for (Match match : matches) {
            LinkSite link = linkAt(links, match, false).orElse(null);
            boolean positional = match.holder() instanceof Schema.Items items && items.order() == Order.POSITION;
            if (link != null
                    && link.removal() == Slot.Removal.POSITION
                    && (positional || !link.target().isEmpty())) {
                editor.effects.add(cutting.cut(link) + ", so that the others keep their meaning");
            } else if (link != null && link.removal() == Slot.Removal.SOURCE) {
                cutting.cut(link);
            } else if (match.path().equals(List.of(Named.NODES))
                    || (link != null
                            && link.removal() == Slot.Removal.REQUIRED
                            && match.holder() instanceof Schema.Struct)) {
                throw GanglionException.usage("this must be there; set it to something else");
            } else {
                cutting.remove(match.path());
                if (match.holder() instanceof Schema.Table) {
                    removed.put(match.path(), requireNonNull(match.value()));
                }
            }
        }
        cutLinksTo(nodes, links.values(), cutting);
    }

    private void cutLinksTo(Set<String> nodes, Collection<LinkSite> links, Cutting cutting) {
        links.stream()
                .filter(link -> nodes.contains(link.target()) && !nodes.contains(link.owner()))
                .forEach(link -> Optional.of(cutting.cut(link))
                        .filter(effect -> !effect.isEmpty())
                        .ifPresent(effect -> editor.effects.add("With " + link.target() + " gone, " + effect)));
        editor.tree = cutting.applyTo(editor.tree, editor.schema);
    }

    void disconnect(List<Match> matches) {
        Map<List<String>, LinkSite> links = links();
        disconnectAll(matches.stream()
                .map(match ->
                        linkAt(links, match, true).orElseThrow(() -> GanglionException.usage(match + " is no link")))
                .toList());
    }

    private void disconnectAll(List<LinkSite> links) {
        Cutting cutting = new Cutting();
        for (LinkSite link : links) {
            if (link.removal() == Slot.Removal.REQUIRED) {
                throw GanglionException.usage(
                        link + " must lead to a node; link it to another, or remove what holds it");
            }
            String effect = cutting.cut(link);
            if (link.removal() == Slot.Removal.POSITION) {
                editor.effects.add(effect);
            }
        }
        editor.tree = cutting.applyTo(editor.tree, editor.schema);
    }

    /**
     * A tree without some of its links, each cut as its slot says. An entry outside the nodes that cannot do without its
     * link, such as a command, goes with it.
     */
    public static Mapping withoutLinks(Mapping tree, DeclaredForm<?> form, List<LinkSite> links) {
        Cutting cutting = new Cutting();
        for (LinkSite link : links) {
            if (link.removal() == Slot.Removal.REQUIRED
                    && link.owner().isEmpty()
                    && link.path().size() > 1) {
                cutting.remove(link.path().subList(0, 2));
            }
            cutting.cut(link);
        }
        return cutting.applyTo(tree, form.schema());
    }

    /** The link that a place is or stands for. With {@code sources}, an input stands for the link that feeds it. */
    private static Optional<LinkSite> linkAt(Map<List<String>, LinkSite> links, Match match, boolean sources) {
        Stream<String> keys = match.value() instanceof Mapping mapping
                ? mapping.keys().stream()
                        .filter(key -> sources || key.equals(match.schema().shortKey()))
                : Stream.empty();
        return Stream.concat(
                        Stream.of(match.path()),
                        keys.map(key -> Stream.concat(match.path().stream(), Stream.of(key))
                                .toList()))
                .map(links::get)
                .filter(link -> link != null && !match.isNode())
                .findFirst();
    }

    private Map<List<String>, LinkSite> links() {
        Map<List<String>, LinkSite> links = new LinkedHashMap<>();
        LinkSite.all(editor.tree, editor.schema).forEach(link -> links.put(link.path(), link));
        return links;
    }

    /** Refuses the edits if something that they removed is still needed. */
    void requireUnused() {
        Mapping tree = editor.tree;
        Schema schema = editor.schema;
        Set<String> nodes = NamedTrees.nodes(tree).keySet();
        for (LinkSite link : removed.isEmpty() ? List.<LinkSite>of() : LinkSite.all(tree, schema)) {
            if (removed.containsKey(List.of(Named.NODES, link.target())) && !nodes.contains(link.target())) {
                throw GanglionException.usage(link.target() + " cannot be removed: " + link
                        + " needs it. Link that to another node, or remove it too");
            }
        }
        removed.forEach((path, value) -> {
            List<String> parent = path.subList(0, path.size() - 1);
            if (!parent.equals(List.of(Named.NODES))
                    && Trees.get(tree, path).isEmpty()
                    && Trees.get(tree, parent).isPresent()) {
                List<String> users =
                        editor.usersOf(Values.put(tree, schema, path, value).asMapping(), path);
                if (!users.isEmpty()) {
                    throw GanglionException.usage(
                            String.join("/", path) + " cannot be removed: it is used by " + TreeEditor.listed(users));
                }
            }
        });
    }
}
