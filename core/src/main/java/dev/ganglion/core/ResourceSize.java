package dev.ganglion.core;

/**
 * How much memory the game must reserve for a file, as its size table should say.
 *
 * @param exact whether the formula gives Nintendo's own values; otherwise it is an estimate from above, with no margin
 */
public record ResourceSize(long value, boolean exact) {
    /** Whose size table it is. */
    public enum Platform {
        BOTW_WII_U,
        BOTW_SWITCH,
        TOTK
    }

    /** A file's length rounded up to 32, which every formula starts from. */
    public static long rounded(long length) {
        return (length + 31) & -32L;
    }
}
