package dev.ganglion.formats.asb;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * When a state is left.
 *
 * @param current the index of the state
 * @param target the index of the state that follows
 * @param check 0 the conditions, and the node must match; 1 the conditions; 2 as 0, and the state must have finished
 * @param toNext a flag: go to the next state in place of the target
 * @param skip a flag
 * @param conditions always four, some of them unused
 */
public record StateTransition(
        int current,
        int target,
        int check,
        int toNext,
        int skip,
        int reserved,
        int unknown,
        List<Condition> conditions) {
    public static final int CONDITIONS = 4;
    /** The check that also waits for the state to finish. */
    public static final int WHEN_FINISHED = 2;

    /** Fewer than four conditions are filled up with unused ones. */
    public StateTransition {
        if (conditions.size() > CONDITIONS) {
            throw GanglionException.invalid(
                    Place.NOWHERE, "a state transition has room for 4 conditions, and this has " + conditions.size());
        }
        List<Condition> all = new ArrayList<>(conditions);
        all.addAll(Collections.nCopies(CONDITIONS - all.size(), new Condition(0, List.of())));
        conditions = List.copyOf(all);
    }

    public List<Condition> usedConditions() {
        return conditions.stream().filter(Condition::isUsed).toList();
    }

    /**
     * A comparison.
     *
     * @param operator 0 greater, 1 less or equal, 2 equal, 3 not equal, 4 greater or equal, 5 less
     * @param operands two floats, two ints or two strings; none if the condition is unused
     */
    public record Condition(int operator, List<Parameter<?>> operands) {
        public Condition {
            operands = List.copyOf(operands);
            if (!operands.isEmpty() && !isPair(operands)) {
                throw GanglionException.invalid(
                        Place.NOWHERE, "a condition compares two floats, two ints or two strings");
            }
        }

        private static boolean isPair(List<Parameter<?>> operands) {
            Object left = operands.get(0).value();
            return operands.size() == 2
                    && left.getClass() == operands.get(1).value().getClass()
                    && (left instanceof Float || left instanceof Integer || left instanceof String);
        }

        public boolean isUsed() {
            return !operands.isEmpty();
        }
    }
}
