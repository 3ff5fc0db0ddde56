package dev.ganglion.formats.asb.binary;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.core.bytes.StringPool;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.asb.schema.Versions;
import dev.ganglion.formats.baev.binary.Nans;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A binary being written: its bytes, strings, parameters, and what is filled in at the end. */
final class Output {
    static final int MOST_PADDING = 0x1000;

    final ByteWriter out;
    final StringPool strings = new StringPool();
    final Tables tables;
    final Versions traits;
    final Nans nans = new Nans();
    final List<AsbWriter.Patch> patches = new ArrayList<>();

    /** The fields that wait for the offset of a tag group, in the order of {@link Tables#tagGroups}' uses. */
    final List<Integer> tagFields = new ArrayList<>();

    private final Asb model;

    Output(Asb model) {
        this.model = model;
        this.out = ByteWriter.littleEndian(1024 + 128 * model.nodes().size());
        this.tables = Tables.of(model);
        this.traits = Versions.of(model.version());
        model.layout().strings().forEach(strings::append);
    }

    /** Starts a section, and tells the header where. */
    void open(Section section) {
        Map<String, Integer> padding = model.layout().padding();
        int zeros = padding.isEmpty() ? 0 : padding.getOrDefault(section.key(), 0);
        // Zeros in these places would be read as further records.
        boolean counted = (section == Section.VALID_TAGS && zeros >= traits.calculationSize())
                || section == Section.TAG_GROUPS
                || (section == Section.MARKINGS && model.expressions() != null);
        boolean allowed = traits.verified() || (section == Section.ENUMS && zeros == 4);
        if (zeros > 0 && zeros <= MOST_PADDING && allowed && !counted) {
            out.zeros(zeros);
        }
        if (section.field != 0) {
            here(section.field);
        }
    }

    /** Points a field at what is written next. */
    void here(int field) {
        out.s32At(field, out.position());
    }

    Output string(String text) {
        out.s32(strings.offsetOf(text));
        return this;
    }

    void stringList(List<String> list) {
        out.s32(list.size());
        for (String text : list) {
            string(text);
        }
    }

    Output f32(float value) {
        nans.write(out, value);
        return this;
    }

    /** Leaves room for the offset of a tag group, or writes {@code none}. */
    void tags(List<String> tags, int none) {
        if (!tags.isEmpty()) {
            tagFields.add(out.position());
        }
        out.s32(none);
    }

    Output parameter(Parameter<?> parameter) {
        Source source = parameter.source();
        int index = 0;
        if (!parameter.isLiteral()) {
            index = source instanceof Source.Calculation ? tables.calculations.next() : Flags.index(source);
        }
        out.s32(Flags.of(parameter) | index(index));
        if (parameter.extra().patch() != null) {
            patches.add(new AsbWriter.Patch(out.position(), parameter.extra().patch()));
        }
        Object value = parameter.value();
        switch (ValueType.of(parameter)) {
            case FLOAT -> f32((float) value);
            case INT -> out.s32((int) value);
            case BOOL -> {
                int truth = parameter.extra().truth();
                out.s32(!(boolean) value ? 0 : truth == 0 ? 1 : truth);
            }
            case STRING -> string((String) value);
            case VECTOR -> nans.write(out, (Vector3) value);
        }
        return this;
    }

    static int index(int index) {
        if (index < 0 || index > Flags.INDEX) {
            throw GanglionException.invalid(
                    Place.NOWHERE, "a parameter's index is " + index + ", but its field holds 0 to 65535");
        }
        return index;
    }

    /** Refuses content that the file's version cannot store. */
    void requireRoom(boolean room, String what) {
        if (!room) {
            throw GanglionException.invalid(
                    Place.NOWHERE, "version " + model.version() + " has no room for " + what + "; leave it out");
        }
    }
}
