package dev.ganglion.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.ByteWriter;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a SARC does not say of itself but a rebuilt one must keep. It is worked out from the original's offsets.
 *
 * @param base the alignment of every member
 * @param alignments larger alignments, by member name
 * @param keys how members are keyed whose name and hash are not what their {@linkplain Sarc.Member#name name} gives
 * @param slack zero bytes after the last member, as one modding tool leaves them
 * @param sizeError the real length less the stated one, from the same tool
 */
public record SarcLayout(
        boolean bigEndian,
        int multiplier,
        int base,
        Map<String, Integer> alignments,
        Map<String, Key> keys,
        int slack,
        int sizeError) {
    static final int LARGEST_ALIGNMENT = 0x2000;

    /** A member's stored name, or null for none, and its stored hash. */
    public record Key(@Nullable String name, int hash) {}

    public SarcLayout {
        alignments = Collections.unmodifiableMap(new TreeMap<>(alignments));
        keys = Collections.unmodifiableMap(new TreeMap<>(keys));
    }

    /** The layout for an archive with no original. */
    public static SarcLayout usual(boolean bigEndian, int base) {
        return new SarcLayout(bigEndian, 101, base, Map.of(), Map.of(), 0, 0);
    }

    public static SarcLayout of(Sarc sarc) {
        ByteReader in = sarc.reader();
        SarcLayout plain =
                new SarcLayout(sarc.order() == ByteOrder.BIG_ENDIAN, in.s32At(0x1C), 4, Map.of(), Map.of(), 0, 0);
        Map<String, Key> keys = new HashMap<>();
        int namesEnd = Sarc.ENTRIES + 16 * sarc.members().size() + 8;
        int end = in.s32At(0x0C);
        for (Sarc.Member member : sarc.members()) {
            Key key = new Key(member.storedName(), member.hash());
            if (!key.equals(plain.key(member.name()))) {
                keys.put(member.name(), key);
            }
            namesEnd += key.name() == null ? 0 : aligned(key.name().getBytes(UTF_8).length + 1, 4);
            end = Math.max(end, member.start() + member.size());
        }
        int base = 4;
        while (base <= LARGEST_ALIGNMENT && !explains(base, namesEnd, sarc)) {
            base *= 2;
        }
        boolean single = base <= LARGEST_ALIGNMENT;
        return new SarcLayout(
                plain.bigEndian(),
                plain.multiplier(),
                single ? base : 4,
                single ? Map.of() : oneByOne(namesEnd, sarc),
                keys,
                in.size() - end,
                in.size() - in.s32At(8));
    }

    private static boolean explains(int base, int namesEnd, Sarc sarc) {
        int end = namesEnd;
        for (Sarc.Member member : sarc.members()) {
            if (member.start() != aligned(end, base)) {
                return false;
            }
            end = member.start() + member.size();
        }
        return true;
    }

    private static Map<String, Integer> oneByOne(int namesEnd, Sarc sarc) {
        Map<String, Integer> alignments = new HashMap<>();
        int end = namesEnd;
        for (Sarc.Member member : sarc.members()) {
            // With no padding before it the need is hidden, so the member keeps all the alignment that it has.
            int most = Math.min(LARGEST_ALIGNMENT, Integer.lowestOneBit(member.start() | LARGEST_ALIGNMENT));
            int alignment = member.start() == aligned(end, 4) ? most : 4;
            while (alignment < most && aligned(end, alignment) != member.start()) {
                alignment *= 2;
            }
            if (alignment > 4) {
                alignments.put(member.name(), alignment);
            }
            end = member.start() + member.size();
        }
        return alignments;
    }

    static int aligned(int offset, int alignment) {
        return (offset + alignment - 1) & -alignment;
    }

    public ByteOrder order() {
        return bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }

    /** How a member of this name is keyed. A name such as {@code 0x0123abcd} is a hash with no name. */
    Key key(String name) {
        Key key = keys.get(name);
        if (key != null) {
            return key;
        }
        return name.startsWith("0x") && name.matches("0x[0-9a-f]{8}")
                ? new Key(null, HexFormat.fromHexDigits(name, 2, 10))
                : new Key(name, Sarc.hash(name, multiplier, order()));
    }

    /** This layout for an archive that was edited: a tool's faults are dropped, and new members get what they need. */
    public SarcLayout edited(Map<String, byte[]> added) {
        Map<String, Integer> all = new HashMap<>(alignments);
        added.forEach((name, content) -> all.merge(name, MemberAlignment.needed(name, content, bigEndian), Math::max));
        return new SarcLayout(bigEndian, multiplier, base, all, keys, 0, 0);
    }

    /** Writes an archive of these members. */
    public byte[] write(Map<String, byte[]> members) {
        if (members.size() > Sarc.MOST_MEMBERS) {
            Limits.check(members.size(), Sarc.MOST_MEMBERS, "members in one archive", Place.NOWHERE);
        }
        record Entry(Key key, int alignment, String name) {}
        List<Entry> entries = new ArrayList<>();
        for (String name : members.keySet()) {
            entries.add(new Entry(key(name), Math.max(base, alignments.getOrDefault(name, 4)), name));
        }
        entries.sort((a, b) -> Integer.compareUnsigned(a.key().hash(), b.key().hash()));
        long room = members.values().stream()
                .mapToLong(content -> content.length + 96L)
                .sum();
        ByteWriter out = new ByteWriter(order(), (int) Math.min(room, Limits.FILE), Limits.FILE);
        out.utf8("SARC")
                .u16(0x14, "a size")
                .u16(0xFEFF, "a mark")
                .zeros(8)
                .u16(0x100, "a version")
                .zeros(2);
        out.utf8("SFAT")
                .u16(0x0C, "a size")
                .u16(entries.size(), "the number of members")
                .s32(multiplier);
        out.zeros(16 * entries.size()).utf8("SFNT").u16(8, "a size").zeros(2);
        int names = out.position();
        for (int i = 0, repeat = 0; i < entries.size(); i++) {
            Key key = entries.get(i).key();
            repeat = i > 0 && entries.get(i - 1).key().hash() == key.hash() ? repeat + 1 : 1;
            out.s32At(Sarc.ENTRIES + 16 * i, key.hash());
            if (key.name() != null) {
                Limits.check(repeat, 0xFF, "names with one hash", Place.NOWHERE);
                Limits.check(out.position() - names, 4 * 0xFFFFFF, "bytes of names", Place.NOWHERE);
                out.s32At(Sarc.ENTRIES + 16 * i + 4, (repeat << 24) | ((out.position() - names) / 4));
                out.string(key.name()).align(4);
            }
        }
        // Alignments count from the start of the file, so the data can start where the first member does.
        int data = out.align(entries.isEmpty() ? 4 : entries.get(0).alignment()).position();
        for (int i = 0; i < entries.size(); i++) {
            out.align(entries.get(i).alignment());
            out.s32At(Sarc.ENTRIES + 16 * i + 8, out.position() - data)
                    .bytes(requireNonNull(members.get(entries.get(i).name())));
            out.s32At(Sarc.ENTRIES + 16 * i + 12, out.position() - data);
        }
        return out.zeros(slack)
                .s32At(8, out.position() - sizeError)
                .s32At(0x0C, data)
                .toArray();
    }
}
