package dev.ganglion.formats.aamp.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Context;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.notation.YamlScalars;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.binary.Layout;
import dev.ganglion.formats.aamp.binary.NanBits;
import dev.ganglion.formats.aamp.binary.Words;
import dev.ganglion.formats.aamp.check.AampRules;
import dev.ganglion.formats.aamp.schema.Keys;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the YAML of oead straight to bytes. Each distinct key and string is spelt once. */
public final class YamlOutput {
    private static final int WIDTH = 120;
    private static final int BYTES_PER_KEY = 44;
    private static final int FEW_UNNAMED = 10;
    private static final byte[] OBJECTS = ascii("objects:");
    private static final byte[] LISTS = ascii("lists:");
    private static final byte[] LIST_TAG = ascii("!list\n");
    private static final byte[] OBJECT_TAG = ascii("!obj");
    private static final byte[] EMPTY = ascii(" {}\n");
    private static final byte[] TRUE = ascii("true");
    private static final byte[] FALSE = ascii("false");
    private static final byte[][] TAGS = new byte[ParameterType.values().length][];

    static {
        for (ParameterType type : ParameterType.values()) {
            TAGS[type.ordinal()] = ascii(ValueSpelling.tag(type).isEmpty() ? "" : ValueSpelling.tag(type) + " ");
        }
    }

    /** A key as it is written. */
    private static final class Key {
        final int hash;

        @Nullable
        String name;

        byte[] spelt = {};
        // The last object with a parameter of this key, which tells a repeat at no cost.
        int lastObject;

        Key(int hash) {
            this.hash = hash;
        }
    }

    private final ByteWriter out;
    private final Names names;
    private final Map<Integer, Key> keys;
    private final Map<String, byte[]> strings;
    // Direct-mapped caches: a file uses few keys and few floats, again and again.
    private final @Nullable Key[] recentKeys = new Key[512];
    private final byte[] @Nullable [] recentFloats = new byte[256][];
    private final int[] recentFloatBits = new int[256];
    private int objectNumber;

    private int unnamed;
    private int lineStart;

    private YamlOutput(Names names, int allKeys) {
        this.names = names;
        out = ByteWriter.forText(Math.min(allKeys, 1 << 20) * BYTES_PER_KEY + 64);
        keys = new HashMap<>(Math.min(allKeys, 2048));
        strings = new HashMap<>(Math.min(allKeys / 2, 2048));
    }

    private static byte[] ascii(String text) {
        return text.getBytes(UTF_8);
    }

    public static byte[] write(Aamp archive, Context context) {
        int allKeys = keyCount(archive.root(), 1);
        YamlOutput writer = new YamlOutput(new Names(archive.root(), context.names()), allKeys);
        int rootKey = archive.root().key();
        writer.out
                .utf8("!io\nversion: ")
                .utf8(Integer.toUnsignedString(archive.dataVersion()))
                .utf8("\ntype: ")
                .utf8(YamlScalars.spell(archive.type(), false))
                .put('\n')
                .utf8(rootKey == Keys.ROOT ? Aamp.ROOT : Integer.toUnsignedString(rootKey))
                .utf8(": ");
        writer.list(archive.root(), Aamp.ROOT, 2);
        if (!context.plain()) {
            for (String hint : NanBits.hintsOf(archive)) {
                writer.out.utf8(Text.HINT).put(' ').utf8(hint).put('\n');
            }
        } else if (!Layout.parse(archive.hints()).unknownWords().isEmpty()) {
            context.report(Rule.LOST_CONTENT, Place.NOWHERE, "the words after the string section are left out");
        }
        reportUnnamed(writer.unnamed, allKeys, context);
        return writer.out.toArray();
    }

    /** Says how to get names if many keys have none: ten or more that are a twentieth of all, or else a third. */
    public static void reportUnnamed(int unnamed, int all, Context context) {
        if (unnamed >= FEW_UNNAMED ? 20L * unnamed >= all : unnamed > 2 && 3 * unnamed >= all) {
            context.report(
                    AampRules.UNNAMED_KEYS,
                    Place.NOWHERE,
                    unnamed + " of " + all
                            + " keys have no known name and are shown as numbers; name the dumped game with 'ganglion game DIR', whose files name the keys of logic,"
                            + " or add a list with 'ganglion names import' or --names");
        }
    }

    /** Counts the keys, and refuses a tree whose text would be too deep to be read back. */
    private static int keyCount(ParameterList list, int depth) {
        Limits.check(2L * depth + 4, Limits.NESTING, "levels of nesting in text", Place.NOWHERE);
        long count = 1;
        for (ParameterObject object : list.objects()) {
            count += 1 + object.parameters().size();
        }
        for (ParameterList child : list.lists()) {
            count += keyCount(child, depth + 1);
        }
        return (int) Math.min(count, Integer.MAX_VALUE);
    }

    private void list(ParameterList list, @Nullable String name, int indent) {
        out.bytes(LIST_TAG);
        List<ParameterObject> objects = list.objects();
        section(OBJECTS, objects.isEmpty(), indent);
        int[] firsts = Repeats.firstPositions(objects, ParameterObject::key);
        for (int i = 0; i < objects.size(); i++) {
            ParameterObject object = objects.get(i);
            Key key = find(object.key(), name, i);
            put(key, firsts.length > 0 && firsts[i] != i, indent + 2);
            object(object, key.name, indent + 4);
        }
        List<ParameterList> lists = list.lists();
        section(LISTS, lists.isEmpty(), indent);
        firsts = Repeats.firstPositions(lists, ParameterList::key);
        for (int i = 0; i < lists.size(); i++) {
            ParameterList child = lists.get(i);
            Key key = find(child.key(), name, i);
            put(key, firsts.length > 0 && firsts[i] != i, indent + 2);
            list(child, key.name, indent + 4);
        }
    }

    private void section(byte[] heading, boolean empty, int indent) {
        out.repeat(' ', indent).bytes(heading);
        endHeading(empty);
    }

    private void endHeading(boolean empty) {
        if (empty) {
            out.bytes(EMPTY);
        } else {
            out.put('\n');
        }
    }

    private void object(ParameterObject object, @Nullable String name, int indent) {
        List<Parameter> parameters = object.parameters();
        out.bytes(OBJECT_TAG);
        endHeading(parameters.isEmpty());
        objectNumber++;
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            Key key = find(parameter.key(), name, i);
            put(key, key.lastObject == objectNumber, indent);
            key.lastObject = objectNumber;
            value(parameter.value(), indent);
            out.put('\n');
        }
    }

    private Key find(int hash, @Nullable String parent, int position) {
        int slot = hash & (recentKeys.length - 1);
        Key key = recentKeys[slot];
        if (key == null || key.hash != hash) {
            key = keys.computeIfAbsent(hash, Key::new);
            recentKeys[slot] = key;
        }
        if (key.name == null) {
            name(key, parent, position);
        }
        return key;
    }

    /** A key with no name so far may still be a numbered one in its present place. */
    private void name(Key key, @Nullable String parent, int position) {
        boolean first = key.spelt.length == 0;
        key.name = first ? names.of(key.hash, parent, position) : names.numbered(key.hash, parent, position);
        if (key.name != null) {
            key.spelt = spell(key.name);
        } else if (first) {
            key.spelt = ascii(Integer.toUnsignedString(key.hash));
        }
    }

    private byte[] spellFloat(float value) {
        int bits = Float.floatToRawIntBits(value);
        int slot = (bits * 0x9E3779B1) >>> 24;
        byte[] spelt = recentFloats[slot];
        if (spelt == null || recentFloatBits[slot] != bits) {
            spelt = ascii(Numbers.yaml(value));
            recentFloats[slot] = spelt;
            recentFloatBits[slot] = bits;
        }
        return spelt;
    }

    private void put(Key key, boolean repeated, int indent) {

        unnamed += key.name == null ? 1 : 0;
        lineStart = out.position();
        out.repeat(' ', indent)
                .bytes(repeated ? ascii("0x" + HexFormat.of().toHexDigits(key.hash)) : key.spelt)
                .put(':')
                .put(' ');
    }

    private void value(ParameterValue value, int indent) {
        if (value instanceof ParameterValue.Str string) {
            out.bytes(TAGS[string.type().ordinal()]).bytes(strings.computeIfAbsent(string.value(), YamlOutput::spell));
        } else if (value instanceof ParameterValue.F32 real) {
            out.bytes(spellFloat(real.value()));
        } else if (value instanceof ParameterValue.Int number) {
            out.utf8(Integer.toString(number.value()));
        } else if (value instanceof ParameterValue.Bool truth) {
            out.bytes(truth.value() ? TRUE : FALSE);
        } else if (value instanceof ParameterValue.U32 number) {
            out.bytes(TAGS[ParameterType.U32.ordinal()]).utf8(Long.toString(number.value()));
        } else {
            sequence(value.type(), Words.elements(value), indent);
        }
    }

    private static byte[] spell(String text) {
        return YamlScalars.spell(text, false).getBytes(UTF_8);
    }

    private void sequence(ParameterType type, int[] elements, int indent) {
        out.bytes(TAGS[type.ordinal()]).put('[');
        for (int i = 0; i < elements.length; i++) {
            if (i > 0 && out.put(',').position() - lineStart > WIDTH) {
                lineStart = out.put('\n').position();
                out.repeat(' ', indent + 2);
            } else if (i > 0) {
                out.put(' ');
            }
            out.utf8(ValueSpelling.element(type, i, elements[i]));
        }
        out.put(']');
    }
}
