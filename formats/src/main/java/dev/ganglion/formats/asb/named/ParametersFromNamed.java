package dev.ganglion.formats.asb.named;

import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Select;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.binary.Flags;
import dev.ganglion.formats.asb.schema.Bodies;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.hints.Hints;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The reverse of {@link ParametersToNamed}. */
final class ParametersFromNamed {
    private static final List<String> SOURCES = List.of("value", "var", "data", "expr", "var-index", "expr-index");

    final Paths paths = new Paths();

    private final String fileName;
    private final BlackboardNames names;
    private final ExpressionTable expressions;
    private final Set<String> blanks;

    ParametersFromNamed(String fileName, BlackboardNames names, ExpressionTable expressions, Fields hints) {
        this.fileName = fileName;
        this.names = names;
        this.expressions = expressions;
        this.blanks = new HashSet<>(Hints.apply(hints, List.of(), sound -> sound.list("Blanks", TextNode::asString)));
    }

    /** The parameter under a key, or else the neutral literal, which also gives the type. */
    <T> Parameter<T> get(Item owner, String key, T usual) {
        Parameter<T> neutral = Parameter.of(usual);
        return owner.fields()
                .optional(key)
                .map(node -> Bodies.<T>p(read(key, node, ValueType.of(neutral))))
                .orElse(neutral);
    }

    Parameter<?> required(Item owner, String key, ValueType type) {
        return read(key, owner.fields().get(key), type);
    }

    /** The type of a parameter in a place that does not fix it. */
    ValueType typeOf(TextNode node) {
        if (!(node instanceof Mapping)) {
            return ValueType.spelt(node);
        }
        Fields fields = Fields.of(node, "a parameter");
        if (fields.has("type")) {
            return ValueType.values()[fields.get("type").asIndexIn(Keys.VALUE_TYPES, "type")];
        } else if (fields.has("calc") || fields.has("axis")) {
            return ValueType.FLOAT;
        } else if (fields.has("data")) {
            return Keys.typeOfData(Keys.number(fields.get("data"), Keys.COMMAND_DATA, "command data"));
        } else if (fields.has("var")) {
            BlackboardType list = names.resolve(fields.get("var")).type();
            return Arrays.stream(ValueType.values())
                    .filter(type -> type.list() == list)
                    .findFirst()
                    .orElse(ValueType.FLOAT);
        }
        return fields.optional("value")
                .or(() -> fields.optional("in"))
                .map(ValueType::spelt)
                .orElse(ValueType.FLOAT);
    }

    Parameter<?> read(String key, TextNode node, ValueType type) {
        if (!(node instanceof Mapping)) {
            return Parameter.of(literal(node, type));
        }
        Item item = Item.of(node, "a parameter");
        Fields fields = item.fields().ignore("type");
        List<String> given = SOURCES.stream().filter(fields::has).toList();
        if (given.size() != 1) {
            if (given.isEmpty()) {
                // A misspelt source gets the nearest one.
                fields.ignore("select", "in", "axis", "calc").refuseOthers();
            }
            throw node.error("a parameter needs just one of the keys value, var, data and expr");
        }
        Source source;
        Object value;
        if (given.get(0).equals("value")) {
            source = Source.LITERAL;
            value = literal(fields.get("value"), type);
        } else if (given.get(0).startsWith("expr")) {
            source = new Source.Computed(
                    fields.has("expr") ? expressions.add(paths.next(key), fields, type.exb()) : item.u16("expr-index"));
            value = fields.optional("in").map(type::read).orElse(type.zero());
        } else {
            source = source(item, type);
            Object usual = type != ValueType.STRING || blanks.contains(paths.next(key)) ? type.zero() : fileName;
            value = fields.optional("unused").map(type::read).orElse(usual);
        }
        int select = source instanceof Source.Literal ? 0 : item.word("select", BodySchema.SELECTS);
        if (select < 0 || select >= Select.values().length) {
            throw fields.get("select").expected("one of " + String.join(", ", BodySchema.SELECTS));
        }
        EnumPatch patch = fields.has("enum-class") || fields.has("enum-value")
                ? new EnumPatch(
                        fields.get("enum-class").asString(),
                        fields.get("enum-value").asString())
                : null;
        int flags = item.hex("flags") & ~Flags.meaningful(source, type);
        int truth = item.number("true-as");
        return item.done(new Parameter<>(
                value,
                source,
                Select.values()[select],
                new Parameter.Extra(flags, value.equals(true) ? truth : 0, patch)));
    }

    private Object literal(TextNode node, ValueType type) {
        if (type != ValueType.STRING
                && node instanceof Scalar scalar
                && names.find(scalar.text()).isPresent()
                && scalar.type() == Scalar.Type.STRING) {
            throw node.error("to read the variable, write {var: " + scalar.text() + "}");
        }
        return type == ValueType.INT ? Integer.valueOf(node.asInt()) : type.read(node);
    }

    private Source source(Item item, ValueType type) {
        Fields fields = item.fields();
        boolean real = type == ValueType.FLOAT;
        Source source;
        if (fields.has("data")) {
            if (!real && type != ValueType.STRING) {
                throw fields.get("data").error("command data is a float or a string, and this is a " + type.word());
            }
            source = new Source.CommandData(item.word("data", Keys.COMMAND_DATA));
        } else if (real && fields.has("axis")) {
            return new Source.Component(
                    index(item, BlackboardType.VECTOR), fields.get("axis").asIndexIn(BodySchema.AXES, "axis"));
        } else {
            source = new Source.Variable(index(item, type.list()));
        }
        if (!real || !fields.has("calc")) {
            return source;
        }
        Item calc = Item.of(fields.get("calc"), "a calculation");
        return calc.done(new Source.Calculation(
                source,
                calc.fields().f32("max-step", 0),
                calc.word("mode", Keys.CALCULATION_MODES),
                calc.fields().f32("initial", -1),
                calc.fields().f32("scale", 1),
                calc.fields().f32("offset", 0),
                calc.fields().f32("min", -Float.MAX_VALUE),
                calc.fields().f32("max", Float.MAX_VALUE),
                calc.hex("flags")));
    }

    private int index(Item item, BlackboardType list) {
        return item.fields().has("var") ? names.resolve(item.fields().get("var"), list) : item.u16("var-index");
    }
}
