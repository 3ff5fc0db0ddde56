package dev.ganglion.toolkit.show;

import dev.ganglion.archive.Location;
import dev.ganglion.core.Format;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.toolkit.actor.Actor;
import dev.ganglion.toolkit.files.Packs;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.formats.FileNames;
import dev.ganglion.toolkit.formats.Formats;
import dev.ganglion.toolkit.formats.Logic;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which file calls which, in a pack or a folder. */
public final class CallGraph {
    private record Caller(String location, String path, String format, Map<String, String> callees) {}

    private CallGraph() {}

    public static Graph of(Scope scope, Sink<?> sink) {
        Graph calls = calls(scope, sink);
        return Actor.of(scope)
                .map(Actor::graph)
                .map(loaded -> joined(loaded, calls))
                .orElse(calls);
    }

    /** What an actor loads, and after it the calls among the files that no way from it leads to. */
    private static Graph joined(Graph loaded, Graph calls) {
        Set<String> known = loaded.nodes().stream().map(Graph.Node::id).collect(Collectors.toSet());
        Predicate<String> further = id -> !known.contains(id) && !known.contains(FileNames.stem(id));
        UnaryOperator<String> same = id -> further.test(id) || known.contains(id) ? id : FileNames.stem(id);
        return new Graph(
                Stream.concat(
                                loaded.entries().stream(),
                                calls.entries().stream().filter(entry -> further.test(entry.node())))
                        .toList(),
                Stream.concat(loaded.nodes().stream(), calls.nodes().stream().filter(node -> further.test(node.id())))
                        .toList(),
                Stream.concat(
                                loaded.edges().stream(),
                                calls.edges().stream()
                                        .filter(edge -> further.test(edge.from()))
                                        .map(edge ->
                                                new Graph.Edge(edge.from(), same.apply(edge.to()), edge.kind(), "")))
                        .toList());
    }

    private static Graph calls(Scope scope, Sink<?> sink) {
        List<Caller> callers = sink.absorb(Walk.<Caller>all(
                scope,
                (source, part) -> source.recognise().ifPresent(recognition -> {
                    Logic<?> logic = source.read(recognition);
                    Map<String, String> callees = new LinkedHashMap<>();
                    logic.references()
                            .forEach(path -> callees.put(
                                    path,
                                    logic.context()
                                            .resolver()
                                            .find(path)
                                            .map(found -> key(found.location()))
                                            .orElse("")));
                    part.result(new Caller(
                            key(source.location()),
                            source.path(),
                            logic.format().name(),
                            callees));
                })));
        Map<String, String> idOf = new HashMap<>();
        Map<String, Graph.Node> nodes = new LinkedHashMap<>();
        for (Caller caller : callers) {
            idOf.put(caller.location(), caller.path());
            nodes.put(caller.path(), node(caller.path(), Graph.Role.MODULE, caller.format()));
        }
        Set<Graph.Edge> edges = new LinkedHashSet<>();
        for (Caller caller : callers) {
            caller.callees().forEach((path, location) -> {
                String id = idOf.getOrDefault(location, path);
                nodes.computeIfAbsent(
                        id,
                        absent -> node(path, Graph.Role.OTHER, location.isEmpty() ? "not found" : "found elsewhere"));
                edges.add(new Graph.Edge(caller.path(), id, Graph.Kind.CONTROL, ""));
            });
        }
        Set<String> called = edges.stream().map(Graph.Edge::to).collect(Collectors.toSet());
        Set<String> calling = edges.stream().map(Graph.Edge::from).collect(Collectors.toSet());
        int all = nodes.size();
        Set<String> logicFiles = callers.stream()
                .filter(caller -> Formats.named(caller.format())
                        .flatMap(Format::simulator)
                        .isPresent())
                .map(Caller::path)
                .collect(Collectors.toSet());
        if ((!edges.isEmpty() || Packs.isPack(scope))
                && nodes.keySet()
                        .removeIf(id -> !called.contains(id)
                                && !calling.contains(id)
                                && (!edges.isEmpty() || !logicFiles.contains(id)))
                && !Packs.isPack(scope)) {
            sink.note("Left out " + (all - nodes.size()) + " files that neither call nor are called.");
        }
        return new Graph(
                nodes.keySet().stream()
                        .filter(id -> !called.contains(id))
                        .map(id -> new Graph.Entry(id, id))
                        .toList(),
                List.copyOf(nodes.values()),
                List.copyOf(edges));
    }

    /** One spelling for a location, however it was reached. */
    private static String key(String location) {
        Location parsed = Location.parse(location);
        return new Location(parsed.file().toAbsolutePath().normalize(), parsed.members()).toString();
    }

    private static Graph.Node node(String path, Graph.Role role, String detail) {
        return new Graph.Node(path, role, path.substring(path.lastIndexOf('/') + 1), List.of(detail), List.of(), "");
    }
}
