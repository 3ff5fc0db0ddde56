package dev.ganglion.formats.asb.named;

import static dev.ganglion.core.declare.Codec.BYTES;
import static dev.ganglion.core.declare.Codec.FLOAT;
import static dev.ganglion.core.declare.Codec.TEXT;
import static dev.ganglion.core.declare.Codec.U16;
import static java.util.Objects.requireNonNull;

import dev.ganglion.core.Bytes;
import dev.ganglion.core.Vector3;
import dev.ganglion.core.declare.Codec;
import dev.ganglion.core.declare.Declaration;
import dev.ganglion.core.declare.NodeLabels;
import dev.ganglion.core.declare.Schema.Order;
import dev.ganglion.core.declare.Schema.Role;
import dev.ganglion.core.declare.Slot;
import dev.ganglion.core.declare.Trees;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.notation.Fields;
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
import dev.ganglion.formats.asb.StateTransition.Condition;
import dev.ganglion.formats.asb.SyncData;
import dev.ganglion.formats.asb.schema.Bodies;
import dev.ganglion.formats.asb.schema.BodyField;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.ChildKind;
import dev.ganglion.formats.asb.schema.MergedEvents;
import dev.ganglion.formats.asb.schema.StateExits;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.named.NamedGroups;
import dev.ganglion.formats.baev.text.Hex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Declares the keys of nodes, which differ by type. */
final class NodeKeys {
    /** The link that a null stands for. */
    static final int NO_NODE = -1;

    private static final String TYPE = "type|kind";
    private static final Node.Marking USUAL_MARKING = new Node.Marking("ASMarking", "ASマーキング", "");

    private final FileKeys file;
    private final ParameterKeys parameters;
    private final NodeLabels labels;

    NodeKeys(FileKeys file) {
        this.file = file;
        parameters = file.parameters;
        labels = file.labels;
    }

    static NodeType typeOf(Fields node) {
        return Words.NODE_TYPE.read(node.get(TYPE));
    }

    /** A link for a field of 16 bits. */
    static int shortLink(int node) {
        return node == NO_NODE ? 0xFFFF : node;
    }

    Node node(Declaration<Node> d) {
        String label = d.key().text();
        parameters.begin(label);
        NodeType type = d.variant(List.of(NodeType.values()), Node::type, NodeKeys::typeOf);
        d.call("a " + type + " node");
        d.required(
                TYPE,
                Codec.choice("node type", List.of(type), Object::toString).as(Role.KIND),
                Node::type,
                "What it does");
        Object[] values = d.model() == null
                ? new Object[BodySchema.fields(type).size()]
                : Bodies.values(d.model().body());
        for (int i = 0; i < values.length; i++) {
            BodyField field = BodySchema.fields(type).get(i);
            Object own = values[i];
            values[i] = d.optional(field.name(), codec(field), any -> own, field.usual(), field.description());
        }
        LinkBlock links = type.isStateEnd() ? LinkBlock.NONE : d.part(Node::links, own -> links(own, type));
        List<SyncData> syncData = d.items(
                "sync-data",
                Codec.<SyncData>struct("sync data", own -> syncData(own, label)).list(),
                Node::syncData,
                "Its fade-in and other extra settings");
        List<String> tags = d.items("tags", Words.TEXTS, Node::tags, "Its tags");
        int stateless = d.optional(
                "no-state-transition",
                Words.FLAG,
                Node::noStateTransition,
                links.exits().isEmpty() ? 1 : 0,
                "True unless it has exits");
        Node.Marking marking = d.nullable(
                "marking", Codec.struct("a marking", "name", NodeKeys::marking), Node::marking, "Its AS marking");
        List<Baev.Group> events = type != NodeType.EVENT && !d.text().has("baev")
                ? null
                : d.nullable(
                        "baev",
                        NamedGroups.GROUP.list(),
                        own -> file.shownEvents.get(MergedEvents.key(own)),
                        "Its groups in the BAEV file");
        Node node = new Node(
                d.guid(Node::guid, file.guids, label),
                Bodies.make(type, values),
                links,
                tags,
                syncData,
                marking,
                stateless);
        if (events != null && d.isSound()) {
            file.merged.add(node, events, d.at("baev"));
        }
        return node;
    }

    @SuppressWarnings("unchecked") // A field's kind says which class its value has.
    private Codec<Object> codec(BodyField field) {
        return (Codec<Object>)
                switch (field.kind()) {
                    case PARAMETER -> parameters.of(field.type());
                    case FLAG -> Words.FLAG;
                    case NUMBER -> Words.of(field.name(), field.words());
                    case TAGS -> Words.TEXTS;
                    case EVENTS ->
                        Codec.<Events>struct(
                                "the stored events",
                                d -> new Events(
                                        d.items("triggers", events(false), Events::triggers, "Moments"),
                                        d.items("holds", events(true), Events::holds, "Stretches")));
                    case BLEND ->
                        Codec.<Body.MaterialBlend>struct(
                                        "a material blend setting",
                                        d -> new Body.MaterialBlend(
                                                d.optional(
                                                        "name",
                                                        TEXT,
                                                        Body.MaterialBlend::name,
                                                        "",
                                                        "The setting's name"),
                                                d.optional(
                                                        "start",
                                                        FLOAT,
                                                        Body.MaterialBlend::start,
                                                        0f,
                                                        "A start or a weight")))
                                .map(Optional::of, blend -> blend.orElse(new Body.MaterialBlend("", 0)));
                };
    }

    private Codec<List<Events.Entry>> events(boolean hold) {
        return Codec.<Events.Entry>struct(hold ? "a hold" : "a trigger", d -> {
                    String name = d.required("name", TEXT, Events.Entry::name, "The event");
                    float start = d.required(hold ? "from|min" : "at", FLOAT, Events.Entry::start, "Its first frame");
                    float end = hold
                            ? d.optional("to|max", FLOAT, Events.Entry::end, -1f, "Its last frame, if it ends")
                            : 0;
                    List<Parameter<?>> values = d.items(
                            "values", parameters.untyped.list(), Events.Entry::values, "5 is an int and 5.0 a float");
                    d.refuse(
                            values.stream().anyMatch(value -> value.value() instanceof Vector3),
                            "values",
                            "expected a bool, an int, a float or a string, found a list");
                    int hash = d.optional("hash", Hex.CODEC, Events.Entry::hash, 0, "A hash of something unknown");
                    int runtime = d.optional(
                            "runtime", Words.NUMBER, Events.Entry::runtime, 0, "A number that the game fills in");
                    return new Events.Entry(name, runtime, hash, start, end, values);
                })
                .list();
    }

    private static Node.Marking marking(Declaration<Node.Marking> d) {
        Predicate<Node.Marking> usual = own -> new Node.Marking(own.type(), own.slot(), "").equals(USUAL_MARKING);
        return new Node.Marking(
                d.always("type", TEXT, own -> usual.test(own) ? null : own.type(), USUAL_MARKING.type(), "Its type"),
                d.always("slot", TEXT, own -> usual.test(own) ? null : own.slot(), USUAL_MARKING.slot(), "Its slot"),
                d.required("name", TEXT, Node.Marking::name, "Its name"));
    }

    private <T> Codec<List<T>> marked(Codec<T> item, int node, String key) {
        return item.marked((place, position) -> file.context.mark(place, "node", node, key, position))
                .list();
    }

    private LinkBlock links(Declaration<LinkBlock> d, NodeType type) {
        int index = d.index();
        List<Child> children = children(d, type);
        // A machine starts in its first state.
        List<Integer> states = d.items(
                "states",
                marked(
                        labels.link(Slot.itemUnless(use -> use.position() == 0 && !isAlone(use, "states"))),
                        index,
                        "states"),
                LinkBlock::states,
                "The states of a State node; it starts in the first");
        List<LinkBlock.Exit> exits = d.items(
                "exits",
                marked(exit(index), index, "exits"),
                LinkBlock::exits,
                "The ways out of this state; a bare node follows at the end");
        Codec<Integer> attached = labels.link(Slot.ITEM.carrying(Graph.Kind.DATA));
        List<Integer> events = d.items(
                "events", marked(attached, index, "events"), LinkBlock::events, "The Event nodes that it times");
        List<Integer> controls = d.items(
                "frame-controls",
                marked(attached, index, "frame-controls"),
                LinkBlock::frameControls,
                "Its FrameController and InitialFrame nodes");
        List<Bytes> unknown =
                d.items("unknown-links", BYTES.list(), LinkBlock::unknown, "Links of unknown meaning, in hex");
        return new LinkBlock(states, unknown, children, exits, events, controls);
    }

    private static boolean isAlone(Slot.Use use, String key) {
        return Fields.of(use.owner(), "a node").list(key).size() == 1;
    }

    /** The children that go by position get keys of their own, so that a list holds only what can be added to. */
    private List<Child> children(Declaration<LinkBlock> d, NodeType type) {
        ChildKind kind = ChildKind.of(type);
        List<Child> stored = d.model() == null ? List.of() : d.model().children();
        List<Child> children = new ArrayList<>();
        if (type == NodeType.BOOL_SELECTOR) {
            Integer yes = positional(d, "if-true", 0, stored, "What plays if the input is true");
            Integer no = positional(d, "if-false", 1, stored, "What plays otherwise");
            boolean more =
                    Trees.get(d.text().mapping(), List.of("children", "0")).isPresent();
            Stream.of(yes, no)
                    .limit(no != null || more ? 2 : yes != null ? 1 : 0)
                    .forEach(link -> children.add(new Child.Plain(link != null ? link : NO_NODE)));
        }
        Child.Otherwise last =
                !stored.isEmpty() && stored.get(stored.size() - 1) instanceof Child.Otherwise own ? own : null;
        boolean byPosition = type == NodeType.BONE_BLENDER || type == NodeType.SUBTRACT_ANIMATION;
        Slot slot = Slot.itemUnless(use -> byPosition
                || (use.position() == 0
                        && use.owner().get("finish-with-first").isPresent()
                        && !isAlone(use, "children")));
        int first = children.size();
        Codec<Child> child = kind == ChildKind.PLAIN
                ? labels.link(slot).map(Child.Plain::new, Child::node)
                : Codec.struct("a case of this node", own -> child(own, kind));
        Codec<List<Child>> list = child.marked(
                        (place, at) -> file.context.mark(place, "node", d.index(), "children", first + at))
                .list(byPosition ? Order.POSITION : Order.SEQUENCE);
        children.addAll(d.items(
                "children",
                list,
                any -> stored.subList(first, stored.size() - (last == null ? 0 : 1)),
                "Its children, in order"));
        if (kind.hasDefault()) {
            Integer otherwise = positional(d, "otherwise", children.size(), stored, "What plays if no case matches");
            Parameter<?> filler = d.optional(
                    "otherwise-value",
                    parameters.of(kind.caseType()),
                    any -> last == null ? null : last.filler(),
                    kind.usualFiller(),
                    "Stored with that case, and never compared");
            if (otherwise != null || !children.isEmpty()) {
                children.add(new Child.Otherwise(filler, otherwise != null ? otherwise : NO_NODE));
            }
        }
        return children;
    }

    private @Nullable Integer positional(
            Declaration<LinkBlock> d, String key, int position, List<Child> stored, String description) {
        Codec<Integer> link = labels.link(Slot.POSITION)
                .marked((place, any) -> file.context.mark(place, "node", d.index(), "children", position));
        return d.nullable(
                key,
                link,
                any -> position < stored.size() ? stored.get(position).node() : null,
                description);
    }

    private Child child(Declaration<Child> d, ChildKind kind) {
        int node = d.last().required("node", labels.link(Slot.ITEM), Child::node, "The child");
        Codec<Parameter<?>> bound = parameters.of(ValueType.FLOAT);
        return switch (kind) {
            case INT_CASE, STRING_CASE ->
                new Child.Case(
                        d.required(
                                "when",
                                parameters.of(kind.caseType()).as(Role.NAME),
                                own -> ((Child.Case) own).value(),
                                "The value that chooses it"),
                        node);
            case WEIGHT ->
                new Child.Weighted(
                        parameters.optional(
                                d, "weight", own -> ((Child.Weighted) own).weight(), 1f, "How likely it is picked"),
                        node);
            case TAG_CASE ->
                new Child.Tagged(
                        d.items("tags", Words.TEXTS, own -> ((Child.Tagged) own).tags(), "The tags that choose it"),
                        node);
            default ->
                new Child.Range(
                        Bodies.p(d.required(
                                "from|min", bound, own -> ((Child.Range) own).min(), "The start of its range")),
                        Bodies.p(d.required(
                                "to|max", bound, own -> ((Child.Range) own).max(), "Its end, which is not part of it")),
                        node);
        };
    }

    private Codec<LinkBlock.Exit> exit(int owner) {
        Codec<Integer> link = labels.link(Slot.ITEM.carrying(Graph.Kind.TRANSITION));
        Codec<LinkBlock.Exit> conditional = Codec.struct("a way out of a state", d -> {
            int next = d.required("node", link, LinkBlock.Exit::node, "The next state");
            return new LinkBlock.Exit(
                    d.part(
                            exit -> requireNonNull(exit.transition()),
                            own -> transition(own, Slot.source(), owner, next)),
                    next);
        });
        return link.map(next -> new LinkBlock.Exit(null, next), LinkBlock.Exit::node)
                .orMapping(conditional, exit -> exit.transition() != null);
    }

    /** A state transition, without its two nodes where they are the expected ones. */
    StateTransition transition(Declaration<StateTransition> d, Slot slot, int owner, int next) {
        int current = end(d, "current", slot, StateTransition::current, owner);
        int target = end(d, "target", slot, StateTransition::target, next);
        List<Condition> conditions = d.items(
                "when",
                Codec.struct("a condition", this::condition).list(),
                NodeKeys::conditions,
                "Up to four conditions, which must all hold");
        d.refuse(
                conditions.size() > StateTransition.CONDITIONS,
                "when",
                "expected at most 4 conditions, found " + conditions.size());
        int check = d.optional(
                "check",
                Words.of("check", List.of("node", "any", "finished")),
                StateTransition::check,
                0,
                "With 'finished', the state must also have finished");
        int toNext = d.optional(
                "to-next",
                Words.FLAG,
                StateTransition::toNext,
                0,
                "Perhaps goes to the next state in place of the target");
        int skip = d.optional("skip", Words.FLAG, StateTransition::skip, 0, "A flag of unknown meaning");
        int unknown = Words.unknown(d, StateTransition::unknown);
        return new StateTransition(
                current,
                target,
                check,
                toNext,
                skip,
                Words.reserved(d, StateTransition::reserved),
                unknown,
                conditions);
    }

    private int end(
            Declaration<StateTransition> d,
            String key,
            Slot slot,
            Function<StateTransition, Integer> get,
            int expected) {
        int node = d.optional(
                key,
                labels.link(slot.carrying(Graph.Kind.TRANSITION)),
                get.andThen(own -> labels.has(own) ? own : expected),
                expected,
                "The state that the record names, if it is not the obvious one");
        Integer bad = d.nullable(
                key + "-index", U16, get.andThen(own -> labels.has(own) ? null : own), "A state that does not exist");
        return bad != null ? bad : shortLink(node);
    }

    private static List<Condition> conditions(StateTransition transition) {
        List<Condition> conditions = new ArrayList<>(transition.conditions());
        while (!conditions.isEmpty() && conditions.get(conditions.size() - 1).equals(new Condition(0, List.of()))) {
            conditions.remove(conditions.size() - 1);
        }
        return conditions;
    }

    private Condition condition(Declaration<Condition> d) {
        boolean used = d.derive(Condition::isUsed, text -> text.has("left") || text.has("right"), true);
        ValueType type = used
                ? d.derive(own -> ValueType.of(own.operands().get(0)), this::operandType, ValueType.FLOAT)
                : ValueType.FLOAT;
        Codec<Parameter<?>> typed = parameters.of(type);
        Parameter<?> left = d.when(used)
                .required(
                        "left",
                        d.model() == null ? typed : parameters.untyped,
                        own -> own.operands().get(0),
                        "The first value");
        int operator =
                d.required("is", Words.of("operator", StateExits.OPERATORS), Condition::operator, "The comparison");
        Parameter<?> right =
                d.when(used).required("right", typed, own -> own.operands().get(1), "The second value");
        return new Condition(operator, used ? List.of(left, right) : List.of());
    }

    private ValueType operandType(Fields condition) {
        TextNode left = condition.get("left");
        ValueType type = parameters.typeOf(left);
        if (type == ValueType.BOOL || type == ValueType.VECTOR) {
            throw left.error("a condition compares floats, ints or strings, and this is a " + type.word());
        }
        boolean widened = type == ValueType.INT
                && left instanceof Scalar
                && condition.get("right") instanceof Mapping right
                && Fields.of(right, "a parameter").has(ParameterKeys.VARIABLE)
                && parameters.typeOf(right) == ValueType.FLOAT;
        return widened ? ValueType.FLOAT : type;
    }

    private SyncData syncData(Declaration<SyncData> d, String label) {
        UUID guid = d.last().guid(SyncData::guid, file.guids, label + " sync " + d.index());
        Codec<Parameter<?>> frames = parameters.of(ValueType.FLOAT);
        SyncData fade = d.maybe(
                own -> own instanceof SyncData.FadeIn found ? found : null,
                own -> new SyncData.FadeIn(
                        guid,
                        Bodies.p(own.required(
                                "fade-in", frames, SyncData.FadeIn::frames, "How many frames the node fades in for")),
                        Words.unknown(own, SyncData.FadeIn::unknown)),
                "fade-in");
        SyncData start = d.when(fade == null)
                .maybe(
                        own -> own instanceof SyncData.Start found ? found : null,
                        own -> new SyncData.Start(
                                guid,
                                Bodies.p(own.required(
                                        "start-frame",
                                        frames,
                                        SyncData.Start::frame,
                                        "Probably where playback starts")),
                                parameters.optional(
                                        own, "start-progress", SyncData.Start::progress, -1f, "The same as a fraction"),
                                parameters.optional(
                                        own,
                                        "start-unknown",
                                        SyncData.Start::unknown,
                                        0f,
                                        "A number of unknown meaning")),
                        "start-frame");
        boolean neither = fade == null && start == null;
        boolean tolerant = d.when(neither).flag("tolerant", any -> true, "Probably passes over a missing clip");
        d.refuse(neither && !tolerant, "", "sync data needs 'fade-in', 'start-frame' or 'tolerant: true'");
        return fade != null ? fade : start != null ? start : new SyncData.Tolerant(guid);
    }
}
