package dev.ganglion.btree;

/**
 * The text between two elements, split by whom its comments belong to.
 *
 * @param trailing comments on the line of the element before, which stay with that one
 * @param loose comments that a blank line sets apart from the element after, which stay where they are
 * @param leading the rest, which goes wherever the element after goes
 */
record Gap(String trailing, String loose, String leading) {
    static Gap before(Element element) {
        return of(element.document.text, element.gapStart, element.start);
    }

    /** The gap before the end tag. */
    static Gap atEndOf(Element element) {
        return element.closesItself()
                ? new Gap("", "", "")
                : of(element.document.text, element.tailStart(), element.contentEnd);
    }

    /** The comments that follow an element, or a start tag, on its line. */
    static String trailing(String text, int from) {
        int end = from;
        int at = from;
        while (at < text.length()) {
            char c = text.charAt(at);
            if (c == '\n' || c == '\r') {
                return text.substring(from, end);
            } else if (text.startsWith("<!--", at)) {
                at = XmlText.endOfNode(text, at);
                end = at;
            } else if (XmlText.isSpace(c)) {
                at++;
            } else {
                break;
            }
        }
        return "";
    }

    private static Gap of(String text, int start, int end) {
        String trailing = trailing(text, start);
        int from = start + trailing.length();
        int split = from;
        for (int at = from; at < end; ) {
            int next = XmlText.endOfNode(text, at);
            String node = text.substring(at, next);
            if (node.isBlank() && node.indexOf('\n') != node.lastIndexOf('\n')) {
                split = at;
            }
            at = next;
        }
        return new Gap(trailing, text.substring(from, split), text.substring(split, end));
    }
}
