package dev.ganglion.toolkit.run;

import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A trace for people: what changed on each tick, with quiet stretches folded. It keeps only the last tick. */
public final class Timeline implements Consumer<Event> {
    private static final int MOST_NAMES = 6;

    private final Consumer<String> out;
    private final List<String> assumed = new ArrayList<>();
    private List<String> previous = List.of();
    private List<String> current = new ArrayList<>();
    private Set<String> active = Set.of();
    /** Which of the lines of the previous and the current tick say that a node was entered or left. */
    private Set<String> previousMoves = Set.of();

    private Set<String> moves = new HashSet<>();
    private final Set<String> entered = new HashSet<>();
    private int quietSince = -1;

    /** A timeline that hands each line to {@code out}. */
    public Timeline(Consumer<String> out) {
        this.out = out;
    }

    /** One event in words; empty for those that only sum up. */
    public static String describe(Event event) {
        if (event instanceof Event.Call call) {
            return (call.text().isEmpty() ? call.name() : call.text())
                    + (call.value() instanceof Value.None
                            ? ""
                            : " -> " + call.value().toNode());
        } else if (event instanceof Event.Enter enter) {
            return "enter " + enter.node();
        } else if (event instanceof Event.Leave leave) {
            return "leave " + leave.node();
        } else if (event instanceof Event.Set set) {
            return "set " + set.name() + " = " + set.value().toNode();
        } else if (event instanceof Event.Note note) {
            return note.text();
        }
        return event instanceof Event.Fault fault
                ? "FAULT" + (fault.node().isEmpty() ? "" : " at " + fault.node()) + ": " + fault.message()
                : "";
    }

    @Override
    public void accept(Event event) {
        if (event instanceof Event.Tick tick) {
            tick(tick);
        } else if (event instanceof Event.Assumed assumption) {
            assumed.add(assumption.subject() + ": " + assumption.message());
        } else if (event instanceof Event.End end) {
            fold(end.tick());
            out.accept("");
            out.accept("Ran " + end.tick() + (end.tick() == 1 ? " tick" : " ticks") + ". "
                    + (end.outcome().isEmpty() ? "No outcome." : "Outcome: " + end.outcome() + "."));
            if (!assumed.isEmpty()) {
                out.accept("Assumed:");
                assumed.forEach(line -> out.accept("  " + line));
            }
        } else {
            String line = describe(event);
            // Two nodes may make the same call in successive ticks, and the second must not pass for the first.
            if (event instanceof Event.Enter enter) {
                entered.add(enter.node());
            } else if (event instanceof Event.Call call && entered.contains(call.node())) {
                moves.add(line);
            }
            current.add(line);
            if (event instanceof Event.Enter || event instanceof Event.Leave) {
                moves.add(line);
            }
        }
    }

    private void tick(Event.Tick tick) {
        Set<String> now = new LinkedHashSet<>(tick.active());
        if (moves.isEmpty() && !now.equals(active)) {
            List<String> fresh = now.stream().filter(id -> !active.contains(id)).toList();
            current.add(fresh.isEmpty() ? "active: " + some(tick.active()) : "now active: " + some(fresh));
        }
        if (tick.playing() != null) {
            current.add("playing: "
                    + some(tick.playing().stream()
                            .map(clip -> clip.name()
                                    + (clip.weight() == 1 ? "" : " " + Math.round(100 * clip.weight()) + "%"))
                            .toList()));
        }
        if (!tick.result().isEmpty()) {
            current.add("result: " + tick.result());
        }
        // A way through the nodes makes sense only whole, so it is left out only if it is the same as before.
        boolean sameWay = moves.equals(previousMoves);
        // A line that comes several times is shown each time, unless the tick before had it just as often.
        Map<String, Long> before = counts(previous);
        Map<String, Long> times = counts(current);
        List<String> changes = current.stream()
                .filter(line ->
                        !Objects.equals(before.get(line), times.get(line)) || (!sameWay && moves.contains(line)))
                .toList();
        if (changes.isEmpty()) {
            quietSince = quietSince < 0 ? tick.tick() : quietSince;
        } else {
            fold(tick.tick());
            for (int i = 0; i < changes.size(); i++) {
                line(i == 0 ? Integer.toString(tick.tick()) : "", changes.get(i));
            }
        }
        previous = current;
        current = new ArrayList<>();
        active = now;
        previousMoves = moves;
        moves = new HashSet<>();
        entered.clear();
    }

    private static String some(List<String> names) {
        return names.isEmpty()
                ? "nothing"
                : String.join(", ", names.subList(0, Math.min(MOST_NAMES, names.size())))
                        + (names.size() > MOST_NAMES ? " and " + (names.size() - MOST_NAMES) + " more" : "");
    }

    private void fold(int until) {
        if (quietSince >= 0 && until - quietSince > 1) {
            line(quietSince + "-" + (until - 1), "(nothing new)");
        }
        quietSince = -1;
    }

    private void line(String ticks, String text) {
        out.accept(" ".repeat(Math.max(0, 9 - ticks.length())) + ticks + "  " + text.replace("\n", "\\n"));
    }

    private static Map<String, Long> counts(List<String> lines) {
        return lines.stream().collect(Collectors.groupingBy(line -> line, Collectors.counting()));
    }
}
