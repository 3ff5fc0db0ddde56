package dev.ganglion.formats.aamp.binary;

import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.Trees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Keeps the bits of NaNs, which text spells all alike, as a hint that lists them in the order of the tree. */
public final class NanBits {
    private static final String HINT = "nans";
    private static final int USUAL = 0x7FC00000;
    private static final int MOST = 1024;

    private NanBits() {}

    /** The hints to write beside the text of an archive. */
    public static List<String> hintsOf(Aamp archive) {
        List<Integer> nans = of(archive.root());
        if (nans.size() > MOST || nans.stream().allMatch(bits -> bits == USUAL)) {
            return archive.hints();
        }
        List<String> hints = new ArrayList<>(archive.hints());
        hints.add(Layout.hint(HINT, Layout.hex(nans)));
        return hints;
    }

    /** Gives a tree that came from text its NaNs back, unless their number has changed. */
    public static ParameterList restore(ParameterList root, List<String> hints) {
        List<Integer> nans = Layout.unhex(Layout.byName(hints).get(HINT));
        if (nans.isEmpty() || nans.size() != of(root).size() || !nans.stream().allMatch(NanBits::isNan)) {
            return root;
        }
        Deque<Integer> left = new ArrayDeque<>(nans);
        return Trees.mapValues(root, value -> {
            if (!mayHoldNan(value)) {
                return value;
            }
            int[] elements = Words.elements(value);
            for (int i = 0; i < elements.length; i++) {
                elements[i] = Words.isFloat(value.type(), i) && isNan(elements[i]) ? left.remove() : elements[i];
            }
            return Words.fromElements(value.type(), elements);
        });
    }

    private static List<Integer> of(ParameterList root) {
        List<Integer> nans = new ArrayList<>();
        Trees.forEachValue(root, value -> {
            if (nans.size() <= MOST && mayHoldNan(value)) {
                int[] elements = Words.elements(value);
                for (int i = 0; i < elements.length; i++) {
                    if (isNan(elements[i]) && Words.isFloat(value.type(), i)) {
                        nans.add(elements[i]);
                    }
                }
            }
        });
        return nans;
    }

    private static boolean mayHoldNan(ParameterValue value) {
        return value instanceof ParameterValue.F32 real
                ? Float.isNaN(real.value())
                : !(value instanceof ParameterValue.Str) && !Words.isSingle(value);
    }

    private static boolean isNan(int bits) {
        return Float.isNaN(Float.intBitsToFloat(bits));
    }
}
