package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.aamp.Aamp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the layout of a file that is not laid out as usual, by writing it in the ways that tools are known to. */
final class LayoutRecovery {
    private static final int LONGEST_TAIL = 256;
    // Each try costs a write, so the few files that are far larger than any game's get the likeliest tries alone.
    private static final int LARGEST_FOR_ALL_TRIES = 1 << 20;

    private LayoutRecovery() {}

    static Layout recover(ByteReader in, Header header, Aamp archive, Layout known, Context context) {
        byte[] file = in.seek(0).bytes(in.size());
        Layout base = known;
        if (in.size() - header.stringsEnd() <= LONGEST_TAIL) {
            base = known.withTail(
                    in.bytesAt(header.stringsEnd(), 4 * header.unknownWords()),
                    in.bytesAt(header.size(), in.size() - header.size()));
        } else {
            context.report(
                    Rule.ODDITY,
                    in.place(header.stringsEnd()),
                    "the " + (in.size() - header.stringsEnd()) + " bytes after the strings are not kept");
            return base;
        }
        Optional<Layout> tables = tables(file, header, archive, base);
        Optional<Layout> found = tables.flatMap(layout -> candidates(in, header, archive, layout)
                .filter(candidate -> gives(file, archive, candidate))
                .findFirst());
        if (found.isEmpty()) {
            context.report(
                    Rule.ODDITY,
                    in.place(tables.isPresent() ? header.dataAt() : header.rootAt()),
                    (tables.isPresent() ? "the values are ordered, shared or padded" : "the tables are ordered")
                            + " in another tool's way; a rewritten file has the same meaning in the game's own layout");
        }
        return found.orElse(base);
    }

    private static Optional<Layout> tables(byte[] file, Header header, Aamp archive, Layout base) {
        return Stream.of(base, base.withTables(true, false), base.withTables(false, true), base.withTables(true, true))
                .filter(layout -> givesTables(file, header, archive, layout))
                .findFirst();
    }

    private static boolean givesTables(byte[] file, Header header, Aamp archive, Layout layout) {
        try {
            ByteWriter out = ArchiveWriter.start(archive);
            TableWriter.write(out, archive.root(), layout);
            int end = header.parametersAt();
            return out.position() == header.dataAt()
                    && Arrays.equals(out.toArray(), Header.LENGTH, end, file, Header.LENGTH, end);
        } catch (GanglionException e) {
            return false; // In this order an offset does not fit.
        }
    }

    private static Stream<Layout> candidates(ByteReader in, Header header, Aamp archive, Layout base) {
        List<Layout> candidates = new ArrayList<>();
        Map<Integer, List<Integer>> recovered = Interleaving.recover(in, header, archive.root());
        for (Layout.Sharing sharing : Layout.Sharing.values()) {
            for (ValueOrder order : ValueOrder.values()) {
                candidates.add(base.withValues(order, Map.of(), sharing));
            }
            candidates.add(base.withValues(ValueOrder.SCHEMA, recovered, sharing));
        }
        return candidates.stream().limit(in.size() > LARGEST_FOR_ALL_TRIES ? 2 : candidates.size());
    }

    private static boolean gives(byte[] file, Aamp archive, Layout layout) {
        try {
            return Arrays.equals(file, ArchiveWriter.write(archive, layout));
        } catch (GanglionException e) {
            return false; // With less sharing the file is too large.
        }
    }
}
