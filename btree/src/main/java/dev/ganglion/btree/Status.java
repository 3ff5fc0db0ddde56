package dev.ganglion.btree;

import java.util.Locale;

/** What an action, a rule or a step gives. */
public enum Status {
    /** Not done yet: the step ends, and the next one carries on here. */
    RUNNING,
    /** Done. */
    SUCCESS,
    /** Could not be done. */
    FAILURE;

    /** {@link #SUCCESS} for true and {@link #FAILURE} for false. */
    public static Status of(boolean succeeded) {
        return succeeded ? SUCCESS : FAILURE;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
