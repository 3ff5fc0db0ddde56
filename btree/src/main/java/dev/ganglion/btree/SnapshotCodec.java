package dev.ganglion.btree;

import org.jspecify.annotations.Nullable;

/**
 * Saves the game's own objects in a snapshot: those in the parameter table, and the states of actions.
 *
 * @since 1.1
 */
public interface SnapshotCodec {
    /**
     * The bytes for an object, or null if this codec cannot save it.
     *
     * @param key the name of the table's entry, or the id or address of the rule whose state it is
     */
    byte @Nullable [] encode(String key, Object value);

    /** The object for such bytes, or null to leave it out. */
    @Nullable
    Object decode(String key, byte[] bytes);
}
