package dev.ganglion.core;

/** Draws a file that describes a place. What had to be left out is reported to the context. */
public interface Cartographer<M> {
    /** The place from above, as an SVG document that needs no other file, no style sheet and no script. */
    String svg(M model, Context context);

    /** The place as a Wavefront OBJ model. */
    String obj(M model, Context context);
}
