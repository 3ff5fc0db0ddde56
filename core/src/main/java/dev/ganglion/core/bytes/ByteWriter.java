package dev.ganglion.core.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.Vector3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.UUID;

/** Builds a binary. A value that does not fit its field is an error, never wrapped or cut. */
public final class ByteWriter {
    private final int limit;
    private byte[] bytes;
    private ByteBuffer buffer;
    private int size;

    /** A writer that starts with room for {@code capacity} bytes and refuses to grow past {@code limit}. */
    public ByteWriter(ByteOrder order, int capacity, int limit) {
        this.limit = limit;
        bytes = new byte[Math.min(limit, Math.max(16, capacity))];
        buffer = ByteBuffer.wrap(bytes).order(order);
    }

    /** A writer for a logic file. */
    public static ByteWriter littleEndian(int capacity) {
        return new ByteWriter(ByteOrder.LITTLE_ENDIAN, capacity, Limits.BINARY);
    }

    /** A writer for the UTF-8 of a text. */
    public static ByteWriter forText(int capacity) {
        return new ByteWriter(ByteOrder.LITTLE_ENDIAN, capacity, Limits.TEXT);
    }

    /** The number of bytes written, which is the offset of the next. */
    public int position() {
        return size;
    }

    private int advance(int length) {
        if (length > bytes.length - size) {
            grow((long) size + length);
        }
        size += length;
        return size - length;
    }

    private void grow(long needed) {
        Limits.check(needed, limit, "bytes in one file", Place.NOWHERE);
        bytes = Arrays.copyOf(bytes, (int) Math.min(limit, Math.max(needed, 2L * bytes.length)));
        buffer = ByteBuffer.wrap(bytes).order(buffer.order());
    }

    private static int fit(int value, int min, int max, String what) {
        if (value < min || value > max) {
            throw GanglionException.invalid(
                    Place.NOWHERE, what + " is " + value + ", but its field holds " + min + " to " + max);
        }
        return value;
    }

    /** Writes the low eight bits, for a value that is known to fit. */
    public ByteWriter put(int value) {
        int at = advance(1);
        bytes[at] = (byte) value;
        return this;
    }

    public ByteWriter u8(int value, String what) {
        return put(fit(value, 0, 0xFF, what));
    }

    public ByteWriter u16(int value, String what) {
        return u16At(advance(2), value, what);
    }

    public ByteWriter s16(int value, String what) {
        return u16(fit(value, Short.MIN_VALUE, Short.MAX_VALUE, what) & 0xFFFF, what);
    }

    /** Writes 32 bits, signed or not. */
    public ByteWriter s32(int value) {
        int at = advance(4);
        buffer.putInt(at, value);
        return this;
    }

    public ByteWriter s64(long value) {
        int at = advance(8);
        buffer.putLong(at, value);
        return this;
    }

    public ByteWriter f32(float value) {
        return s32(Float.floatToRawIntBits(value));
    }

    public ByteWriter vector(Vector3 value) {
        return f32(value.x()).f32(value.y()).f32(value.z());
    }

    /** The reverse of {@link ByteReader#guid()}. */
    public ByteWriter guid(UUID guid) {
        long high = guid.getMostSignificantBits();
        long low = guid.getLeastSignificantBits();
        return s32((int) (high >>> 32))
                .u16((int) (high >>> 16) & 0xFFFF, "a GUID")
                .u16((int) high & 0xFFFF, "a GUID")
                .s64(buffer.order() == ByteOrder.BIG_ENDIAN ? low : Long.reverseBytes(low));
    }

    public ByteWriter bytes(byte[] source) {
        return bytes(source, 0, source.length);
    }

    public ByteWriter bytes(byte[] source, int from, int length) {
        int at = advance(length);
        System.arraycopy(source, from, bytes, at, length);
        return this;
    }

    public ByteWriter bytes(Bytes source) {
        return bytes(source.toArray());
    }

    public ByteWriter bytes(ByteWriter source) {
        return bytes(source.bytes, 0, source.size);
    }

    /** Writes UTF-8 with no terminator. */
    public ByteWriter utf8(String text) {
        return bytes(text.getBytes(UTF_8));
    }

    /** Writes UTF-8 and a NUL. Text that would not be read back as it is, is refused. */
    public ByteWriter string(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == 0 || Character.isSurrogate(c)) {
                if (!Character.isSupplementaryCodePoint(text.codePointAt(i++))) {
                    throw GanglionException.invalid(
                            Place.NOWHERE,
                            "the string that starts '" + text.substring(0, Math.min(i - 1, 40))
                                    + "' holds a NUL or half a surrogate pair, which cannot be stored");
                }
            }
        }
        return utf8(text).put(0);
    }

    public ByteWriter zeros(int length) {
        advance(length);
        return this;
    }

    public ByteWriter repeat(char character, int times) {
        int at = advance(times);
        Arrays.fill(bytes, at, at + times, (byte) character);
        return this;
    }

    /** Pads with zeros to a multiple of a power of two. */
    public ByteWriter align(int alignment) {
        return zeros(-size & (alignment - 1));
    }

    /** Leaves room for a u32 that {@link #s32At} fills in later, and returns its offset. */
    public int reserve32() {
        return advance(4);
    }

    public ByteWriter s32At(int offset, int value) {
        buffer.putInt(offset, value);
        return this;
    }

    public ByteWriter u16At(int offset, int value, String what) {
        buffer.putShort(offset, (short) fit(value, 0, 0xFFFF, what));
        return this;
    }

    /** Reads back 32 bits that were written. */
    public int written32(int offset) {
        return buffer.getInt(offset);
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }
}
