package dev.ganglion.formats.ainb;

import java.util.Optional;

/** The versions of the format. */
public enum Version {
    /** Splatoon 3 and Switch Sports. */
    V404(0x404),
    /** Tears of the Kingdom, Mario Wonder and Mario vs. Donkey Kong. */
    V407(0x407),
    /** Later games. It adds unsigned blackboard entries. */
    V408(0x408);

    private final int number;

    Version(int number) {
        this.number = number;
    }

    public static Optional<Version> of(int number) {
        for (Version version : values()) {
            if (version.number == number) {
                return Optional.of(version);
            }
        }
        return Optional.empty();
    }

    /** The number in the header. */
    public int number() {
        return number;
    }

    /** The number in hex, such as {@code 0x407}. */
    @Override
    public String toString() {
        return "0x" + Integer.toHexString(number);
    }
}
