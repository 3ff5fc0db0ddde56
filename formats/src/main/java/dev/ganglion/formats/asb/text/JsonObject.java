package dev.ganglion.formats.asb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Select;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.binary.Flags;
import dev.ganglion.formats.asb.schema.Bodies;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.baev.text.Hex;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.hints.Hints;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;

/** A JSON object being read: the reverse of {@link Members}. */
final class JsonObject {
    private static final int LAST_INDEX = 0xFFFF;

    final Fields fields;
    final Fields notes;

    private final Origin origin;

    /** The file that objects come from. */
    record Origin(String fileName, Context context) {
        JsonObject open(TextNode node, String what) {
            return new JsonObject(this, Fields.of(node, what));
        }
    }

    private JsonObject(Origin origin, Fields fields) {
        this.origin = origin;
        this.fields = fields;
        this.notes = Hints.of(fields);
    }

    /** Reports the keys that were not asked for, and passes on what was read. */
    <T> T done(T result) {
        fields.warnOfOthers(origin.context());
        return result;
    }

    String text(String key) {
        return fields.get(key).asString();
    }

    List<String> texts(String key) {
        return fields.list(key, TextNode::asString);
    }

    UUID guid() {
        return fields.get("GUID").asGuid();
    }

    int number(String key) {
        return fields.get(key).asBits32();
    }

    int u16(String key) {
        return fields.get(key).asInt(0, LAST_INDEX);
    }

    float real(String key) {
        return fields.get(key).asFloat();
    }

    int word(String key, List<String> words) {
        TextNode node = fields.get(key);
        return words.isEmpty() || ValueType.spelt(node) == ValueType.INT
                ? node.asBits32()
                : node.asIndexIn(words, key.toLowerCase(Locale.ROOT));
    }

    int flag(String key) {
        TextNode node = fields.get(key);
        if (ValueType.spelt(node) == ValueType.INT) {
            return node.asBits32();
        }
        return node.asBoolean() ? notes.optional(key).map(TextNode::asBits32).orElse(1) : 0;
    }

    int reserved() {
        return notes.optional("Reserved").map(TextNode::asBits32).orElse(0);
    }

    <T> Parameter<T> parameter(String key, ValueType type) {
        return Bodies.p(value(key, fields.get(key), type));
    }

    private Fields notesOn(String key) {
        return Fields.of(
                notes.optional(key).filter(Mapping.class::isInstance).orElse(Mapping.EMPTY), "a parameter's notes");
    }

    /** The type of a parameter in a place that does not fix it. */
    ValueType typeOf(String key, TextNode node) {
        if (!(node instanceof Mapping mapping)) {
            return ValueType.spelt(node);
        }
        Fields object = Fields.of(mapping, "a parameter");
        if (object.has("Expression Index")) {
            return ValueType.spelt(object.get("Input"));
        } else if (object.has("Command Data Type")) {
            return notesOn(key)
                    .optional("Type")
                    .map(Words::type)
                    .orElse(Words.ofCommandData(object.get("Command Data Type").asInt()));
        }
        return object.has("Parameter") || object.has("Axis") ? ValueType.FLOAT : Words.type(object.get("Type"));
    }

    /** Reads a parameter whose notes stand under a key. */
    Parameter<?> value(String key, TextNode node, ValueType type) {
        Fields own = notesOn(key);
        Parameter<?> plain = node instanceof Mapping
                ? origin.open(node, "a parameter").indirect(type, own)
                : Parameter.of(type.read(node));
        if (own.mapping().entries().isEmpty()) {
            return plain;
        }
        int flags = own.optional("Flags").map(Hex::bits).orElse(0);
        int meaningful = Flags.meaningful(plain.source(), type);
        EnumPatch patch = own.has("Class Name")
                ? new EnumPatch(
                        own.get("Class Name").asString(), own.get("Value Name").asString())
                : null;
        int truth = plain.value().equals(true)
                ? own.optional("True").map(TextNode::asBits32).orElse(0)
                : 0;
        // The bits that were noted for another source are stale.
        int spare = (flags & meaningful) == Flags.of(plain) ? flags & ~meaningful : 0;
        return new Parameter<>(plain.value(), plain.source(), plain.select(), new Parameter.Extra(spare, truth, patch));
    }

    private Parameter<?> indirect(ValueType type, Fields own) {
        int select = fields.has("Select Flag") ? word("Select Flag", Words.SELECTS) : 0;
        if (select < 0 || select >= Select.values().length) {
            throw fields.get("Select Flag").expected("a select flag from 0 to 3");
        }
        Source source;
        Optional<TextNode> value;
        if (fields.has("Expression Index")) {
            source = new Source.Computed(u16("Expression Index"));
            value = Optional.of(fields.get("Input"));
        } else if (fields.has("Parameter")) {
            require(type == ValueType.FLOAT, "a calculation", type);
            source = calculation();
            value = Optional.empty();
        } else {
            source = simpleSource(type);
            value = fields.optional("Default Value");
        }
        // The tool stores 0 in an unused field, and the string at 0 is the file's name.
        Object usual = type == ValueType.STRING ? origin.fileName() : type.zero();
        Object held = value.or(() -> own.optional("Unused").filter(node -> ValueType.spelt(node) == type))
                .map(type::read)
                .orElse(usual);
        return done(Parameter.of(held, source, Select.values()[select]));
    }

    private void require(boolean suits, String what, ValueType type) {
        if (!suits) {
            throw fields.mapping().error("expected a parameter of type " + Words.of(type) + ", found " + what);
        }
    }

    private Source simpleSource(ValueType type) {
        if (fields.has("Command Data Type")) {
            require(type == ValueType.FLOAT || type == ValueType.STRING, "command data", type);
            return new Source.CommandData(u16("Command Data Type"));
        }
        int index = u16("Blackboard Index");
        ValueType named = fields.optional("Type").map(Words::type).orElse(type);
        if (type == ValueType.FLOAT && (named == ValueType.VECTOR || fields.has("Axis"))) {
            return new Source.Component(index, fields.get("Axis").asIndexIn(Words.AXES, "axis"));
        }
        if (named != type) {
            throw fields.get("Type").expected("a parameter of type " + Words.of(type));
        }
        return new Source.Variable(index);
    }

    Source.Calculation calculation() {
        JsonObject input = origin.open(fields.get("Parameter"), "a calculation's input");
        Source source = input.done(input.simpleSource(ValueType.FLOAT));
        input.require(!(source instanceof Source.Component), "a part of a vector", ValueType.FLOAT);
        return new Source.Calculation(
                source,
                real("Adjust Value"),
                fields.has("Calc Mode") ? word("Calc Mode", Words.CALCULATION_MODES) : 0,
                real("Default Value"),
                real("Adjust Rate"),
                real("Base Result"),
                real("Min"),
                real("Max"),
                reserved());
    }
}
