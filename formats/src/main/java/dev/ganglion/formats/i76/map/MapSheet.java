package dev.ganglion.formats.i76.map;

import dev.ganglion.core.notation.Markup;
import java.util.List;
import java.util.function.Consumer;

/** What surrounds a map: its title, coordinates, legend, scale and north arrow. */
final class MapSheet {
    /** Draws a legend's sample, centred on the origin. */
    record Key(String caption, Consumer<Svg> sample) {}

    static final int LEFT = 56;
    static final int TOP = 48;
    private static final int LEGEND = 250;
    private static final int ROW = 22;
    private static final int NOTE_LINE = 16;
    private static final String FAINT = "#6b7078";

    private final Area area;
    private final double scale;
    private final double width;
    private final double height;

    MapSheet(Area area, double scale) {
        this.area = area;
        this.scale = scale;
        width = area.width() * scale;
        height = area.height() * scale;
    }

    /** The whole document. {@code map} is drawn with its origin at the area's north-west corner. */
    String around(Svg map, String title, List<Key> legend, List<String> notes) {
        int pageWidth = (int) Math.ceil(LEFT + width + LEGEND);
        double body = Math.max(height + 30, 130 + legend.size() * ROW);
        int pageHeight = (int) Math.ceil(TOP + body + notes.size() * NOTE_LINE + 12);
        Svg page = new Svg()
                .open(
                        "svg",
                        "xmlns",
                        "http://www.w3.org/2000/svg",
                        "xmlns:xlink",
                        "http://www.w3.org/1999/xlink",
                        "width",
                        pageWidth,
                        "height",
                        pageHeight,
                        "viewBox",
                        "0 0 " + pageWidth + " " + pageHeight,
                        "font-family",
                        "sans-serif")
                .element("title", title)
                .open("defs")
                .open("clipPath", "id", "frame")
                .shape("rect", "width", width, "height", height)
                .close("clipPath")
                .close("defs")
                .shape("rect", "width", pageWidth, "height", pageHeight, "fill", "#fff")
                .text(LEFT, 30, title, 18, Svg.INK)
                .open("g", "transform", "translate(" + LEFT + " " + TOP + ")")
                .open("g", "clip-path", "url(#frame)")
                .add(map)
                .close("g")
                .shape("rect", "width", width, "height", height, "fill", "none", "stroke", Svg.INK);
        coordinates(page);
        for (int i = 0; i < notes.size(); i++) {
            page.text(0, body + 12 + i * NOTE_LINE, notes.get(i), 12, FAINT);
        }
        page.open("g", "transform", "translate(" + Markup.number(width + 24) + " 0)");
        northAndScale(page);
        for (int i = 0; i < legend.size(); i++) {
            page.open("g", "transform", "translate(12 " + (125 + i * ROW) + ")");
            legend.get(i).sample().accept(page);
            page.text(22, 4, legend.get(i).caption(), 12, Svg.INK).close("g");
        }
        return page.close("g").close("g").close("svg").toString();
    }

    /** The longest round length, 1, 2 or 5 times a power of ten, that is at most so many pixels. */
    private long round(double pixels) {
        long best = 1;
        for (long power = 1; power * scale <= pixels; power *= 10) {
            for (long times : new long[] {1, 2, 5}) {
                best = power * times * scale <= pixels ? power * times : best;
            }
        }
        return best;
    }

    private void coordinates(Svg page) {
        long step = round(200);
        for (long x = (long) Math.ceil(area.west() / step) * step; x <= area.east(); x += step) {
            double at = (x - area.west()) * scale;
            page.shape("line", "x1", at, "y1", height, "x2", at, "y2", height + 5, "stroke", Svg.INK);
            page.element(
                    "text",
                    Long.toString(x),
                    "x",
                    at,
                    "y",
                    height + 17,
                    "font-size",
                    10,
                    "fill",
                    FAINT,
                    "text-anchor",
                    "middle");
        }
        for (long z = (long) Math.ceil(area.south() / step) * step; z <= area.north(); z += step) {
            double at = (area.north() - z) * scale;
            page.shape("line", "x1", -5, "y1", at, "x2", 0, "y2", at, "stroke", Svg.INK);
            page.element(
                    "text",
                    Long.toString(z),
                    "x",
                    -8,
                    "y",
                    at + 3.5,
                    "font-size",
                    10,
                    "fill",
                    FAINT,
                    "text-anchor",
                    "end");
        }
    }

    private void northAndScale(Svg page) {
        long metres = round(190);
        double length = metres * scale;
        page.shape("path", "d", "M12 2L21 38L12 31L3 38Z", "fill", Svg.INK)
                .text(30, 26, "North (+z)", 12, Svg.INK)
                .shape("rect", "y", 66, "width", length, "height", 7, "fill", "#fff", "stroke", Svg.INK)
                .shape("rect", "y", 66, "width", length / 2, "height", 7, "fill", Svg.INK)
                .text(0, 90, "0", 12, Svg.INK)
                .element(
                        "text",
                        metres + " m",
                        "x",
                        length,
                        "y",
                        90,
                        "font-size",
                        12,
                        "fill",
                        Svg.INK,
                        "text-anchor",
                        "end");
    }
}
