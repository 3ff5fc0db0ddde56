package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterFlags;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.ainb.graph.BuiltIns;
import dev.ganglion.formats.ainb.graph.Scopes;
import dev.ganglion.formats.ainb.graph.Values;
import dev.ganglion.formats.ainb.graph.Wiring;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.infix.Scope;
import dev.ganglion.formats.exb.vm.Uses;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes the parameters of one node and its attachments. */
final class ParameterTrees {
    private final Naming naming;
    private final Node node;

    /** For each use of an expression, in the order of writing: its index, and the hint for its instructions. */
    final List<Integer> numbers = new ArrayList<>();

    final List<Mapping> code = new ArrayList<>();

    ParameterTrees(Naming naming, Node node) {
        this.naming = naming;
        this.node = node;
    }

    /** Properties or inputs under their keys, in the game's order. */
    Mapping table(List<? extends Parameter> parameters, List<? extends Parameter> known) {
        Ids keys = new Ids();
        List<Mapping.Entry> entries = new ArrayList<>();
        for (Parameter parameter : parameters) {
            String plain = Keys.of(parameter.type(), parameter.name(), known);
            String key = keys.next(plain);
            Mapping.Builder fields = Mapping.builder();
            if (!key.equals(plain)) {
                fields.put("name", parameter.name());
            }
            entries.add(new Mapping.Entry(key, parameter(fields, parameter)));
        }
        return sorted(parameters, entries);
    }

    Mapping outputs() {
        List<String> keys = Keys.ofOutputs(node);
        List<Mapping.Entry> entries = new ArrayList<>();
        for (Output output : node.outputs()) {
            String key = keys.get(entries.size());
            Mapping.Builder fields = Mapping.builder();
            if (!key.equals(output.name())) {
                fields.put("name", output.name());
            }
            if (output.type() == ParameterType.POINTER) {
                fields.put("class", output.className());
            } else {
                fields.put("type", output.type().toString());
            }
            entries.add(new Mapping.Entry(key, Keys.shorten(fields.build(), "type")));
        }
        return sorted(node.outputs(), entries);
    }

    private static Mapping sorted(List<? extends Parameter> parameters, List<Mapping.Entry> entries) {
        return Mapping.of(IntStream.range(0, entries.size())
                .boxed()
                .sorted(Comparator.comparing(parameters::get, BuiltIns.order()))
                .map(entries::get)
                .toList());
    }

    private TextNode parameter(Mapping.Builder fields, Parameter parameter) {
        ParameterValue value;
        if (parameter instanceof Input input) {
            value = input.value();
            if (input.feed() instanceof Source source) {
                source(fields, input, source);
            } else {
                fields.put(
                        "sources",
                        Sequence.of(
                                input.feed().sources(),
                                each -> source(Mapping.builder(), input, each).build()));
            }
            if (input.setsBlackboard()) {
                fields.put("sets-blackboard", true);
            }
        } else {
            Property property = (Property) parameter;
            value = property.value();
            binding(fields, property, property.binding(), null);
            flags(fields, property.flags(), false);
        }
        Naming.patch(fields, value);
        List<Mapping.Entry> entries = new ArrayList<>(fields.build().entries());
        TextNode stored = Values.of(value).toNode();
        if (value instanceof ParameterValue.Pointer pointer) {
            entries.add(new Mapping.Entry("class", Scalar.of(pointer.className())));
        } else if (entries.isEmpty()) {
            return stored;
        } else if (!stored.equals(Values.of(value.type().zero()).toNode()) || isFixed(parameter)) {
            entries.add(0, new Mapping.Entry("value", stored));
        }
        return Mapping.of(entries);
    }

    private static boolean isFixed(Parameter parameter) {
        return parameter instanceof Input input
                ? input.feed() instanceof Source source && usesDefault(source.node(), source.binding())
                : ((Property) parameter).binding() instanceof Binding.None;
    }

    static boolean usesDefault(int node, Binding binding) {
        return node < 0 && binding instanceof Binding.None;
    }

    private Mapping.Builder source(Mapping.Builder fields, Input input, Source source) {
        int position = Wiring.outputOf(naming.file, input.type(), source);
        if (source.node() != -1) {
            naming.link(fields, "from", source.node());
        }
        if (position >= 0) {
            fields.put("output", naming.output(source.node(), position));
        } else if (source.node() != -1 || source.output() != 0) {
            fields.put("output-index", source.output());
        }
        binding(
                fields,
                input,
                source.binding(),
                position < 0 ? null : Wiring.outputType(naming.file, input.type(), source));
        return flags(fields, source.flags(), usesDefault(source.node(), source.binding()));
    }

    private static Mapping.Builder flags(Mapping.Builder fields, ParameterFlags flags, boolean usesDefault) {
        if (flags.has(ParameterFlags.USES_DEFAULT) != usesDefault) {
            fields.put("uses-default", !usesDefault);
        }
        if (flags.has(ParameterFlags.IS_OUTPUT)) {
            fields.put("is-output", true);
        }
        return flags.unknown() == 0 ? fields : fields.put("flag-bits", Keys.hex(flags.unknown()));
    }

    /** Adds a binding. {@code fed} is the type of the output that feeds it, if one does. */
    private void binding(Mapping.Builder fields, Parameter parameter, Binding binding, @Nullable ParameterType fed) {
        if (binding instanceof Binding.ToBlackboard entry) {
            naming.entry(fields, Wiring.entryType(parameter.type(), entry.component()), entry.index());
            if (entry.component() != Binding.Component.WHOLE) {
                fields.put("component", Keys.AXES.get(entry.component().ordinal() - 1));
            }
        } else if (binding instanceof Binding.ToExpression use) {
            naming.file
                    .expression(use.index())
                    .ifPresentOrElse(
                            expression -> expression(fields, parameter, use.index(), expression, fed),
                            () -> fields.put("expression-index", use.index()));
        }
    }

    private void expression(
            Mapping.Builder fields,
            Parameter parameter,
            int index,
            Expression expression,
            @Nullable ParameterType fed) {
        Types usual = Types.of(node.type(), parameter.name(), parameter.type(), fed);
        Scope scope = Scopes.of(naming.blackboard, node, expression);
        ExbType takes = usual.optional && !Uses.input(expression) ? ExbType.IMM : usual.takes;
        boolean takesUsual = takes == expression.inputType();
        if (takesUsual && usual.optional) {
            scope = Scopes.of(naming.blackboard, node, usual.takes, expression.outputType())
                    .withOptionalInput();
        }
        Infix.Decompiled source = Infix.decompile(expression, scope);
        fields.put("expression", source.text());
        if (!takesUsual) {
            fields.put("takes", expression.inputType().word());
        }
        if (usual.gives != expression.outputType()) {
            fields.put("gives", expression.outputType().word());
        }
        naming.use(index, expression);
        numbers.add(index);
        code.add(source.hint());
    }

    /**
     * The types that a parameter's expression has unless it says otherwise.
     *
     * @param optional whether it takes nothing if it does not read its input
     */
    record Types(ExbType takes, ExbType gives, boolean optional) {
        static Types of(NodeType owner, String name, ParameterType type, @Nullable ParameterType fed) {
            if (owner == NodeType.EXPRESSION && name.equals(BuiltIns.EXPRESSION_BASE)) {
                return new Types(ExbType.IMM, ExbType.IMM, false);
            }
            return new Types(Wiring.exbType(fed == null ? type : fed), Wiring.exbType(type), fed == null);
        }
    }
}
