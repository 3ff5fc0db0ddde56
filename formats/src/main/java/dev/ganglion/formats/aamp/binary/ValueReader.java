package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Limits;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads the values of version 2. One that many parameters share is decoded once. */
final class ValueReader {
    private static final ParameterType[] TYPES = ParameterType.values();
    private static final int LARGEST_CACHE = 1 << 16;

    private final ByteReader in;
    // Direct-mapped by offset: a file of ordinary size has a slot for each word of its data and strings.
    private final @Nullable ParameterValue[] cached;
    private final int[] cachedFor;
    private final Set<Integer> longStrings = new TreeSet<>();
    private long decoded;

    ValueReader(ByteReader in, int dataAt) {
        this.in = in;
        int words = Math.max(8, Math.min(LARGEST_CACHE, (in.size() - dataAt) / 4));
        cached = new ParameterValue[Integer.highestOneBit(2 * words - 1)];
        cachedFor = new int[cached.length];
    }

    /** The hashes of the strings that were too long for their type. */
    Set<Integer> longStrings() {
        return longStrings;
    }

    static ParameterType type(ByteReader in, int at, int id) {
        if (id < 0 || id >= TYPES.length) {
            throw in.damaged(at, "expected a parameter type from 0 to 20, found " + Integer.toUnsignedString(id));
        }
        return TYPES[id];
    }

    /** The value of the parameter whose record is at this offset. */
    ParameterValue read(int record) {
        int field = in.s32At(record + 4);
        ParameterType type = type(in, record + 7, field >>> 24);
        int at = Header.valueAt(record, field);
        if (at >= in.size() && !type.isBuffer()) {
            throw outside(record, at);
        }
        if (type == ParameterType.F32) {
            return new ParameterValue.F32(in.f32At(at));
        } else if (type == ParameterType.INT) {
            return new ParameterValue.Int(in.s32At(at));
        } else if (type == ParameterType.BOOL) {
            return new ParameterValue.Bool(in.s32At(at) != 0);
        }
        int slot = (at >>> 2) & (cached.length - 1);
        int identity = ((at >>> 2) << 5) | type.ordinal();
        ParameterValue value = cached[slot];
        if (value == null || cachedFor[slot] != identity) {
            value = decode(type, at);
            cached[slot] = value;
            cachedFor[slot] = identity;
        }
        return value;
    }

    private GanglionException outside(int record, int at) {
        return in.damaged(
                record + 4L,
                String.format(
                        Locale.ROOT,
                        "this parameter's value is at 0x%X, past the end at 0x%X; the file is damaged",
                        at,
                        in.size()));
    }

    private ParameterValue decode(ParameterType type, int at) {
        if (type.isString()) {
            int length = in.stringLengthAt(at);
            spend(length, at);
            String text = in.utf8At(at, length);
            if (length > type.longestString()) {
                longStrings.add(KeyNames.hash(text));
            }
            return new ParameterValue.Str(type, text);
        }
        if (type.isBuffer()) {
            long length = in.u32At(at - 4) * (type == ParameterType.BUFFER_BINARY ? 1 : 4);
            in.require(at, length, "a buffer");
            spend(length, at);
            return new ParameterValue.Buffer(type, in.bytesAt(at, (int) length));
        }
        spend(type.words(), at);
        return fixed(in, type, at);
    }

    /** Values that overlap could otherwise take memory without bound. */
    private void spend(long bytes, int at) {
        decoded += bytes;
        if (decoded > 8L * in.size() + Limits.EXPANSION) {
            throw GanglionException.limit(in.place(at), "the values overlap to over 8 times the size of the file");
        }
    }

    static ParameterValue fixed(ByteReader in, ParameterType type, int at) {
        int[] words = new int[type.words()];
        in.require(at, 4L * words.length, "a value");
        for (int i = 0; i < words.length; i++) {
            words[i] = in.s32At(at + 4 * i);
        }
        return Words.value(type, words);
    }
}
