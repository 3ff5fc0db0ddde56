package dev.ganglion.formats.ainb.named;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.declare.DeclaredForm;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The inputs and outputs of a node of the named form, for an editor to wire. */
final class Ports {
    private static final String SOURCES = "sources";

    private Ports() {}

    /** The parameters of a built-in node that it leaves out. The property that repeats its input is none to edit. */
    static Mapping implied(Mapping node) {
        Fields fields = Fields.of(node, "a node");
        if (!fields.bool("defaults", true)) {
            return Mapping.EMPTY;
        }
        NodeType type = NodeKeys.typeOf(fields);
        Mapping inputs = Defaults.inputs(type);
        return Mapping.builder()
                .putUnlessEmpty("inputs", leftOut(inputs, Trees.table(node, "inputs")))
                .putUnlessEmpty(
                        "properties",
                        leftOut(
                                Defaults.properties(type, inputs).without(BuiltIns.INPUT_VALUE),
                                Trees.table(node, "properties")))
                .build();
    }

    private static Mapping leftOut(Mapping defaults, Mapping stated) {
        return Mapping.of(defaults.entries().stream()
                .filter(entry -> stated.keys().stream().noneMatch(key -> words(key, "")[1].equals(entry.name())))
                .toList());
    }

    static List<DeclaredForm.Port> of(Mapping node) {
        List<DeclaredForm.Port> ports = new ArrayList<>();
        String usual = NodeKeys.typeOf(Fields.of(node, "a node"))
                .valueType()
                .orElse(ParameterType.STRING)
                .toString();
        for (Mapping.Entry input : Stream.of(implied(node), node)
                .flatMap(each -> Trees.table(each, "inputs").entries().stream())
                .toList()) {
            String[] words = words(input.name(), usual);
            ports.add(new DeclaredForm.Port(
                    words[1],
                    words[0],
                    "inputs/" + input.name(),
                    false,
                    words[1].contains("Multi")
                            || Trees.get(input.value(), List.of(SOURCES)).isPresent()));
        }
        for (Mapping.Entry output : Trees.table(node, "outputs").entries()) {
            String type = output.value() instanceof Mapping own
                    ? own.get("type").map(TextNode::asString).orElse("pointer")
                    : output.value().asString();
            ports.add(new DeclaredForm.Port(
                    words(output.name(), type)[1], type, "outputs/" + output.name(), true, false));
        }
        return ports;
    }

    private static String[] words(String key, String usualType) {
        return key.matches("(?s)(int|bool|float|string|vector|pointer) .*")
                ? key.split(" ", 2)
                : new String[] {usualType, key};
    }

    static TextNode withSource(TextNode input, String node, String output) {
        Mapping old = Fields.lengthen(input, "value");
        Mapping source =
                Mapping.builder().put("from", node).put("output", output).build();
        List<TextNode> sources =
                new ArrayList<>(old.get(SOURCES).map(TextNode::asList).orElse(List.of()));
        Map<Boolean, List<Mapping.Entry>> parts = old.without(SOURCES).entries().stream()
                .collect(Collectors.partitioningBy(
                        entry -> List.of("value", "class", "sets-blackboard").contains(entry.name())));
        if (old.get("from").isPresent()) {
            sources.add(Mapping.of(requireNonNull(parts.get(false))));
        }
        sources.add(source);
        return Mapping.of(requireNonNull(parts.get(true))).with(SOURCES, Sequence.of(sources));
    }
}
