package dev.ganglion.toolkit.results;

/**
 * What a search for a way to a node came to.
 *
 * @param reason a line for people: when it runs, why it never does, or how near the search came
 * @param tick when it first runs; -1 unless found
 * @param scenario the text of a scenario that has been replayed; empty unless found
 * @since 1.1
 */
public record Reached(Verdict verdict, String reason, int tick, String scenario) {
    /** The three answers. */
    public enum Verdict {
        FOUND,
        /** Proved: no answer of the game and no variable makes it run. */
        NEVER,
        /** Neither found nor proved impossible. */
        NOT_FOUND
    }
}
