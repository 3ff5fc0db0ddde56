package dev.ganglion.formats.i76;

import dev.ganglion.core.Bytes;
import dev.ganglion.formats.i76.binary.Part;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How a mission is laid out in its file, with all that is not understood.
 *
 * @param chunks the chunks up to the final {@code EXIT}; a part of the mission that has no place here is given one
 * @param trailing the bytes after that
 * @param countsEmptyScript whether an empty script is seven counts of zero, as the editor has it, or no bytes at all
 * @param slack the bytes after the NUL of a name, by the field and the name, as in {@code "clip a.wav"}
 */
public record Container(List<Chunk> chunks, Bytes trailing, boolean countsEmptyScript, Map<String, Bytes> slack) {
    /** The layout of the game's own missions. */
    public static final Container USUAL = new Container(Part.usualChunks(), Bytes.EMPTY, false, Map.of());

    public Container {
        chunks = List.copyOf(chunks);
        slack = Collections.unmodifiableMap(new LinkedHashMap<>(slack));
    }
}
