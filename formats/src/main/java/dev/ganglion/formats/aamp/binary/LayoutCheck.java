package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterValue;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells whether writing a tree without hints would give the bytes that it was read from, at less cost than writing. */
final class LayoutCheck extends ValueWalk {
    private final ByteReader in;
    private final int dataAt;
    private final int stringsAt;
    private final int stringsEnd;
    private final DataSection data;
    private final Set<String> strings;
    private int nextList;
    private int nextObject;
    private int nextParameter;
    private int nextString;
    private boolean usual = true;

    private LayoutCheck(ByteReader in, Header header) {
        super(Layout.USUAL);
        this.in = in;
        dataAt = header.dataAt();
        stringsAt = header.stringsAt();
        stringsEnd = header.stringsEnd();
        data = new DataSection(Layout.Sharing.ANYWHERE, header.dataSize() / 4);
        strings = new HashSet<>(Math.min(header.stringsSize() / 8, header.parameters()) + 4);
        nextList = header.rootAt() + Header.LIST;
        nextObject = header.objectsAt();
        nextParameter = header.parametersAt();
        nextString = stringsAt;
    }

    /** The header must be known to agree with the content. */
    static boolean isUsual(ByteReader in, Header header, Aamp archive) {
        if (in.s32At(8) != Header.FLAGS || header.stringsEnd() != in.size() || header.dataSize() % 4 != 0) {
            return false;
        }
        LayoutCheck check = new LayoutCheck(in, header);
        if (check.afterString(Header.LENGTH) != header.rootAt() || !check.tablesAreUsual(header.rootAt())) {
            return false;
        }
        check.walk(archive.root(), header.rootAt());
        return check.usual && check.nextString == header.stringsEnd() && check.dataIsUsual(header);
    }

    private boolean tablesAreUsual(int at) {
        int lists = in.s32At(at + 4);
        int objects = in.s32At(at + 8);
        int firstList = nextList;
        int firstObject = nextObject;
        if (Header.target(at, lists) != firstList || Header.target(at, objects) != firstObject) {
            return false;
        }
        nextList += Header.LIST * (lists >>> 16);
        nextObject += Header.OBJECT * (objects >>> 16);
        for (int i = 0; i < lists >>> 16; i++) {
            if (!tablesAreUsual(firstList + Header.LIST * i)) {
                return false;
            }
        }
        for (int i = 0; i < objects >>> 16; i++) {
            int object = firstObject + Header.OBJECT * i;
            int parameters = in.s32At(object + 4);
            if (Header.target(object, parameters) != nextParameter) {
                return false;
            }
            nextParameter += Header.PARAMETER * (parameters >>> 16);
        }
        return true;
    }

    private boolean dataIsUsual(Header header) {
        boolean same = 4 * data.size() == header.dataSize();
        for (int i = 0; same && i < data.size(); i++) {
            same = data.word(i) == in.s32At(dataAt + 4 * i);
        }
        return same;
    }

    @Override
    int word(int at) {
        return in.s32At(at);
    }

    @Override
    void visit(ParameterObject object, int parametersAt) {
        List<Parameter> parameters = object.parameters();
        for (int i = 0; usual && i < parameters.size(); i++) {
            int record = parametersAt + Header.PARAMETER * i;
            int at = Header.valueAt(record, in.s32At(record + 4));
            ParameterValue value = parameters.get(i).value();
            if (value instanceof ParameterValue.Str string) {
                usual = stringIsUsual(string.value(), at);
            } else {
                usual = at == dataAt + 4 * data.place(value);
            }
        }
    }

    private boolean stringIsUsual(String text, int at) {
        if (at != nextString) {
            return at == stringsAt ? at < nextString : at > stringsAt && at < nextString && in.u8At(at - 1) == 0;
        }
        nextString = afterString(at);
        return nextString > 0 && strings.add(text);
    }

    /** The offset after a string and its padding; -1 unless that is all zeros. */
    private int afterString(int from) {
        for (int at = from; at + 4 <= stringsEnd; at += 4) {
            int word = in.s32At(at);
            int zeroBytes = (word - 0x01010101) & ~word & 0x80808080;
            if (zeroBytes != 0) {
                return word >>> (Integer.numberOfTrailingZeros(zeroBytes) & -8) == 0 ? at + 4 : -1;
            }
        }
        return -1;
    }
}
