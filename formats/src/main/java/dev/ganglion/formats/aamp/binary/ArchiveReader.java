package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Rule;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.check.AampRules;
import java.util.List;
import java.util.Locale;

/** Reads version 2. It follows the offsets, and so assumes no order of the tables. */
final class ArchiveReader {
    private static final List<ParameterList> NO_LISTS = new Members<>(new ParameterList[0]);

    private final ByteReader in;
    // The file from the root's alignment on, which all records and values share.
    private final int[] words;
    private final ValueReader values;
    private final long budget;
    private int lists;
    private int objects;
    private int parameters;

    private ArchiveReader(ByteReader in, Header header) {
        this.in = in;
        int shift = header.rootAt() % 4;
        this.words = in.wordsAt(shift, (in.size() - shift) / 4);
        this.values = new ValueReader(in, words, header.dataAt());
        this.budget = Math.max(Limits.EXPANSION, in.size() / Header.PARAMETER);
    }

    static Aamp read(ByteReader in, Context context) {
        Header header = Header.read(in);
        ArchiveReader reader = new ArchiveReader(in, header);
        Aamp archive =
                new Aamp(in.stringAt(Header.LENGTH), header.dataVersion(), reader.list(header.rootAt(), 1), List.of());
        Layout layout = Layout.USUAL.withLongStrings(reader.values.longStrings());
        if (!reader.agreesWith(header, context)) {
            context.report(
                    Rule.ODDITY, in.place(0), "a rewritten file will have a header that agrees with its content");
        } else if (!LayoutCheck.isUsual(in, reader.words, header, archive)) {
            layout = LayoutRecovery.recover(in, header, archive, layout, context);
        }
        return new Aamp(archive.type(), archive.dataVersion(), archive.root(), layout.toHints());
    }

    private boolean agreesWith(Header header, Context context) {
        if (header.lists() != lists || header.objects() != objects || header.parameters() != parameters) {
            context.report(
                    AampRules.HEADER,
                    in.place(Header.COUNTS_AT),
                    "the header counts " + header.lists() + " lists, " + header.objects() + " objects and "
                            + header.parameters() + " parameters, but there are " + lists + ", " + objects + " and "
                            + parameters);
            return false;
        }
        int sum = header.stringsEnd() + 4 * header.unknownWords();
        if (sum != header.size()) {
            context.report(
                    AampRules.HEADER,
                    in.place(Header.SIZE_AT),
                    "the header gives a size of " + header.size() + " bytes, but its sections add up to " + sum);
            return false;
        }
        if (header.size() < in.size()) {
            context.report(
                    AampRules.TRAILING_BYTES,
                    in.place(header.size()),
                    (in.size() - header.size()) + " bytes follow the end of the archive");
        }
        return true;
    }

    private int word(int at) {
        return words[at >>> 2];
    }

    private ParameterList list(int at, int depth) {
        lists++;
        if (depth > Limits.NESTING) {
            Limits.check(depth, Limits.NESTING, "levels of nesting", in.place(at));
        }
        int listsField = children(at, 4, Header.LIST, "the table of child lists");
        int objectsField = children(at, 8, Header.OBJECT, "the table of objects");
        return new ParameterList(
                word(at),
                objects(Header.target(at, objectsField), objectsField >>> 16),
                lists(Header.target(at, listsField), listsField >>> 16, depth + 1));
    }

    private List<ParameterList> lists(int first, int count, int depth) {
        if (count == 0) {
            return NO_LISTS;
        }
        ParameterList[] read = new ParameterList[count];
        for (int i = 0; i < count; i++) {
            read[i] = list(first + Header.LIST * i, depth);
        }
        return new Members<>(read);
    }

    private List<ParameterObject> objects(int first, int count) {
        objects += count;
        ParameterObject[] read = new ParameterObject[count];
        for (int i = 0; i < count; i++) {
            int at = first + Header.OBJECT * i;
            int field = children(at, 4, Header.PARAMETER, "the table of parameters");
            read[i] = new ParameterObject(word(at), parameters(Header.target(at, field), field >>> 16));
        }
        return new Members<>(read);
    }

    private List<Parameter> parameters(int first, int count) {
        parameters += count;
        Parameter[] read = new Parameter[count];
        for (int i = 0; i < count; i++) {
            int at = first + Header.PARAMETER * i;
            read[i] = new Parameter(word(at), values.read(at, word(at + 4)));
        }
        return new Members<>(read);
    }

    /** Reads a field with the offset and the number of a record's children, and makes sure that they can be read. */
    private int children(int record, int fieldAt, int each, String what) {
        int field = word(record + fieldAt);
        int count = field >>> 16;
        if (count > 0) {
            int first = Header.target(record, field);
            if (first == record || first + each * count > in.size()) {
                throw misplaced(record + fieldAt, first == record, first, count, what);
            }
            if ((long) lists + objects + parameters + count > budget) {
                Limits.check(budget + 1, Limits.EXPANSION, "nodes reached through shared records", in.place(record));
            }
        }
        return field;
    }

    private GanglionException misplaced(int fieldAt, boolean loops, int first, int count, String what) {
        return in.damaged(
                fieldAt,
                loops
                        ? what + " has the offset 0, so this record would hold itself; the file is damaged"
                        : String.format(
                                Locale.ROOT,
                                "%s has %d records at 0x%X, which run past the end at 0x%X; the file is damaged",
                                what,
                                count,
                                first,
                                in.size()));
    }
}
