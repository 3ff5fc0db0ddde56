package dev.ganglion.core.walk;

import static java.util.Objects.requireNonNull;

import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Pairs the equal items of two lists, in order. */
public final class Pairing {
    private static final int MOST_COMPARED = 2500;

    private Pairing() {}

    /** For each item of {@code after}, the position in {@code before} that it pairs with, or -1. */
    public static <T> int[] of(List<T> before, List<T> after) {
        int[] pairs = new int[after.size()];
        Arrays.fill(pairs, -1);
        // The library's time grows with the number of differences, so what the other list lacks is left out.
        List<Integer> old = shared(before, after);
        List<Integer> now = shared(after, before);
        List<Change> changes = new ArrayList<>(new MyersDiffWithLinearSpace<T>()
                .computeDiff(
                        old.stream().map(before::get).toList(),
                        now.stream().map(after::get).toList(),
                        null));
        changes.add(new Change(DeltaType.EQUAL, old.size(), old.size(), now.size(), now.size()));
        int from = 0;
        int to = 0;
        int count = 0;
        for (Change change : changes) {
            for (; from < change.startOriginal; count++) {
                pairs[now.get(to++)] = old.get(from++);
            }
            from = change.endOriginal;
            to = change.endRevised;
        }
        // Among equal items, one that was edited in its place must not shift its neighbours.
        int[] inPlace = IntStream.range(0, after.size())
                .map(i -> i < before.size() && before.get(i).equals(after.get(i)) ? i : -1)
                .toArray();
        return IntStream.of(inPlace).filter(i -> i >= 0).count() >= count ? inPlace : pairs;
    }

    private static <T> List<Integer> shared(List<T> items, List<T> others) {
        Set<T> known = new HashSet<>(others);
        return IntStream.range(0, items.size())
                .filter(i -> known.contains(items.get(i)))
                .boxed()
                .toList();
    }

    /** A stretch of one list that gives way to a stretch of the other. Each end is exclusive. */
    public record Gap(int from, int to, int newFrom, int newTo) {}

    /** What lies between the pairs that {@link #of} gave. */
    public static List<Gap> gaps(int[] pairs, int sizeBefore) {
        List<Gap> gaps = new ArrayList<>();
        for (int i = 0, from = 0, newFrom = 0; i <= pairs.length; i++) {
            int to = i < pairs.length ? pairs[i] : sizeBefore;
            if (to >= 0) {
                if (to > from || i > newFrom) {
                    gaps.add(new Gap(from, to, newFrom, i));
                }
                from = to + 1;
                newFrom = i + 1;
            }
        }
        return gaps;
    }

    /**
     * Pairs the keys of two tables whose values are lists: equal ones under one key, and then those that are each other's
     * one best match and share at least so much. A key that both still have pairs with itself.
     *
     * @return the key in {@code before} for each in {@code after} that has one
     */
    public static <T> Map<String, String> bestMatches(
            Map<String, List<T>> before, Map<String, List<T>> after, double least) {
        Map<String, String> pairs = new HashMap<>();
        after.forEach((key, value) -> pairs.compute(key, (any, none) -> value.equals(before.get(key)) ? key : null));
        List<String> old =
                before.keySet().stream().filter(key -> !pairs.containsKey(key)).toList();
        List<String> now =
                after.keySet().stream().filter(key -> !pairs.containsKey(key)).toList();
        double[][] shares = new double[(long) old.size() * now.size() > MOST_COMPARED ? 0 : now.size()][old.size()];
        for (int i = 0; i < shares.length; i++) {
            for (int j = 0; j < old.size(); j++) {
                List<T> a = requireNonNull(before.get(old.get(j)));
                List<T> b = requireNonNull(after.get(now.get(i)));
                shares[i][j] = IntStream.of(of(a, b)).filter(at -> at >= 0).count()
                        / (double) Math.max(1, Math.max(a.size(), b.size()));
            }
        }
        for (int i = 0; i < shares.length; i++) {
            for (int j = 0; j < old.size(); j++) {
                int column = j;
                double share = shares[i][j];
                if (share >= least
                        && DoubleStream.of(shares[i])
                                        .filter(other -> other >= share)
                                        .count()
                                == 1
                        && Stream.of(shares).filter(row -> row[column] >= share).count() == 1) {
                    pairs.put(now.get(i), old.get(j));
                }
            }
        }
        now.stream()
                .filter(key -> old.contains(key) && !pairs.containsValue(key))
                .forEach(key -> pairs.putIfAbsent(key, key));
        return pairs;
    }
}
