package dev.ganglion.formats.ainb.named;

import dev.ganglion.formats.exb.Expression;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers the expressions that are compiled. Equal ones share a number, unless hints give the numbers they had. */
final class ExpressionTable {
    private final List<@Nullable Expression> expressions = new ArrayList<>();
    private final Map<Expression, Integer> numbers = new HashMap<>();
    private final int hinted;

    /** A table whose first {@code hinted} numbers are kept for the expressions that ask for them. */
    ExpressionTable(int hinted) {
        this.hinted = hinted;
        expressions.addAll(Collections.nCopies(hinted, null));
    }

    /** Adds an expression, under the wanted number if that is free or has the same one. -1 wants none. */
    int add(Expression expression, int wanted, boolean mayShare) {
        if (wanted >= 0 && wanted < hinted) {
            Expression present = expressions.get(wanted);
            if (present == null || (mayShare && present.equals(expression))) {
                expressions.set(wanted, expression);
                return wanted;
            }
        }
        int number = mayShare ? numbers.computeIfAbsent(expression, key -> expressions.size()) : expressions.size();
        if (number == expressions.size()) {
            expressions.add(expression);
        }
        return number;
    }

    /** Whether a number that was kept went unused, which means that the hints are stale. */
    boolean hasGaps() {
        return expressions.contains(null);
    }

    List<Expression> expressions() {
        return expressions.stream().map(Objects::requireNonNull).toList();
    }
}
