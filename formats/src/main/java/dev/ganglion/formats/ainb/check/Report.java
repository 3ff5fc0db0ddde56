package dev.ganglion.formats.ainb.check;

import dev.ganglion.core.Context;
import dev.ganglion.core.Rule;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.blackboard.BlackboardType;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Places findings at their node and, for a text, at their line. */
final class Report {
    final Ainb file;
    final Context context;

    private @Nullable List<String> ids;

    Report(Ainb file, Context context) {
        this.file = file;
        this.context = context;
    }

    String id(int node) {
        if (ids == null) {
            ids = file.nodeIds();
        }
        return ids.get(node);
    }

    /** A finding about a node, or about the part of it that a path names, such as {@code "input", 2}. */
    void at(Rule rule, int node, String message, Object... part) {
        Object[] path = Stream.concat(Stream.of("node", node), Stream.of(part)).toArray();
        context.report(rule, context.placeOf(path).withNode(id(node)), message);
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
