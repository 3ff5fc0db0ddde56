package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterType;
import java.util.Arrays;

/** Tells whether writing a tree without hints would give the bytes that it was read from, at less cost than writing. */
final class LayoutCheck {
    private static final int LIST = Header.LIST / 4;
    private static final int OBJECT = Header.OBJECT / 4;
    private static final int PARAMETER = Header.PARAMETER / 4;
    private static final ParameterType[] TYPES = ParameterType.values();
    // By type id, the size of a value in words; 0 for a string and -1 for a buffer.
    private static final int[] LENGTHS = new int[TYPES.length];

    static {
        for (ParameterType type : TYPES) {
            LENGTHS[type.ordinal()] = type.isBuffer() ? -1 : type.words();
        }
    }

    // The file. All positions here count its words.
    private final int[] words;
    private final int dataStart;
    private final int stringsStart;
    private final DataSection data;
    // For each word of the data and strings, a bit for each type whose values are known to belong there.
    private final int[] settled;
    // An open table of the digests of strings. Two that are equal by chance only send the file the slow way.
    private final long[] digests;
    private int nextList;
    private int nextObject;
    private int nextParameter;
    private int nextString;
    private long digest;

    private LayoutCheck(int[] words, Header header) {
        this.words = words;
        dataStart = header.dataAt() / 4;
        stringsStart = header.stringsAt() / 4;
        data = new DataSection(Layout.Sharing.ANYWHERE, stringsStart - dataStart);
        settled = new int[words.length - dataStart + 1];
        digests = new long[2 * Integer.highestOneBit(Math.min(header.stringsSize() / 4, header.parameters()) + 1)];
        nextList = header.rootAt() / 4 + LIST;
        nextObject = header.objectsAt() / 4;
        nextParameter = header.parametersAt() / 4;
        nextString = stringsStart;
    }

    /** The header must be known to agree with the content. */
    static boolean isUsual(ByteReader in, int[] words, Header header, Aamp archive) {
        boolean aligned = (header.rootAt() | header.dataSize() | header.stringsSize()) % 4 == 0;
        if (!aligned || in.s32At(8) != Header.FLAGS || header.stringsEnd() != in.size()) {
            return false;
        }
        LayoutCheck check = new LayoutCheck(words, header);
        return 4 * check.afterString(Header.LENGTH / 4) == header.rootAt()
                && check.listIsUsual(archive.root(), header.rootAt() / 4, true)
                && check.nextString == words.length
                && 4 * check.data.size() == header.dataSize();
    }

    /** Follows the tables and the values in one walk, since this check is a good part of the cost of reading. */
    private boolean listIsUsual(ParameterList list, int record, boolean root) {
        int lists = words[record + 1] >>> 16;
        int objects = words[record + 2] >>> 16;
        int firstList = nextList;
        int firstObject = nextObject;
        if (record + (words[record + 1] & 0xFFFF) != firstList
                || record + (words[record + 2] & 0xFFFF) != firstObject) {
            return false;
        }
        nextList += LIST * lists;
        nextObject += OBJECT * objects;
        int object = firstObject;
        if (lists > 0) {
            int[] before = objects == 0 ? new int[lists] : ValueOrder.SCHEMA.objectsBefore(list, root);
            for (int i = 0; i < lists; i++) {
                for (; object < firstObject + OBJECT * before[i]; object += OBJECT) {
                    int first = parametersOf(object);
                    if (!valuesAreUsual(first, first + PARAMETER * (words[object + 1] >>> 16))) {
                        return false;
                    }
                }
                if (!listIsUsual(list.lists().get(i), firstList + LIST * i, false)) {
                    return false;
                }
            }
        }
        int end = firstObject + OBJECT * objects;
        boolean inPlace = true;
        for (int each = firstObject; each < end; each += OBJECT) {
            inPlace &= parametersOf(each) == nextParameter;
            nextParameter += PARAMETER * (words[each + 1] >>> 16);
        }
        // The parameters of the objects that are left now form one run.
        return inPlace && (object == end || valuesAreUsual(parametersOf(object), nextParameter));
    }

    private int parametersOf(int object) {
        return object + (words[object + 1] & 0xFFFF);
    }

    private boolean valuesAreUsual(int from, int to) {
        for (int record = from; record < to; record += PARAMETER) {
            int type = words[record + 1] >>> 24;
            int at = record + (words[record + 1] & 0xFF_FFFF);
            if (at < dataStart || ((settled[at - dataStart] & (1 << type)) == 0 && !valueIsUsual(at, type))) {
                return false;
            }
        }
        return true;
    }

    private boolean valueIsUsual(int at, int type) {
        int length = LENGTHS[type];
        // Once appended, a value of several words may complete an earlier match, where its next use must then point.
        if (length == 0 || length == 1 || at < dataStart + data.size()) {
            settled[at - dataStart] |= 1 << type;
        }
        if (length <= 0) {
            return length == 0 ? stringIsUsual(at) : bufferIsUsual(at, TYPES[type]);
        }
        return dataIsUsual(at, length) && (type != ParameterType.BOOL.ordinal() || words[at] >>> 1 == 0);
    }

    private boolean dataIsUsual(int at, int length) {
        int position = at - dataStart;
        if (position < 0 || at + length > stringsStart) {
            return false;
        }
        return position
                == (length == 1 ? data.place(words[at]) : data.place(Arrays.copyOfRange(words, at, at + length)));
    }

    private boolean bufferIsUsual(int at, ParameterType type) {
        int bytes = words[at - 1] * (type == ParameterType.BUFFER_BINARY ? 1 : 4);
        return dataIsUsual(at - 1, 1 + (bytes + 3) / 4)
                && (bytes % 4 == 0 || words[at + bytes / 4] >>> (8 * (bytes % 4)) == 0);
    }

    private boolean stringIsUsual(int at) {
        if (at != nextString) {
            return at < nextString && (at == stringsStart || (at > stringsStart && words[at - 1] >>> 24 == 0));
        }
        nextString = afterString(at);
        int slot = (int) (digest >>> 40) & (digests.length - 1);
        while (digests[slot] != 0) {
            if (digests[slot] == digest) {
                return false;
            }
            slot = (slot + 1) & (digests.length - 1);
        }
        digests[slot] = digest;
        return nextString > 0;
    }

    /** The position after a string and its padding; -1 unless that is all zeros. Leaves the string's digest. */
    private int afterString(int from) {
        long sum = 1;
        for (int at = from; at < words.length; at++) {
            int word = words[at];
            sum = (Long.rotateLeft(sum, 29) + word) * 0x9E3779B97F4A7C15L;
            int zeroBytes = Words.zeroBytes(word);
            if (zeroBytes != 0) {
                digest = sum | 1;
                return word >>> (Integer.numberOfTrailingZeros(zeroBytes) & -8) == 0 ? at + 1 : -1;
            }
        }
        return -1;
    }
}
