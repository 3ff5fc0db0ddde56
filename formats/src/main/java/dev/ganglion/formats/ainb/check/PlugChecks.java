package dev.ganglion.formats.ainb.check;

import dev.ganglion.core.notation.Numbers;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.binary.PlugRecords;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.ainb.meaning.Wiring;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks the children and updates of each node. */
final class PlugChecks {
    private static final int MOST_PLUGS = 255;

    private final Report report;
    private final Ainb file;
    private final int[] updatesTo;

    PlugChecks(Report report) {
        this.report = report;
        this.file = report.file;
        updatesTo = new int[file.nodes().size()];
    }

    void run() {
        for (int i = 0; i < updatesTo.length; i++) {
            links(i, file.nodes().get(i));
            children(i, file.nodes().get(i));
        }
        for (int i = 0; i < updatesTo.length; i++) {
            Node node = file.nodes().get(i);
            if (node.type() == NodeType.JOIN
                    && node.property("InFlowNum").map(Property::value).orElse(null) instanceof ParameterValue.Int wanted
                    && wanted.value() > updatesTo[i]) {
                report.at(
                        Rules.JOIN,
                        i,
                        "this Join waits for " + wanted.value() + " branches, but the number of updates that lead to it"
                                + " is " + updatesTo[i]);
            }
        }
    }

    private void links(int index, Node node) {
        if (node.plugs().size() > MOST_PLUGS) {
            report.at(
                    Rules.TOO_MANY,
                    index,
                    "this node has " + node.plugs().size() + " plugs; there is room for " + MOST_PLUGS);
        }
        Set<Case> cases = new HashSet<>();
        for (int i = 0; i < node.plugs().size(); i++) {
            Plug plug = node.plugs().get(i);
            boolean found = file.node(plug.node()).isPresent();
            if (!found && plug.node() != Plug.NO_NODE && !(plug instanceof Plug.Data)) {
                String what =
                        plug instanceof Plug.Child ? "a child" : plug instanceof Plug.Update ? "an update" : "a plug";
                report.at(Rules.NODE_INDEX, index, what + " leads to " + report.noSuchNode(plug.node()), "plug", i);
            }
            if (plug instanceof Plug.Update && found) {
                updatesTo[plug.node()]++;
            } else if (plug instanceof Plug.Child child) {
                for (BlackboardNames.Slot entry : Wiring.entries(child.when())) {
                    report.entry(index, "a case", entry.type(), entry.index(), "plug", i);
                }
                PlugRecords.Cases sort = PlugRecords.cases(node.type(), node.name(), child.name());
                if (sort != PlugRecords.Cases.NONE && child.when() instanceof Case.None) {
                    report.at(Rules.CLASS_CASE, index, "the child " + child.name() + " has no case", "plug", i);
                } else if (sort == PlugRecords.Cases.STRING && child.when() instanceof Case.IntIs is) {
                    String offset = Integer.toString(is.value().value());
                    report.at(
                            Rules.CLASS_CASE,
                            index,
                            child.name() + " has the offset " + offset + " in place of its string",
                            "plug",
                            i);
                }
                String problem =
                        whyDead(child.when(), node.type() != NodeType.USER_DEFINED && !cases.add(child.when()));
                if (!problem.isEmpty()) {
                    report.at(Rules.DEAD_CASE, index, problem, "plug", i);
                }
            }
        }
    }

    private static String whyDead(Case when, boolean repeated) {
        boolean stored = Wiring.entries(when).isEmpty();
        if (when instanceof Case.Weight weight) {
            return !stored || weight.weight().value() > 0
                    ? ""
                    : "a child has the weight " + Numbers.brief(weight.weight().value());
        } else if (when instanceof Case.Range range
                && stored
                && range.min().value() > range.max().value()) {
            return "a child's range runs from " + Numbers.brief(range.min().value()) + " down to "
                    + Numbers.brief(range.max().value());
        }
        return repeated && !(when instanceof Case.None) ? "an earlier child has the same case" : "";
    }

    private void children(int index, Node node) {
        NodeType type = node.type();
        if (type == NodeType.USER_DEFINED) {
            return;
        }
        List<Plug.Child> children = node.children();
        List<String> labels = BuiltIns.labels(type);
        if (!labels.isEmpty()) {
            List<String> found = children.stream().map(Plug.Child::name).toList();
            boolean misplaced = IntStream.range(0, found.size())
                    .anyMatch(i -> labels.contains(found.get(i)) && labels.indexOf(found.get(i)) != i);
            if (found.size() != labels.size() || misplaced) {
                report.at(Rules.CHILDREN, index, "expected the children " + labels + ", found " + found);
            }
        } else if (children.isEmpty() && (type.hasDefaultCase() || type == NodeType.RANDOM_SELECTOR)) {
            report.at(Rules.CHILDREN, index, "this selector has no child to choose");
        } else if (type.hasDefaultCase() && !(children.get(children.size() - 1).when() instanceof Case.Otherwise)) {
            report.at(
                    Rules.DEFAULT_CASE,
                    index,
                    "the last child has a case, but runs whenever no other matches",
                    "plug",
                    node.plugs().lastIndexOf(children.get(children.size() - 1)));
        }
    }
}
