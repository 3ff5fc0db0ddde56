package dev.ganglion.core.running;

import dev.ganglion.core.sim.Value;
import java.util.function.Supplier;

/** The files of one actor that run together. Each is offered this in its context. */
public interface Cast {
    /** What a file does for its actor, in the order in which they run within a tick. */
    enum Part {
        BRAIN,
        HELPER,
        ACTIONS,
        ANIMATIONS
    }

    /** The one object that all files share under a key, such as an entry of the actor's blackboard. */
    <T> T shared(Object key, Class<T> type, Supplier<T> maker);

    /** Has the file that plays a part start a command, and says whether one has it. */
    boolean request(Part part, String command);

    /** How the command that was requested stands: {@code running}, {@code success} or {@code failure}. */
    String status(Part part, String command);

    /** Sets a variable of the file that plays a part, if it has one of that name. */
    void set(Part part, String variable, Value value);
}
