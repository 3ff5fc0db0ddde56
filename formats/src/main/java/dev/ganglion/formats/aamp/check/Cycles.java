package dev.ganglion.formats.aamp.check;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;

/** Finds the links that close a cycle, without recursion. */
final class Cycles {
    private Cycles() {}

    /** Gives each link back to a node that is still open, as the positions of its two ends. */
    static void find(List<int[]> children, BiConsumer<Integer, Integer> closing) {
        int[] nextChild = new int[children.size()];
        BitSet seen = new BitSet();
        BitSet open = new BitSet();
        Deque<Integer> path = new ArrayDeque<>();
        for (int start = 0; start < children.size(); start = seen.nextClearBit(start)) {
            path.push(start);
            while (!path.isEmpty()) {
                int node = path.element();
                seen.set(node);
                open.set(node);
                if (nextChild[node] == children.get(node).length) {
                    open.clear(path.pop());
                    continue;
                }
                int child = children.get(node)[nextChild[node]++];
                if (open.get(child)) {
                    closing.accept(node, child);
                } else if (!seen.get(child)) {
                    path.push(child);
                }
            }
        }
    }
}
