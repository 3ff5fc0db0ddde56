package dev.ganglion.formats.aamp.text;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.binary.Layout;
import dev.ganglion.formats.aamp.binary.Words;
import dev.ganglion.formats.aamp.check.AampRules;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads keys and values from YAML. Types come from tags and spelling, by oead's rules and without its faults. */
public final class ValueParser {
    private static final Map<String, ParameterType> TAGS = new LinkedHashMap<>();
    private static final int CURVE = 32;

    /** Bools and floats as other languages spell them. By oead's rules they are strings. */
    private static final Pattern LOOKALIKE = Pattern.compile("(?i)true|false|-?\\d+(\\.\\d*f|e\\d+)");

    static {
        for (ParameterType type : ParameterType.values()) {
            TAGS.putIfAbsent(ValueSpelling.explicitTag(type), type);
        }
    }

    private final Layout layout;

    /** The layout says which over-long strings the source already had. */
    public ValueParser(Layout layout) {
        this.layout = layout;
    }

    /** Whether a key is a hash, and not a name to be hashed. */
    public static boolean isHash(Scalar key) {
        return !key.quoted()
                && startsLikeNumber(key.text())
                && !key.tag().equals("!!str")
                && Numbers.isInteger(key.text());
    }

    private static boolean startsLikeNumber(String text) {
        return !text.isEmpty() && text.charAt(0) <= '9';
    }

    public static int key(Scalar key) {
        if (!isHash(key)) {
            return KeyNames.hash(key.text());
        }
        OptionalLong hash = Numbers.parseWhole(key.text());
        if (hash.isEmpty() || hash.getAsLong() < Integer.MIN_VALUE || hash.getAsLong() > 0xFFFF_FFFFL) {
            throw key.expected("a hash from 0 to 4294967295 (put a name that is a number in quotes)");
        }
        return (int) hash.getAsLong();
    }

    public ParameterValue value(TextNode node, Context context) {
        if (node.tag().isEmpty()) {
            return untagged(node, context);
        }
        ParameterType type = TAGS.get(node.tag());
        if (type != null) {
            return as(type, node);
        }
        if (node.tag().equals("!!binary")) {
            return base64(node);
        }
        throw node.error(
                node.tag().equals("!obj") || node.tag().equals("!list")
                        ? "expected the value of a parameter, found " + node.tag() + "; check the indentation"
                        : Spelling.unknown("tag", node.tag(), TAGS.keySet()));
    }

    private ParameterValue untagged(TextNode node, Context context) {
        if (!(node instanceof Scalar scalar)) {
            throw node instanceof Sequence
                    ? node.error("a list of numbers needs a tag that gives its type, such as !vec3 or !buffer_int")
                    : node.expected("the value of a parameter");
        }
        String text = scalar.text();
        if (!scalar.quoted() && (text.equals("true") || text.equals("false"))) {
            return new ParameterValue.Bool(text.length() == 4);
        }
        if (!scalar.quoted() && (startsLikeNumber(text) || oeadSpecial(text) != null)) {
            if (Numbers.isInteger(text)) {
                return as(ParameterType.INT, node);
            }
            // With no point, only an exponent with a sign makes a float: oead leaves the string 1e5 unquoted.
            boolean marked = text.indexOf('.') >= 0 || text.contains("e+") || text.contains("e-");
            if (marked && (Numbers.isFloat(text) || oeadSpecial(text) != null)) {
                return as(ParameterType.F32, node);
            }
        }
        if (!scalar.quoted()
                && (startsLikeNumber(text) || text.length() <= "false".length())
                && LOOKALIKE.matcher(text).matches()) {
            context.report(
                    AampRules.LOOKALIKE,
                    node.place(),
                    "'" + text + "' is stored as a string; write true, false or a number with a point, or put it in"
                            + " quotes if it is one");
        }
        return string(ParameterType.STRING_REF, text, node);
    }

    /** Reads a value of a given type, whatever its tag. */
    public ParameterValue as(ParameterType type, TextNode node) {
        if (type.isString()) {
            if (!(node instanceof Scalar scalar)) {
                throw node.expected("text");
            }
            return string(type, scalar.text(), node);
        }
        return switch (type) {
            case BOOL -> new ParameterValue.Bool(bare(node).asBoolean());
            case F32 -> new ParameterValue.F32(real(node));
            case INT -> new ParameterValue.Int((int) whole(node, Integer.MIN_VALUE, Integer.MAX_VALUE));
            case U32 -> new ParameterValue.U32(whole(node, 0, 0xFFFF_FFFFL));
            default -> sequence(type, node);
        };
    }

    /** A string that can be stored. */
    public ParameterValue.Str string(ParameterType type, String text, TextNode at) {
        ParameterValue.Str string = new ParameterValue.Str(type, text);
        Optional<String> refusal = layout.refusal(string);
        if (refusal.isPresent() || text.indexOf(0) >= 0) {
            throw at.error(refusal.orElse("a string cannot hold the character NUL"));
        }
        return string;
    }

    private static ParameterValue sequence(ParameterType tagged, TextNode node) {
        List<TextNode> items = node.asList();
        ParameterType type = tagged;
        if (tagged.words() >= CURVE) {
            if (items.isEmpty() || items.size() % CURVE != 0 || items.size() > 4 * CURVE) {
                throw node.error("!curve needs 32, 64, 96 or 128 numbers, found " + items.size());
            }
            type = ParameterType.values()[ParameterType.CURVE1.ordinal() + items.size() / CURVE - 1];
        } else if (!type.isBuffer() && items.size() != type.words()) {
            throw node.error(ValueSpelling.tag(type) + " needs " + type.words() + " numbers, found " + items.size());
        }
        int[] elements = new int[items.size()];
        for (int i = 0; i < elements.length; i++) {
            TextNode item = items.get(i);
            if (Words.isFloat(type, i)) {
                elements[i] = Float.floatToRawIntBits(real(item));
            } else if (type == ParameterType.BUFFER_INT) {
                elements[i] = signedElement(item);
            } else {
                elements[i] = (int) whole(item, 0, type == ParameterType.BUFFER_BINARY ? 0xFF : 0xFFFF_FFFFL);
            }
        }
        return Words.fromElements(type, elements);
    }

    /** Hex in a buffer spells bits, which is how roead writes negative elements. */
    private static int signedElement(TextNode item) {
        boolean hex = item instanceof Scalar scalar && scalar.text().startsWith("0x");
        return (int) whole(item, Integer.MIN_VALUE, hex ? 0xFFFF_FFFFL : Integer.MAX_VALUE);
    }

    private static ParameterValue base64(TextNode node) {
        try {
            byte[] bytes = Base64.getDecoder().decode(node.asString().replaceAll("\\s", ""));
            return new ParameterValue.Buffer(ParameterType.BUFFER_BINARY, Bytes.of(bytes));
        } catch (IllegalArgumentException e) {
            throw node.expected("bytes in Base64");
        }
    }

    /** PyYAML puts tagged numbers in quotes, as in {@code !!float '1e-05'}. */
    private static TextNode bare(TextNode node) {
        return node instanceof Scalar scalar && scalar.quoted() && !scalar.tag().isEmpty()
                ? new Scalar(scalar.text(), false, "", scalar.line(), scalar.column())
                : node;
    }

    private static float real(TextNode node) {
        Float special = node instanceof Scalar scalar ? oeadSpecial(scalar.text()) : null;
        return special != null ? special : bare(node).asFloat();
    }

    private static @Nullable Float oeadSpecial(String text) {
        if (!text.endsWith("f.0") && !text.endsWith("n.0")) {
            return null;
        }
        return switch (text) {
            case "inf.0" -> Float.POSITIVE_INFINITY;
            case "-inf.0" -> Float.NEGATIVE_INFINITY;
            case "nan.0", "-nan.0" -> Float.NaN;
            default -> null;
        };
    }

    private static long whole(TextNode node, long min, long max) {
        if (bare(node) instanceof Scalar scalar && !scalar.quoted() && isOctal(scalar.text())) {
            try {
                String decimal = Long.toString(Long.parseLong(scalar.text(), 8));
                return new Scalar(decimal, false, "", node.line(), node.column()).asLong(min, max);
            } catch (NumberFormatException e) {
                throw node.expected("an octal number, since it starts with 0 (drop the 0, or put text in quotes)");
            }
        }
        return bare(node).asLong(min, max);
    }

    private static boolean isOctal(String text) {
        int at = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        return text.length() > at + 1
                && text.charAt(at) == '0'
                && Character.isDigit(text.charAt(at + 1))
                && Numbers.isInteger(text);
    }
}
