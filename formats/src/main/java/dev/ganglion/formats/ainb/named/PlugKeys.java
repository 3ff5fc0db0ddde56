package dev.ganglion.formats.ainb.named;

import static dev.ganglion.core.declare.Codec.BYTES;
import static dev.ganglion.core.declare.Codec.FLOAT;
import static dev.ganglion.core.declare.Codec.INT;
import static dev.ganglion.core.declare.Codec.TEXT;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Order;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.declare.Slot;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.binary.PlugRecords;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.named.NamedBlackboard;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** Declares the children, updates and unusual plugs of one node. */
final class PlugKeys {
    /** The bits of the stored values that the blackboard overrides and the JSON does not show either. */
    final List<Integer> fallbacks;

    private final FileKeys file;
    private final NodeType type;
    private final String className;
    private final int index;
    private int hidden;

    PlugKeys(FileKeys file, NodeType type, String className, String label, int index) {
        this.file = file;
        this.type = type;
        this.className = className;
        this.index = index;
        fallbacks =
                new ArrayList<>(file.hints.ofNode(label, List.of(), hint -> hint.list("fallbacks", TextNode::asInt)));
    }

    List<Plug> declare(Declaration<Node> d) {
        String what =
                "a child of " + (type == NodeType.USER_DEFINED && !className.isEmpty() ? className : type.title());
        Codec<List<Plug.Child>> children = Codec.struct(what, "node", this::child)
                .marked(file.marker("node", index, "child"))
                .list(BuiltIns.labels(type).isEmpty() ? Order.SEQUENCE : Order.POSITION);
        List<Plug> plugs = new ArrayList<>();
        plugs.addAll(d.items(
                "children",
                children.reading(list -> children.read(defaultLast(list))),
                Node::children,
                "The nodes that it runs, in order"));
        plugs.addAll(d.items(
                "updates",
                Codec.struct("an update", "node", this::update).list(),
                Node::updates,
                "The nodes that become active after it"));
        plugs.addAll(d.items(
                "other-plugs",
                Codec.struct("a plug", this::other).list(),
                PlugKeys::others,
                "Plugs that hold what Ganglion does not understand"));
        return plugs;
    }

    private static boolean isDefault(TextNode child) {
        return Trees.text(child, "default").equalsIgnoreCase("true");
    }

    /** The game takes the last child as the default, wherever an edit or a merge has left it. */
    private static TextNode defaultLast(TextNode list) {
        List<TextNode> children = list.isNull() ? List.of() : list.asList();
        List<TextNode> defaults = children.stream().filter(PlugKeys::isDefault).toList();
        if (defaults.size() > 1) {
            throw defaults.get(1)
                    .error("a selector has one default, and there is one on line "
                            + defaults.get(0).line());
        }
        return Sequence.of(children.stream()
                .sorted(Comparator.comparing(PlugKeys::isDefault))
                .toList());
    }

    /** A class or a module may ask for a child by its position, so only one with a case can go. */
    private Slot slot() {
        if (type == NodeType.USER_DEFINED) {
            return Slot.itemUnless(use -> use.holder().get("when").isEmpty());
        }
        // The last child of a selector runs when no case matches, even if it has one.
        return Slot.itemUnless(use -> !BuiltIns.labels(type).isEmpty()
                || (type.hasDefaultCase()
                        && use.position()
                                == Trees.parts(use.owner().get("children").orElse(Scalar.NULL))
                                                .size()
                                        - 1)
                || (type.hasDefaultCase() && isDefault(use.holder())));
    }

    private Plug.Child child(Declaration<Plug.Child> d) {
        String usual = Words.usualLabel(type, d.index());
        String name = d.always(
                "name",
                TEXT,
                own -> own.name().isEmpty() && usual.isEmpty() ? null : own.name(),
                usual,
                "The branch's label");
        boolean mayBeDefault = PlugRecords.mayBeDefault(type, name);
        boolean otherwise = (mayBeDefault || type == NodeType.USER_DEFINED)
                && d.when(mayBeDefault)
                        .flag("default", own -> own.when() instanceof Case.Otherwise, "Taken when no case matches");
        Case when = otherwise
                ? Case.OTHERWISE
                : d.when(true).part(Plug.Child::when, own -> when(own, PlugRecords.cases(type, className, name)));
        int node = file.names.node(d, slot(), Plug::node, "The child, or null");
        file.replacements.declareOn(d, index, file);
        return new Plug.Child(node, name, when, extra(d));
    }

    private Case when(Declaration<Case> d, PlugRecords.Cases cases) {
        if (cases == PlugRecords.Cases.RANGE) {
            return new Case.Range(
                    d.required(
                            "min|from",
                            amount(false),
                            own -> own instanceof Case.Range range ? range.min() : null,
                            "The least value that takes this child"),
                    d.required(
                            "max|to",
                            amount(false),
                            own -> own instanceof Case.Range range ? range.max() : null,
                            "The value below which it does"));
        } else if (cases == PlugRecords.Cases.WEIGHT) {
            return new Case.Weight(d.required(
                    "weight",
                    amount(true),
                    own -> own instanceof Case.Weight weight ? weight.weight() : null,
                    "How likely it is taken"));
        }
        // Any child can have an enum value that the game fills in, but a schema need not offer that.
        boolean offered = cases != PlugRecords.Cases.NONE
                || type == NodeType.USER_DEFINED
                || d.model() != null
                || d.text().has("when");
        Codec<Case> value =
                Codec.<Case>struct("a case", "value", own -> value(own, cases)).as(Role.NAME);
        Case when = offered
                ? d.nullable(
                        "when", value, own -> own instanceof Case.None ? null : own, "The value that takes this child")
                : null;
        if (when == null && !cases.allow(Case.NONE, type, className)) {
            d.require("when");
        }
        d.refuse(
                when != null && !cases.allow(when, type, className),
                "when",
                "this child has no case; a class's cases are labelled __CHILD_ENUM[n] or __CHILD_STRING[n]");
        return Objects.requireNonNullElse(when, Case.NONE);
    }

    private Case value(Declaration<Case> d, PlugRecords.Cases cases) {
        boolean text = d.derive(
                Case.StringIs.class::isInstance,
                own -> cases == PlugRecords.Cases.STRING && !isOffset(own),
                cases == PlugRecords.Cases.STRING);
        if (text) {
            int entry = file.names.entry(d, BlackboardType.STRING, own -> ((Case.StringIs) own).blackboard());
            return new Case.StringIs(
                    d.always("value", TEXT, own -> ((Case.StringIs) own).value(), "", "The stored value"), entry);
        }
        return d.part(Case.IntIs.class::cast, own -> {
            int entry = file.names.entry(own, BlackboardType.INT, Case.IntIs::blackboard);
            boolean shown = entry == Case.STORED || type == NodeType.S32_SELECTOR;
            int absent = shown ? 0 : fallback(own, is -> is.value().value());
            Codec<Integer> number = type == NodeType.USER_DEFINED ? INT.described(Schema.ANY) : INT;
            int value =
                    own.always("value", number, is -> shown ? is.value().value() : null, absent, "The stored value");
            return new Case.IntIs(
                    new ParameterValue.Int(
                            value, NamedBlackboard.patch(own, is -> is.value().patch())),
                    entry);
        });
    }

    /** Whether a class's string case is given as the number that version 1.0 showed for it. */
    private boolean isOffset(Fields when) {
        BlackboardType given = when.optional(References.ENTRY)
                .map(entry -> file.names.blackboard.resolve(entry).type())
                .or(() -> when.optional("value").flatMap(NamedBlackboard::typeOf))
                .orElse(BlackboardType.STRING);
        return type == NodeType.USER_DEFINED && given == BlackboardType.INT;
    }

    private Codec<Case.Amount> amount(boolean alwaysShown) {
        return Codec.struct("a case", "value", d -> {
            int entry = file.names.entry(d, BlackboardType.FLOAT, Case.Amount::blackboard);
            boolean shown = alwaysShown || entry == Case.STORED;
            float absent = shown ? 0 : Float.intBitsToFloat(fallback(d, own -> Float.floatToRawIntBits(own.value())));
            return new Case.Amount(
                    d.always("value", FLOAT, own -> shown ? own.value() : null, absent, "The stored value"), entry);
        });
    }

    private <T> int fallback(Declaration<T> d, ToIntFunction<T> bits) {
        if (d.model() != null) {
            fallbacks.add(bits.applyAsInt(d.model()));
        }
        return hidden < fallbacks.size() ? fallbacks.get(hidden++) : 0;
    }

    private static <P extends Plug> Bytes extra(Declaration<P> d) {
        return d.optional("extra", BYTES, Plug::extra, Bytes.EMPTY, "Further bytes of the plug, in hex");
    }

    private Plug.Update update(Declaration<Plug.Update> d) {
        String end = d.nullable(
                "state-end",
                TEXT,
                own -> own.kind() == Plug.Update.NAMED ? own.name() : null,
                "It fires when the module ends with a StateEnd of this name");
        int kind = d.when(end == null)
                .optional(
                        "kind",
                        Codec.range(1, 0xFF),
                        Plug.Update::kind,
                        Plug.Update.PLAIN,
                        "The stored kind, if it is unusual");
        int node = file.names.node(
                d, Slot.ITEM.carrying(Graph.Kind.TRANSITION), Plug::node, "The node that becomes active");
        boolean postCalc =
                d.flag("post-calc", Plug.Update::postCalc, "It takes effect at once, not before the next tick");
        return new Plug.Update(
                node, end == null ? kind : Plug.Update.NAMED, Objects.requireNonNullElse(end, ""), postCalc, extra(d));
    }

    /** Plugs of unknown groups, and data plugs that hold more than can be derived. */
    private static List<Plug> others(Node node) {
        return node.plugs().stream()
                .filter(plug -> plug instanceof Plug.Other
                        || (plug instanceof Plug.Data && !plug.extra().isEmpty()))
                .toList();
    }

    private Plug other(Declaration<Plug> d) {
        Plug.Group group = d.required(
                "group",
                Codec.choice("group", List.of(Plug.Group.values()), Words.GROUPS),
                Plug::group,
                "The plug's group");
        d.refuse(
                group == Plug.Group.CHILD || group == Plug.Group.UPDATE,
                "group",
                "children stand under 'children', and updates under 'updates'");
        String name = d.always(
                "name",
                TEXT,
                own -> own instanceof Plug.Data data ? data.name() : ((Plug.Other) own).name(),
                "",
                "The plug's name");
        int node = file.names.node(d, Slot.ITEM, Plug::node, "The node at the other end");
        Bytes extra = extra(d);
        if (group.isData() && d.isSound()) {
            d.require("extra");
        }
        return group.isData()
                ? new Plug.Data(group, node, name, null, extra)
                : new Plug.Other(group, node, name, extra);
    }
}
