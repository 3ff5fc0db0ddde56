package dev.ganglion.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.notation.Ids;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A SARC archive: a view of its bytes that copies a member only when asked. */
public final class Sarc {
    static final int ENTRIES = 0x20;
    static final int MOST_MEMBERS = 0x3FFF;

    /**
     * One member.
     *
     * @param name distinct within the archive: the stored name, or else the hash as {@code 0x0123abcd}; a repeat gets
     *     {@code #2}
     * @param storedName null if the archive has none for it
     * @param start the offset in the file
     */
    public record Member(String name, @Nullable String storedName, int hash, int start, int size) {}

    private final byte[] bytes;
    private final ByteOrder order;
    private final Map<String, Member> members;

    private Sarc(byte[] bytes, ByteOrder order, Map<String, Member> members) {
        this.bytes = bytes;
        this.order = order;
        this.members = members;
    }

    public static boolean recognises(byte[] content) {
        return ByteReader.startsWith(content, "SARC");
    }

    public static Sarc read(byte[] bytes) {
        ByteReader mark = ByteReader.littleEndian(bytes);
        mark.magic("SARC");
        mark.require(0, ENTRIES, "the SARC header");
        if (mark.u16At(6) != 0xFEFF && mark.u16At(6) != 0xFFFE) {
            throw mark.damaged(6, "expected the byte-order mark FE FF or FF FE, found " + mark.bytesAt(6, 2));
        }
        ByteOrder order = mark.u16At(6) == 0xFEFF ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
        ByteReader in = ByteReader.of(bytes, order);
        int data = in.seek(0x0C).offset("the members' data");
        if (in.u16At(0x10) != 0x100) {
            throw GanglionException.unsupported(
                    in.place(0x10), "expected SARC version 0x100, found 0x" + Integer.toHexString(in.u16At(0x10)));
        }
        in.seek(0x14).magic("SFAT");
        int count = in.u16At(0x1A);
        in.require(ENTRIES, 16L * count + 8, "the table of " + count + " members");
        in.seek(ENTRIES + 16L * count).magic("SFNT");
        Map<String, Member> members = new LinkedHashMap<>();
        Ids names = new Ids();
        long nameBytes = 0;
        for (int entry = ENTRIES; entry < ENTRIES + 16 * count; entry += 16) {
            int hash = in.s32At(entry);
            int attribute = in.s32At(entry + 4);
            String stored = attribute == 0 ? null : in.stringAt(ENTRIES + 16 * count + 8 + 4 * (attribute & 0xFFFFFF));
            nameBytes += stored == null ? 0 : stored.length();
            if (nameBytes > 2L * bytes.length) {
                throw in.damaged(entry + 4L, "the members' names overlap; the file is damaged");
            }
            String name =
                    names.next(stored != null ? stored : "0x" + HexFormat.of().toHexDigits(hash));
            long start = data + in.u32At(entry + 8);
            long size = in.u32At(entry + 12) - in.u32At(entry + 8);
            if (size < 0) {
                throw in.damaged(entry + 8L, "the member " + name + " ends before it starts");
            }
            // The real length counts, not the stored one, which a modding tool gets wrong.
            in.require(start, size, "the member " + name);
            members.put(name, new Member(name, stored, hash, (int) start, (int) size));
        }
        return new Sarc(bytes, order, members);
    }

    /** The hash of a name. The bytes are signed on Switch, and probably unsigned on Wii U. */
    static int hash(String name, int multiplier, ByteOrder order) {
        int hash = 0;
        for (byte b : name.getBytes(UTF_8)) {
            hash = hash * multiplier + (order == ByteOrder.BIG_ENDIAN ? b & 0xFF : b);
        }
        return hash;
    }

    public ByteOrder order() {
        return order;
    }

    ByteReader reader() {
        return ByteReader.of(bytes, order);
    }

    /** The members in the archive's order, which is by hash. */
    public List<Member> members() {
        return List.copyOf(members.values());
    }

    /** The member of exactly this name, or the nameless one that has this name's hash. */
    public Optional<Member> member(String name) {
        return Optional.ofNullable(members.get(name))
                .or(() -> Optional.ofNullable(
                        members.get("0x" + HexFormat.of().toHexDigits(hash(name, reader().s32At(0x1C), order)))));
    }

    public byte[] bytes(Member member) {
        return Arrays.copyOfRange(bytes, member.start(), member.start() + member.size());
    }
}
