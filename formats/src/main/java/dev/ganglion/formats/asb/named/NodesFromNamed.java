package dev.ganglion.formats.asb.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Guids;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.Events;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.StateTransition;
import dev.ganglion.formats.asb.SyncData;
import dev.ganglion.formats.asb.schema.Bodies;
import dev.ganglion.formats.asb.schema.BodyField;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.ChildKind;
import dev.ganglion.formats.asb.schema.MergedEvents;
import dev.ganglion.formats.asb.schema.StateExits;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.baev.named.NamedGroups;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** The reverse of {@link NodesToNamed}. */
final class NodesFromNamed {
    final MergedEvents merged = new MergedEvents();

    private final Guids guids;
    private final List<Mapping.Entry> entries;
    private final Map<String, Integer> positions = new LinkedHashMap<>();
    private final ParametersFromNamed parameters;
    private final Context context;

    NodesFromNamed(Guids guids, List<Mapping.Entry> entries, ParametersFromNamed parameters, Context context) {
        this.guids = guids;
        this.entries = entries;
        this.parameters = parameters;
        this.context = context;
        for (Mapping.Entry entry : entries) {
            if (positions.putIfAbsent(entry.name(), positions.size()) != null) {
                throw entry.key().error("the node '" + entry.name() + "' is repeated. Keep one");
            }
        }
    }

    /** The index of the node that a link names. A null leads nowhere, which is the checker's business. */
    int link(TextNode link) {
        if (link.isNull()) {
            return Keys.NO_NODE;
        }
        Integer position = positions.get(link.asString());
        if (position == null) {
            throw link.error(Spelling.unknown("node", link.asString(), positions.keySet()));
        }
        return position;
    }

    List<Node> all() {
        List<Node> nodes = new ArrayList<>();
        entries.forEach(entry -> nodes.add(node(entry, nodes.size())));
        return nodes;
    }

    private Node node(Mapping.Entry entry, int index) {
        context.mark(entry.key().place(), "node", index);
        parameters.paths.begin(entry.name());
        NodeType type = Keys.nodeType(Fields.of(entry.value(), "a node").get("type"));
        Item item = Item.of(entry.value(), "a " + type + " node");
        Fields fields = item.fields().ignore("type");
        Object[] values = BodySchema.fields(type).stream()
                .map(field -> field(item, field))
                .toArray();
        LinkBlock links = type.isStateEnd() ? LinkBlock.NONE : links(item, type, index);
        List<SyncData> syncData = new ArrayList<>();
        fields.list("sync-data")
                .forEach(each -> syncData.add(syncData(each, entry.name() + " sync " + syncData.size())));
        Node node = new Node(
                guids.of(item.fields(), entry.name()),
                Bodies.make(type, values),
                links,
                item.texts("tags"),
                syncData,
                fields.optional("marking").map(NodesFromNamed::marking).orElse(null),
                item.flag("no-state-transition", links.exits().isEmpty() ? 1 : 0));
        fields.optional("baev").ifPresent(groups -> merged.add(node, fields.list("baev", NamedGroups::read), groups));
        return item.done(node);
    }

    private Object field(Item item, BodyField field) {
        String key = field.name();
        if (!item.fields().has(key)) {
            return field.usual();
        }
        return switch (field.kind()) {
            case PARAMETER -> parameters.required(item, key, field.type());
            case FLAG -> item.flag(key, 0);
            case NUMBER -> item.word(key, field.words());
            case TAGS -> item.texts(key);
            case EVENTS -> {
                Item events = Item.of(item.fields().get(key), "the stored events");
                yield events.done(new Events(
                        events.fields().list("triggers", event -> event(event, false)),
                        events.fields().list("holds", event -> event(event, true))));
            }
            case BLEND -> {
                Item blend = Item.of(item.fields().get(key), "a material blend setting");
                yield blend.done(Optional.of(new Body.MaterialBlend(
                        blend.fields().string("name", ""), blend.fields().f32("start", 0))));
            }
        };
    }

    private Events.Entry event(TextNode node, boolean hold) {
        Item item = Item.of(node, hold ? "a hold" : "a trigger");
        Fields fields = item.fields();
        return item.done(new Events.Entry(
                fields.get("name").asString(),
                item.number("runtime"),
                item.hex("hash"),
                fields.get(hold ? "from" : "at").asFloat(),
                hold ? fields.f32("to", -1) : 0,
                fields.list("values", value -> {
                    if (parameters.typeOf(value) == ValueType.VECTOR) {
                        throw value.expected("a bool, an int, a float or a string");
                    }
                    return parameters.read("values", value, parameters.typeOf(value));
                })));
    }

    private static Node.Marking marking(TextNode node) {
        if (node instanceof Scalar) {
            return new Node.Marking(Keys.MARKING_TYPE, Keys.MARKING_SLOT, node.asString());
        }
        Item item = Item.of(node, "a marking");
        return item.done(new Node.Marking(
                item.fields().string("type", Keys.MARKING_TYPE),
                item.fields().string("slot", Keys.MARKING_SLOT),
                item.fields().get("name").asString()));
    }

    private LinkBlock links(Item item, NodeType type, int index) {
        List<Child> children = children(item, type, index);
        return new LinkBlock(
                marked(item, index, "states", this::link),
                item.fields().list("unknown-links", TextNode::asBytes),
                children,
                marked(item, index, "exits", exit -> exit(exit, index)),
                marked(item, index, "events", this::link),
                marked(item, index, "frame-controls", this::link));
    }

    private <T> List<T> marked(Item item, int index, String key, Function<TextNode, T> reader) {
        List<T> links = new ArrayList<>();
        for (TextNode each : item.fields().list(key)) {
            context.mark(each.place(), "node", index, key, links.size());
            links.add(reader.apply(each));
        }
        return links;
    }

    /** A child that goes by position and is left out leads nowhere, so that the others keep their meaning. */
    private List<Child> children(Item item, NodeType type, int index) {
        Fields fields = item.fields();
        ChildKind kind = ChildKind.of(type);
        List<Child> children = new ArrayList<>();
        if (type == NodeType.BOOL_SELECTOR) {
            int count =
                    fields.has("if-false") || !fields.list("children").isEmpty() ? 2 : fields.has("if-true") ? 1 : 0;
            for (String key : List.of("if-true", "if-false").subList(0, count)) {
                children.add(new Child.Plain(positional(fields, key, index, children.size())));
            }
        }
        children.addAll(marked(item, index, "children", child -> child(child, kind)));
        if (kind.hasDefault()) {
            Parameter<?> filler =
                    parameters.get(item, "otherwise-value", kind.usualFiller().value());
            if (fields.has("otherwise") || !children.isEmpty()) {
                children.add(new Child.Otherwise(filler, positional(fields, "otherwise", index, children.size())));
            }
        }
        return children;
    }

    private int positional(Fields fields, String key, int index, int position) {
        fields.optional(key).ifPresent(link -> context.mark(link.place(), "node", index, "children", position));
        return link(fields.optional(key).orElse(Scalar.NULL));
    }

    private Child child(TextNode node, ChildKind kind) {
        if (kind == ChildKind.PLAIN) {
            return new Child.Plain(link(node));
        }
        Item item = Item.of(node, "a case of this node");
        int target = link(item.fields().get("node"));
        return item.done(
                switch (kind) {
                    case INT_CASE, STRING_CASE ->
                        new Child.Case(parameters.required(item, "when", kind.caseType()), target);
                    case WEIGHT -> new Child.Weighted(parameters.get(item, "weight", 1f), target);
                    case TAG_CASE -> new Child.Tagged(item.texts("tags"), target);
                    default ->
                        new Child.Range(
                                Bodies.p(parameters.required(item, "from", ValueType.FLOAT)),
                                Bodies.p(parameters.required(item, "to", ValueType.FLOAT)),
                                target);
                });
    }

    private LinkBlock.Exit exit(TextNode node, int owner) {
        if (node instanceof Scalar) {
            return new LinkBlock.Exit(null, link(node));
        }
        Item item = Item.of(node, "a way out of a state");
        int next = link(item.fields().get("node"));
        return new LinkBlock.Exit(transition(item, owner, next), next);
    }

    StateTransition transition(Item item, int owner, int next) {
        List<StateTransition.Condition> conditions = item.fields().list("when", this::condition);
        if (conditions.size() > StateTransition.CONDITIONS) {
            throw item.fields().get("when").error("expected at most 4 conditions, found " + conditions.size());
        }
        return item.done(new StateTransition(
                end(item, "current", owner),
                end(item, "target", next),
                item.word("check", Keys.CHECKS),
                item.flag("to-next", 0),
                item.flag("skip", 0),
                item.u16("reserved"),
                item.number("unknown"),
                conditions));
    }

    private int end(Item item, String key, int expected) {
        Fields fields = item.fields();
        return shortLink(fields.integer(
                key + "-index", 0, 0xFFFF, fields.optional(key).map(this::link).orElse(expected)));
    }

    /** A link for a field of 16 bits. */
    static int shortLink(int node) {
        return node == Keys.NO_NODE ? 0xFFFF : node;
    }

    private StateTransition.Condition condition(TextNode node) {
        Item item = Item.of(node, "a condition");
        Fields fields = item.fields();
        int operator = Keys.number(fields.get("is"), StateExits.OPERATORS, "operator");
        if (!fields.has("left") && !fields.has("right")) {
            return item.done(new StateTransition.Condition(operator, List.of()));
        }
        TextNode left = fields.get("left");
        ValueType type = parameters.typeOf(left);
        if (type == ValueType.INT
                && left instanceof Scalar
                && fields.get("right") instanceof Mapping right
                && right.get("var").isPresent()) {
            type = parameters.typeOf(right) == ValueType.FLOAT ? ValueType.FLOAT : type;
        }
        if (type == ValueType.BOOL || type == ValueType.VECTOR) {
            throw left.error("a condition compares floats, ints or strings, and this is a " + type.word());
        }
        return item.done(new StateTransition.Condition(
                operator, List.of(parameters.required(item, "left", type), parameters.required(item, "right", type))));
    }

    private SyncData syncData(TextNode node, String label) {
        Item item = Item.of(node, "sync data");
        UUID guid = guids.of(item.fields(), label);
        if (item.fields().has("fade-in")) {
            return item.done(new SyncData.FadeIn(guid, parameters.get(item, "fade-in", 0f), item.number("unknown")));
        } else if (item.fields().has("start-frame")) {
            return item.done(new SyncData.Start(
                    guid,
                    parameters.get(item, "start-frame", 0f),
                    parameters.get(item, "start-progress", -1f),
                    parameters.get(item, "start-unknown", 0f)));
        } else if (!item.done(item.fields().bool("tolerant", false))) {
            throw node.error("sync data needs 'fade-in', 'start-frame' or 'tolerant: true'");
        }
        return new SyncData.Tolerant(guid);
    }
}
