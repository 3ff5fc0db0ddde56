package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.ParameterList;
import dev.ganglion.formats.aamp.ParameterObject;
import dev.ganglion.formats.aamp.ParameterType;
import dev.ganglion.formats.aamp.ParameterValue;
import dev.ganglion.formats.aamp.schema.Element;
import dev.ganglion.formats.aamp.schema.ElementType;
import dev.ganglion.formats.aamp.schema.Keys;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes an animation sequence as a graph. Whatever is not as the game's files have it stays a plain tree. */
final class SequenceWriter {
    static final String BRANCHES = "branches";
    static final String NODE = "node";

    private final List<Element> elements;
    private final TreeWriter trees;

    private SequenceWriter(List<Element> elements, TreeWriter trees) {
        this.elements = elements;
        this.trees = trees;
    }

    static void write(ParameterList root, TreeWriter trees, Mapping.Builder tree) {
        List<Element> elements = Element.of(root);
        SequenceWriter writer = new SequenceWriter(elements, trees);
        root.object(Keys.COMMON_PARAMS)
                .ifPresent(common -> tree.put("common", trees.parameters(common.parameters(), UsualTypes.COMMON)));
        if (!elements.isEmpty()) {
            tree.put("root", elements.get(0).id());
        }
        Mapping.Builder nodes = Mapping.builder();
        elements.forEach(element -> nodes.put(element.id(), writer.node(element)));
        tree.put(Named.NODES, nodes.build());
        trees.members(Parts.rest(root, List.of(Keys.COMMON_PARAMS), List.of(Keys.ELEMENTS)), tree);
    }

    private Mapping node(Element element) {
        Mapping.Builder node = Mapping.builder().put("class", element.type().name());
        List<Parameter> parameters = element.parameters();
        List<Integer> shown = new ArrayList<>();
        if (element.type().kind() != ElementType.Kind.UNKNOWN && isSingle(parameters, Keys.TYPE_INDEX)) {
            shown.add(Keys.TYPE_INDEX);
        }
        if (Trees.value(parameters, Keys.FILE_NAME) instanceof ParameterValue.Str clip
                && isSingle(parameters, Keys.FILE_NAME)) {
            shown.add(Keys.FILE_NAME);
            node.put("clip", TreeWriter.value(clip, ParameterType.STRING64));
        }
        node.putUnlessEmpty(
                "parameters", trees.parameters(Parts.without(parameters, Parameter::key, shown), UsualTypes.ELEMENT));
        extensions(element, node);
        trees.members(Parts.rest(element.list(), List.of(Keys.PARAMETERS, Keys.CHILDREN), List.of(Keys.EXTEND)), node);
        return node.build();
    }

    private static boolean isSingle(List<Parameter> parameters, int key) {
        return parameters.stream().filter(parameter -> parameter.key() == key).count() == 1;
    }

    /** The fields stand in the order of their lists, which is how that order is kept. */
    private void extensions(Element element, Mapping.Builder node) {
        Optional<ParameterList> extend = element.list().list(Keys.EXTEND);
        List<ParameterList> others = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        boolean labelled = false;
        for (ParameterList list : extend.map(ParameterList::lists).orElse(List.of())) {
            Extension extension = seen.add(list.key()) ? extensionOf(list, element) : null;
            boolean labels = extension != null && Extension.LABELS.contains(extension);
            if (extension == null || (labels && labelled)) {
                others.add(list);
            } else if (labels) {
                labelled = true;
                node.put(BRANCHES, branches(element, extension, items(extension, list)));
            } else {
                List<TextNode> items = items(extension, list);
                node.put(extension.field, extension.isSingle() ? items.get(0) : Sequence.of(items));
            }
        }
        if (!labelled && element.list().object(Keys.CHILDREN).isPresent()) {
            node.put(BRANCHES, Sequence.of(element.children(), this::link));
        }
        if (extend.isPresent() && (!others.isEmpty() || !extend.get().objects().isEmpty() || seen.isEmpty())) {
            node.put(
                    "extend",
                    trees.list(new ParameterList(Keys.EXTEND, extend.get().objects(), others)));
        }
    }

    private static @Nullable Extension extensionOf(ParameterList list, Element element) {
        for (Extension extension : Extension.values()) {
            if (extension.key == list.key()
                    && extension.suits(element.type())
                    && list.lists().isEmpty()
                    && Parts.isNumbered(extension.objectStem, list.objects(), ParameterObject::key)
                    && isUsual(extension, list.objects(), element.children().size())) {
                return extension;
            }
        }
        return null;
    }

    private static boolean isUsual(Extension extension, List<ParameterObject> objects, int children) {
        List<Parameter> values = objects.size() == 1 ? objects.get(0).parameters() : List.of();
        boolean numbered = objects.size() == 1 && Parts.isNumbered("Value", values, Parameter::key);
        return switch (extension) {
            case TRIGGERS, HOLDS -> true;
            case FRAMES -> objects.size() == 1;
            case FLAG -> values.size() == 1 && values.get(0).key() == Keys.TYPE_INDEX;
            case BONE -> numbered && values.size() == 1;
            case STRINGS -> numbered;
            case CASES, NUMBERS, VALUES -> numbered && children > 0 && values.size() == children;
            case RANGES ->
                children > 0 && objects.size() == children && objects.stream().allMatch(SequenceWriter::isRange);
        };
    }

    private static boolean isRange(ParameterObject range) {
        List<Integer> keys = range.parameters().stream().map(Parameter::key).toList();
        return keys.equals(
                Stream.of(Keys.START, Keys.END).filter(keys::contains).toList());
    }

    private List<TextNode> items(Extension extension, ParameterList list) {
        Stream<ParameterObject> objects = list.objects().stream();
        Stream<TextNode> items = switch (extension) {
            case FRAMES, TRIGGERS, HOLDS ->
                objects.map(object -> trees.parameters(object.parameters(), extension.types));
            case RANGES -> objects.map(range -> Sequence.of(List.of(Keys.START, Keys.END), key -> bound(range, key)));
            default ->
                objects.flatMap(object -> object.parameters().stream()).map(each -> value(extension, each.value()));
        };
        return items.toList();
    }

    private static TextNode bound(ParameterObject range, int key) {
        return range.get(key)
                .map(value -> TreeWriter.value(value, ParameterType.F32))
                .orElse(Scalar.NULL);
    }

    private static TextNode value(Extension extension, ParameterValue value) {
        return extension == Extension.NUMBERS && value.equals(ParameterValue.of(Element.DEFAULT_INT))
                ? Scalar.of(Element.DEFAULT_STRING)
                : TreeWriter.value(value, extension.valueType());
    }

    private Sequence branches(Element element, Extension extension, List<TextNode> labels) {
        List<TextNode> branches = new ArrayList<>();
        for (Parameter reference : element.children()) {
            TextNode label = labels.get(branches.size());
            branches.add(
                    extension == Extension.VALUES && label.equals(Extension.USUAL_VALUE)
                            ? link(reference)
                            : Mapping.builder()
                                    .put(NODE, link(reference))
                                    .put(extension.field, label)
                                    .build());
        }
        return Sequence.of(branches);
    }

    private Scalar link(Parameter reference) {
        Element child = Trees.target(reference, elements);
        return child == null ? Scalar.NULL : Scalar.of(child.id());
    }
}
