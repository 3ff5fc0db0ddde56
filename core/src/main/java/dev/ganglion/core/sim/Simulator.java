package dev.ganglion.core.sim;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Starts simulations of a format. */
public interface Simulator<M> {
    /** The format's usual frame. */
    double secondsPerTick();

    /**
     * The frame of the game that a file is for.
     *
     * @since 1.1
     */
    default double secondsPerTick(M model) {
        return secondsPerTick();
    }

    /** Everything that a scenario for this file can name, including what the modules that can be found use. */
    Vocabulary vocabulary(M model, Context context);

    /**
     * Makes a simulation in which nothing has run yet. It starts from the first entry point, unless another is
     * {@linkplain Simulation#request requested} before the first step.
     *
     * @throws GanglionException if the file holds nothing that can be run
     */
    Simulation start(M model, Setting setting, Context context);

    /** The {@code caller>own} id of each node of a called file that traces name otherwise, by that other name. */
    default Map<String, String> aliases(M model, Context context) {
        return Map.of();
    }

    /** What a simulation runs in. The same setting and answers give the same trace. */
    record Setting(World world, Consumer<Event> trace, long seed, double secondsPerTick) {}

    /**
     * The names that a file uses.
     *
     * @param entries what can be started
     * @param variables what can be set, with the initial values
     * @param questions what the world can be asked
     * @param builtIns what is called without asking the world
     * @param clips the clips whose lengths the world is asked for
     */
    record Vocabulary(
            List<String> entries,
            Map<String, Value> variables,
            List<Askable> questions,
            List<String> builtIns,
            List<String> clips) {
        public Vocabulary {
            entries = List.copyOf(entries);
            variables = Collections.unmodifiableMap(new LinkedHashMap<>(variables));
            questions = List.copyOf(questions);
            builtIns = List.copyOf(builtIns);
            clips = List.copyOf(clips);
        }
    }

    /**
     * Something that the world can be asked.
     *
     * @param usual what is assumed without an answer; it shows the form that an answer takes
     * @param choices the words that the answer's value may be, such as a selector's children; empty if any will do
     */
    record Askable(String name, World.Answer usual, List<String> choices) {
        public Askable {
            choices = List.copyOf(choices);
        }
    }
}
