package dev.ganglion.btree;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes rules into the text of a file. What was read from a file keeps its text, and the rest follows its style. */
final class RuleWriter {
    private static final Pattern LINE_START = Pattern.compile("\r?\n([ \t]*)");

    private final StringBuilder out = new StringBuilder();
    private final Document document;
    private final String newline;
    private final String unit;
    private final char quote;

    /** How the lines of an element move sideways, from the indent that it had to the one that it gets. */
    private record Shift(String from, String to) {
        static final Shift NONE = new Shift("", "");

        String apply(String indent) {
            return indent.startsWith(from) ? to + indent.substring(from.length()) : indent;
        }
    }

    private RuleWriter(Element root) {
        document = root.document;
        newline = document.text.contains("\r\n") ? "\r\n" : "\n";
        unit = childIndent(root).orElse("\t");
        quote = firstQuote(root).orElse(document.text.startsWith("<?xml version=\"") ? '"' : '\'');
    }

    static String write(Element root, List<RuleSpec> rules) {
        RuleWriter writer = new RuleWriter(root);
        String text = root.document.text;
        int bracket = root.contentStart - (root.closesItself() ? 2 : 1);
        writer.out.append(text, 0, bracket - StartTag.padding(root).length());
        writer.body(root.tag, Body.ofFile(rules, root), root, "", Shift.NONE);
        return writer.out.append(text, root.end, text.length()).toString();
    }

    private static Optional<String> childIndent(Element element) {
        return element.children.stream()
                .flatMap(child -> element.document.indentAt(child.start).stream())
                .findFirst();
    }

    private static Optional<Character> firstQuote(Element element) {
        if (element.parent != null && !element.attributes.isEmpty()) {
            return Optional.of(
                    element.document.text.charAt(element.attributes.get(0).valueEnd()));
        }
        for (Element child : element.children) {
            Optional<Character> quote = firstQuote(child);
            if (quote.isPresent()) {
                return quote;
            }
        }
        return Optional.empty();
    }

    /** Writes all that follows the attributes of an element that holds elements. */
    private void body(String tag, List<Body.Item> items, @Nullable Element old, String indent, Shift shift) {
        if (old == null && items.isEmpty()) {
            out.append("/>");
            return;
        }
        int bracket = out.length();
        String inner = indent + unit;
        String tail = "";
        if (old != null) {
            inner = childIndent(old).map(shift::apply).orElse(inner);
            Gap end = Gap.atEndOf(old);
            tail = end.loose() + end.leading();
            out.append(old.closesItself() ? "" : StartTag.padding(old));
        }
        int content = out.append('>').length();
        if (old != null && !old.closesItself()) {
            trivia(Gap.trailing(old.document.text, old.contentStart), old, shift);
        }
        boolean opened = false;
        for (Body.Item item : items) {
            opened |= item(item, old, inner, shift);
        }
        boolean empty = out.length() == content && tail.isBlank();
        if (old != null && empty && (old.closesItself() || (old.parent != null && !old.children.isEmpty()))) {
            out.setLength(bracket);
            out.append(old.closesItself() ? StartTag.padding(old) : "").append("/>");
            return;
        }
        if (old != null) {
            trivia(tail, old, shift);
        }
        if (opened && !tail.contains("\n")) {
            out.append(newline).append(indent);
        }
        endTag(tag, old);
    }

    private void endTag(String tag, @Nullable Element old) {
        if (old != null && !old.closesItself() && old.tag.equals(tag)) {
            out.append(old.document.text, old.contentEnd, old.end);
        } else {
            out.append("</").append(tag).append('>');
        }
    }

    /** Writes an item with its comments, and tells whether it had to start a line of its own. */
    private boolean item(Body.Item item, @Nullable Element parent, String indent, Shift inherited) {
        Limit.FILE.check(out.length(), Location.NOWHERE);
        Element origin = item.origin();
        if (item instanceof Body.Place place) {
            trivia(Gap.before(place.origin()).loose(), place.origin(), inherited);
            return false;
        }
        boolean stays = origin != null && origin.parent == parent;
        String had =
                origin == null ? indent : origin.document.indentAt(origin.start).orElse(indent);
        Shift shift = stays ? inherited : new Shift(had, indent);
        String leading = origin == null ? "" : Gap.before(origin).leading();
        if (!stays && !leading.contains("\n")) {
            out.append(newline).append(indent);
        }
        if (origin != null) {
            trivia(leading, origin, shift);
        }
        if (item instanceof Body.Child child) {
            rule(child.spec(), origin == null || !stays ? indent : shift.apply(had), shift);
        } else if (item instanceof Body.Text text) {
            text(text);
        }
        if (origin != null) {
            trivia(Gap.trailing(origin.document.text, origin.end), origin, shift);
        }
        return !stays;
    }

    private void rule(RuleSpec spec, String indent, Shift shift) {
        boolean subtree = spec.kind() == Rule.Kind.SUBTREE;
        Element old = spec.origin();
        if (old != null && subtree != (RuleReader.kindOf(old.tag) == Rule.Kind.SUBTREE)) {
            old = null;
        }
        String tag = old != null && RuleReader.kindOf(old.tag) == spec.kind()
                ? old.tag
                : spec.kind().toString();
        String start = StartTag.of(spec, old, quote);
        out.append(start);
        if (subtree) {
            content(tag, spec.name(), old, start.length() > 1 + tag.length(), spec.location());
        } else {
            body(tag, Body.ofRule(spec, old), old, indent, shift);
        }
    }

    private void text(Body.Text text) {
        Element old = text.origin();
        if (old != null) {
            int bracket = old.contentStart - (old.closesItself() ? 2 : 1);
            out.append(
                    old.document.text,
                    old.start,
                    bracket - StartTag.padding(old).length());
            content(text.tag(), text.value(), old, !old.attributes.isEmpty(), old.location());
            return;
        }
        out.append('<').append(text.tag());
        if (text.tag().equals(RuleReader.PARAMETER)) {
            out.append(StartTag.attribute("name", text.name(), quote, Location.NOWHERE));
        }
        content(text.tag(), text.value(), null, false, Location.NOWHERE);
    }

    /** Writes all that follows the attributes of an element that holds text. */
    private void content(String tag, String value, @Nullable Element old, boolean hasAttributes, Location location) {
        if (old != null && XmlText.value(old, hasAttributes).text().equals(value)) {
            out.append(StartTag.padding(old)).append(old.closesItself() ? "/>" : ">");
            out.append(old.document.text, old.contentStart, old.end);
        } else if (old == null && value.isEmpty()) {
            out.append("/>");
        } else {
            out.append('>').append(XmlText.content(value, location));
            // After the value, a comment cannot cut it short.
            for (XmlText.Node node : old == null ? List.<XmlText.Node>of() : XmlText.nodes(old)) {
                out.append(node.isText() ? "" : node.raw());
            }
            endTag(tag, old);
        }
    }

    /** Writes white space and comments that stood beside an element. */
    private void trivia(String text, Element beside, Shift shift) {
        if (beside.document == document && shift.from.equals(shift.to)) {
            out.append(text);
            return;
        }
        out.append(LINE_START.matcher(text).replaceAll(line -> {
            boolean blank = text.startsWith("\n", line.end()) || text.startsWith("\r", line.end());
            return newline + (blank && line.group(1).isEmpty() ? "" : shift.apply(line.group(1)));
        }));
    }
}
