package dev.ganglion.btree;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Two bits that the whole game can see, <i>fired</i> and <i>ever fired</i>. Safe for use by many threads. */
public final class Trigger {
    /** What can be done to a trigger. */
    public enum Change {
        /** Sets both bits. */
        FIRE,
        /** Clears <i>fired</i>. */
        RESET,
        /** Fires, and then resets. */
        PULSE,
        /** Clears both bits. */
        FULL_RESET
    }

    /** What can be asked of a trigger. */
    public enum State {
        FIRED,
        NOT_FIRED,
        EVER_FIRED,
        NEVER_FIRED
    }

    private static final int FIRED = 1;
    private static final int EVER_FIRED = 2;

    private final String name;
    private final AtomicInteger bits = new AtomicInteger();
    private final Listeners<Consumer<Trigger>> listeners = new Listeners<>();

    Trigger(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    /** Changes the trigger, and calls the listeners at once each time that its bits change. */
    public void apply(Change change) {
        switch (change) {
            case FIRE -> update(0, FIRED | EVER_FIRED);
            case RESET -> update(EVER_FIRED, 0);
            case FULL_RESET -> update(0, 0);
            case PULSE -> {
                apply(Change.FIRE);
                apply(Change.RESET);
            }
        }
    }

    private void update(int keep, int set) {
        int before;
        int after;
        do {
            before = bits.get();
            after = (before & keep) | set;
        } while (!bits.compareAndSet(before, after));
        List<Consumer<Trigger>> all = listeners.all();
        for (int i = 0; before != after && i < all.size(); i++) {
            all.get(i).accept(this);
        }
    }

    public boolean is(State state) {
        return switch (state) {
            case FIRED -> (bits.get() & FIRED) != 0;
            case NOT_FIRED -> (bits.get() & FIRED) == 0;
            case EVER_FIRED -> (bits.get() & EVER_FIRED) != 0;
            case NEVER_FIRED -> (bits.get() & EVER_FIRED) == 0;
        };
    }

    public void addListener(Consumer<Trigger> listener) {
        listeners.add(listener);
    }

    public void removeListener(Consumer<Trigger> listener) {
        listeners.remove(listener);
    }

    /** An action that makes this change and succeeds. */
    public <A> Action<A> action(Change change) {
        return (agent, context) -> {
            apply(change);
            return Status.SUCCESS;
        };
    }

    /** A condition that the trigger is in this state. */
    public <A> Condition<A> condition(State state) {
        return (agent, context) -> is(state);
    }

    @Override
    public String toString() {
        return name;
    }
}
