package dev.ganglion.formats.aamp.named;

import static java.util.Objects.requireNonNull;

import dev.ganglion.core.Context;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.NodeLabels;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Order;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.declare.Slot;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.Shape.LeafType;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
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
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.schema.UsualTypes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Declares an animation sequence as a graph. Whatever is not as the game's files have it stays a plain tree. */
final class SequenceKeys {
    static final String BRANCHES = "branches";
    static final String NODE = "node";

    private static final ElementType UNKNOWN = ElementType.of(-1);

    /** The types that have the same keys. */
    private static final List<List<ElementType>> SORTS =
            List.copyOf(Stream.concat(ElementType.ALL.stream(), Stream.of(UNKNOWN))
                    .collect(Collectors.groupingBy(
                            type -> List.of(type.kind(), type.isBoolSelector(), type.isBoneBlender()),
                            LinkedHashMap::new,
                            Collectors.toList()))
                    .values());

    /** A link to a child, with what an extension holds for that child. */
    private record Branch(TextNode at, int node, @Nullable Extension sort, TextNode label) {}

    private final TypedTree trees;
    private final List<Element> elements;
    private final NodeLabels labels;

    /** The root becomes element 0, and the others keep their order. */
    private SequenceKeys(Declaration<ParameterList> d, TypedTree trees) {
        this.trees = trees;
        elements = d.model() == null ? List.of() : Element.of(d.model());
        List<Mapping.Entry> texts = new ArrayList<>(d.text().table(Named.NODES));
        texts.sort(Comparator.comparing(
                node -> !(d.at("root") instanceof Scalar root && root.text().equals(node.name()))));
        labels = d.model() == null
                ? NodeLabels.of(texts, -1)
                : new NodeLabels(elements.stream().map(Element::id).toList(), -1);
    }

    static ParameterList declare(Declaration<ParameterList> d, int key, TypedTree trees, Context context) {
        SequenceKeys keys = new SequenceKeys(d, trees);
        Codec<List<Parameter>> values =
                trees.parameters(List.of(), UsualTypes.COMMON, Trail.ROOT.object(Keys.COMMON_PARAMS));
        List<Parameter> common = d.nullable(
                "common",
                values,
                own -> own.object(Keys.COMMON_PARAMS)
                        .map(ParameterObject::parameters)
                        .orElse(null),
                "CommonParams");
        Slot root = Slot.of(use ->
                use.owner().get(Named.NODES).orElseThrow().asMapping().entries().size() > 1
                        ? Slot.Removal.REQUIRED
                        : Slot.Removal.POSITION);
        d.nullable(
                "root",
                keys.labels.link(root),
                any -> keys.elements.isEmpty() ? null : 0,
                "Where it starts; by default at the first element");
        Codec<List<Element>> table =
                Codec.struct("the node '%s'", keys::element).byName(Element::id, false);
        List<ParameterList> lists =
                d.always(Named.NODES, table, any -> keys.elements, List.of(), "The elements").stream()
                        .sorted(Comparator.comparingInt(Element::position))
                        .map(Element::list)
                        .toList();
        ParameterList shown = new ParameterList(
                key,
                common == null ? List.of() : List.of(new ParameterObject(Keys.COMMON_PARAMS, common)),
                List.of(new ParameterList(Keys.ELEMENTS, List.of(), lists)));
        NodeLabels.mark(
                context,
                keys.labels.all(),
                () -> Element.of(shown).stream().map(Element::id).toList());
        return trees.members(
                d, own -> Parts.rest(own, List.of(Keys.COMMON_PARAMS), List.of(Keys.ELEMENTS)), shown, Trail.ROOT);
    }

    /** A node with a clip and no class is a skeletal clip. */
    static ElementType typeOf(Fields node) {
        TextNode name = node.has("clip") ? node.optional("class").orElse(Scalar.of("SkeltalAsset")) : node.get("class");
        return name.asString().equals(UNKNOWN.name())
                ? UNKNOWN
                : ElementType.of(name.asIndexIn(ElementType.NAMES, "class"));
    }

    private static List<ElementType> sortOf(ElementType type) {
        return SORTS.stream().filter(sort -> sort.contains(type)).findFirst().orElse(SORTS.get(SORTS.size() - 1));
    }

    private Element element(Declaration<Element> d) {
        List<ElementType> sort = d.variant(SORTS, own -> sortOf(own.type()), text -> sortOf(typeOf(text)));
        ElementType type = d.derive(Element::type, SequenceKeys::typeOf, sort.get(0));
        List<String> names = sort.stream().map(ElementType::name).toList();
        d.nullable(
                "class",
                Codec.choice("class", names, names).as(Role.KIND),
                any -> type.name(),
                "The type; SkeltalAsset if there is only a clip");
        int position = labels.find(d.key().text(), 0);
        int key = KeyNames.hash("Element" + position);
        Trail trail = trees.reader().mark(Trail.ROOT.list(Keys.ELEMENTS).list(key), d.key());
        List<Parameter> first = new ArrayList<>();
        boolean repeatsType = d.derive(
                own -> !isSingle(own, Keys.TYPE_INDEX),
                text -> text.optional("parameters").orElse(null) instanceof Mapping given
                        && given.get("TypeIndex#2").isPresent(),
                false);
        if (type.kind() != ElementType.Kind.UNKNOWN && !repeatsType) {
            first.add(new Parameter(Keys.TYPE_INDEX, ParameterValue.of(type.index())));
        }
        Codec<ParameterValue> name =
                trees.value(LeafType.TEXT, ParameterType.STRING64).as(Role.NAME);
        ParameterValue clip = d.nullable(
                "clip",
                name,
                own -> Trees.value(own.parameters(), Keys.FILE_NAME) instanceof ParameterValue.Str text
                                && isSingle(own, Keys.FILE_NAME)
                        ? text
                        : null,
                "The animation that it plays");
        if (clip != null) {
            first.add(new Parameter(Keys.FILE_NAME, clip));
        }
        Codec<List<Parameter>> values = trees.parameters(first, UsualTypes.ELEMENT, trail.object(Keys.PARAMETERS));
        List<Parameter> more = d.items(
                "parameters",
                values,
                own -> Parts.without(
                        own.parameters(),
                        Parameter::key,
                        first.stream().map(Parameter::key).toList()),
                "Further ones, such as Morph or JudgeOnce");
        List<ParameterObject> objects =
                new ArrayList<>(List.of(new ParameterObject(Keys.PARAMETERS, Parts.joined(first, more))));
        Optional<ParameterList> extend = extensions(d, type, trail, objects);
        Function<Element, ParameterList> rest =
                own -> Parts.rest(own.list(), List.of(Keys.PARAMETERS, Keys.CHILDREN), List.of(Keys.EXTEND));
        return new Element(
                position,
                d.key().text(),
                type,
                trees.members(
                        d, rest, new ParameterList(key, objects, extend.stream().toList()), trail));
    }

    private static boolean isSingle(Element element, int key) {
        return element.parameters().stream()
                        .filter(parameter -> parameter.key() == key)
                        .count()
                == 1;
    }

    /** The fields stand in the order of their lists, which is how that order is kept. This adds the children's object. */
    private Optional<ParameterList> extensions(
            Declaration<Element> d, ElementType type, Trail element, List<ParameterObject> objects) {
        Trail trail = element.list(Keys.EXTEND);
        ParameterList stored =
                d.model() == null ? null : d.model().list().list(Keys.EXTEND).orElse(null);
        Map<Extension, ParameterList> shown = new LinkedHashMap<>();
        List<ParameterList> others =
                stored == null ? List.of() : Extension.sort(stored.lists(), requireNonNull(d.model()), shown);
        Map<String, Extension> fields = new LinkedHashMap<>();
        Stream.of(Extension.values())
                .filter(each -> each.suits(type) && !Extension.LABELS.contains(each))
                .forEach(each -> fields.put(each.field, each));
        Set<String> order = new LinkedHashSet<>(d.text().mapping().keys());
        shown.keySet().forEach(each -> order.add(fields.containsKey(each.field) ? each.field : BRANCHES));
        order.add(BRANCHES);
        order.addAll(fields.keySet());
        List<ParameterList> lists = new ArrayList<>();
        for (String field : order) {
            Extension extension = fields.get(field);
            if (extension != null) {
                Optional.ofNullable(d.nullable(
                                field,
                                extension.codec(trees, trail),
                                any -> shown.get(extension),
                                extension.description))
                        .ifPresent(lists::add);
            } else if (field.equals(BRANCHES)) {
                Codec<List<Branch>> codec = Codec.<Branch>struct(
                                "a branch of a " + type.name(), NODE, own -> branch(own, type))
                        .list(isPositional(type) ? Order.POSITION : Order.SEQUENCE);
                List<Branch> branches = d.nullable(
                        BRANCHES,
                        codec,
                        own -> own.list().object(Keys.CHILDREN).isPresent() ? branches(own, shown) : null,
                        "Its children, in order");
                if (branches != null && d.isSound()) {
                    objects.add(children(branches, element.object(Keys.CHILDREN)));
                    boolean hasOwnValues = d.at("extend") instanceof Mapping extend
                            && new Mistakes()
                                    .or(
                                            false,
                                            () -> trees.list(trail)
                                                    .read(extend)
                                                    .list(Keys.FLOAT_ARRAY)
                                                    .isPresent());
                    labels(branches, type.kind() == ElementType.Kind.SEQUENCE && !hasOwnValues, trail)
                            .ifPresent(lists::add);
                }
            }
        }
        ParameterList rest = d.nullable(
                "extend",
                trees.list(trail),
                any -> stored == null
                                || (others.isEmpty()
                                        && stored.objects().isEmpty()
                                        && !stored.lists().isEmpty())
                        ? null
                        : new ParameterList(Keys.EXTEND, stored.objects(), others),
                "Whatever else is in Extend");
        return rest != null
                ? Optional.of(new ParameterList(Keys.EXTEND, rest.objects(), Parts.joined(lists, rest.lists())))
                : Optional.of(new ParameterList(Keys.EXTEND, List.of(), lists)).filter(any -> !lists.isEmpty());
    }

    private static boolean isPositional(ElementType type) {
        return type.isBoolSelector() || type.isBoneBlender();
    }

    private List<Branch> branches(Element element, Map<Extension, ParameterList> shown) {
        Extension sort =
                Extension.LABELS.stream().filter(shown::containsKey).findFirst().orElse(null);
        List<TextNode> texts = sort == null ? List.of() : sort.items(requireNonNull(shown.get(sort)), trees.writer());
        List<Branch> branches = new ArrayList<>();
        for (Parameter reference : element.children()) {
            Element child = Trees.target(reference, elements);
            branches.add(new Branch(
                    Scalar.NULL,
                    child == null ? -1 : child.position(),
                    sort,
                    sort == null ? Scalar.NULL : texts.get(branches.size())));
        }
        return branches;
    }

    private Branch branch(Declaration<Branch> d, ElementType type) {
        int node = d.required(
                NODE, labels.link(isPositional(type) ? Slot.POSITION : Slot.ITEM), Branch::node, "The child");
        Branch branch = new Branch(d.at(NODE), node, null, Extension.USUAL_VALUE);
        for (Extension sort :
                Extension.LABELS.stream().filter(each -> each.suits(type)).toList()) {
            Codec<TextNode> text = Codec.raw(() -> sort == Extension.CASES ? Schema.TEXT : Schema.ANY)
                    .as(sort == Extension.CASES || sort == Extension.NUMBERS ? Role.NAME : Role.CONTENT);
            TextNode label = d.nullable(
                    sort.field,
                    text,
                    own -> own.sort == sort && !(sort == Extension.VALUES && own.label.equals(Extension.USUAL_VALUE))
                            ? own.label
                            : null,
                    sort.description);
            d.refuse(label != null && branch.sort != null, "", "this branch has two sorts of label; use one sort");
            branch = label == null ? branch : new Branch(branch.at, node, sort, label);
        }
        return branch;
    }

    private ParameterObject children(List<Branch> branches, Trail trail) {
        List<Parameter> references = Parts.numbered(
                "Child",
                branches.stream()
                        .<ParameterValue>map(branch -> ParameterValue.of(branch.node))
                        .toList());
        for (int i = 0; i < branches.size(); i++) {
            trees.reader()
                    .mark(
                            trees.reader()
                                    .mark(trail, branches.get(i).at)
                                    .parameter(references.get(i).key()),
                            branches.get(i).at);
        }
        return new ParameterObject(Keys.CHILDREN, references);
    }

    /** The list that holds what stands beside the links. Either all branches have one sort of label, or none has. */
    private Optional<ParameterList> labels(List<Branch> branches, boolean needsValues, Trail trail) {
        Extension used = branches.stream()
                .map(Branch::sort)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(needsValues && !branches.isEmpty() ? Extension.VALUES : null);
        for (Branch branch : branches) {
            if (used != null && used != Extension.VALUES && branch.sort != used) {
                throw branch.at.error(
                        branch.sort != null
                                ? "this branch has a " + branch.sort.field + " and another has a " + used.field
                                        + "; use one sort"
                                : "this branch needs a " + used.field + ", as the others have: {node: ..., "
                                        + used.field + ": ...}");
            }
        }
        return Optional.ofNullable(used)
                .map(sort -> sort.list(branches.stream().map(Branch::label).toList(), trees.reader(), trail));
    }
}
