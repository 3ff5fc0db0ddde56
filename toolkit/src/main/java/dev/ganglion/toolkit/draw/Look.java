package dev.ganglion.toolkit.draw;

import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.notation.Markup;

/** The shape and colours of each role. Roles differ in shape as well as colour, in every kind of picture. */
public record Look(String fill, String stroke, String dotShape, String mermaidOpen, String mermaidClose) {
    public static Look of(Graph.Role role) {
        return switch (role) {
            case ACTION -> new Look("#e3f0ff", "#2f6fc0", "shape=box style=\"filled,rounded\"", "(", ")");
            case SELECTOR -> new Look("#fff1d0", "#b97a00", "shape=hexagon", "{{", "}}");
            case SEQUENCE -> new Look("#dff5e3", "#2c8a46", "shape=cds", ">", "]");
            case PARALLEL -> new Look("#d8f3f2", "#148582", "shape=parallelogram", "[/", "/]");
            case QUERY -> new Look("#f1e8ff", "#7a4cc4", "shape=ellipse", "([", "])");
            case MODULE -> new Look("#ffe7dc", "#c4551f", "shape=component", "[[", "]]");
            case CLIP -> new Look("#ffe4f0", "#bd3b7a", "shape=note", "[\\", "\\]");
            case STATE -> new Look("#e6e8ff", "#4a52c0", "shape=octagon", "[/", "\\]");
            case OTHER -> new Look("#f1f2f4", "#6b7280", "shape=box", "[", "]");
        };
    }

    /** The outline of a role's shape as SVG path data, for a box with its top left corner at the origin. */
    public static String outline(Graph.Role role, double w, double h) {
        double c = 10;
        return switch (role) {
            case ACTION -> rounded(w, h, 6);
            case QUERY -> rounded(w, h, Math.min(h / 2, 20));
            case SELECTOR -> polygon(c, 0, w - c, 0, w, h / 2, w - c, h, c, h, 0, h / 2);
            case SEQUENCE -> polygon(0, 0, w - c, 0, w, h / 2, w - c, h, 0, h);
            case PARALLEL -> polygon(c, 0, w, 0, w - c, h, 0, h);
            case MODULE -> polygon(0, 0, w, 0, w, h, 0, h) + Svg.format("M6 0V%sM%s 0V%s", h, w - 6, h);
            case CLIP -> polygon(0, 0, w - c, 0, w, c, w, h, 0, h) + Svg.format("M%s 0V%sH%s", w - c, c, w);
            case STATE -> polygon(c, 0, w - c, 0, w, c, w, h - c, w - c, h, c, h, 0, h - c, 0, c);
            case OTHER -> polygon(0, 0, w, 0, w, h, 0, h);
        };
    }

    private static String polygon(double... coordinates) {
        StringBuilder path = new StringBuilder();
        for (int i = 0; i < coordinates.length; i += 2) {
            path.append(i == 0 ? 'M' : 'L')
                    .append(Markup.number(coordinates[i]))
                    .append(' ')
                    .append(Markup.number(coordinates[i + 1]));
        }
        return path.append('Z').toString();
    }

    private static String rounded(double w, double h, double r) {
        String arc = Svg.format("A%s %s 0 0 1 ", r, r);
        return Svg.format("M%s 0H%s", r, w - r)
                + arc
                + Svg.format("%s %sV%s", w, r, h - r)
                + arc
                + Svg.format("%s %sH%s", w - r, h, r)
                + arc
                + Svg.format("0 %sV%s", h - r, r)
                + arc
                + Svg.format("%s 0Z", r);
    }
}
