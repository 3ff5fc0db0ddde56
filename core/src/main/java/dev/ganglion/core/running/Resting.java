package dev.ganglion.core.running;

/** A simulation that is over only in that nothing changes by itself. A later answer or variable may stir it again. */
public interface Resting {}
