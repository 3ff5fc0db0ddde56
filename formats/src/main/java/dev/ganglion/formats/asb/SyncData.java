package dev.ganglion.formats.asb;

import java.util.UUID;

/** An extra setting attached to a node. */
public sealed interface SyncData {
    UUID guid();

    /** How many frames the node fades in for. */
    record FadeIn(UUID guid, Parameter<Float> frames, int unknown) implements SyncData {}

    /** Probably where playback starts. */
    record Start(UUID guid, Parameter<Float> frame, Parameter<Float> progress, Parameter<Float> unknown)
            implements SyncData {}

    /** Probably that a missing clip is passed over without a report. */
    record Tolerant(UUID guid) implements SyncData {}
}
