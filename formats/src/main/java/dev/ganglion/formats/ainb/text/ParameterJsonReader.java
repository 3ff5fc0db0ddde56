package dev.ganglion.formats.ainb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Feed;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.ParameterFlags;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ObjIntConsumer;

/** Reads properties, inputs, outputs and attachments. */
final class ParameterJsonReader {
    /** Earlier releases of the reference tool, and the old tool, had the other names. */
    private static final List<String> USES_DEFAULT =
            List.of(Words.USES_DEFAULT, "Pulse TLS", "Affects State", "Pulse Thread Local Storage");

    private static final List<String> IS_OUTPUT = List.of(Words.IS_OUTPUT, "Set Pointer Flag Bit Zero");

    private final Context context;
    private final NodeLinks links;
    private final Mistakes mistakes;

    ParameterJsonReader(Context context, NodeLinks links, Mistakes mistakes) {
        this.mistakes = mistakes;
        this.context = context;
        this.links = links;
    }

    /** Reads an attachment that stands on its own. */
    static Attachment spare(TextNode node) {
        Mistakes mistakes = new Mistakes();
        Attachment attachment =
                new ParameterJsonReader(Context.create(), NodeLinks.POSITIONS, mistakes).attachment(node);
        mistakes.throwIfAny();
        return attachment;
    }

    Attachment attachment(TextNode node) {
        Fields fields = Fields.of(node, "an attachment");
        Attachment attachment = new Attachment(
                fields.get("Name").asString(),
                fields.optional("Debug").map(TextNode::asU32).orElse(0),
                byType(fields, "Properties", this::property, (place, index) -> {}));
        fields.warnOfOthers(context);
        return attachment;
    }

    /** Reads the object of types under a key, which may be absent. Each item's place is told with its position. */
    <P> List<P> byType(
            Fields owner, String key, BiFunction<Fields, ParameterType, P> reader, ObjIntConsumer<Place> places) {
        Optional<TextNode> node = owner.optional(key).filter(found -> !found.isNull());
        if (node.isEmpty()) {
            return List.of();
        }
        Fields types = Fields.of(node.get(), "'" + key + "'");
        List<P> list = new ArrayList<>();
        for (ParameterType type : ParameterType.values()) {
            for (TextNode item : types.list(Words.TYPES.get(type.ordinal()))) {
                Fields fields = Fields.of(item, "a parameter");
                places.accept(item.place(), list.size());
                mistakes.attempt(() -> {
                    list.add(reader.apply(fields, type));
                    fields.warnOfOthers(context);
                });
            }
        }
        types.warnOfOthers(context);
        return list;
    }

    Property property(Fields fields, ParameterType type) {
        Extras extras = Extras.of(fields);
        return new Property(
                fields.get("Name").asString(), value(fields, type, extras), binding(fields), flags(fields, extras));
    }

    Input input(Fields fields, ParameterType type) {
        String name = fields.get("Name").asString();
        ParameterValue value = value(fields, type, Extras.of(fields));
        Feed feed = fields.has("Sources")
                ? new Feed.Multi(fields.list("Sources", this::multiSource))
                : source(fields, -99, 0x7FFF);
        boolean setsBlackboard = fields.bool("Is Set Blackboard", false);
        if (setsBlackboard && feed instanceof Feed.Multi) {
            throw fields.get("Is Set Blackboard").error("an input with 'Sources' cannot set a blackboard entry");
        }
        return new Input(name, value, feed, setsBlackboard);
    }

    private Source multiSource(TextNode node) {
        Fields fields = Fields.of(node, "a source");
        Source source = source(fields, Short.MIN_VALUE, 0xFFFF);
        fields.warnOfOthers(context);
        return source;
    }

    private Source source(Fields fields, int lowestNode, int highestOutput) {
        return new Source(
                links.position(fields.get("Node Index"), lowestNode, Short.MAX_VALUE),
                fields.integer("Output Index", 0, highestOutput, 0),
                binding(fields),
                flags(fields, Extras.of(fields)));
    }

    Output output(Fields fields, ParameterType type) {
        return new Output(
                fields.get("Name").asString(),
                type,
                type == ParameterType.POINTER ? fields.get("Classname").asString() : "",
                fields.bool(Words.IS_OUTPUT, false));
    }

    private static ParameterValue value(Fields fields, ParameterType type, Extras extras) {
        String key = "Default Value";
        EnumPatch patch = extras.patch();
        if (patch != null && type != ParameterType.INT) {
            throw fields.get(Hints.KEY).error("only an int can be an enum value, and this is a " + type);
        }
        return switch (type) {
            case INT -> new ParameterValue.Int(fields.get(key).asInt(), patch);
            case BOOL -> ParameterValue.of(fields.get(key).asBoolean());
            case FLOAT -> ParameterValue.of(fields.get(key).asFloat());
            case STRING -> ParameterValue.of(fields.get(key).asString());
            case VECTOR -> ParameterValue.of(fields.get(key).asVector());
            case POINTER -> {
                if (!fields.optional(key).map(TextNode::isNull).orElse(true)) {
                    throw fields.get(key).expected("null, since a pointer has no value");
                }
                yield new ParameterValue.Pointer(fields.get("Classname").asString());
            }
        };
    }

    private static Binding binding(Fields fields) {
        Optional<TextNode> expression = fields.optional("Expression Index");
        Optional<TextNode> entry = fields.optional("Blackboard Index");
        Optional<TextNode> component = fields.optional("Vector Component");
        if (expression.isPresent() && entry.isPresent()) {
            throw entry.get().error("a parameter takes an 'Expression Index' or a 'Blackboard Index', not both");
        }
        if (component.isPresent() && entry.isEmpty()) {
            throw component.get().error("a 'Vector Component' needs a 'Blackboard Index'");
        }
        if (entry.isPresent()) {
            int axis = component
                    .map(node -> node.asIndexIn(Words.COMPONENTS, "component") + 1)
                    .orElse(0);
            return new Binding.ToBlackboard(entry.get().asInt(0, 0xFFFF), Binding.Component.values()[axis]);
        }
        return expression.map(node -> Binding.expression(node.asInt(0, 0xFFFF))).orElse(Binding.NONE);
    }

    private static ParameterFlags flags(Fields fields, Extras extras) {
        ParameterFlags flags = new ParameterFlags(new ParameterFlags(extras.flagBits()).unknown());
        for (TextNode flag : fields.list("Flags")) {
            boolean usesDefault = USES_DEFAULT.contains(flag.asString());
            if (!usesDefault && !IS_OUTPUT.contains(flag.asString())) {
                throw flag.error(
                        Spelling.unknown("flag", flag.asString(), List.of(Words.USES_DEFAULT, Words.IS_OUTPUT)));
            }
            flags = flags.with(usesDefault ? ParameterFlags.USES_DEFAULT : ParameterFlags.IS_OUTPUT, true);
        }
        return flags;
    }
}
