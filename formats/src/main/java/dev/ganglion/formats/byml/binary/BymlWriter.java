package dev.ganglion.formats.byml.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.byml.BymlNode;
import dev.ganglion.formats.byml.binary.Layout.Trait;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes BYML: the header, the keys, the strings, perhaps a pool, and then the containers depth first. */
public final class BymlWriter {
    private static final int MOST = 0xFFFFFF;

    /** A distinct string, which learns its index once all are known. */
    private static final class Word {
        final String text;
        int index;

        Word(String text) {
            this.text = text;
        }
    }

    /** A value that needs an offset. Blocks are equal if they have the same bytes, given that their children are shared. */
    private static final class Block {
        final BymlNode node;
        final int type;

        /** By the model's order: the key, the type, and the slot's bits or else its string or block. */
        final Word[] keys;

        final byte[] types;
        final int[] bits;
        final @Nullable Object[] targets;
        int[] sorted = {};
        int hash;
        boolean pooled;
        int offset;

        Block(BymlNode node, int type, int count) {
            this.node = node;
            this.type = type;
            keys = new Word[type == Types.MAP ? count : 0];
            types = new byte[count];
            bits = new int[count];
            targets = new Object[count];
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // Equal words and children are one object.
        public boolean equals(@Nullable Object other) {
            if (!(other instanceof Block that) || type != that.type || bits.length != that.bits.length) {
                return false;
            }
            for (int i = 0; i < bits.length; i++) {
                int a = sorted[i];
                int b = that.sorted[i];
                if (types[a] != that.types[b]
                        || bits[a] != that.bits[b]
                        || targets[a] != that.targets[b]
                        || (keys.length > 0 && keys[a] != that.keys[b])) {
                    return false;
                }
            }
            return type == Types.MAP || type == Types.ARRAY || Nodes.same(node, that.node);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private final Layout layout;
    private final boolean shares;
    private final Map<String, Word> keys = new HashMap<>();
    private final Map<String, Word> strings = new HashMap<>();
    private final Map<Block, Block> distinct = new HashMap<>();
    private final List<Block> pool = new ArrayList<>();
    private final ByteWriter out;

    private BymlWriter(Layout layout) {
        this.layout = layout;
        shares = !layout.has(Trait.UNSHARED);
        out = new ByteWriter(layout.byteOrder(), 2048, Limits.BINARY);
    }

    public static boolean isAlignment(int number) {
        return Integer.bitCount(number) == 1 && number > 0 && number <= 1 << 16;
    }

    public static byte[] write(BymlNode root, Layout layout) {
        if (!Nodes.isContainer(root) && !root.equals(BymlNode.NULL)) {
            throw GanglionException.invalid(Place.NOWHERE, "the root of a BYML file is a mapping or a list");
        }
        return new BymlWriter(layout).file(root);
    }

    private byte[] file(BymlNode root) {
        Block top = Nodes.isContainer(root) ? block(root, typeOf(root), 1) : null;
        int header = layout.has(Trait.LONG_HEADER) && layout.version() == 1 ? 20 : 16;
        out.utf8(layout.bigEndian() ? "BY" : "YB")
                .u16(layout.version(), "the version")
                .zeros(header - 4);
        table(keys, 4, layout.has(Trait.EMPTY_KEY_TABLE) || header == 20);
        table(strings, 8, layout.has(Trait.EMPTY_STRING_TABLE));
        pool.forEach(this::large);
        if (top != null) {
            out.align(4).zeros(layout.gap() & -4);
            out.s32At(header - 4, place(top));
        }
        return out.zeros(layout.tail()).toArray();
    }

    private static int typeOf(BymlNode node) {
        if (node instanceof BymlNode.Str) {
            return Types.STRING;
        } else if (node instanceof BymlNode.F32) {
            return Types.F32;
        } else if (node instanceof BymlNode.Dictionary) {
            return Types.MAP;
        } else if (node instanceof BymlNode.HashTable table) {
            return table.wide() ? Types.WIDE_HASH_MAP : Types.HASH_MAP;
        } else if (node instanceof BymlNode.Binary binary) {
            return binary.alignment() == 0 ? Types.BINARY : Types.ALIGNED_BINARY;
        }
        return node instanceof BymlNode.Array
                ? Types.ARRAY
                : node instanceof BymlNode.S32
                        ? Types.S32
                        : node instanceof BymlNode.Bool
                                ? Types.BOOL
                                : node instanceof BymlNode.U32
                                        ? Types.U32
                                        : node instanceof BymlNode.U64
                                                ? Types.U64
                                                : node instanceof BymlNode.S64
                                                        ? Types.S64
                                                        : node instanceof BymlNode.F64 ? Types.F64 : Types.NULL;
    }

    private Block block(BymlNode node, int type, int depth) {
        List<BymlNode> values = node.values();
        Block block = new Block(node, type, values.size());
        if (Types.isContainer(type) && (depth > Limits.NESTING || values.size() > MOST)) {
            Limits.check(depth, Limits.NESTING, "levels of nesting", Place.NOWHERE);
            Limits.check(values.size(), MOST, "values in one container", Place.NOWHERE);
        } else if (!Types.isContainer(type)) {
            block.hash = node.hashCode();
            block.pooled = layout.has(Trait.POOL) && pool.add(block);
        }
        for (int i = 0; i < block.bits.length; i++) {
            int hash = slot(block, i, values.get(i), depth);
            if (node instanceof BymlNode.Dictionary map) {
                block.keys[i] = keys.computeIfAbsent(map.keys().get(i), Word::new);
            }
            // A sum, since the order of a map is no part of its bytes.
            hash = (hash + (type == Types.MAP ? block.keys[i].text.hashCode() : type == Types.ARRAY ? i : 0))
                    * 0x9E3779B1;
            block.hash += (hash ^ (hash >>> 15)) * 0x85EBCA6B;
        }
        block.sorted = Nodes.sorted(node);
        Block earlier = shares && !block.pooled ? distinct.putIfAbsent(block, block) : null;
        return earlier != null ? earlier : block;
    }

    /** Fills a slot, and gives its hash. */
    private int slot(Block block, int i, BymlNode value, int depth) {
        int type = typeOf(value);
        block.types[i] = (byte) type;
        switch (type) {
            case Types.STRING -> {
                block.targets[i] = strings.computeIfAbsent(value.text(), Word::new);
                return value.text().hashCode();
            }
            case Types.F32 -> block.bits[i] = Float.floatToRawIntBits(((BymlNode.F32) value).value());
            case Types.S32 -> block.bits[i] = ((BymlNode.S32) value).value();
            case Types.U32 -> block.bits[i] = ((BymlNode.U32) value).bits();
            case Types.BOOL -> block.bits[i] = ((BymlNode.Bool) value).value() ? 1 : 0;
            case Types.NULL -> {}
            default -> {
                Block child = block(value, type, depth + 1);
                block.targets[i] = child;
                block.pooled |= child.pooled;
                return child.hash;
            }
        }
        return block.bits[i];
    }

    private void head(int type, int count) {
        out.s32(layout.bigEndian() ? type << 24 | count : count << 8 | type);
    }

    private void table(Map<String, Word> words, int field, boolean evenEmpty) {
        if (words.isEmpty() && !evenEmpty) {
            return;
        }
        Limits.check(words.size(), MOST, "distinct strings", Place.NOWHERE);
        Word[] sorted = words.values().toArray(new Word[0]);
        Arrays.sort(sorted, (a, b) -> Nodes.ORDER.compare(a.text, b.text));
        int start = out.position();
        head(Types.TABLE, sorted.length);
        out.s32At(field, start).zeros(4 * sorted.length + 4);
        for (int i = 0; i < sorted.length; i++) {
            sorted[i].index = i;
            out.s32At(start + 4 + 4 * i, out.position() - start).string(sorted[i].text);
        }
        out.s32At(start + 4 + 4 * sorted.length, out.position() - start).align(4);
    }

    private void large(Block block) {
        if (block.node instanceof BymlNode.Binary binary && binary.alignment() != 0) {
            if (!isAlignment(binary.alignment())) {
                throw GanglionException.invalid(Place.NOWHERE, "an alignment is a power of two up to 65,536");
            }
            out.zeros(-(out.position() + 8) & (binary.alignment() - 1));
        }
        block.offset = out.position();
        if (block.node instanceof BymlNode.Binary binary) {
            out.s32(binary.content().size());
            (binary.alignment() == 0 ? out : out.s32(binary.alignment())).bytes(binary.content());
        } else {
            out.s64(
                    block.node instanceof BymlNode.U64 number
                            ? number.bits()
                            : block.node instanceof BymlNode.S64 number
                                    ? number.value()
                                    : Double.doubleToRawLongBits(((BymlNode.F64) block.node).value()));
        }
    }

    /** Writes a block with all below it, unless it is written already, and gives its offset. */
    private int place(Block block) {
        if (block.offset == 0 && Types.isContainer(block.type)) {
            container(block);
        } else if (block.offset == 0) {
            large(block);
            out.align(4);
        }
        return block.offset;
    }

    private void container(Block block) {
        block.offset = out.position();
        int count = block.bits.length;
        int[] unsorted = layout.orders().isEmpty() || block.type != Types.MAP
                ? null
                : layout.order(Layout.entriesKey(block.offset, Nodes.keys(block.node).stream()), count);
        int[] entries = unsorted == null
                ? block.sorted
                : IntStream.of(unsorted).map(rank -> block.sorted[rank]).toArray();
        head(block.type, count);
        if (block.type == Types.ARRAY) {
            out.bytes(block.types).align(4);
        }
        int[] slots = new int[count];
        for (int i : entries) {
            if (block.type == Types.MAP) {
                int key = block.keys[i].index;
                out.s32(layout.bigEndian() ? key << 8 | (block.types[i] & 0xFF) : block.types[i] << 24 | key);
            } else if (block.node instanceof BymlNode.HashTable table) {
                long key = table.keys().get(i);
                if (table.wide()) {
                    out.s64(key);
                } else {
                    out.s32((int) key);
                }
            }
            slots[i] = out.position();
            out.s32(block.targets[i] instanceof Word word ? word.index : block.bits[i]);
        }
        if (block.node instanceof BymlNode.HashTable) {
            IntStream.of(entries).forEach(i -> out.put(block.types[i]));
            out.align(4);
        }
        int[] visits = layout.orders().isEmpty() ? null : layout.order(Layout.visitKey(block.offset), count);
        boolean reverse = layout.has(Trait.REVERSE);
        for (int step = 0; step < count; step++) {
            int i = visits != null
                    ? entries[visits[step]]
                    : reverse ? entries[count - 1 - step] : block.type == Types.MAP ? step : entries[step];
            if (block.targets[i] instanceof Block child) {
                out.s32At(slots[i], place(child));
            }
        }
    }
}
