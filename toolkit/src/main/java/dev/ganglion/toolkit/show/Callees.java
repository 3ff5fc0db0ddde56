package dev.ganglion.toolkit.show;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.Reading;
import dev.ganglion.core.game.Referring;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.running.Cast;
import dev.ganglion.toolkit.actor.Actor;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.run.Company;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Joins a file's graph with those of the modules and subtrees that it calls. Each file is taken in once. */
public final class Callees {
    private record Called(Logic<?> logic, String prefix, int depth) {}

    private final List<Graph.Node> nodes = new ArrayList<>();
    private final List<Graph.Edge> edges = new ArrayList<>();
    private final Map<String, List<String>> startsOf = new HashMap<>();
    private final Map<String, Graph> graphs = new HashMap<>();
    private final Deque<Called> left = new ArrayDeque<>();
    /** The node at which each action and animation of the actor starts, by its sort and name. */
    private final Map<List<String>, String> servers = new HashMap<>();

    private final Set<String> requested = new HashSet<>();
    private final Ids prefixes = new Ids();
    private final Set<String> missing = new LinkedHashSet<>();

    private final BiConsumer<String, String> labels;

    private Callees(BiConsumer<String, String> labels) {
        this.labels = labels;
    }

    /** The joined graph. A called file's nodes are named {@code file>id}. What cannot be followed goes to {@code notes}. */
    public static Graph join(Logic<?> logic, Consumer<String> notes) {
        return join(logic, notes, (label, id) -> {});
    }

    /** The same, giving each label of a named file with the id that its node has in the joined graph. */
    static Graph join(Logic<?> logic, Consumer<String> notes, BiConsumer<String, String> labels) {
        Callees callees = new Callees(labels);
        List<Graph.Entry> entries = new ArrayList<>(callees.add(logic, "", 0).entries());
        List<Graph.Entry> served = new ArrayList<>();
        logic.context().offered(Company.class).stream()
                .flatMap(company -> company.members().stream())
                .forEach(member -> {
                    String sort = member.part() == Cast.Part.ACTIONS
                            ? Referring.ACTION
                            : member.part() == Cast.Part.ANIMATIONS ? Referring.ANIMATION : "";
                    for (Graph.Entry entry : callees.add(member.logic(), callees.prefixes.next(member.prefix()), 0)
                            .entries()) {
                        served.add(new Graph.Entry(member.prefix() + entry.name(), member.prefix() + entry.node()));
                        callees.servers.putIfAbsent(List.of(sort, entry.name()), member.prefix() + entry.node());
                    }
                });
        while (!callees.left.isEmpty()) {
            callees.copy(callees.left.remove());
        }
        // What no node asks for, the game's own code may.
        served.stream()
                .filter(entry -> !callees.requested.contains(entry.node()))
                .forEach(entries::add);
        notes(callees.missing).forEach(notes);
        return new Graph(entries, callees.nodes, callees.edges);
    }

    /** Says which called files could not be followed, if any. */
    public static List<String> notes(Set<String> missing) {
        return missing.isEmpty()
                ? List.of()
                : List.of("Not followed, being absent or unreadable (is --game given?): "
                        + String.join(", ", missing.stream().limit(5).toList())
                        + (missing.size() > 5 ? " and " + (missing.size() - 5) + " more" : "")
                        + (missing.stream().anyMatch(path -> path.endsWith(".ainb"))
                                ? ". The game keeps its shared modules in Pack/AI.Global.Product.*.pack.zs"
                                : ""));
    }

    /** The file that a node calls, if it can be found and read. */
    public static <M> Optional<Logic<M>> open(Logic<M> caller, String path) {
        try {
            return caller.context().resolver().find(path).map(resource -> {
                Context context = caller.context().forFile(resource);
                Reading<M> reading = Reading.of(caller.format(), resource.bytes(), context);
                return new Logic<>(caller.format(), reading.model(), reading.form(), context);
            });
        } catch (GanglionException e) {
            return Optional.empty();
        }
    }

    private Graph add(Logic<?> logic, String prefix, int depth) {
        Graph graph = logic.graph();
        Adjacency adjacency = new Adjacency(graph);
        Stream<String> starts = graph.entries().isEmpty()
                ? graph.nodes().stream()
                        .map(Graph.Node::id)
                        .filter(id -> adjacency.into(id).isEmpty())
                : graph.entries().stream().map(Graph.Entry::node);
        startsOf.put(logic.context().location(), starts.map(id -> prefix + id).toList());
        graphs.put(prefix, graph);
        logic.labels()
                .forEach((label, id) ->
                        Stream.of(label, prefix + label).distinct().forEach(name -> labels.accept(name, prefix + id)));
        left.add(new Called(logic, prefix, depth));
        return graph;
    }

    private void copy(Called called) {
        String prefix = called.prefix();
        Graph graph = requireNonNull(graphs.remove(prefix));
        Map<String, List<String>> startsByPath = new HashMap<>();
        for (Graph.Node node : graph.nodes()) {
            nodes.add(new Graph.Node(
                    prefix + node.id(), node.role(), node.title(), node.details(), node.terms(), node.calls()));
            if (!node.calls().isEmpty() && called.depth() < Limits.NESTING) {
                startsByPath
                        .computeIfAbsent(node.calls(), path -> starts(called, path))
                        .forEach(start -> edges.add(new Graph.Edge(prefix + node.id(), start, Graph.Kind.CONTROL, "")));
            }
        }
        for (Referring.Request request :
                servers.isEmpty() ? List.<Referring.Request>of() : Actor.requestsOf(called.logic())) {
            String start = servers.get(List.of(request.sort(), request.name()));
            String asker = called.logic()
                    .labels()
                    .getOrDefault(request.place().node(), request.place().node());
            if (start != null && !asker.isEmpty()) {
                requested.add(start);
                edges.add(new Graph.Edge(
                        prefix + asker,
                        start,
                        Graph.Kind.CONTROL,
                        "asks for the " + request.sort() + " " + request.name()));
            }
        }
        Limits.check(nodes.size(), Limits.EXPANSION, "nodes in a file and its modules", Place.NOWHERE);
        graph.edges()
                .forEach(edge -> edges.add(new Graph.Edge(
                        prefix + edge.from(),
                        prefix + edge.to(),
                        edge.kind(),
                        edge.condition(),
                        edge.effect(),
                        edge.terms())));
    }

    private List<String> starts(Called caller, String path) {
        Logic<?> callee = open(caller.logic(), path).orElse(null);
        if (callee == null) {
            missing.add(path);
            return List.of();
        }
        if (!startsOf.containsKey(callee.context().location())) {
            add(callee, prefixes.next(path.substring(path.lastIndexOf('/') + 1)) + ">", caller.depth() + 1);
        }
        return requireNonNull(startsOf.get(callee.context().location()));
    }
}
