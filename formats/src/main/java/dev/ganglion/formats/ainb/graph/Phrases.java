package dev.ganglion.formats.ainb.graph;

import dev.ganglion.core.graph.Condition;
import dev.ganglion.core.graph.Condition.Kind;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.ainb.meaning.Scopes;
import dev.ganglion.formats.ainb.meaning.Values;
import dev.ganglion.formats.ainb.meaning.Wiring;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.infix.Infix;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts values and conditions into words, with names in place of indices. */
final class Phrases {
    /** Names of outputs that say nothing without their node's. */
    private static final Pattern VAGUE =
            Pattern.compile("(Result|Output|Out|Value|Input|Bool|Int|S32|Float|F32|String|Vector|Vector3f|Vec3f)?");

    private static final Pattern ONE_TERM = Pattern.compile("[^ ]+");

    private final Ainb file;
    private final BlackboardNames blackboard;
    private final Map<List<Integer>, String> outputs = new HashMap<>();

    Phrases(Ainb file) {
        this.file = file;
        this.blackboard = BlackboardNames.of(file.blackboard());
    }

    String entry(BlackboardType type, int index) {
        return blackboard.name(type, index).orElse("(missing " + type.word() + " " + index + ")");
    }

    String property(Node owner, Property property) {
        return bound(owner, property.type(), property.binding(), Values.words(property.value()));
    }

    /** What an input stands for: an output, a blackboard entry, a formula or its default. */
    String input(Node owner, Input input) {
        return input.feed().sources().stream()
                .map(source -> source(owner, input, source))
                .collect(Collectors.joining(", "));
    }

    String source(Node owner, Input input, Source source) {
        if (!source.isConnected()) {
            return bound(owner, input.type(), source.binding(), Values.words(input.value()));
        }
        int position = Wiring.outputOf(file, input.type(), source);
        String output = position < 0
                ? "(missing output)"
                : outputs.computeIfAbsent(List.of(source.node(), position), key -> output(source.node(), position));
        return source.binding() instanceof Binding.ToExpression
                ? bound(owner, input.type(), source.binding(), grouped(output))
                : output;
    }

    private String output(int index, int position) {
        Node supplier = file.nodes().get(index);
        Output output = supplier.outputs().get(position);
        if (supplier.type().isModuleInput()) {
            return BuiltIns.text(supplier, BuiltIns.NAME);
        }
        String name = VAGUE.matcher(output.name()).matches() ? supplier.title() + "." + output.name() : output.name();
        return ownExpression(supplier)
                .flatMap(expression -> Infix.describeOutput(
                        expression,
                        Scopes.of(blackboard, supplier, expression),
                        Wiring.exbType(output.type()),
                        position - Wiring.firstOf(supplier.outputs(), output.type())))
                .orElse(name);
    }

    private Optional<Expression> ownExpression(Node node) {
        return node.property(BuiltIns.EXPRESSION_BASE)
                .filter(any -> node.type() == NodeType.EXPRESSION)
                .flatMap(property -> property.binding() instanceof Binding.ToExpression use
                        ? file.expression(use.index())
                        : Optional.empty());
    }

    private String bound(Node owner, ParameterType type, Binding binding, String given) {
        if (binding instanceof Binding.ToExpression use) {
            return file.expression(use.index())
                    .map(expression -> Infix.describe(
                            expression, Scopes.of(blackboard, owner, expression).withInputText(given)))
                    .orElse("(missing expression " + use.index() + ")");
        } else if (binding instanceof Binding.ToBlackboard entry) {
            String axis = entry.component() == Binding.Component.WHOLE
                    ? ""
                    : "." + entry.component().name().toLowerCase(Locale.ROOT);
            return entry(Wiring.entryType(type, entry.component()), entry.index()) + axis;
        }
        return given;
    }

    private static String grouped(String phrase) {
        return ONE_TERM.matcher(phrase).matches() ? phrase : "(" + phrase + ")";
    }

    /** What a selector tests; empty for other nodes. */
    String subject(Node node) {
        return node.type().testsInput()
                ? BuiltIns.tested(node).map(input -> input(node, input)).orElse(BuiltIns.INPUT)
                : "";
    }

    /** When the child at a position runs. */
    Condition condition(Node node, String subject, List<Plug.Child> children, int position) {
        Plug.Child child = children.get(position);
        Case when = child.when();
        if (node.type() == NodeType.BOOL_SELECTOR) {
            return position == 0
                    ? Condition.of(Kind.TRUE, subject)
                    : position == 1 ? negated(subject) : Condition.of(Kind.NEVER);
        } else if (node.type().hasDefaultCase() && position == children.size() - 1) {
            return position == 0 ? Condition.ALWAYS : Condition.of(Kind.OTHERWISE, grouped(subject));
        } else if (when instanceof Case.Otherwise) {
            return Condition.of(Kind.OTHERWISE);
        } else if (when instanceof Case.IntIs is) {
            return equal(subject, operand(BlackboardType.INT, is.blackboard(), Values.words(is.value())));
        } else if (when instanceof Case.StringIs is) {
            return equal(subject, operand(BlackboardType.STRING, is.blackboard(), Values.words(Value.of(is.value()))));
        } else if (when instanceof Case.Range range) {
            return Condition.of(Kind.WITHIN, grouped(subject), amount(range.min()), amount(range.max()));
        } else if (when instanceof Case.Weight weight) {
            return Condition.of(Kind.RANDOM, amount(weight.weight()));
        } else if (child.name().isEmpty()) {
            return node.type() == NodeType.SEQUENTIAL
                    ? Condition.of(Kind.STEP, Integer.toString(position + 1))
                    : Condition.ALWAYS;
        }
        return node.type() == NodeType.SPLIT_TIMING
                ? Condition.of(Kind.MOMENT, "on " + child.name().toLowerCase(Locale.ROOT))
                : Condition.of(Kind.LABEL, child.name());
    }

    private static Condition equal(String subject, String value) {
        return subject.isEmpty()
                ? Condition.of(Kind.CASE, value)
                : Condition.of(Kind.COMPARISON, grouped(subject), "==", value);
    }

    private static Condition negated(String phrase) {
        return phrase.startsWith("not ")
                        && ONE_TERM.matcher(phrase.substring(4)).matches()
                ? Condition.of(Kind.TRUE, phrase.substring(4))
                : Condition.of(Kind.FALSE, grouped(phrase));
    }

    private String operand(BlackboardType type, int index, String stored) {
        return index == Case.STORED ? stored : entry(type, index);
    }

    private String amount(Case.Amount amount) {
        return operand(BlackboardType.FLOAT, amount.blackboard(), Numbers.brief(amount.value()));
    }

    /** When an active node update fires. */
    static Condition condition(Node node, Plug.Update update) {
        String plain = switch (node.type()) {
            case FORK -> "fork";
            case JOIN -> "when the branches have joined";
            default -> "on success";
        };
        return Condition.of(
                Kind.MOMENT, update.kind() == Plug.Update.NAMED ? "when it ends with " + update.name() : plain);
    }
}
