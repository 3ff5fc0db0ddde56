package dev.ganglion.formats.debtree.sim;

import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.Rule;
import dev.ganglion.core.Context;
import dev.ganglion.core.Reading;
import dev.ganglion.formats.debtree.Debtree;
import dev.ganglion.formats.debtree.DebtreeFormat;
import dev.ganglion.formats.debtree.text.Outline;
import dev.ganglion.formats.debtree.text.Subtrees;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Traces name a subtree's rules as the engine does. This ties those ids to the ones that their own files have. */
final class Aliases {
    private final BehaviorTree tree;
    private final Map<String, Outline> outlines = new HashMap<>();
    private final Map<String, String> aliases = new LinkedHashMap<>();

    private Aliases(BehaviorTree tree) {
        this.tree = tree;
    }

    static Map<String, String> of(Debtree model, BehaviorTree tree, Context context) {
        Aliases walk = new Aliases(tree);
        Outline outline = Outline.of(model.file());
        if (outline.root() != null) {
            walk.add(outline, outline.root(), tree.root(), "", context);
        }
        return walk.aliases;
    }

    private void add(Outline outline, Outline.Item item, Rule rule, String callers, Context context) {
        if (!Tracer.id(rule, tree).equals(callers + item.node())) {
            aliases.put(Tracer.id(rule, tree), callers + item.node());
        }
        if (item.spec().kind() != Rule.Kind.SUBTREE) {
            addAll(
                    outline,
                    Stream.concat(
                                    item.children().stream(),
                                    outline.usedBy(item).stream().flatMap(used -> used.children().stream()))
                            .toList(),
                    rule,
                    callers,
                    context);
            return;
        }
        context.resolver()
                .find(Subtrees.pathOf(item.spec(), context.resolver()))
                .ifPresent(file -> {
                    Outline own = outlines.computeIfAbsent(
                            file.location(),
                            location -> Outline.of(Reading.neighbour(DebtreeFormat.INSTANCE, file, context)
                                    .file()));
                    Outline.Item root = own.root();
                    addAll(
                            own,
                            root == null ? List.of() : root.isGroup() ? root.children() : List.of(root),
                            rule,
                            callers + item.node() + ">",
                            context.forFile(file));
                });
    }

    private void addAll(Outline outline, List<Outline.Item> items, Rule parent, String callers, Context context) {
        for (int i = 0; i < Math.min(items.size(), parent.children().size()); i++) {
            add(outline, items.get(i), parent.children().get(i), callers, context);
        }
    }
}
