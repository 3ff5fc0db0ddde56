package dev.ganglion.formats.baev.binary;

import static dev.ganglion.formats.baev.binary.Container.ARRAY;
import static dev.ganglion.formats.baev.binary.Container.POINTER;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.bytes.StringTable;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.check.BaevRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reads a binary by following its pointers, and then finds the layout that gives the same bytes. */
public final class BaevReader {
    private final byte[] binary;
    private final ByteReader in;
    private final Context context;
    private final StringTable strings;
    private final Nans nans = new Nans();
    private final BitSet visited = new BitSet();
    private final Set<Rule> reported = new HashSet<>();
    private Baev.@Nullable Empty emptyValues;
    private Baev.@Nullable Empty emptyOthers;
    private long revisits;

    private BaevReader(byte[] binary, Context context) {
        this.binary = binary;
        this.in = ByteReader.littleEndian(binary);
        this.context = context;
        this.strings = new StringTable(in);
    }

    public static Baev read(byte[] binary, Context context) {
        Limits.check(binary.length, Limits.BINARY, "bytes in one logic file", Place.NOWHERE);
        return new BaevReader(binary, context).file();
    }

    private Baev file() {
        header();
        int root = pointer(Container.ROOT_POINTER_AT, "the root");
        in.require(root, Container.ROOT, "the root");
        int word = in.s32At(root + 8);
        Baev.Version version = Container.version(word)
                .orElseThrow(() -> GanglionException.unsupported(
                        in.place(root + 8L),
                        "this is BAEV version " + Container.spell(word) + "; only 1.0.0 and 2.1.0 are known"));
        if (version != Baev.Version.V1_0_0) {
            context.report(
                    Rule.UNVERIFIED,
                    in.place(root + 8L),
                    "BAEV " + version + " is unverified: its layout was never checked against a game's file");
        }
        int pool = pointer(root + 0x10, "the string pool");
        List<Baev.Key> keys = array(root + 0x18, Container.KEY, "the keys", this::key);
        List<Baev.Group> groups = array(root + 0x28, Container.GROUP, "the groups", this::group);
        List<String> stored = new StringTable(in.slice(pool, (long) in.size() - pool, "the string pool")).all();
        return withItsLayout(new Baev(version, keys, groups, Baev.Layout.usual(version)), stored);
    }

    private void header() {
        in.magic(Container.MAGIC);
        in.require(0, Container.SECTIONS_AT, "the header");
        if (!Container.holdsEvents(binary)) {
            throw in.damaged(
                    Container.CLASS_NAME_AT,
                    "expected the class name " + Container.CLASS_NAME + "; this BFFH file holds something else");
        }
        long size = in.u32At(8);
        String sizes = "the header gives a size of " + size + " bytes, but the file has " + in.size();
        if (size > in.size()) {
            throw in.damaged(8, sizes + "; it is cut short or damaged");
        } else if (size < in.size()) {
            report(BaevRules.FILE_SIZE, 8, sizes);
        }
    }

    private Baev withItsLayout(Baev model, List<String> stored) {
        Baev.Layout usual = model.layout();
        if (!reported.isEmpty()) {
            return model;
        }
        int agreed = 0;
        Baev best = model;
        for (boolean levelByLevel : new boolean[] {false, true}) {
            Baev candidate = model.withLayout(new Baev.Layout(
                    levelByLevel,
                    Objects.requireNonNullElse(emptyValues, usual.emptyValues()),
                    Objects.requireNonNullElse(emptyOthers, usual.emptyOthers()),
                    stored,
                    nans.unusual()));
            int difference = Arrays.mismatch(binary, BaevWriter.write(candidate));
            if (difference < 0) {
                return candidate;
            } else if (difference > agreed) {
                agreed = difference;
                best = candidate;
            }
        }
        report(Rule.ODDITY, agreed, "from here on the file is laid out in no known way; a rewritten file will differ");
        return best;
    }

    private void report(Rule rule, long offset, String message) {
        if (reported.add(rule)) {
            context.report(rule, in.place(offset), message);
        }
    }

    private int pointer(int at, String what) {
        long target = in.seek(at).s64();
        if (target < 0 || target > in.size()) {
            throw in.damaged(
                    at,
                    "the pointer to " + what + " is 0x" + Long.toHexString(target)
                            + ", outside the file; the file is cut short or damaged");
        }
        return (int) target;
    }

    private <T> List<T> array(int at, int itemSize, String what, IntFunction<T> item) {
        in.require(at, ARRAY, what);
        long count = in.u32At(at + 8);
        long storedSize = in.u32At(at + 12);
        if (count == 0) {
            noteEmpty(
                    in.s32At(at) != 0 ? Baev.Empty.PLACED : storedSize != 0 ? Baev.Empty.SIZED : Baev.Empty.ZEROS,
                    itemSize);
            return List.of();
        }
        if (storedSize != itemSize) {
            report(
                    BaevRules.ITEM_SIZE,
                    at + 12L,
                    "the item size of " + what + " is " + storedSize + ", and must be " + itemSize);
        }
        int first = pointer(at, what);
        in.require(first, count * itemSize, what);
        List<T> items = new ArrayList<>((int) count);
        for (int i = 0; i < count; i++) {
            visit(first + i * itemSize, itemSize != Integer.BYTES, what);
            items.add(item.apply(first + i * itemSize));
        }
        return items;
    }

    private void noteEmpty(Baev.Empty form, int itemSize) {
        if (itemSize == POINTER) {
            emptyValues = form;
        } else {
            emptyOthers = form;
        }
    }

    /** The game turns pointers into addresses in place, so it cannot meet one twice. */
    private void visit(int record, boolean holdsPointer, String what) {
        if (visited.get(record)) {
            Limits.check(++revisits, Limits.EXPANSION, "records reached through shared arrays", in.place(record));
            if (holdsPointer) {
                report(BaevRules.SHARED_RECORD, record, "a record of " + what + " is reached twice");
            }
        }
        visited.set(record);
    }

    private String string(int at) {
        return strings.at(pointer(at, "a string"), in, at);
    }

    private Baev.Key key(int at) {
        return new Baev.Key(in.s32At(at), array(at + 8, Integer.BYTES, "a key's group indices", in::s32At));
    }

    private Baev.Group group(int at) {
        return new Baev.Group(
                in.s32At(at + 0x10), in.s32At(at + 0x14), array(at, Container.EVENT, "a group's events", this::event));
    }

    private Baev.Event event(int at) {
        return new Baev.Event(
                string(at),
                in.s32At(at + 0x28),
                in.s32At(at + 0x2C),
                array(at + 0x08, Container.MARK, "an event's triggers", this::mark),
                array(at + 0x18, Container.MARK, "an event's holds", this::mark));
    }

    private Baev.Mark mark(int at) {
        in.seek(at + 0x10L);
        return new Baev.Mark(nans.read(in), nans.read(in), array(at, POINTER, "a mark's values", this::value));
    }

    private Value value(int pointerAt) {
        int at = pointer(pointerAt, "a value");
        in.require(at, 0x10, "a value");
        int type = in.s32At(at);
        in.seek(at + 8L);
        return switch (type) {
            case Container.INT -> Value.of(in.s32());
            case Container.FLOAT -> Value.of(nans.read(in));
            case Container.VECTOR -> Value.of(nans.readVector(in));
            case Container.STRING -> {
                visit(at, true, "a string value");
                yield Value.of(string(at + 8));
            }
            default ->
                throw GanglionException.unsupported(
                        in.place(at),
                        "expected a value of type 0 (int), 1 (float), 3 (vector) or 5 (string), found type "
                                + Integer.toUnsignedString(type));
        };
    }
}
