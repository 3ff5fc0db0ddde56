package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Replacement;
import dev.ganglion.formats.blackboard.BlackboardType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Writes the children, updates and unusual plugs of one node. */
final class PlugTrees {
    private final Naming naming;
    private final Node node;

    /** The bits of the stored values that the blackboard overrides and the JSON does not show either. */
    final List<Integer> fallbacks = new ArrayList<>();

    PlugTrees(Naming naming, Node node) {
        this.naming = naming;
        this.node = node;
    }

    /** The children, each with the replacement that edits it. */
    Sequence children(IntFunction<@Nullable Replacement> edits) {
        List<TextNode> items = new ArrayList<>();
        for (Plug.Child child : node.children()) {
            Mapping.Builder fields = Mapping.builder();
            if (!child.name().isEmpty()
                    || !Keys.usualLabel(node.type(), items.size()).isEmpty()) {
                fields.put("name", child.name());
            }
            when(fields, child.when());
            naming.link(fields, "node", child.node());
            Replacement edit = edits.apply(items.size());
            if (edit instanceof Replacement.ReplaceChild replace) {
                naming.link(fields, "replaced-by", replace.newChild());
            } else if (edit != null) {
                fields.put("removed", true);
            }
            items.add(finish(fields, child));
        }
        return Sequence.of(items);
    }

    private static TextNode finish(Mapping.Builder fields, Plug plug) {
        return Keys.shorten(
                fields.putUnlessEmpty("extra", Scalar.of(plug.extra().toString()))
                        .build(),
                "node");
    }

    private void when(Mapping.Builder fields, Case when) {
        if (when instanceof Case.Otherwise) {
            fields.put("default", true);
        } else if (when instanceof Case.IntIs is) {
            int value = is.value().value();
            boolean shown = is.blackboard() == Case.STORED || node.type() == NodeType.S32_SELECTOR;
            if (!shown) {
                fallbacks.add(value);
            }
            Mapping.Builder operand = operand(BlackboardType.INT, is.blackboard(), shown ? Scalar.of(value) : null);
            Naming.patch(operand, is.value());
            fields.put("when", Keys.shorten(operand.build(), "value"));
        } else if (when instanceof Case.StringIs is) {
            Mapping operand = operand(BlackboardType.STRING, is.blackboard(), Scalar.of(is.value()))
                    .build();
            fields.put("when", Keys.shorten(operand, "value"));
        } else if (when instanceof Case.Range range) {
            fields.put("min", amount(range.min(), false)).put("max", amount(range.max(), false));
        } else if (when instanceof Case.Weight weight) {
            fields.put("weight", amount(weight.weight(), true));
        }
    }

    private TextNode amount(Case.Amount amount, boolean alwaysShown) {
        boolean shown = alwaysShown || amount.blackboard() == Case.STORED;
        if (!shown) {
            fallbacks.add(Float.floatToRawIntBits(amount.value()));
        }
        return Keys.shorten(
                operand(BlackboardType.FLOAT, amount.blackboard(), shown ? Scalar.of(amount.value()) : null)
                        .build(),
                "value");
    }

    private Mapping.Builder operand(BlackboardType type, int entry, @Nullable Scalar value) {
        Mapping.Builder fields = Mapping.builder();
        if (entry != Case.STORED) {
            naming.entry(fields, type, entry);
        }
        return value == null ? fields : fields.put("value", value);
    }

    Sequence updates() {
        return Sequence.of(node.updates(), update -> {
            Mapping.Builder fields = Mapping.builder();
            if (update.kind() == Plug.Update.NAMED) {
                fields.put("state-end", update.name());
            } else if (update.kind() != Plug.Update.PLAIN) {
                fields.put("kind", update.kind());
            }
            naming.link(fields, "node", update.node());
            return finish(update.postCalc() ? fields.put("post-calc", true) : fields, update);
        });
    }

    /** Plugs of unknown groups, and data plugs that hold more than can be derived. */
    Sequence others() {
        List<TextNode> items = new ArrayList<>();
        for (Plug plug : node.plugs()) {
            if (plug instanceof Plug.Other
                    || (plug instanceof Plug.Data && !plug.extra().isEmpty())) {
                String name = plug instanceof Plug.Data data ? data.name() : ((Plug.Other) plug).name();
                Mapping.Builder fields = Mapping.builder()
                        .put("group", Keys.GROUPS.get(plug.group().ordinal()))
                        .put("name", name);
                items.add(finish(naming.link(fields, "node", plug.node()), plug));
            }
        }
        return Sequence.of(items);
    }
}
