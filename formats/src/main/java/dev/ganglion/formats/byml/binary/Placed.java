package dev.ganglion.formats.byml.binary;

import dev.ganglion.formats.byml.BymlNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A value that lies at an offset of its own, with what the order of the file's bytes can be read back from. */
final class Placed {
    static final int NO_POOL = Integer.MAX_VALUE;

    final int offset;
    final int type;

    @Nullable
    BymlNode node;

    /** Where the last byte in or below it lies. */
    int end;

    /** The lowest offset of a pooled value in or below it. */
    int pool = NO_POOL;

    /** How many nodes it stands for, and how deep they go. */
    long size = 1;

    int height;

    Placed(int offset, int type) {
        this.offset = offset;
        this.type = type;
    }

    /** Whether the children that are new follow one another from a cursor, when they are taken forwards or backwards. */
    static boolean follow(@Nullable Placed[] children, int start, boolean backwards) {
        int cursor = start;
        for (int i = 0; i < children.length; i++) {
            Placed child = children[backwards ? children.length - 1 - i : i];
            if (child != null) {
                if (child.offset > cursor && child.type != Types.ALIGNED_BINARY) {
                    return false;
                }
                cursor = Math.max(cursor, child.end);
            }
        }
        return true;
    }

    static boolean poolAscends(@Nullable Placed[] children) {
        int last = 0;
        for (Placed child : children) {
            if (child != null && child.pool != NO_POOL) {
                if (child.pool < last) {
                    return false;
                }
                last = child.pool;
            }
        }
        return true;
    }

    /** The positions of the children that have some offset, in the order of those. */
    static List<Integer> by(@Nullable Placed[] children, ToIntFunction<Placed> offset) {
        long[] found = new long[children.length];
        int count = 0;
        for (int i = 0; i < children.length; i++) {
            Placed child = children[i];
            if (child != null && offset.applyAsInt(child) != NO_POOL) {
                found[count++] = (long) offset.applyAsInt(child) << 32 | i;
            }
        }
        Arrays.sort(found, 0, count);
        List<Integer> positions = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            positions.add((int) found[i]);
        }
        return positions;
    }

    /** An order of all positions that agrees with two orders of some. The rest stay where they are. */
    static int[] merged(int count, List<Integer> first, List<Integer> second) {
        BitSet inFirst = new BitSet();
        first.forEach(inFirst::set);
        BitSet inSecond = new BitSet();
        second.forEach(inSecond::set);
        List<Integer> both = new ArrayList<>();
        int next = 0;
        for (int position : first) {
            for (; inSecond.get(position) && next < second.size() && !inFirst.get(second.get(next)); next++) {
                both.add(second.get(next));
            }
            next += inSecond.get(position) ? 1 : 0;
            both.add(position);
        }
        second.stream().skip(next).filter(position -> !inFirst.get(position)).forEach(both::add);
        int[] order = new int[count];
        for (int i = 0, taken = 0; i < count; i++) {
            order[i] = inFirst.get(i) || inSecond.get(i) ? both.get(taken++) : i;
        }
        return order;
    }
}
