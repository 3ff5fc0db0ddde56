package dev.ganglion.btree;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An XML element, with the offsets of its parts in the text. It is not changed once the file is read. */
final class Element {
    final Document document;
    final @Nullable Element parent;
    final String tag;
    final List<Attribute> attributes;
    final List<Element> children = new ArrayList<>();
    /** Where the start tag begins. */
    final int start;
    /** Where the start tag ends. */
    final int contentStart;
    /** Where the end tag begins. For {@code <tag/>}, this and {@link #end} are {@link #contentStart}. */
    int contentEnd;

    int end;
    /** Where the text between this element and the one before it, or its parent's start tag, begins. */
    int gapStart;

    /**
     * An attribute, with its value as standard XML reads it.
     *
     * @param start where the white space before its name begins
     * @param valueStart the offset after the opening quote
     * @param valueEnd the offset of the closing quote
     */
    record Attribute(String name, String value, int start, int valueStart, int valueEnd) {}

    Element(
            Document document,
            @Nullable Element parent,
            String tag,
            List<Attribute> attributes,
            int start,
            int contentStart) {
        this.document = document;
        this.parent = parent;
        this.tag = tag;
        this.attributes = attributes;
        this.start = start;
        this.contentStart = contentStart;
        this.contentEnd = contentStart;
        this.end = contentStart;
    }

    boolean closesItself() {
        return document.text.charAt(contentStart - 2) == '/';
    }

    @Nullable
    String attribute(String name) {
        for (Attribute attribute : attributes) {
            if (attribute.name.equals(name)) {
                return attribute.value;
            }
        }
        return null;
    }

    /** Where the text after the last child element begins. */
    int tailStart() {
        return children.isEmpty() ? contentStart : children.get(children.size() - 1).end;
    }

    Location location() {
        return document.locate(start);
    }
}
