package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Feed;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.ParameterFlags;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.ainb.graph.Scopes;
import dev.ganglion.formats.ainb.graph.Wiring;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.infix.Scope;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the values, bindings and sources of one node's parameters, and compiles their expressions. */
final class ParameterReader {
    private final Labels labels;
    private final ExpressionTable table;
    private final Node ports;
    private final int exbVersion;
    private final Iterator<Integer> numbers;
    private final Iterator<TextNode> code;

    /** A reader for a node that has its type and the names of its inputs and outputs. */
    ParameterReader(Labels labels, ExpressionTable table, int exbVersion, Node ports, String label, HintLines hints) {
        this.labels = labels;
        this.table = table;
        this.exbVersion = exbVersion;
        this.ports = ports;
        numbers = hints.ofNode(label, List.<Integer>of(), hint -> hint.list("expressions", TextNode::asInt))
                .iterator();
        code = hints.ofNode(label, List.<TextNode>of(), hint -> hint.list("code"))
                .iterator();
    }

    Property property(Declaration declared) {
        Fields fields = declared.fields();
        Property property =
                new Property(declared.name(), value(declared), binding(declared, fields, null), flags(fields, false));
        fields.refuseOthers();
        return property;
    }

    Input input(Declaration declared) {
        Fields fields = declared.fields();
        boolean multi = fields.has("sources");
        Feed feed = multi
                ? new Feed.Multi(fields.list("sources", item -> {
                    Fields own = Keys.lengthen(item, "from", "a source");
                    Source source = source(declared, own);
                    own.refuseOthers();
                    return source;
                }))
                : source(declared, fields);
        Input input =
                new Input(declared.name(), value(declared), feed, !multi && fields.bool("sets-blackboard", false));
        fields.refuseOthers();
        return input;
    }

    private Source source(Declaration declared, Fields fields) {
        int node = Labels.hasLink(fields, "from") ? labels.link(fields, "from") : -1;
        int output = fields.integer("output-index", 0, 0xFFFF, 0);
        ParameterType fed = null;
        if (fields.has("from") && (fields.has("output") || !fields.has("output-index"))) {
            Labels.Port port = labels.output(fields, node, declared.type());
            output = port.index();
            fed = port.output().type();
            ParameterType wanted = !fields.has("expression")
                    ? declared.type()
                    : exbType(fields, "takes")
                            .map(Wiring::parameterType)
                            .orElse(Optional.of(fed))
                            .orElse(declared.type());
            if (fed != wanted) {
                throw fields.get("from")
                        .error("expected an output of the type " + wanted + ", but '"
                                + port.output().name() + "' is of the type " + fed
                                + "; an 'expression' can convert it");
            }
        }
        Binding binding = binding(declared, fields, fed);
        return new Source(node, output, binding, flags(fields, ParameterTrees.usesDefault(node, binding)));
    }

    private static ParameterValue value(Declaration declared) {
        Fields fields = declared.fields();
        ParameterType type = declared.type();
        if (type == ParameterType.POINTER) {
            return new ParameterValue.Pointer(fields.get("class").asString());
        } else if (type == ParameterType.INT) {
            return Labels.integer(fields, 0);
        }
        return fields.optional("value")
                .<ParameterValue>map(value -> switch (type) {
                    case BOOL -> ParameterValue.of(value.asBoolean());
                    case FLOAT -> ParameterValue.of(value.asFloat());
                    case STRING -> ParameterValue.of(value.asString());
                    default -> ParameterValue.of(value.asVector());
                })
                .orElse(type.zero());
    }

    private static ParameterFlags flags(Fields fields, boolean usesDefault) {
        return new ParameterFlags(
                        fields.optional("flag-bits").map(TextNode::asU32).orElse(0))
                .with(ParameterFlags.USES_DEFAULT, fields.bool("uses-default", usesDefault))
                .with(ParameterFlags.IS_OUTPUT, fields.bool("is-output", false));
    }

    private Binding binding(Declaration declared, Fields fields, @Nullable ParameterType fed) {
        Optional<TextNode> source = fields.optional("expression");
        if (Labels.hasLink(fields, "blackboard")) {
            if (source.isPresent()) {
                throw source.get()
                        .error(
                                "a parameter takes 'blackboard' or 'expression', not both; an expression can name the entry");
            }
            int axis = fields.optional("component")
                    .map(word -> word.asIndexIn(Keys.AXES, "component") + 1)
                    .orElse(0);
            Binding.Component component = Binding.Component.values()[axis];
            return new Binding.ToBlackboard(
                    labels.entry(fields, Wiring.entryType(declared.type(), component)), component);
        } else if (source.isEmpty()) {
            return fields.optional("expression-index")
                    .map(index -> Binding.expression(index.asInt(0, 0xFFFF)))
                    .orElse(Binding.NONE);
        }
        ParameterTrees.Types usual = ParameterTrees.Types.of(ports.type(), declared.name(), declared.type(), fed);
        Optional<ExbType> takes = exbType(fields, "takes");
        Scope scope = Scopes.of(
                labels.blackboard,
                ports,
                takes.orElse(usual.takes()),
                exbType(fields, "gives").orElse(usual.gives()));
        Expression expression = compile(
                source.get(),
                takes.isEmpty() && usual.optional() ? scope.withOptionalInput() : scope,
                code.hasNext() ? code.next() : null,
                exbVersion);
        return Binding.expression(table.add(expression, numbers.hasNext() ? numbers.next() : -1, true));
    }

    static Expression compile(TextNode source, Scope scope, @Nullable TextNode hint, int exbVersion) {
        Expression expression = Infix.compile(source, scope, hint);
        if (exbVersion < 3
                && expression.instructions().stream().anyMatch(instruction -> instruction.type() == ExbType.UINT)) {
            throw source.error("this expression uses a uint, which only version 0x408 has");
        }
        return expression;
    }

    static Optional<ExbType> exbType(Fields fields, String key) {
        return fields.optional(key).map(word -> ExbType.values()[word.asIndexIn(Keys.EXB_TYPES, "type")]);
    }
}
