package dev.ganglion.formats.aamp.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.formats.aamp.Aamp;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes version 2. */
final class ArchiveWriter extends ValueWalk {
    private final Layout layout;
    private final ByteWriter out;
    private final int dataAt;
    private final DataSection data;
    private final ByteWriter strings;
    private final Map<String, Integer> stringOffsets;
    // The records of strings, whose offsets lack the size of the data section until that is known.
    private final int[] stringRecords;
    private int stringCount;

    private ArchiveWriter(Layout layout, ByteWriter out, int parameters) {
        super(layout);
        this.layout = layout;
        this.out = out;
        dataAt = out.position();
        data = new DataSection(layout.sharing(), parameters / 8);
        strings = ByteWriter.littleEndian(4 * parameters);
        stringOffsets = new HashMap<>(parameters / 3 + 8);
        stringRecords = new int[parameters];
    }

    static byte[] write(Aamp archive, Layout layout) {
        ByteWriter out = start(archive);
        int rootAt = out.position();
        TableWriter tables = TableWriter.write(out, archive.root(), layout);
        ArchiveWriter writer = new ArchiveWriter(layout, out, tables.parameters());
        writer.walk(archive.root(), rootAt);
        writer.appendSections();
        out.bytes(layout.unknownWords());
        new Header(
                        out.position(),
                        archive.dataVersion(),
                        rootAt,
                        tables.lists(),
                        tables.objects(),
                        tables.parameters(),
                        4 * writer.data.size(),
                        writer.strings.position(),
                        layout.unknownWords().size() / 4)
                .write(out);
        return out.bytes(layout.trailing()).toArray();
    }

    /** All that comes before the tables, with the header still to be filled in. */
    static ByteWriter start(Aamp archive) {
        return ByteWriter.littleEndian(2048)
                .utf8(Header.MAGIC)
                .zeros(Header.LENGTH - 4)
                .string(archive.type())
                .align(4);
    }

    @Override
    int word(int at) {
        return out.written32(at);
    }

    @Override
    void visit(ParameterObject object, int parametersAt) {
        List<Parameter> parameters = object.parameters();
        for (int i = 0; i < parameters.size(); i++) {
            int record = parametersAt + Header.PARAMETER * i;
            ParameterValue value = parameters.get(i).value();
            int position;
            if (value instanceof ParameterValue.Str string) {
                position = place(string);
                stringRecords[stringCount++] = record;
            } else {
                position = data.place(value);
            }
            // The limit on a file's size keeps this offset within its 24 bits.
            out.s32At(record, parameters.get(i).key())
                    .s32At(record + 4, value.type().ordinal() << 24 | ((dataAt - record) / 4 + position));
        }
    }

    private int place(ParameterValue.Str string) {
        Optional<String> refusal = layout.refusal(string);
        if (refusal.isPresent()) {
            throw GanglionException.invalid(Place.NOWHERE, refusal.get());
        }
        Integer known = layout.sharing() == Layout.Sharing.NOTHING ? null : stringOffsets.get(string.value());
        if (known != null) {
            return known;
        }
        int position = strings.position() / 4;
        stringOffsets.put(string.value(), position);
        strings.string(string.value()).align(4);
        return position;
    }

    private void appendSections() {
        for (int i = 0; i < data.size(); i++) {
            out.s32(data.word(i));
        }
        out.bytes(strings);
        for (int i = 0; i < stringCount; i++) {
            out.s32At(stringRecords[i] + 4, out.written32(stringRecords[i] + 4) + data.size());
        }
    }
}
