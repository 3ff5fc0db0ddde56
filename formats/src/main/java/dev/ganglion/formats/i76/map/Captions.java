package dev.ganglion.formats.i76.map;

import dev.ganglion.core.notation.Markup;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Puts captions where they cover neither each other nor a marker. One that finds no room is left out. */
final class Captions {
    private static final int CELL = 3;
    /** How far from its point a caption is tried. Only the first try minds roads and paths. */
    private static final int[] GAPS = {11, 11, 24, 38};

    /** A rectangle in pixels, and the cells that it touches. */
    private record Box(double left, double top, double width, double height) {
        int from() {
            return (int) Math.floor(left / CELL);
        }

        int to() {
            return (int) Math.ceil((left + width) / CELL);
        }

        int first() {
            return (int) Math.floor(top / CELL);
        }

        int last() {
            return (int) Math.ceil((top + height) / CELL);
        }
    }

    private final Svg svg = new Svg();
    private final BitSet taken = new BitSet();
    private final BitSet lines = new BitSet();
    private final int columns;
    private final int rows;
    private int omitted;

    /** For a picture of this size in pixels. */
    Captions(double width, double height) {
        columns = (int) (width / CELL);
        rows = (int) (height / CELL);
    }

    /** Keeps captions off a marker. */
    void avoid(double x, double y, double radius) {
        claim(new Box(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    /** Notes a road, a path or a lesser marker, which captions cover only if they must. */
    void mind(double fromX, double fromY, double toX, double toY) {
        double steps = Math.min(columns + (double) rows, Math.ceil(Math.hypot(toX - fromX, toY - fromY) / CELL) + 1);
        for (int i = 0; i <= steps; i++) {
            int column = (int) Math.floor((fromX + (toX - fromX) * i / steps) / CELL);
            int row = (int) Math.floor((fromY + (toY - fromY) * i / steps) / CELL);
            if (column >= 0 && column < columns && row >= 0 && row < rows) {
                lines.set(row * columns + column);
            }
        }
    }

    /** Adds a caption just below a point if there is room, and else beside it. */
    void addBelow(double x, double y, String text, int size, String colour) {
        double width = Markup.width(text, size);
        Box box = new Box(x - width / 2, y + 2, width, size);
        if (isFree(box, taken)) {
            write(box, text, colour);
        } else {
            add(x, y, text, size, colour);
        }
    }

    /** Adds a caption beside a point: to its right if there is room, else around it, else further off with a line. */
    void add(double x, double y, String text, int size, String colour) {
        double width = Markup.width(text, size);
        for (int attempt = 0; attempt < GAPS.length; attempt++) {
            int gap = GAPS[attempt];
            double slant = gap * 0.7;
            double[][] corners = {
                {gap, -size / 2.0}, {-gap - width, -size / 2.0}, {-width / 2, -gap - size}, {-width / 2, gap},
                {slant, -slant - size}, {slant, slant}, {-slant - width, -slant - size}, {-slant - width, slant}
            };
            for (double[] corner : corners) {
                Box box = new Box(x + corner[0], y + corner[1], width, size);
                if (isFree(box, taken) && (attempt > 0 || isFree(box, lines))) {
                    if (gap > GAPS[0]) {
                        svg.shape(
                                "line",
                                "x1",
                                x,
                                "y1",
                                y,
                                "x2",
                                Math.max(box.left, Math.min(x, box.left + width)),
                                "y2",
                                Math.max(box.top, Math.min(y, box.top + size)),
                                "stroke",
                                colour,
                                "stroke-width",
                                "0.6");
                    }
                    write(box, text, colour);
                    return;
                }
            }
        }
        omitted++;
    }

    private void write(Box box, String text, String colour) {
        claim(box);
        svg.label(box.left + box.width / 2, box.top + box.height * 0.85, text, (int) box.height, colour);
    }

    private boolean isFree(Box box, BitSet cells) {
        if (box.from() < 0 || box.first() < 0 || box.to() > columns || box.last() > rows) {
            return false;
        }
        return IntStream.range(box.first(), box.last())
                .allMatch(row -> cells.get(row * columns + box.from(), row * columns + box.to())
                        .isEmpty());
    }

    private void claim(Box box) {
        int from = Math.max(0, box.from());
        int to = Math.min(columns, box.to());
        for (int row = Math.max(0, box.first()); row < Math.min(rows, box.last()) && from < to; row++) {
            taken.set(row * columns + from, row * columns + to);
        }
    }

    int omitted() {
        return omitted;
    }

    Svg svg() {
        return svg;
    }
}
