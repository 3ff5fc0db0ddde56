package dev.ganglion.live;

import dev.ganglion.btree.TreeContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;

/** The game's agents. They are counted for one frame when the studio asks, so that no other frame pays for it. */
final class Census {
    private static final long LONGEST = TimeUnit.SECONDS.toNanos(1);

    private final Map<TreeContext<?>, String> numbers = new WeakHashMap<>();
    private Map<TreeContext<?>, List<String>> counted = Map.of();
    private Map<TreeContext<?>, List<String>> seen = new LinkedHashMap<>();
    private volatile boolean counting;
    private long began;
    private int repeats;
    private int lastNumber;

    boolean isCounting() {
        return counting;
    }

    /** Notes an agent, on the game's thread, and says whether that ended the count. */
    boolean count(TreeContext<?> context) {
        if (!counting) {
            return false;
        }
        synchronized (this) {
            if (!seen.containsKey(context)) {
                seen.put(
                        context,
                        List.of(
                                "agent",
                                numbers.computeIfAbsent(context, any -> Integer.toString(++lastNumber)),
                                String.valueOf(context.agent()),
                                Reloads.nameOf(context.tree())));
                repeats = 0;
            }
            // Some games step each agent only in every few frames.
            if (++repeats > 4 * seen.size() + 1 || System.nanoTime() - began > LONGEST) {
                counted = seen;
                counting = false;
            }
            return !counting;
        }
    }

    /** The last count. It starts the next. */
    synchronized List<List<String>> rows() {
        if (!counting) {
            seen = new LinkedHashMap<>();
            began = System.nanoTime();
            counting = true;
        }
        return List.copyOf(counted.values());
    }

    synchronized List<TreeContext<?>> contexts() {
        return List.copyOf(counted.keySet());
    }

    synchronized Optional<TreeContext<?>> context(String number) {
        return numbers.entrySet().stream()
                .filter(each -> each.getValue().equals(number))
                .<TreeContext<?>>map(Map.Entry::getKey)
                .findFirst();
    }

    /** Lets go of the agents, so that the game can. */
    synchronized void clear() {
        counting = false;
        counted = Map.of();
        seen = new LinkedHashMap<>();
    }
}
