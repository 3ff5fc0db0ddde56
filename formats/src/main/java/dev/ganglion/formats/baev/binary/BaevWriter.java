package dev.ganglion.formats.baev.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.bytes.ByteWriter;
import dev.ganglion.core.bytes.StringPool;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.baev.Baev;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Writes a binary front to back, filling in each array's header when its items are reached. */
public final class BaevWriter {
    private final Baev model;
    private final Baev.Layout layout;
    private final ByteWriter out = ByteWriter.littleEndian(4096);
    private final Nans nans = new Nans();
    private final List<StringUse> stringUses = new ArrayList<>();

    private record StringUse(int at, String text) {}

    /** A mark whose record is written, and whose values are not. */
    private record Pending(int at, Baev.Mark mark) {}

    private BaevWriter(Baev model) {
        this.model = model;
        this.layout = model.layout();
    }

    public static byte[] write(Baev model) {
        return new BaevWriter(model).file();
    }

    /** The pool of a new file: the empty string, then the others by first use, or sorted from version 2 on. */
    public static List<String> usualStrings(Baev model) {
        Set<String> strings = model.version() == Baev.Version.V1_0_0
                ? new LinkedHashSet<>()
                : new TreeSet<>((a, b) -> Arrays.compareUnsigned(a.getBytes(UTF_8), b.getBytes(UTF_8)));
        strings.add("");
        for (Baev.Group group : model.groups()) {
            for (Baev.Event event : group.events()) {
                strings.add(event.name());
                Stream.concat(event.triggers().stream(), event.holds().stream())
                        .flatMap(mark -> mark.values().stream())
                        .filter(Value.Str.class::isInstance)
                        .forEach(value -> strings.add(value.asString()));
            }
        }
        return List.copyOf(strings);
    }

    private byte[] file() {
        out.utf8(Container.MAGIC).s32(0).s32(0).s32(8);
        out.s64(Container.SECTIONS_AT).s32(2).s32(Container.SECTION).s64(Container.ROOT_AT);
        padded(Container.CLASS_NAME, Container.SECTIONS_AT - Container.CLASS_NAME_AT);
        int data = section("Default", 8);
        int poolSection = section("StringPool", 1);
        out.s64(0).s32(Container.word(model.version())).s32(0).zeros(Container.POINTER + 2 * Container.ARRAY);
        keys();
        int first = begin(Container.ROOT_AT + 0x28, model.groups().size(), Container.GROUP);
        model.groups()
                .forEach(group -> out.zeros(Container.ARRAY).s32(group.hash()).s32(group.length()));
        for (int i = 0; i < model.groups().size(); i++) {
            block(first + i * Container.GROUP, model.groups().get(i).events());
        }
        int pool = out.position();
        pool();
        place(data, Container.ROOT_AT, pool);
        place(poolSection, pool, out.position());
        out.s32At(Container.ROOT_AT + 0x10, pool).s32At(8, out.position());
        nans.restore(out, layout.nans());
        return out.toArray();
    }

    private void padded(String text, int size) {
        out.utf8(text).zeros(size - text.length());
    }

    private int section(String name, int alignment) {
        int at = out.position();
        out.utf8("BFSI").zeros(8).s32(alignment).s64(0);
        padded(name, 16);
        return at;
    }

    private void place(int section, int start, int end) {
        out.s32At(section + 4, start).s32At(section + 8, end - start).s32At(section + 0x10, start);
    }

    /** Points the array header at an offset to what is written next. */
    private int begin(int header, int count, int itemSize) {
        Baev.Empty empty = itemSize == Container.POINTER ? layout.emptyValues() : layout.emptyOthers();
        out.s32At(header, count > 0 || empty == Baev.Empty.PLACED ? out.position() : 0)
                .s32At(header + 8, count)
                .s32At(header + 12, count > 0 || empty != Baev.Empty.ZEROS ? itemSize : 0);
        return out.position();
    }

    private void keys() {
        int at = begin(Container.ROOT_AT + 0x18, model.keys().size(), Container.KEY);
        model.keys().forEach(key -> out.s32(key.hash()).s32(0).zeros(Container.ARRAY));
        for (Baev.Key key : model.keys()) {
            begin(at + 8, key.groups().size(), Integer.BYTES);
            key.groups().forEach(out::s32);
            at += Container.KEY;
        }
        out.align(8);
    }

    private void block(int group, List<Baev.Event> events) {
        int at = begin(group, events.size(), Container.EVENT);
        for (Baev.Event event : events) {
            string(event.name());
            out.zeros(2 * Container.ARRAY).s32(event.kind()).s32(event.number());
        }
        List<Pending> pending = new ArrayList<>();
        for (Baev.Event event : events) {
            marks(at + 0x08, event.triggers(), pending);
            marks(at + 0x18, event.holds(), pending);
            at += Container.EVENT;
        }
        values(pending);
    }

    private void marks(int header, List<Baev.Mark> marks, List<Pending> later) {
        begin(header, marks.size(), Container.MARK);
        List<Pending> written = new ArrayList<>();
        for (Baev.Mark mark : marks) {
            written.add(new Pending(out.position(), mark));
            out.zeros(Container.ARRAY);
            nans.write(out, mark.start());
            nans.write(out, mark.end());
        }
        if (layout.levelByLevel()) {
            later.addAll(written);
        } else {
            written.forEach(each -> values(List.of(each)));
        }
    }

    /** Writes the value pointers of these marks, and then their values. */
    private void values(List<Pending> marks) {
        int pointer = out.position();
        for (Pending each : marks) {
            begin(each.at(), each.mark().values().size(), Container.POINTER);
            out.zeros(each.mark().values().size() * Container.POINTER);
        }
        for (Pending each : marks) {
            for (Value value : each.mark().values()) {
                out.s32At(pointer, out.position());
                pointer += Container.POINTER;
                value(value);
            }
        }
    }

    private void value(Value value) {
        if (value instanceof Value.Real real) {
            nans.write(out.s64(Container.FLOAT), real.value());
        } else if (value instanceof Value.Vector vector) {
            nans.write(out.s64(Container.VECTOR), vector.value());
        } else if (value instanceof Value.Str text) {
            out.s64(Container.STRING);
            string(text.value());
        } else {
            out.s64(Container.INT).s32(value.asInt());
        }
        out.align(8);
    }

    private void string(String text) {
        stringUses.add(new StringUse(out.position(), text));
        out.s64(0);
    }

    private void pool() {
        StringPool pool = new StringPool();
        // The game hashes the pool's first string before every name, so that one must be empty.
        if (layout.strings().isEmpty() || !layout.strings().get(0).isEmpty()) {
            pool.append("");
        }
        layout.strings().forEach(pool::append);
        usualStrings(model).forEach(pool::offsetOf);
        stringUses.forEach(use -> out.s32At(use.at(), out.position() + pool.offsetOf(use.text())));
        pool.writeTo(out);
    }
}
