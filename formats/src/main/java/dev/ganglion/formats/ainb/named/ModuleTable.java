package dev.ganglion.formats.ainb.named;

import static dev.ganglion.core.declare.Codec.BOOLEAN;
import static dev.ganglion.core.declare.Codec.TEXT;
import static dev.ganglion.core.declare.Codec.U32;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.ModuleEntry;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.hints.HintLines;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The list of modules. The tree holds only what does not follow from the nodes that call them. */
final class ModuleTable {
    private static final String ENDING = ".ainb";

    /** What is said of one module. Its number of instances is null if that is the number of its callers. */
    private record Details(
            Scalar label,
            String path,
            String category,
            @Nullable Integer instances,
            boolean listed) {}

    private final List<Details> stated;
    private final String category;

    private ModuleTable(List<Details> stated, String category) {
        this.stated = stated;
        this.category = category;
    }

    static ModuleTable declare(Declaration<Ainb> d, String category, Mapping.Builder hint) {
        Codec<Details> module = Codec.struct(
                "a module",
                own -> new Details(
                        own.key(),
                        own.optional(
                                "path",
                                TEXT,
                                Details::path,
                                own.key().text() + ENDING,
                                "The stored path, if it is unusual"),
                        own.optional(
                                "category",
                                TEXT,
                                Details::category,
                                category,
                                "Its folder, if that is not this file's"),
                        own.nullable(
                                "instances",
                                U32,
                                Details::instances,
                                "The instance count, if it is not the number of callers"),
                        own.optional(
                                "listed",
                                BOOLEAN,
                                Details::listed,
                                true,
                                "False in a faulty file that calls it without listing it")));
        Codec<List<Details>> table = module.byName(each -> each.label.text(), false);
        return new ModuleTable(
                d.items(
                        "modules",
                        table,
                        file -> unusual(file, hint),
                        "Modules whose entries do not follow from their callers"),
                category);
    }

    /** How many nodes call each module, by name, in the order of the first call. */
    private static Map<String, Integer> callers(List<Node> nodes) {
        Map<String, Integer> callers = new LinkedHashMap<>();
        nodes.stream().filter(Node::isModule).forEach(node -> callers.merge(node.name(), 1, Integer::sum));
        return callers;
    }

    private static List<Details> unusual(Ainb file, Mapping.Builder hint) {
        Map<String, Integer> callers = callers(file.nodes());
        Map<String, Details> unusual = new TreeMap<>();
        Set<String> order = new LinkedHashSet<>();
        Ids labels = new Ids();
        for (ModuleEntry entry : file.modules()) {
            String path = entry.path();
            String label =
                    labels.next(path.endsWith(ENDING) ? path.substring(0, path.length() - ENDING.length()) : path);
            boolean counted = Integer.valueOf(entry.instances()).equals(callers.get(label));
            if (!counted || !path.equals(label + ENDING) || !entry.category().equals(file.category())) {
                unusual.put(
                        label,
                        new Details(
                                Scalar.of(label), path, entry.category(), counted ? null : entry.instances(), true));
            }
            order.add(label);
        }
        Set<String> usual = new LinkedHashSet<>(callers.keySet());
        usual.addAll(unusual.keySet());
        usual.retainAll(order);
        if (!List.copyOf(usual).equals(List.copyOf(order))) {
            hint.put("modules", Sequence.of(order, Scalar::of));
        }
        callers.keySet().stream()
                .filter(name -> !order.contains(name))
                .forEach(name ->
                        unusual.put(name, new Details(Scalar.of(name), name + ENDING, file.category(), null, false)));
        return List.copyOf(unusual.values());
    }

    List<ModuleEntry> entries(List<Node> nodes, HintLines hints, Context context) {
        Map<String, Integer> callers = callers(nodes);
        Map<String, ModuleEntry> entries = new LinkedHashMap<>();
        Map<String, Place> places = new HashMap<>();
        callers.forEach((name, count) -> entries.put(name, new ModuleEntry(name + ENDING, category, count)));
        for (Details own : stated) {
            String label = own.label.text();
            int instances = Objects.requireNonNullElse(own.instances, callers.getOrDefault(label, 1));
            entries.compute(
                    label, (any, usual) -> own.listed ? new ModuleEntry(own.path, own.category, instances) : null);
            places.put(label, own.label.place());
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

    /** The modules that some nodes call, with their folders spelt out, since another file may have another. */
    static Mapping calledBy(Mapping nodes, Mapping tree) {
        Mapping modules = Mapping.EMPTY;
        for (Mapping.Entry node : nodes.entries()) {
            String name = Trees.text(node.value(), "module");
            Mapping own =
                    Trees.table(tree, "modules", name).without("instances").without("listed");
            TextNode category =
                    own.get("category").or(() -> tree.get("category")).orElseThrow();
            modules = name.isEmpty() ? modules : modules.with(name, own.with("category", category));
        }
        return Mapping.builder().putUnlessEmpty("modules", modules).build();
    }
}
