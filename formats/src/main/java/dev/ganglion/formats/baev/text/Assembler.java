package dev.ganglion.formats.baev.text;

import dev.ganglion.formats.baev.Baev;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Builds the key and group tables from groups that stand under their keys, as they do in text. */
public final class Assembler {
    /** The position of a group that has none yet, and goes after the others. */
    public static final int ANYWHERE = Integer.MAX_VALUE;

    private final Map<Integer, List<Slot>> keys = new TreeMap<>(Integer::compareUnsigned);
    private final Map<Integer, Slot> byPosition = new HashMap<>();
    private final List<Slot> slots = new ArrayList<>();

    private static final class Slot {
        final Baev.Group group;
        final int position;
        int index;

        Slot(Baev.Group group, int position) {
            this.group = group;
            this.position = position;
        }
    }

    /** Starts a key, and tells whether it is new. */
    public boolean addKey(int hash) {
        return keys.putIfAbsent(hash, new ArrayList<>()) == null;
    }

    public void add(int hash, List<Baev.Group> groups) {
        addKey(hash);
        groups.forEach(group -> add(hash, group, ANYWHERE));
    }

    /** Adds a group to a key. Equal groups with one position are stored once. */
    public void add(int hash, Baev.Group group, int position) {
        keys.computeIfAbsent(hash, key -> new ArrayList<>()).add(slot(group, position));
    }

    void addUnused(Baev.Group group, int position) {
        slot(group, position);
    }

    private Slot slot(Baev.Group group, int position) {
        Slot slot = byPosition.get(position);
        if (position == ANYWHERE || slot == null || !slot.group.equals(group)) {
            slot = new Slot(group, position);
            slots.add(slot);
            byPosition.putIfAbsent(position, slot);
        }
        return slot;
    }

    public Baev build(Baev.Version version, Baev.Layout layout) {
        slots.sort(Comparator.comparingInt(slot -> slot.position));
        for (int i = 0; i < slots.size(); i++) {
            slots.get(i).index = i;
        }
        List<Baev.Key> table = new ArrayList<>();
        keys.forEach((hash, used) -> table.add(
                new Baev.Key(hash, used.stream().map(slot -> slot.index).toList())));
        return new Baev(version, table, slots.stream().map(slot -> slot.group).toList(), layout);
    }
}
