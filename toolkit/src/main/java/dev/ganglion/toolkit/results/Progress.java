package dev.ganglion.toolkit.results;

/** Told how far an operation on many files has come. Calls come from one thread. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (done, total) -> {};

    void update(int done, int total);
}
