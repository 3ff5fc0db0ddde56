package dev.ganglion.btree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where a context stands and what its rules remember, by bookmarks, so that it can be put into an edited tree.
 *
 * @param cursors the context's own, and then those of the lanes that run
 * @param shared the clock and the state of the random numbers; empty if the tree has no use for them
 */
record Position(List<Cursor> cursors, List<Part> parts, List<Long> shared) {
    record Cursor(Bookmark place, boolean firstRun, boolean midAction) {}

    /** What one rule remembers, and whether it has a {@link Control} that is started. */
    record Part(
            Bookmark place,
            String key,
            boolean started,
            List<Long> slots,
            @Nullable Object state) {}

    static Position of(TreeContext<?> context) {
        Rule[] rules = context.behavior.rules;
        List<Cursor> cursors = new ArrayList<>(List.of(cursor(rules, Lanes.cursorOf(context))));
        List<Part> parts = new ArrayList<>();
        Set<Rule> started = started(context);
        for (Rule rule : context.slots.length > 0 || context.hasStates() ? rules : new Rule[0]) {
            if (rule.lane != Lanes.NONE && Lanes.isRunning(context, rule)) {
                cursors.add(cursor(rules, context.slots[rule.lane]));
            }
            Control control = rule.control;
            Object state = context.stateOf(rule);
            if (control != null || state != null) {
                parts.add(new Part(
                        Bookmark.of(rule),
                        rule.toString(),
                        control != null && started.contains(rule),
                        control == null ? List.of() : slots(context, control.slot, control.slots),
                        state));
            }
        }
        return new Position(cursors, parts, slots(context, 0, Math.min(context.slots.length, Control.FIRST_FREE)));
    }

    private static Cursor cursor(Rule[] rules, long packed) {
        int current = Lanes.current(packed);
        return new Cursor(
                current == TreeContext.NO_RULE ? Bookmark.NOWHERE : Bookmark.of(rules[current]),
                Lanes.firstRun(packed),
                Lanes.midAction(packed));
    }

    private static List<Long> slots(TreeContext<?> context, int from, int count) {
        return Arrays.stream(context.slots, from, from + count).boxed().toList();
    }

    /** The rules that a context has started and not finished, children first. */
    static Set<Rule> started(TreeContext<?> context) {
        Set<Rule> started = new LinkedHashSet<>();
        Lanes.started(context, Lanes.cursorOf(context), (any, rule) -> started.add(rule));
        return started;
    }

    /**
     * Puts as much as fits into a context that has not run. Gives whether every cursor found its place, below the same
     * started rules. If not, the context is to start afresh at its current rule.
     */
    boolean putInto(TreeContext<?> context) {
        BehaviorTree tree = context.tree();
        for (int i = 0; i < shared.size(); i++) {
            context.sharedSlots()[i] = shared.get(i);
        }
        boolean exact = true;
        Set<Rule> expected = new HashSet<>();
        for (Part part : parts) {
            Bookmark.Found found = part.place.findIn(tree);
            Control control = found.rule().control;
            boolean fits = found.exact() && part.slots.size() == (control == null ? 0 : control.slots);
            for (int i = 0; fits && i < part.slots.size(); i++) {
                context.slots[requireNonNull(control).slot + i] = part.slots.get(i);
            }
            if (fits && part.state != null) {
                context.setState(found.rule(), part.state);
            }
            if (part.started) {
                exact &= fits && expected.add(found.rule());
            }
        }
        Set<Rule> tops = new HashSet<>();
        Rule own = cursors.get(0).place.findIn(tree).rule();
        for (Cursor cursor : cursors) {
            Bookmark.Found found = cursor.place.findIn(tree);
            Rule top = found.rule();
            while (!top.top) {
                top = requireNonNull(top.parent);
            }
            boolean canRun = found.rule().runner != null || found.rule().kind.mostChildren() == 0;
            long packed = Lanes.pack(found.rule().index, cursor.firstRun, cursor.midAction && canRun);
            // A lane must lie right below a rule that is started.
            exact &= found.exact()
                    && (tops.isEmpty() ? top.parent == null : top.lane != Lanes.NONE && expected.contains(top.parent))
                    && tops.add(top);
            if (exact && top.parent == null) {
                Lanes.setCursor(context, packed);
            } else if (exact) {
                context.slots[top.lane] = packed;
            }
        }
        if (exact
                && started(context).stream()
                        .filter(rule -> rule.control != null)
                        .collect(Collectors.toSet())
                        .equals(expected)) {
            return true;
        }
        tops.stream().filter(top -> top.lane != Lanes.NONE).forEach(top -> context.slots[top.lane] = 0);
        Lanes.setCursor(context, Lanes.pack(own.nearestJumpTarget().index, true, false));
        return false;
    }
}
