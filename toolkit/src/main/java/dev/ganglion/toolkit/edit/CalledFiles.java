package dev.ganglion.toolkit.edit;

import dev.ganglion.core.graph.Graph;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.show.Callees;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The files that a run has gone into, by the start of their nodes' ids, such as {@code caller>}. */
public final class CalledFiles {
    private final Map<String, Optional<Revision>> files = new LinkedHashMap<>();

    public CalledFiles(Logic<?> root) {
        files.put("", Optional.of(Revision.of(root)));
    }

    public Optional<Revision> file(String prefix) {
        Optional<Revision> file = files.get(prefix);
        if (file == null) {
            String caller = prefix.substring(0, prefix.length() - 1);
            file = node(caller)
                    .filter(node -> !node.calls().isEmpty())
                    .flatMap(node -> file(prefixOf(caller)).flatMap(outer -> Callees.open(outer.logic(), node.calls())))
                    .map(Revision::of);
            files.put(prefix, file);
        }
        return file;
    }

    private static String prefixOf(String id) {
        return id.substring(0, id.lastIndexOf('>') + 1);
    }

    public Optional<Graph.Node> node(String id) {
        String own = id.substring(prefixOf(id).length());
        return file(prefixOf(id))
                .map(Revision::graph)
                .filter(graph -> graph.has(own))
                .map(graph -> graph.node(own));
    }

    /** The last of some nodes, leaving aside those that only accompany or supply another. */
    public String focus(List<String> ids) {
        for (int i = ids.size() - 1; i >= 0; i--) {
            if (node(ids.get(i))
                    .filter(node -> node.role() != Graph.Role.OTHER && node.role() != Graph.Role.QUERY)
                    .isPresent()) {
                return ids.get(i);
            }
        }
        return ids.isEmpty() ? "" : ids.get(ids.size() - 1);
    }

    public Map<String, String> locations() {
        Map<String, String> locations = new LinkedHashMap<>();
        files.forEach((prefix, file) -> file.ifPresent(
                found -> locations.put(prefix, found.logic().context().location())));
        return locations;
    }
}
