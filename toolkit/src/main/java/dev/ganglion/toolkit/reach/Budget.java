package dev.ganglion.toolkit.reach;

import dev.ganglion.toolkit.ReachOptions;
import dev.ganglion.toolkit.results.Progress;

/** How much a search may do. It counts steps and not time, so that a seed gives the same result on every machine. */
record Budget(long steps, Progress progress) {
    private static final long LEAST = 400_000;
    private static final long FOR_A_NODE = 12_000;

    static Budget of(int nodes, ReachOptions options, Progress progress) {
        return new Budget((long) ((LEAST + FOR_A_NODE * nodes) * options.budget()), progress);
    }

    boolean allows(long done) {
        progress.update((int) Math.min(100, 100 * done / Math.max(1, steps)), 100);
        return done < steps;
    }

    void finish() {
        progress.update(100, 100);
    }
}
