package dev.ganglion.toolkit.reach;

import dev.ganglion.core.sim.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** How a value of a run follows from what a scenario can say. */
sealed interface Formula {
    /** What it came to in the run. */
    Value value();

    record Known(Value value) implements Formula {}

    record Given(Input.Moment moment, Value value) implements Formula {}

    /** Parts are shared, so it is told apart by identity. */
    record Computed(List<Formula> operands, Function<List<Value>, Value> function, Value value, int depth)
            implements Formula {}

    /** Every part of some formulas, once. */
    static List<Formula> parts(List<Formula> formulas) {
        Set<Formula> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Formula> parts = new ArrayList<>();
        for (Deque<Formula> left = new ArrayDeque<>(formulas); !left.isEmpty(); ) {
            Formula part = left.pop();
            if (seen.add(part)) {
                parts.add(part);
                if (part instanceof Computed computed) {
                    left.addAll(computed.operands);
                }
            }
        }
        return parts;
    }

    static List<Given> givens(List<Formula> formulas) {
        return parts(formulas).stream()
                .filter(Given.class::isInstance)
                .map(Given.class::cast)
                .distinct()
                .toList();
    }
}
