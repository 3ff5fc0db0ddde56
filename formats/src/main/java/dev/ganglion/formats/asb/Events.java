package dev.ganglion.formats.asb;

import java.util.ArrayList;
import java.util.List;

/** The events that an Event node stores in the ASB file itself. */
public record Events(List<Entry> triggers, List<Entry> holds) {
    public static final Events NONE = new Events(List.of(), List.of());

    public Events {
        triggers = List.copyOf(triggers);
        holds = List.copyOf(holds);
    }

    /** The triggers, then the holds. */
    public List<Entry> all() {
        List<Entry> all = new ArrayList<>(triggers);
        all.addAll(holds);
        return all;
    }

    /**
     * One event.
     *
     * @param runtime a number that the game fills in
     * @param hash a hash of something unknown
     * @param end a hold's last frame, negative for no end; 0 in a trigger
     * @param values bools, ints, floats and strings
     */
    public record Entry(String name, int runtime, int hash, float start, float end, List<Parameter<?>> values) {
        public Entry {
            values = List.copyOf(values);
        }
    }
}
