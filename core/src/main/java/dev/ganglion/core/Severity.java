package dev.ganglion.core;

import java.util.Locale;

/** How bad a finding is. */
public enum Severity {
    /** The game cannot survive it. */
    ERROR,
    /** Anything else worth a look. */
    WARNING;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
