package dev.ganglion.toolkit.results;

import dev.ganglion.core.Place;
import java.util.List;

/**
 * A class of the game.
 *
 * @param kinds its categories, or its list in an AI program
 * @param origin how it is known, in words
 * @param node a node of it, to paste into the named form
 * @param uses how many nodes of the game's distinct files have it
 * @since 1.1
 */
public record GameClass(
        String name,
        String format,
        List<String> kinds,
        String origin,
        List<Parameter> parameters,
        List<String> children,
        String node,
        int uses,
        List<Place> examples) {
    public GameClass {
        kinds = List.copyOf(kinds);
        parameters = List.copyOf(parameters);
        children = List.copyOf(children);
        examples = List.copyOf(examples);
    }

    /**
     * One parameter, with its values as YAML.
     *
     * @param section {@code inputs}, {@code properties}, {@code outputs} or {@code settings}
     * @param values those in the game, the commonest first
     */
    public record Parameter(String section, String type, String name, String usual, List<String> values) {
        public Parameter {
            values = List.copyOf(values);
        }
    }
}
