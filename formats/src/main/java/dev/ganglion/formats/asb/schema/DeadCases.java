package dev.ganglion.formats.asb.schema;

import dev.ganglion.core.running.Cases;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The children that a selector never plays, whatever the game says. */
public final class DeadCases {
    private DeadCases() {}

    /** An input and the cases, as {@link Cases#choose} takes them. */
    public static List<Value> operands(Value input, List<Child> children, Function<Parameter<?>, Value> values) {
        List<Value> operands = new ArrayList<>(List.of(input));
        for (int i = 0; i < children.size() - 1 && !(input instanceof Value.Bool); i++) {
            Value value = children.get(i) instanceof Child.Case each ? values.apply(each.value()) : Value.none();
            operands.addAll(
                    children.get(i) instanceof Child.Range range
                            ? List.of(values.apply(range.min()), values.apply(range.max()))
                            : List.of(value, value));
        }
        return operands;
    }

    /** The reason for each, by its position. */
    public static Map<Integer, String> of(Node node) {
        if (!(node.body() instanceof Body.Selector selector)) {
            return Map.of();
        }
        List<Parameter<?>> read = new ArrayList<>();
        List<Value> operands =
                operands(ValueType.valueOf(selector.input()), node.links().children(), parameter -> {
                    read.add(parameter);
                    return ValueType.valueOf(parameter);
                });
        return read.stream().allMatch(DeadCases::isFixed)
                ? Cases.dead(
                        operands,
                        isFixed(selector.input()),
                        node.links().children().size())
                : Map.of();
    }

    public static boolean isFixed(Parameter<?> parameter) {
        return parameter.isLiteral() && parameter.extra().patch() == null;
    }
}
