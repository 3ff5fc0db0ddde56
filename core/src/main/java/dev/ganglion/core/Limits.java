package dev.ganglion.core;

import java.util.Locale;

/** The sizes beyond which input is refused. Each is checked before memory is taken. */
public final class Limits {
    /** Bytes in a file, or in what it decompresses to. */
    public static final int FILE = 1 << 30;
    /** Bytes in one logic file as a binary. */
    public static final int BINARY = 64 << 20;
    /** Bytes in one logic file as text. */
    public static final int TEXT = 256 << 20;
    /** Archives within archives. */
    public static final int ARCHIVES = 8;
    /** Nesting in text, trees, modules and subtrees. */
    public static final int NESTING = 256;
    /** Rules after subtrees are expanded; nodes reached through shared records or YAML aliases. */
    public static final int EXPANSION = 1_000_000;
    /** Steps in one tick, for a format with no budget of its own. */
    public static final int STEPS = 1_000_000;

    private Limits() {}

    /** Refuses an amount above a limit. {@code what} names the limit, as in "levels of nesting". */
    public static void check(long amount, int limit, String what, Place place) {
        if (amount > limit) {
            throw GanglionException.limit(
                    place, String.format(Locale.ROOT, "the limit is %,d %s, and this needs %,d", limit, what, amount));
        }
    }
}
