package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.ModuleEntry;
import dev.ganglion.formats.ainb.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The list of modules. The tree holds only what does not follow from the nodes that call them. */
final class ModuleTable {
    private static final String ENDING = ".ainb";

    private ModuleTable() {}

    /** How many nodes call each module, by name, in the order of the first call. */
    private static Map<String, Integer> callers(List<Node> nodes) {
        Map<String, Integer> callers = new LinkedHashMap<>();
        nodes.stream().filter(Node::isModule).forEach(node -> callers.merge(node.name(), 1, Integer::sum));
        return callers;
    }

    static Mapping toTree(Ainb file, Mapping.Builder hint) {
        Map<String, Integer> callers = callers(file.nodes());
        Map<String, TextNode> tree = new TreeMap<>();
        Set<String> order = new LinkedHashSet<>();
        Ids labels = new Ids();
        for (ModuleEntry entry : file.modules()) {
            String path = entry.path();
            String label =
                    labels.next(path.endsWith(ENDING) ? path.substring(0, path.length() - ENDING.length()) : path);
            Mapping.Builder fields = Mapping.builder();
            if (!path.equals(label + ENDING)) {
                fields.put("path", path);
            }
            if (!entry.category().equals(file.category())) {
                fields.put("category", entry.category());
            }
            if (!Integer.valueOf(entry.instances()).equals(callers.get(label))) {
                fields.put("instances", Integer.toUnsignedLong(entry.instances()));
            }
            if (!fields.build().entries().isEmpty()) {
                tree.put(label, fields.build());
            }
            order.add(label);
        }
        Set<String> usual = new LinkedHashSet<>(callers.keySet());
        usual.addAll(tree.keySet());
        usual.retainAll(order);
        if (!List.copyOf(usual).equals(List.copyOf(order))) {
            hint.put("modules", Sequence.of(order, Scalar::of));
        }
        callers.keySet().stream()
                .filter(name -> !order.contains(name))
                .forEach(name ->
                        tree.put(name, Mapping.builder().put("listed", false).build()));
        Mapping.Builder table = Mapping.builder();
        tree.forEach(table::put);
        return table.build();
    }

    static List<ModuleEntry> fromTree(
            List<Mapping.Entry> tree, List<Node> nodes, String category, HintLines hints, Context context) {
        Map<String, Integer> callers = callers(nodes);
        Map<String, ModuleEntry> entries = new LinkedHashMap<>();
        Map<String, Place> places = new HashMap<>();
        callers.forEach((name, count) -> entries.put(name, new ModuleEntry(name + ENDING, category, count)));
        for (Mapping.Entry item : tree) {
            String label = item.name();
            Fields fields = Fields.of(item.value(), "a module");
            entries.put(
                    label,
                    new ModuleEntry(
                            fields.string("path", label + ENDING),
                            fields.string("category", category),
                            fields.optional("instances").map(TextNode::asU32).orElse(callers.getOrDefault(label, 1))));
            places.put(label, item.key().place());
            if (!fields.bool("listed", true)) {
                entries.remove(label);
            }
            fields.refuseOthers();
        }
        Set<String> order =
                new LinkedHashSet<>(hints.ofFile(List.<String>of(), hint -> hint.list("modules", TextNode::asString)));
        order.retainAll(entries.keySet());
        order.addAll(entries.keySet());
        List<ModuleEntry> modules = new ArrayList<>();
        for (String label : order) {
            context.mark(places.getOrDefault(label, Place.NOWHERE), "module", modules.size());
            modules.add(entries.get(label));
        }
        return modules;
    }
}
