package dev.ganglion.btree;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A context as the engine saves it: a version of 0, a byte of bits, and then any id after a byte for its length.
 *
 * @param id null if the context had no current rule
 */
record EngineSave(@Nullable String id, boolean firstRun) {
    private static final int HAS_ID = 1;
    private static final int FIRST_RUN = 2;
    private static final int LONGEST_ID = 255;

    static EngineSave of(TreeContext<?> context) {
        Rule rule = context.current().orElse(null);
        if (rule != null && (rule.id().isEmpty() || rule.id().getBytes(UTF_8).length > LONGEST_ID)) {
            throw new BehaviorTreeException(
                    BehaviorTreeException.Kind.SAVED_STATE,
                    rule.location(),
                    "cannot save: the current rule, at " + rule.address() + ", needs an id of 1 to " + LONGEST_ID
                            + " bytes. Give it one, or take a snapshot");
        }
        if (rule != null && (!rule.isJumpTarget() || (context.midAction && rule.control != null))) {
            throw new BehaviorTreeException(
                    BehaviorTreeException.Kind.SAVED_STATE,
                    rule.location(),
                    "cannot save: Drag[en]gine's bytes have no room for the state at the rule " + rule
                            + ". Take a snapshot");
        }
        return new EngineSave(rule == null ? null : rule.id(), context.firstRun());
    }

    byte[] toBytes() {
        byte bits = (byte) ((id == null ? 0 : HAS_ID) | (firstRun ? FIRST_RUN : 0));
        if (id == null) {
            return new byte[] {0, bits};
        }
        byte[] text = id.getBytes(UTF_8);
        return ByteBuffer.allocate(3 + text.length)
                .put(new byte[] {0, bits, (byte) text.length})
                .put(text)
                .array();
    }

    static EngineSave read(byte[] bytes) {
        if (bytes.length > 0 && bytes[0] != 0) {
            throw refused(
                    Snapshot.recognises(bytes)
                            ? "these bytes are a snapshot; use restoreSnapshot"
                            : "expected version 0, found " + (bytes[0] & 0xFF));
        }
        boolean hasId = bytes.length > 1 && (bytes[1] & HAS_ID) != 0;
        int length = !hasId ? 2 : 3 + (bytes.length > 2 ? bytes[2] & 0xFF : 0);
        if (bytes.length != length) {
            throw refused("expected " + length + " bytes, found " + bytes.length);
        }
        return new EngineSave(hasId ? new String(bytes, 3, length - 3, UTF_8) : null, (bytes[1] & FIRST_RUN) != 0);
    }

    static BehaviorTreeException refused(String why) {
        return new BehaviorTreeException(
                BehaviorTreeException.Kind.SAVED_STATE, Location.NOWHERE, "cannot restore: " + why);
    }
}
