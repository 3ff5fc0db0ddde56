package dev.ganglion.formats.ainb.check;

import dev.ganglion.core.Context;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.findings.NodeReport;

/** Reports the indices of a file that lead nowhere. */
final class Report extends NodeReport {
    final Ainb file;

    Report(Ainb file, Context context) {
        super(file::nodeIds, context);
        this.file = file;
    }

    /** The end of a message about a link that leads nowhere. */
    String noSuchNode(int index) {
        int count = file.nodes().size();
        return "node " + index + ", but the file has " + (count == 0 ? "no nodes" : "only nodes 0 to " + (count - 1));
    }

    /** Checks the index of a blackboard entry. */
    void entry(int node, String user, BlackboardType type, int index, Object... part) {
        if (file.blackboard().entry(type, index).isEmpty()) {
            at(
                    Rules.BLACKBOARD_INDEX,
                    node,
                    user + " reads " + type.word() + " entry " + index + " of the blackboard, which has "
                            + file.blackboard().entries(type).size() + " of that type",
                    part);
        }
    }
}
