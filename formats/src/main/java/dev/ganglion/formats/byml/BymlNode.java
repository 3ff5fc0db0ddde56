package dev.ganglion.formats.byml;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import java.util.ArrayList;
import java.util.List;

/**
 * A value in a BYML file. The game does not convert between types: an s32 where it wants an f32 is a fault.
 *
 * @since 1.1
 */
public sealed interface BymlNode {
    @SuppressWarnings("ClassInitializationDeadlock") // Null is made nowhere else.
    BymlNode NULL = new Null();

    /** The items of an array, or the values of a map; none for a scalar. */
    default List<BymlNode> values() {
        return List.of();
    }

    /** What a map has under a key; {@link #NULL} if it has nothing, or is no map. */
    default BymlNode get(String key) {
        return NULL;
    }

    /** The text of a string; empty for any other node. */
    default String text() {
        return "";
    }

    /** No value. */
    record Null() implements BymlNode {}

    /** True or false. */
    record Bool(boolean value) implements BymlNode {}

    /** A signed 32-bit number. */
    record S32(int value) implements BymlNode {}

    /** An unsigned 32-bit number. */
    record U32(int bits) implements BymlNode {}

    /** A signed 64-bit number. */
    record S64(long value) implements BymlNode {}

    /** An unsigned 64-bit number. */
    record U64(long bits) implements BymlNode {}

    /** A float. */
    record F32(float value) implements BymlNode {}

    /** A double. */
    record F64(double value) implements BymlNode {}

    /** A string. */
    record Str(String text) implements BymlNode {}

    /** Bytes that start at a multiple of a power of two, or with an alignment of 0 anywhere. */
    record Binary(Bytes content, int alignment) implements BymlNode {}

    /** A list. */
    record Array(List<BymlNode> values) implements BymlNode {
        public Array {
            values = List.copyOf(values);
        }
    }

    /** A map with a value for each key. The file stores it sorted; the order here decides only the layout. */
    record Dictionary(List<String> keys, List<BymlNode> values) implements BymlNode {
        public Dictionary {
            keys = List.copyOf(keys);
            values = paired(keys, values);
        }

        @Override
        public BymlNode get(String key) {
            int at = keys.indexOf(key);
            return at < 0 ? NULL : values.get(at);
        }

        /** A copy with this value in place of the key's own, or else at the end. */
        public Dictionary with(String key, BymlNode value) {
            List<String> names = new ArrayList<>(keys);
            List<BymlNode> changed = new ArrayList<>(values);
            if (!keys.contains(key)) {
                names.add(key);
                changed.add(value);
            }
            changed.set(names.indexOf(key), value);
            return new Dictionary(names, changed);
        }
    }

    /** A map whose keys are unsigned hashes of 32 bits, or if it is wide, of 64. */
    record HashTable(boolean wide, List<Long> keys, List<BymlNode> values) implements BymlNode {
        public HashTable {
            keys = List.copyOf(keys);
            values = paired(keys, values);
            if (!wide && keys.stream().anyMatch(key -> key >>> 32 != 0)) {
                throw GanglionException.invalid(Place.NOWHERE, "a key of this hash map does not fit 32 bits");
            }
        }
    }

    private static List<BymlNode> paired(List<?> keys, List<BymlNode> values) {
        if (keys.size() != values.size()) {
            throw GanglionException.invalid(Place.NOWHERE, "a map needs as many values as keys");
        }
        return List.copyOf(values);
    }
}
