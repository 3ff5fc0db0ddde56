package dev.ganglion.core.running;

import dev.ganglion.core.Context;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.sim.Simulator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A simulator that reports to a {@link Probe}, and what a search must know of its format. */
public interface Searchable<M> extends Simulator<M> {
    /** How long logic may do nothing new before it goes on by itself, with no timer involved. */
    default int patience() {
        return 6;
    }

    /** Whether an answer is for one node. If not, it holds for every call with the same arguments. */
    default boolean answersByNode() {
        return true;
    }

    /** Whether the game starts only the first entry point, and the others are for trying a part on its own. */
    default boolean hasOneStart() {
        return false;
    }

    /** Whether the logic can be started afresh within a run. */
    default boolean restarts() {
        return true;
    }

    /** Links of the graph that no answer and no variable makes the logic take: the reason, by the link's id. */
    default Map<String, String> deadLinks(M model, Context context) {
        return Map.of();
    }

    /** What the file does in a run of its whole pack, if it takes part in one. */
    default Optional<Cast.Part> part(String path, M model) {
        return Optional.empty();
    }

    /** The calls that alone bring about an outcome, if there are such. */
    default List<String> causes(String outcome) {
        return List.of();
    }

    /** Whether a node of the graph is one that runs, and not just a name for those below it. */
    default boolean runs(Graph.Node node) {
        return true;
    }
}
