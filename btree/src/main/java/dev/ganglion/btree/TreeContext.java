package dev.ganglion.btree;

import dev.ganglion.btree.BehaviorTreeException.Kind;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One agent's run of a tree. It is a cursor: a step starts at the current rule, not at the root, and walks on until a
 * rule gives {@link Status#RUNNING} or the root finishes. The step after that starts from the top again.
 *
 * <p>A context is for one thread at a time. Different contexts can be stepped on different threads at once.
 *
 * @param <A> the agent's type
 */
public final class TreeContext<A> {
    /** The run-away limit of a new context. */
    public static final int DEFAULT_RUNAWAY_LIMIT = 100;

    static final int NO_RULE = -1;

    // Games keep thousands of contexts, so what few agents use is in Memory.
    final A agent;
    Behavior<A> behavior;
    /** The current rule's index, since storing a reference on every move costs a write barrier. */
    int current;

    boolean firstRun = true;
    /** Whether the current rule is an action that gave RUNNING, and so can be abandoned. */
    boolean midAction;

    int runawayLimit = DEFAULT_RUNAWAY_LIMIT;
    int runs;

    @Nullable
    TreeListener<? super A> listener;

    private @Nullable Memory memory;

    TreeContext(Behavior<A> behavior, A agent) {
        this.behavior = behavior;
        this.agent = agent;
    }

    /**
     * Takes one step. An exception from an action or a condition leaves it at once, with nothing rolled back.
     *
     * @return {@link Status#RUNNING}, or what the root gave
     * @throws BehaviorTreeException if the step reaches the {@linkplain #runawayLimit() run-away limit}, or a rule
     *     with a bad parameter. The context can be stepped again
     */
    public Status step() {
        return Stepper.step(this);
    }

    /** Advances the timers, and then takes one {@linkplain #step() step}. */
    public Status step(float elapsedSeconds) {
        if (memory != null) {
            memory.timers().advance(elapsedSeconds);
        }
        return step();
    }

    public A agent() {
        return agent;
    }

    public BehaviorTree tree() {
        return behavior.tree();
    }

    /** Where the next step starts. Empty only after {@link #restore} with an id that the tree lacks. */
    public Optional<Rule> current() {
        return current == NO_RULE ? Optional.empty() : Optional.of(behavior.rules[current]);
    }

    /** Whether the current rule has not run since it became current. To an action, this tells a fresh start. */
    public boolean firstRun() {
        return firstRun;
    }

    /** How many runs the last step took: one each time a rule was entered, or heard that a child had finished. */
    public int runs() {
        return runs;
    }

    /** The number of {@link #runs()} at which a step gives up. */
    public int runawayLimit() {
        return runawayLimit;
    }

    /** Sets the limit, which is at least 1. */
    public void setRunawayLimit(int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("the run-away limit must be at least 1, not " + limit);
        }
        runawayLimit = limit;
    }

    /** Sets the listener, or with null removes it. */
    public void setListener(@Nullable TreeListener<? super A> listener) {
        this.listener = listener;
    }

    /** Binds names for this agent alone, from now on. They outlast a change of tree. */
    public void override(Bindings<A> own) {
        behavior = behavior.overriddenBy(own.toRegistry());
    }

    public Flags flags() {
        return memory().flags();
    }

    public Timers timers() {
        return memory().timers();
    }

    public ParameterTable table() {
        return memory().table();
    }

    private Memory memory() {
        if (memory == null) {
            memory = new Memory();
        }
        return memory;
    }

    /** Goes back to the root. Flags, timers and the table are left as they are. */
    public void reset() {
        abandon();
        move(behavior.rules[0]);
    }

    /**
     * Makes a rule the current one, without testing its ancestors' conditions. If an action jumps, the step carries on
     * at the target unless the action gives {@link Status#RUNNING}, and the target starts without {@link #firstRun()}.
     *
     * @throws BehaviorTreeException if no rule has this full id; nothing is changed then
     */
    public void jump(String id) {
        Rule target = tree().find(id);
        if (target == null) {
            throw new BehaviorTreeException(
                    Kind.UNKNOWN_ID, Location.NOWHERE, "cannot jump: no rule has the full id '" + id + "'");
        }
        abandon();
        move(target);
    }

    /** Changes to another tree, at its root. An action may do this, as it may jump; a condition may not. */
    public void switchTo(Behavior<A> other) {
        Behavior<A> next = other.overriddenBy(behavior.overrides);
        abandon();
        behavior = next;
        move(next.rules[0]);
    }

    /**
     * Changes to an edited version of the tree, and stays at the rule with the same id. A rule without an id is found
     * by its position below the nearest ancestor that has one, if it is still the same kind and action.
     *
     * @return whether the place was kept. If not, the agent starts afresh at that id, at the nearest ancestor whose id
     *     is still there, or at the root
     */
    public boolean reload(Behavior<A> edited) {
        Behavior<A> next = edited.overriddenBy(behavior.overrides);
        Bookmark.Found found = Bookmark.of(this).findIn(next.tree());
        if (!found.exact()) {
            abandon();
        }
        behavior = next;
        return goTo(found);
    }

    /** A context for another agent, at the root, with this one's bindings, limit and first-run flag. */
    public TreeContext<A> copyFor(A other) {
        TreeContext<A> copy = new TreeContext<>(behavior, other);
        copy.runawayLimit = runawayLimit;
        copy.firstRun = firstRun;
        return copy;
    }

    /**
     * The current rule's id and the first-run flag, in the engine's own bytes. {@link #snapshot()} saves more.
     *
     * @throws BehaviorTreeException if the current rule has no id, or one of more than 255 bytes
     */
    public byte[] save() {
        return EngineSave.of(this).toBytes();
    }

    /**
     * Restores what {@link #save()} or the engine saved.
     *
     * @return false if the tree lacks the saved id. Every step then fails, until a reset or a jump
     * @throws BehaviorTreeException if the bytes are not such a save; nothing is changed then
     */
    public boolean restore(byte[] saved) {
        EngineSave save = EngineSave.read(saved);
        abandon();
        firstRun = save.firstRun();
        String id = save.id();
        if (id != null) {
            Rule rule = tree().find(id);
            current = rule == null ? NO_RULE : rule.index;
        }
        // The bytes do not say so, but between steps nothing else leaves the flag clear at an action below the root.
        midAction = current > 0 && !firstRun && behavior.rules[current].kind == Rule.Kind.ACTION;
        return id == null || current != NO_RULE;
    }

    /** The place, the flags, the timers and the table. Rules need no ids for this. Later versions can read it. */
    public byte[] snapshot() {
        return new Snapshot(Bookmark.of(this), firstRun, midAction, memory == null ? new Memory() : memory).toBytes();
    }

    /**
     * Restores a {@link #snapshot()}, also into an edited tree.
     *
     * @return whether the place was found, as for {@link #reload}. The rest is restored in any case
     * @throws BehaviorTreeException if the bytes are not a snapshot; nothing is changed then
     */
    public boolean restoreSnapshot(byte[] bytes) {
        Snapshot snapshot = Snapshot.read(bytes);
        abandon();
        if (memory != null || !snapshot.memory().isEmpty()) {
            memory().replaceWith(snapshot.memory());
        }
        firstRun = snapshot.firstRun();
        midAction = snapshot.midAction();
        return goTo(snapshot.place().findIn(tree()));
    }

    private boolean goTo(Bookmark.Found found) {
        if (found.exact()) {
            current = found.rule().index;
        } else {
            midAction = false;
            move(found.rule());
        }
        return found.exact();
    }

    void move(Rule rule) {
        current = rule.index;
        firstRun = true;
        if (listener != null) {
            listener.moved(agent, rule);
        }
    }

    private void abandon() {
        if (midAction) {
            midAction = false;
            abandoned(behavior, behavior.rules[current]);
        }
    }

    void abandoned(Behavior<A> owner, Rule rule) {
        if (listener != null) {
            listener.abandoned(agent, rule);
        }
        Consumer<? super A> callback = owner.registry.abandons.get(rule.action());
        if (callback != null) {
            callback.accept(agent);
        }
    }
}
