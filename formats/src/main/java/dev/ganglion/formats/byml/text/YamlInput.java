package dev.ganglion.formats.byml.text;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.notation.YamlParsing;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.byml.Byml;
import dev.ganglion.formats.byml.BymlNode;
import dev.ganglion.formats.byml.binary.BymlWriter;
import dev.ganglion.formats.byml.binary.Layout;
import dev.ganglion.formats.byml.binary.Nodes;
import dev.ganglion.formats.byml.check.BymlRules;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the YAML of oead, roead, TotkBits and BymlLibrary. It builds the model from the events, as tables are large. */
public final class YamlInput implements YamlParsing.Builder<BymlNode> {
    private static final List<String> TAGS = List.of("!u", "!l", "!ul", "!f64", "!!binary", "!!file", "!h", "!h64");
    private static final Pattern LOOKALIKE = Pattern.compile("(?i)true|false|null|~|[-+]?[\\d.]+f|[-+]?\\d+,\\d+");
    private static final Pattern EXPONENT = Pattern.compile("-?\\de[-+]\\d\\d");

    private final Context context;
    private final Mistakes mistakes = new Mistakes();
    private final Map<String, BymlNode.Str> strings = new HashMap<>();

    public YamlInput(Context context) {
        this.context = context;
    }

    public static Byml read(Text text, Context context) {
        YamlInput input = new YamlInput(context);
        BymlNode root = YamlParsing.parse(text.content(), input);
        input.mistakes.throwIfAny();
        List<String> hints = text.hints();
        // One editor wraps the tree, and states the header beside it.
        if (root.get("Version") instanceof BymlNode.S32 version
                && root.get("IsBigEndian") instanceof BymlNode.Bool big
                && Nodes.isContainer(root.get("root"))) {
            return new Byml(
                    root.get("root"), Layout.usual(version.value(), big.value()).toHints());
        }
        if (!Nodes.isContainer(root) && !root.equals(BymlNode.NULL)) {
            throw GanglionException.invalid(
                    Place.ofLine(1, 1),
                    "expected a mapping or a list, found "
                            + (text.content().isBlank() ? "an empty file" : "a single value"));
        }
        context.markLater(() -> mark(YamlParsing.parse(text.content(), YamlParsing.TREE), "", context));
        return new Byml(root, hints);
    }

    /** Marks each value under its path, such as {@code /Components/AIInfoRef}. */
    public static void mark(TextNode node, String path, Context context) {
        context.mark(node.place(), path);
        Trees.parts(node).forEach(part -> mark(part.value(), path + "/" + part.name(), context));
    }

    /** The value of a tree that was parsed already. */
    public BymlNode whole(TextNode tree) {
        BymlNode root = of(tree);
        mistakes.throwIfAny();
        return root;
    }

    private BymlNode of(TextNode node) {
        if (node instanceof Scalar scalar) {
            return scalar(scalar);
        }
        Scalar start = new Scalar("", false, node.tag(), node.line(), node.column());
        return node instanceof Mapping map
                ? mapping(
                        start,
                        map.entries().stream().map(Mapping.Entry::key).toList(),
                        map.entries().stream().map(entry -> of(entry.value())).toList())
                : sequence(start, node.asList().stream().map(this::of).toList());
    }

    private BymlNode.Str string(String text) {
        return strings.computeIfAbsent(text, BymlNode.Str::new);
    }

    @Override
    public BymlNode scalar(Scalar scalar) {
        try {
            return !scalar.tag().isEmpty()
                    ? tagged(scalar)
                    : scalar.quoted() || scalar.text().isEmpty() ? string(scalar.text()) : plain(scalar);
        } catch (GanglionException e) {
            mistakes.add(e);
            return BymlNode.NULL;
        }
    }

    private BymlNode plain(Scalar scalar) {
        String text = scalar.text();
        if (text.equals("true") || text.equals("false")) {
            return new BymlNode.Bool(text.length() == 4);
        } else if (text.equals("null")) {
            return BymlNode.NULL;
        }
        char first = text.charAt(0);
        if (first <= '9' && Numbers.isInteger(text)) {
            return whole(scalar);
        } else if ((first <= '9'
                        && (text.indexOf('.') >= 0
                                ? Numbers.isFloat(text)
                                : EXPONENT.matcher(text).matches()))
                || (text.length() <= 6 && text.matches("-?(inf|nan)\\.0"))) {
            return new BymlNode.F32(real(scalar).asFloat());
        }
        if ((first <= '9' || text.length() <= 5) && LOOKALIKE.matcher(text).matches()) {
            context.report(BymlRules.LOOKALIKE, scalar.place(), "'" + text + "' is stored as a string");
        }
        return string(text);
    }

    /** oead prints infinity as {@code inf.0}. */
    private static Scalar real(Scalar scalar) {
        String text = scalar.text();
        return new Scalar(
                text.indexOf('n') < 0
                        ? text
                        : text.contains("nan") ? ".nan" : text.replaceFirst("^(-?)inf(\\.0)?$", "$1.inf"),
                false,
                "",
                scalar.line(),
                scalar.column());
    }

    /** As in C, a leading zero makes a number octal. */
    private BymlNode whole(Scalar scalar) {
        String text = scalar.text();
        int digits = text.charAt(0) < '0' ? 1 : 0;
        if (text.length() > digits + 1 && text.charAt(digits) == '0' && text.charAt(digits + 1) <= '9') {
            BymlNode value =
                    text.matches("[-+]?[0-7]{2,10}") ? new BymlNode.S32(Integer.parseInt(text, 8)) : string(text);
            context.report(
                    BymlRules.LOOKALIKE,
                    scalar.place(),
                    "'" + text + "' is stored as "
                            + (value instanceof BymlNode.S32 octal ? "the octal number " + octal.value() : "a string"));
            return value;
        }
        long value = Numbers.parseWhole(text).orElse(Long.MAX_VALUE);
        if (value != (int) value) {
            throw scalar.expected("a number that fits 32 signed bits, or !u, !l or !ul before a larger one");
        }
        return new BymlNode.S32((int) value);
    }

    private static long unsigned(Scalar scalar, int bits) {
        String text = scalar.text();
        try {
            long value = text.regionMatches(true, 0, "0x", 0, 2)
                    ? Long.parseUnsignedLong(text.substring(2), 16)
                    : Long.parseUnsignedLong(text);
            if (bits == 64 || value >>> bits == 0) {
                return value;
            }
        } catch (NumberFormatException e) {
            // It is refused below, with the range.
        }
        throw scalar.expected("a whole number from 0 to " + Long.toUnsignedString(-1L >>> (64 - bits)));
    }

    private BymlNode tagged(Scalar scalar) {
        return switch (scalar.tag()) {
            case "!u", "!u32" -> new BymlNode.U32((int) unsigned(scalar, 32));
            case "!ul", "!u64" -> new BymlNode.U64(unsigned(scalar, 64));
            case "!l", "!s64" -> new BymlNode.S64(scalar.asLong(Long.MIN_VALUE, Long.MAX_VALUE));
            case "!s", "!s32", "!!int" -> new BymlNode.S32(scalar.asInt());
            case "!f", "!f32", "!!float" -> new BymlNode.F32(real(scalar).asFloat());
            case "!d", "!f64" -> new BymlNode.F64(real(scalar).asDouble());
            case "!nan" -> new BymlNode.F32(Float.intBitsToFloat((int) unsigned(scalar, 32)));
            case "!!str", "!" -> string(scalar.text());
            case "!!bool" -> new BymlNode.Bool(scalar.asBoolean());
            case "!!null" -> BymlNode.NULL;
            case "!!binary", "!binary" -> binary(scalar, 0);
            case "!!file", "!file" -> binary(scalar, Spelt.USUAL_ALIGNMENT);
            default -> throw scalar.error(Spelling.unknown("tag for a value", scalar.tag(), TAGS));
        };
    }

    private static BymlNode binary(Scalar scalar, int alignment) {
        try {
            return new BymlNode.Binary(
                    Bytes.of(Base64.getDecoder()
                            .decode(scalar.text().replace("\n", "").replace(" ", ""))),
                    alignment);
        } catch (IllegalArgumentException e) {
            throw scalar.expected("Base64");
        }
    }

    @Override
    public BymlNode sequence(Scalar start, List<BymlNode> items) {
        if (!start.tag().isEmpty() && !start.tag().equals("!!seq")) {
            mistakes.add(start.error("a list takes no tag, and this has " + start.tag()));
        }
        return new BymlNode.Array(items);
    }

    @Override
    public BymlNode mapping(Scalar start, List<Scalar> keys, List<BymlNode> values) {
        String[] names = new String[keys.size()];
        boolean ascending = true;
        for (int i = 0; i < names.length; i++) {
            names[i] = string(keys.get(i).text()).text();
            ascending &= i == 0 || names[i - 1].compareTo(names[i]) < 0;
        }
        Set<String> seen = new HashSet<>();
        for (int i = 0; !ascending && i < names.length; i++) {
            if (!seen.add(names[i])) {
                context.report(
                        BymlRules.REPEATED_KEY,
                        keys.get(i).place(),
                        "the key '" + names[i] + "' is repeated, and the game finds only one of its values");
            }
        }
        BymlNode map = new BymlNode.Dictionary(List.of(names), values);
        return start.tag().isEmpty()
                ? map
                : mistakes.or(map, () -> switch (start.tag()) {
                    case "!!map" -> map;
                    case "!h", "!h32" ->
                        new BymlNode.HashTable(false, Mistakes.each(keys, (key, i) -> unsigned(key, 32)), values);
                    case "!h64" ->
                        new BymlNode.HashTable(true, Mistakes.each(keys, (key, i) -> unsigned(key, 64)), values);
                    case "!vh" ->
                        new BymlNode.HashTable(
                                true,
                                Mistakes.each(keys, (key, i) -> wideKey(key, values.get(i))),
                                Collections.nCopies(names.length, new BymlNode.S32(0)));
                    case "!!file", "!file" -> {
                        if (names.length == 2
                                && map.get("Data") instanceof BymlNode.Binary data
                                && map.get("Alignment") instanceof BymlNode.S32 alignment
                                && BymlWriter.isAlignment(alignment.value())) {
                            yield new BymlNode.Binary(data.content(), alignment.value());
                        }
                        throw start.error("expected a power of two as the Alignment, and !!binary Data");
                    }
                    default -> throw start.error(Spelling.unknown("tag for a mapping", start.tag(), TAGS));
                });
    }

    /** roead shows the high half of a 64-bit key as the key, and the low half as the value. */
    private static long wideKey(Scalar key, BymlNode value) {
        if (value instanceof BymlNode.S32 low) {
            return unsigned(key, 32) << 32 | Integer.toUnsignedLong(low.value());
        }
        throw key.error(
                "!vh keeps only half of each key, unless its values are whole numbers; convert the binary with Ganglion");
    }
}
