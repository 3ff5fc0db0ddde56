package dev.ganglion.formats.aamp.named;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.notation.Fields;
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
import dev.ganglion.formats.aamp.schema.Trail;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds an animation sequence from its graph: the root becomes element 0, and the others keep their order. */
final class SequenceReader {
    static final String USUAL_CLIP = "SkeltalAsset";

    private final TreeReader trees;
    private final Labels<Integer> positions = new Labels<>();

    private SequenceReader(TreeReader trees) {
        this.trees = trees;
    }

    static ParameterList read(int key, Fields fields, TreeReader trees) {
        List<Mapping.Entry> nodes = new ArrayList<>(fields.table(Named.NODES));
        Labels<Integer> written = new Labels<>();
        IntStream.range(0, nodes.size()).forEach(i -> written.put(nodes.get(i).key(), i));
        Integer root = written.follow(fields.optional("root").orElse(Scalar.NULL));
        if (root != null) {
            nodes.add(0, nodes.remove((int) root));
        }
        SequenceReader reader = new SequenceReader(trees);
        IntStream.range(0, nodes.size())
                .forEach(i -> reader.positions.put(nodes.get(i).key(), i));
        List<ParameterObject> objects = fields.optional("common").stream()
                .map(common -> trees.object(Keys.COMMON_PARAMS, List.of(), common, UsualTypes.COMMON, Trail.ROOT))
                .toList();
        List<ParameterList> elements = IntStream.range(0, nodes.size())
                .mapToObj(i -> reader.element(i, nodes.get(i)))
                .toList();
        return trees.finish(
                key, objects, List.of(new ParameterList(Keys.ELEMENTS, List.of(), elements)), fields, Trail.ROOT);
    }

    /** A node with a clip and no class is a skeletal clip. */
    static ElementType typeOf(Fields node) {
        TextNode name = node.has("clip") ? node.optional("class").orElse(Scalar.of(USUAL_CLIP)) : node.get("class");
        ElementType unknown = ElementType.of(-1);
        return name.asString().equals(unknown.name())
                ? unknown
                : ElementType.of(name.asIndexIn(ElementType.NAMES, "class"));
    }

    private ParameterList element(int position, Mapping.Entry node) {
        int key = KeyNames.hash("Element" + position);
        Trail trail = trees.mark(Trail.ROOT.list(Keys.ELEMENTS).list(key), node.key());
        Fields fields = Fields.of(node.value(), "the node '" + node.name() + "'");
        ElementType type = typeOf(fields);
        TextNode parameters = fields.optional("parameters").orElse(Mapping.EMPTY);
        List<Parameter> first = new ArrayList<>();
        boolean repeatsType =
                parameters instanceof Mapping given && given.get("TypeIndex#2").isPresent();
        if (type.kind() != ElementType.Kind.UNKNOWN && !repeatsType) {
            first.add(new Parameter(Keys.TYPE_INDEX, ParameterValue.of(type.index())));
        }
        fields.optional("clip")
                .ifPresent(clip -> first.add(new Parameter(Keys.FILE_NAME, trees.value(clip, ParameterType.STRING64))));
        List<ParameterObject> objects = new ArrayList<>();
        objects.add(trees.object(Keys.PARAMETERS, first, parameters, UsualTypes.ELEMENT, trail));
        if (fields.has(SequenceWriter.BRANCHES)) {
            objects.add(children(fields.list(SequenceWriter.BRANCHES), trail));
        }
        return trees.finish(
                key,
                objects,
                extend(fields, type, trail.list(Keys.EXTEND)).stream().toList(),
                fields,
                trail);
    }

    private ParameterObject children(List<TextNode> branches, Trail element) {
        List<Parameter> children = new ArrayList<>();
        for (TextNode branch : branches) {
            TextNode link =
                    branch instanceof Mapping ? Fields.of(branch, "a branch").get(SequenceWriter.NODE) : branch;
            Integer child = positions.follow(link);
            Parameter reference =
                    Parameter.of("Child" + children.size(), ParameterValue.of(child == null ? -1 : child));
            trees.mark(trees.mark(element.object(Keys.CHILDREN), link).parameter(reference.key()), link);
            children.add(reference);
        }
        return new ParameterObject(Keys.CHILDREN, children);
    }

    private Optional<ParameterList> extend(Fields fields, ElementType type, Trail trail) {
        Optional<TextNode> written = fields.optional("extend");
        ParameterList others = trees.finish(
                Keys.EXTEND, List.of(), List.of(), TreeReader.fields(written.orElse(Mapping.EMPTY), "a list"), trail);
        Map<String, ParameterList> lists = new HashMap<>();
        for (Extension extension : Extension.values()) {
            if (!Extension.LABELS.contains(extension) && extension.suits(type) && fields.has(extension.field)) {
                List<TextNode> items =
                        extension.isSingle() ? List.of(fields.get(extension.field)) : fields.list(extension.field);
                lists.put(extension.field, list(extension, items, trail));
            }
        }
        labels(fields.list(SequenceWriter.BRANCHES), type, others, trail)
                .ifPresent(list -> lists.put(SequenceWriter.BRANCHES, list));
        List<ParameterList> ordered = new ArrayList<>();
        for (String field : fields.mapping().keys()) {
            Optional.ofNullable(lists.get(field)).ifPresent(ordered::add);
        }
        return ordered.isEmpty() && written.isEmpty()
                ? Optional.empty()
                : Optional.of(new ParameterList(Keys.EXTEND, others.objects(), Parts.joined(ordered, others.lists())));
    }

    /** The list that holds what stands beside the links. Either all branches have one sort of label, or none has. */
    private Optional<ParameterList> labels(
            List<TextNode> branches, ElementType type, ParameterList others, Trail trail) {
        List<Extension> possible =
                Extension.LABELS.stream().filter(label -> label.suits(type)).toList();
        Extension used = null;
        for (TextNode branch : branches) {
            if (branch instanceof Mapping) {
                Fields fields =
                        Fields.of(branch, "a branch of a " + type.name()).ignore(SequenceWriter.NODE);
                for (Extension label : possible) {
                    if (fields.has(label.field) && used != null && used != label) {
                        throw branch.error("this branch has a " + label.field + " and another has a " + used.field
                                + "; use one sort");
                    }
                    used = fields.has(label.field) ? label : used;
                }
                fields.refuseOthers();
            }
        }
        if (used == null
                && possible.contains(Extension.VALUES)
                && !branches.isEmpty()
                && others.list(Keys.FLOAT_ARRAY).isEmpty()) {
            used = Extension.VALUES;
        }
        if (used == null) {
            return Optional.empty();
        }
        List<TextNode> items = new ArrayList<>();
        for (TextNode branch : branches) {
            Optional<TextNode> label = branch instanceof Mapping mapping ? mapping.get(used.field) : Optional.empty();
            if (label.isEmpty() && used != Extension.VALUES) {
                throw branch.error("this branch needs a " + used.field + ", as the others have: {node: ..., "
                        + used.field + ": ...}");
            }
            items.add(label.orElse(Extension.USUAL_VALUE));
        }
        return Optional.of(list(used, items, trail));
    }

    private ParameterList list(Extension extension, List<TextNode> items, Trail extend) {
        Trail trail = extend.list(extension.key);
        List<ParameterObject> objects = new ArrayList<>();
        switch (extension) {
            case FRAMES, TRIGGERS, HOLDS, RANGES -> {
                for (TextNode item : items) {
                    int key = KeyNames.hash(extension.objectStem + objects.size());
                    objects.add(trees.object(
                            key,
                            List.of(),
                            extension == Extension.RANGES ? bounds(item) : item,
                            extension.types,
                            trail));
                }
            }
            default -> {
                List<ParameterValue> values =
                        items.stream().map(item -> value(extension, item)).toList();
                objects.add(new ParameterObject(
                        KeyNames.hash(extension.objectStem + 0),
                        extension == Extension.FLAG
                                ? List.of(new Parameter(Keys.TYPE_INDEX, values.get(0)))
                                : Parts.numbered("Value", values)));
            }
        }
        return new ParameterList(extension.key, objects, List.of());
    }

    /** A null stands for a bound that the file leaves out. */
    private static Mapping bounds(TextNode range) {
        if (!(range instanceof Sequence list) || list.items().size() != 2) {
            throw range.expected("a range such as [0, 1.5]");
        }
        List<Mapping.Entry> bounds = Stream.of(
                        new Mapping.Entry("Start", list.items().get(0)),
                        new Mapping.Entry("End", list.items().get(1)))
                .filter(bound -> !bound.value().isNull())
                .toList();
        return new Mapping(bounds, "", range.line(), range.column());
    }

    private ParameterValue value(Extension extension, TextNode item) {
        return extension == Extension.NUMBERS && item.equals(Scalar.of(Element.DEFAULT_STRING))
                ? ParameterValue.of(Element.DEFAULT_INT)
                : trees.value(item, extension.valueType());
    }
}
