package dev.ganglion.formats.blackboard.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.commons.codec.digest.MurmurHash3;

/** The hash of names and paths in AINB and ASB files. */
public final class Murmur3 {
    private Murmur3() {}

    /** MurmurHash3 x86_32 of the UTF-8, starting from 0. */
    public static int hash(String text) {
        return MurmurHash3.hash32x86(text.getBytes(UTF_8));
    }
}
