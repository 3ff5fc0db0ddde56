package dev.ganglion.core.running;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;

/** The cause of a failure in a run that says which output of the world's answer is to blame. */
public final class RefusedOutput extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String output;

    private RefusedOutput(String output) {
        super("the output " + output, null, false, false);
        this.output = output;
    }

    public static GanglionException failure(String output, String problem) {
        return new GanglionException(GanglionException.Kind.USAGE, Place.NOWHERE, problem, new RefusedOutput(output));
    }

    public String output() {
        return output;
    }
}
