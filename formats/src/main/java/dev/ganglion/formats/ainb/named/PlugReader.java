package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Replacement;
import dev.ganglion.formats.ainb.binary.PlugRecords;
import dev.ganglion.formats.blackboard.BlackboardType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** Reads the children, updates and unusual plugs of one node. */
final class PlugReader {
    private final Labels labels;
    private final Node owner;
    private final int index;
    private final Iterator<Integer> fallbacks;
    private final List<Replacement> replacements;
    private final Context context;

    /** A reader that adds the marks on children to {@code replacements}. */
    PlugReader(Labels labels, Node owner, int index, HintLines hints, List<Replacement> replacements, Context context) {
        this.labels = labels;
        this.owner = owner;
        this.index = index;
        this.replacements = replacements;
        this.context = context;
        fallbacks = hints.ofNode(
                        labels.nodes.get(index), List.<Integer>of(), hint -> hint.list("fallbacks", TextNode::asInt))
                .iterator();
    }

    List<Plug> plugs(Fields node) {
        List<Plug> plugs = new ArrayList<>();
        for (Fields child : defaultLast(node.list("children"))) {
            plugs.add(child(child, plugs.size()));
            child.refuseOthers();
        }
        plugs.addAll(node.list("updates", this::update));
        plugs.addAll(node.list("other-plugs", this::other));
        return plugs;
    }

    /** The game takes the last child as the default, wherever an edit or a merge has left it. */
    private List<Fields> defaultLast(List<TextNode> items) {
        List<Fields> children = new ArrayList<>();
        Fields otherwise = null;
        for (TextNode item : items) {
            Fields child = Keys.lengthen(item, "node", "a child of " + owner.title());
            if (!owner.type().hasDefaultCase() || !child.bool("default", false)) {
                children.add(child);
            } else if (otherwise == null) {
                otherwise = child;
            } else {
                throw item.error("a selector has one default, and there is one on line "
                        + otherwise.mapping().line());
            }
        }
        if (otherwise != null) {
            children.add(otherwise);
        }
        return children;
    }

    private Plug child(Fields fields, int position) {
        context.mark(fields.mapping().place(), "node", index, "child", position);
        if (fields.bool("removed", false)) {
            replace(fields, new Replacement.RemoveChild(index, position));
        }
        if (Labels.hasLink(fields, "replaced-by")) {
            replace(fields, new Replacement.ReplaceChild(index, position, labels.link(fields, "replaced-by")));
        }
        String name = fields.string("name", Keys.usualLabel(owner.type(), position));
        return new Plug.Child(labels.link(fields, "node"), name, when(fields), extra(fields));
    }

    private void replace(Fields fields, Replacement replacement) {
        context.mark(fields.mapping().place(), "replacement", replacements.size());
        replacements.add(replacement);
    }

    private static Bytes extra(Fields fields) {
        return fields.optional("extra").map(TextNode::asBytes).orElse(Bytes.EMPTY);
    }

    private Case when(Fields fields) {
        if (owner.type().hasDefaultCase() && fields.bool("default", false)) {
            return Case.OTHERWISE;
        }
        return switch (PlugRecords.cases(owner.type(), owner.name())) {
            case NONE ->
                fields.mapping().get("when").orElse(null) instanceof Mapping when
                                && when.get("enum-class").isPresent()
                        ? intCase(fields.get("when"))
                        : Case.NONE;
            case INT -> intCase(fields.get("when"));
            case STRING ->
                operand(
                        fields.get("when"),
                        operand -> new Case.StringIs(
                                operand.string("value", ""), labels.entry(operand, BlackboardType.STRING)));
            case RANGE -> new Case.Range(amount(fields.get("min"), true), amount(fields.get("max"), true));
            case WEIGHT -> new Case.Weight(amount(fields.get("weight"), false));
        };
    }

    private static <T> T operand(TextNode node, Function<Fields, T> reader) {
        Fields fields = Keys.lengthen(node, "value", "a case");
        T operand = reader.apply(fields);
        fields.refuseOthers();
        return operand;
    }

    private int fallback(boolean hidden) {
        return hidden && fallbacks.hasNext() ? fallbacks.next() : 0;
    }

    private Case intCase(TextNode node) {
        return operand(node, fields -> {
            int entry = labels.entry(fields, BlackboardType.INT);
            int absent = fallback(entry != Case.STORED && owner.type() != NodeType.S32_SELECTOR);
            return new Case.IntIs(Labels.integer(fields, absent), entry);
        });
    }

    private Case.Amount amount(TextNode node, boolean isBound) {
        return operand(node, fields -> {
            int entry = labels.entry(fields, BlackboardType.FLOAT);
            float absent = Float.intBitsToFloat(fallback(isBound && entry != Case.STORED));
            return new Case.Amount(fields.f32("value", absent), entry);
        });
    }

    private Plug update(TextNode item) {
        Fields fields = Keys.lengthen(item, "node", "an update");
        Plug update = new Plug.Update(
                labels.link(fields, "node"),
                fields.has("state-end") ? Plug.Update.NAMED : fields.integer("kind", 1, 0xFF, Plug.Update.PLAIN),
                fields.string("state-end", ""),
                fields.bool("post-calc", false),
                extra(fields));
        fields.refuseOthers();
        return update;
    }

    private Plug other(TextNode item) {
        Fields fields = Fields.of(item, "a plug");
        Plug.Group group = Plug.Group.values()[fields.get("group").asIndexIn(Keys.GROUPS, "group")];
        if (group == Plug.Group.CHILD || group == Plug.Group.UPDATE) {
            throw fields.get("group").error("children stand under 'children', and updates under 'updates'");
        }
        int node = labels.link(fields, "node");
        String name = fields.string("name", "");
        Plug plug = group.isData()
                ? new Plug.Data(group, node, name, null, fields.get("extra").asBytes())
                : new Plug.Other(group, node, name, extra(fields));
        fields.refuseOthers();
        return plug;
    }
}
