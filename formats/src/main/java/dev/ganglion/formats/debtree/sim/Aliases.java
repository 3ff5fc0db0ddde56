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
        Outline.Item root = Outline.of(model.file()).root();
        if (root != null) {
            walk.add(root, tree.root(), "", context);
        }
        return walk.aliases;
    }

    private void add(Outline.Item item, Rule rule, String callers, Context context) {
        if (!callers.isEmpty()) {
            aliases.put(Tracer.id(rule, tree), callers + item.node());
        }
        if (item.spec().kind() != Rule.Kind.SUBTREE) {
            addAll(item.children(), rule, callers, context);
            return;
        }
        context.resolver()
                .find(Subtrees.pathOf(item.spec(), context.resolver()))
                .ifPresent(file -> {
                    Outline.Item root = outlines.computeIfAbsent(
                                    file.location(),
                                    location -> Outline.of(Reading.neighbour(DebtreeFormat.INSTANCE, file, context)
                                            .file()))
                            .root();
                    String inner = callers + item.node() + ">";
                    addAll(
                            root == null ? List.of() : root.isGroup() ? root.children() : List.of(root),
                            rule,
                            inner,
                            context.forFile(file));
                });
    }

    private void addAll(List<Outline.Item> items, Rule parent, String callers, Context context) {
        for (int i = 0; i < Math.min(items.size(), parent.children().size()); i++) {
            add(items.get(i), parent.children().get(i), callers, context);
        }
    }
}
