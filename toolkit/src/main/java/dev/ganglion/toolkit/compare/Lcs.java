package dev.ganglion.toolkit.compare;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The longest common subsequence of two lists. Long lists are first cut at the items that each has once. */
final class Lcs {
    private static final long MOST_CELLS = 2_000_000;

    private Lcs() {}

    /** For each item of {@code b}, the position in {@code a} that it pairs with, or -1. */
    static <T> int[] of(List<T> a, List<T> b) {
        int[] pairs = new int[b.size()];
        Arrays.fill(pairs, -1);
        pair(a, b, 0, 0, pairs, true);
        return pairs;
    }

    private static <T> void pair(List<T> a, List<T> b, int aAt, int bAt, int[] pairs, boolean mayCut) {
        int start = 0;
        int aEnd = a.size();
        int bEnd = b.size();
        for (; start < aEnd && start < bEnd && a.get(start).equals(b.get(start)); start++) {
            pairs[bAt + start] = aAt + start;
        }
        while (start < aEnd && start < bEnd && a.get(aEnd - 1).equals(b.get(bEnd - 1))) {
            pairs[bAt + --bEnd] = aAt + --aEnd;
        }
        if ((long) (aEnd - start) * (bEnd - start) <= MOST_CELLS) {
            byTable(a.subList(start, aEnd), b.subList(start, bEnd), aAt + start, bAt + start, pairs);
        } else if (mayCut) {
            byAnchors(a.subList(start, aEnd), b.subList(start, bEnd), aAt + start, bAt + start, pairs);
        }
    }

    private static <T> void byTable(List<T> a, List<T> b, int aAt, int bAt, int[] pairs) {
        if (a.isEmpty() || b.isEmpty()) {
            return;
        }
        int[][] lengths = new int[a.size() + 1][b.size() + 1];
        for (int i = a.size() - 1; i >= 0; i--) {
            for (int j = b.size() - 1; j >= 0; j--) {
                lengths[i][j] = a.get(i).equals(b.get(j))
                        ? lengths[i + 1][j + 1] + 1
                        : Math.max(lengths[i + 1][j], lengths[i][j + 1]);
            }
        }
        for (int i = 0, j = 0; i < a.size() && j < b.size(); ) {
            if (a.get(i).equals(b.get(j))) {
                pairs[bAt + j++] = aAt + i++;
            } else if (lengths[i + 1][j + 1] == lengths[i][j]) {
                // Among equal items, one that was edited in its place must not shift its neighbours.
                i++;
                j++;
            } else if (lengths[i + 1][j] >= lengths[i][j + 1]) {
                i++;
            } else {
                j++;
            }
        }
    }

    private static <T> Map<T, Integer> unique(List<T> items) {
        Map<T, Integer> positions = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            positions.merge(items.get(i), i, (first, second) -> -1);
        }
        return positions;
    }

    /** Patience sorting finds the longest run of unique items in the same order; the gaps between are small. */
    private static <T> void byAnchors(List<T> a, List<T> b, int aAt, int bAt, int[] pairs) {
        Map<T, Integer> inA = unique(a);
        Map<T, Integer> inB = unique(b);
        int[] pileTops = new int[b.size()];
        int[] pileItems = new int[b.size()];
        int[] before = new int[b.size()];
        int piles = 0;
        for (int j = 0; j < b.size(); j++) {
            int i = inA.getOrDefault(b.get(j), -1);
            if (i >= 0 && inB.getOrDefault(b.get(j), -1) >= 0) {
                int pile = -Arrays.binarySearch(pileTops, 0, piles, i) - 1;
                pileTops[pile] = i;
                pileItems[pile] = j;
                before[j] = pile == 0 ? -1 : pileItems[pile - 1];
                piles = Math.max(piles, pile + 1);
            }
        }
        int aEnd = a.size();
        int bEnd = b.size();
        for (int j = piles == 0 ? -1 : pileItems[piles - 1]; j >= 0; j = before[j]) {
            int i = inA.getOrDefault(b.get(j), -1);
            pairs[bAt + j] = aAt + i;
            pair(a.subList(i + 1, aEnd), b.subList(j + 1, bEnd), aAt + i + 1, bAt + j + 1, pairs, false);
            aEnd = i;
            bEnd = j;
        }
        pair(a.subList(0, aEnd), b.subList(0, bEnd), aAt, bAt, pairs, false);
    }
}
