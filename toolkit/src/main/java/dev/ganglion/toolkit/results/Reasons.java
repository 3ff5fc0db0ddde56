package dev.ganglion.toolkit.results;

import dev.ganglion.core.graph.Graph;
import java.util.List;

/**
 * The answer to "why is this reached?".
 *
 * @param paths the part of the graph that leads to the targets, through modules too
 * @param targets the ids of the nodes that answer to the name, or that leave by an edge that does
 * @param text the paths as an outline, for people
 */
public record Reasons(Graph paths, List<String> targets, String text) {
    public Reasons {
        targets = List.copyOf(targets);
    }
}
