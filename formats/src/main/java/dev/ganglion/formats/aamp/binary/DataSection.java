package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.formats.aamp.ParameterValue;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The data section being built. A value is placed at the first run of words that equals it, or else appended. */
final class DataSection {
    private static final int NONE = -1;

    private final Layout.Sharing sharing;
    private final Map<IntBuffer, Integer> wholeValues = new HashMap<>();
    private int[] words;
    // For each position, the next one that holds the same word.
    private int[] next;
    private int size;
    // An open hash table by word: its first position plus 1, its last position, and how often it occurs.
    private int[] first;
    private int[] last;
    private int[] counts;
    private int distinct;
    // Keeps the search linear for buffers that defeat the index. When it is spent, values are merely shared less.
    private long effort = 1 << 22;

    DataSection(Layout.Sharing sharing, int expectedWords) {
        this.sharing = sharing;
        words = new int[Math.max(8, Math.min(expectedWords, 1 << 12))];
        next = new int[words.length];
        first = new int[Integer.highestOneBit(words.length) * 4];
        last = new int[first.length];
        counts = new int[first.length];
    }

    /** The size in words. */
    int size() {
        return size;
    }

    int word(int position) {
        return words[position];
    }

    /** Places any value but a string, and gives the position, in words, that its parameter points at. */
    int place(ParameterValue value) {
        if (Words.isSingle(value)) {
            return place(Words.single(value));
        }
        return place(Words.of(value)) + (value instanceof ParameterValue.Buffer ? 1 : 0);
    }

    int place(int word) {
        if (sharing != Layout.Sharing.ANYWHERE) {
            return place(new int[] {word});
        }
        int known = first[slot(word)];
        return known > 0 ? known - 1 : append(word);
    }

    int place(int[] value) {
        int found = switch (sharing) {
            case ANYWHERE -> search(value);
            case WHOLE -> wholeValues.computeIfAbsent(IntBuffer.wrap(value), absent -> size);
            case STRINGS, NOTHING -> NONE;
        };
        if (found != NONE && found < size) {
            return found;
        }
        Limits.check(4L * (size + value.length), Limits.BINARY, "bytes in one file", Place.NOWHERE);
        for (int word : value) {
            append(word);
        }
        return size - value.length;
    }

    /** Tries each place that holds the value's rarest word. */
    private int search(int[] value) {
        effort += 64L * value.length;
        int anchor = 0;
        int rarest = slot(value[0]);
        for (int i = 1; i < value.length && counts[rarest] > 1; i++) {
            int slot = slot(value[i]);
            if (counts[slot] < counts[rarest]) {
                anchor = i;
                rarest = slot;
            }
        }
        for (int at = first[rarest] - 1; at != NONE && effort > 0; at = next[at]) {
            int start = at - anchor;
            if (start + value.length > size) {
                break;
            }
            int differs = start < 0 ? 0 : Arrays.mismatch(words, start, start + value.length, value, 0, value.length);
            if (differs < 0) {
                return start;
            }
            effort -= 1 + differs;
        }
        return NONE;
    }

    private int append(int word) {
        if (size == words.length) {
            words = Arrays.copyOf(words, 2 * size);
            next = Arrays.copyOf(next, 2 * size);
        }
        int slot = slot(word);
        words[size] = word;
        next[size] = NONE;
        if (counts[slot]++ == 0) {
            first[slot] = size + 1;
            distinct++;
        } else {
            next[last[slot]] = size;
        }
        last[slot] = size++;
        if (2 * distinct > first.length) {
            grow();
        }
        return size - 1;
    }

    private int slot(int word) {
        int mask = first.length - 1;
        int slot = (word * 0x9E3779B1) >>> Integer.numberOfLeadingZeros(mask);
        while (first[slot] != 0 && words[first[slot] - 1] != word) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        int[] oldFirst = first;
        int[] oldLast = last;
        int[] oldCounts = counts;
        first = new int[2 * oldFirst.length];
        last = new int[first.length];
        counts = new int[first.length];
        for (int i = 0; i < oldFirst.length; i++) {
            if (oldFirst[i] != 0) {
                int slot = slot(words[oldFirst[i] - 1]);
                first[slot] = oldFirst[i];
                last[slot] = oldLast[i];
                counts[slot] = oldCounts[i];
            }
        }
    }
}
