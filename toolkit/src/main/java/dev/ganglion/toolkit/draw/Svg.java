package dev.ganglion.toolkit.draw;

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

    static String number(double value) {
        long tenths = Math.round(value * 10);
        return (tenths < 0 ? "-" : "") + Math.abs(tenths) / 10 + (tenths % 10 == 0 ? "" : "." + Math.abs(tenths) % 10);
    }

    /** Fills each {@code %s} with a number, or with text that is already safe. */
    static String format(String pattern, Object... values) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (Object value : values) {
            int at = pattern.indexOf("%s", from);
            text.append(pattern, from, at).append(value instanceof Double real ? number(real) : value);
            from = at + 2;
        }
        return text.append(pattern, from, pattern.length()).toString();
    }

    /** Text made safe for XML content and attributes. Characters that XML forbids become a replacement mark. */
    public static String escape(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(c -> {
            switch (c) {
                case '<' -> safe.append("&lt;");
                case '>' -> safe.append("&gt;");
                case '&' -> safe.append("&amp;");
                case '"' -> safe.append("&quot;");
                case '\n', '\t' -> safe.append((char) c);
                default ->
                    safe.appendCodePoint(
                            c < ' ' || c == 0xFFFE || c == 0xFFFF || (c >= 0xD800 && c <= 0xDFFF) ? 0xFFFD : c);
            }
        });
        return safe.toString();
    }

    public Svg add(String pattern, Object... values) {
        out.append(format(pattern, values)).append('\n');
        return this;
    }

    /** A line of text with its baseline at {@code y}. */
    public Svg text(double x, double y, int size, String colour, boolean bold, String text) {
        return add(
                "<text x=\"%s\" y=\"%s\" font-size=\"%s\" fill=\"%s\"%s>%s</text>",
                x, y, size, colour, bold ? " font-weight=\"bold\"" : "", escape(text));
    }

    public String finish() {
        return out + "</svg>\n";
    }
}
