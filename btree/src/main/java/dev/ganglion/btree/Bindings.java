package dev.ganglion.btree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * What the names in a tree mean. Bindings are immutable: each method gives a copy with one more binding, and a later
 * binding of a name replaces an earlier one. Actions and conditions have separate names.
 *
 * <p>As in the engine, an action that is not bound fails, and a condition that is not bound is false. {@link
 * Behavior#verify()} finds those before the first step.
 *
 * @param <A> the agent's type
 */
public final class Bindings<A> {
    // A chain of additions, so that each costs the same however many there are. Binding a tree plays it back.
    private final @Nullable Bindings<A> earlier;
    private final Consumer<Registry<A>> addition;

    /** No bindings, not even the built-ins. */
    public Bindings() {
        this(null, registry -> {});
    }

    private Bindings(@Nullable Bindings<A> earlier, Consumer<Registry<A>> addition) {
        this.earlier = earlier;
        this.addition = addition;
    }

    /** Binds an action that needs only the agent. */
    public Bindings<A> action(String name, Function<? super A, Status> action) {
        requireNonNull(action);
        return action(name, (agent, context) -> action.apply(agent));
    }

    /** Binds an action that also uses its context, say to tell a fresh start or to jump. */
    public Bindings<A> action(String name, Action<A> action) {
        requireNonNull(action);
        return actionFrom(name, parameters -> action);
    }

    /** Binds an action with parameters. The factory is called once for each rule, when a tree is bound. */
    public Bindings<A> actionFrom(String name, Function<Parameters, Action<A>> factory) {
        requireNonNull(factory);
        return new Bindings<>(this, registry -> registry.actions.put(name, factory));
    }

    /** Binds a condition that needs only the agent. */
    public Bindings<A> condition(String name, Predicate<? super A> condition) {
        requireNonNull(condition);
        return condition(name, (agent, context) -> condition.test(agent));
    }

    /** Binds a condition that also uses its context. */
    public Bindings<A> condition(String name, Condition<A> condition) {
        requireNonNull(condition);
        return conditionFrom(name, parameters -> condition);
    }

    /** Binds a condition with parameters. The factory is called once for each use, when a tree is bound. */
    public Bindings<A> conditionFrom(String name, Function<Parameters, Condition<A>> factory) {
        return bind(name, new Registry.Factory<>(requireNonNull(factory)));
    }

    /** Binds a condition made of others, each of which gets the parameters of the rule that uses it. */
    public Bindings<A> combine(String name, ConditionMode mode, String... conditions) {
        return bind(name, new Registry.Combination<>(mode, List.of(conditions)));
    }

    private Bindings<A> bind(String name, Registry.Test<A> test) {
        return new Bindings<>(this, registry -> registry.conditions.put(name, test));
    }

    /**
     * Calls back when an action that gave {@link Status#RUNNING} will not be carried on with: its conditions blocked
     * it, or the context was reset, jumped, restored or given another tree. The engine itself tells an action nothing.
     */
    public Bindings<A> onAbandon(String action, Consumer<? super A> callback) {
        requireNonNull(callback);
        return whenAbandoned(action, (agent, rule, context) -> callback.accept(agent));
    }

    /**
     * The same as {@link #onAbandon}, for a callback that also takes the rule and the context.
     *
     * @since 1.1
     */
    public Bindings<A> whenAbandoned(String action, Abandon<A> callback) {
        requireNonNull(callback);
        return new Bindings<>(this, registry -> registry.abandons.put(action, callback));
    }

    /**
     * Binds a score, for a {@link Rule.Kind#UTILITY_CHOICE}. One that is not bound is 0.
     *
     * @since 1.1
     */
    public Bindings<A> score(String name, ToDoubleFunction<? super A> score) {
        requireNonNull(score);
        return scoreFrom(name, parameters -> (agent, context) -> score.applyAsDouble(agent));
    }

    /**
     * Binds a score with parameters. The factory is called once for each rule, when a tree is bound.
     *
     * @since 1.1
     */
    public Bindings<A> scoreFrom(String name, Function<Parameters, Score<A>> factory) {
        requireNonNull(factory);
        return new Bindings<>(this, registry -> registry.scores.put(name, factory));
    }

    /**
     * Binds a semaphore, whose permits are its places. {@linkplain TreeContext#reset() Reset} an agent that leaves the game, so that it gives its place back.
     *
     * @since 1.1
     */
    public Bindings<A> semaphore(String name, Semaphore places) {
        requireNonNull(places);
        return new Bindings<>(this, registry -> registry.semaphores.put(name, places));
    }

    /**
     * Has the random rules draw from the game's generator in place of each context's own. A snapshot does not hold it.
     *
     * @since 1.1
     */
    public Bindings<A> withRandom(Function<? super A, ? extends RandomGenerator> generator) {
        requireNonNull(generator);
        return new Bindings<>(this, registry -> registry.random = generator);
    }

    /** Adds {@code flags.set}, {@code flags.check} and {@code flags.state}, for {@link TreeContext#flags()}. */
    public Bindings<A> withFlags() {
        return BuiltIns.flags(this);
    }

    /**
     * Adds {@code timer.start}, {@code stop}, {@code wait}, {@code running} and {@code finished}, for {@link
     * TreeContext#timers()}.
     *
     * @param random gives an agent a number from 0 to 1, for a timeout between two bounds
     */
    public Bindings<A> withTimers(ToDoubleFunction<? super A> random) {
        return BuiltIns.timers(this, requireNonNull(random));
    }

    /** Adds {@code parameterTable.set} and {@code parameterTable.check}, for {@link TreeContext#table()}. */
    public Bindings<A> withParameterTable() {
        return BuiltIns.parameterTable(this);
    }

    /** These bindings and then the others, which win. */
    public Bindings<A> and(Bindings<A> others) {
        Bindings<A> all = this;
        for (Consumer<Registry<A>> next : others.additions()) {
            all = new Bindings<>(all, next);
        }
        return all;
    }

    Registry<A> toRegistry() {
        Registry<A> registry = new Registry<>();
        additions().forEach(next -> next.accept(registry));
        return registry;
    }

    private Deque<Consumer<Registry<A>>> additions() {
        Deque<Consumer<Registry<A>>> oldestFirst = new ArrayDeque<>();
        for (Bindings<A> link = this; link.earlier != null; link = link.earlier) {
            oldestFirst.addFirst(link.addition);
        }
        return oldestFirst;
    }
}
