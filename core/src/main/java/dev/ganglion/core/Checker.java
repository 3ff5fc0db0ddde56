package dev.ganglion.core;

import java.util.List;

/** The checks of a format. */
public interface Checker<M> {
    /** Every rule that {@link #check} or the format's readers report, beside {@link Rule#COMMON}. */
    List<Rule> rules();

    /**
     * Reports faults to the context, each with its node id and {@link Context#placeOf its place in the text} where it
     * has them. The context is the one that the model was read with. A model with any fault is survived.
     */
    void check(M model, Context context);
}
