package dev.ganglion.core.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Vector3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.UUID;

/** Reads a binary at a cursor or at given offsets. Reading outside it is a located error, never an index fault. */
public final class ByteReader {
    private final byte[] bytes;
    private final ByteBuffer buffer;
    private final int base;
    private final int size;
    private int position;

    private ByteReader(byte[] bytes, int base, int size, ByteOrder order) {
        this.bytes = bytes;
        this.buffer = ByteBuffer.wrap(bytes).order(order);
        this.base = base;
        this.size = size;
    }

    public static ByteReader littleEndian(byte[] bytes) {
        return of(bytes, ByteOrder.LITTLE_ENDIAN);
    }

    public static ByteReader of(byte[] bytes, ByteOrder order) {
        return new ByteReader(bytes, 0, bytes.length, order);
    }

    /** A reader for a part, whose offsets count from the part's start. Errors still give offsets in the whole file. */
    public ByteReader slice(long offset, long length, String what) {
        require(offset, length, what);
        return new ByteReader(bytes, base + (int) offset, (int) length, buffer.order());
    }

    public int size() {
        return size;
    }

    public int position() {
        return position;
    }

    public int remaining() {
        return size - position;
    }

    /** The place of an offset, counted in the whole file. */
    public Place place(long offset) {
        return Place.ofOffset(base + offset);
    }

    public GanglionException damaged(long offset, String problem) {
        return GanglionException.damaged(base + offset, problem);
    }

    public ByteReader seek(long offset) {
        require(offset, 0, "an offset");
        position = (int) offset;
        return this;
    }

    public ByteReader skip(int length) {
        advance(length);
        return this;
    }

    /** Refuses a range that does not lie inside. */
    public void require(long offset, long length, String what) {
        if (offset < 0 || length < 0 || offset > size || length > size - offset) {
            throw outside(offset, length, what);
        }
    }

    private GanglionException outside(long offset, long length, String what) {
        return damaged(
                Math.max(0, Math.min(offset, size)),
                String.format(
                        Locale.ROOT,
                        "%s needs %s bytes at 0x%X, but the %s ends at 0x%X; the file is cut short or damaged",
                        what,
                        Long.toUnsignedString(length),
                        base + offset,
                        size == bytes.length ? "file" : "section",
                        base + size));
    }

    private int index(int offset, int length) {
        if (offset < 0 || offset > size - length) {
            throw outside(Integer.toUnsignedLong(offset), length, "a field");
        }
        return base + offset;
    }

    private int advance(int length) {
        if (length < 0 || length > size - position) {
            throw outside(position, Integer.toUnsignedLong(length), "a field");
        }
        position += length;
        return base + position - length;
    }

    /** Reads the magic, and refuses any other. */
    public void magic(String expected) {
        int at = position;
        byte[] found = bytes(Math.min(expected.length(), remaining()));
        if (!Arrays.equals(found, expected.getBytes(StandardCharsets.ISO_8859_1))) {
            throw damaged(
                    at,
                    "expected the magic '" + expected.replace("\0", "\\0") + "', found "
                            + (found.length == 0
                                    ? "nothing"
                                    : "the bytes " + HexFormat.ofDelimiter(" ").formatHex(found)));
        }
    }

    /** Whether a file starts with this magic. */
    public static boolean startsWith(byte[] file, String magic) {
        for (int i = 0; i < magic.length(); i++) {
            if (i == file.length || file[i] != (byte) magic.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Reads a u32 count, and refuses it unless that many records fit in what follows. */
    public int count(int recordSize, String what) {
        long count = u32();
        if (count * Math.max(1, recordSize) > remaining()) {
            throw damaged(
                    position - 4L,
                    "the count of " + what + " is " + count + ", but only " + remaining()
                            + " bytes follow; the file is cut short or damaged");
        }
        return (int) count;
    }

    /** Reads a u32 offset, and refuses it if it points outside. */
    public int offset(String what) {
        long offset = u32();
        if (offset > size) {
            throw damaged(
                    position - 4L,
                    String.format(
                            Locale.ROOT,
                            "the offset of %s is 0x%X, past the end at 0x%X; the file is cut short or damaged",
                            what,
                            offset,
                            size));
        }
        return (int) offset;
    }

    public int u8() {
        return bytes[advance(1)] & 0xFF;
    }

    public int u16() {
        return buffer.getShort(advance(2)) & 0xFFFF;
    }

    public int s16() {
        return buffer.getShort(advance(2));
    }

    public int s32() {
        return buffer.getInt(advance(4));
    }

    public long u32() {
        return Integer.toUnsignedLong(s32());
    }

    public long s64() {
        return buffer.getLong(advance(8));
    }

    public float f32() {
        return Float.intBitsToFloat(s32());
    }

    public Vector3 vector() {
        return new Vector3(f32(), f32(), f32());
    }

    /** A GUID as Nintendo stores it: u32, u16, u16 and eight single bytes. Its text is that of the UUID. */
    public UUID guid() {
        long high = u32() << 32 | (long) u16() << 16 | u16();
        long low = s64();
        return new UUID(high, buffer.order() == ByteOrder.BIG_ENDIAN ? low : Long.reverseBytes(low));
    }

    public byte[] bytes(int length) {
        int from = advance(length);
        return Arrays.copyOfRange(bytes, from, from + length);
    }

    public int u8At(int offset) {
        return bytes[index(offset, 1)] & 0xFF;
    }

    public int u16At(int offset) {
        return buffer.getShort(index(offset, 2)) & 0xFFFF;
    }

    public int s32At(int offset) {
        return buffer.getInt(index(offset, 4));
    }

    public long u32At(int offset) {
        return Integer.toUnsignedLong(s32At(offset));
    }

    public float f32At(int offset) {
        return Float.intBitsToFloat(s32At(offset));
    }

    public Bytes bytesAt(int offset, int length) {
        require(offset, length, "a run of bytes");
        return Bytes.of(bytes, base + offset, length);
    }

    /** A run of 32-bit words, copied at once for a reader whose speed rests on them. */
    public int[] wordsAt(int offset, int count) {
        require(offset, 4L * count, "a run of words");
        int[] words = new int[count];
        buffer.slice(base + offset, 4 * count)
                .order(buffer.order())
                .asIntBuffer()
                .get(words);
        return words;
    }

    /** The length in bytes of the string at an offset, without its NUL. */
    public int stringLengthAt(int offset) {
        int start = index(offset, 1);
        for (int i = start, end = base + size; i < end; i++) {
            if (bytes[i] == 0) {
                return i - start;
            }
        }
        throw damaged(offset, "this string has no NUL at its end; the file is cut short or damaged");
    }

    /** The NUL-terminated UTF-8 string at an offset. */
    public String stringAt(int offset) {
        return utf8At(offset, stringLengthAt(offset));
    }

    /** Decodes UTF-8. Other encodings are refused, since they would not be written back as they were. */
    public String utf8At(int offset, int length) {
        require(offset, length, "a string");
        String text = new String(bytes, base + offset, length, UTF_8);
        if (text.indexOf('\uFFFD') >= 0) {
            byte[] again = text.getBytes(UTF_8);
            if (!Arrays.equals(again, 0, again.length, bytes, base + offset, base + offset + length)) {
                throw damaged(offset, "expected a string in UTF-8, found other bytes");
            }
        }
        return text;
    }
}
