package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.exb.infix.Renaming;
import dev.ganglion.formats.exb.infix.Renaming.Sort;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Finds the uses of a variable, an input or an output that gets another name. */
final class Renames {
    /** The classes that set or read a blackboard entry name it in this parameter. */
    private static final String ENTRY_PARAMETER = "string BlackboardKey";

    private Renames() {}

    static Mapping follow(Mapping tree, Schema schema, List<String> path, String key) {
        String old = path.get(path.size() - 1);
        if (path.equals(List.of(Named.BLACKBOARD, old))) {
            Renaming outside = new Renaming(Sort.BLACKBOARD, old, key, names(tree, Mapping.EMPTY));
            Schema nodes = schema.inner(Named.NODES).inner("");
            return Trees.update(
                    Trees.update(
                            tree,
                            List.of("unused-expressions"),
                            list -> in(list, schema.inner("unused-expressions"), outside)),
                    List.of(Named.NODES),
                    all -> Trees.map(
                            all,
                            (id, node) -> in(node, nodes, new Renaming(Sort.BLACKBOARD, old, key, names(tree, node)))));
        } else if (path.size() != 4
                || !path.get(0).equals(Named.NODES)
                || !List.of("inputs", "outputs").contains(path.get(2))) {
            return tree;
        }
        boolean output = path.get(2).equals("outputs");
        Mapping own = Trees.update(tree, path.subList(0, 2), node -> {
            Renaming renaming = output
                    ? new Renaming(Sort.OUTPUT, old, key, names(tree, node))
                    : new Renaming(Sort.INPUT, Words.nameIn(old), Words.nameIn(key), names(tree, node));
            return in(node, schema.inner(Named.NODES).inner(""), renaming);
        });
        return Trees.mapFields(
                        own,
                        schema,
                        (field, value, holder) -> output
                                        && field.equals("output")
                                        && Trees.text(holder, "from").equals(path.get(1))
                                ? Trees.replaced(value, old, key)
                                : value)
                .asMapping();
    }

    /** Only an Expression node's code sees its inputs and outputs. */
    private static Map<Sort, Set<String>> names(Mapping tree, TextNode node) {
        TextNode ports = Trees.text(node, "kind").equals(NodeType.EXPRESSION.title()) ? node : Mapping.EMPTY;
        return Map.of(
                Sort.BLACKBOARD,
                        new HashSet<>(Trees.table(tree, Named.BLACKBOARD).keys()),
                Sort.OUTPUT, new HashSet<>(Trees.table(ports, "outputs").keys()),
                Sort.INPUT,
                        Trees.table(ports, "inputs").keys().stream()
                                .map(Words::nameIn)
                                .collect(Collectors.toSet()));
    }

    private static TextNode in(TextNode node, Schema schema, Renaming renaming) {
        UnaryOperator<TextNode> entry = value ->
                renaming.sort() == Sort.BLACKBOARD ? Trees.replaced(value, renaming.from(), renaming.to()) : value;
        return Trees.mapFields(node, schema, (field, value, holder) -> switch (field) {
            case "expression" -> renaming.in(value);
            case "blackboard" -> entry.apply(value);
            case "properties", "inputs" ->
                Trees.map(
                        value,
                        (name, parameter) -> !name.equals(ENTRY_PARAMETER)
                                ? parameter
                                : parameter instanceof Mapping whole
                                        ? Trees.update(whole, List.of("value"), entry)
                                        : entry.apply(parameter));
            default -> value;
        });
    }
}
