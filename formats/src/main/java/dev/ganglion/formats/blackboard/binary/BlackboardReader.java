package dev.ganglion.formats.blackboard.binary;

import dev.ganglion.core.Context;
import dev.ganglion.core.Rule;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.StringTable;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.Blackboard.FileReference;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.EnumPatch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reads a blackboard. */
public final class BlackboardReader {
    private final ByteReader in;
    private final StringTable strings;
    private final BlackboardLayout layout;
    private final List<FileReference> files = new ArrayList<>();
    private int entryCount;
    private int valueBytes;
    private boolean odd;

    private BlackboardReader(ByteReader in, StringTable strings, BlackboardLayout layout) {
        this.in = in;
        this.strings = strings;
        this.layout = layout;
    }

    /**
     * Reads from the cursor, and leaves the cursor after the last file reference. What {@link BlackboardWriter} would
     * not give back is reported as an {@linkplain Rule#ODDITY oddity}.
     *
     * @param patchAt asked with the offset in {@code in} of each int's value; gives the enum patch there, or null
     */
    public static Blackboard read(
            ByteReader in,
            StringTable strings,
            BlackboardLayout layout,
            IntFunction<@Nullable EnumPatch> patchAt,
            Context context) {
        int start = in.position();
        BlackboardReader reader = new BlackboardReader(in, strings, layout);
        Blackboard blackboard = reader.blackboard(patchAt);
        if (reader.odd) {
            context.report(
                    Rule.ODDITY,
                    in.place(start),
                    "the blackboard's running totals or file numbers are unusual, and are not kept");
        }
        return blackboard;
    }

    private Blackboard blackboard(IntFunction<@Nullable EnumPatch> patchAt) {
        List<BlackboardType> types = layout.types();
        int[] counts = counts(types);
        int entries = in.position();
        int values = entries + entryCount * layout.entrySize();
        in.require(entries, (long) values - entries + valueBytes, "the blackboard");
        fileReferences(entries, values + valueBytes);
        int end = in.position();

        in.seek(values);
        List<BlackboardEntry> all = new ArrayList<>(entryCount);
        for (int t = 0; t < counts.length; t++) {
            BlackboardType type = types.get(t);
            for (int i = 0; i < counts[t]; i++) {
                EnumPatch patch = type == BlackboardType.INT ? patchAt.apply(in.position()) : null;
                all.add(entry(type, entries + all.size() * layout.entrySize(), patch));
            }
        }
        in.seek(end);
        Blackboard blackboard = Blackboard.of(all);
        return files.equals(BlackboardWriter.fileTable(blackboard)) ? blackboard : blackboard.withFiles(files);
    }

    private int[] counts(List<BlackboardType> types) {
        int[] counts = new int[types.size()];
        for (int t = 0; t < counts.length; t++) {
            counts[t] = in.u16();
            odd |= in.u16() != entryCount;
            odd |= in.s32() != valueBytes;
            entryCount += counts[t];
            valueBytes += counts[t] * BlackboardLayout.valueSize(types.get(t));
        }
        return counts;
    }

    private void fileReferences(int entries, int table) {
        int count = 0;
        for (int i = 0; i < entryCount; i++) {
            int word = in.s32At(entries + i * layout.entrySize());
            count = word < 0 ? Math.max(count, fileIndex(word) + 1) : count;
            odd |= word >= 0 && fileIndex(word) != 0;
        }
        in.seek(table);
        Set<String> paths = new HashSet<>();
        for (int i = 0; i < count; i++) {
            files.add(new FileReference(strings.read(in), in.s32(), in.s32(), in.s32()));
            odd |= !paths.add(files.get(i).path());
        }
    }

    private static int fileIndex(int word) {
        return (word >> BlackboardLayout.FILE_SHIFT) & (BlackboardLayout.MOST_FILES - 1);
    }

    private BlackboardEntry entry(BlackboardType type, int at, @Nullable EnumPatch patch) {
        int word = in.s32At(at);
        return new BlackboardEntry(
                type,
                strings.at(word & BlackboardLayout.NAME_MASK, in, at),
                value(type),
                layout.hasNotes() ? strings.at(in.s32At(at + 4), in, at + 4) : "",
                Blackboard.Inherit.values()[(word >> BlackboardLayout.INHERIT_SHIFT) & 3],
                word < 0 ? files.get(fileIndex(word)).path() : null,
                patch);
    }

    private Value value(BlackboardType type) {
        return switch (type) {
            case STRING -> Value.of(strings.read(in));
            case INT -> Value.of(in.s32());
            case UINT -> Value.of(in.u32());
            case FLOAT -> Value.of(in.f32());
            case BOOL -> {
                long number = in.u32();
                yield number > 1 ? Value.of(number) : Value.of(number == 1);
            }
            case VECTOR -> Value.of(in.vector());
            case POINTER -> Value.none();
        };
    }
}
