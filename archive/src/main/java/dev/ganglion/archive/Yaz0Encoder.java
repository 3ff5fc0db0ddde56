package dev.ganglion.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Encodes Yaz0 much as Nintendo does: the longest match, unless the next position has a longer one. Matches of four bytes
 * and more are found through hash chains, and those of three through a table of the latest only.
 */
public final class Yaz0Encoder {
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int HASH_BITS = 14;
    private static final int MASK = Yaz0.WINDOW - 1;

    /** How many places are tried for one match: the fewest that stay within 1% of Nintendo's sizes. */
    private static final int TRIES = 80;

    private final byte[] in;
    private final int[] latest3 = new int[1 << HASH_BITS];
    private final int[] latest4 = new int[1 << HASH_BITS];
    private final int[] earlier = new int[Yaz0.WINDOW];
    private final byte[] out;
    private int to = Yaz0.HEADER;
    private int flagsAt;
    private int flagBit;
    private int indexed;
    private int matchAt;

    private Yaz0Encoder(byte[] in) {
        this.in = in;
        this.out = new byte[Yaz0.HEADER + in.length + in.length / 8 + 1];
        Arrays.fill(latest3, -Yaz0.WINDOW - 1);
        Arrays.fill(latest4, -Yaz0.WINDOW - 1);
    }

    /** Compresses. The alignment and the reserved word are the header's last two fields. */
    public static byte[] encode(byte[] content, int alignment, int reserved) {
        Yaz0Encoder encoder = new Yaz0Encoder(content);
        ByteBuffer.wrap(encoder.out)
                .put("Yaz0".getBytes(UTF_8))
                .putInt(content.length)
                .putInt(alignment)
                .putInt(reserved);
        encoder.run();
        return Arrays.copyOf(encoder.out, encoder.to);
    }

    private void run() {
        int at = 0;
        while (at < in.length) {
            int length = longest(at, 2);
            int source = matchAt;
            while (length > 2 && length < Yaz0.LONGEST) {
                int next = longest(at + 1, length);
                if (next <= length) {
                    break;
                }
                literal(at++);
                length = next;
                source = matchAt;
            }
            if (length > 2) {
                copy(at - source - 1, length);
                at += length;
            } else {
                literal(at++);
            }
        }
    }

    private static int hash(int word) {
        return (word * 0x9E3779B1) >>> (32 - HASH_BITS);
    }

    /** The length of the longest match at a position, if it beats {@code toBeat}; else that number. */
    private int longest(int at, int toBeat) {
        int most = Math.min(Yaz0.LONGEST, in.length - at);
        if (most < 4 || most <= toBeat) {
            return toBeat;
        }
        for (int i = indexed; i < at; i++) {
            int word = (int) INT.get(in, i);
            latest3[hash(word << 8)] = i;
            earlier[i & MASK] = latest4[hash(word)];
            latest4[hash(word)] = i;
        }
        indexed = at;
        int word = (int) INT.get(in, at);
        int oldest = at - Yaz0.WINDOW;
        int best = toBeat;
        if (best < 3) {
            int place = latest3[hash(word << 8)];
            if (place < oldest) {
                return best;
            }
            if (((int) INT.get(in, place) ^ word) << 8 == 0) {
                best = 3;
                matchAt = place;
            }
        }
        // A longer match must agree in the four bytes that end one past the best so far.
        int probe = Math.max(0, best - 3);
        int wanted = (int) INT.get(in, at + probe);
        int place = latest4[hash(word)];
        for (int tries = TRIES; place >= oldest && tries > 0; tries--, place = earlier[place & MASK]) {
            if ((int) INT.get(in, place + probe) == wanted) {
                int length = common(place, at, most);
                if (length > best) {
                    best = length;
                    matchAt = place;
                    if (length == most) {
                        break;
                    }
                    probe = best - 3;
                    wanted = (int) INT.get(in, at + probe);
                }
            }
        }
        return best;
    }

    private int common(int a, int b, int most) {
        int length = 0;
        for (; length + 8 <= most; length += 8) {
            long difference = (long) LONG.get(in, a + length) ^ (long) LONG.get(in, b + length);
            if (difference != 0) {
                return length + (Long.numberOfTrailingZeros(difference) >>> 3);
            }
        }
        while (length < most && in[a + length] == in[b + length]) {
            length++;
        }
        return length;
    }

    private void nextFlag() {
        flagBit >>>= 1;
        if (flagBit == 0) {
            flagBit = 0x80;
            flagsAt = to++;
        }
    }

    private void literal(int at) {
        nextFlag();
        out[flagsAt] |= (byte) flagBit;
        out[to++] = in[at];
    }

    private void copy(int distance, int length) {
        nextFlag();
        out[to++] = (byte) ((length < 18 ? (length - 2) << 4 : 0) | (distance >> 8));
        out[to++] = (byte) distance;
        if (length >= 18) {
            out[to++] = (byte) (length - 18);
        }
    }
}
