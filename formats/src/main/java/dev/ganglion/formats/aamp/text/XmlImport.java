package dev.ganglion.formats.aamp.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.binary.Layout;
import dev.ganglion.formats.aamp.binary.Words;
import dev.ganglion.formats.aamp.schema.Trail;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Imports the XML of aamptool, in which every list is a top-level element, in the order of the list table. */
public final class XmlImport {
    private static final String WRAPPER = "<aamp>";

    /** An element, which the XML does not say to be a list, an object or a parameter. */
    private record Element(Scalar tag, Map<String, String> attributes, StringBuilder text, List<Element> children) {
        Scalar scalar(String content) {
            return new Scalar(content.strip(), false, "", tag.line(), tag.column());
        }

        Scalar attribute(String name) {
            String value = attributes.get(name);
            if (value == null) {
                throw tag.error("the element " + tag.text() + " needs the attribute '" + name + "'");
            }
            return scalar(value);
        }

        int key() {
            return attributes.containsKey("hash") ? attribute("hash").asBits32() : KeyNames.hash(tag.text());
        }
    }

    private final List<Element> lists;
    private final Context context;
    private final ValueParser values = new ValueParser(Layout.parse(List.of()));
    private final BitSet used = new BitSet();

    private XmlImport(List<Element> lists, Context context) {
        this.lists = lists;
        this.context = context;
    }

    public static Aamp read(Text text, Context context) {
        List<Element> lists = parse(text.content());
        if (lists.isEmpty()) {
            throw GanglionException.invalid(Place.ofLine(1, 1), "expected the element param_root, found none");
        }
        XmlImport importer = new XmlImport(lists, context);
        ParameterList root = importer.list(0, Trail.ROOT, 1);
        int stray = importer.used.nextClearBit(0);
        if (stray < lists.size()) {
            throw lists.get(stray).tag.error("no list has this one as its child; the 'extra' attributes do not add up");
        }
        context.report(
                Rule.LOST_CONTENT,
                Place.NOWHERE,
                "aamptool's XML has already lost curves, buffers and whatever followed a space in a string, and the"
                        + " type and data version, for which xml and 0 are assumed");
        return new Aamp("xml", 0, root, List.of());
    }

    private static List<Element> parse(String content) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        int start = content.startsWith("<?xml") ? content.indexOf("?>") + 2 : 0;
        String wrapped = content.substring(0, start) + WRAPPER + content.substring(start) + "</aamp>";
        List<Element> top = new ArrayList<>();
        Deque<Element> open = new ArrayDeque<>();
        try {
            XMLStreamReader in = factory.createXMLStreamReader(new StringReader(wrapped));
            while (in.hasNext()) {
                int event = in.next();
                if (event == XMLStreamConstants.START_ELEMENT) {
                    Element element = element(in);
                    Limits.check(open.size(), Limits.NESTING, "levels of nesting", element.tag.place());
                    (open.isEmpty() ? top : open.element().children).add(element);
                    open.push(element);
                } else if (event == XMLStreamConstants.END_ELEMENT) {
                    open.pop();
                } else if (!open.isEmpty() && (in.isCharacters() || event == XMLStreamConstants.CDATA)) {
                    open.element().text.append(in.getText());
                }
            }
        } catch (XMLStreamException e) {
            String message = String.valueOf(e.getMessage());
            Location at = e.getLocation();
            throw GanglionException.invalid(
                    at == null
                            ? Place.ofLine(1, 1)
                            : Place.ofLine(Math.max(1, at.getLineNumber()), at.getColumnNumber()),
                    "this is not valid XML: "
                            + message.substring(message.indexOf('\n') + 1).replace("Message: ", ""));
        }
        return top.get(0).children;
    }

    private static Element element(XMLStreamReader in) {
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < in.getAttributeCount(); i++) {
            attributes.put(in.getAttributeLocalName(i), in.getAttributeValue(i));
        }
        Location at = in.getLocation();
        Scalar tag = new Scalar(in.getLocalName(), true, "", at.getLineNumber(), at.getColumnNumber());
        return new Element(tag, attributes, new StringBuilder(0), new ArrayList<>(0));
    }

    private ParameterList list(int index, Trail trail, int depth) {
        Element element = lists.get(index);
        Limits.check(depth, Limits.NESTING, "levels of nesting", element.tag.place());
        used.set(index);
        trail.mark(element.tag, context);
        int extra = element.attribute("extra").asBits32();
        int first = index + (extra & 0xFFFF) / 3;
        List<ParameterList> children = new ArrayList<>();
        for (int child = first; child < first + (extra >>> 16); child++) {
            if (child >= lists.size() || used.get(child)) {
                throw element.tag.error("'extra' makes list " + (child + 1) + " of " + lists.size()
                        + " a child of this one, but it is absent or belongs to another");
            }
            children.add(list(child, trail.list(lists.get(child).key()), depth + 1));
        }
        List<ParameterObject> objects = new ArrayList<>();
        for (Element object : element.children) {
            objects.add(object(object, trail.object(object.key()).mark(object.tag, context)));
        }
        return new ParameterList(element.key(), objects, children);
    }

    /** An empty object is written like a parameter, so its type and text are ignored. */
    private ParameterObject object(Element object, Trail trail) {
        List<Parameter> parameters = new ArrayList<>();
        for (Element parameter : object.children) {
            trail.parameter(parameter.key()).mark(parameter.tag, context);
            ParameterType type = type(parameter.attribute("type"));
            // For a type that it has no name for, aamptool shows only the first byte of the value.
            boolean whole = !Numbers.isInteger(parameter.attribute("type").text());
            if (whole || type == ParameterType.U32) {
                parameters.add(new Parameter(parameter.key(), value(type, parameter)));
            }
            if (type == ParameterType.U32) {
                context.report(
                        Rule.LOST_CONTENT,
                        parameter.tag.place(),
                        "aamptool kept only the lowest byte of this u32, so it is wrong if it was above 255");
            } else if (!whole) {
                context.report(
                        Rule.LOST_CONTENT,
                        parameter.tag.place(),
                        "aamptool did not keep the value of this " + type + ", so the parameter is left out");
            }
        }
        return new ParameterObject(object.key(), parameters);
    }

    private static ParameterType type(Scalar name) {
        return switch (name.text()) {
            case "bool" -> ParameterType.BOOL;
            case "float" -> ParameterType.F32;
            case "int" -> ParameterType.INT;
            case "vector2" -> ParameterType.VEC2;
            case "vector3" -> ParameterType.VEC3;
            case "vector4" -> ParameterType.COLOR;
            case "string" -> ParameterType.STRING32;
            case "actor" -> ParameterType.STRING64;
            case "path" -> ParameterType.STRING256;
            case "string2" -> ParameterType.STRING_REF;
            default -> {
                if (!Numbers.isInteger(name.text())) {
                    throw name.expected("a type such as bool, float, int, vector3, string, actor, path or string2");
                }
                yield ParameterType.values()[name.asInt(0, ParameterType.STRING_REF.ordinal())];
            }
        };
    }

    private ParameterValue value(ParameterType type, Element parameter) {
        String text = parameter.text.toString();
        if (type.isString()) {
            return values.string(type, text, parameter.tag);
        }
        if (type == ParameterType.INT || type == ParameterType.U32) {
            return Words.value(type, new int[] {parameter.scalar(text).asBits32()});
        }
        if (type.words() == 1) {
            return values.as(type, parameter.scalar(text));
        }
        List<TextNode> items = new ArrayList<>();
        for (String number : text.split(",", -1)) {
            items.add(parameter.scalar(number));
        }
        return values.as(type, new Sequence(items, "", parameter.tag.line(), parameter.tag.column()));
    }
}
