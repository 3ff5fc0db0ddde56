package dev.ganglion.btree;

import org.jspecify.annotations.Nullable;

/** What few agents use. A context has none of it, and this no part, until it is needed. */
final class Memory {
    @Nullable
    Flags flags;

    @Nullable
    Timers timers;

    @Nullable
    ParameterTable table;

    /** The actions' states, by {@link Rule#index}. */
    @Nullable
    Object @Nullable [] states;

    /** A move that was asked for in a lane, and waits for the end of the step. */
    @Nullable
    Runnable deferred;

    Flags flags() {
        if (flags == null) {
            flags = new Flags();
        }
        return flags;
    }

    Timers timers() {
        if (timers == null) {
            timers = new Timers();
        }
        return timers;
    }

    ParameterTable table() {
        if (table == null) {
            table = new ParameterTable();
        }
        return table;
    }

    /** Copies flags, timers and table into the same three objects, since the host may hold on to them. */
    void replaceWith(Memory other) {
        if (flags != null || other.flags != null) {
            flags().clear();
            other.flags().toSet().forEach(flag -> flags().set(flag, true));
        }
        if (timers != null || other.timers != null) {
            timers().clear();
            other.timers().toMap().forEach(timers()::start);
        }
        if (table != null || other.table != null) {
            table().clear();
            other.table().toMap().forEach(table()::setObject);
        }
    }
}
