package dev.ganglion.formats.baev.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.TextNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a string pool differs from the one that the writer would make: the strings that nothing uses and those that
 * stand elsewhere, each placed after a neighbour, so that they survive edits to the others.
 */
public final class PoolHint {
    private static final String KEY = "Strings";

    /** Strings that stand together; {@code after} is null at the start of the pool. */
    private record Run(@Nullable String after, boolean used, List<String> strings) {}

    private final List<Run> runs;

    private PoolHint(List<Run> runs) {
        this.runs = runs;
    }

    public static PoolHint between(List<String> usual, List<String> stored) {
        Map<String, Integer> unplaced = new HashMap<>();
        for (int i = 0; i < usual.size(); i++) {
            unplaced.put(usual.get(i), i);
        }
        int[] ranks = new int[stored.size()];
        for (int i = 0; i < ranks.length; i++) {
            ranks[i] = Objects.requireNonNullElse(unplaced.remove(stored.get(i)), -1);
        }
        BitSet inPlace = longestAscent(ranks);
        List<Run> runs = new ArrayList<>();
        String anchor = null;
        Run run = null;
        for (int i = 0; i < ranks.length; i++) {
            if (inPlace.get(i)) {
                anchor = stored.get(i);
                run = null;
                continue;
            }
            if (run == null || run.used() != (ranks[i] >= 0)) {
                run = new Run(anchor, ranks[i] >= 0, new ArrayList<>());
                runs.add(run);
            }
            run.strings().add(stored.get(i));
        }
        return new PoolHint(runs);
    }

    /** The positions of a longest rising subsequence, leaving out negative ranks. */
    private static BitSet longestAscent(int[] ranks) {
        int[] tailRanks = new int[ranks.length];
        int[] tails = new int[ranks.length];
        int[] before = new int[ranks.length];
        int length = 0;
        for (int i = 0; i < ranks.length; i++) {
            if (ranks[i] >= 0) {
                int at = -Arrays.binarySearch(tailRanks, 0, length, ranks[i]) - 1;
                tailRanks[at] = ranks[i];
                tails[at] = i;
                before[i] = at == 0 ? -1 : tails[at - 1];
                length = Math.max(length, at + 1);
            }
        }
        BitSet chosen = new BitSet();
        for (int i = length == 0 ? -1 : tails[length - 1]; i >= 0; i = before[i]) {
            chosen.set(i);
        }
        return chosen;
    }

    public boolean isEmpty() {
        return runs.isEmpty();
    }

    /** The pool to store, given the one that the writer would make now. */
    public List<String> apply(List<String> usual) {
        Set<String> staying = new LinkedHashSet<>(usual);
        Map<@Nullable String, List<String>> followers = new LinkedHashMap<>();
        for (Run run : runs) {
            List<String> list = followers.computeIfAbsent(run.after(), key -> new ArrayList<>());
            for (String text : run.strings()) {
                if (isStorable(text) && (!run.used() || staying.remove(text))) {
                    list.add(text);
                }
            }
        }
        List<String> pool = new ArrayList<>(Objects.requireNonNullElse(followers.remove(null), List.of()));
        for (String text : staying) {
            pool.add(text);
            pool.addAll(Objects.requireNonNullElse(followers.remove(text), List.of()));
        }
        followers.values().forEach(pool::addAll);
        return pool;
    }

    private static boolean isStorable(String text) {
        return text.indexOf(0) < 0 && UTF_8.newEncoder().canEncode(text);
    }

    /** Adds this hint to an open object, unless it is empty. */
    public void write(JsonWriter json) {
        if (!isEmpty()) {
            json.key(KEY).array(runs, run -> {
                json.oneLine().beginObject();
                if (run.after() != null) {
                    json.key("After").value(run.after());
                }
                json.key(run.used() ? "Moved" : "Unused").array(run.strings(), json::value);
                json.endObject();
            });
        }
    }

    public static PoolHint read(Fields hints) {
        return new PoolHint(hints.list(KEY, node -> {
            Fields run = Fields.of(node, "a run of strings");
            boolean used = run.has("Moved");
            return new Run(
                    run.optional("After").map(TextNode::asString).orElse(null),
                    used,
                    run.list(used ? "Moved" : "Unused", TextNode::asString));
        }));
    }
}
