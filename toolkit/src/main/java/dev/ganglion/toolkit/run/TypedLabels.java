package dev.ganglion.toolkit.run;

import dev.ganglion.core.graph.Graph;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.show.Callees;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The labels that a person typed in place of node ids, in a named file and in the named files that it calls. */
final class TypedLabels {
    /** Far more calls than any real file makes, and an end for modules that multiply. */
    private static final int MOST_CALLS = 10_000;

    /** A file under one chain of callers, each of which has an id and a label. */
    private record Call(Logic<?> logic, List<String> ids, List<String> labels, List<String> files) {}

    private record Labelled(List<String> ids, List<String> labels) {
        boolean answersTo(List<String> path) {
            int skipped = ids.size() - path.size();
            return skipped >= 0
                    && IntStream.range(0, path.size())
                            .allMatch(i -> path.get(i).equals(ids.get(skipped + i))
                                    || path.get(i).equals(labels.get(skipped + i)));
        }
    }

    private final List<Labelled> nodes = new ArrayList<>();
    private final Map<String, String> aliases;

    TypedLabels(Logic<?> root) {
        aliases = Run.aliases(root);
        Map<List<String>, Optional<? extends Logic<?>>> opened = new HashMap<>();
        Deque<Call> left = new ArrayDeque<>(List.of(
                new Call(root, List.of(), List.of(), List.of(root.context().location()))));
        for (int calls = 0; !left.isEmpty() && calls < MOST_CALLS; calls++) {
            Call call = left.remove();
            Map<String, String> labels = new HashMap<>();
            call.logic().labels().forEach((label, id) -> labels.put(id, label));
            for (Graph.Node node : call.logic().links().nodes()) {
                Labelled own = new Labelled(
                        with(call.ids(), node.id()), with(call.labels(), labels.getOrDefault(node.id(), node.id())));
                if (!own.ids().equals(own.labels())) {
                    nodes.add(own);
                }
                if (!node.calls().isEmpty()) {
                    opened.computeIfAbsent(
                                    List.of(call.logic().context().location(), node.calls()),
                                    key -> Callees.open(call.logic(), node.calls()))
                            .filter(callee ->
                                    !call.files().contains(callee.context().location()))
                            .ifPresent(callee -> left.add(new Call(
                                    callee,
                                    own.ids(),
                                    own.labels(),
                                    with(call.files(), callee.context().location()))));
                }
            }
        }
    }

    private static List<String> with(List<String> list, String last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }

    /** Every label, for advice. */
    List<String> all() {
        return nodes.stream()
                .map(node -> node.labels().get(node.labels().size() - 1))
                .distinct()
                .toList();
    }

    /** The ids in a trace of the nodes that a name stands for: {@code LABEL} or {@code CALLER>LABEL}. */
    Set<String> idsOf(String name) {
        List<String> path = List.of(name.split(">", -1));
        Set<String> ids = nodes.stream()
                .filter(node -> node.answersTo(path) || node.answersTo(List.of(name)))
                .map(node -> String.join(">", node.ids()))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        ids.addAll(aliases.keySet().stream()
                .filter(alias -> ids.contains(aliases.get(alias)))
                .toList());
        return ids;
    }
}
