package dev.ganglion.toolkit.editing;

import dev.ganglion.core.notation.Span;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Puts the parts of a list or a mapping together again, each with the comments above it and at the end of its line. */
final class Splicing {
    /** The characters of an entry or an item. In a block, they run to the end of the line. */
    record Slice(int start, int end) {}

    private final String text;

    Splicing(String text) {
        this.text = text;
    }

    private int lineStart(int at) {
        return text.lastIndexOf('\n', at - 1) + 1;
    }

    private int lineEnd(int at) {
        int end = text.indexOf('\n', at);
        return end < 0 ? text.length() : end;
    }

    /** The column of a block's parts, or the blanks in front of the line that a part of a flow starts on. */
    int indent(int at, boolean flow) {
        String before = text.substring(lineStart(at), at);
        return flow ? before.length() - before.stripLeading().length() : before.length();
    }

    List<Slice> slices(Span span, TextNode node) {
        int width = node instanceof Mapping ? 2 : 1;
        List<Slice> slices = new ArrayList<>();
        for (int i = 0; i < span.parts().size(); i += width) {
            int start = span.parts().get(i).start();
            int end = span.parts().get(i + width - 1).end();
            slices.add(
                    span.flow()
                            ? new Slice(start, end)
                            : new Slice(width == 1 ? text.lastIndexOf('-', start - 1) : start, lineEnd(end)));
        }
        return slices;
    }

    /** Where the text that {@link #joined} gives starts. A block takes in the comments that are indented with it. */
    int start(Span span, TextNode node) {
        if (span.flow()) {
            return span.start();
        }
        int start = slices(new Span(0, 0, false, span.parts().subList(0, node instanceof Mapping ? 2 : 1)), node)
                .get(0)
                .start();
        String blanks = text.substring(lineStart(start), start);
        while (!blanks.isEmpty()
                && blanks.isBlank()
                && lineStart(start) > 0
                && text.startsWith(blanks + "#", lineStart(lineStart(start) - 1))) {
            start = lineStart(lineStart(start) - 1) + blanks.length();
        }
        return start;
    }

    int end(Span span) {
        return span.flow() || span.parts().isEmpty() ? span.end() : lineEnd(span.end());
    }

    /** Joins new parts, of which each stands for an old one by its position, or for none with -1. */
    String joined(Span span, TextNode node, List<Slice> slices, List<Integer> olds, IntFunction<String> parts) {
        return span.flow() ? flow(span, slices, olds, parts) : block(start(span, node), slices, olds, parts);
    }

    private String block(int start, List<Slice> slices, List<Integer> olds, IntFunction<String> parts) {
        String newLine = "\n" + " ".repeat(indent(slices.get(0).start(), false));
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < olds.size(); i++) {
            int old = olds.get(i);
            String above = old < 0
                    ? newLine
                    : old == 0
                            ? newLine + text.substring(start, slices.get(0).start())
                            : text.substring(
                                    slices.get(old - 1).end(), slices.get(old).start());
            out.append(i == 0 ? above.stripLeading() : above).append(parts.apply(i));
        }
        return out.toString();
    }

    private String flow(Span span, List<Slice> slices, List<Integer> olds, IntFunction<String> parts) {
        int open = span.start()
                + text.substring(span.start(), slices.get(0).start())
                        .replaceFirst("(?s)([\\[{]).*", "$1")
                        .length();
        // What lies between two parts: the rest of the first one's line, and then what leads to the second.
        List<String> trails = new ArrayList<>();
        List<String> leads = new ArrayList<>();
        for (int i = 0; i <= slices.size(); i++) {
            String gap = text.substring(
                            i == 0 ? open : slices.get(i - 1).end(),
                            i < slices.size() ? slices.get(i).start() : span.end() - 1)
                    .replaceFirst("^((?:\\s|/\\*.*?\\*/|(?://|#).*+)*+),", "$1");
            int lineBreak = Math.max(0, gap.indexOf('\n'));
            trails.add(gap.substring(0, lineBreak));
            leads.add(gap.substring(lineBreak));
        }
        boolean lastComma = text.substring(slices.get(slices.size() - 1).end(), span.end())
                .stripLeading()
                .startsWith(",");
        String usual = slices.size() > 1 || leads.get(0).contains("\n") ? leads.get(slices.size() - 1) : " ";
        String plain = usual.contains("\n")
                ? usual.substring(usual.lastIndexOf('\n')).replaceFirst("\\S.*", "")
                : usual.isEmpty() ? "" : " ";
        StringBuilder out = new StringBuilder(text.substring(span.start(), open)).append(trails.get(0));
        for (int i = 0; i < olds.size(); i++) {
            int old = olds.get(i);
            boolean ownLead = old >= 0 && (leads.get(old).contains("\n") || (old == 0) == (i == 0));
            out.append(ownLead ? leads.get(old) : i == 0 && !leads.get(0).contains("\n") ? "" : plain)
                    .append(parts.apply(i))
                    .append(i + 1 < olds.size() || lastComma ? "," : "")
                    .append(old < 0 ? "" : trails.get(old + 1));
        }
        return out.append(leads.get(slices.size()))
                .append(text.charAt(span.end() - 1))
                .toString();
    }
}
