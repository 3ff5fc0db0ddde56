package dev.ganglion.toolkit.results;

/**
 * A file, a member of an archive or an entry of a size table.
 *
 * @param path its path from what was listed
 * @param format such as {@code ainb}, {@code sarc} or {@code size-entry}; empty if not known
 * @param form {@code binary}, {@code text} or {@code named} for a logic file; else empty
 * @param size the decompressed size; for a size table's entry, its value
 * @param compression {@code yaz0}, {@code zstd} or empty
 * @param tableSize the value that the size table has for it, or -1
 */
public record Listed(
        String location,
        String path,
        String format,
        String version,
        String form,
        long size,
        long storedSize,
        String compression,
        long tableSize) {}
