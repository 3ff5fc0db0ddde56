package dev.ganglion.formats.i76;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;

/**
 * The eight bytes by which a script finds an object: a name in the low seven bits of each, and an instance number in
 * the top bits.
 *
 * @param bits the bytes as one little-endian number
 */
public record ObjectKey(long bits) {
    /** The key for a name of at most eight ASCII characters and an instance from 0 to 255. */
    public static ObjectKey of(String name, int instance) {
        if (name.length() > 8 || name.chars().anyMatch(c -> c > 0x7F) || instance < 0 || instance > 255) {
            throw GanglionException.invalid(
                    Place.NOWHERE,
                    "expected a name of at most 8 ASCII characters and an instance from 0 to 255, found '" + name
                            + "' and " + instance);
        }
        long bits = 0;
        for (int i = 0; i < 8; i++) {
            long each = (i < name.length() ? name.charAt(i) : 0) | ((instance << i) & 0x80);
            bits |= each << (8 * i);
        }
        return new ObjectKey(bits);
    }

    /** The reverse of {@link #toString()}. */
    public static ObjectKey parse(String text) {
        int at = text.lastIndexOf('@');
        return at >= 0 && text.substring(at + 1).matches("[0-9]{1,9}")
                ? of(text.substring(0, at), Integer.parseInt(text.substring(at + 1)))
                : of(text, 0);
    }

    /** The stem of the {@code .vcf} or {@code .sdf} file. */
    public String name() {
        String all = characters();
        return all.indexOf(0) < 0 ? all : all.substring(0, all.indexOf(0));
    }

    public int instance() {
        int instance = 0;
        for (int i = 0; i < 8; i++) {
            instance = instance << 1 | (int) ((bits >>> (8 * i + 7)) & 1);
        }
        return instance;
    }

    /** The name with whatever follows its terminator, since the game compares that too. */
    private String characters() {
        StringBuilder all = new StringBuilder();
        for (long rest = bits & 0x7F7F_7F7F_7F7F_7F7FL; rest != 0; rest >>>= 8) {
            all.append((char) (rest & 0x7F));
        }
        return all.toString();
    }

    /** The name, and the instance unless it is 0: {@code spawn@15}. */
    @Override
    public String toString() {
        String all = characters();
        return instance() == 0 && !all.isEmpty() && all.indexOf('@') < 0 ? all : all + "@" + instance();
    }
}
