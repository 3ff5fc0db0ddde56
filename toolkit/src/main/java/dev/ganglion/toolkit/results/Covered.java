package dev.ganglion.toolkit.results;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Scenarios that together cover a file and those that it calls. Each node is in one of the three collections.
 *
 * @param scenarios their texts
 * @param reached the nodes that ran when they were replayed
 * @param never the nodes that are proved never to run, with the reason
 * @since 1.1
 */
public record Covered(List<String> scenarios, List<String> reached, Map<String, String> never, List<String> notFound) {
    public Covered {
        scenarios = List.copyOf(scenarios);
        reached = List.copyOf(reached);
        never = Collections.unmodifiableMap(new LinkedHashMap<>(never));
        notFound = List.copyOf(notFound);
    }
}
