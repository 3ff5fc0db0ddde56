package dev.ganglion.archive;

import dev.ganglion.core.bytes.ByteReader;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Locale;

/** How a file is compressed, with what must be kept to compress it again. */
public sealed interface Compression {
    /** Tells the compression by the first bytes. */
    static Compression of(byte[] stored) {
        if (ByteReader.startsWith(stored, "Yaz0")) {
            ByteReader in = ByteReader.of(stored, ByteOrder.BIG_ENDIAN);
            in.require(0, Yaz0.HEADER, "the Yaz0 header");
            return new WithYaz0(in.s32At(8), in.s32At(12));
        }
        return ByteReader.startsWith(stored, "(\u00B5/\u00FD")
                ? new WithZstd(ZstdFrames.Header.of(stored).dictionary())
                : new None();
    }

    /** The compression that the games give a new file of this name. */
    static Compression usualFor(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        if (name.endsWith(".zs")) {
            return new WithZstd(ZstdDictionaries.usualFor(name));
        }
        return name.matches(".*\\.(szs|ssarc|srsizetable|smubin|sstats|shk\\w+|sb\\w+)")
                ? new WithYaz0(0, 0)
                : new None();
    }

    /** Compresses content that is to be stored in, or inside, this file. */
    byte[] compress(byte[] content, ZstdDictionaries dictionaries, Path file);

    /** Stored as it is. */
    record None() implements Compression {
        @Override
        public byte[] compress(byte[] content, ZstdDictionaries dictionaries, Path file) {
            return content;
        }

        @Override
        public String toString() {
            return "";
        }
    }

    /** Yaz0, with the last two words of its header. */
    record WithYaz0(int alignment, int reserved) implements Compression {
        @Override
        public byte[] compress(byte[] content, ZstdDictionaries dictionaries, Path file) {
            return Yaz0Encoder.encode(content, alignment, reserved);
        }

        @Override
        public String toString() {
            return "yaz0";
        }
    }

    /** Zstandard, with a dictionary's id or 0. */
    record WithZstd(int dictionary) implements Compression {
        @Override
        public byte[] compress(byte[] content, ZstdDictionaries dictionaries, Path file) {
            return ZstdFrames.encode(content, dictionaries.get(dictionary, file));
        }

        @Override
        public String toString() {
            return "zstd";
        }
    }
}
