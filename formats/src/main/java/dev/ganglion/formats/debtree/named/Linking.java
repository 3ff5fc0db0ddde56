package dev.ganglion.formats.debtree.named;

import dev.ganglion.btree.Rule;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Links rules in the named form. A rule has one parent, so linking it moves it. */
final class Linking {

    private Linking() {}

    private static Rule.Kind kindOf(Mapping nodes, String label) {
        return Keys.kind(Keys.kindOf(Fields.of(Trees.table(nodes, label), "a rule")));
    }

    static Mapping move(Mapping tree, String parent, String child) {
        Mapping nodes = tree.get(Named.NODES).map(TextNode::asMapping).orElse(Mapping.EMPTY);
        for (String label : List.of(parent, child)) {
            if (nodes.get(label).isEmpty()) {
                throw GanglionException.usage(Spelling.unknown("rule", label, nodes.keys()));
            }
        }
        Rule.Kind holder = kindOf(nodes, parent);
        boolean guard = kindOf(nodes, child) == Rule.Kind.GUARD;
        long held = Trees.get(nodes, List.of(parent, Keys.CHILDREN)).map(Trees::parts).orElse(List.of()).stream()
                .map(Mapping.Entry::value)
                .filter(link -> !link.isNull()
                        && !link.asString().equals(child)
                        && kindOf(nodes, link.asString()) != Rule.Kind.GUARD)
                .count();
        if (!guard && held >= holder.mostChildren()) {
            throw GanglionException.usage(parent + " is of the kind '" + holder + "', which takes "
                    + (held == 0 ? "no children but guards" : "one child"));
        }
        Map<String, String> parents = new HashMap<>();
        List<Mapping.Entry> entries = new ArrayList<>();
        for (Mapping.Entry entry : nodes.entries()) {
            List<TextNode> children =
                    new ArrayList<>(Fields.of(entry.value(), "a rule").list(Keys.CHILDREN));
            children.removeIf(TextNode::isNull);
            children.forEach(link -> parents.put(link.asString(), entry.name()));
            children.removeIf(link -> link.asString().equals(child));
            if (entry.name().equals(parent)) {
                children.add(Scalar.of(child));
            }
            Mapping node = entry.value().asMapping();
            entries.add(new Mapping.Entry(
                    entry.key(),
                    children.isEmpty()
                            ? node.without(Keys.CHILDREN)
                            : node.with(Keys.CHILDREN, Sequence.of(children))));
        }
        String top = parent;
        for (String above = parent; above != null; above = parents.remove(above)) {
            if (above.equals(child)) {
                throw GanglionException.usage(child + " holds " + parent + ", and so cannot also be its child");
            }
            top = above;
        }
        Mapping linked = tree.with(Named.NODES, Mapping.of(entries));
        boolean wasRoot = tree.get(Keys.ROOT)
                .filter(root -> !root.isNull() && root.asString().equals(child))
                .isPresent();
        return wasRoot ? linked.with(Keys.ROOT, Scalar.of(top)) : linked;
    }
}
