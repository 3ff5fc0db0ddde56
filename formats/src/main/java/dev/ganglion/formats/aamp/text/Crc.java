package dev.ganglion.formats.aamp.text;

/** Runs CRC-32 backwards, so that one look-up tells whether a key is any known stem followed by a given number. */
public final class Crc {
    private static final int POLYNOMIAL = 0xEDB88320;
    // By the top byte of the register: what undoes one byte's eight steps.
    private static final int[] BACKWARDS = new int[256];

    static {
        for (int i = 0; i < 256; i++) {
            int register = i << 24;
            for (int bit = 0; bit < 8; bit++) {
                register = register < 0 ? (register ^ POLYNOMIAL) << 1 | 1 : register << 1;
            }
            BACKWARDS[i] = register;
        }
    }

    private Crc() {}

    /** The hash that a name has without its final number, if it ends with this one, padded to this many digits. */
    public static int withoutNumber(int hash, int number, int digits) {
        int register = ~hash;
        int rest = number;
        for (int i = 0; i < digits || rest > 0; i++) {
            register = (register << 8) ^ BACKWARDS[register >>> 24] ^ ('0' + rest % 10);
            rest /= 10;
        }
        return ~register;
    }

    /** A stem followed by a number that is padded to this many digits. */
    public static String numbered(String stem, int number, int digits) {
        String text = Integer.toString(number);
        return stem + "0".repeat(Math.max(0, digits - text.length())) + text;
    }
}
