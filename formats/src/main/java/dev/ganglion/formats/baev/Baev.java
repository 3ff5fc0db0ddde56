package dev.ganglion.formats.baev;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ganglion.core.Context;
import dev.ganglion.core.Reading;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Text;
import dev.ganglion.formats.baev.text.Assembler;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * An animation event archive. A key leads to groups, a group holds events, and an event has marks on the timeline.
 *
 * <pre>{@code
 * Baev archive = Baev.fromBinary(Files.readAllBytes(path));
 * List<Baev.Group> attack = archive.groupsOf("Attack");
 * }</pre>
 *
 * @param keys ascending by unsigned hash, in a sound file
 */
public record Baev(Version version, List<Key> keys, List<Group> groups, Layout layout) {
    public Baev {
        keys = List.copyOf(keys);
        groups = List.copyOf(groups);
    }

    /** A new archive for Tears of the Kingdom, with the groups of each {@linkplain #hash hash}. */
    public static Baev of(Map<Integer, List<Group>> groupsByHash) {
        Assembler assembler = new Assembler();
        groupsByHash.forEach(assembler::add);
        return assembler.build(Version.V1_0_0, Layout.usual(Version.V1_0_0));
    }

    public static Baev fromBinary(byte[] binary) {
        return BaevFormat.INSTANCE.read(binary, Context.create());
    }

    /** Reads JSON or the named form. */
    public static Baev fromText(String text) {
        return Reading.of(BaevFormat.INSTANCE, Text.of(text), Context.create()).model();
    }

    public byte[] toBinary() {
        return BaevFormat.INSTANCE.write(this, Context.create());
    }

    public String toText() {
        return new String(BaevFormat.INSTANCE.toText(this, Context.create()), UTF_8);
    }

    public Baev withLayout(Layout other) {
        return new Baev(version, keys, groups, other);
    }

    /** The key of a clip's name, or of the GUID text of an Event node: 32-bit FNV-1a. */
    public static int hash(String name) {
        int hash = 0x811C9DC5;
        for (byte each : name.getBytes(UTF_8)) {
            hash = (hash ^ (each & 0xFF)) * 0x01000193;
        }
        return hash;
    }

    /** The groups of a clip's name or an Event node's GUID text. This scans; use {@link #byHash} for many. */
    public List<Group> groupsOf(String name) {
        int hash = hash(name);
        return keys.stream()
                .filter(key -> key.hash() == hash)
                .flatMap(key -> groupsOf(key).stream())
                .toList();
    }

    /** The groups of a key, leaving out indices that lead nowhere. */
    public List<Group> groupsOf(Key key) {
        return key.groups().stream()
                .filter(index -> index >= 0 && index < groups.size())
                .map(groups::get)
                .toList();
    }

    /** The groups of every key, in the file's order. */
    public Map<Integer, List<Group>> byHash() {
        Map<Integer, List<Group>> all = new LinkedHashMap<>();
        keys.forEach(key ->
                all.computeIfAbsent(key.hash(), hash -> new ArrayList<>()).addAll(groupsOf(key)));
        all.replaceAll((hash, list) -> List.copyOf(list));
        return Collections.unmodifiableMap(all);
    }

    /** The versions whose records are known. */
    public enum Version {
        /** Tears of the Kingdom. */
        V1_0_0,
        /** Tomodachi Life: Living the Dream. */
        V2_1_0;

        @Override
        public String toString() {
            return name().substring(1).replace('_', '.');
        }
    }

    /** A hashed name, and the positions of its groups in {@link Baev#groups()}. */
    public record Key(int hash, List<Integer> groups) {
        public Key {
            groups = List.copyOf(groups);
        }
    }

    /**
     * The events of one clip or node.
     *
     * @param hash a hash of something unknown
     * @param length a number of frames, usually the clip's plus 1
     */
    public record Group(int hash, int length, List<Event> events) {
        public Group {
            events = List.copyOf(events);
        }
    }

    /**
     * One kind of happening, with the times at which it happens.
     *
     * @param kind {@link #TRIGGER} or {@link #HOLD}
     * @param number the event's place in the game's list for its kind
     */
    public record Event(String name, int kind, int number, List<Mark> triggers, List<Mark> holds) {
        public static final int TRIGGER = 0;
        public static final int HOLD = 1;

        public Event {
            triggers = List.copyOf(triggers);
            holds = List.copyOf(holds);
        }
    }

    /**
     * A moment or a stretch of frames.
     *
     * @param end a hold's last frame, negative for no end; 0 in a trigger
     * @param values 32-bit integers, floats, vectors and strings
     */
    public record Mark(float start, float end, List<Value> values) {
        public Mark {
            values = List.copyOf(values);
        }
    }

    /**
     * What only a byte-exact file needs.
     *
     * @param levelByLevel whether a group's records lie as dt-12345/asb writes them, and not depth first as in the game
     * @param emptyValues how a mark with no values says so
     * @param emptyOthers how every other empty array is stored
     * @param strings what the string pool starts with
     * @param nans the bits of every NaN in file order, which text cannot tell apart
     */
    public record Layout(
            boolean levelByLevel, Empty emptyValues, Empty emptyOthers, List<String> strings, List<Integer> nans) {
        public Layout {
            strings = List.copyOf(strings);
            nans = List.copyOf(nans);
        }

        /** The layout of a new file. */
        public static Layout usual(Version version) {
            Empty values = version == Version.V1_0_0 ? Empty.SIZED : Empty.PLACED;
            return new Layout(false, values, Empty.ZEROS, List.of(), List.of());
        }

        public Layout withStrings(List<String> others) {
            return new Layout(levelByLevel, emptyValues, emptyOthers, others, nans);
        }
    }

    /** The ways of storing an array with no items. */
    public enum Empty {
        /** Sixteen zero bytes. */
        ZEROS,
        /** No offset, but the item size. */
        SIZED,
        /** The offset at which the items would start, and their size. */
        PLACED
    }
}
