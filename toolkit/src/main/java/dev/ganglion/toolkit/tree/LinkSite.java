package dev.ganglion.toolkit.tree;

import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Slot;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import java.util.ArrayList;
import java.util.List;

/**
 * A link of a tree in its slot.
 *
 * @param target empty for a null
 * @param keys the keys of the path without the positions in lists, which is the same for all items of one
 * @param itemDepth the length of the path to the innermost item of a list around it; 0 if there is none
 */
public record LinkSite(List<String> path, String target, String keys, Slot slot, Slot.Use use, int itemDepth) {
    /** All links of a tree, or of a node, in order. */
    public static List<LinkSite> all(TextNode node, Schema schema) {
        List<LinkSite> found = new ArrayList<>();
        Mapping top = node instanceof Mapping mapping ? mapping : Mapping.EMPTY;
        collect(node, schema, new ArrayList<>(), "", new Slot.Use(top, top, 0), 0, found);
        return found;
    }

    private static void collect(
            TextNode node,
            Schema schema,
            List<String> path,
            String keys,
            Slot.Use use,
            int itemDepth,
            List<LinkSite> found) {
        Schema resolved = schema.resolve(node);
        if (resolved instanceof Schema.Link link) {
            found.add(new LinkSite(
                    List.copyOf(path), node.isNull() ? "" : node.asString(), keys, link.slot(), use, itemDepth));
        } else if (!resolved.isWhole() && !(schema instanceof Schema.Data)) {
            int position = 0;
            for (Mapping.Entry part : Trees.parts(node)) {
                boolean isNode = path.size() == 2 && path.get(0).equals(Named.NODES);
                path.add(part.name());
                if (node instanceof Mapping holder) {
                    Slot.Use inner = new Slot.Use(isNode ? holder : use.owner(), holder, use.position());
                    collect(
                            part.value(),
                            resolved.inner(part.name()),
                            path,
                            keys + "/" + part.name(),
                            inner,
                            itemDepth,
                            found);
                } else {
                    collect(
                            part.value(),
                            resolved.inner(""),
                            path,
                            keys,
                            new Slot.Use(use.owner(), use.holder(), position++),
                            path.size(),
                            found);
                }
                path.remove(path.size() - 1);
            }
        }
    }

    /** The node that has this link; empty if it lies outside the nodes. */
    public String owner() {
        return path.size() > 2 && path.get(0).equals(Named.NODES) ? path.get(1) : "";
    }

    public Slot.Removal removal() {
        return slot.removal().apply(use);
    }

    @Override
    public String toString() {
        return String.join("/", path);
    }
}
