package dev.ganglion.formats.asb.schema;

import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.StateTransition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the conditions of a state's ways out, whichever way the file's version stores them. */
public final class StateExits {
    /** The operators of conditions, by number. */
    public static final List<String> OPERATORS = List.of(">", "<=", "==", "!=", ">=", "<");

    private final Map<List<Integer>, StateTransition> table = new HashMap<>();

    public StateExits(Asb model) {
        for (StateTransition transition : model.sections().stateTable()) {
            table.putIfAbsent(List.of(transition.current(), transition.target()), transition);
        }
    }

    /** The transition that a link names. Before 0x417 links name none, so it is the first between the same nodes. */
    public @Nullable StateTransition of(int node, LinkBlock.Exit exit) {
        return exit.transition() != null || table.isEmpty() ? exit.transition() : table.get(List.of(node, exit.node()));
    }
}
