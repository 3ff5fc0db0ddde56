package dev.ganglion.formats.asb.binary;

import dev.ganglion.formats.asb.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table of the file: the uses that the model makes of it, in order, and the record that each use gets. */
final class Table<T> {
    private final boolean distinct;
    private final List<T> uses = new ArrayList<>();
    private final List<Integer> useMarks = new ArrayList<>();
    private int users = 1;
    private List<T> records = List.of();
    private int[] slots = new int[0];
    private int[] marks = new int[0];
    private boolean followed;
    private int cursor;

    /** A table that, left to itself, stores equal records once or once for each use. */
    Table(boolean distinct) {
        this.distinct = distinct;
    }

    /** Adds a use. {@code mark} is where its own parameters start among the uses of calculations. */
    void use(T record, int user, int mark) {
        uses.add(record);
        useMarks.add(mark);
        users = 31 * users + user;
    }

    int useCount() {
        return uses.size();
    }

    /** Gives each use its record, in a hinted order if that still fits. */
    void arrange(Layout.@Nullable Order<T> order) {
        followed = order != null && follow(order);
        if (!followed) {
            records = distinct ? new ArrayList<>() : uses;
            slots = usualSlots(records);
        }
        mark();
    }

    private int[] usualSlots(List<T> firsts) {
        int[] usual = new int[uses.size()];
        Map<T, Integer> known = new HashMap<>();
        for (int i = 0; i < usual.length; i++) {
            Integer slot = distinct ? known.putIfAbsent(uses.get(i), firsts.size()) : Integer.valueOf(i);
            usual[i] = slot != null ? slot : firsts.size();
            if (slot == null) {
                firsts.add(uses.get(i));
            }
        }
        return usual;
    }

    private boolean follow(Layout.Order<T> order) {
        if (order.users() != users || order.slots().size() != uses.size()) {
            return false;
        }
        Map<Integer, T> filled = new HashMap<>();
        slots = new int[uses.size()];
        for (int i = 0; i < slots.length; i++) {
            slots[i] = order.slots().get(i);
            T sharer = filled.putIfAbsent(slots[i], uses.get(i));
            if (sharer != null && !sharer.equals(uses.get(i))) {
                return false;
            }
        }
        int size = filled.size() + order.unused().size();
        Iterator<T> unused = order.unused().iterator();
        records = new ArrayList<>(size);
        for (int slot = 0; slot < size; slot++) {
            T record = filled.get(slot);
            if (record == null && !unused.hasNext()) {
                return false;
            }
            records.add(record != null ? record : unused.next());
        }
        return true;
    }

    /** Takes the records of a file that was just read. The uses are those very objects. */
    @SuppressWarnings("IdentityHashMapUsage") // Equal records in two slots must be told apart.
    void observe(List<T> stored) {
        records = new ArrayList<>(stored);
        slots = new int[uses.size()];
        Map<T, Integer> known = new IdentityHashMap<>();
        for (int i = 0; i < slots.length; i++) {
            if (i < stored.size() && stored.get(i) == uses.get(i)) {
                slots[i] = i;
                continue;
            }
            for (int slot = known.isEmpty() ? 0 : stored.size(); slot < stored.size(); slot++) {
                known.put(stored.get(slot), slot);
            }
            Integer slot = known.putIfAbsent(uses.get(i), records.size());
            slots[i] = slot != null ? slot : records.size();
            if (slot == null) {
                records.add(uses.get(i));
            }
        }
        mark();
    }

    private void mark() {
        marks = new int[records.size()];
        Arrays.fill(marks, -1);
        for (int i = slots.length - 1; i >= 0; i--) {
            marks[slots[i]] = useMarks.get(i);
        }
    }

    /** Gives each record that nothing uses the mark that {@code visitor} returns for it. */
    void markUnused(ToIntFunction<T> visitor) {
        for (int slot = 0; slot < marks.length; slot++) {
            if (marks[slot] < 0) {
                marks[slot] = visitor.applyAsInt(records.get(slot));
            }
        }
    }

    /** The present order as a hint; null if it is the usual one and is not {@code needed} anyway. */
    Layout.@Nullable Order<T> order(boolean needed) {
        BitSet used = new BitSet();
        for (int slot : slots) {
            used.set(slot);
        }
        if (!needed && used.cardinality() == records.size() && Arrays.equals(slots, usualSlots(new ArrayList<>()))) {
            return null;
        }
        return new Layout.Order<>(
                users,
                Arrays.stream(slots).boxed().toList(),
                IntStream.range(0, records.size())
                        .filter(slot -> !used.get(slot))
                        .mapToObj(records::get)
                        .toList());
    }

    /** Whether the hinted order was used. */
    boolean followed() {
        return followed;
    }

    List<T> records() {
        return records;
    }

    int markOf(int slot) {
        return marks[slot];
    }

    void seek(int use) {
        cursor = use;
    }

    /** The record of the next use. */
    int next() {
        return slots[cursor++];
    }
}
