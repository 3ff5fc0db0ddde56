package dev.ganglion.btree;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Reads and spells the text of elements as the engine's parser understands it, which is not by trimming. */
final class XmlText {
    private static final String CDATA = "<![CDATA[";

    private XmlText() {}

    /**
     * The value of an element.
     *
     * @param cutShort whether further text was left out
     * @param exact whether it came from a CDATA section
     */
    record Value(String text, boolean cutShort, boolean exact) {}

    /** A run of text, a CDATA section, a comment, an instruction or a child element, as it is written. */
    record Node(String raw) {
        boolean isComment() {
            return raw.startsWith("<!--");
        }

        boolean isCdata() {
            return raw.startsWith(CDATA);
        }

        boolean isText() {
            return !raw.startsWith("<") || isCdata();
        }
    }

    static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\r';
    }

    static int skipSpace(String text, int from) {
        int at = from;
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    /** Where the node that starts here ends; the same offset for a tag. A DOCTYPE ends at any opening bracket. */
    static int endOfNode(String text, int at) {
        if (text.charAt(at) != '<') {
            int tag = text.indexOf('<', at);
            return tag < 0 ? text.length() : tag;
        } else if (text.startsWith("<!--", at)) {
            return after(text, "-->", at + 4);
        } else if (text.startsWith(CDATA, at)) {
            return after(text, "]]>", at);
        } else if (text.startsWith("<?", at)) {
            return after(text, "?>", at + 2);
        } else if (!text.startsWith("<!DOCTYPE", at)) {
            return at;
        }
        int end = at;
        while (end < text.length() && text.charAt(end) != '>' && text.charAt(end) != '[') {
            char c = text.charAt(end);
            end = c == '"' || c == '\'' ? after(text, String.valueOf(c), end + 1) : end + 1;
        }
        return Math.min(end + 1, text.length());
    }

    private static int after(String text, String closing, int from) {
        int found = text.indexOf(closing, from);
        return found < 0 ? text.length() : found + closing.length();
    }

    static List<Node> nodes(Element element) {
        String text = element.document.text;
        List<Node> nodes = new ArrayList<>(1);
        int child = 0;
        for (int at = element.contentStart; at < element.contentEnd; ) {
            int end = endOfNode(text, at);
            if (end == at) {
                end = element.children.get(child++).end;
            }
            nodes.add(new Node(text.substring(at, end)));
            at = end;
        }
        return nodes;
    }

    static Value value(Element element) {
        return value(element, !element.attributes.isEmpty());
    }

    /** The first piece of text. Attributes count as nodes before it, and so keep its leading space. */
    static Value value(Element element, boolean hasAttributes) {
        List<Node> nodes = nodes(element);
        nodes.removeIf(Node::isComment);
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            if (node.isText()) {
                boolean cutShort = nodes.stream().skip(i + 1L).anyMatch(next -> next.isText() && !next.raw.isBlank());
                String text = node.isCdata()
                        ? node.raw.substring(CDATA.length(), node.raw.length() - 3)
                        : cleaned(unescaped(node.raw), i == 0 && !hasAttributes, i == nodes.size() - 1);
                return new Value(text, cutShort, node.isCdata());
            }
        }
        return new Value("", false, false);
    }

    private static String cleaned(String text, boolean first, boolean last) {
        StringBuilder out = new StringBuilder(text.length());
        boolean space = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!isSpace(c)) {
                out.append(space && !(first && out.isEmpty()) ? " " : "").append(c);
            }
            space = isSpace(c);
        }
        return out.append(space && !last ? " " : "").toString();
    }

    private static String unescaped(String raw) {
        StringBuilder out = new StringBuilder(raw.length());
        int at = 0;
        for (int next = raw.indexOf('&'); next >= 0; next = raw.indexOf('&', at)) {
            out.append(raw, at, next);
            at = raw.indexOf(';', next) + 1;
            out.appendCodePoint(referenced(raw, next, at));
        }
        return out.append(raw, at, raw.length()).toString();
    }

    /** The character that a sound reference, from its ampersand to after its semicolon, stands for. */
    static int referenced(String text, int start, int end) {
        String name = text.substring(start + 1, end - 1);
        return switch (name) {
            case "lt" -> '<';
            case "gt" -> '>';
            case "amp" -> '&';
            case "apos" -> '\'';
            case "quot" -> '"';
            default ->
                name.startsWith("#x") ? Integer.parseInt(name.substring(2), 16) : Integer.parseInt(name.substring(1));
        };
    }

    /** Spells a value as an element's content, in a CDATA section if its white space would not survive. */
    static String content(String value, Location location) {
        checkWritable(value, location);
        if (cleaned(value, true, true).equals(value)) {
            return value.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        }
        if (value.contains("]]>")) {
            throw new BehaviorTreeException(
                    BehaviorTreeException.Kind.INVALID_VALUE,
                    location,
                    "the engine cannot read a value that has both ']]>' and white space other than single spaces"
                            + " between words: '" + value + "'");
        }
        return CDATA + value + "]]>";
    }

    /** Spells a value to stand between these quotes. */
    static String attribute(String value, char quote, Location location) {
        checkWritable(value, location);
        return value.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(String.valueOf(quote), quote == '"' ? "&quot;" : "&apos;")
                .replace("\t", "&#9;")
                .replace("\n", "&#10;")
                .replace("\r", "&#13;");
    }

    private static void checkWritable(String value, Location location) {
        value.codePoints()
                .filter(c -> c < ' ' ? !isSpace((char) c) : (c >= 0xD800 && c <= 0xDFFF) || c == 0xFFFE || c == 0xFFFF)
                .findFirst()
                .ifPresent(c -> {
                    throw new BehaviorTreeException(
                            BehaviorTreeException.Kind.INVALID_VALUE,
                            location,
                            String.format(Locale.ROOT, "XML has no room for the character U+%04X", c));
                });
    }
}
