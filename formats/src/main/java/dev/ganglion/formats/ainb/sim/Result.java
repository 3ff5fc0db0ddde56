package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.sim.Value;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How a node stands. The engine's None is the same as Busy here. */
enum Result {
    RUNNING("running"),
    SUCCESS("success"),
    FAILURE("failure");

    static final List<String> WORDS = List.of("running", "success", "failure");

    final String word;

    Result(String word) {
        this.word = word;
    }

    boolean isFinished() {
        return this != RUNNING;
    }

    /** The result that an answer names, if it names one. */
    static Optional<Result> named(Value value) {
        int index = value instanceof Value.Str text ? WORDS.indexOf(text.value().toLowerCase(Locale.ROOT)) : -1;
        return index < 0 ? Optional.empty() : Optional.of(values()[index]);
    }
}
