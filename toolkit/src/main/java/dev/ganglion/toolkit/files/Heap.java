package dev.ganglion.toolkit.files;

import dev.ganglion.core.GanglionException;

/** Words the failure of honest input that needs more memory than Java was given. */
public final class Heap {
    private Heap() {}

    /** The location is empty if it is not known. */
    public static GanglionException exhausted(String location, OutOfMemoryError cause) {
        long heap = Runtime.getRuntime().maxMemory() >> 20;
        return GanglionException.io(
                location,
                "out of memory with a heap of " + heap + " MB. Give Java more with -Xmx" + Math.max(1024, 4 * heap)
                        + "m: set JAVA_OPTS to that, or pass it to java if you start that yourself",
                cause);
    }
}
