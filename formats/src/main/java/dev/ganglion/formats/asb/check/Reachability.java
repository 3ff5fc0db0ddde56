package dev.ganglion.formats.asb.check;

import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Finds cycles, and nodes that no command leads to. */
final class Reachability {
    private static final int NAMED_IN_CYCLE = 6;

    private final Reports reports;
    private final List<Node> nodes;

    Reachability(Reports reports) {
        this.reports = reports;
        this.nodes = reports.model().nodes();
    }

    /** The nodes that this one starts as part of itself. */
    private int[] inner(int node) {
        LinkBlock links = nodes.get(node).links();
        return Stream.concat(links.states().stream(), links.children().stream().map(Child::node))
                .mapToInt(Integer::intValue)
                .filter(reports::exists)
                .toArray();
    }

    private int[] linked(int node) {
        LinkBlock links = nodes.get(node).links();
        List<Integer> all = new ArrayList<>(links.states());
        links.children().forEach(child -> all.add(child.node()));
        links.exits().forEach(exit -> all.add(exit.node()));
        all.addAll(links.events());
        all.addAll(links.frameControls());
        return all.stream().mapToInt(Integer::intValue).filter(reports::exists).toArray();
    }

    void cycles() {
        int[] path = new int[nodes.size()];
        int[][] targets = new int[nodes.size()][];
        int[] next = new int[nodes.size()];
        // 0 before a node is visited, its depth plus 1 while it is on the path, then -1.
        int[] state = new int[nodes.size()];
        for (int start = 0; start < state.length; start++) {
            int depth = 0;
            int entering = state[start] == 0 ? start : -1;
            while (entering >= 0 || depth > 0) {
                if (entering >= 0) {
                    targets[entering] = inner(entering);
                    path[depth++] = entering;
                    state[entering] = depth;
                    entering = -1;
                }
                int node = path[depth - 1];
                if (next[node] == targets[node].length) {
                    state[node] = -1;
                    depth--;
                    continue;
                }
                int target = targets[node][next[node]++];
                if (state[target] > 0) {
                    reportCycle(path, state[target] - 1, depth);
                } else if (state[target] == 0) {
                    entering = target;
                }
            }
        }
    }

    private void reportCycle(int[] path, int from, int to) {
        StringJoiner words = new StringJoiner(" > ");
        for (int i = from; i < Math.min(to, from + NAMED_IN_CYCLE); i++) {
            words.add(reports.ids().get(path[i]));
        }
        if (to - from > NAMED_IN_CYCLE) {
            words.add("(" + (to - from - NAMED_IN_CYCLE) + " more)");
        }
        reports.report(
                AsbRules.CYCLE,
                reports.at(path[to - 1]),
                "a child of this node leads back to it: "
                        + words.add(reports.ids().get(path[from])));
    }

    /** Reports the top of each part that is cut off, and not every node in it. */
    void unreachable() {
        BitSet reached = new BitSet();
        for (Command command : reports.model().commands()) {
            if (reports.exists(command.root())) {
                flood(command.root(), reached);
            }
        }
        BitSet hasParent = new BitSet();
        for (int node = reached.nextClearBit(0); node < nodes.size(); node = reached.nextClearBit(node + 1)) {
            Arrays.stream(linked(node)).forEach(hasParent::set);
        }
        for (boolean topsOnly : new boolean[] {true, false}) {
            for (int node = 0; node < nodes.size(); node++) {
                if (!reached.get(node) && !(topsOnly && hasParent.get(node))) {
                    int below = flood(node, reached) - 1;
                    reports.report(
                            AsbRules.UNREACHABLE,
                            reports.at(node),
                            "no command leads to this node"
                                    + (below == 0 ? "" : ", or to " + below + " more below it"));
                }
            }
        }
    }

    private int flood(int start, BitSet reached) {
        int count = 0;
        Deque<Integer> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            int node = open.pop();
            if (!reached.get(node)) {
                reached.set(node);
                count++;
                Arrays.stream(linked(node)).forEach(open::push);
            }
        }
        return count;
    }
}
