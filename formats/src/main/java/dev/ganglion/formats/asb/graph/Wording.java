package dev.ganglion.formats.asb.graph;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.graph.Condition;
import dev.ganglion.core.graph.Condition.Kind;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.StateTransition;
import dev.ganglion.formats.asb.binary.Flags;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.EventFile;
import dev.ganglion.formats.asb.schema.StateExits;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.baev.text.BaevListing;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.infix.Scope;
import dev.ganglion.formats.exb.vm.Uses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Parameters and conditions in words, with names in place of indices. */
final class Wording {
    private static final List<String> COMMAND_DATA =
            List.of("clip progress", "random", "stored random", "command text", "command fade");
    private static final int SHORT_EXPRESSION = 64;
    private static final int LONGEST = 300;

    private final BlackboardNames names;
    private final List<Expression> expressions;
    private final Map<Integer, String> described = new HashMap<>();
    private final Map<Integer, List<Term>> expressionTerms = new HashMap<>();

    Wording(Asb model) {
        this.names = BlackboardNames.of(model.blackboard());
        this.expressions =
                model.expressions() == null ? List.of() : model.expressions().expressions();
    }

    /** A parameter's value or source. Text is bare. */
    String bare(Parameter<?> parameter) {
        return parameter.isLiteral() && parameter.value() instanceof String text ? text : of(parameter);
    }

    String of(Parameter<?> parameter) {
        Source source = parameter.source();
        EnumPatch patch = parameter.extra().patch();
        if (source instanceof Source.Literal) {
            return patch != null ? patch.enumClass() + "::" + patch.valueName() : literal(parameter.value());
        } else if (source instanceof Source.Computed computed) {
            return expression(computed.index(), literal(parameter.value()));
        } else if (source instanceof Source.Calculation calculation) {
            return calculation(calculation);
        }
        return simple(source, ValueType.of(parameter));
    }

    /** The same, in brackets if it could be misread beside an operator. */
    private String operand(Parameter<?> parameter) {
        String text = of(parameter);
        return parameter.source() instanceof Source.Computed && text.contains(" ") ? "(" + text + ")" : text;
    }

    private static String literal(Object value) {
        if (value instanceof Float real) {
            return Numbers.brief(real);
        } else if (value instanceof Vector3 v) {
            return "(" + Numbers.brief(v.x()) + ", " + Numbers.brief(v.y()) + ", " + Numbers.brief(v.z()) + ")";
        }
        return value instanceof String ? "\"" + value + "\"" : value.toString();
    }

    private String simple(Source source, ValueType type) {
        if (source instanceof Source.CommandData data) {
            return word(data.type(), COMMAND_DATA, "command data ");
        }
        String name = variable(source, type).orElse("(missing variable " + Flags.index(source) + ")");
        return source instanceof Source.Component component ? name + "." + BodySchema.AXES.get(component.axis()) : name;
    }

    static String word(int number, List<String> words, String otherwise) {
        return number >= 0 && number < words.size() ? words.get(number) : otherwise + Integer.toUnsignedString(number);
    }

    private Optional<String> variable(Source source, ValueType type) {
        if (source instanceof Source.Calculation calculation) {
            return variable(calculation.input(), type);
        } else if (source instanceof Source.Component component) {
            return names.name(BlackboardType.VECTOR, component.index());
        }
        return source instanceof Source.Variable variable
                ? names.name(type.list(), variable.index())
                : Optional.empty();
    }

    private String calculation(Source.Calculation record) {
        String text = simple(record.input(), ValueType.FLOAT);
        text = record.maxStep() > 0 ? "smoothed " + text : text;
        text = record.scale() == 1 ? text : Numbers.brief(record.scale()) + " * " + text;
        return record.offset() == 0 ? text : Numbers.brief(record.offset()) + " + " + text;
    }

    private String expression(int index, String input) {
        if (index < 0 || index >= expressions.size()) {
            return "(missing expression " + index + ")";
        }
        Expression expression = expressions.get(index);
        Scope scope = Scope.ofParameter(names, expression.inputType(), expression.outputType());
        if (expression.main().size() + expression.setup().size() <= SHORT_EXPRESSION) {
            return Infix.describe(expression, scope.withInputText(input));
        }
        // A long one is raised once, however many parameters use it.
        return described.computeIfAbsent(index, key -> {
            String text = Infix.describe(expression, scope);
            return text.codePointCount(0, text.length()) > LONGEST
                    ? text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "..."
                    : text;
        });
    }

    /** Adds the names that a parameter uses. */
    void terms(Parameter<?> parameter, Set<Term> terms) {
        variable(parameter.source(), ValueType.of(parameter))
                .ifPresent(name -> terms.add(new Term(Term.Kind.VARIABLE, name)));
        if (parameter.extra().patch() != null) {
            terms.add(new Term(Term.Kind.VALUE, parameter.extra().patch().valueName()));
        }
        if (parameter.source() instanceof Source.Computed computed
                && computed.index() >= 0
                && computed.index() < expressions.size()) {
            terms.addAll(expressionTerms.computeIfAbsent(
                    computed.index(), index -> Uses.terms(expressions.get(index), names.blackboard())));
        }
    }

    /** What a selector or blender goes by; empty for any other node. */
    String input(Body body) {
        if (body instanceof Body.Selector selector) {
            return operand(selector.input());
        } else if (body instanceof Body.OneDimensionalBlender blender) {
            return operand(blender.input());
        } else if (body instanceof Body.BonePositionSelector bones) {
            String axis = "." + word(bones.axis(), BodySchema.AXES, "axis");
            return bare(bones.bone1()) + axis + " - " + bare(bones.bone2()) + axis;
        }
        return "";
    }

    /** When the child in a position plays. {@code input} is what {@link #input} gave. */
    Condition child(Node node, String input, int position) {
        List<Child> children = node.links().children();
        Child child = children.get(position);
        if (child instanceof Child.Case each) {
            return Condition.of(Kind.COMPARISON, input, "==", operand(each.value()));
        } else if (child instanceof Child.Range range) {
            return Condition.of(Kind.WITHIN, input, operand(range.min()), operand(range.max()));
        } else if (child instanceof Child.Otherwise) {
            return children.size() == 1 ? Condition.ALWAYS : Condition.of(Kind.OTHERWISE, input);
        } else if (child instanceof Child.Weighted weighted) {
            return Condition.of(Kind.RANDOM, of(weighted.weight()));
        } else if (child instanceof Child.Tagged tagged) {
            return new Condition(tagged.tags().isEmpty() ? Kind.OTHERWISE : Kind.AFTER, tagged.tags(), List.of());
        } else if (node.body() instanceof Body.BoneBlender blender && position == 1) {
            return Condition.of(Kind.REMARK, "on the bones of " + bare(blender.boneGroup()));
        } else if (node.type() == NodeType.BOOL_SELECTOR) {
            return position > 1
                    ? Condition.of(Kind.NEVER)
                    : Condition.of(position == 0 ? Kind.TRUE : Kind.FALSE, input);
        }
        return node.type() == NodeType.SEQUENTIAL
                ? Condition.of(Kind.STEP, Integer.toString(position + 1))
                : Condition.ALWAYS;
    }

    Condition exit(@Nullable StateTransition transition) {
        List<Condition> parts = new ArrayList<>();
        for (var test : transition == null ? List.<StateTransition.Condition>of() : transition.usedConditions()) {
            String operator = word(test.operator(), StateExits.OPERATORS, "operator ");
            parts.add(Condition.of(
                    Kind.COMPARISON,
                    operand(test.operands().get(0)),
                    operator,
                    operand(test.operands().get(1))));
        }
        if (transition == null || parts.isEmpty() || transition.check() == StateTransition.WHEN_FINISHED) {
            parts.add(0, Condition.of(Kind.MOMENT, "finished"));
        }
        return Condition.joined(true, parts);
    }

    String cue(EventFile.Cue cue) {
        String values = cue.values().stream().map(this::of).collect(Collectors.joining(", ", "(", ")"));
        return cue.name()
                + (cue.values().isEmpty() ? "" : values)
                + BaevListing.when(cue.start(), cue.end(), cue.hold());
    }
}
