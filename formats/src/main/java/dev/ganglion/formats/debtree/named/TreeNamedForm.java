package dev.ganglion.formats.debtree.named;

import dev.ganglion.btree.Rule;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.TreeFile;
import dev.ganglion.core.Context;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.NodeLabels;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.debtree.Debtree;
import dev.ganglion.formats.debtree.text.BuiltIn;
import dev.ganglion.formats.debtree.text.Failures;
import dev.ganglion.formats.debtree.text.Outline;
import dev.ganglion.formats.debtree.text.Outline.Item;
import dev.ganglion.formats.debtree.text.Unlinked;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules of one file, flat, with their children as links. */
public final class TreeNamedForm implements DeclaredForm<Debtree> {
    private static final Keys KEYS = new Keys(Set.of());
    private static final Codec<Keys.Tree> TREE = KEYS.tree();

    @Override
    public Named toNamed(Debtree model, Context context) {
        Outline outline = Outline.of(model.file());
        TextNode root = outline.root() != null ? Scalar.of(outline.root().node()) : Scalar.NULL;
        List<Keys.Node> nodes = outline.items().stream()
                .map(item -> new Keys.Node(
                        Scalar.of(item.node()),
                        item.spec(),
                        item.isGroup(),
                        item.children().stream()
                                .<TextNode>map(child -> Scalar.of(child.node()))
                                .toList()))
                .toList();
        List<String> hints = context.plain()
                ? List.of()
                : Failures.translate(() -> LayoutHints.of(
                        model.file().gdxSource().isPresent() ? TreeFile.parse(model.toText()) : model.file()));
        return new Named(
                TREE.write(new Keys.Tree(nodes.isEmpty() ? null : root, nodes)).asMapping(), hints);
    }

    private static Mapping fields(RuleSpec spec) {
        return KEYS.node()
                .write(new Keys.Node(Scalar.NULL, spec, false, List.of()))
                .asMapping();
    }

    @Override
    public Debtree fromNamed(Named named, @Nullable Debtree earlier, Context context) {
        named.version(Keys.VERSION);
        return new Debtree(Failures.translate(() -> {
            NamedReader.Rules read = new NamedReader(context).read(named.tree());
            NamedReader.Rules rules = earlier == null ? read : Ancestry.inherit(read, earlier.file());
            TreeFile file = earlier == null
                    ? LayoutHints.apply(named.hints(), rules.top(), rules.labels())
                    : earlier.file().withRules(rules.top());
            TreeFile whole = Unlinked.put(file, rules.unlinked());
            NodeLabels.mark(
                    context,
                    rules.labels(),
                    () -> Outline.of(whole).items().stream()
                            .filter(item -> !item.isGroup())
                            .map(Item::node)
                            .toList());
            return whole;
        }));
    }

    @Override
    public Schema schema() {
        return TREE.schema();
    }

    @Override
    public List<Template> templates(Debtree model, Context context) {
        List<Template> templates = new ArrayList<>();
        for (Rule.Kind kind : Rule.Kind.values()) {
            templates.add(new Template(kind.toString(), true, fields(RuleSpec.of(kind))));
        }
        for (String name : BuiltIn.ACTIONS) {
            RuleSpec action = RuleSpec.action(name);
            if (name.startsWith(BuiltIn.Store.FLAG.prefix())) {
                action = action.with("flag", "flag");
            } else if (name.startsWith(BuiltIn.Store.TABLE.prefix())) {
                action = action.with("name", "entry").with("value", 0);
            } else {
                action = action.with("timer", "timer");
            }
            templates.add(
                    new Template(name, true, fields(name.equals("timer.start") ? action.with("timeout", 1) : action)));
        }
        Set<String> seen = new HashSet<>(BuiltIn.ACTIONS);
        for (Item item : Outline.of(model.file()).items()) {
            String name = BuiltIn.actionOf(item.spec());
            if (!name.isEmpty() && seen.add(name)) {
                RuleSpec action = RuleSpec.action(name).parameters(item.spec().parameters());
                templates.add(new Template(name, false, fields(action)));
            }
        }
        return templates;
    }

    @Override
    public Mapping connect(Mapping tree, String parent, String child) {
        return Linking.move(tree, parent, child);
    }

    /** No two rules may have one id. A relative one could become another's once its ancestor has lost its own. */
    @Override
    public Mapping asCopy(Mapping node, Mapping tree) {
        boolean taken = Trees.table(tree, Named.NODES).entries().stream()
                .anyMatch(rule -> Trees.text(rule.value(), "id").equals(Trees.text(node, "id")));
        return taken ? node.without("id") : node;
    }

    @Override
    public List<Template> classNodes(Mapping tree, String name) {
        return List.of(new Template(name, false, fields(RuleSpec.action(name))));
    }

    @Override
    public List<Blank> blanks() {
        return List.of(new Blank("Behaviour tree", ".debt", "root: null, nodes: {}"));
    }
}
