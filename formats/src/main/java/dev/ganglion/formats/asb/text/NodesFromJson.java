package dev.ganglion.formats.asb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.binary.Tables;
import dev.ganglion.formats.asb.check.AsbRules;
import dev.ganglion.formats.asb.schema.Bodies;
import dev.ganglion.formats.asb.schema.BodyField;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.ChildKind;
import dev.ganglion.formats.asb.schema.MergedEvents;
import dev.ganglion.formats.asb.schema.Parameters;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.asb.schema.Versions;
import dev.ganglion.formats.baev.text.BaevJsonReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the nodes of a JSON file. */
final class NodesFromJson {
    private static final List<String> TYPES =
            Arrays.stream(NodeType.values()).map(Words::of).toList();

    final MergedEvents merged = new MergedEvents();

    private final JsonObject.Origin origin;
    private final Context context;
    private final NodeNumbers numbers;
    private final RecordsFromJson records;
    private final Versions traits;
    private final boolean orderHinted;
    private final Map<Integer, List<TextNode>> listedCalculations = new LinkedHashMap<>();

    /** {@code orderHinted} tells whether hints say which parameter has which calculation record. */
    NodesFromJson(JsonObject.Origin origin, NodeNumbers numbers, Versions traits, boolean orderHinted) {
        this.origin = origin;
        this.context = origin.context();
        this.numbers = numbers;
        this.records = new RecordsFromJson(origin, numbers::position);
        this.traits = traits;
        this.orderHinted = orderHinted;
    }

    static NodeType type(TextNode node) {
        return NodeType.values()[node.asIndexIn(TYPES, "node type")];
    }

    Node node(TextNode text, int index) {
        context.mark(text.place(), "node", index);
        JsonObject object = origin.open(text, "a node");
        Fields fields = object.fields.ignore("Node Index");
        NodeType type = type(fields.get("Node Type"));
        TextNode bodyText =
                BodySchema.fields(type).isEmpty() ? fields.optional("Body").orElse(Mapping.EMPTY) : fields.get("Body");
        JsonObject body = origin.open(bodyText, "the body of a " + Words.of(type) + " node");
        Node node = new Node(
                object.guid(),
                body(type, body, index),
                links(type, body, index),
                object.texts("Tags"),
                fields.list("Sync Controls", records::syncData),
                fields.optional("ASMarking").map(RecordsFromJson::marking).orElse(null),
                object.flag("No State Transition"));
        body.done(node);
        fields.optional("BAEV Events")
                .ifPresent(events ->
                        merged.add(node, fields.list("BAEV Events", new BaevJsonReader(context)::group), events));
        List<TextNode> listed = fields.list("Calc Controllers");
        object.done(node);
        if (listed.isEmpty()) {
            return node;
        }
        Mapping reconciled = orderHinted ? null : withListedCalculations(text.asMapping(), node, listed);
        if (reconciled != null) {
            return new NodesFromJson(new JsonObject.Origin(origin.fileName(), Context.create()), numbers, traits, true)
                    .node(reconciled, index);
        }
        listedCalculations.put(index, listed);
        return node;
    }

    /**
     * JSON shows a calculation twice, and the peer reads only the node's list. So where the two differ, the text of the
     * node is given with the listed records put into its body; otherwise null.
     */
    private @Nullable Mapping withListedCalculations(Mapping text, Node node, List<TextNode> listed) {
        List<Source> inline = new ArrayList<>();
        Parameters.ofBody(node, parameter -> {
            if (parameter.source() instanceof Source.Calculation) {
                inline.add(parameter.source());
            }
        });
        RecordsFromJson quiet =
                new RecordsFromJson(new JsonObject.Origin(origin.fileName(), Context.create()), numbers::position);
        List<Source.Calculation> own = listed.stream().map(quiet::calculation).toList();
        if (own.size() != inline.size() || new HashSet<Source>(own).equals(new HashSet<>(inline))) {
            return null;
        }
        context.report(
                AsbRules.CALCULATION_COPY,
                listed.get(0).place(),
                "'Calc Controllers' differs from the copy in the body; the list is used, as in other tools");
        Fields body = Fields.of(Fields.of(text, "a node").get("Body"), "a body");
        Iterator<TextNode> next = listed.iterator();
        List<String> keys = new ArrayList<>();
        BodySchema.fields(node.type()).forEach(field -> keys.add(field.json()));
        Mapping changed = replaced(body.mapping(), keys, next);
        List<String> childKeys = List.of("Condition Min", "Condition Max", "Weight");
        List<TextNode> children = body.list(
                "Child Nodes", child -> child instanceof Mapping mapping ? replaced(mapping, childKeys, next) : child);
        return text.with("Body", changed.with("Child Nodes", Sequence.of(children)));
    }

    private static Mapping replaced(Mapping owner, List<String> keys, Iterator<TextNode> records) {
        Mapping changed = owner;
        for (String key : keys) {
            if (owner.get(key).orElse(Scalar.NULL) instanceof Mapping copy
                    && copy.get("Parameter").isPresent()
                    && records.hasNext()) {
                TextNode select = copy.get("Select Flag").orElse(Scalar.of(0));
                changed = changed.with(key, records.next().asMapping().with("Select Flag", select));
            }
        }
        return changed;
    }

    /** Reports listed calculations that the finished model does not have. */
    void reportIgnoredCalculations(Asb model) {
        if (listedCalculations.isEmpty()) {
            return;
        }
        Tables tables = Tables.of(model);
        listedCalculations.forEach((index, listed) -> {
            Set<Source.Calculation> kept = new HashSet<>(tables.calculationsOf(index));
            for (TextNode each : listed) {
                if (!kept.contains(records.calculation(each))) {
                    context.report(
                            AsbRules.CALCULATION_COPY,
                            each.place(),
                            "no parameter of this node has this calculation, so it is left out");
                }
            }
        });
    }

    private Body body(NodeType type, JsonObject body, int index) {
        List<BodyField> fields = BodySchema.fields(type);
        Object[] values = new Object[fields.size()];
        for (int i = 0; i < values.length; i++) {
            BodyField field = fields.get(i);
            String key = field.json();
            Optional<TextNode> text = body.fields.optional(key);
            if (text.isPresent() && text.get() instanceof Mapping) {
                context.mark(text.get().place(), "node", index, field.name());
            }
            // Sources differ on which of the unknown fields the early versions have.
            boolean optional = field.kind() == BodyField.Kind.BLEND || (!traits.later() && key.startsWith("Unknown"));
            values[i] = text.isEmpty() && optional ? field.usual() : field(field, body);
        }
        return Bodies.make(type, values);
    }

    private Object field(BodyField field, JsonObject body) {
        String key = field.json();
        return switch (field.kind()) {
            case PARAMETER -> body.parameter(key, field.type());
            case FLAG -> body.flag(key);
            case NUMBER -> body.word(key, Words.of(field));
            case TAGS -> body.texts(key);
            case EVENTS -> records.events(body.fields.get(key));
            case BLEND -> Optional.of(records.blend(body.fields.get(key)));
        };
    }

    private LinkBlock links(NodeType type, JsonObject body, int index) {
        List<TextNode> texts = marked(body, "Child Nodes", index, "children");
        List<Child> children = new ArrayList<>();
        for (TextNode text : texts) {
            children.add(child(type, text, children.size(), children.size() == texts.size() - 1));
        }
        if (type == NodeType.BOOL_SELECTOR && isSwapped(texts)) {
            Collections.reverse(children);
        }
        return new LinkBlock(
                indices(marked(body, "State Connections", index, "states")),
                body.notes.list("Unknown Links", TextNode::asBytes),
                children,
                marked(body, "State Transitions", index, "exits").stream()
                        .map(this::exit)
                        .toList(),
                indices(marked(body, "Events", index, "events")),
                indices(marked(body, "Frame Controls", index, "frame-controls")));
    }

    private static boolean isSwapped(List<TextNode> children) {
        return children.size() == 2
                && children.get(0).asMapping().get("Condition False").isPresent()
                && children.get(1).asMapping().get("Condition True").isPresent();
    }

    private List<TextNode> marked(JsonObject body, String key, int index, String group) {
        List<TextNode> links = body.fields.list(key);
        for (int i = 0; i < links.size(); i++) {
            context.mark(links.get(i).place(), "node", index, group, i);
        }
        return links;
    }

    private List<Integer> indices(List<TextNode> links) {
        return links.stream().map(numbers::link).toList();
    }

    private Child child(NodeType parent, TextNode text, int position, boolean last) {
        ChildKind kind = ChildKind.of(parent);
        if (kind == ChildKind.PLAIN && parent != NodeType.BOOL_SELECTOR) {
            return new Child.Plain(numbers.link(text));
        }
        JsonObject object = origin.open(text, "a child of a " + Words.of(parent));
        Fields fields = object.fields;
        if (kind == ChildKind.PLAIN) {
            String usual = position == 0 ? "Condition True" : "Condition False";
            String other = position == 0 ? "Condition False" : "Condition True";
            return object.done(new Child.Plain(numbers.link(fields.get(fields.has(other) ? other : usual))));
        }
        int node = numbers.link(fields.get("Node Index"));
        if (kind.hasDefault() && fields.has("Default") != last) {
            throw text.error(
                    last
                            ? "the game takes a selector's last child for the default, so this needs the key 'Default'"
                            : "the game takes a selector's last child for the default, so move this one to the end");
        } else if (kind.hasDefault() && last) {
            return object.done(new Child.Otherwise(object.parameter("Default", kind.caseType()), node));
        }
        return object.done(
                switch (kind) {
                    case INT_CASE, STRING_CASE -> new Child.Case(object.parameter("Condition", kind.caseType()), node);
                    case WEIGHT -> new Child.Weighted(object.parameter("Weight", ValueType.FLOAT), node);
                    case TAG_CASE -> new Child.Tagged(object.texts("Tags"), node);
                    default ->
                        new Child.Range(
                                object.parameter("Condition Min", ValueType.FLOAT),
                                object.parameter("Condition Max", ValueType.FLOAT),
                                node);
                });
    }

    private LinkBlock.Exit exit(TextNode text) {
        JsonObject object = origin.open(text, "a way out of a state");
        TextNode transition = object.fields.get("State Transition");
        return object.done(new LinkBlock.Exit(
                transition.equals(Mapping.EMPTY) ? null : records.stateTransition(transition),
                numbers.link(object.fields.get("Node Index"))));
    }
}
