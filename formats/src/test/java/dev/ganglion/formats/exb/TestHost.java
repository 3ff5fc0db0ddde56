package dev.ganglion.formats.exb;

import dev.ganglion.core.Vector3;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.exb.vm.Evaluator;
import dev.ganglion.formats.exb.vm.ExbHost;
import dev.ganglion.formats.exb.vm.Machine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A host whose every answer follows from a seed, and which writes down what an expression does to it. */
public final class TestHost implements ExbHost {
    public final Map<List<Object>, Value> outputs = new HashMap<>();
    public final List<String> asked = new ArrayList<>();
    public final List<String> assumed = new ArrayList<>();
    public boolean enter = true;

    private final long seed;
    private final Random random;

    public TestHost(long seed) {
        this.seed = seed;
        this.random = new Random(seed);
    }

    /** A value that depends on the seed and the key. Small and equal values are common, so that branches go both ways. */
    public Value value(ExbType type, String key) {
        SplittableRandom source = new SplittableRandom(seed * 31 + key.hashCode());
        return switch (type) {
            case NONE, IMM -> Value.none();
            case BOOL -> Value.of(source.nextBoolean());
            case INT -> Value.of(source.nextInt(-2, 5));
            case UINT -> Value.of(source.nextInt(5));
            case FLOAT -> Value.of(real(source));
            case STRING -> Value.of("s" + source.nextInt(2));
            case VECTOR3F ->
                Value.of(source.nextInt(4) == 0 ? Vector3.ZERO : new Vector3(real(source), real(source), real(source)));
        };
    }

    private static float real(SplittableRandom source) {
        return (float) (source.nextBoolean() ? source.nextInt(-1, 3) : source.nextDouble(-150, 150));
    }

    @Override
    public Optional<Value> blackboard(BlackboardType type, int index) {
        return Optional.of(value(ExbType.of(type), "blackboard" + type + index));
    }

    @Override
    public RandomGenerator random() {
        return random;
    }

    @Override
    public Optional<Value> ask(String function, List<Value> arguments) {
        asked.add(function + arguments);
        return function.startsWith("Actor.") ? Optional.of(value(ExbType.VECTOR3F, function)) : Optional.empty();
    }

    @Override
    public void assumed(String subject, String message) {
        assumed.add(subject);
    }

    @Override
    public boolean isEnter() {
        return enter;
    }

    @Override
    public Optional<Value> input(ExbType type, int index) {
        return Optional.of(value(type, "input" + type + index));
    }

    @Override
    public Optional<Value> output(ExbType type, int index) {
        return Optional.of(outputs.getOrDefault(List.of(type, index), type.zero()));
    }

    @Override
    public void setOutput(ExbType type, int index, Value value) {
        outputs.put(List.of(type, index), value);
    }

    /** All that can be seen of three evaluations. */
    public static List<Object> behaviour(Expression expression, long seed) {
        TestHost host = new TestHost(seed);
        Evaluator evaluator = new Machine().use(expression);
        evaluator.setUp(host.value(expression.inputType(), "in"), host);
        List<Object> seen = new ArrayList<>();
        for (int tick = 0; tick < 3; tick++) {
            seen.add(evaluator.evaluate(host.value(expression.inputType(), "in" + tick), host));
            seen.add(Map.copyOf(host.outputs));
            host.enter = false;
        }
        seen.add(host.asked);
        seen.add(host.random.nextLong());
        return seen;
    }
}
