package dev.ganglion.formats.asb.text;

import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Events;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.StateTransition;
import dev.ganglion.formats.asb.SyncData;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.baev.text.Hex;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.IntUnaryOperator;

/** The reverse of {@link RecordsToJson}. */
final class RecordsFromJson {
    private final JsonObject.Origin origin;
    private final IntUnaryOperator positions;

    /** {@code positions} takes a link to the position of its node. */
    RecordsFromJson(JsonObject.Origin origin, IntUnaryOperator positions) {
        this.origin = origin;
        this.positions = positions;
    }

    static List<String> texts(TextNode node) {
        return node.asList().stream().map(TextNode::asString).toList();
    }

    static Node.Marking marking(TextNode node) {
        List<String> parts = texts(node);
        if (parts.size() != 3) {
            throw node.error("expected the three strings of an AS marking, found " + parts.size());
        }
        return new Node.Marking(parts.get(0), parts.get(1), parts.get(2));
    }

    Body.MaterialBlend blend(TextNode node) {
        JsonObject object = origin.open(node, "a material blend setting");
        return object.done(new Body.MaterialBlend(object.text("Name"), object.real("Blend Start")));
    }

    Source.Calculation calculation(TextNode node) {
        JsonObject object = origin.open(node, "a calculation");
        object.fields.ignore("Select Flag");
        return object.done(object.calculation());
    }

    SyncData syncData(TextNode node) {
        JsonObject object = origin.open(node, "a sync control");
        UUID guid = object.guid();
        if (object.fields.has("Sync Start Frame") || object.fields.has("Normalized Sync Start Frame")) {
            return object.done(new SyncData.Start(
                    guid,
                    object.parameter("Sync Start Frame", ValueType.FLOAT),
                    object.parameter("Normalized Sync Start Frame", ValueType.FLOAT),
                    object.parameter("Unknown", ValueType.FLOAT)));
        } else if (object.fields.has("Fade In Frame") || object.fields.has("Unknown")) {
            return object.done(new SyncData.FadeIn(
                    guid, object.parameter("Fade In Frame", ValueType.FLOAT), object.number("Unknown")));
        }
        return object.done(new SyncData.Tolerant(guid));
    }

    StateTransition stateTransition(TextNode node) {
        JsonObject object = origin.open(node, "a state transition");
        List<StateTransition.Condition> conditions = object.fields.list("Parameters", this::condition);
        if (conditions.size() > StateTransition.CONDITIONS) {
            throw object.fields.get("Parameters").error("expected at most 4 conditions, found " + conditions.size());
        }
        return object.done(new StateTransition(
                positions.applyAsInt(object.u16("Current Node")),
                positions.applyAsInt(object.u16("Target Node")),
                object.word("Check Type", Words.CHECKS),
                object.flag("Transition to Next Instead of Target"),
                object.flag("Skip Transition"),
                object.reserved(),
                object.number("Unknown"),
                conditions));
    }

    private StateTransition.Condition condition(TextNode node) {
        JsonObject object = origin.open(node, "a condition");
        int operator = object.word("Compare Type", Words.OPERATORS);
        if (!object.fields.has("Value 1") && !object.fields.has("Value 2")) {
            return object.done(new StateTransition.Condition(operator, List.of()));
        }
        TextNode left = object.fields.get("Value 1");
        TextNode right = object.fields.get("Value 2");
        ValueType type = object.typeOf("Value 1", left);
        if (type == ValueType.INT && left instanceof Scalar && object.typeOf("Value 2", right) == ValueType.FLOAT) {
            type = ValueType.FLOAT;
        }
        if (type == ValueType.BOOL || type == ValueType.VECTOR) {
            throw left.error("a condition compares floats, ints or strings, and this is a " + type.word());
        }
        return object.done(new StateTransition.Condition(
                operator, List.of(object.value("Value 1", left, type), object.value("Value 2", right, type))));
    }

    Events events(TextNode node) {
        JsonObject object = origin.open(node, "the events of a node");
        return object.done(new Events(
                object.fields.list("Trigger Events", event -> event(event, false)),
                object.fields.list("Hold Events", event -> event(event, true))));
    }

    private Events.Entry event(TextNode node, boolean hold) {
        JsonObject object = origin.open(node, hold ? "a hold event" : "a trigger event");
        List<Parameter<?>> values = new ArrayList<>();
        for (TextNode value : object.fields.list("Parameters")) {
            String key = "Parameter " + values.size();
            ValueType type = object.typeOf(key, value);
            if (type == ValueType.VECTOR) {
                throw value.expected("a bool, an int, a float or a string");
            }
            values.add(object.value(key, value, type));
        }
        return object.done(new Events.Entry(
                object.text("Name"),
                object.number("Unknown"),
                Hex.bits(object.fields.get("Hash")),
                object.real("Start Frame"),
                hold ? object.real("End Frame") : 0,
                values));
    }
}
