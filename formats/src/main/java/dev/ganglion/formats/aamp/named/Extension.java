package dev.ganglion.formats.aamp.named;

import static dev.ganglion.core.declare.Codec.INT;

import dev.ganglion.core.KeyNames;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Schema;
import dev.ganglion.core.declare.Schema.Order;
import dev.ganglion.core.notation.Mistakes;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The lists in an element's {@code Extend} that the named form spells in its own way. */
enum Extension {
    FRAMES("frames", "FrameCtrl", "FrameCtrl", UsualTypes.FRAMES, "Playback: Rate, StartFrame, EndFrame and so on"),
    TRIGGERS("triggers", "TriggerEvents", "Event", UsualTypes.TRIGGER, "Events at one frame: TypeIndex, Frame, Value"),
    HOLDS(
            "holds",
            "HoldEvents",
            "Event",
            UsualTypes.HOLD,
            "Events over a span: TypeIndex, StartFrame, EndFrame, Value"),
    FLAG("flag", "BitIndex", "BitIndex", UsualTypes.NONE, "The flag that a BoolSelector tests"),
    BONE("bone", "BlenderBone", "BlenderBone", UsualTypes.NONE, "The bone setting of a BoneBlender"),
    STRINGS("strings", "StringArray", "StringArray", UsualTypes.NONE, "The StringArray of a clip"),
    // These four have one item for each child, which stands beside the link to it.
    CASES("case", "StringArray", "StringArray", UsualTypes.NONE, "The string that selects it, or a last 'default'"),
    NUMBERS("number", "IntArray", "IntArray", UsualTypes.NONE, "The int that selects it, or a last 'default'"),
    RANGES("range", "Ranges", "Range", UsualTypes.RANGE, "The inputs for which it is played: [start, end]"),
    VALUES("value", "FloatArray", "FloatArray", UsualTypes.NONE, "Its number in the FloatArray; 1 by default");

    static final List<Extension> LABELS = List.of(CASES, NUMBERS, RANGES, VALUES);
    static final Scalar USUAL_VALUE = Scalar.of(1f);

    final String field;
    final String description;
    final int key;
    final String objectStem;

    @SuppressWarnings("ImmutableEnumChecker") // Its map cannot be changed.
    final UsualTypes types;

    Extension(String field, String list, String objectStem, UsualTypes types, String description) {
        this.description = description;
        this.field = field;
        this.key = KeyNames.hash(list);
        this.objectStem = objectStem;
        this.types = types;
    }

    /** The type of the values, in an extension that is one object of values. */
    ParameterType valueType() {
        return switch (this) {
            case FLAG, NUMBERS -> ParameterType.INT;
            case BONE -> ParameterType.STRING32;
            case VALUES -> ParameterType.F32;
            default -> ParameterType.STRING64;
        };
    }

    /** Whether the field holds one item, and not a list. */
    boolean isSingle() {
        return this == FRAMES || this == FLAG || this == BONE;
    }

    boolean suits(ElementType type) {
        return switch (this) {
            case CASES, NUMBERS, RANGES -> type.chooses();
            case VALUES -> type.kind() == ElementType.Kind.SEQUENCE;
            case STRINGS -> !type.chooses();
            default -> true;
        };
    }

    /** Sorts an element's lists into those that have a field, which go into {@code shown}, and the others. */
    static List<ParameterList> sort(List<ParameterList> lists, Element element, Map<Extension, ParameterList> shown) {
        List<ParameterList> others = new ArrayList<>();
        Set<Integer> seen = new HashSet<>();
        for (ParameterList list : lists) {
            boolean first = seen.add(list.key());
            boolean labelled = LABELS.stream().anyMatch(shown::containsKey);
            Stream.of(values())
                    .filter(each -> first
                            && each.key == list.key()
                            && each.suits(element.type())
                            && each.isUsual(list, element.children().size()))
                    .findFirst()
                    .filter(each -> !(labelled && LABELS.contains(each)))
                    .ifPresentOrElse(each -> shown.put(each, list), () -> others.add(list));
        }
        return others;
    }

    private boolean isUsual(ParameterList list, int children) {
        List<ParameterObject> objects = list.objects();
        List<Parameter> values = objects.size() == 1 ? objects.get(0).parameters() : List.of();
        boolean numbered = objects.size() == 1 && Parts.isNumbered("Value", values, Parameter::key);
        return list.lists().isEmpty()
                && Parts.isNumbered(objectStem, objects, ParameterObject::key)
                && switch (this) {
                    case TRIGGERS, HOLDS -> true;
                    case FRAMES -> objects.size() == 1;
                    case FLAG -> values.size() == 1 && values.get(0).key() == Keys.TYPE_INDEX;
                    case BONE -> numbered && values.size() == 1;
                    case STRINGS -> numbered;
                    case CASES, NUMBERS, VALUES -> numbered && children > 0 && values.size() == children;
                    case RANGES ->
                        children > 0
                                && objects.size() == children
                                && objects.stream().allMatch(Extension::isRange);
                };
    }

    private static boolean isRange(ParameterObject range) {
        List<Integer> keys = range.parameters().stream().map(Parameter::key).toList();
        return keys.equals(
                Stream.of(Keys.START, Keys.END).filter(keys::contains).toList());
    }

    Codec<ParameterList> codec(TypedTree trees, Trail extend) {
        Schema item = List.of(FRAMES, TRIGGERS, HOLDS).contains(this)
                ? trees.parameters(List.of(), types, extend).schema()
                : this == FLAG ? INT.schema() : Schema.TEXT;
        return Codec.of(
                () -> isSingle() ? item : new Schema.Items(item, Order.SEQUENCE, ""),
                node -> list(
                        isSingle() ? List.of(node) : node.isNull() ? List.of() : node.asList(), trees.reader(), extend),
                list -> isSingle() ? items(list, trees.writer()).get(0) : Sequence.of(items(list, trees.writer())),
                new ParameterList(key, List.of(), List.of()));
    }

    /** A null stands for a bound that the file leaves out. */
    List<TextNode> items(ParameterList list, TreeWriter writer) {
        Stream<ParameterObject> objects = list.objects().stream();
        Stream<TextNode> items = switch (this) {
            case FRAMES, TRIGGERS, HOLDS -> objects.map(object -> writer.parameters(object.parameters(), types));
            case RANGES ->
                objects.map(range -> Sequence.of(
                        List.of(Keys.START, Keys.END),
                        bound -> range.get(bound)
                                .map(value -> TreeWriter.value(value, ParameterType.F32))
                                .orElse(Scalar.NULL)));
            default ->
                objects.flatMap(object -> object.parameters().stream())
                        .map(each -> this == NUMBERS && each.value().equals(ParameterValue.of(Element.DEFAULT_INT))
                                ? Scalar.of(Element.DEFAULT_STRING)
                                : TreeWriter.value(each.value(), valueType()));
        };
        return items.toList();
    }

    ParameterList list(List<TextNode> items, TreeReader reader, Trail extend) {
        if (List.of(FRAMES, TRIGGERS, HOLDS, RANGES).contains(this)) {
            return new ParameterList(
                    key,
                    Mistakes.each(items, (item, position) -> {
                        Trail trail = extend.list(key).object(KeyNames.hash(objectStem + position));
                        return new ParameterObject(
                                trail.key(),
                                reader.parameters(List.of(), this == RANGES ? bounds(item) : item, types, trail));
                    }),
                    List.of());
        }
        List<ParameterValue> values = Mistakes.each(
                items,
                (item, position) -> this == NUMBERS && item.equals(Scalar.of(Element.DEFAULT_STRING))
                        ? ParameterValue.of(Element.DEFAULT_INT)
                        : reader.value(item, valueType()));
        List<Parameter> parameters =
                this == FLAG ? List.of(new Parameter(Keys.TYPE_INDEX, values.get(0))) : Parts.numbered("Value", values);
        return new ParameterList(
                key, List.of(new ParameterObject(KeyNames.hash(objectStem + 0), parameters)), List.of());
    }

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
}
