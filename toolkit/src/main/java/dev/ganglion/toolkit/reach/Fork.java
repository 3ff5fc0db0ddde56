package dev.ganglion.toolkit.reach;

import dev.ganglion.core.sim.Value;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** A place in a run at which another scenario could have gone another way. */
sealed interface Fork {
    /** One way at one place, which is the same in every run. */
    record Way(String node, Object test, Object outcome) {}

    String node();

    int tick();

    List<Way> ways();

    /**
     * A test of computed values.
     *
     * @param earlier the decisions before it in its tick
     */
    record Decision(
            String node,
            Object test,
            int tick,
            int count,
            int taken,
            List<Formula> operands,
            ToIntFunction<List<Value>> function,
            List<Decision> earlier)
            implements Fork {
        @Override
        public List<Way> ways() {
            return IntStream.range(0, count)
                    .mapToObj(way -> new Way(node, test, way))
                    .toList();
        }
    }

    /** An input with few values worth trying. */
    record Choice(String node, Input input, int tick, List<Value> options) implements Fork {
        @Override
        public List<Way> ways() {
            return options.stream().map(option -> new Way(node, input, option)).toList();
        }
    }

    /** A timer that was still running when the run was given up. */
    record Wait(String node, int tick, double seconds) implements Fork {
        @Override
        public List<Way> ways() {
            return List.of(new Way(node, "timer", "over"));
        }
    }
}
