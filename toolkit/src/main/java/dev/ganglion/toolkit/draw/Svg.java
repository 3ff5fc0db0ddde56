package dev.ganglion.toolkit.draw;

import dev.ganglion.core.notation.Markup;

/** Builds an SVG document. Text from a file stays text. */
public final class Svg {
    static final String FONTS = "'Segoe UI', 'Helvetica Neue', sans-serif";
    static final String INK = "#1f2430";
    static final String FAINT = "#596173";

    private final StringBuilder out = new StringBuilder();

    public Svg(double width, double height) {
        add(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%s\" height=\"%s\" viewBox=\"0 0 %s %s\" font-family=\"%s\">",
                Math.ceil(width), Math.ceil(height), Math.ceil(width), Math.ceil(height), FONTS);
        add("<rect width=\"%s\" height=\"%s\" fill=\"#fff\"/>", Math.ceil(width), Math.ceil(height));
    }

    /** Fills each {@code %s} with a number, or with text that is already safe. */
    static String format(String pattern, Object... values) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (Object value : values) {
            int at = pattern.indexOf("%s", from);
            text.append(pattern, from, at).append(value instanceof Double real ? Markup.number(real) : value);
            from = at + 2;
        }
        return text.append(pattern, from, pattern.length()).toString();
    }

    public Svg add(String pattern, Object... values) {
        out.append(format(pattern, values)).append('\n');
        return this;
    }

    /** A line of text with its baseline at {@code y}. */
    public Svg text(double x, double y, int size, String colour, boolean bold, String text) {
        return add(
                "<text x=\"%s\" y=\"%s\" font-size=\"%s\" fill=\"%s\"%s>%s</text>",
                x, y, size, colour, bold ? " font-weight=\"bold\"" : "", Markup.escape(text));
    }

    public String finish() {
        return out + "</svg>\n";
    }
}
