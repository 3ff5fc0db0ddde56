package dev.ganglion.formats.asb.binary;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Rule;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.StringTable;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Select;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.check.AsbRules;
import dev.ganglion.formats.asb.schema.Games;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.asb.schema.Versions;
import dev.ganglion.formats.baev.binary.Nans;
import dev.ganglion.formats.blackboard.EnumPatch;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A binary being read: its cursor, its strings and parameters, and the account of which bytes belong where. */
final class Input {
    private static final Select[] SELECTS = Select.values();
    private static final Parameter<Boolean> FALSE = Parameter.of(false);

    final ByteReader in;
    final StringTable strings;
    final Versions traits;
    final Context context;
    final Nans nans = new Nans();

    /** The enum patches that no field has claimed yet, by offset. */
    final Map<Integer, EnumPatch> patches = new LinkedHashMap<>();

    List<Source.Calculation> calculations = List.of();

    private final Asb.Version version;
    private final Map<Section, int[]> extents = new EnumMap<>(Section.class);
    private long budget;
    private boolean odd;

    Input(ByteReader in, Asb.Version version, int pool, int poolSize, Context context) {
        this.in = in;
        this.version = version;
        this.traits = Versions.of(version);
        this.context = context;
        this.strings = new StringTable(in.slice(pool, poolSize, Section.STRINGS.what));
        this.budget = (long) in.size() + Limits.EXPANSION;
    }

    /** Charges for items. A file that shares no records has fewer than it has bytes. */
    void spend(long items) {
        budget -= items;
        if (budget < 0) {
            Limits.check(
                    Limits.EXPANSION - budget,
                    Limits.EXPANSION,
                    "items reached through shared records",
                    in.place(in.position()));
        }
    }

    /** Reports what a rewritten file will not have. Only the first is told, as others tend to follow from it. */
    void oddity(int offset, String what) {
        if (!odd) {
            context.report(Rule.ODDITY, in.place(offset), what + "; a rewritten file will differ");
        }
        odd = true;
    }

    /** Reports bytes that the layout does not explain. In an unverified version, they show that it is wrong. */
    void unexplained(int offset, String what) {
        if (!traits.verified()) {
            throw GanglionException.unsupported(
                    in.place(offset),
                    what + ". The layout of ASB " + Games.describe(version.number())
                            + " is a guess that does not fit this file, or the file is damaged");
        }
        oddity(offset, what);
    }

    /** Goes to what the offset in a field points at, which should be where the cursor is. */
    void follow(int field, String what) {
        goTo(in.s32At(field), field, what);
    }

    void goTo(int target, int field, String what) {
        if (target != in.position()) {
            int expected = in.position();
            if (target < 0 || target > in.size()) {
                in.seek(field).offset(what);
            }
            unexplained(field, "expected " + what + " at " + hex(expected) + ", found the offset " + hex(target));
            in.seek(target);
        }
    }

    static String hex(int number) {
        return "0x" + Integer.toHexString(number).toUpperCase(Locale.ROOT);
    }

    int offsetOf(Section section) {
        return in.seek(section.field).offset(section.what);
    }

    /** Goes to the start of a section that the header points to. */
    void open(Section section) {
        open(section, offsetOf(section));
    }

    void open(Section section, int start) {
        extents.put(section, new int[] {start, start});
        in.seek(start);
    }

    /** Ends a section at the cursor, and passes on what was read. */
    <T> T close(Section section, T content) {
        Objects.requireNonNull(extents.get(section))[1] = in.position();
        return content;
    }

    /** Tests that the sections follow each other from an offset on, and gives the zeros between them. */
    Map<String, Integer> padding(int from) {
        Map<String, Integer> padding = new HashMap<>();
        int end = from;
        for (Map.Entry<Section, int[]> entry : extents.entrySet()) {
            Section section = entry.getKey();
            int start = entry.getValue()[0];
            // FemBryn/asb-Spl3 leaves the count of a section that 0x410 does not have.
            boolean allowed = traits.verified() || (section == Section.ENUMS && start == end + 4);
            if (start > end && allowed && start - end <= Output.MOST_PADDING && isZero(end, start)) {
                padding.put(section.key(), start - end);
            } else if (start != end) {
                unexplained(
                        Math.min(start, end), "expected " + section.what + " at " + hex(end) + ", not " + hex(start));
            }
            end = entry.getValue()[1];
        }
        return padding;
    }

    private boolean isZero(int from, int to) {
        for (int at = from; at < to; at++) {
            if (in.u8At(at) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Skips bytes that should be zero. */
    void zeros(int length, String what) {
        int at = in.position();
        if (!isZero(at, in.skip(length).position())) {
            unexplained(at, "expected zeros in " + what);
        }
    }

    /** The count in a field, if so many records fit from the cursor on. */
    int countAt(int field, int recordSize, String what) {
        long count = in.u32At(field);
        if (count * recordSize > in.remaining()) {
            throw in.damaged(
                    field,
                    "the count of " + what + " is " + count + ", but only " + in.remaining()
                            + " bytes are left for them; the file is cut short or damaged");
        }
        spend(count);
        return (int) count;
    }

    /** Reads a count at the cursor. */
    int count(int recordSize, String what) {
        return countAt(in.skip(4).position() - 4, recordSize, what);
    }

    String string() {
        String text = strings.read(in);
        spend(text.length() >> 8);
        return text;
    }

    /** Reads a count and so many strings. */
    List<String> stringList(String what) {
        String[] list = new String[count(4, what)];
        for (int i = 0; i < list.length; i++) {
            list[i] = string();
        }
        return List.of(list);
    }

    float f32() {
        return nans.read(in);
    }

    /** The record that an index read at a field names. A bad index is reported, and gives null. */
    <T> @Nullable T record(List<T> table, int index, int field, String what) {
        if (index >= 0 && index < table.size()) {
            return table.get(index);
        }
        badIndex(
                field,
                "this names " + what + " " + Integer.toUnsignedString(index) + ", but the file has " + table.size());
        return null;
    }

    void badIndex(int field, String problem) {
        if (!traits.verified()) {
            unexplained(field, problem);
        }
        spend(100);
        context.report(AsbRules.RECORD_INDEX, in.place(field), problem + "; the reference is left out");
    }

    @SuppressWarnings("unchecked")
    <T> Parameter<T> parameter(ValueType type) {
        int at = in.position();
        int flags = in.s32();
        int truth = type == ValueType.BOOL ? in.s32At(at + 4) : 0;
        Object value = switch (type) {
            case FLOAT -> Float.valueOf(f32());
            case INT -> Integer.valueOf(in.s32());
            case BOOL -> Boolean.valueOf(in.s32() != 0);
            case STRING -> string();
            case VECTOR -> nans.readVector(in);
        };
        EnumPatch patch = patches.isEmpty() ? null : patches.remove(at + 4);
        if (flags == 0 && truth >>> 1 == 0 && patch == null) {
            return (Parameter<T>) (type == ValueType.BOOL && truth == 0 ? FALSE : Parameter.of(value));
        }
        Source source = flags < 0 ? source(flags, type, at) : Source.LITERAL;
        boolean literal = source instanceof Source.Literal;
        int spare = literal && flags < 0 ? 0 : flags & ~Flags.meaningful(source, type);
        return new Parameter<>(
                (T) value,
                source,
                SELECTS[literal ? 0 : (flags >> Flags.SELECT_SHIFT) & 3],
                new Parameter.Extra(spare, truth == 1 ? 0 : truth, patch));
    }

    private Source source(int flags, ValueType type, int at) {
        int index = flags & Flags.INDEX;
        boolean real = type == ValueType.FLOAT;
        int axis = (flags >> Flags.AXIS_SHIFT) & 3;
        if ((flags & Flags.EXPRESSION) != 0) {
            return new Source.Computed(index);
        } else if (real && (flags & Flags.CALCULATION) != 0) {
            Source calculation = record(calculations, index, at, "calculation record");
            return calculation != null ? calculation : Source.LITERAL;
        } else if ((real || type == ValueType.STRING) && (flags & Flags.COMMAND_DATA) != 0) {
            return new Source.CommandData(index);
        }
        return real && axis != 0 ? new Source.Component(index, axis - 1) : new Source.Variable(index);
    }
}
