package dev.ganglion.toolkit.draw;

import dev.ganglion.core.notation.Markup;
import java.util.ArrayList;
import java.util.List;

/** Fits text into the room that a picture has for it. */
final class Lettering {
    static final double BOLD = 1.1;

    private Lettering() {}

    /** The text on one line, cut with an ellipsis if it is wider than allowed. */
    static String fit(String text, int size, double widest) {
        String line = text.replace('\n', ' ');
        int end = fitting(line, size, widest);
        return end == line.length() ? line : line.substring(0, fitting(line, size, widest - size)) + "…";
    }

    /** The same, but cut before the last characters, which tell one id from another. */
    static String fitKeepingEnd(String text, int size, double widest) {
        if (Markup.width(text, size) <= widest) {
            return fit(text, size, widest);
        }
        String end = text.substring(text.offsetByCodePoints(text.length(), -8));
        return fit(text, size, widest - Markup.width(end, size)) + end;
    }

    private static int fitting(String text, int size, double widest) {
        double used = 0;
        int end = 0;
        for (; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += size * Markup.em(text.codePointAt(end));
            if (used > widest) {
                break;
            }
        }
        return end;
    }

    /** The text broken into a few lines: at spaces, or in a long word after a dot or a bracket. */
    static List<String> wrap(String text, int size, double widest, int mostLines) {
        List<String> lines = new ArrayList<>();
        String left = text.replace('\n', ' ').strip();
        while (!left.isEmpty()) {
            int end = fitting(left, size, widest);
            if (end == left.length() || lines.size() + 1 == mostLines) {
                lines.add(fit(left, size, widest));
                break;
            }
            int space = left.lastIndexOf(' ', end);
            int joint = Math.max(left.lastIndexOf('.', end - 1), left.lastIndexOf('(', end - 1)) + 1;
            end = space > end / 3 ? space : joint > end / 3 ? joint : end;
            lines.add(left.substring(0, end));
            left = left.substring(end).strip();
        }
        return lines;
    }
}
