package dev.ganglion.core.sim;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Answers for whatever only the game could know. A scenario is one; a Java caller may implement game classes as one. */
@FunctionalInterface
public interface World {
    /** Answers nothing, so that every default applies. */
    World SILENT = question -> Optional.empty();

    /** Asked once for each call. With no answer, the simulation uses its default and says what it assumed. */
    Optional<Answer> answer(Question question);

    /** The length of an animation clip, if known. */
    default Optional<Clip> clip(String name) {
        return Optional.empty();
    }

    /**
     * A call of an action, a condition, a class or a function of the game.
     *
     * @param node the id of the node that calls
     * @param age how many ticks ago that node was entered; 0 if it has no such life
     */
    record Question(int tick, String node, String name, List<Argument> arguments, int age) {
        public Question {
            arguments = List.copyOf(arguments);
        }
    }

    /**
     * One argument. A scenario matches it by its value or by its label.
     *
     * @param name the parameter's name; empty if it has none
     * @param label what the value stands for, such as an entity's name; empty if nothing
     */
    record Argument(String name, Value value, String label) {}

    /**
     * What the game says.
     *
     * @param value a test's truth, an action's {@code running}, {@code success} or {@code failure}, a chosen child's
     *     name or number, or a function's result; {@link Value#none()} leaves it to the default
     * @param outputs the values of a node's outputs, by name
     */
    record Answer(Value value, Map<String, Value> outputs) {
        public Answer {
            outputs = Collections.unmodifiableMap(new LinkedHashMap<>(outputs));
        }

        public static Answer of(Value value) {
            return new Answer(value, Map.of());
        }
    }

    /** An animation clip. */
    record Clip(float frames, boolean loop) {}
}
