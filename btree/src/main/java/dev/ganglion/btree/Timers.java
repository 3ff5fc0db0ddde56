package dev.ganglion.btree;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** One agent's named countdowns, in seconds. They move only when {@linkplain #advance advanced}. */
public final class Timers {
    private final Map<String, Integer> slots = new HashMap<>();
    private float[] left = new float[2];

    Timers() {}

    /**
     * Creates or restarts a timer.
     *
     * @throws BehaviorTreeException past the engine's limits of 255 bytes in a name and 65,535 timers
     */
    public void start(String name, float seconds) {
        Integer slot = slots.get(name);
        if (slot == null) {
            slot = slots.size();
            Limit.TIMER_NAME.check(name.getBytes(UTF_8).length, Location.NOWHERE);
            Limit.TIMERS.check(slot + 1L, Location.NOWHERE);
            slots.put(name, slot);
            if (slot == left.length) {
                left = Arrays.copyOf(left, 2 * slot);
            }
        }
        left[slot] = seconds > 0 ? seconds : 0;
    }

    /** Leaves a timer with no time, if it exists. */
    public void stop(String name) {
        if (slots.containsKey(name)) {
            start(name, 0);
        }
    }

    /** The seconds left; 0 for a timer that was never started. */
    public float remaining(String name) {
        Integer slot = slots.get(name);
        return slot == null ? 0 : left[slot];
    }

    /** Whether the timer has time left. */
    public boolean isRunning(String name) {
        return remaining(name) > 0;
    }

    /** Takes time off every timer, stopping at 0. {@link TreeContext#step(float)} does this. */
    public void advance(float seconds) {
        for (int slot = slots.size() - 1; slot >= 0; slot--) {
            float rest = left[slot] - seconds;
            left[slot] = rest > 0 ? rest : 0;
        }
    }

    /** Removes every timer. */
    public void clear() {
        slots.clear();
    }

    /** A sorted copy of the timers, with the seconds left. */
    public Map<String, Float> toMap() {
        Map<String, Float> copy = new TreeMap<>();
        slots.forEach((name, slot) -> copy.put(name, left[slot]));
        return copy;
    }

    @Override
    public String toString() {
        return toMap().toString();
    }
}
