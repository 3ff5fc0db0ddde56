package dev.ganglion.formats.asb;

/** When a selector makes its choice, in the order of the stored numbers. */
public enum Select {
    ON_ENTRY,
    /** On every tick, with a cross-fade when the choice changes. */
    EVERY_TICK,
    EVERY_TICK_NO_FADE,
    /** The number 3, which has no known meaning. */
    UNKNOWN
}
