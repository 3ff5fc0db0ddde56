package dev.ganglion.formats.asb.check;

import dev.ganglion.core.walk.Walks;
import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.Node;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds cycles, and nodes that no command leads to. */
final class Reachability {
    private static final int NAMED_IN_CYCLE = 6;

    private final Reports reports;
    private final List<Node> nodes;
    private final Set<Integer> reached = new HashSet<>();

    Reachability(Reports reports) {
        this.reports = reports;
        this.nodes = reports.model.nodes();
    }

    /** The nodes that this one starts as part of itself. */
    private Stream<Integer> inner(int node) {
        LinkBlock links = nodes.get(node).links();
        return Stream.concat(links.states().stream(), links.children().stream().map(Child::node));
    }

    private Stream<Integer> linked(int node) {
        LinkBlock links = nodes.get(node).links();
        return Stream.of(
                        inner(node),
                        links.exits().stream().map(LinkBlock.Exit::node),
                        links.events().stream(),
                        links.frameControls().stream())
                .flatMap(targets -> targets)
                .filter(reports::exists);
    }

    void cycles() {
        reports.cycles(
                AsbRules.CYCLE,
                nodes.size(),
                node -> inner(node).mapToInt(Integer::intValue),
                cycle -> "a child of this node leads back to it: "
                        + cycle.stream().limit(NAMED_IN_CYCLE).map(reports::id).collect(Collectors.joining(" > "))
                        + (cycle.size() > NAMED_IN_CYCLE ? " > (" + (cycle.size() - NAMED_IN_CYCLE) + " more)" : "")
                        + " > " + reports.id(cycle.get(0)));
    }

    /** Reports the top of each part that is cut off, and not every node in it. */
    void unreachable() {
        flood(reports.model.commands().stream()
                .map(Command::root)
                .filter(reports::exists)
                .toList());
        List<Integer> lost = IntStream.range(0, nodes.size())
                .boxed()
                .filter(node -> !reached.contains(node))
                .toList();
        Set<Integer> below = lost.stream().flatMap(this::linked).collect(Collectors.toSet());
        for (int node :
                lost.stream().sorted(Comparator.comparing(below::contains)).toList()) {
            if (!reached.contains(node)) {
                int more = flood(List.of(node)) - 1;
                reports.at(
                        AsbRules.UNREACHABLE,
                        node,
                        "no command leads to this node" + (more == 0 ? "" : ", or to " + more + " more below it"));
            }
        }
    }

    private int flood(List<Integer> starts) {
        Set<Integer> found = Walks.reached(starts, node -> linked(node).filter(next -> !reached.contains(next)));
        reached.addAll(found);
        return found.size();
    }
}
