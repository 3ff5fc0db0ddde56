package dev.ganglion.btree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One agent's named countdowns, in seconds. They move only when {@linkplain #advance advanced}. */
public final class Timers {
    // Most agents have one timer, which needs no table.
    private @Nullable String first;
    private float firstLeft;
    private @Nullable More more;

    private static final class More {
        final Map<String, Integer> slots = new HashMap<>();
        float[] left = new float[2];
    }

    Timers() {}

    /**
     * Creates or restarts a timer.
     *
     * @throws BehaviorTreeException past the engine's limits of 255 bytes in a name and 65,535 timers
     */
    public void start(String name, float seconds) {
        if (!has(name)) {
            add(name);
        }
        if (more == null || name.equals(first)) {
            firstLeft = seconds > 0 ? seconds : 0;
        } else {
            more.left[requireNonNull(more.slots.get(name))] = seconds > 0 ? seconds : 0;
        }
    }

    private boolean has(String name) {
        return name.equals(first) || (more != null && more.slots.containsKey(name));
    }

    private void add(String name) {
        Limit.TIMER_NAME.check(name.getBytes(UTF_8).length, Location.NOWHERE);
        if (first == null) {
            first = name;
            return;
        }
        more = more != null ? more : new More();
        int slot = more.slots.size();
        Limit.TIMERS.check(slot + 2L, Location.NOWHERE);
        more.slots.put(name, slot);
        if (slot == more.left.length) {
            more.left = Arrays.copyOf(more.left, 2 * slot);
        }
    }

    /** Leaves a timer with no time, if it exists. */
    public void stop(String name) {
        if (has(name)) {
            start(name, 0);
        }
    }

    /** The seconds left; 0 for a timer that was never started. */
    public float remaining(String name) {
        if (name.equals(first)) {
            return firstLeft;
        }
        Integer slot = more == null ? null : more.slots.get(name);
        return slot == null ? 0 : requireNonNull(more).left[slot];
    }

    /** Whether the timer has time left. */
    public boolean isRunning(String name) {
        return remaining(name) > 0;
    }

    /** Takes time off every timer, stopping at 0. {@link TreeContext#step(float)} does this. */
    public void advance(float seconds) {
        firstLeft = less(firstLeft, seconds);
        for (int slot = 0; more != null && slot < more.slots.size(); slot++) {
            more.left[slot] = less(more.left[slot], seconds);
        }
    }

    private static float less(float left, float seconds) {
        return left - seconds > 0 ? left - seconds : 0;
    }

    /** Removes every timer. */
    public void clear() {
        first = null;
        more = null;
    }

    /** A sorted copy of the timers, with the seconds left. */
    public Map<String, Float> toMap() {
        Map<String, Float> copy = new TreeMap<>();
        if (first != null) {
            copy.put(first, remaining(first));
        }
        if (more != null) {
            more.slots.keySet().forEach(name -> copy.put(name, remaining(name)));
        }
        return copy;
    }

    @Override
    public String toString() {
        return toMap().toString();
    }
}
