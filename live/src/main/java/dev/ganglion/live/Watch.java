package dev.ganglion.live;

import dev.ganglion.btree.Status;
import dev.ganglion.btree.TreeContext;
import dev.ganglion.btree.TreeListener;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The one agent that the studio looks at: its last ticks, and its breakpoints. */
final class Watch {
    private static final int KEPT_TICKS = 600;
    /** A pause ends by itself if the studio is silent for this long. */
    private static final long LEASE = TimeUnit.SECONDS.toNanos(4);

    private record Tick(long number, List<List<Object>> rows) {}

    final String agent;
    final TreeContext<?> watched;
    volatile boolean pausesGame;

    private final Runnable onPause;
    private final Deque<Tick> ticks = new ArrayDeque<>();
    private volatile Set<String> breakpoints = Set.of();
    private volatile long heard = System.nanoTime();
    private volatile boolean paused;
    private volatile boolean stepsOnce;
    private volatile String stoppedAt = "";
    private Map<String, Object> variables = Map.of();
    private long next;

    Watch(String agent, TreeContext<?> watched, Runnable onPause) {
        this.agent = agent;
        this.watched = watched;
        this.onPause = onPause;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isOf(TreeContext<?> context) {
        return context == watched;
    }

    boolean isPaused() {
        return paused && System.nanoTime() - heard < LEASE;
    }

    void direct(String command, boolean wholeGame, Set<String> rules) {
        paused = command.equals("pause") || (isPaused() && command.isEmpty());
        stepsOnce = command.equals("step") || (stepsOnce && command.isEmpty());
        stoppedAt = command.isEmpty() ? stoppedAt : "";
        heard = System.nanoTime();
        pausesGame = wholeGame;
        breakpoints = rules;
    }

    <A> Status step(TreeContext<A> context, float seconds) {
        if (isPaused()) {
            return Status.RUNNING;
        }
        List<List<Object>> rows = new ArrayList<>();
        // What differs from the end of the last tick, the game itself has set.
        variables(context).forEach((name, value) -> {
            if (!value.equals(variables.get(name))) {
                rows.add(List.of("given", name, value));
            }
        });
        TreeListener<? super A> own = context.listener().orElse(null);
        context.setListener(new Recorder<>(own, rows));
        Status result;
        try {
            result = context.step(seconds);
        } finally {
            context.setListener(own);
        }
        variables = variables(context);
        variables.forEach((name, value) -> rows.add(List.of("variable", name, value)));
        context.active().forEach(rule -> rows.add(List.of("active", rule)));
        rows.add(List.of("tick", next, seconds, result));
        synchronized (ticks) {
            ticks.add(new Tick(next++, rows));
            if (ticks.size() > KEPT_TICKS) {
                ticks.remove();
            }
        }
        String hit = breakpoints.isEmpty()
                ? ""
                : rows.stream()
                        .filter(row -> row.get(0).equals("enter"))
                        .map(row -> row.get(1).toString())
                        .filter(breakpoints::contains)
                        .findFirst()
                        .orElse("");
        if (stepsOnce || !hit.isEmpty()) {
            stoppedAt = hit;
            stepsOnce = false;
            paused = true;
            onPause.run();
        }
        return result;
    }

    /** Under the names that scenarios use. An object of the game's is described here, where that is safe. */
    private static Map<String, Object> variables(TreeContext<?> context) {
        Map<String, Object> all = new HashMap<>();
        context.table()
                .toMap()
                .forEach((name, value) -> all.put(
                        name, value instanceof Number || value instanceof Boolean ? value : String.valueOf(value)));
        context.flags().toSet().forEach(flag -> all.put("flags." + flag, true));
        context.timers().toMap().forEach((timer, left) -> all.put("timer." + timer, left));
        return all;
    }

    /** Adds the ticks after one, and how the agent stands. */
    void report(long known, List<List<String>> rows) {
        boolean isPaused = isPaused();
        List<Tick> all;
        synchronized (ticks) {
            all = List.copyOf(ticks);
        }
        all.stream()
                .filter(tick -> tick.number > known)
                .flatMap(tick -> tick.rows.stream())
                .forEach(row -> rows.add(row.stream().map(String::valueOf).toList()));
        rows.add(List.of("state", Boolean.toString(isPaused), stoppedAt, Reloads.nameOf(watched.tree())));
    }
}
