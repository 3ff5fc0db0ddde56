package dev.ganglion.core;

import java.util.Locale;

/** The ways in which one logic file can be stored. */
public enum Form {
    /** What the game loads. */
    BINARY,
    /** The JSON, YAML or XML that modders exchange. */
    TEXT,
    /** Short YAML with names in place of indices. */
    NAMED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
