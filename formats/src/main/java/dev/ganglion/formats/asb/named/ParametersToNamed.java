package dev.ganglion.formats.asb.named;

import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.binary.Flags;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.Parameters;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.infix.Scope;
import dev.ganglion.formats.exb.text.BlockHint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Writes parameters: a literal as its value, anything else as a mapping that names its source. */
final class ParametersToNamed {
    final Paths paths = new Paths();

    private final Asb model;
    private final BlackboardNames names;
    private final List<Expression> expressions;
    private final Map<Integer, Infix.Decompiled> sources = new TreeMap<>();
    private final Map<String, Integer> slots = new LinkedHashMap<>();
    private final List<String> blanks = new ArrayList<>();
    private long sourceLength;

    ParametersToNamed(Asb model, BlackboardNames names) {
        this.model = model;
        this.names = names;
        this.expressions =
                model.expressions() == null ? List.of() : model.expressions().expressions();
    }

    /** Adds a parameter, unless it is the neutral literal. */
    void put(Entries out, String key, Parameter<?> parameter, Object usual) {
        if (!parameter.equals(Parameter.of(usual))) {
            out.put(key, typed(key, parameter));
        }
    }

    /** A parameter in a place that fixes its type. */
    TextNode typed(String key, Parameter<?> parameter) {
        return write(key, parameter, false);
    }

    /** A parameter in a place that does not. */
    TextNode untyped(String key, Parameter<?> parameter) {
        return write(key, parameter, true);
    }

    private TextNode write(String key, Parameter<?> parameter, boolean untyped) {
        TextNode value = ValueType.valueOf(parameter).toNode();
        Parameter.Extra extra = parameter.extra();
        if (parameter.isLiteral() && extra.equals(Parameter.Extra.NONE)) {
            return value;
        }
        Entries out = new Entries();
        ValueType type = ValueType.of(parameter);
        boolean showsType = true;
        if (parameter.isLiteral()) {
            out.put("value", value);
        } else if (parameter.source() instanceof Source.Computed computed) {
            showsType = false;
            expression(out, key, computed.index(), type.exb());
            if (!parameter.value().equals(type.zero())) {
                out.put("in", value);
            }
        } else {
            showsType = source(out, parameter.source(), type);
            unused(out, key, parameter);
        }
        if (untyped && !showsType) {
            out.put("type", Scalar.of(type.word()));
        }
        out.word("select", parameter.select().ordinal(), BodySchema.SELECTS);
        if (extra.patch() != null) {
            out.put("enum-class", Scalar.of(extra.patch().enumClass()));
            out.put("enum-value", Scalar.of(extra.patch().valueName()));
        }
        return out.hex("flags", extra.flags()).number("true-as", extra.truth()).build();
    }

    /** Tools store either the empty string or the file's name for no value, so that difference is only a hint. */
    private void unused(Entries out, String key, Parameter<?> parameter) {
        Object value = parameter.value();
        String path = value instanceof String ? paths.next(key) : "";
        if (value.equals("")) {
            blanks.add(path);
        } else if (!value.equals(model.name())
                && !value.equals(ValueType.of(parameter).zero())) {
            out.put("unused", ValueType.valueOf(parameter).toNode());
        }
    }

    /** Tells whether the source shows the parameter's type. */
    private boolean source(Entries out, Source source, ValueType type) {
        if (source instanceof Source.Calculation record) {
            source(out, record.input(), type);
            out.put(
                    "calc",
                    new Entries()
                            .real("max-step", record.maxStep(), 0)
                            .word("mode", record.mode(), Keys.CALCULATION_MODES)
                            .real("initial", record.initial(), -1)
                            .real("scale", record.scale(), 1)
                            .real("offset", record.offset(), 0)
                            .real("min", record.min(), -Float.MAX_VALUE)
                            .real("max", record.max(), Float.MAX_VALUE)
                            .hex("flags", record.flags())
                            .build());
            return true;
        } else if (source instanceof Source.CommandData data) {
            out.put("data", Keys.word(data.type(), Keys.COMMAND_DATA));
            return Keys.typeOfData(data.type()) == type;
        }
        int index = Flags.index(source);
        Optional<String> name =
                names.name(source instanceof Source.Component ? BlackboardType.VECTOR : type.list(), index);
        out.put(name.isPresent() ? "var" : "var-index", name.map(Scalar::of).orElse(Scalar.of(index)));
        if (source instanceof Source.Component component) {
            out.put("axis", Keys.word(component.axis(), BodySchema.AXES));
        }
        return name.isPresent();
    }

    private void expression(Entries out, String key, int index, ExbType usual) {
        if (index < 0 || index >= expressions.size()) {
            out.put("expr-index", Scalar.of(index));
            return;
        }
        Expression expression = expressions.get(index);
        slots.put(paths.next(key), index);
        Infix.Decompiled source = sources.computeIfAbsent(
                index,
                unused -> Infix.decompile(
                        expression, Scope.ofParameter(names, expression.inputType(), expression.outputType())));
        sourceLength += source.text().length();
        Limits.check(sourceLength, Limits.BINARY, "characters of expressions, counted at each use", Place.NOWHERE);
        out.put("expr", Scalar.of(source.text()))
                .text("in-type", expression.inputType().word(), usual.word())
                .text("out-type", expression.outputType().word(), usual.word());
    }

    /** The expressions that no parameter written so far has used. */
    Sequence unusedExpressions() {
        paths.begin("unused");
        List<Mapping> unused = new ArrayList<>();
        for (int index = 0; index < expressions.size(); index++) {
            if (!sources.containsKey(index)) {
                Entries out = new Entries();
                expression(out, "expr", index, ExbType.FLOAT);
                unused.add(out.build());
            }
        }
        return Sequence.of(unused);
    }

    void hints(JsonWriter json) {
        if (!blanks.isEmpty()) {
            json.key("Blanks").array(blanks, json::value);
        }
        if (model.expressions() == null) {
            return;
        }
        json.key("Expression Slots").beginObject();
        slots.forEach((path, index) -> json.key(path).value(index));
        json.endObject().key("Expression Code").beginObject();
        sources.forEach((index, source) -> {
            if (!source.hint().entries().isEmpty()) {
                json.key(index.toString()).value(source.hint());
            }
        });
        json.endObject().key("Expression Block");
        json.value(BlockHint.of(model.expressions(), Parameters.expressionUses(model)));
    }
}
