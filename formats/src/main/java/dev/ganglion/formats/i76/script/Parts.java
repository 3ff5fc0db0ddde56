package dev.ganglion.formats.i76.script;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A script's source in its three parts.
 *
 * @param variables the initial value of each shared variable
 * @param routines the source of each routine
 * @param machines what follows each {@code start}
 */
public record Parts(Map<String, String> variables, Map<String, String> routines, List<String> machines) {
    /** The whole source. */
    public String text() {
        List<String> blocks = new ArrayList<>();
        blocks.add(variables.entrySet().stream()
                .map(variable -> "var " + variable.getKey() + " = " + variable.getValue() + "\n")
                .collect(Collectors.joining()));
        routines.values().forEach(source -> blocks.add(source.endsWith("\n") ? source : source + "\n"));
        blocks.add(machines.stream().map(machine -> "start " + machine + "\n").collect(Collectors.joining()));
        blocks.removeIf(String::isEmpty);
        return String.join("\n", blocks);
    }
}
