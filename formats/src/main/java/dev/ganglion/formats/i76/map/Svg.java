package dev.ganglion.formats.i76.map;

/** Builds an SVG document from plain shapes with attributes, which every renderer draws alike. */
final class Svg {
    static final String INK = "#22262b";

    private final StringBuilder out = new StringBuilder();

    /** A length to a tenth of a pixel. */
    static String number(double value) {
        long tenths = Math.round(Math.max(-1e6, Math.min(1e6, value)) * 10);
        return (tenths < 0 ? "-" : "") + Math.abs(tenths) / 10 + (tenths % 10 == 0 ? "" : "." + Math.abs(tenths) % 10);
    }

    /** Text that stays text, without the characters that XML cannot hold. */
    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replaceAll("[\\x00-\\x1F\\x7F-\\x9F\\x{FFFE}\\x{FFFF}]", "?");
    }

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
        tag(name, attributes, ">").out.append(escape(text));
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
            String value = attributes[i + 1] instanceof Double length ? number(length) : attributes[i + 1].toString();
            out.append(' ')
                    .append(attributes[i])
                    .append("=\"")
                    .append(escape(value))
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
