package dev.ganglion.formats.ainb.text;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.ainb.binary.PlugRecords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the plugs of one node. */
final class PlugJsonReader {
    private final Context context;
    private final NodeLinks links;
    private final Version version;
    private final Node owner;

    /** A reader for a node that is complete but for its plugs. */
    PlugJsonReader(Context context, NodeLinks links, Version version, Node owner) {
        this.context = context;
        this.links = links;
        this.version = version;
        this.owner = owner;
    }

    List<Plug> plugs(TextNode node, int nodeIndex, Mistakes mistakes) {
        Fields groups = Fields.of(node, "'Plugs'");
        List<Plug> plugs = new ArrayList<>();
        for (Plug.Group group : Plug.Group.values()) {
            List<TextNode> items = groups.list(Words.GROUPS.get(group.ordinal()));
            for (int i = 0; i < items.size(); i++) {
                Fields fields = Fields.of(items.get(i), "a plug of " + owner.title());
                context.mark(items.get(i).place(), "node", nodeIndex, "plug", plugs.size());
                boolean last = i == items.size() - 1;
                mistakes.attempt(() -> {
                    plugs.add(plug(fields, group, last));
                    fields.warnOfOthers(context);
                });
            }
        }
        groups.warnOfOthers(context);
        return plugs;
    }

    private Plug plug(Fields fields, Plug.Group group, boolean last) {
        int node = links.position(fields.get("Node Index"), Integer.MIN_VALUE, Integer.MAX_VALUE);
        Extras extras = Extras.of(fields);
        Bytes extra = extras.content(Words.EXTRA_BYTES).map(TextNode::asBytes).orElse(Bytes.EMPTY);
        if (group == Plug.Group.UPDATE) {
            int kind = fields.get("Transition Type").asInt(0, 0xFF);
            String name =
                    kind == Plug.Update.NAMED ? fields.get("Transition Name").asString() : "";
            return new Plug.Update(node, kind, name, fields.bool("Update Post Calc", false), extra);
        }
        String name = fields.string("Name", "");
        if (group == Plug.Group.CHILD) {
            return new Plug.Child(node, name, when(fields, extras, name, last), extra);
        }
        if (!group.isData()) {
            return new Plug.Other(group, node, name, extra);
        }
        Plug.Echo usual = PlugRecords.usualEcho(owner.type(), owner.inputs(), group, name);
        Plug.Echo echo = echo(fields, extras, group, usual);
        return new Plug.Data(group, node, name, echo.equals(usual) ? null : echo, extra);
    }

    private Plug.Echo echo(Fields fields, Extras extras, Plug.Group group, Plug.Echo usual) {
        Plug.Echo hinted = extras.hint(usual, hint -> LayoutHints.echo(hint.get("echo")));
        if (!PlugRecords.hasEcho(version, owner.type(), group, true)) {
            return hinted;
        }
        boolean numbered = owner.type() == NodeType.BOOL_SELECTOR || owner.type() == NodeType.F32_SELECTOR;
        int unknown = fields.optional(numbered ? "Unknown 1" : "Unknown")
                .map(TextNode::asBits32)
                .orElse(0);
        Optional<TextNode> value = fields.optional(numbered ? "Unknown 2" : "Default Value");
        if (value.isEmpty()) {
            return new Plug.Echo(unknown, usual.bits(), usual.text());
        } else if (group == Plug.Group.STRING) {
            return new Plug.Echo(unknown, 0, value.get().asString());
        } else if (owner.type() != NodeType.F32_SELECTOR) {
            return new Plug.Echo(unknown, value.get().asBits32(), "");
        }
        int bits = Float.floatToIntBits(value.get().asFloat());
        boolean sameNumber = Float.floatToIntBits(Float.intBitsToFloat(hinted.bits())) == bits;
        return new Plug.Echo(unknown, sameNumber ? hinted.bits() : bits, "");
    }

    private Case when(Fields fields, Extras extras, String label, boolean last) {
        if (owner.type().hasDefaultCase() && fields.bool("Is Default", false)) {
            if (!last) {
                throw fields.get("Is Default")
                        .error("the game takes a selector's last child as its default; move this one to the end");
            }
            return Case.OTHERWISE;
        }
        PlugRecords.Cases cases = PlugRecords.cases(owner.type(), owner.name(), label);
        if (owner.type() == NodeType.USER_DEFINED && cases != PlugRecords.Cases.NONE) {
            boolean stated = Stream.of("Child Enum Value", "Child Enum BB Index")
                            .filter(fields::has)
                            .count()
                    > 0;
            if (cases == PlugRecords.Cases.STRING && fields.has(Words.CHILD_STRING)) {
                return new Case.StringIs(
                        fields.get(Words.CHILD_STRING).asString(),
                        fields.integer("Child Enum BB Index", 0, 0xFFFF, Case.STORED));
            }
            return stated || !cases.allow(Case.NONE, owner.type(), owner.name()) ? enumCase(fields, extras) : Case.NONE;
        }
        return switch (cases) {
            case NONE -> extras.patch() == null ? Case.NONE : enumCase(fields, extras);
            case INT ->
                new Case.IntIs(
                        new ParameterValue.Int(stored(fields, "Condition").asInt(), extras.patch()),
                        blackboard(fields));
            case STRING -> new Case.StringIs(stored(fields, "Condition").asString(), blackboard(fields));
            case WEIGHT ->
                new Case.Weight(new Case.Amount(stored(fields, "Weight").asFloat(), blackboard(fields)));
            case RANGE ->
                new Case.Range(
                        end(fields, "Condition Min", extras, "min"), end(fields, "Condition Max", extras, "max"));
        };
    }

    private static int blackboard(Fields fields) {
        return fields.integer("Blackboard Index", 0, 0xFFFF, Case.STORED);
    }

    private static TextNode stored(Fields fields, String key) {
        return fields.get(fields.has("Blackboard Index") ? "Default " + key : key);
    }

    private static Case enumCase(Fields fields, Extras extras) {
        int blackboard = fields.integer("Child Enum BB Index", 0, 0xFFFF, Case.STORED);
        int value = blackboard == Case.STORED
                ? fields.get("Child Enum Value").asBits32()
                : extras.hint(0, hint -> hint.get("value").asInt());
        return new Case.IntIs(new ParameterValue.Int(value, extras.patch()), blackboard);
    }

    private static Case.Amount end(Fields fields, String key, Extras extras, String hintKey) {
        int blackboard = fields.integer(key + " Blackboard Index", 0, 0xFFFF, Case.STORED);
        float value = blackboard == Case.STORED
                ? fields.get(key).asFloat()
                : Float.intBitsToFloat(extras.hint(0, hint -> hint.get(hintKey).asInt()));
        return new Case.Amount(value, blackboard);
    }
}
