package dev.ganglion.toolkit.reach;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Condition;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Link;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.running.Searchable;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.walk.Walks;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.run.Run;
import dev.ganglion.toolkit.show.Callees;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * A file with the files that it calls, as one graph. A called file is taken in once, under the ids that traces give
 * to its nodes below its first caller.
 */
final class Territory {
    private record File(Logic<?> logic, String prefix, List<String> starts, Map<String, File> callees) {}

    private record Step(String to, boolean data) {}

    final Logic<?> logic;
    final Searchable<?> simulator;
    final Simulator.Vocabulary vocabulary;
    /** The entry points from which the game starts it. */
    final List<String> entries;

    final Map<String, Graph.Node> nodes = new LinkedHashMap<>();
    /** The names that the links of a node use. */
    final Map<String, List<Term>> linkTerms = new HashMap<>();

    final Map<String, Set<String>> labels = new LinkedHashMap<>();
    final Set<String> missing = new TreeSet<>();
    /** What the simulator prepares once for all runs. */
    final IdentityHashMap<Object, Object> kept = new IdentityHashMap<>();

    private final Map<String, List<Step>> down = new HashMap<>();
    private final Map<String, List<String>> up = new HashMap<>();
    private final Map<String, List<String>> linkWords = new HashMap<>();
    private final Map<String, String> deadWays = new HashMap<>();
    private final Map<String, String> aliases;
    private final Map<String, String> byTrace = new HashMap<>();
    private final File root;
    private final Set<String> possible;

    Territory(Logic<?> logic) {
        this.logic = logic;
        if (!(Run.simulator(logic) instanceof Searchable<?> own)) {
            throw logic.lacks("logic to search");
        }
        simulator = own;
        vocabulary = Run.vocabulary(logic);
        if (vocabulary.entries().isEmpty()) {
            throw GanglionException.usage(logic.context().location() + " has no entry point, so nothing in it runs");
        }
        entries = own.hasOneStart() ? vocabulary.entries().subList(0, 1) : vocabulary.entries();
        aliases = Run.aliases(logic);
        root = new File(logic, "", new ArrayList<>(), new HashMap<>());
        Map<String, File> files = new HashMap<>(Map.of(logic.context().location(), root));
        List<File> all = new ArrayList<>(List.of(root));
        for (int i = 0; i < all.size(); i++) {
            add(all.get(i), files, all);
        }
        all.forEach(file -> file.callees.forEach(
                (caller, callee) -> callee.starts.forEach(start -> link(file.prefix + caller, start, false))));
        possible = Walks.reached(root.starts, id -> below(id).stream().map(Step::to));
    }

    private void add(File file, Map<String, File> files, List<File> all) {
        LinkGraph graph = file.logic.links();
        Map<String, String> dead = deadLinks(file.logic);
        Set<String> led = new HashSet<>();
        for (Link link : graph.links()) {
            String from = file.prefix + link.from().node();
            String to = file.prefix + link.to().node();
            String reason = link.condition().kind() == Condition.Kind.NEVER
                    ? String.join("", link.condition().operands())
                    : dead.get(link.id());
            led.add(link.to().node());
            linkWords
                    .computeIfAbsent(from, any -> new ArrayList<>())
                    .add(to + link.condition().words() + link.effect());
            if (reason == null) {
                link(from, to, link.kind() == Graph.Kind.DATA);
                linkTerms.computeIfAbsent(from, any -> new ArrayList<>()).addAll(link.terms());
            } else {
                deadWays.putIfAbsent(to, from + " never runs " + to + (reason.isEmpty() ? "" : ": " + reason));
            }
        }
        graph.entries().forEach(entry -> file.starts.add(file.prefix + entry.node()));
        file.logic
                .labels()
                .forEach((label, id) -> labels.computeIfAbsent(label, any -> new LinkedHashSet<>())
                        .add(file.prefix + id));
        Map<String, Optional<? extends Logic<?>>> opened = new HashMap<>();
        for (Graph.Node node : graph.nodes()) {
            if (simulator.runs(node)) {
                nodes.put(file.prefix + node.id(), node);
            }
            // What gives a module's outputs runs without any command.
            if (graph.entries().isEmpty()
                    || (node.role() == Graph.Role.MODULE && node.calls().isEmpty() && !led.contains(node.id()))) {
                file.starts.add(file.prefix + node.id());
            }
            if (!node.calls().isEmpty()) {
                opened.computeIfAbsent(node.calls(), path -> Callees.open(file.logic, path))
                        .ifPresentOrElse(
                                callee -> file.callees.put(
                                        node.id(),
                                        files.computeIfAbsent(callee.context().location(), any -> {
                                            all.add(new File(
                                                    callee,
                                                    file.prefix + node.id() + ">",
                                                    new ArrayList<>(),
                                                    new LinkedHashMap<>()));
                                            return all.get(all.size() - 1);
                                        })),
                                () -> missing.add(node.calls()));
            }
        }
    }

    private static <M> Map<String, String> deadLinks(Logic<M> file) {
        return Run.simulator(file) instanceof Searchable<M> own
                ? file.with(() -> own.deadLinks(file.model(), file.context()))
                : Map.of();
    }

    private void link(String from, String to, boolean data) {
        down.computeIfAbsent(from, any -> new ArrayList<>()).add(new Step(to, data));
        up.computeIfAbsent(to, any -> new ArrayList<>()).add(from);
    }

    /** Where a node's links lead and when, to tell whether it was changed. */
    List<String> links(String id) {
        return linkWords.getOrDefault(id, List.of());
    }

    private List<Step> below(String id) {
        return down.getOrDefault(id, List.of());
    }

    /** The node that an id in a trace stands for. */
    String own(String traced) {
        return byTrace.computeIfAbsent(traced, any -> {
            File file = root;
            String rest = aliases.getOrDefault(traced, traced);
            for (int cut = rest.indexOf('>');
                    cut >= 0 && file.callees.containsKey(rest.substring(0, cut));
                    cut = rest.indexOf('>')) {
                file = requireNonNull(file.callees.get(rest.substring(0, cut)));
                rest = rest.substring(cut + 1);
            }
            return file.prefix + rest;
        });
    }

    /** The nodes that are not proved never to run. */
    Set<String> possible() {
        return nodes.keySet().stream().filter(possible::contains).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Why a node never runs, if that is proved. */
    Optional<String> never(String id) {
        return possible.contains(id)
                ? Optional.empty()
                : Optional.of(Walks.reached(List.of(id), each -> up.getOrDefault(each, List.of()).stream()).stream()
                        .map(deadWays::get)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse("no entry point leads to it"));
    }

    /**
     * How far each node is from the nearest of some. A node below a target's parent is near too, if less so, since
     * its result may be what holds the parent up.
     */
    Map<String, Integer> distances(Collection<String> targets) {
        record Far(String node, int distance) {}
        Map<String, Integer> distances = new LinkedHashMap<>();
        PriorityQueue<Far> left = new PriorityQueue<>(Comparator.comparingInt(Far::distance));
        targets.forEach(target -> left.add(new Far(target, 0)));
        while (!left.isEmpty()) {
            Far far = left.remove();
            if (distances.putIfAbsent(far.node, far.distance) == null) {
                up.getOrDefault(far.node, List.of()).forEach(parent -> left.add(new Far(parent, far.distance + 1)));
                below(far.node).forEach(step -> left.add(new Far(step.to, far.distance + (step.data ? 1 : 2))));
            }
        }
        return distances;
    }
}
