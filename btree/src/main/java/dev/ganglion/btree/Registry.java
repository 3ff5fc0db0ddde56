package dev.ganglion.btree;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** {@link Bindings} by name. It is not changed once it is filled. */
final class Registry<A> {
    final Map<String, Function<Parameters, Action<A>>> actions = new HashMap<>();
    final Map<String, Test<A>> conditions = new HashMap<>();
    final Map<String, Abandon<A>> abandons = new HashMap<>();
    final Map<String, Function<Parameters, Score<A>>> scores = new HashMap<>();
    final Map<String, Semaphore> semaphores = new HashMap<>();

    @Nullable
    Function<? super A, ? extends RandomGenerator> random;

    /** How a condition is made. */
    sealed interface Test<A> {}

    record Factory<A>(Function<Parameters, Condition<A>> make) implements Test<A> {}

    record Combination<A>(ConditionMode mode, List<String> names) implements Test<A> {}

    /** A registry with the bindings of both, in which the other's win. */
    Registry<A> overriddenBy(Registry<A> other) {
        Registry<A> both = new Registry<>();
        for (Registry<A> part : List.of(this, other)) {
            both.actions.putAll(part.actions);
            both.conditions.putAll(part.conditions);
            both.abandons.putAll(part.abandons);
            both.scores.putAll(part.scores);
            both.semaphores.putAll(part.semaphores);
            both.random = part.random != null ? part.random : both.random;
        }
        return both;
    }
}
