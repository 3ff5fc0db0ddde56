package dev.ganglion.core.walk;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Walks over graphs. None recurses, since a chain of many thousands of nodes is ordinary input. */
public final class Walks {
    private Walks() {}

    /** The nodes that can be reached from these, nearest first. */
    public static <N> Set<N> reached(Collection<N> starts, Function<N, Stream<N>> next) {
        Set<N> seen = new LinkedHashSet<>(starts);
        Deque<N> left = new ArrayDeque<>(seen);
        while (!left.isEmpty()) {
            next.apply(left.remove()).filter(seen::add).forEach(left::add);
        }
        return seen;
    }

    /**
     * Gives each cycle that a depth-first walk closes, as its nodes from the first to the one that leads back. The list
     * is good only during the call. An index that is no node's is passed over.
     */
    public static void cycles(int count, IntFunction<IntStream> next, Consumer<List<Integer>> found) {
        // 0 before a node is visited, its depth plus 1 while it is on the path, then -1.
        int[] state = new int[count];
        List<Integer> path = new ArrayList<>();
        Deque<PrimitiveIterator.OfInt> left = new ArrayDeque<>();
        left.push(IntStream.range(0, count).iterator());
        while (left.size() > 1 || left.element().hasNext()) {
            if (!left.element().hasNext()) {
                left.pop();
                state[path.remove(path.size() - 1)] = -1;
                continue;
            }
            int node = left.element().nextInt();
            if (node >= 0 && node < count && state[node] > 0) {
                found.accept(path.subList(state[node] - 1, path.size()));
            } else if (node >= 0 && node < count && state[node] == 0) {
                path.add(node);
                state[node] = path.size();
                left.push(next.apply(node).iterator());
            }
        }
    }
}
