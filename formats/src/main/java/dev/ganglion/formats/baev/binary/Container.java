package dev.ganglion.formats.baev.binary;

import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.formats.baev.Baev;
import java.util.Arrays;
import java.util.Optional;

/** The fixed parts of a BAEV file. */
public final class Container {
    public static final String MAGIC = "BFFH";

    static final String CLASS_NAME = "Nintendo.AnimationEvent.ResourceConverter.Resource.AnimationEventArchiveResData";
    static final int CLASS_NAME_AT = 0x28;
    static final int ROOT_POINTER_AT = 0x20;
    static final int SECTIONS_AT = 0xA8;
    static final int ROOT_AT = 0xF8;

    static final int SECTION = 0x28;
    static final int ROOT = 0x38;
    static final int ARRAY = 0x10;
    static final int KEY = 0x18;
    static final int GROUP = 0x18;
    static final int EVENT = 0x30;
    static final int MARK = 0x18;
    static final int POINTER = 8;

    static final int INT = 0;
    static final int FLOAT = 1;
    static final int VECTOR = 3;
    static final int STRING = 5;

    private Container() {}

    /** The version of a file with the magic; empty if the container holds another class. */
    public static Optional<String> identify(byte[] binary) {
        if (!holdsEvents(binary)) {
            return Optional.empty();
        }
        if (binary.length < ROOT_AT + 12) {
            return Optional.of("cut short");
        }
        int word = ByteReader.littleEndian(binary).s32At(ROOT_AT + 8);
        return Optional.of(spell(word) + version(word).map(Container::game).orElse(""));
    }

    /** Whether the class name is ours, as far as the file goes. */
    static boolean holdsEvents(byte[] binary) {
        for (int i = 0; i <= CLASS_NAME.length() && CLASS_NAME_AT + i < binary.length; i++) {
            if (binary[CLASS_NAME_AT + i] != (i < CLASS_NAME.length() ? CLASS_NAME.charAt(i) : 0)) {
                return false;
            }
        }
        return true;
    }

    private static String game(Baev.Version version) {
        return version == Baev.Version.V1_0_0
                ? " (Tears of the Kingdom)"
                : " (Tomodachi Life: Living the Dream; unverified)";
    }

    static String spell(int word) {
        return (word >>> 16) + "." + (word >>> 8 & 0xFF) + "." + (word & 0xFF);
    }

    static int word(Baev.Version version) {
        return version == Baev.Version.V1_0_0 ? 0x1_00_00 : 0x2_01_00;
    }

    static Optional<Baev.Version> version(int word) {
        return Arrays.stream(Baev.Version.values())
                .filter(version -> word(version) == word)
                .findFirst();
    }
}
