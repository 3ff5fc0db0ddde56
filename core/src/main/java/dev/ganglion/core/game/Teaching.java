package dev.ganglion.core.game;

import dev.ganglion.core.Context;
import dev.ganglion.core.Format;
import java.util.List;
import java.util.Optional;

/** The capability of a format whose files teach something about their game. */
public interface Teaching<M> {
    /** Takes the facts of one file. */
    interface Lesson {
        /** A fact. With a node, that is kept as an example. */
        void fact(String topic, String key, String node, String... words);
    }

    @SuppressWarnings("unchecked") // A format's capability is for its own model.
    static <M> Optional<Teaching<M>> of(Format<M> format) {
        return format.capability(Teaching.class).map(own -> (Teaching<M>) own);
    }

    void teach(M model, Context context, Lesson lesson);

    /** Where a mod may have tables that replace the game's: packs, and folders. */
    default List<String> tables() {
        return List.of();
    }
}
