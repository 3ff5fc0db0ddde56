package dev.ganglion.btree;

import dev.ganglion.btree.BehaviorTreeException.Kind;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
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
    /** The run-away limit of a new context, if its tree has only Drag[en]gine's rules and no {@code .tree} file. Else it is 10,000. */
    public static final int DEFAULT_RUNAWAY_LIMIT = 100;

    static final int NO_RULE = -1;
    private static final long[] NO_SLOTS = {};

    // Games keep thousands of contexts, so what few agents use is in Memory.
    final A agent;
    Behavior<A> behavior;
    /** The current rule's index, since storing a reference on every move costs a write barrier. */
    int current;

    boolean firstRun = true;
    /** Whether the current rule gave RUNNING, and is an action, has a control, or must not test its guards again. */
    boolean midAction;

    boolean starting;

    /** Whether the cursor is a lane's, or a custom rule is being called. */
    boolean inLane;

    /** The state of the tree's controls and lanes. */
    long[] slots = NO_SLOTS;

    int runawayLimit;
    int runs;

    @Nullable
    TreeListener<? super A> listener;

    private @Nullable Memory memory;

    TreeContext(Behavior<A> behavior, A agent) {
        this.behavior = behavior;
        this.agent = agent;
        runawayLimit = tree().runawayLimit;
        if (tree().slots > 0) {
            slots = new long[tree().slots];
            slots[Control.RANDOM] = ThreadLocalRandom.current().nextLong();
        }
    }

    /**
     * Takes one step. An exception from an action or a condition leaves it at once, with nothing rolled back.
     *
     * @return {@link Status#RUNNING}, or what the root gave
     * @throws BehaviorTreeException if the step reaches the {@linkplain #runawayLimit() run-away limit}, or a rule
     *     with a bad parameter. The context can be stepped again
     */
    public Status step() {
        requireOwnCursor();
        return Stepper.step(this);
    }

    /** Advances the timers and the clock of the rules that wait, and then takes one {@linkplain #step() step}. */
    public Status step(float elapsedSeconds) {
        if (memory != null && memory.timers != null) {
            memory.timers.advance(elapsedSeconds);
        }
        if (slots.length > 0) {
            Control.setReal(this, Control.CLOCK, Control.real(this, Control.CLOCK) + elapsedSeconds);
        }
        return step();
    }

    public A agent() {
        return agent;
    }

    public BehaviorTree tree() {
        return behavior.tree();
    }

    /** Where the next step starts; to an action, its own rule. Empty only after {@link #restore} with an id that the tree lacks. */
    public Optional<Rule> current() {
        return current == NO_RULE ? Optional.empty() : Optional.of(behavior.rules[current]);
    }

    /**
     * Drag[en]gine's first-run flag: whether no action has answered since the cursor last moved. It is false on a fresh
     * start of a root that is an action, but for the very first; of the target of a jump that an action made; and of a
     * {@linkplain #copyFor copy} of a context in mid-action. {@link #isStarting()} has no such exceptions.
     */
    public boolean firstRun() {
        return firstRun;
    }

    /**
     * To an action: whether this call starts it, and does not carry on after it gave {@link Status#RUNNING}.
     *
     * @since 1.1
     */
    public boolean isStarting() {
        return starting;
    }

    /**
     * The rules that are started and not finished, children first. Below a parallel rule there may be several leaves.
     *
     * @since 1.1
     */
    public List<Rule> active() {
        requireOwnCursor();
        Set<Rule> active = new LinkedHashSet<>();
        Lanes.started(this, Lanes.cursorOf(this), (any, rule) -> {
            for (Rule child : rule.runner != null ? rule.body : new Rule[0]) {
                if (Lanes.isRunning(this, child)) {
                    active.add(behavior.rules[Lanes.current(slots[child.lane])]);
                }
            }
            active.add(rule);
        });
        current().filter(rule -> rule.parent != null).ifPresent(active::add);
        Rule[] inOrder = active.toArray(new Rule[0]);
        Arrays.sort(inOrder, (a, b) -> b.index - a.index);
        return List.of(inOrder);
    }

    /**
     * Seeds the random rules. Without this, each context has a seed of its own.
     *
     * @since 1.1
     */
    public void setSeed(long seed) {
        sharedSlots()[Control.RANDOM] = seed;
    }

    long[] sharedSlots() {
        if (slots.length == 0) {
            slots = new long[Control.FIRST_FREE];
        }
        return slots;
    }

    /**
     * What an action keeps for this agent and one rule, made on first use. It lasts until the tree changes to one without
     * the rule. A snapshot needs a {@link SnapshotCodec} for it, unless it is a boolean, an integer, a float or a string.
     *
     * @param rule from {@link Parameters#rule()}
     * @since 1.1
     */
    @SuppressWarnings("unchecked")
    public <S> S state(Rule rule, Supplier<S> initial) {
        Object state = stateOf(rule);
        if (state == null) {
            state = initial.get();
            setState(rule, state);
        }
        return (S) state;
    }

    /**
     * Replaces the {@link #state} of a rule, or with null forgets it.
     *
     * @since 1.1
     */
    public void setState(Rule rule, @Nullable Object state) {
        if (rule.index >= behavior.rules.length || behavior.rules[rule.index] != rule) {
            throw new IllegalArgumentException("the rule " + rule + " is not of this context's tree");
        }
        Memory own = memory();
        if (own.states == null) {
            own.states = new Object[behavior.rules.length];
        }
        own.states[rule.index] = state;
    }

    boolean hasStates() {
        return memory != null && memory.states != null;
    }

    @Nullable
    Object stateOf(Rule rule) {
        return memory == null
                        || memory.states == null
                        || rule.index >= memory.states.length
                        || behavior.rules[rule.index] != rule
                ? null
                : memory.states[rule.index];
    }

    /**
     * For the action of a {@link Rule.Kind#CUSTOM} rule: how many children it has beside its guards.
     *
     * @since 1.1
     */
    public int childCount() {
        return custom().body.length;
    }

    /**
     * For the action of a custom rule: carries on with a child, or starts it. Children that still run when the action finishes are cancelled.
     *
     * @since 1.1
     */
    public Status tickChild(int position) {
        boolean own = starting;
        Rule child = custom().body[position];
        long cursor = Lanes.cursorOf(this);
        try {
            return Lanes.tick(this, child);
        } finally {
            Lanes.setCursor(this, cursor);
            starting = own;
        }
    }

    /**
     * For the action of a custom rule: cancels a child, if it runs. When the rule is abandoned, its children are cancelled already.
     *
     * @since 1.1
     */
    public void cancelChild(int position) {
        if (isInCustom()) {
            Lanes.cancel(this, custom().body[position]);
        }
    }

    private boolean isInCustom() {
        return inLane && behavior.rules[current].kind == Rule.Kind.CUSTOM;
    }

    private Rule custom() {
        if (!isInCustom()) {
            throw new IllegalStateException("only the action of a custom rule can run children");
        }
        return behavior.rules[current];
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

    /** @since 1.1 */
    public Optional<TreeListener<? super A>> listener() {
        return Optional.ofNullable(listener);
    }

    /** @since 1.1 */
    public Behavior<A> behavior() {
        return behavior;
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
        moveTo(behavior, behavior.rules[0]);
    }

    /**
     * Makes a rule the current one, without testing its ancestors' conditions. If an action jumps, the step carries on
     * at the target unless the action gives {@link Status#RUNNING}, and the target starts without {@link #firstRun()}.
     * In a guard, or below a parallel, reactive, timeout or custom rule, a jump, a reset or a change of tree waits for the end of the step.
     *
     * @throws BehaviorTreeException if no {@linkplain Rule#isJumpTarget() target} has this full id; nothing is changed then
     */
    public void jump(String id) {
        Rule target = tree().find(id);
        if (target == null) {
            throw new BehaviorTreeException(
                    Kind.UNKNOWN_ID, Location.NOWHERE, "cannot jump: no rule has the full id '" + id + "'");
        } else if (!target.isJumpTarget()) {
            throw new BehaviorTreeException(
                    Kind.UNKNOWN_ID,
                    target.location(),
                    "cannot jump to '" + id + "': it lies inside the rule " + target.nearestJumpTarget()
                            + ", which can only be started as a whole");
        }
        moveTo(behavior, target);
    }

    /** Changes to another tree, at its root. An action may do this, as it may jump; a condition may not. */
    public void switchTo(Behavior<A> other) {
        Behavior<A> next = other.overriddenBy(behavior.overrides);
        moveTo(next, next.rules[0]);
    }

    private void moveTo(Behavior<A> next, Rule target) {
        if (inLane) {
            memory().deferred = () -> moveTo(next, target);
            return;
        }
        abandon(Set.of());
        if (next.rules != behavior.rules) {
            TreeContext<A> fresh = new TreeContext<>(next, agent);
            if (slots.length > 0) {
                System.arraycopy(slots, 0, fresh.sharedSlots(), 0, Control.FIRST_FREE);
            }
            become(fresh);
        }
        behavior = next;
        move(target);
    }

    void doDeferred() {
        Runnable deferred = memory == null ? null : memory.deferred;
        if (deferred != null) {
            memory().deferred = null;
            deferred.run();
        }
    }

    /**
     * Changes to an edited version of the tree, and stays at the rule with the same id. A rule without an id is found
     * by its position below the nearest ancestor that has one, if it has the same kind, action and parameters.
     *
     * @return whether the place was kept. If not, the agent starts afresh at that id, at the nearest ancestor whose id
     *     is still there, or at the root
     */
    public boolean reload(Behavior<A> edited) {
        requireOwnCursor();
        return goTo(edited.overriddenBy(behavior.overrides), Position.of(this), true);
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
        requireOwnCursor();
        EngineSave save = EngineSave.read(saved);
        String id = save.id();
        Rule rule = id == null
                ? current().map(Rule::nearestJumpTarget).orElse(null)
                : tree().rule(id).filter(Rule::isJumpTarget).orElse(null);
        // The bytes do not say so, but between steps nothing else leaves the flag clear at an action below the root.
        boolean running = rule != null
                && !save.firstRun()
                && rule.kind == Rule.Kind.ACTION
                && (rule.index > 0 || (current == 0 && midAction));
        abandon(running ? Set.of(rule) : Set.of());
        Lanes.setCursor(this, Lanes.pack(rule == null ? NO_RULE : rule.index, save.firstRun(), running));
        return id == null || rule != null;
    }

    /**
     * The place, the flags, the timers, the table and all that rules remember. Rules need no ids for this. Later versions can read it.
     *
     * @throws BehaviorTreeException naming an entry or a state that is an object of the game
     */
    public byte[] snapshot() {
        return snapshot(null);
    }

    /**
     * A {@link #snapshot()} in which a codec saves the game's objects.
     *
     * @since 1.1
     */
    public byte[] snapshot(@Nullable SnapshotCodec codec) {
        requireOwnCursor();
        return new Snapshot(Position.of(this), memory == null ? new Memory() : memory).toBytes(codec);
    }

    /**
     * Restores a {@link #snapshot()}, also into an edited tree. An action that runs both here and there is carried on with, and not abandoned.
     *
     * @return whether the place was found, as for {@link #reload}. The rest is restored in any case
     * @throws BehaviorTreeException if the bytes are not a snapshot; nothing is changed then
     */
    public boolean restoreSnapshot(byte[] bytes) {
        return restoreSnapshot(bytes, null);
    }

    /**
     * Restores a snapshot with the codec that saved it.
     *
     * @since 1.1
     */
    public boolean restoreSnapshot(byte[] bytes, @Nullable SnapshotCodec codec) {
        requireOwnCursor();
        Snapshot snapshot = Snapshot.read(bytes, codec);
        boolean exact = goTo(behavior, snapshot.position(), false);
        memory().replaceWith(snapshot.memory());
        return exact;
    }

    private boolean goTo(Behavior<A> next, Position position, boolean own) {
        TreeContext<A> target = new TreeContext<>(next, agent);
        boolean exact = position.putInto(target);
        Set<Rule> started = Position.started(target);
        abandon(exact && own ? Position.started(this) : exact ? started : Set.of());
        become(target);
        Lanes.setCursor(this, Lanes.cursorOf(target));
        List<Rule> refused = started.stream()
                .filter(rule -> rule.control != null && !rule.control.restore(this))
                .toList();
        if (!refused.isEmpty()) {
            // Others have taken the places of a semaphore since.
            started.stream().filter(rule -> !refused.contains(rule)).forEach(rule -> Lanes.leave(this, rule));
            midAction = false;
        }
        if (!exact || !refused.isEmpty()) {
            move(behavior.rules[current].nearestJumpTarget());
        }
        return exact && refused.isEmpty();
    }

    /** Takes over another context's tree, and what the rules of that tree remember. */
    private void become(TreeContext<A> other) {
        runawayLimit = runawayLimit == tree().runawayLimit ? other.runawayLimit : runawayLimit;
        behavior = other.behavior;
        slots = other.slots;
        if (memory != null || other.memory != null) {
            memory().states = other.memory == null ? null : other.memory.states;
        }
    }

    private void requireOwnCursor() {
        if (inLane) {
            throw new IllegalStateException(
                    "this cannot be done in a guard, or below a rule that runs its children itself; do it between steps");
        }
    }

    void move(Rule rule) {
        current = rule.index;
        firstRun = true;
        if (listener != null) {
            listener.moved(agent, rule);
        }
    }

    /** Ends all that is started, but does not tell the actions that are spared. */
    private void abandon(Set<Rule> spared) {
        long cursor = Lanes.cursorOf(this);
        midAction = false;
        Lanes.started(
                this,
                cursor,
                spared.isEmpty()
                        ? Lanes::leave
                        : (any, rule) -> {
                            if (rule.action().isEmpty() || !spared.contains(rule)) {
                                Lanes.leave(this, rule);
                            }
                        });
    }

    void abandoned(Rule rule) {
        abandoned(behavior, rule);
    }

    void abandoned(Behavior<A> owner, Rule rule) {
        if (listener != null) {
            listener.abandoned(agent, rule);
        }
        Abandon<A> callback = owner.registry.abandons.get(rule.action());
        if (callback != null) {
            int own = current;
            // The rule need not be the current one, but to its callback it is.
            current = owner.rules == behavior.rules && rule.kind == Rule.Kind.CUSTOM ? rule.index : own;
            callback.abandoned(agent, rule, this);
            current = rule.kind == Rule.Kind.CUSTOM ? own : current;
        }
    }
}
