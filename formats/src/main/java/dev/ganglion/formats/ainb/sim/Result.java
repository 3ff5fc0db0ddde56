package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.sim.Value;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How a node stands, in the engine's order. */
enum Result {
    /** Not finished, and may be interrupted. */
    NONE("running"),
    /** Not finished, and asks not to be. */
    BUSY("running"),
    SUCCESS("success"),
    FAILURE("failure");

    static final List<String> WORDS = List.of("running", "success", "failure", "none", "busy");

    final String word;

    Result(String word) {
        this.word = word;
    }

    boolean isFinished() {
        return this == SUCCESS || this == FAILURE;
    }

    /** The result that a parameter gives by its number. */
    static Result of(int number) {
        return number > 0 && number < values().length ? values()[number] : NONE;
    }

    /** The result that an answer names, if it names one. */
    static Optional<Result> named(Value value) {
        return Optional.ofNullable(
                switch (value instanceof Value.Str text ? text.value().toLowerCase(Locale.ROOT) : "") {
                    case "none" -> NONE;
                    case "running", "busy" -> BUSY;
                    case "success" -> SUCCESS;
                    case "failure" -> FAILURE;
                    default -> null;
                });
    }
}
