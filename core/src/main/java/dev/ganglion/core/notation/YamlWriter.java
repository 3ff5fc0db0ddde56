package dev.ganglion.core.notation;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a tree as YAML for people. Below the second level, and for lists of scalars anywhere, what fits in a line is
 * put on one. Text of several lines becomes a literal block.
 */
public final class YamlWriter {
    private static final int WIDTH = 120;
    private static final int LONGEST_SIMPLE_KEY = 1000;

    private final StringBuilder out = new StringBuilder();

    private YamlWriter() {}

    /** A document, with each hint on a comment line at its end. */
    public static String document(Mapping root, List<String> hints) {
        YamlWriter writer = new YamlWriter();
        if (root.entries().isEmpty()) {
            writer.out.append("{}\n");
        }
        writer.entries(root, 0, false, 1);
        hints.forEach(
                hint -> writer.out.append(Text.HINT).append(' ').append(hint).append('\n'));
        return writer.out.toString();
    }

    /** An entry, or with no key an item, of a block that is indented so. It has no blanks before it, and no line break after. */
    public static String part(@Nullable Scalar key, TextNode value, int indent, int level) {
        YamlWriter writer = new YamlWriter();
        if (key == null) {
            writer.out.append('-');
            writer.value(value, indent, indent + 2, level, true);
        } else {
            writer.entries(Mapping.of(List.of(new Mapping.Entry(key, value))), indent, true, level);
        }
        return writer.out.substring(0, writer.out.length() - 1);
    }

    /** A node as it must be spelt between brackets or braces. */
    public static String inFlow(TextNode node) {
        StringBuilder line = new StringBuilder();
        flow(node, line, true, Integer.MAX_VALUE);
        return line.toString();
    }

    /** Any node on one line. */
    public static String inline(TextNode node) {
        StringBuilder line = new StringBuilder();
        flow(node, line, false, Integer.MAX_VALUE);
        return line.toString();
    }

    private static String spell(Scalar scalar, boolean inFlow) {
        if (scalar.quoted()) {
            return YamlScalars.spell(scalar.text(), inFlow);
        }
        if (scalar.text().isEmpty()) {
            return scalar.tag().isEmpty() ? "null" : "''";
        }
        return scalar.type() == Scalar.Type.STRING ? YamlScalars.spell(scalar.text(), inFlow) : scalar.text();
    }

    /** Appends a node in flow style, and gives up with false once the line is longer than {@code room}. */
    private static boolean flow(TextNode node, StringBuilder line, boolean inFlow, int room) {
        if (!node.tag().isEmpty()) {
            line.append(node.tag()).append(' ');
        }
        String separator = "";
        if (node instanceof Scalar scalar) {
            line.append(spell(scalar, inFlow));
            return line.length() <= room && (room == Integer.MAX_VALUE || !isBlock(scalar));
        } else if (node instanceof Sequence sequence) {
            line.append('[');
            for (TextNode item : sequence.items()) {
                if (!flow(item, line.append(separator), true, room)) {
                    return false;
                }
                separator = ", ";
            }
            line.append(']');
        } else {
            line.append('{');
            for (Mapping.Entry entry : ((Mapping) node).entries()) {
                if (!flow(
                        entry.value(),
                        line.append(separator).append(spell(entry.key(), true)).append(": "),
                        true,
                        room)) {
                    return false;
                }
                separator = ", ";
            }
            line.append('}');
        }
        return line.length() <= room;
    }

    private void entries(Mapping mapping, int indent, boolean continuesLine, int level) {
        boolean indented = continuesLine;
        for (Mapping.Entry entry : mapping.entries()) {
            String key = spell(entry.key(), false);
            out.append(indented ? "" : " ".repeat(indent));
            out.append(key.length() > LONGEST_SIMPLE_KEY ? "? " + key + "\n" + " ".repeat(indent) : key)
                    .append(':');
            value(entry.value(), indent, indent + key.length() + 2, level, false);
            indented = false;
        }
    }

    /** Writes what follows a key's colon or an item's dash. */
    private void value(TextNode node, int indent, int column, int level, boolean item) {
        if (node instanceof Scalar scalar) {
            out.append(' ');
            if (isBlock(scalar)) {
                block(scalar, indent + 2);
            } else {
                out.append(inline(scalar)).append('\n');
            }
            return;
        }
        StringBuilder line = new StringBuilder();
        boolean empty = node instanceof Sequence list
                ? list.items().isEmpty()
                : ((Mapping) node).entries().isEmpty();
        if ((empty || level > 2 || isFlat(node, item)) && (flow(node, line, false, WIDTH - column) || empty)) {
            out.append(' ').append(line).append('\n');
            return;
        }
        boolean continuesLine = item && node.tag().isEmpty() && node instanceof Mapping;
        out.append(continuesLine ? " " : node.tag().isEmpty() ? "\n" : " " + node.tag() + "\n");
        if (node instanceof Mapping mapping) {
            entries(mapping, indent + 2, continuesLine, level + 1);
        } else {
            for (TextNode each : ((Sequence) node).items()) {
                out.append(" ".repeat(indent + 2)).append('-');
                value(each, indent + 2, indent + 4, level + 1, true);
            }
        }
    }

    /** Near the top, only a list of scalars or an item of a list goes on one line. */
    private static boolean isFlat(TextNode node, boolean item) {
        return item || (node instanceof Sequence list && list.items().stream().allMatch(Scalar.class::isInstance));
    }

    private static boolean isBlock(Scalar scalar) {
        String text = scalar.text();
        return text.indexOf('\n') > 0
                && text.charAt(0) != ' '
                && !text.endsWith("\n\n")
                && !text.endsWith(" ")
                && !text.contains(" \n")
                && text.chars().allMatch(c -> c == '\n' || !YamlScalars.needsEscape((char) c));
    }

    private void block(Scalar scalar, int indent) {
        out.append(scalar.tag().isEmpty() ? "" : scalar.tag() + " ")
                .append(scalar.text().endsWith("\n") ? "|\n" : "|-\n");
        scalar.text()
                .lines()
                .forEach(line -> out.append(line.isEmpty() ? "" : " ".repeat(indent))
                        .append(line)
                        .append('\n'));
    }
}
