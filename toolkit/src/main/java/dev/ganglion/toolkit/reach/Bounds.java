package dev.ganglion.toolkit.reach;

import dev.ganglion.core.sim.Value;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.DoubleToIntFunction;
import java.util.stream.DoubleStream;

/** The neighbouring values of an input between which a decision tips. A moved threshold shows at one of them. */
final class Bounds {
    private static final int MOST_INPUTS = 4;
    private static final int MOST_HALVINGS = 80;

    private Bounds() {}

    static List<Map<Input.Moment, Value>> of(Fork.Decision decision, Solver solver) {
        double[] points = DoubleStream.concat(
                        DoubleStream.of(-1e5, -1, 0, 1, 1e5),
                        Formula.parts(decision.operands()).stream()
                                .mapToDouble(part -> Candidates.number(part.value()))
                                .filter(point -> Math.abs(point) < 1e9)
                                .distinct()
                                .limit(24)
                                .flatMap(point -> DoubleStream.of(point - 1, point, point + 1)))
                .distinct()
                .sorted()
                .toArray();
        Set<Map<Input.Moment, Value>> bounds = new LinkedHashSet<>();
        for (Formula.Given input : Formula.givens(decision.operands()).stream()
                .filter(given -> !Candidates.lines(given.value()).isEmpty())
                .limit(MOST_INPUTS)
                .toList()) {
            for (DoubleFunction<Value> line : Candidates.lines(input.value())) {
                DoubleToIntFunction way = point -> solver.wayWith(input.moment(), line.apply(point));
                for (int i = 1; i < points.length; i++) {
                    double low = points[i - 1];
                    double high = points[i];
                    int first = way.applyAsInt(low);
                    if (first == way.applyAsInt(high)) {
                        continue;
                    }
                    for (int halving = 0;
                            halving < MOST_HALVINGS && Math.nextUp((float) low) < (float) high;
                            halving++) {
                        double middle = low / 2 + high / 2;
                        boolean below = way.applyAsInt(middle) == first;
                        low = below ? middle : low;
                        high = below ? high : middle;
                    }
                    bounds.add(Map.of(input.moment(), line.apply(high)));
                    bounds.add(Map.of(input.moment(), line.apply(low)));
                }
            }
        }
        return List.copyOf(bounds);
    }
}
