package dev.ganglion.formats.debtree.named;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The difference between two spellings of the same rules. Their sections correspond, so it takes linear time. */
final class LineDiff {
    /** At a line, drop so many and put these in their place. */
    record Change(int line, int drop, List<String> lines) {}

    private LineDiff() {}

    /** Each list of starts has the index of every section's first line, and then the number of lines. */
    static List<Change> between(List<String> from, List<Integer> fromStarts, List<String> to, List<Integer> toStarts) {
        List<Change> changes = new ArrayList<>();
        int fromDone = 0;
        int toDone = 0;
        for (int section = 0; section + 1 < fromStarts.size(); section++) {
            Map<String, Deque<Integer>> places = new HashMap<>();
            for (int line = toStarts.get(section); line < toStarts.get(section + 1); line++) {
                places.computeIfAbsent(to.get(line), text -> new ArrayDeque<>()).add(line);
            }
            for (int line = fromStarts.get(section); line < fromStarts.get(section + 1); line++) {
                Deque<Integer> same = places.get(from.get(line));
                Integer match = same == null ? null : same.poll();
                while (match != null && match < toDone) {
                    match = requireNonNull(same).poll();
                }
                if (match != null) {
                    add(changes, fromDone, line, to.subList(toDone, match));
                    fromDone = line + 1;
                    toDone = match + 1;
                }
            }
        }
        add(changes, fromDone, from.size(), to.subList(toDone, to.size()));
        return changes;
    }

    private static void add(List<Change> changes, int start, int end, List<String> lines) {
        if (end > start || !lines.isEmpty()) {
            changes.add(new Change(start, end - start, lines));
        }
    }

    /** A change that overlaps an earlier one is left out. */
    static List<String> apply(List<String> lines, List<Change> changes) {
        List<String> out = new ArrayList<>();
        int done = 0;
        for (Change change :
                changes.stream().sorted(Comparator.comparingInt(Change::line)).toList()) {
            if (change.line >= done) {
                out.addAll(lines.subList(done, change.line));
                out.addAll(change.lines);
                done = Math.min(lines.size(), change.line + change.drop);
            }
        }
        out.addAll(lines.subList(done, lines.size()));
        return out;
    }
}
