package dev.ganglion.core.running;

import dev.ganglion.core.sim.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Choosing a child by cases, and the answer that names one: a scenario's {@code case: 20} is the word {@code case 20}. */
public final class Cases {
    private static final String WORD = "case ";

    private Cases() {}

    public static Value answer(String value) {
        return Value.of(WORD + value);
    }
    /** The case that an answer names, if it is of that sort. */
    public static Optional<String> of(Value answer) {
        return answer instanceof Value.Str word && word.value().startsWith(WORD)
                ? Optional.of(word.value().substring(WORD.length()))
                : Optional.empty();
    }

    /**
     * The position of the first case that matches, or else the one after them. A truth chooses 0 or 1.
     *
     * @param operands the input, then two values for each case: a range's ends, or one value twice
     */
    public static int choose(List<Value> operands) {
        Value input = operands.get(0);
        if (input instanceof Value.Bool truth) {
            return truth.value() ? 0 : 1;
        }
        for (int i = 1; i < operands.size(); i += 2) {
            if (input instanceof Value.Real x
                    ? operands.get(i) instanceof Value.Real min
                            && min.value() <= x.value()
                            && x.value() < operands.get(i + 1).asFloat()
                    : input.equals(operands.get(i))) {
                return i / 2;
            }
        }
        return operands.size() / 2;
    }

    /** Why a position is never chosen, for each that is not. With {@code fixed}, the input is always the one given. */
    public static Map<Integer, String> dead(List<Value> operands, boolean fixed, int children) {
        Value input = operands.get(0);
        Set<Integer> taken = new HashSet<>(
                fixed ? Set.of(choose(operands)) : input instanceof Value.Bool ? Set.of(0, 1) : Set.of(children - 1));
        // Every stretch of inputs with one outcome starts at a value of a case.
        List<Value> trial = new ArrayList<>(operands);
        for (int i = 1; i < operands.size() && !fixed; i++) {
            trial.set(0, operands.get(i));
            taken.add(choose(trial));
        }
        Map<Integer, String> dead = new TreeMap<>();
        IntStream.range(0, children)
                .filter(i -> !taken.contains(i))
                .forEach(i -> dead.put(
                        i,
                        fixed ? "the input is always " + input.toNode() : "no value meets this case before another"));
        return dead;
    }
}
