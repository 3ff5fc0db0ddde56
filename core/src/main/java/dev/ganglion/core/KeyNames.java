package dev.ganglion.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A dictionary from the CRC-32 of a key's name back to the name. Safe for use by many threads. */
@FunctionalInterface
public interface KeyNames {
    KeyNames NONE = hash -> null;

    @Nullable
    String nameOf(int hash);

    /** The CRC-32 of a name's UTF-8 bytes. */
    static int hash(String name) {
        CRC32 crc = new CRC32();
        crc.update(name.getBytes(UTF_8));
        return (int) crc.getValue();
    }
}
