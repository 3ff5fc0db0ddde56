package dev.ganglion.core.bytes;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A pool of NUL-terminated strings as read from a file. Each is decoded once, and its use is remembered. */
public final class StringTable {
    private final ByteReader pool;
    private int[] offsets = new int[64];
    private @Nullable String[] strings = new String[64];
    private int[] firstUses = new int[64];
    private int count;
    private long decoded;

    /** A table over a reader that holds the pool and nothing else. */
    public StringTable(ByteReader pool) {
        this.pool = pool;
    }

    /** Reads a u32 offset at the cursor of {@code in}, and gives its string. */
    public String read(ByteReader in) {
        int offset = in.s32();
        return at(offset, in, in.position() - 4);
    }

    /** The string at an offset of the pool. The field that holds the offset is blamed if it points outside. */
    public String at(int offset, ByteReader in, int field) {
        int slot = slot(offset);
        String known = strings[slot];
        if (known != null) {
            firstUses[slot] = Math.min(firstUses[slot], field);
            return known;
        }
        if (offset < 0 || offset >= pool.size()) {
            throw in.damaged(
                    field,
                    String.format(
                            Locale.ROOT,
                            "the string offset 0x%X is outside the string pool of 0x%X bytes;"
                                    + " the file is cut short or damaged",
                            offset,
                            pool.size()));
        }
        String text = pool.stringAt(offset);
        // Offsets into the middle of one long string could otherwise take memory without bound.
        decoded += text.length();
        if (decoded > 16L * pool.size() + 65_536) {
            throw GanglionException.limit(
                    in.place(field), "the strings overlap to over 16 times the size of their pool");
        }
        offsets[slot] = offset;
        strings[slot] = text;
        firstUses[slot] = field;
        if (++count * 2 > offsets.length) {
            grow();
        }
        return text;
    }

    /** Whether the string at this offset has been asked for. */
    public boolean isUsed(int offset) {
        return strings[slot(offset)] != null;
    }

    /** Every string of the pool in order, used or not. A last string with no NUL is an error. */
    public List<String> all() {
        List<String> all = new ArrayList<>(count);
        for (int offset = 0; offset < pool.size(); ) {
            int length = pool.stringLengthAt(offset);
            String known = strings[slot(offset)];
            all.add(known != null ? known : pool.utf8At(offset, length));
            offset += length + 1;
        }
        return all;
    }

    /**
     * How a pool differs from one that has each string where a field first needs it.
     *
     * @param strays by position, the strings that are unused or come early; {@link StringPool} puts them back
     * @param shared whether a field points into the middle of a string or at a repeated one, which is not put back
     */
    public record Order(Map<Integer, String> strays, boolean shared) {}

    /** The pool's order, once all fields have been read through one reader. A last string with no NUL is an error. */
    public Order order() {
        List<String> all = new ArrayList<>(count + 8);
        int[] uses = new int[count + 8];
        Set<String> seen = new HashSet<>(2 * count + 16);
        int reproducible = 0;
        for (int offset = 0; offset < pool.size(); ) {
            int length = pool.stringLengthAt(offset);
            int slot = slot(offset);
            String known = strings[slot];
            String text = known != null ? known : pool.utf8At(offset, length);
            reproducible += seen.add(text) && known != null ? 1 : 0;
            Limits.check(all.size() + 1L, Limits.EXPANSION, "strings in one pool", Place.NOWHERE);
            uses = all.size() < uses.length ? uses : Arrays.copyOf(uses, 2 * uses.length);
            uses[all.size()] = known != null ? firstUses[slot] : Integer.MAX_VALUE;
            all.add(text);
            offset += length + 1;
        }
        Map<Integer, String> strays = new TreeMap<>();
        int earliest = Integer.MAX_VALUE;
        for (int i = all.size() - 1; i >= 0; i--) {
            if (uses[i] < earliest) {
                earliest = uses[i];
            } else {
                strays.put(i, all.get(i));
            }
        }
        return new Order(strays, reproducible != count);
    }

    private int slot(int offset) {
        int mask = offsets.length - 1;
        int slot = ((offset * 0x9E3779B1) >>> 8) & mask;
        while (strings[slot] != null && offsets[slot] != offset) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        int[] oldOffsets = offsets;
        @Nullable String[] oldStrings = strings;
        int[] oldUses = firstUses;
        offsets = new int[oldOffsets.length * 4];
        strings = new String[offsets.length];
        firstUses = new int[offsets.length];
        for (int i = 0; i < oldOffsets.length; i++) {
            if (oldStrings[i] != null) {
                int slot = slot(oldOffsets[i]);
                offsets[slot] = oldOffsets[i];
                strings[slot] = oldStrings[i];
                firstUses[slot] = oldUses[i];
            }
        }
    }
}
