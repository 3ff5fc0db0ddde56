package dev.ganglion.toolkit.show;

import dev.ganglion.archive.Location;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.toolkit.files.Scope;
import dev.ganglion.toolkit.files.Sink;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.formats.Logic;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Which file calls which, in a pack or a folder. */
public final class CallGraph {
    private record Caller(String location, String path, String format, Map<String, String> callees) {}

    private CallGraph() {}

    public static Graph of(Scope scope, Sink<?> sink) {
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
        if (!edges.isEmpty() && nodes.keySet().removeIf(id -> !called.contains(id) && !calling.contains(id))) {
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
