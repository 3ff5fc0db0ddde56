package dev.ganglion.btree;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A tree with its names resolved. It is immutable, and serves any number of agents on any threads.
 *
 * @param <A> the agent's type
 */
public final class Behavior<A> {
    // All by Rule.index, so that a step looks up no name.
    final Rule[] rules;
    final @Nullable Action<A>[] actions;
    final @Nullable Guard<A>[] guards;
    final @Nullable Score<A>[] scores;

    /** The actions of those rules that test nothing first. */
    final @Nullable Action<A>[] bareActions;

    final Registry<A> registry;
    final boolean keepsTrail;
    /** What one agent has bound for itself; null in a behaviour that a tree made. */
    final @Nullable Registry<A> overrides;

    private final BehaviorTree tree;
    private final Set<String> unboundActions;
    private final Set<String> unboundConditions;
    private final List<BehaviorTreeException> problems;

    Behavior(BehaviorTree tree, Bindings<A> bindings) {
        this(tree, null, bindings.toRegistry());
    }

    @SuppressWarnings("unchecked")
    private Behavior(BehaviorTree tree, @Nullable Behavior<A> base, Registry<A> added) {
        this.tree = tree;
        rules = tree.rules;
        keepsTrail = tree.runawayLimit == TreeContext.DEFAULT_RUNAWAY_LIMIT;
        registry = base == null ? added : base.registry.overriddenBy(added);
        overrides = base == null ? null : base.overrides == null ? added : base.overrides.overriddenBy(added);
        actions = (Action<A>[]) new Action<?>[rules.length];
        guards = (Guard<A>[]) new Guard<?>[rules.length];
        scores = (Score<A>[]) new Score<?>[rules.length];
        bareActions = (Action<A>[]) new Action<?>[rules.length];
        Binder<A> binder = new Binder<>(registry);
        for (Rule rule : rules) {
            if (rule.kind == Rule.Kind.ACTION || rule.kind == Rule.Kind.CUSTOM) {
                boolean keep = base != null && !added.actions.containsKey(rule.action());
                actions[rule.index] = keep ? requireNonNull(base).actions[rule.index] : binder.action(rule);
                bareActions[rule.index] = rule.kind == Rule.Kind.ACTION && !rule.guarded && !rule.testsGuards
                        ? actions[rule.index]
                        : null;
            } else if (rule.kind == Rule.Kind.SCORE) {
                scores[rule.index] = binder.score(rule);
            } else if (rule.kind == Rule.Kind.SEMAPHORE && !registry.semaphores.containsKey(rule.name())) {
                binder.problems.add(SemaphoreHolder.unbound(rule));
            }
            if (rule.guarded && rule.kind != Rule.Kind.FAILURE) {
                Guard<A> earlier = base == null ? null : base.guards[rule.index];
                guards[rule.index] = binder.guard(rule, earlier, added.conditions.keySet());
            }
        }
        unboundActions = Collections.unmodifiableSet(binder.unboundActions);
        unboundConditions = Collections.unmodifiableSet(binder.unboundConditions);
        problems = List.copyOf(binder.problems);
    }

    /** A private copy for one agent, which shares what is not overridden. It is never handed out. */
    Behavior<A> overriddenBy(@Nullable Registry<A> own) {
        return own == null ? this : new Behavior<>(tree, this, own);
    }

    /** A context for one agent, at the root. */
    public TreeContext<A> start(A agent) {
        return new TreeContext<>(this, agent);
    }

    public BehaviorTree tree() {
        return tree;
    }

    /**
     * Another tree with the same bindings, as for {@link TreeContext#reload}.
     *
     * @since 1.1
     */
    public Behavior<A> withTree(BehaviorTree other) {
        return new Behavior<>(other, null, registry);
    }

    /** The actions that the tree names and nothing binds, sorted. Each fails when it is reached. */
    public Set<String> unboundActions() {
        return unboundActions;
    }

    /** The conditions that the tree can test and nothing binds, sorted. Each is false. */
    public Set<String> unboundConditions() {
        return unboundConditions;
    }

    /**
     * Makes sure that no step will meet an unbound name or a bad parameter.
     *
     * @return this behaviour
     * @throws BehaviorTreeException for the first such fault, with the others on further lines
     */
    public Behavior<A> verify() {
        if (problems.isEmpty()) {
            return this;
        }
        BehaviorTreeException first = problems.get(0);
        StringBuilder all = new StringBuilder(first.problem());
        problems.stream().skip(1).forEach(other -> all.append('\n').append(other.getMessage()));
        throw new BehaviorTreeException(first.kind(), first.location(), all.toString());
    }
}
