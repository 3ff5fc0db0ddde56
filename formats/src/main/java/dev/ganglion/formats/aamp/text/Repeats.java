package dev.ganglion.formats.aamp.text;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Scalar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** Finds keys that occur twice among siblings. */
public final class Repeats {
    private static final int FEW = 24;
    private static final int[] NONE = {};

    private Repeats() {}

    /** For each key, the position of the first that equals it; nothing at all if no key repeats. */
    public static int[] firstPositions(int[] keys) {
        if (keys.length <= FEW && !anyAmongFew(keys)) {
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

    private static boolean anyAmongFew(int[] keys) {
        for (int i = 1; i < keys.length; i++) {
            for (int j = 0; j < i; j++) {
                if (keys[i] == keys[j]) {
                    return true;
                }
            }
        }
        return false;
    }

    public static GanglionException error(Scalar key, Scalar first) {
        return key.error("the key '" + key.text() + "' is repeated; it is on line " + first.line() + " too"
                + (first.text().equals(key.text()) ? "" : ", as '" + first.text() + "'") + ". Keep one");
    }
}
