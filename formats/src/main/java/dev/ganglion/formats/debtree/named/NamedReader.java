package dev.ganglion.formats.debtree.named;

import static java.util.Objects.requireNonNull;

import dev.ganglion.btree.BehaviorTreeException;
import dev.ganglion.btree.ConditionMode;
import dev.ganglion.btree.Rule.Kind;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.TreeFile;
import dev.ganglion.core.Context;
import dev.ganglion.core.Limits;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.debtree.check.TreeRules;
import dev.ganglion.formats.debtree.text.Outline;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Builds rules from the named form, and marks their lines. */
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

    /** A rule without its children yet, and about how many characters it has of its own. */
    private record Node(Scalar label, RuleSpec spec, int length, boolean group, List<TextNode> children) {}

    NamedReader(Context context) {
        this.context = context;
    }

    Rules read(Mapping tree) {
        Fields fields = Fields.of(tree, "a behaviour tree").ignore(Named.FORMAT, Named.VERSION);
        Optional<TextNode> rootLink = fields.optional(Keys.ROOT);
        for (Mapping.Entry entry : fields.table(Named.NODES)) {
            if (nodes.put(entry.name(), node(entry)) != null) {
                throw entry.key().error("the label '" + entry.name() + "' is repeated");
            }
        }
        fields.refuseOthers();
        Set<String> free = new LinkedHashSet<>(nodes.keySet());
        nodes.values()
                .forEach(node -> node.children.forEach(
                        link -> free.remove(find(link).label.text())));
        Optional<Node> root = rootLink.isPresent()
                ? rootLink.filter(link -> !link.isNull()).map(this::find)
                : free.stream().findFirst().map(nodes::get);
        List<RuleSpec> top = new ArrayList<>();
        root.ifPresent(node -> {
            free.remove(node.label.text());
            (node.group ? node.children : List.<TextNode>of(node.label)).forEach(link -> top.add(build(link)));
            built.add(node.label.text());
        });
        List<RuleSpec> unlinked = new ArrayList<>();
        free.forEach(label -> unlinked.add(build(requireNonNull(nodes.get(label)).label)));
        // What is left hangs from a cycle, which building it names.
        nodes.values().stream()
                .filter(node -> !built.contains(node.label.text()))
                .forEach(node -> build(node.label));
        return new Rules(top, unlinked, labels);
    }

    private Node find(TextNode link) {
        Node node = nodes.get(link.asString());
        if (node == null) {
            throw link.error(Spelling.unknown("rule", link.asString(), nodes.keySet()));
        }
        return node;
    }

    private RuleSpec build(TextNode link) {
        Node node = find(link);
        String label = node.label.text();
        if (node.group) {
            throw link.error("only the root can be a group; use a sequence here");
        }
        if (!above.add(label)) {
            throw link.error("a rule cannot hold itself: " + String.join(" -> ", above) + " -> " + label);
        }
        Limits.check(above.size(), Limits.NESTING, "levels of nesting", link.place());
        Limits.check(labels.size() + 1L, Limits.EXPANSION, "rules in a tree", link.place());
        characters += node.length;
        Limits.check(characters, Limits.BINARY, "bytes in one logic file", link.place());
        if (!built.add(label) && shared.add(label)) {
            context.report(
                    TreeRules.SHARED_RULE, link.place(), "'" + label + "' is linked more than once, so it is copied");
        }
        Outline.mark(context, labels.size(), node.label.place());
        labels.add(label);
        List<RuleSpec> children = new ArrayList<>();
        node.children.forEach(child -> children.add(build(child)));
        above.remove(label);
        return children.isEmpty() ? node.spec : node.spec.children(children);
    }

    private Node node(Mapping.Entry entry) {
        Fields fields = Fields.of(entry.value(), "the rule '" + entry.name() + "'");
        String implied = fields.has(Keys.ACTION) ? Keys.ACTION : fields.has(Keys.SUBTREE) ? Keys.SUBTREE : "";
        TextNode word = implied.isEmpty()
                ? fields.get(Keys.KIND)
                : fields.optional(Keys.KIND).orElse(Scalar.of(implied));
        int index = word.asIndexIn(Keys.KINDS, "kind of rule");
        List<TextNode> children = fields.list(Keys.CHILDREN).stream()
                .filter(link -> !link.isNull())
                .toList();
        if (Keys.KINDS.get(index).equals(Keys.GROUP)) {
            refuse(fields, "group", !implied.isEmpty(), implied);
            fields.refuseOthers();
            return new Node(entry.key(), RuleSpec.sequence(), 0, true, children);
        }
        Kind kind = Kind.values()[index];
        refuse(fields, kind.toString(), !kind.isComposite() && !children.isEmpty(), Keys.CHILDREN);
        RuleSpec spec = settings(kind, fields);
        fields.refuseOthers();
        String summary = spec.toString();
        checkWritable(spec, summary, entry.key());
        return new Node(entry.key(), spec, summary.length(), false, children);
    }

    private static RuleSpec settings(Kind kind, Fields fields) {
        String word = kind.toString();
        refuse(fields, word, kind != Kind.ACTION && fields.has(Keys.ACTION), Keys.ACTION);
        refuse(fields, word, kind != Kind.SUBTREE && fields.has(Keys.SUBTREE), Keys.SUBTREE);
        String name = kind == Kind.ACTION || kind == Kind.SUBTREE ? text(fields.get(word)) : "";
        String id = fields.optional(Keys.ID).map(NamedReader::text).orElse("");
        boolean loop = fields.bool(Keys.LOOP, false);
        boolean doNotFail = fields.bool(Keys.DO_NOT_FAIL, false);
        Map<String, String> parameters = new LinkedHashMap<>();
        for (Mapping.Entry parameter : fields.table(Keys.PARAMETERS)) {
            if (parameters.put(parameter.name(), text(parameter.value())) != null) {
                throw parameter.key().error("the parameter '" + parameter.name() + "' is repeated");
            }
        }
        int mode = fields.optional(Keys.MODE)
                .map(node -> node.asIndexIn(Keys.MODES, "mode"))
                .orElse(0);
        List<String> conditions = fields.list(Keys.CONDITIONS, NamedReader::text);
        try {
            return RuleSpec.of(kind)
                    .name(name)
                    .id(id)
                    .loop(loop)
                    .doNotFail(doNotFail)
                    .parameters(parameters)
                    .when(ConditionMode.values()[mode], conditions);
        } catch (IllegalArgumentException e) {
            throw fields.mapping().error(String.valueOf(e.getMessage()));
        }
    }

    private static void refuse(Fields fields, String kind, boolean wrong, String key) {
        if (wrong) {
            throw fields.get(key).error("a rule of the kind '" + kind + "' takes no " + key);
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

    /** Everything is text to the engine, so a scalar counts as it is spelt, and a null is empty. */
    private static String text(TextNode node) {
        return node.isNull() ? "" : node.asString();
    }
}
