package dev.ganglion.formats.ainb.meaning;

import dev.ganglion.core.running.Cases;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.blackboard.BlackboardType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The cases of a built-in selector, as {@link Cases#choose} takes them. */
public final class Selection {
    private Selection() {}

    /** The input, then two values for each case but the last: a range's ends, or a case's value twice. */
    public static List<Value> operands(
            Value input,
            List<Plug.Child> children,
            Function<ParameterValue, Value> stored,
            BiFunction<BlackboardType, Integer, Value> entry) {
        List<Value> operands = new ArrayList<>(List.of(input));
        for (int i = 0; i < children.size() - 1 && !(input instanceof Value.Bool); i++) {
            Case when = children.get(i).when();
            Value value = Value.none();
            if (when instanceof Case.IntIs is) {
                value = is.blackboard() == Case.STORED
                        ? stored.apply(is.value())
                        : entry.apply(BlackboardType.INT, is.blackboard());
            } else if (when instanceof Case.StringIs is) {
                value = is.blackboard() == Case.STORED
                        ? Value.of(is.value())
                        : entry.apply(BlackboardType.STRING, is.blackboard());
            }
            operands.addAll(
                    when instanceof Case.Range range
                            ? List.of(amount(range.min(), entry), amount(range.max(), entry))
                            : List.of(value, value));
        }
        return operands;
    }

    public static Value amount(Case.Amount amount, BiFunction<BlackboardType, Integer, Value> entry) {
        return amount.blackboard() == Case.STORED
                ? Value.of(amount.value())
                : entry.apply(BlackboardType.FLOAT, amount.blackboard());
    }
}
