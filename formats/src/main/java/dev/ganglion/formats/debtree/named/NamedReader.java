package dev.ganglion.formats.debtree.named;

import static java.util.Objects.requireNonNull;

import dev.ganglion.btree.BehaviorTreeException;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.TreeFile;
import dev.ganglion.core.Context;
import dev.ganglion.core.Limits;
import dev.ganglion.core.declare.NodeLabels;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.debtree.check.TreeRules;
import dev.ganglion.formats.debtree.named.Keys.Node;
import dev.ganglion.formats.debtree.text.Outline;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Builds the tree of rules from their links, and marks their lines. */
final class NamedReader {
    private final Context context;
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Set<String> built = new HashSet<>();
    private final Set<String> shared = new HashSet<>();
    private final Set<String> above = new LinkedHashSet<>();
    private final List<String> labels = new ArrayList<>();
    private long characters;

    /** The rules, with the label of each, parents first. */
    record Rules(List<RuleSpec> top, List<RuleSpec> unlinked, List<String> labels) {}

    NamedReader(Context context) {
        this.context = context;
    }

    Rules read(Mapping tree) {
        NodeLabels known = NodeLabels.of(Fields.of(tree, "a behaviour tree").table(Named.NODES), -1);
        Keys.Tree stated = new Keys(new LinkedHashSet<>(known.all())).tree().read(tree);
        Optional<TextNode> rootLink = Optional.ofNullable(stated.root());
        Mistakes.forEach(stated.nodes(), node -> {
            checkWritable(node.spec(), node.spec().toString(), node.label());
            nodes.put(node.label().text(), node);
        });
        Set<String> free = new LinkedHashSet<>(nodes.keySet());
        nodes.values()
                .forEach(node -> node.children()
                        .forEach(link -> free.remove(find(link).label().text())));
        List<RuleSpec> top = new ArrayList<>();
        nodes.values().stream()
                .filter(node -> node.spec().kind() == Rule.Kind.DEFINE
                        && free.remove(node.label().text()))
                .forEach(node -> top.add(build(node.label())));
        Optional<Node> root = rootLink.isPresent()
                ? rootLink.filter(link -> !link.isNull()).map(this::find)
                : free.stream().findFirst().map(nodes::get);
        root.ifPresent(node -> {
            free.remove(node.label().text());
            (node.group() ? node.children() : List.<TextNode>of(node.label())).forEach(link -> top.add(build(link)));
            built.add(node.label().text());
        });
        List<RuleSpec> unlinked = new ArrayList<>();
        free.forEach(
                label -> unlinked.add(build(requireNonNull(nodes.get(label)).label())));
        // What is left hangs from a cycle, which building it names.
        nodes.values().stream()
                .filter(node -> !built.contains(node.label().text()))
                .forEach(node -> build(node.label()));
        return new Rules(top, unlinked, labels);
    }

    private Node find(TextNode link) {
        return requireNonNull(nodes.get(link.asString()));
    }

    private RuleSpec build(TextNode link) {
        Node node = find(link);
        String label = node.label().text();
        if (node.group()) {
            throw link.error("only the root can be a group; use a sequence here");
        }
        if (!above.add(label)) {
            throw link.error("a rule cannot hold itself: " + String.join(" -> ", above) + " -> " + label);
        }
        Limits.check(above.size(), Limits.NESTING, "levels of nesting", link.place());
        Limits.check(labels.size() + 1L, Limits.EXPANSION, "rules in a tree", link.place());
        characters += node.spec().toString().length();
        Limits.check(characters, Limits.BINARY, "bytes in one logic file", link.place());
        if (!built.add(label) && shared.add(label)) {
            context.report(
                    TreeRules.SHARED_RULE, link.place(), "'" + label + "' is linked more than once, so it is copied");
        }
        Outline.mark(context, labels.size(), node.label().place());
        labels.add(label);
        List<RuleSpec> children = new ArrayList<>();
        node.children().forEach(child -> children.add(build(child)));
        above.remove(label);
        try {
            return children.isEmpty() ? node.spec() : node.spec().children(children);
        } catch (IllegalArgumentException e) {
            throw node.label().error(String.valueOf(e.getMessage()));
        }
    }

    /** Finds a text that XML cannot hold while its line is still known. Only an unusual one needs the trial. */
    private static void checkWritable(RuleSpec spec, String summary, Scalar label) {
        if (summary.chars().anyMatch(c -> c < ' ' || c >= 0xD800 || c == '>')) {
            try {
                TreeFile.of(List.of(spec));
            } catch (BehaviorTreeException e) {
                throw label.error(e.problem());
            }
        }
    }
}
