package dev.ganglion.toolkit.reach;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.sim.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Values worth trying for one operand of a function, which is a black box. The plainest come first. */
final class Candidates {
    static final List<Vector3> AXES = List.of(new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1));
    private static final int SECANT_STEPS = 8;

    private Candidates() {}

    /** Values of an operand's type that lie at or near some others. */
    static List<Value> near(Value present, List<Value> others) {
        Stream<Value> values;
        if (present instanceof Value.Bool) {
            values = Stream.of(Value.of(true), Value.of(false));
        } else if (present instanceof Value.Str) {
            values = Stream.concat(
                    others.stream().filter(Value.Str.class::isInstance), Stream.of(Value.of(""), Value.of("other")));
        } else if (present instanceof Value.Vector) {
            values = vectors(others.stream()
                    .filter(Value.Vector.class::isInstance)
                    .map(Value::asVector)
                    .limit(4)
                    .toList());
        } else {
            double[] points = others.stream()
                    .mapToDouble(Candidates::number)
                    .filter(Double::isFinite)
                    .distinct()
                    .toArray();
            values = Stream.<DoubleStream>of(
                            Arrays.stream(points).flatMap(point -> DoubleStream.of(point, point + 1, point - 1)),
                            IntStream.range(1, points.length).mapToDouble(i -> points[i - 1] / 2 + points[i] / 2),
                            DoubleStream.of(0, 1, -1, 1000, -1000),
                            Arrays.stream(points)
                                    .flatMap(point -> DoubleStream.of(
                                            point + 0.25,
                                            point - 0.25,
                                            Math.nextUp((float) point),
                                            Math.nextDown((float) point),
                                            -point)))
                    .flatMapToDouble(each -> each)
                    .mapToObj(number -> like(present, number));
        }
        return values.filter(value -> !value.equals(present)).distinct().toList();
    }

    private static Stream<Value> vectors(List<Vector3> others) {
        Stream<Vector3> mixed = others.stream()
                .flatMap(a -> Stream.concat(
                        Stream.of(a, moved(Vector3.ZERO, a, -1)),
                        others.stream().flatMap(b -> Stream.of(moved(a, b, 1), moved(a, b, -1)))));
        Stream<Vector3> plain = DoubleStream.of(1, -1, 1000, -1000)
                .boxed()
                .flatMap(length -> AXES.stream().map(axis -> moved(Vector3.ZERO, axis, length)));
        return Stream.concat(mixed, plain).map(vector -> Value.of(vector));
    }

    /** Values of an operand at which a function comes to about each of some aims. */
    static List<Value> towards(Value present, UnaryOperator<Value> function, List<Value> aims) {
        List<Value> found = new ArrayList<>();
        for (double aim : aims.stream()
                .mapToDouble(Candidates::number)
                .filter(Double::isFinite)
                .limit(4)
                .toArray()) {
            for (DoubleFunction<Value> line : lines(present)) {
                double a = 0;
                double b = 1;
                double atA = number(function.apply(line.apply(a))) - aim;
                for (int i = 0; i < SECANT_STEPS; i++) {
                    double atB = number(function.apply(line.apply(b))) - aim;
                    double next = b - atB * (b - a) / (atB - atA);
                    if (atB == 0 || !Double.isFinite(next) || Math.abs(next) > 1e9) {
                        break;
                    }
                    a = b;
                    atA = atB;
                    b = next;
                }
                found.addAll(List.of(line.apply(Math.ceil(b)), line.apply(Math.floor(b)), line.apply(b)));
            }
        }
        return found;
    }

    /** The ways to vary a value by one number. */
    static List<DoubleFunction<Value>> lines(Value present) {
        if (present instanceof Value.Vector vector) {
            return AXES.stream()
                    .<DoubleFunction<Value>>map(axis -> amount -> Value.of(moved(vector.value(), axis, amount)))
                    .toList();
        }
        return Double.isNaN(number(present)) ? List.of() : List.of(number -> like(present, number));
    }

    /** A value of the same type that is unlikely to equal any other. */
    static Value odd(Value present, int which) {
        return present instanceof Value.Bool truth
                ? Value.of(!truth.value())
                : present instanceof Value.Str
                        ? Value.of("text" + which)
                        : present instanceof Value.Vector
                                ? Value.of(new Vector3(which + 2, 3, 5))
                                : like(present, which + 2.25);
    }

    static double number(Value value) {
        return value instanceof Value.Real real
                ? real.value()
                : value instanceof Value.Int whole ? (double) whole.value() : Double.NaN;
    }

    private static Value like(Value present, double number) {
        return present instanceof Value.Int ? Value.of((int) Math.rint(number)) : Value.of((float) number + 0f);
    }

    private static Vector3 moved(Vector3 from, Vector3 way, double times) {
        return new Vector3((float) (from.x() + way.x() * times), (float) (from.y() + way.y() * times), (float)
                (from.z() + way.z() * times));
    }
}
