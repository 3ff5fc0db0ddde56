package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.ainb.meaning.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The parameters that a built-in node has without saying so, as they would stand in the tree. */
final class Defaults {
    private static final List<String> MIRRORED =
            List.of("value", "enum-class", "enum-value", "blackboard", "var", "component");

    private Defaults() {}

    static Mapping inputs(NodeType type) {
        Mapping.Builder inputs = Mapping.builder();
        BuiltIns.input(type)
                .ifPresent(input ->
                        inputs.put(input.name(), Values.of(input.value()).toNode()));
        return inputs.build();
    }

    /** The properties of a node with these inputs. */
    static Mapping properties(NodeType type, Mapping inputs) {
        Mapping.Builder properties = Mapping.builder();
        for (Property property : BuiltIns.properties(type)) {
            TextNode value = Values.of(property.value()).toNode();
            if (property.name().equals(BuiltIns.INPUT_VALUE)) {
                value = inputs.get(BuiltIns.INPUT).flatMap(Defaults::mirror).orElse(value);
            }
            properties.put(property.name(), value);
        }
        return properties.build();
    }

    /** A selector's property repeats all of its input that does not come from another node. */
    private static Optional<TextNode> mirror(TextNode input) {
        if (!(input instanceof Mapping fields)) {
            return Optional.of(input);
        }
        boolean connected = fields.get("from").isPresent();
        List<Mapping.Entry> kept = fields.entries().stream()
                .filter(entry -> MIRRORED.contains(entry.name())
                        || (!connected && List.of("expression", "expr").contains(entry.name())))
                .toList();
        return kept.isEmpty()
                ? Optional.empty()
                : Optional.of(Words.shorten(new Mapping(kept, "", input.line(), input.column()), "value"));
    }

    static boolean areAmong(Mapping defaults, Mapping all) {
        return defaults.entries().stream()
                .allMatch(entry -> all.get(entry.name()).isPresent());
    }

    static Mapping without(Mapping defaults, Mapping all) {
        return defaults.entries().isEmpty()
                ? all
                : Mapping.of(all.entries().stream()
                        .filter(entry -> !defaults.entries().contains(entry))
                        .toList());
    }

    /** The entries that were given, and each default whose name is not among them, with or without its type. */
    static Mapping with(Mapping defaults, List<Mapping.Entry> given, List<? extends Parameter> known) {
        List<Mapping.Entry> all = new ArrayList<>(given);
        for (Parameter parameter : known) {
            String name = parameter.name();
            String typed = BuiltIns.key(parameter.type(), name, List.of());
            if (given.stream()
                    .noneMatch(
                            entry -> entry.name().equals(name) || entry.name().equals(typed))) {
                defaults.get(name).ifPresent(value -> all.add(new Mapping.Entry(name, value)));
            }
        }
        return Mapping.of(all);
    }
}
