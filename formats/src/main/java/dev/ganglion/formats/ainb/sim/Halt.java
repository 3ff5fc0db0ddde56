package dev.ganglion.formats.ainb.sim;

/** Ends a tick, and the run, when the logic cannot go on. */
final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1;

    final String node;
    final String problem;

    Halt(String node, String problem) {
        super(problem, null, false, false);
        this.node = node;
        this.problem = problem;
    }
}
