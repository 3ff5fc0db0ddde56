package dev.ganglion.archive;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteReader;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Decodes Nintendo's Yaz0 compression. */
public final class Yaz0 {
    static final int HEADER = 16;
    static final int WINDOW = 4096;
    static final int LONGEST = 273;

    /** A group of 25 bytes gives at most 8 longest copies. */
    private static final int MOST_GAIN = 88;

    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Yaz0() {}

    /** The decompressed size that the header states. */
    static long size(byte[] stored) {
        return ByteReader.of(stored, ByteOrder.BIG_ENDIAN).u32At(4);
    }

    public static byte[] decode(byte[] stored) {
        ByteReader.of(stored, ByteOrder.BIG_ENDIAN).require(0, HEADER, "the Yaz0 header");
        long size = size(stored);
        Limits.check(size, Limits.FILE, "decompressed bytes", Place.ofOffset(4));
        if (size > (long) MOST_GAIN * stored.length) {
            throw GanglionException.damaged(
                    4, "the Yaz0 header states " + size + " bytes, more than " + stored.length + " bytes can hold");
        }
        return decode(stored, (int) size, false);
    }

    /** Decodes only the first bytes. */
    static byte[] head(byte[] stored, int length) {
        return decode(stored, (int) Math.min(length, size(stored)), true);
    }

    private static byte[] decode(byte[] in, int size, boolean partial) {
        byte[] out = new byte[size];
        int from = HEADER;
        int to = 0;
        // Far from both ends, whole words can be copied with no test but the distance.
        while (from < in.length - 40 && to < size - 8 * LONGEST - 16) {
            int flags = in[from++] << 24;
            for (int left = 8; ; ) {
                int literals = Integer.numberOfLeadingZeros(~flags);
                LONG.set(out, to, (long) LONG.get(in, from));
                from += literals;
                to += literals;
                left -= literals;
                if (left == 0) {
                    break;
                }
                int first = in[from] & 0xFF;
                int source = to - (((first & 0xF) << 8) | (in[from + 1] & 0xFF)) - 1;
                if (source < 0) {
                    throw beforeStart(from);
                }
                int length = (first >> 4) + 2;
                from += 2;
                if (length == 2) {
                    length = (in[from++] & 0xFF) + 18;
                }
                copy(out, source, to, length);
                to += length;
                flags <<= literals + 1;
                left--;
            }
        }
        return finish(in, from, out, to, partial);
    }

    /** May write up to 15 bytes past the copy's end, which later items overwrite. */
    private static void copy(byte[] out, int source, int to, int length) {
        if (to - source >= 8) {
            LONG.set(out, to, (long) LONG.get(out, source));
            LONG.set(out, to + 8, (long) LONG.get(out, source + 8));
            for (int done = 16; done < length; done += 8) {
                LONG.set(out, to + done, (long) LONG.get(out, source + done));
            }
        } else if (to - source == 1) {
            long run = (out[source] & 0xFFL) * 0x0101010101010101L;
            for (int done = 0; done < length; done += 8) {
                LONG.set(out, to + done, run);
            }
        } else {
            for (int i = 0; i < length; i++) {
                out[to + i] = out[source + i];
            }
        }
    }

    private static byte[] finish(byte[] stored, int start, byte[] out, int written, boolean partial) {
        int from = start;
        int to = written;
        try {
            for (int flags = 0, left = 0; to < out.length; left--, flags <<= 1) {
                if (left == 0) {
                    flags = stored[from++];
                    left = 8;
                }
                if ((flags & 0x80) != 0) {
                    out[to] = stored[from++];
                    to++;
                    continue;
                }
                int item = from;
                int first = stored[from++] & 0xFF;
                int source = to - (((first & 0xF) << 8) | (stored[from++] & 0xFF)) - 1;
                int length = first >= 16 ? (first >> 4) + 2 : (stored[from++] & 0xFF) + 18;
                if (source < 0) {
                    throw beforeStart(item);
                }
                if (length > out.length - to && !partial) {
                    throw GanglionException.damaged(item, "a Yaz0 copy ends after the size that the header states");
                }
                for (int end = Math.min(out.length, to + length); to < end; to++) {
                    out[to] = out[source++];
                }
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            throw GanglionException.damaged(
                    stored.length,
                    "the Yaz0 stream ends after " + to + " of " + out.length + " bytes; the file is cut short");
        }
        return out;
    }

    private static GanglionException beforeStart(int item) {
        return GanglionException.damaged(item, "a Yaz0 copy starts before the first byte; the file is damaged");
    }
}
