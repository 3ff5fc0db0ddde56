package dev.ganglion.core.game;

import dev.ganglion.core.Format;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The capability of a format whose map can be edited. Places are in the world's units. */
public interface Charting<M> {
    /** Where the world lies in the cartographer's picture: its north-west corner in pixels and in the world. */
    record Frame(double left, double top, double west, double north, double scale) {}

    /**
     * Something on the map that can be taken hold of.
     *
     * @param reach for an area, its radius or half its side; else 0
     * @param goneIf the question, and then its argument, whose truth means that it is destroyed; else empty
     * @param armedBy the nodes that watch an area while they are active
     */
    record Mark(
            String id,
            String label,
            double x,
            double z,
            int reach,
            boolean square,
            List<String> goneIf,
            List<String> armedBy) {}

    /** @param sorts what can be added */
    record Chart(Frame frame, List<Mark> marks, List<String> sorts) {}

    /** A change to the named form; with no value, a removal. */
    record Change(String path, @Nullable TextNode value, boolean isNew) {}

    @SuppressWarnings("unchecked") // A format's capability is for its own model.
    static <M> Optional<Charting<M>> of(Format<M> format) {
        return format.capability(Charting.class).map(own -> (Charting<M>) own);
    }

    Chart chart(M model, Mapping tree);

    List<Change> moved(M model, Mapping tree, String mark, double x, double z);

    List<Change> resized(M model, Mapping tree, String mark, int reach);

    /** Adds something of a sort. It may go after a mark, as a point does in its path. */
    List<Change> added(Mapping tree, String sort, double x, double z, String after);

    List<Change> removed(M model, Mapping tree, String mark);
}
