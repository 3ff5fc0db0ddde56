package dev.ganglion.btree;

import static java.util.Objects.requireNonNull;

import dev.ganglion.btree.BehaviorTreeException.Kind;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Parses with the JDK, which judges the XML and decodes attributes. The JDK cannot say where a tag begins, so a cursor
 * follows it through the text that it has already found sound, and notes what the engine's own parser would refuse.
 */
final class XmlParser extends DefaultHandler {
    private final Document document;
    private final String text;
    private int cursor;
    private int depth;
    private int count;
    private @Nullable Element root;
    private @Nullable Element open;

    private XmlParser(Document document) {
        this.document = document;
        this.text = document.text;
    }

    static Element parse(Document document) {
        XmlParser parser = new XmlParser(document);
        String xml = Prolog.blanked(document);
        try {
            XMLReader reader = newReader();
            reader.setContentHandler(parser);
            reader.setErrorHandler(parser);
            reader.parse(new InputSource(new StringReader(xml)));
        } catch (SAXParseException e) {
            Location at = new Location(document.name, Math.max(1, e.getLineNumber()), Math.max(1, e.getColumnNumber()));
            throw new BehaviorTreeException(Kind.MALFORMED, at, "this is not sound XML: " + e.getMessage());
        } catch (SAXException | IOException e) {
            throw document.error(Kind.MALFORMED, parser.cursor, "what follows is not sound XML: " + e.getMessage());
        }
        parser.skipToTag();
        return requireNonNull(parser.root);
    }

    private static XMLReader newReader() {
        try {
            XMLReader reader =
                    SAXParserFactory.newDefaultInstance().newSAXParser().getXMLReader();
            reader.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            reader.setProperty("http://apache.org/xml/properties/locale", Locale.ROOT);
            // These differ between JDKs. We limit depth ourselves, and with no DTD an entity is one character.
            for (String limit : List.of("maxElementDepth", "maxGeneralEntitySizeLimit", "totalEntitySizeLimit")) {
                reader.setProperty("jdk.xml." + limit, "0");
            }
            return reader;
        } catch (ParserConfigurationException | SAXException e) {
            throw new IllegalStateException("the JDK's XML parser lacks a standard setting", e);
        }
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes values) {
        skipToTag();
        int start = cursor;
        // The deepest rule stands inside behaviorTree, and may hold a parameter.
        if (++depth > Limit.NESTING.most + 2 || ++count > Limit.ELEMENTS.most) {
            Limit.NESTING.check(depth - 2L, document.locate(start));
            Limit.ELEMENTS.check(count, document.locate(start));
        }
        cursor += 1 + tag.length();
        List<Element.Attribute> attributes = new ArrayList<>(values.getLength());
        for (int i = 0; i < values.getLength(); i++) {
            attributes.add(attribute(values.getQName(i), values.getValue(i)));
        }
        cursor = text.indexOf('>', cursor) + 1;
        Element element = new Element(document, open, tag, List.copyOf(attributes), start, cursor);
        if (open == null) {
            root = element;
        } else {
            element.gapStart = open.tailStart();
            open.children.add(element);
        }
        open = element;
    }

    private Element.Attribute attribute(String name, String value) {
        int start = cursor;
        int nameEnd = XmlText.skipSpace(text, start) + name.length();
        int equals = text.indexOf('=', nameEnd);
        int quote = XmlText.skipSpace(text, equals + 1);
        int valueEnd = text.indexOf(text.charAt(quote), quote + 1);
        if (equals - nameEnd > 1 || quote - equals > 2) {
            document.warn(
                    Warning.Kind.ENGINE_REFUSES, equals, "Drag[en]gine refuses more than one space beside this '='");
            document.repair(nameEnd, quote, "=");
        }
        String raw = text.substring(quote + 1, valueEnd);
        if ((name.equals("id") || name.equals("name")) && raw.chars().anyMatch(c -> c < ' ')) {
            document.warn(
                    Warning.Kind.ENGINE_DIFFERS,
                    quote,
                    "a tab or line break in '" + name + "' is read as a space, but Drag[en]gine keeps it");
            for (int at = quote + 1; at < valueEnd; at++) {
                if (text.charAt(at) < ' ') {
                    document.repair(at, at + 1, text.startsWith("\r\n", at) ? "" : " ");
                }
            }
        }
        checkReferences(quote + 1, valueEnd);
        cursor = valueEnd + 1;
        return new Element.Attribute(name, value, start, quote + 1, valueEnd);
    }

    @Override
    public void endElement(String uri, String localName, String tag) {
        Element element = requireNonNull(open);
        if (!element.closesItself()) {
            skipToTag();
            element.contentEnd = cursor;
            cursor = text.indexOf('>', cursor) + 1;
            element.end = cursor;
        }
        open = element.parent;
        depth--;
    }

    /** Moves to the next start or end tag, or to the end of the text. */
    private void skipToTag() {
        while (cursor < text.length()) {
            int end = XmlText.endOfNode(text, cursor);
            if (end == cursor) {
                return;
            }
            if (text.charAt(cursor) != '<') {
                checkReferences(cursor, end);
            } else if (text.startsWith("<?xml", cursor) && XmlText.skipSpace(text, cursor + 5) == cursor + 5) {
                document.warn(
                        Warning.Kind.ENGINE_REFUSES, cursor, "Drag[en]gine refuses an instruction that starts <?xml");
                document.repair(
                        cursor, end, "<!-- " + text.substring(cursor, end).replaceAll("-(?=-)", "- ") + " -->");
            }
            cursor = end;
        }
    }

    private void checkReferences(int start, int end) {
        for (int at = start; at < end; at++) {
            if (text.charAt(at) == '&') {
                int after = text.indexOf(';', at) + 1;
                int character = XmlText.referenced(text, at, after);
                if (character > 127) {
                    document.warn(
                            Warning.Kind.ENGINE_DIFFERS,
                            at,
                            "Drag[en]gine cuts " + text.substring(at, after) + " to one byte; write the character"
                                    + " itself");
                    document.repair(at, after, Character.toString(character));
                }
            }
        }
    }
}
