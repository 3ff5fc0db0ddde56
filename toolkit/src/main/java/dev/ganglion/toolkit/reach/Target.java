package dev.ganglion.toolkit.reach;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.sim.Simulator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a name asks for.
 *
 * @param marks any of these is a success
 * @param nodes where in the graph they can come about
 */
record Target(Set<String> marks, Set<String> nodes) {
    static Target of(Territory territory, String name) {
        List<String> causes = territory.simulator.causes(name);
        if (!causes.isEmpty()) {
            return new Target(Set.of(Trial.ended(name)), using(territory, causes::contains));
        }
        Set<String> named = new LinkedHashSet<>(territory.labels.getOrDefault(name, Set.of()));
        territory.nodes.forEach((id, node) -> {
            if (id.equals(territory.own(name)) || (node.id().equals(name) && !territory.nodes.containsKey(name))) {
                named.add(id);
            }
        });
        if (!named.isEmpty()) {
            return new Target(named, named);
        }
        Set<String> nodes = using(territory, name::equals);
        if (nodes.isEmpty()) {
            Set<String> known = new LinkedHashSet<>(territory.labels.keySet());
            territory.nodes.forEach((id, node) ->
                    Stream.concat(Stream.of(id), names(territory, id, node)).forEach(known::add));
            throw GanglionException.usage("no node, class, clip or action is called '" + name + "'"
                    + Spelling.advice(name, known)
                    + (territory.missing.isEmpty()
                            ? ""
                            : " (not found, and so not searched: " + String.join(", ", territory.missing) + ")"));
        }
        // A state of a mission or a rule of a tree can run without making each of its calls.
        Simulator.Vocabulary words = territory.vocabulary;
        boolean callable = words.builtIns().contains(name)
                || words.questions().stream()
                        .anyMatch(question -> question.name().equals(name));
        Set<String> marks = new LinkedHashSet<>(List.of(Trial.called(name)));
        territory.nodes.forEach((id, node) -> {
            if (nodes.contains(id)
                    && (node.title().equals(name)
                            || (!callable
                                    && node.terms().stream()
                                            .anyMatch(term -> term.text().equals(name))))) {
                marks.add(id);
            }
        });
        return new Target(marks, nodes);
    }

    private static Set<String> using(Territory territory, Predicate<String> wanted) {
        return territory.nodes.entrySet().stream()
                .filter(node -> names(territory, node.getKey(), node.getValue()).anyMatch(wanted))
                .map(Map.Entry::getKey)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static Stream<String> names(Territory territory, String id, Graph.Node node) {
        return Stream.concat(
                Stream.of(node.title()),
                Stream.concat(node.terms().stream(), territory.linkTerms.getOrDefault(id, List.of()).stream())
                        .map(Term::text));
    }
}
