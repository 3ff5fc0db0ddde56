package dev.ganglion.formats.ainb.binary;

import dev.ganglion.core.Context;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Rule;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.StringTable;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.ainb.check.Rules;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.blackboard.binary.Murmur3;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A file being read: its bytes, strings and enum patches, and what was noticed on the way. */
final class Cursor {
    final ByteReader in;
    final StringTable strings;
    final Version version;
    final Context context;

    private final Set<String> noticed = new HashSet<>();
    private final Map<Integer, EnumPatch> patches = new TreeMap<>();
    private final Set<Integer> patched = new HashSet<>();
    private final Map<Integer, Integer> nans = new TreeMap<>();
    private final Map<String, Integer> hashes = new HashMap<>();
    private long records;

    Cursor(ByteReader in, Version version, Context context) {
        this.in = in;
        this.version = version;
        this.context = context;
        int pool = section(Header.STRINGS, "the string pool");
        strings = new StringTable(in.slice(pool, in.size() - (long) pool, "the string pool"));
    }

    /** The offset in a field of the header. */
    int section(int field, String what) {
        return in.seek(field).offset(what);
    }

    /** The number of bytes from one offset to another, which must not lie before it. */
    int span(int from, int to, int field, String what) {
        if (to < from) {
            throw in.damaged(
                    field,
                    String.format(
                            Locale.ROOT,
                            "%s would start at 0x%X and end at 0x%X; the offsets are out of order",
                            what,
                            from,
                            to));
        }
        return to - from;
    }

    /** Warns, once for each wording, of something that the writer would store otherwise. */
    void expect(boolean usual, int at, String oddity) {
        if (!usual) {
            odd(at, oddity);
        }
    }

    private void odd(int at, String oddity) {
        if (noticed.add(oddity)) {
            context.report(Rule.ODDITY, in.place(at), oddity + "; this is not kept");
        }
    }

    /** Reads a word that should be this one. */
    void expect32(int usual, String oddity) {
        expect(in.s32() == usual, in.position() - 4, oddity);
    }

    void expect16(int usual, String oddity) {
        expect(in.u16() == usual, in.position() - 2, oddity);
    }

    /** Reads the hash that follows a name. */
    void expectHash(String name) {
        if (version != Version.V404) {
            expect32(hashes.computeIfAbsent(name, Murmur3::hash), "the hash of a name is wrong");
        }
    }

    /** Moves to a section, which should start where the last one ended. */
    void enter(int start, int expected, String what) {
        if (start != expected) {
            String gap = start > expected ? (start - expected) + " stray bytes lie before " : "other data overlaps ";
            odd(Math.min(start, expected), gap + what);
        }
        in.seek(start);
    }

    /** Reports a record that points outside its table, and so cannot be loaded. */
    void lost(int at, String problem) {
        if (noticed.size() < 100 && noticed.add(problem)) {
            context.report(Rules.TABLE_INDEX, in.place(at), problem);
        }
    }

    /** Counts records before they are built, since many nodes may point at the same ones. */
    void spend(long count) {
        records += count;
        if (records > Limits.EXPANSION && records > in.size() / 4) {
            Limits.check(records, Limits.EXPANSION, "records reached through shared ranges", in.place(in.position()));
        }
    }

    String string() {
        return strings.read(in);
    }

    float f32() {
        int bits = in.s32();
        if ((bits & 0x7FFF_FFFF) > 0x7F80_0000) {
            nans.put(in.position() - 4, bits);
        }
        return Float.intBitsToFloat(bits);
    }

    List<Integer> unusualNans() {
        for (int bits : nans.values()) {
            if (bits != Float.floatToRawIntBits(Float.NaN)) {
                return List.copyOf(nans.values());
            }
        }
        return List.of();
    }

    ParameterValue.Int integer() {
        EnumPatch patch = patchAt(in.position());
        return new ParameterValue.Int(in.s32(), patch);
    }

    /** Reads the enum resolve table at the cursor. */
    void readPatches() {
        int last = -1;
        for (int i = in.count(12, "enum patches"); i > 0; i--) {
            int target = in.offset("an enum patch's field");
            expect(target > last, in.position() - 4, "the enum patches are not in the order of their fields");
            last = target;
            patches.put(target, new EnumPatch(string(), string()));
        }
    }

    boolean isPatched(int offset) {
        return !patches.isEmpty() && patches.containsKey(offset);
    }

    @Nullable
    EnumPatch patchAt(int offset) {
        if (!isPatched(offset)) {
            return null;
        }
        patched.add(offset);
        return patches.get(offset);
    }

    void reportLoosePatches() {
        patches.forEach((offset, patch) -> {
            if (!patched.contains(offset)) {
                context.report(
                        Rule.LOST_CONTENT,
                        in.place(offset),
                        "the enum patch " + patch.enumClass() + "::" + patch.valueName()
                                + " points at no int of a parameter, case or blackboard entry, and is left out");
            }
        });
    }
}
