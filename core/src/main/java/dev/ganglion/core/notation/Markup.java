package dev.ganglion.core.notation;

/** Text and lengths as SVG and other XML take them. */
public final class Markup {
    private Markup() {}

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

    /** A length to a tenth of a pixel. */
    public static String number(double value) {
        long tenths = Math.round(Math.max(-1e9, Math.min(1e9, value)) * 10);
        return (tenths < 0 ? "-" : "") + Math.abs(tenths) / 10 + (tenths % 10 == 0 ? "" : "." + Math.abs(tenths) % 10);
    }

    /** Measures text without a font, so that a layout is the same on every system. It errs on the wide side. */
    public static double width(String text, int size) {
        return size * text.codePoints().mapToDouble(Markup::em).sum();
    }

    /** The width of one character, as a share of the font's size. */
    public static double em(int c) {
        if (c >= 0x2000) {
            return 1;
        }
        if (" .,:;'|!iljI".indexOf(c) >= 0) {
            return 0.32;
        }
        if ("ftr()[]-/\"".indexOf(c) >= 0) {
            return 0.41;
        }
        return "mwMW@%".indexOf(c) >= 0 ? 0.94 : "<>=+#".indexOf(c) >= 0 ? 0.82 : c >= 'A' && c <= 'Z' ? 0.69 : 0.61;
    }
}
