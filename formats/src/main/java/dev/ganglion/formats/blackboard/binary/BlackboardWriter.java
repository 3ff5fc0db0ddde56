package dev.ganglion.formats.blackboard.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.core.bytes.StringPool;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.Blackboard.FileReference;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.EnumPatch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;

/** Writes a blackboard. */
public final class BlackboardWriter {
    private BlackboardWriter() {}

    /**
     * Writes at the end of {@code out}, adding strings to the host's pool in the order of the fields.
     *
     * @param patches told of each entry's enum patch and the offset in {@code out} of its int, just as that is written
     */
    public static void write(
            Blackboard blackboard,
            BlackboardLayout layout,
            ByteWriter out,
            StringPool strings,
            ObjIntConsumer<EnumPatch> patches) {
        headers(blackboard, layout, out);
        List<BlackboardEntry> entries = blackboard.entries();
        List<FileReference> files = fileTable(blackboard);
        if (files.size() > BlackboardLayout.MOST_FILES) {
            throw refusal("the blackboard's entries name " + files.size() + " files, but there is room for only "
                    + BlackboardLayout.MOST_FILES);
        }
        List<String> paths = files.stream().map(FileReference::path).toList();
        for (BlackboardEntry entry : entries) {
            out.s32(word(entry, strings, paths));
            if (layout.hasNotes()) {
                out.s32(strings.offsetOf(entry.notes()));
            } else if (!entry.notes().isEmpty()) {
                throw refusal("the blackboard entry '" + entry.name() + "' has notes, for which an ASB has no room");
            }
        }
        for (BlackboardEntry entry : entries) {
            if (entry.patch() != null) {
                if (entry.type() != BlackboardType.INT) {
                    throw refusal("the blackboard entry '" + entry.name() + "' names an enum, but is not an int");
                }
                patches.accept(entry.patch(), out.position());
            }
            value(entry, out, strings);
        }
        for (FileReference file : files) {
            out.s32(strings.offsetOf(file.path()))
                    .s32(file.pathHash())
                    .s32(file.nameHash())
                    .s32(file.extensionHash());
        }
    }

    private static void headers(Blackboard blackboard, BlackboardLayout layout, ByteWriter out) {
        List<BlackboardType> types = layout.types();
        if (!types.containsAll(blackboard.lists().keySet())) {
            throw refusal("the blackboard entry '"
                    + blackboard.entries(BlackboardType.UINT).get(0).name()
                    + "' is a uint, which this version of the file does not have; make it an int");
        }
        int entries = 0;
        int bytes = 0;
        for (BlackboardType type : types) {
            int count = blackboard.entries(type).size();
            out.u16(count, "the number of blackboard entries of one type")
                    .u16(entries, "the number of blackboard entries")
                    .u16(bytes, "the size of the blackboard's values")
                    .zeros(2);
            entries += count;
            bytes += count * BlackboardLayout.valueSize(type);
        }
    }

    /** The stored table, then paths in order of first use. A reader finds its end by the highest index in use. */
    static List<FileReference> fileTable(Blackboard blackboard) {
        List<FileReference> files = new ArrayList<>(blackboard.files());
        Map<String, Integer> indices = new HashMap<>();
        for (int i = 0; i < files.size(); i++) {
            indices.putIfAbsent(files.get(i).path(), i);
        }
        int count = 0;
        for (BlackboardEntry entry : blackboard.entries()) {
            if (entry.file() != null) {
                int index = indices.computeIfAbsent(entry.file(), path -> files.size());
                if (index == files.size()) {
                    files.add(FileReference.of(entry.file()));
                }
                count = Math.max(count, index + 1);
            }
        }
        boolean crowded =
                count > BlackboardLayout.MOST_FILES && !blackboard.files().isEmpty();
        return crowded ? fileTable(blackboard.withFiles(List.of())) : files.subList(0, count);
    }

    private static int word(BlackboardEntry entry, StringPool strings, List<String> paths) {
        int name = strings.offsetOf(entry.name());
        if (name > BlackboardLayout.NAME_MASK) {
            throw refusal("the name of the blackboard entry '" + entry.name()
                    + "' must lie in the first 4 MiB of the file's strings, and lies at " + name);
        }
        int file = entry.file() == null ? 0 : 0x80 | paths.indexOf(entry.file());
        return name
                | (entry.inherit().ordinal() << BlackboardLayout.INHERIT_SHIFT)
                | (file << BlackboardLayout.FILE_SHIFT);
    }

    private static void value(BlackboardEntry entry, ByteWriter out, StringPool strings) {
        Value value = entry.value();
        try {
            switch (entry.type()) {
                case STRING -> out.s32(strings.offsetOf(value.asString()));
                case INT, UINT, BOOL -> out.s32(value.asInt());
                case FLOAT -> out.f32(value.asFloat());
                case VECTOR -> out.vector(value.asVector());
                case POINTER -> {}
            }
        } catch (GanglionException e) {
            throw refusal("the value of the blackboard entry '" + entry.name() + "': " + e.problem());
        }
    }

    private static GanglionException refusal(String problem) {
        return GanglionException.invalid(Place.NOWHERE, problem);
    }
}
