package dev.ganglion.formats.aamp.text;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Scalar;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Finds keys that occur twice among siblings. */
public final class Repeats {
    private static final int FEW = 128;
    private static final int[] NONE = {};

    private Repeats() {}

    /** For each key, the position of the first that equals it; nothing at all if no key repeats. */
    public static int[] firstPositions(int[] keys) {
        if (!(keys.length <= FEW ? anyAmongFew(keys) : anyAmongMany(keys))) {
            return NONE;
        }
        Map<Integer, Integer> firsts = new HashMap<>(2 * keys.length);
        int[] positions = new int[keys.length];
        for (int i = 0; i < keys.length; i++) {
            positions[i] = Objects.requireNonNullElse(firsts.putIfAbsent(keys[i], i), i);
        }
        return firsts.size() == keys.length ? NONE : positions;
    }

    public static <T> int[] firstPositions(List<T> members, ToIntFunction<T> keyOf) {
        int[] keys = new int[members.size()];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = keyOf.applyAsInt(members.get(i));
        }
        return firstPositions(keys);
    }

    /** Keys are hashes already, so their low bits tell most of them apart without a comparison. */
    private static boolean anyAmongFew(int[] keys) {
        long low = 0;
        long high = 0;
        for (int i = 0; i < keys.length; i++) {
            boolean suspect = ((low >>> keys[i]) & (high >>> (keys[i] >>> 6)) & 1) != 0;
            for (int j = 0; suspect && j < i; j++) {
                if (keys[i] == keys[j]) {
                    return true;
                }
            }
            low |= 1L << keys[i];
            high |= 1L << (keys[i] >>> 6);
        }
        return false;
    }

    public static GanglionException error(Scalar key, Scalar first) {
        return key.error("the key '" + key.text() + "' is repeated; it is on line " + first.line() + " too"
                + (first.text().equals(key.text()) ? "" : ", as '" + first.text() + "'") + ". Keep one");
    }

    private static boolean anyAmongMany(int[] keys) {
        int[] sorted = keys.clone();
        Arrays.sort(sorted);
        return IntStream.range(1, sorted.length).anyMatch(i -> sorted[i] == sorted[i - 1]);
    }
}
