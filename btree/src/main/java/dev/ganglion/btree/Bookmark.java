package dev.ganglion.btree;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A place in a tree that can be found again after the tree was edited.
 *
 * @param path the rules from the root to the place; empty for a context that has no current rule
 * @param kind the kind of the rule at the place, as its element is named
 * @param parameters null in a snapshot of version 1
 */
record Bookmark(
        List<Level> path,
        String kind,
        String action,
        @Nullable Map<String, String> parameters) {
    static final Bookmark NOWHERE = new Bookmark(List.of(), "", "", null);

    /** A rule's full id, or an empty one, and its index among its siblings. */
    record Level(String id, int position) {}

    /** The place itself if {@code exact}, else where to start afresh. */
    record Found(Rule rule, boolean exact) {}

    static Bookmark of(Rule current) {
        Deque<Level> path = new ArrayDeque<>();
        for (Rule rule = current; rule != null; rule = rule.parent) {
            path.addFirst(new Level(rule.id(), rule.position));
        }
        return new Bookmark(
                List.copyOf(path),
                current.kind.toString(),
                current.name(),
                current.spec().parameters());
    }

    Found findIn(BehaviorTree tree) {
        if (path.isEmpty()) {
            return new Found(tree.root(), false);
        }
        int level = path.size() - 1;
        while (level > 0 && tree.find(path.get(level).id) == null) {
            level--;
        }
        Rule anchor = tree.rule(path.get(level).id).orElse(tree.root());
        Rule rule = anchor;
        for (Level below : path.subList(level + 1, path.size())) {
            if (!below.id.isEmpty() || below.position >= rule.children().size()) {
                return new Found(anchor, false);
            }
            rule = rule.children().get(below.position);
        }
        // Without an id of its own, only its parameters tell a rule from a sibling that has slid into its place.
        boolean same = rule.kind.toString().equals(kind)
                && rule.name().equals(action)
                && (parameters == null
                        || !path.get(path.size() - 1).id.isEmpty()
                        || parameters.equals(rule.spec().parameters()));
        return new Found(same ? rule : anchor, same);
    }
}
