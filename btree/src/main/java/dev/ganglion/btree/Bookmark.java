package dev.ganglion.btree;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * A place in a tree that can be found again after the tree was edited.
 *
 * @param path the rules from the root to the place; empty for a context that has no current rule
 * @param kind the kind of the rule at the place, as its element is named
 */
record Bookmark(List<Level> path, String kind, String action) {
    /** A rule's full id, or an empty one, and its index among its siblings. */
    record Level(String id, int position) {}

    /** The place itself if {@code exact}, else where to start afresh. */
    record Found(Rule rule, boolean exact) {}

    static Bookmark of(TreeContext<?> context) {
        Rule current = context.current().orElse(null);
        if (current == null) {
            return new Bookmark(List.of(), "", "");
        }
        Deque<Level> path = new ArrayDeque<>();
        for (Rule rule = current; rule != null; rule = rule.parent) {
            path.addFirst(new Level(rule.id(), rule.position));
        }
        return new Bookmark(List.copyOf(path), current.kind.toString(), current.action());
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
        boolean same = rule.kind.toString().equals(kind) && rule.action().equals(action);
        return new Found(same ? rule : anchor, same);
    }
}
