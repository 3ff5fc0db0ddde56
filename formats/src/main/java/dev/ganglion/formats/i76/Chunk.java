package dev.ganglion.formats.i76;

import dev.ganglion.core.Bytes;
import java.util.List;

/** A part of a mission's {@link Container}. A tag has four characters; those of three letters end in a NUL. */
public sealed interface Chunk {
    String tag();

    /** A chunk that holds chunks. */
    record Group(String tag, List<Chunk> children) implements Chunk {
        public Group {
            children = List.copyOf(children);
        }
    }

    /** A chunk that is kept as it is: an {@code EXIT}, a revision, or one that is not understood. */
    record Raw(String tag, Bytes payload) implements Chunk {}

    /**
     * Where a part of the mission is written.
     *
     * @param count for roads, objects and fences, how many stand here; else, and for all that remain, {@link #REST}
     * @param extra for any other part, the bytes that follow its known fields
     */
    record Content(String tag, int count, Bytes extra) implements Chunk {
        public static final int REST = -1;

        public static Content of(String tag) {
            return new Content(tag, REST, Bytes.EMPTY);
        }
    }
}
