package dev.ganglion.formats.ainb.meaning;

import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.ExbType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Follows the indices in a file to what they stand for. A bad index gives nothing. */
public final class Wiring {
    private Wiring() {}

    /** The type of blackboard entry that a parameter of this type is bound to. */
    public static BlackboardType entryType(ParameterType type, Binding.Component component) {
        return switch (component == Binding.Component.WHOLE ? type : ParameterType.VECTOR) {
            case INT -> BlackboardType.INT;
            case BOOL -> BlackboardType.BOOL;
            case FLOAT -> BlackboardType.FLOAT;
            case STRING -> BlackboardType.STRING;
            case VECTOR -> BlackboardType.VECTOR;
            case POINTER -> BlackboardType.POINTER;
        };
    }

    /** Whether what a property is bound to, if anything, exists. */
    public static boolean resolves(Ainb file, Property property) {
        if (property.binding() instanceof Binding.ToBlackboard entry) {
            return file.blackboard()
                    .entry(entryType(property.type(), entry.component()), entry.index())
                    .isPresent();
        }
        return !(property.binding() instanceof Binding.ToExpression use)
                || file.expression(use.index()).isPresent();
    }

    /** The parameter type that holds values of an expression's type; empty for one that has no values. */
    public static Optional<ParameterType> parameterType(ExbType type) {
        return Optional.ofNullable(
                switch (type) {
                    case NONE, IMM -> null;
                    case BOOL -> ParameterType.BOOL;
                    case INT, UINT -> ParameterType.INT;
                    case FLOAT -> ParameterType.FLOAT;
                    case STRING -> ParameterType.STRING;
                    case VECTOR3F -> ParameterType.VECTOR;
                });
    }

    public static ExbType exbType(ParameterType type) {
        return switch (type) {
            case INT -> ExbType.INT;
            case BOOL -> ExbType.BOOL;
            case FLOAT -> ExbType.FLOAT;
            case STRING -> ExbType.STRING;
            case VECTOR -> ExbType.VECTOR3F;
            case POINTER -> ExbType.NONE;
        };
    }

    /** The type of the output that a source reads: its input's, or what its expression takes. */
    public static ParameterType outputType(Ainb file, ParameterType inputType, Source source) {
        return source.binding() instanceof Binding.ToExpression use
                ? file.expression(use.index())
                        .flatMap(expression -> parameterType(expression.inputType()))
                        .orElse(inputType)
                : inputType;
    }

    /** The position among all its node's outputs of the one that a source reads, or -1. */
    public static int outputOf(Ainb file, ParameterType inputType, Source source) {
        return source.isConnected() && source.node() < file.nodes().size()
                ? position(
                        file.nodes().get(source.node()).outputs(), outputType(file, inputType, source), source.output())
                : -1;
    }

    /** The position in a node's list of the parameter with an index within its type, or -1. */
    public static int position(List<? extends Parameter> parameters, ParameterType type, int index) {
        int position = firstOf(parameters, type) + index;
        return index >= 0
                        && position >= 0
                        && position < parameters.size()
                        && parameters.get(position).type() == type
                ? position
                : -1;
    }

    /** Where the parameters of a type start in a node's list. */
    public static int firstOf(List<? extends Parameter> parameters, ParameterType type) {
        int low = 0;
        int high = parameters.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (parameters.get(middle).type().compareTo(type) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The blackboard entries that a case names. */
    public static List<BlackboardNames.Slot> entries(Case when) {
        List<BlackboardNames.Slot> slots = new ArrayList<>(2);
        if (when instanceof Case.IntIs is) {
            slots.add(new BlackboardNames.Slot(BlackboardType.INT, is.blackboard()));
        } else if (when instanceof Case.StringIs is) {
            slots.add(new BlackboardNames.Slot(BlackboardType.STRING, is.blackboard()));
        } else if (when instanceof Case.Weight weight) {
            slots.add(new BlackboardNames.Slot(
                    BlackboardType.FLOAT, weight.weight().blackboard()));
        } else if (when instanceof Case.Range range) {
            slots.add(new BlackboardNames.Slot(BlackboardType.FLOAT, range.min().blackboard()));
            slots.add(new BlackboardNames.Slot(BlackboardType.FLOAT, range.max().blackboard()));
        }
        slots.removeIf(slot -> slot.index() == Case.STORED);
        return slots;
    }

    /** The bindings of a node's properties, inputs and attachments. */
    public static List<Binding> bindings(Node node) {
        List<Binding> bindings = new ArrayList<>();
        node.properties().forEach(property -> bindings.add(property.binding()));
        node.inputs().forEach(input -> input.feed().sources().forEach(source -> bindings.add(source.binding())));
        node.attachments().forEach(each -> each.properties().forEach(property -> bindings.add(property.binding())));
        return bindings;
    }
}
