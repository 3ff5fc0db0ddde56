package dev.ganglion.formats.asb;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One node. It may have several parents.
 *
 * @param guid its identity; for an Event node also the key into the BAEV file
 * @param noStateTransition 0 for a state that has ways out, otherwise 1
 */
public record Node(
        UUID guid,
        Body body,
        LinkBlock links,
        List<String> tags,
        List<SyncData> syncData,
        @Nullable Marking marking,
        int noStateTransition) {
    public Node {
        tags = List.copyOf(tags);
        syncData = List.copyOf(syncData);
    }

    public static Node of(UUID guid, Body body, LinkBlock links) {
        return new Node(
                guid, body, links, List.of(), List.of(), null, links.exits().isEmpty() ? 1 : 0);
    }

    public NodeType type() {
        return body.type();
    }

    public Node withBody(Body other) {
        return new Node(guid, other, links, tags, syncData, marking, noStateTransition);
    }

    public Node withLinks(LinkBlock others) {
        return new Node(guid, body, others, tags, syncData, marking, noStateTransition);
    }

    /** An external action. In Tears of the Kingdom only the name varies. */
    public record Marking(String type, String slot, String name) {}
}
