package dev.ganglion.toolkit.show;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.toolkit.files.Packs;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Outcome;
import dev.ganglion.toolkit.results.Reasons;
import dev.ganglion.toolkit.run.Company;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the paths from the entry points to a node, class, clip or action. */
public final class Why {
    private Why() {}

    public static Outcome<Reasons> run(Scope scope, String name) {
        Optional<Reasons> ofActor = Company.of(scope).flatMap(lead -> findIn(lead, name));
        if (ofActor.isPresent()) {
            return new Outcome<>(List.of(ofActor.get()), List.of(), List.of(), List.of());
        }
        if (!scope.isFile()) {
            Outcome<Reasons> all = Walk.logic(
                    scope,
                    (logic, sink) -> findIn(logic, name)
                            .ifPresent(found -> sink.result(new Reasons(
                                    found.paths(),
                                    found.targets(),
                                    "== " + logic.context().location() + "\n" + found.text() + "\n"))));
            if (all.results().isEmpty() && all.failures().isEmpty()) {
                throw GanglionException.usage(
                        "no file in " + scope.location() + " has a node, class, clip or action called '" + name + "'");
            }
            return all;
        }
        Logic<?> logic = scope.source().read();
        Sink<Reasons> sink = new Sink<>(scope.workspace());
        List<String> notes = new ArrayList<>();
        Map<String, Set<String>> labels = new LinkedHashMap<>();
        Graph graph = logic.with(() -> joined(logic, notes::add, labels));
        try {
            sink.result(logic.with(() -> explain(graph, name, labels)));
        } catch (GanglionException e) {
            // A brain leads into the action root of its pack.
            Optional<Reasons> beyond = Packs.around(scope.location())
                    .flatMap(pack -> Company.of(Scope.of(scope.workspace(), pack, null)))
                    .filter(lead ->
                            lead.context().location().equals(logic.context().location()))
                    .flatMap(lead -> findIn(lead, name));
            if (beyond.isPresent()) {
                sink.result(beyond.get());
                return sink.outcome();
            }
            throw notes.isEmpty()
                    ? e
                    : GanglionException.usage(e.problem() + (e.problem().endsWith("?") ? " " : ". ") + notes.get(0))
                            .at(e.place());
        }
        notes.forEach(sink::note);
        return sink.outcome();
    }

    private static Graph joined(Logic<?> logic, Consumer<String> notes, Map<String, Set<String>> labels) {
        return Callees.join(
                logic,
                notes,
                (label, id) ->
                        labels.computeIfAbsent(label, any -> new HashSet<>()).add(id));
    }

    private static Optional<Reasons> findIn(Logic<?> logic, String name) {
        Map<String, Set<String>> labels = new HashMap<>();
        return find(joined(logic, note -> {}, labels), called(name, labels));
    }

    private static Predicate<String> called(String name, Map<String, Set<String>> labels) {
        return word -> word.equals(name) || labels.getOrDefault(name, Set.of()).contains(word);
    }

    public static Reasons explain(Graph graph, String name) {
        return explain(graph, name, Map.of());
    }

    private static Reasons explain(Graph graph, String name, Map<String, Set<String>> labels) {
        return find(graph, called(name, labels))
                .or(() -> find(graph, name::equalsIgnoreCase))
                .orElseThrow(() -> {
                    Set<String> known = new LinkedHashSet<>(labels.keySet());
                    graph.nodes().forEach(node -> namesOf(node).forEach(known::add));
                    graph.edges().forEach(edge -> edge.terms().forEach(term -> known.add(term.text())));
                    return GanglionException.usage(
                            "no node, class, clip or action is called '" + name + "'" + Spelling.advice(name, known));
                });
    }

    private static Stream<String> namesOf(Graph.Node node) {
        return Stream.concat(
                Stream.of(node.id(), node.id().substring(node.id().lastIndexOf('>') + 1), node.title()),
                node.terms().stream().map(Term::text));
    }

    /** Reading the output of a node that runs as a child does not run it, so it is no reason. */
    private static Graph causes(Graph graph) {
        Set<String> children = graph.edges().stream()
                .filter(edge -> edge.kind() != Graph.Kind.DATA)
                .map(Graph.Edge::to)
                .collect(Collectors.toCollection(HashSet::new));
        graph.nodes().stream()
                .filter(node -> node.role() == Graph.Role.QUERY)
                .forEach(query -> children.remove(query.id()));
        return new Graph(
                graph.entries(),
                graph.nodes(),
                graph.edges().stream()
                        .filter(edge -> edge.kind() != Graph.Kind.DATA || !children.contains(edge.to()))
                        .toList());
    }

    private static Optional<Reasons> find(Graph whole, Predicate<String> wanted) {
        Graph graph = causes(whole);
        Adjacency adjacency = new Adjacency(graph);
        List<Graph.Edge> hits = graph.edges().stream()
                .filter(edge -> edge.terms().stream().map(Term::text).anyMatch(wanted))
                .toList();
        Set<String> targets = new LinkedHashSet<>();
        hits.forEach(edge -> targets.add(edge.from()));
        Set<String> named = graph.nodes().stream()
                .filter(node -> namesOf(node).anyMatch(wanted))
                .map(Graph.Node::id)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        targets.addAll(named);
        if (targets.isEmpty()) {
            return Optional.empty();
        }
        Set<String> onTheWay = adjacency.reaching(targets);
        Set<String> live = adjacency.reached(
                graph.entries().stream().map(Graph.Entry::node).toList());
        // A dead parent of a live target explains nothing; it is kept only if it leads to a target that is dead too.
        Set<String> towardsDead = adjacency.reaching(
                targets.stream().filter(id -> !live.contains(id)).toList());
        onTheWay.removeIf(id -> !live.contains(id) && !towardsDead.contains(id));
        Set<Graph.Edge> isHit = new HashSet<>(hits);
        List<Graph.Edge> edges = graph.edges().stream()
                .filter(edge -> isHit.contains(edge)
                        || (onTheWay.contains(edge.from())
                                && onTheWay.contains(edge.to())
                                && !edge.from().equals(edge.to())))
                .toList();
        Set<String> shown = new HashSet<>(onTheWay);
        hits.forEach(edge -> shown.add(edge.to()));
        Graph paths = new Graph(
                graph.entries().stream()
                        .filter(entry -> onTheWay.contains(entry.node()))
                        .toList(),
                graph.nodes().stream().filter(node -> shown.contains(node.id())).toList(),
                edges);
        return Optional.of(new Reasons(paths, List.copyOf(targets), Outline.paths(paths, named, isHit)));
    }
}
