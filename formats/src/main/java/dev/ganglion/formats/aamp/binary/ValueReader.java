package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.Limits;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads the values of version 2. One that many parameters share is decoded once. */
final class ValueReader {
    private static final ParameterType[] TYPES = ParameterType.values();
    private static final int LARGEST_CACHE = 1 << 16;
    // Keeps apart the values of several types that share a word, as false, 0 and 0.0 do.
    private static final int TYPE_STRIDE = 0x3779;

    private final ByteReader in;
    private final int[] words;
    // Direct-mapped by offset and type. Most parameters hit, and so need no branch on their type.
    private final @Nullable ParameterValue[] cached;
    private final int[] cachedFor;
    private final Set<Integer> longStrings = new TreeSet<>();
    private long decoded;

    ValueReader(ByteReader in, int[] words, int dataAt) {
        this.in = in;
        this.words = words;
        int slots = Math.max(8, Math.min(LARGEST_CACHE, (in.size() - dataAt) / 4));
        cached = new ParameterValue[Integer.highestOneBit(2 * slots - 1)];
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
    ParameterValue read(int record, int field) {
        int at = Header.valueAt(record, field);
        int identity = (at >>> 2) | (field & 0xFF00_0000);
        int slot = ((at >>> 2) + TYPE_STRIDE * (field >>> 24)) & (cached.length - 1);
        ParameterValue value = cached[slot];
        if (value == null || cachedFor[slot] != identity || at > in.size()) {
            ParameterType type = type(in, record + 7, field >>> 24);
            if (type.words() > 0 ? at >>> 2 >= words.length : at > in.size()) {
                throw outside(record, at);
            }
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
                        "this parameter's value at 0x%X runs past the end at 0x%X; the file is damaged",
                        at,
                        in.size()));
    }

    private ParameterValue decode(ParameterType type, int at) {
        if (type == ParameterType.F32) {
            return new ParameterValue.F32(Float.intBitsToFloat(words[at >>> 2]));
        }
        if (type == ParameterType.INT) {
            return new ParameterValue.Int(words[at >>> 2]);
        }
        if (type.isString()) {
            int length = stringLength(at);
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
        spend(type.words() > 4 ? type.words() : 0, at);
        in.require(at, 4L * type.words(), "a value");
        return Words.value(type, Arrays.copyOfRange(words, at >>> 2, (at >>> 2) + type.words()));
    }

    /** Looks for the NUL a word at a time. */
    private int stringLength(int at) {
        for (int i = at >>> 2; i < words.length; i++) {
            int zeroBytes = Words.zeroBytes(words[i]);
            if (zeroBytes != 0) {
                return 4 * (i - (at >>> 2)) + Integer.numberOfTrailingZeros(zeroBytes) / 8;
            }
        }
        return in.stringLengthAt(at);
    }

    /** Values that overlap could otherwise take memory without bound. */
    private void spend(long bytes, int at) {
        decoded += bytes;
        if (decoded > 8L * in.size() + Limits.EXPANSION) {
            throw GanglionException.limit(in.place(at), "the values overlap to over 8 times the size of the file");
        }
    }
}
