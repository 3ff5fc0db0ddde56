package dev.ganglion.formats.i76.map;

import dev.ganglion.core.notation.Markup;

/** Builds an SVG document from plain shapes with attributes, which every renderer draws alike. */
final class Svg {
    static final String INK = "#22262b";

    private final StringBuilder out = new StringBuilder();

    /** Opens an element. The attributes are names and values in turn. */
    Svg open(String name, Object... attributes) {
        return tag(name, attributes, ">\n");
    }

    Svg close(String name) {
        out.append("</").append(name).append(">\n");
        return this;
    }

    Svg shape(String name, Object... attributes) {
        return tag(name, attributes, "/>\n");
    }

    Svg element(String name, String text, Object... attributes) {
        tag(name, attributes, ">").out.append(Markup.escape(text));
        return close(name);
    }

    Svg text(double x, double y, String text, int size, String colour) {
        return element("text", text, "x", x, "y", y, "font-size", size, "fill", colour);
    }

    /** Centred text with a pale edge, to be read on any ground. */
    Svg label(double x, double y, String text, int size, String colour) {
        return open("g", "font-size", size, "text-anchor", "middle")
                .open("g", "fill", "#fff", "stroke", "#fff", "stroke-width", 3, "stroke-linejoin", "round")
                .element("text", text, "x", x, "y", y, "stroke-opacity", "0.8")
                .close("g")
                .element("text", text, "x", x, "y", y, "fill", colour)
                .close("g");
    }

    private Svg tag(String name, Object[] attributes, String ending) {
        out.append('<').append(name);
        for (int i = 0; i < attributes.length; i += 2) {
            String value =
                    attributes[i + 1] instanceof Double length ? Markup.number(length) : attributes[i + 1].toString();
            out.append(' ')
                    .append(attributes[i])
                    .append("=\"")
                    .append(Markup.escape(value))
                    .append('"');
        }
        out.append(ending);
        return this;
    }

    Svg add(Svg part) {
        out.append(part.out);
        return this;
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
