package dev.ganglion.formats.asb.sim;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.asb.Body;
import org.jspecify.annotations.Nullable;

/** A node that plays nothing and is finished at once: an alert, the end of a state machine, or a stray attachment. */
final class InstantRun extends Run {
    InstantRun(Seat seat) {
        super(seat);
    }

    @Override
    void start(float progress) {
        if (node.body() instanceof Body.Alert alert) {
            String message = value(alert.message()).asString();
            engine.note("alert", id, message, "alert: " + message, Mapping.EMPTY);
        }
        finished = true;
    }

    @Override
    void play(@Nullable Drive drive) {}
}
