package dev.ganglion.btree;

import java.util.ArrayList;
import java.util.List;

/** Listeners that can be called by index, with no iterator and no lock, while others are added and removed. */
final class Listeners<L> {
    private volatile List<L> all = List.of();

    List<L> all() {
        return all;
    }

    synchronized void add(L listener) {
        List<L> more = new ArrayList<>(all);
        more.add(listener);
        all = List.copyOf(more);
    }

    synchronized void remove(L listener) {
        List<L> fewer = new ArrayList<>(all);
        fewer.remove(listener);
        all = List.copyOf(fewer);
    }
}
