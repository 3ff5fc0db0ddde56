package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import java.util.ArrayList;
import java.util.List;

/** Writes the list and object tables, and leaves room for the parameter records. */
final class TableWriter {
    private static final int LARGEST = 0xFFFF;

    /** A list and the offset of its record. */
    private record Placed(ParameterList list, int at) {}

    private final ByteWriter out;
    private final Layout layout;
    private final List<Placed> topDown = new ArrayList<>();
    private final List<Placed> bottomUp = new ArrayList<>();
    private int objects;
    private int parameters;

    private TableWriter(ByteWriter out, Layout layout) {
        this.out = out;
        this.layout = layout;
    }

    /** Writes the tables at the end of {@code out}. The result knows how many records each has. */
    static TableWriter write(ByteWriter out, ParameterList root, Layout layout) {
        TableWriter tables = new TableWriter(out, layout);
        Placed top = new Placed(root, out.position());
        out.s32(root.key()).zeros(Header.LIST - 4);
        if (layout.breadthFirst()) {
            tables.breadthFirst(top);
        } else {
            tables.depthFirst(top, 1);
        }
        tables.topDown.forEach(tables::objectsOf);
        (layout.breadthFirst() ? tables.topDown : tables.bottomUp).forEach(tables::parametersOf);
        return tables;
    }

    int lists() {
        return topDown.size();
    }

    int objects() {
        return objects;
    }

    int parameters() {
        return parameters;
    }

    private void depthFirst(Placed parent, int depth) {
        Limits.check(depth, Limits.NESTING, "levels of nesting", Place.NOWHERE);
        topDown.add(parent);
        int first = listsOf(parent);
        for (int i = 0; i < parent.list.lists().size(); i++) {
            depthFirst(new Placed(parent.list.lists().get(i), first + Header.LIST * i), depth + 1);
        }
        bottomUp.add(parent);
    }

    private void breadthFirst(Placed top) {
        topDown.add(top);
        for (int from = 0, depth = 1; from < topDown.size(); depth++) {
            Limits.check(depth, Limits.NESTING, "levels of nesting", Place.NOWHERE);
            for (int levelEnd = topDown.size(); from < levelEnd; from++) {
                Placed parent = topDown.get(from);
                int first = listsOf(parent);
                for (int i = 0; i < parent.list.lists().size(); i++) {
                    topDown.add(new Placed(parent.list.lists().get(i), first + Header.LIST * i));
                }
            }
        }
    }

    private int listsOf(Placed parent) {
        List<ParameterList> children = parent.list.lists();
        int first = link(parent.at, 4, children.size(), "child lists in one list");
        for (int i = 0; i < children.size(); i++) {
            out.s32(children.get(i).key()).s64(0);
        }
        return first;
    }

    private void objectsOf(Placed parent) {
        List<ParameterObject> children = parent.list.objects();
        link(parent.at, 8, children.size(), "objects in one list");
        for (int i = 0; i < children.size(); i++) {
            out.s32(children.get(i).key()).s32(0);
        }
        objects += children.size();
    }

    private void parametersOf(Placed parent) {
        int first = Header.target(parent.at, out.written32(parent.at + 8));
        for (int i = 0; i < parent.list.objects().size(); i++) {
            int count = parent.list.objects().get(i).parameters().size();
            link(first + Header.OBJECT * i, 4, count, "parameters in one object");
            out.zeros(Header.PARAMETER * count);
            parameters += count;
        }
    }

    /** Points a record at the children that are about to be appended, and gives their offset. */
    private int link(int record, int fieldAt, int count, String what) {
        int distance = count == 0 && layout.zeroOffsets() ? 0 : (out.position() - record) / 4;
        if (count > LARGEST) {
            throw GanglionException.invalid(
                    Place.NOWHERE, "an AAMP file has room for " + LARGEST + " " + what + ", and this has " + count);
        }
        if (distance > LARGEST) {
            throw GanglionException.invalid(
                    Place.NOWHERE,
                    "there are too many lists, objects and parameters for one AAMP file: its 16-bit offsets reach "
                            + LARGEST + " words, about 32,000 records, and one here needs " + distance);
        }
        out.s32At(record + fieldAt, count << 16 | distance);
        return out.position();
    }
}
