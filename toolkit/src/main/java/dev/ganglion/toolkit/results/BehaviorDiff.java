package dev.ganglion.toolkit.results;

/**
 * What a search for a difference in behaviour came to. Finding none proves nothing.
 *
 * @param tick where the two versions part; -1 if no difference was found
 * @param before what the earlier version does then, in words
 * @param scenario the text of a scenario that shows it; empty if there is none, as when an entry point is gone
 * @param reached how many nodes of both versions ran during the search
 * @param nodes how many of their nodes can run
 * @since 1.1
 */
public record BehaviorDiff(int tick, String before, String after, String scenario, int reached, int nodes) {
    public boolean found() {
        return tick >= 0;
    }
}
