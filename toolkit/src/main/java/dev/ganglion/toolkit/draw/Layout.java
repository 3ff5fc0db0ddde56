package dev.ganglion.toolkit.draw;

import dev.ganglion.core.graph.Graph;
import java.util.List;

/** A graph with a place for everything, as pictures and the studio draw it. Units are pixels, from the top left. */
public record Layout(double width, double height, List<Box> boxes, List<Route> routes) {
    /** A point. */
    public record Point(double x, double y) {}

    /** A node with the text that fits in it. */
    public record Box(Card card, double x, double y) {}

    /**
     * An edge as straight runs.
     *
     * @param label the lines of its condition, with their top left corner at {@code labelAt}
     */
    public record Route(Graph.Edge edge, List<Point> points, List<String> label, Point labelAt) {
        /** The runs as SVG path data, with rounded corners. */
        public String path() {
            return GraphSvg.path(points);
        }
    }
}
