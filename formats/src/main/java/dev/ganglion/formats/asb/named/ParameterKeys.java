package dev.ganglion.formats.asb.named;

import static dev.ganglion.core.declare.Codec.FLOAT;
import static dev.ganglion.core.declare.Codec.SOURCE;
import static dev.ganglion.core.declare.Codec.U16;
import static java.util.Objects.requireNonNull;

import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Select;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.binary.Flags;
import dev.ganglion.formats.asb.schema.Bodies;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.baev.text.Hex;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.blackboard.named.NamedBlackboard;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.infix.Scope;
import dev.ganglion.formats.hints.Hints;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Declares parameters: a literal is its value, and anything else a mapping that names its source. */
final class ParameterKeys {
    static final String VARIABLE = "var|blackboard";

    private static final String EXPRESSION = "expr|expression";
    private static final List<String> SOURCES =
            List.of("value", VARIABLE, "data", EXPRESSION, "var-index|blackboard-index", "expr-index|expression-index");
    private static final Codec<ValueType> TYPE = Codec.choice("type", List.of(ValueType.values()), ValueType::word);
    private static final Codec<ExbType> EXB_TYPE =
            Codec.choice("type", List.of(ExbType.values()), ExbType::word).as(Role.SUPPLY);
    private static final Codec<Integer> DATA = Words.of(
                    "command data", List.of("progress", "random", "stored-random", "text", "fade"))
            .as(Role.SUPPLY);
    private static final Codec<Integer> MODE =
            Words.of("mode", List.of("number", "degrees", "radians", "signed-degrees", "signed-radians"));

    /** A parameter in a place that does not fix its type. */
    final Codec<Parameter<?>> untyped = codec(null);

    final ExpressionTable expressions;
    BlackboardNames names = BlackboardNames.of(Blackboard.EMPTY);

    private final Map<ValueType, Codec<Parameter<?>>> typed = new EnumMap<>(ValueType.class);
    private final Set<String> blanks;
    private final Map<String, Integer> counts = new HashMap<>();
    private String owner = "";
    private String fileName = "";

    ParameterKeys(ExpressionTable expressions, Fields hints) {
        this.expressions = expressions;
        blanks = new LinkedHashSet<>(blanks(hints));
    }

    private static List<String> blanks(Fields hints) {
        return Hints.apply(hints, List.of(), sound -> sound.list("Blanks", TextNode::asString));
    }

    static Set<String> ownersOfBlanks(Fields hints) {
        return blanks(hints).stream()
                .map(path -> path.substring(0, Math.max(0, path.indexOf('/'))))
                .collect(Collectors.toSet());
    }

    void start(String name, BlackboardNames blackboard) {
        fileName = name;
        names = blackboard;
    }

    /** Hints name a parameter by its owner, its key, and how many with that key came before. */
    void begin(String nextOwner) {
        owner = nextOwner;
        counts.clear();
    }

    private String nextPath(String key) {
        int count = counts.merge(key, 1, Integer::sum);
        return owner + "/" + key + (count == 1 ? "" : "/" + count);
    }

    Codec<Parameter<?>> of(ValueType type) {
        return typed.computeIfAbsent(type, this::codec);
    }

    private Codec<Parameter<?>> codec(@Nullable ValueType type) {
        return Codec.struct("a parameter", "value", d -> parameter(d, type));
    }

    /** Declares a parameter that is left out if it is the neutral literal, which also gives the type. */
    <T, V> Parameter<V> optional(
            Declaration<T> d, String key, Function<T, Parameter<?>> get, V usual, String description) {
        return Bodies.p(d.optional(key, of(ValueType.of(Parameter.of(usual))), get, Parameter.of(usual), description));
    }

    ValueType typeOf(TextNode node) {
        Fields fields = Fields.of(Fields.lengthen(node, "value"), "a parameter");
        if (fields.has("type")) {
            return TYPE.read(fields.get("type"));
        } else if (fields.has("calc") || fields.has("axis")) {
            return ValueType.FLOAT;
        } else if (fields.has("data")) {
            return typeOfData(DATA.read(fields.get("data")));
        } else if (fields.has(VARIABLE)) {
            BlackboardType list = names.resolve(fields.get(VARIABLE)).type();
            return Stream.of(ValueType.values())
                    .filter(type -> type.list() == list)
                    .findFirst()
                    .orElse(ValueType.FLOAT);
        }
        return fields.optional("value")
                .or(() -> fields.optional("in"))
                .map(ValueType::spelt)
                .orElse(ValueType.FLOAT);
    }

    private static ValueType typeOfData(int data) {
        return data == Source.CommandData.TEXT ? ValueType.STRING : ValueType.FLOAT;
    }

    private Parameter<?> parameter(Declaration<Parameter<?>> d, @Nullable ValueType fixed) {
        String key = d.key().text();
        ValueType type =
                fixed != null ? fixed : d.derive(ValueType::of, text -> typeOf(text.mapping()), ValueType.FLOAT);
        Codec<Object> stored = Codec.leaf(
                LeafType.ANY,
                type::read,
                own -> ValueType.valueOf(Parameter.of(own)).toNode(),
                type.zero());
        Object literal = d.nullable(
                "value",
                stored.reading(node -> literal(node, type)),
                own -> own.isLiteral() ? own.value() : null,
                "A fixed value");
        Integer index = d.maybe(
                own -> own.source() instanceof Source.Computed computed ? computed.index() : null,
                own -> expression(own, key, type.exb()),
                EXPRESSION,
                SOURCES.get(5));
        Object input = d.when(index != null)
                .optional("in", stored.as(Role.SUPPLY), Parameter::value, type.zero(), "The expression's input");
        Source other = d.maybe(
                own -> literal == null && index == null ? own.source() : null,
                own -> source(own, type),
                VARIABLE,
                "data",
                SOURCES.get(4));
        Object unused = unused(
                d.when(other != null), stored, other != null && type == ValueType.STRING ? nextPath(key) : null, type);
        Source source = index != null ? new Source.Computed(index) : other != null ? other : Source.LITERAL;
        d.nullable(
                "type",
                TYPE.as(Role.SUPPLY),
                any -> fixed == null && !showsType(source, type) ? type : null,
                "The type, where nothing else shows it");
        int select = d.when(index != null || other != null)
                .optional(
                        "select",
                        Words.of("select", BodySchema.SELECTS).as(Role.SUPPLY),
                        own -> own.select().ordinal(),
                        0,
                        "When a selector reads it");
        d.refuse(
                select < 0 || select >= Select.values().length,
                "select",
                "expected one of " + String.join(", ", BodySchema.SELECTS));
        Parameter.Extra extra = d.part(Parameter::extra, own -> {
            EnumPatch patch = NamedBlackboard.patch(own, Parameter.Extra::patch);
            int flags = own.optional("flags", Hex.CODEC, Parameter.Extra::flags, 0, "Bits of unknown meaning");
            return new Parameter.Extra(
                    flags,
                    own.optional("true-as", Words.NUMBER, Parameter.Extra::truth, 0, "The number stored for true"),
                    patch);
        });
        long given = SOURCES.stream().filter(d.text()::has).count();
        d.refuse(
                given > 1 || (given == 0 && !d.hasUnknownKeys()),
                "",
                "a parameter needs just one of the keys value, var, data and expr");
        Object value = literal != null ? literal : index != null ? input : unused;
        return new Parameter<>(
                value,
                source,
                Select.values()[select],
                new Parameter.Extra(
                        extra.flags() & ~Flags.meaningful(source, type),
                        value.equals(true) ? extra.truth() : 0,
                        extra.patch()));
    }

    private Object literal(TextNode node, ValueType type) {
        if (type != ValueType.STRING
                && node instanceof Scalar scalar
                && scalar.type() == Scalar.Type.STRING
                && names.find(scalar.text()).isPresent()) {
            throw node.error("to read the variable, write {var: " + scalar.text() + "}");
        }
        return type == ValueType.INT ? Integer.valueOf(node.asInt()) : type.read(node);
    }

    /** Tools store either the empty string or the file's name for no value, so that difference is only a hint. */
    private Object unused(Declaration<Parameter<?>> d, Codec<Object> stored, @Nullable String path, ValueType type) {
        if (path != null && d.model() != null && d.model().value().equals("")) {
            blanks.add(path);
        }
        Object usual = path == null || blanks.contains(path) ? type.zero() : fileName;
        return d.optional(
                "unused",
                stored.as(Role.SUPPLY),
                Parameter::value,
                usual,
                "A value that is stored and has no known use");
    }

    private boolean showsType(Source source, ValueType type) {
        if (source instanceof Source.CommandData data) {
            return typeOfData(data.type()) == type;
        }
        return source instanceof Source.Literal
                || source instanceof Source.Calculation
                || (!(source instanceof Source.Computed) && variable(source, type) != null);
    }

    private @Nullable String variable(Source source, ValueType type) {
        return source instanceof Source.CommandData
                ? null
                : names.name(
                                source instanceof Source.Component ? BlackboardType.VECTOR : type.list(),
                                Flags.index(source))
                        .orElse(null);
    }

    private Source source(Declaration<Source> d, ValueType type) {
        boolean real = type == ValueType.FLOAT;
        Source input =
                d.part(own -> own instanceof Source.Calculation record ? record.input() : own, own -> input(own, type));
        Codec<Source.Calculation> calculation = Codec.struct(
                "a calculation",
                own -> new Source.Calculation(
                        input,
                        own.optional(
                                "max-step", FLOAT, Source.Calculation::maxStep, 0f, "The greatest change in a frame"),
                        own.optional("mode", MODE, Source.Calculation::mode, 0, "Whether the value is an angle"),
                        own.optional(
                                "initial",
                                FLOAT,
                                Source.Calculation::initial,
                                -1f,
                                "Where smoothing starts; by default at the input"),
                        own.optional("scale", FLOAT, Source.Calculation::scale, 1f, "Multiplies the smoothed value"),
                        own.optional("offset", FLOAT, Source.Calculation::offset, 0f, "Is added after that"),
                        own.optional("min", FLOAT, Source.Calculation::min, -Float.MAX_VALUE, "The least result"),
                        own.optional("max", FLOAT, Source.Calculation::max, Float.MAX_VALUE, "The greatest result"),
                        own.optional("flags", Hex.CODEC, Source.Calculation::flags, 0, "Bits of unknown meaning")));
        Source smoothed = d.when(real && !(input instanceof Source.Component))
                .nullable(
                        "calc",
                        calculation.as(Role.SUPPLY),
                        own -> own instanceof Source.Calculation record ? record : null,
                        "Smooths and rescales a float");
        return smoothed != null ? smoothed : input;
    }

    private Source input(Declaration<Source> d, ValueType type) {
        Integer data = d.nullable(
                "data",
                DATA,
                own -> own instanceof Source.CommandData found ? found.type() : null,
                "Something about the command being played");
        d.refuse(
                data != null && type != ValueType.FLOAT && type != ValueType.STRING,
                "data",
                "command data is a float or a string, and this is a " + type.word());
        boolean part = d.derive(
                Source.Component.class::isInstance, text -> type == ValueType.FLOAT && text.has("axis"), false);
        BlackboardType list = part ? BlackboardType.VECTOR : type.list();
        Codec<Integer> name = Codec.leaf(
                LeafType.TEXT,
                node -> names.resolve(node, list),
                at -> Scalar.of(names.names(list).get(at)),
                0);
        Integer index = d.nullable(
                VARIABLE,
                name.as(Role.SUPPLY),
                own -> variable(own, type) != null ? Flags.index(own) : null,
                "The blackboard entry to read");
        int bad = d.always(
                SOURCES.get(4),
                U16.as(Role.SUPPLY),
                own -> data == null && index == null ? Flags.index(own) : null,
                0,
                "An entry that does not exist");
        Integer axis = d.when(part)
                .nullable(
                        "axis",
                        Codec.choice("axis", List.of(0, 1, 2), BodySchema.AXES).as(Role.SUPPLY),
                        own -> ((Source.Component) own).axis(),
                        "Which part of a vector entry");
        int at = index != null ? index : bad;
        return data != null
                ? new Source.CommandData(data)
                : axis != null ? new Source.Component(at, axis) : new Source.Variable(at);
    }

    /** Declares an expression, and gives its index. */
    int expression(Declaration<Integer> d, String key, ExbType usual) {
        Expression found = d.model() == null ? null : expressions.stored(d.model());
        Declaration<Integer> code = d.when(found != null || d.text().has(EXPRESSION));
        TextNode source = code.nullable(
                EXPRESSION,
                Codec.raw(SOURCE::schema).as(Role.SUPPLY),
                index -> expressions.decompile(nextPath(key), index, names),
                "An expression, which may read variables and 'in'");
        ExbType input = code.optional(
                "in-type|takes",
                EXB_TYPE,
                any -> requireNonNull(found).inputType(),
                usual,
                "Its input type, if not the parameter's");
        ExbType output = code.optional(
                "out-type|gives",
                EXB_TYPE,
                any -> requireNonNull(found).outputType(),
                usual,
                "Its output type, if not the parameter's");
        Integer missing = d.when(source == null)
                .nullable(SOURCES.get(5), U16.as(Role.SUPPLY), index -> index, "An expression that does not exist");
        if (source == null && missing == null && d.isSound()) {
            d.require(EXPRESSION);
        }
        return source == null || !d.isSound()
                ? Objects.requireNonNullElse(missing, 0)
                : d.reading(
                        () -> expressions.add(
                                nextPath(key), source, Scope.ofParameter(names, input, output), List.of(input, output)),
                        0);
    }

    void hints(JsonWriter json, int uses) {
        if (!blanks.isEmpty()) {
            json.key("Blanks").array(blanks, json::value);
        }
        expressions.hints(json, uses);
    }
}
