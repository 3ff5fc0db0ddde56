package dev.ganglion.btree;

/** What the built-ins keep for one agent. A context has none until it is needed. */
record Memory(Flags flags, Timers timers, ParameterTable table) {
    Memory() {
        this(new Flags(), new Timers(), new ParameterTable());
    }

    boolean isEmpty() {
        return flags.toSet().isEmpty()
                && timers.toMap().isEmpty()
                && table.toMap().isEmpty();
    }

    /** Copies into the same three objects, since the host may hold on to them. */
    void replaceWith(Memory other) {
        flags.clear();
        other.flags.toSet().forEach(flag -> flags.set(flag, true));
        timers.clear();
        other.timers.toMap().forEach(timers::start);
        table.replaceWith(other.table);
    }
}
