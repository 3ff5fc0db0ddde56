package dev.ganglion.formats.debtree.named;

import dev.ganglion.btree.ConditionMode;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.TreeFile;
import dev.ganglion.core.Context;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.named.Shape;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.formats.debtree.Debtree;
import dev.ganglion.formats.debtree.DebtreeFormat;
import dev.ganglion.formats.debtree.text.BuiltIn;
import dev.ganglion.formats.debtree.text.Failures;
import dev.ganglion.formats.debtree.text.Outline;
import dev.ganglion.formats.debtree.text.Outline.Item;
import dev.ganglion.formats.debtree.text.Unlinked;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rules of one file, flat, with their children as links. */
public final class TreeNamedForm implements NamedForm<Debtree> {
    /** Texts that every reader of YAML or JSON gives back as they are spelt, even without quotes. */
    private static final Pattern BARE =
            Pattern.compile("true|false|0|-?[1-9]\\d{0,8}|-?(0|[1-9]\\d{0,3})\\.\\d{0,2}[1-9]");

    @Override
    public Named toNamed(Debtree model, Context context) {
        Outline outline = Outline.of(model.file());
        Mapping.Builder tree = Named.start(DebtreeFormat.INSTANCE.name(), Keys.VERSION);
        Item root = outline.root();
        if (!outline.items().isEmpty()) {
            tree.put(Keys.ROOT, root == null ? Scalar.NULL : Scalar.of(root.node()));
        }
        Mapping.Builder nodes = Mapping.builder();
        for (Item item : outline.items()) {
            Mapping.Builder node = item.isGroup() ? Mapping.builder().put(Keys.KIND, Keys.GROUP) : fields(item.spec());
            node.putUnlessEmpty(Keys.CHILDREN, Sequence.of(item.children(), child -> Scalar.of(child.node())));
            nodes.put(item.node(), node.build());
        }
        List<String> hints = context.plain() ? List.of() : Failures.translate(() -> LayoutHints.of(model.file()));
        return new Named(tree.put(Named.NODES, nodes.build()).build(), hints);
    }

    private static Mapping.Builder fields(RuleSpec spec) {
        Mapping.Builder node = Mapping.builder().put(Keys.KIND, spec.kind().toString());
        if (spec.kind() == Rule.Kind.ACTION || spec.kind() == Rule.Kind.SUBTREE) {
            node.put(spec.kind() == Rule.Kind.ACTION ? Keys.ACTION : Keys.SUBTREE, spec.name());
        }
        node.putUnlessEmpty(Keys.ID, Scalar.of(spec.id()));
        if (spec.loop()) {
            node.put(Keys.LOOP, true);
        }
        if (spec.doNotFail()) {
            node.put(Keys.DO_NOT_FAIL, true);
        }
        Mapping.Builder parameters = Mapping.builder();
        spec.parameters()
                .forEach((name, value) ->
                        parameters.put(name, BARE.matcher(value).matches() ? Scalar.plain(value) : Scalar.of(value)));
        node.putUnlessEmpty(Keys.PARAMETERS, parameters.build());
        if (spec.conditionMode() != ConditionMode.ALL_TRUE) {
            node.put(Keys.MODE, spec.conditionMode().toString());
        }
        return node.putUnlessEmpty(Keys.CONDITIONS, Sequence.of(spec.conditions(), Scalar::of));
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
            return Unlinked.put(file, rules.unlinked());
        }));
    }

    @Override
    public Shape shape() {
        return Keys.SHAPE;
    }

    @Override
    public List<Template> templates(Debtree model, Context context) {
        List<Template> templates = new ArrayList<>();
        for (Rule.Kind kind : Rule.Kind.values()) {
            templates.add(new Template(
                    kind.toString(), true, fields(RuleSpec.of(kind)).build()));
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
            templates.add(new Template(
                    name,
                    true,
                    fields(name.equals("timer.start") ? action.with("timeout", 1) : action)
                            .build()));
        }
        Set<String> seen = new HashSet<>(BuiltIn.ACTIONS);
        for (Item item : Outline.of(model.file()).items()) {
            String name = BuiltIn.actionOf(item.spec());
            if (!name.isEmpty() && seen.add(name)) {
                RuleSpec action = RuleSpec.action(name).parameters(item.spec().parameters());
                templates.add(new Template(name, false, fields(action).build()));
            }
        }
        return templates;
    }

    @Override
    public Mapping connect(Mapping tree, String parent, String child) {
        return Linking.move(tree, parent, child);
    }
}
