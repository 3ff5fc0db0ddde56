package dev.ganglion.formats.byml.binary;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Rule;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.byml.Byml;
import dev.ganglion.formats.byml.BymlNode;
import dev.ganglion.formats.byml.binary.Layout.Trait;
import dev.ganglion.formats.byml.check.BymlRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads BYML, and the layout that writes it back. A node that several slots share is read once. */
public final class BymlReader {
    private static final BymlNode TRUE = new BymlNode.Bool(true);
    private static final BymlNode FALSE = new BymlNode.Bool(false);

    private final ByteReader in;
    private final boolean bigEndian;
    private final Set<Trait> traits;
    private final Map<String, List<Integer>> orders = new LinkedHashMap<>();
    private final List<Finding> findings = new ArrayList<>(0);
    private final @Nullable Placed[] seen;
    private final String[] keys;
    private final BymlNode[] strings;
    private final int root;

    /** Where the header, the tables and the pool end. */
    private int preamble;

    private long expansion;
    private boolean backwards;

    private BymlReader(byte[] binary, Layout header, Set<Trait> traits) {
        this.traits = traits;
        in = ByteReader.of(binary, header.byteOrder());
        bigEndian = header.bigEndian();
        in.require(0, 16, "the header");
        boolean longHeader = header.version() == 1 && in.s32At(4) == 20;
        if (longHeader && in.s32At(12) != 0) {
            throw GanglionException.unsupported(
                    in.place(12),
                    "this file has Mario Kart 8's table of paths, whose layout is not known well enough to read");
        } else if (longHeader) {
            traits.add(Trait.LONG_HEADER);
        }
        preamble = longHeader ? 20 : 16;
        root = in.seek(preamble - 4L).offset("the root");
        keys = table(4, Trait.EMPTY_KEY_TABLE);
        String[] texts = table(8, Trait.EMPTY_STRING_TABLE);
        strings = new BymlNode[texts.length];
        Arrays.setAll(strings, i -> new BymlNode.Str(texts[i]));
        seen = new Placed[binary.length / 4 + 1];
    }

    public static Byml read(byte[] binary, Context context) {
        Layout header = Layout.ofHeader(binary)
                .orElseThrow(() -> GanglionException.damaged(
                        0,
                        "expected BY or YB and a version from 1 to 10, found "
                                + (binary.length == 0
                                        ? "nothing"
                                        : "the bytes "
                                                + HexFormat.ofDelimiter(" ")
                                                        .formatHex(binary, 0, Math.min(4, binary.length)))));
        BymlReader reader = new BymlReader(binary, header, EnumSet.of(Trait.UNSHARED));
        Byml file = reader.file(header);
        if (reader.backwards) {
            reader = new BymlReader(binary, header, EnumSet.of(Trait.UNSHARED, Trait.REVERSE));
            file = reader.file(header);
        }
        reader.findings.forEach(finding -> context.report(finding.rule(), finding.place(), finding.message()));
        return file;
    }

    private Byml file(Layout header) {
        if (root != 0 && !Types.isContainer(in.u8At(root))) {
            throw in.u8At(root) >= Types.BOOL || in.u8At(root) == Types.STRING
                    ? GanglionException.unsupported(
                            in.place(root), "the root is a single value, whose layout is not known well enough to read")
                    : Types.refusal(in.u8At(root), root);
        }
        Placed top = root == 0 ? null : placed(in.u8At(root), root, 12, 1);
        int end = Math.min(in.size(), Math.max(preamble, top == null ? 0 : top.end));
        if (IntStream.range(end, in.size()).anyMatch(at -> in.u8At(at) != 0)) {
            findings.add(new Finding(Rule.ODDITY, in.place(end), "bytes that nothing refers to follow the last node"));
        }
        Layout layout = new Layout(
                header.version(), bigEndian, traits, Math.max(0, root - aligned(preamble)), in.size() - end, orders);
        return new Byml(top == null ? BymlNode.NULL : Objects.requireNonNull(top.node), layout.toHints());
    }

    private static int aligned(int offset) {
        return (offset + 3) & -4;
    }

    private int count(int head) {
        return bigEndian ? head & 0xFFFFFF : head >>> 8;
    }

    private void expectType(int type, int offset) {
        if (in.u8At(offset) != type) {
            throw in.damaged(
                    offset,
                    String.format(
                            Locale.ROOT,
                            "expected the type 0x%02X, found 0x%02X; the file is damaged",
                            type,
                            in.u8At(offset)));
        }
    }

    private String[] table(int field, Trait empty) {
        int at = in.seek(field).offset("a table of strings");
        if (at == 0) {
            return new String[0];
        }
        expectType(Types.TABLE, at);
        int count = count(in.s32At(at));
        int[] offsets = in.wordsAt(at + 4, count == 0 ? 0 : count + 1);
        String[] texts = new String[count];
        int end = at + 8 + 4 * count;
        for (int i = 0; i < count; i++) {
            int start = at + offsets[i];
            int length = in.stringLengthAt(start);
            expand(length / 16, start);
            texts[i] = in.utf8At(start, length);
            end = Math.max(end, start + length + 1);
        }
        if (count == 0) {
            traits.add(empty);
        }
        preamble = Math.max(preamble, aligned(end));
        return texts;
    }

    /** A large table shares many small nodes in all honesty, so the limit grows with the file. */
    private void expand(long nodes, int offset) {
        expansion += nodes;
        if (expansion > Limits.EXPANSION + in.size()) {
            Limits.check(
                    expansion,
                    Limits.EXPANSION + in.size(),
                    "nodes reached through shared records in a file of this size",
                    in.place(offset));
        }
    }

    private Placed placed(int type, int offset, int field, int depth) {
        if (offset < 16 || offset >= in.size()) {
            throw in.damaged(
                    field,
                    String.format(
                            Locale.ROOT,
                            "the offset 0x%X lies outside the file's 0x%X bytes; it is cut short or damaged",
                            offset,
                            in.size()));
        }
        Placed known = seen[offset >> 2];
        if (known != null && known.offset == offset && known.type == type) {
            if (known.node == null) {
                throw GanglionException.unsupported(
                        in.place(field), "this container holds itself, and such a cycle has no text");
            }
            traits.remove(Trait.UNSHARED);
            expand(known.size, field);
        } else {
            known = new Placed(offset, type);
            seen[offset >> 2] = known;
            known.node =
                    !Types.isContainer(type) ? large(known) : depth <= Limits.NESTING ? container(known, depth) : null;
        }
        if (depth + known.height - 1 > Limits.NESTING || known.node == null) {
            Limits.check(
                    Math.max(depth, depth + known.height - 1L), Limits.NESTING, "levels of nesting", in.place(offset));
        }
        return known;
    }

    private BymlNode large(Placed value) {
        in.seek(value.offset);
        BymlNode node = switch (value.type) {
            case Types.S64 -> new BymlNode.S64(in.s64());
            case Types.U64 -> new BymlNode.U64(in.s64());
            case Types.F64 -> new BymlNode.F64(Double.longBitsToDouble(in.s64()));
            default -> {
                int length = in.count(1, "bytes");
                int alignment = value.type == Types.BINARY ? 0 : in.s32();
                if (value.type != Types.BINARY && !BymlWriter.isAlignment(alignment)) {
                    throw in.damaged(value.offset + 4L, "expected a power of two as the alignment, found " + alignment);
                }
                value.size += length / 16;
                expand(value.size, value.offset);
                yield new BymlNode.Binary(Bytes.of(in.bytes(length)), alignment);
            }
        };
        if (value.offset < root) {
            traits.add(Trait.POOL);
            value.pool = value.offset;
            preamble = Math.max(preamble, in.position());
        } else {
            value.end = aligned(in.position());
        }
        return node;
    }

    private BymlNode container(Placed self, int depth) {
        int at = self.offset;
        expectType(self.type, at);
        int count = count(in.s32At(at));
        int width = self.type == Types.ARRAY ? 1 : self.type == Types.WIDE_HASH_MAP ? 3 : 2;
        int start = at + 4 + (self.type == Types.ARRAY ? aligned(count) : 0);
        int[] words = in.wordsAt(start, width * count);
        int types = self.type == Types.ARRAY ? at + 4 : start + 4 * words.length;
        int end = start + 4 * words.length + (self.type < Types.STRING ? aligned(count) : 0);
        expand(count, at);
        self.end = end;
        self.size += count;
        self.height = 1;
        BymlNode[] values = new BymlNode[count];
        @Nullable Placed[] children = null;
        for (int i = 0, word = width - 1; i < count; i++, word += width) {
            int type =
                    self.type != Types.MAP ? in.u8At(types + i) : bigEndian ? words[2 * i] & 0xFF : words[2 * i] >>> 24;
            BymlNode value = small(type, words[word], start + 4 * word);
            if (value == null) {
                Placed child = placed(type, words[word], start + 4 * word, depth + 1);
                children = children != null ? children : new Placed[count];
                children[i] = child;
                value = Objects.requireNonNull(child.node);
                self.end = Math.max(self.end, child.end);
                self.pool = Math.min(self.pool, child.pool);
                self.size += child.size - 1;
                self.height = Math.max(self.height, child.height + 1);
            }
            values[i] = value;
        }
        if (self.type == Types.MAP) {
            return map(self, words, values, children, end);
        }
        if (children != null) {
            noteVisits(self, children, end);
        }
        List<Long> hashes = self.type == Types.ARRAY
                ? List.of()
                : IntStream.range(0, count)
                        .mapToObj(
                                i -> width == 3 ? in.seek(start + 12L * i).s64() : Integer.toUnsignedLong(words[2 * i]))
                        .toList();
        return self.type == Types.ARRAY
                ? new BymlNode.Array(List.of(values))
                : new BymlNode.HashTable(width == 3, hashes, List.of(values));
    }

    /** The value that a slot holds itself; null if it holds an offset. */
    private @Nullable BymlNode small(int type, int slot, int field) {
        return switch (type) {
            case Types.STRING -> strings[index(slot, strings.length, field)];
            case Types.F32 -> new BymlNode.F32(Float.intBitsToFloat(slot));
            case Types.S32 -> new BymlNode.S32(slot);
            case Types.U32 -> new BymlNode.U32(slot);
            case Types.BOOL -> slot != 0 ? TRUE : FALSE;
            case Types.NULL -> BymlNode.NULL;
            case Types.MAP,
                    Types.ARRAY,
                    Types.HASH_MAP,
                    Types.WIDE_HASH_MAP,
                    Types.S64,
                    Types.U64,
                    Types.F64,
                    Types.BINARY,
                    Types.ALIGNED_BINARY -> null;
            default -> throw Types.refusal(type, field);
        };
    }

    private int index(int index, int count, int field) {
        if (index < 0 || index >= count) {
            throw in.damaged(
                    field,
                    "this is string " + Integer.toUnsignedString(index) + " of a table that has " + count
                            + "; the file is damaged");
        }
        return index;
    }

    /** A map takes the order in which its children lie, which is that of the text that it was made from. */
    private BymlNode map(Placed self, int[] words, BymlNode[] values, @Nullable Placed @Nullable [] children, int end) {
        String[] names = new String[values.length];
        boolean ascending = true;
        for (int i = 0, last = -1; i < names.length; i++) {
            int key = index(
                    bigEndian ? words[2 * i] >>> 8 : words[2 * i] & 0xFFFFFF, keys.length, self.offset + 4 + 8 * i);
            names[i] = keys[key];
            ascending &= key > last;
            last = key;
        }
        BymlNode.Dictionary stored = new BymlNode.Dictionary(List.of(names), List.of(values));
        if (!ascending) {
            noteEntries(self, stored);
        }
        if (children == null) {
            return stored;
        }
        boolean asStored = !ascending || traits.contains(Trait.REVERSE);
        if (asStored) {
            noteVisits(self, children, end);
        }
        if (!ascending || (Placed.poolAscends(children) && (asStored || Placed.follow(children, end, false)))) {
            return stored;
        }
        int[] order = Placed.merged(
                names.length,
                asStored
                        ? List.of()
                        : Placed.by(children, child -> child.offset > self.offset ? child.offset : Placed.NO_POOL),
                Placed.by(children, child -> child.pool));
        Arrays.setAll(names, i -> stored.keys().get(order[i]));
        Arrays.setAll(values, i -> stored.values().get(order[i]));
        return new BymlNode.Dictionary(List.of(names), List.of(values));
    }

    private void noteEntries(Placed self, BymlNode.Dictionary map) {
        int[] sorted = Nodes.sorted(map);
        if (new HashSet<>(map.keys()).size() < sorted.length) {
            findings.add(new Finding(
                    BymlRules.REPEATED_KEY,
                    in.place(self.offset),
                    "a key is repeated in this map, and the game finds only one of its values"));
        }
        if (IntStream.range(0, sorted.length).anyMatch(i -> sorted[i] != i)) {
            findings.add(new Finding(
                    BymlRules.UNSORTED,
                    in.place(self.offset),
                    "the entries of this map are not sorted, so the game may miss some of its keys"));
            Integer[] ranks = new Integer[sorted.length];
            IntStream.range(0, sorted.length).forEach(rank -> ranks[sorted[rank]] = rank);
            orders.put(Layout.entriesKey(self.offset, map.keys().stream()), List.of(ranks));
        }
    }

    private void noteVisits(Placed self, @Nullable Placed[] children, int end) {
        boolean reverse = traits.contains(Trait.REVERSE);
        if (!Placed.follow(children, end, reverse)) {
            backwards |= !reverse && self.type == Types.ARRAY && Placed.follow(children, end, true);
            int[] order = Placed.merged(children.length, Placed.by(children, child -> child.offset), List.of());
            orders.put(Layout.visitKey(self.offset), IntStream.of(order).boxed().toList());
        }
    }
}
