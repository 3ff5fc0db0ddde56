package dev.ganglion.formats.asb.graph;

import dev.ganglion.core.Context;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.graph.Condition;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Link;
import dev.ganglion.core.graph.LinkGraph;
import dev.ganglion.core.graph.Term;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.asb.Events;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Select;
import dev.ganglion.formats.asb.SyncData;
import dev.ganglion.formats.asb.schema.Bodies;
import dev.ganglion.formats.asb.schema.BodyField;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.ChildKind;
import dev.ganglion.formats.asb.schema.EventFile;
import dev.ganglion.formats.asb.schema.Parameters;
import dev.ganglion.formats.asb.schema.StateExits;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;

/** The neutral graph of a file. Attached Event nodes and frame controls hang on data edges. */
public final class AsbGraph {
    private final Asb model;
    private final List<String> ids;
    private final Wording wording;
    private final EventFile events;
    private final StateExits exits;
    private final List<Link> all = new ArrayList<>();
    private long cueCount;

    private AsbGraph(Asb model, Context context) {
        this.model = model;
        this.ids = model.nodeIds();
        this.wording = new Wording(model);
        this.events = EventFile.of(model, context);
        this.exits = new StateExits(model);
    }

    public static LinkGraph of(Asb model, Context context) {
        return new AsbGraph(model, context).graph();
    }

    private LinkGraph graph() {
        Ids names = new Ids();
        List<Graph.Entry> entries = new ArrayList<>();
        for (Command command : model.commands()) {
            String name = names.next(command.name());
            if (exists(command.root())) {
                entries.add(new Graph.Entry(name, ids.get(command.root())));
            }
        }
        List<Graph.Node> nodes = new ArrayList<>();
        for (int i = 0; i < ids.size(); i++) {
            nodes.add(node(i));
            links(i);
        }
        return new LinkGraph(entries, nodes, all);
    }

    private boolean exists(int node) {
        return node >= 0 && node < ids.size();
    }

    private Graph.Node node(int index) {
        Node node = model.nodes().get(index);
        Set<Term> terms = new LinkedHashSet<>();
        terms.add(new Term(Term.Kind.CLASS, node.type().toString()));
        List<String> details = new ArrayList<>();
        String title = node.type().toString();
        Parameter<String> clip = node.body() instanceof Body.Animation animation ? animation.clip() : null;
        if (clip != null && !wording.bare(clip).isEmpty()) {
            title = clip.isLiteral() ? clip.value() : "clip named by " + wording.of(clip);
        }
        Parameters.of(node, parameter -> {
            wording.terms(parameter, terms);
            if (parameter.isLiteral() && parameter.value() instanceof String text && !text.isEmpty()) {
                terms.add(new Term(parameter.equals(clip) ? Term.Kind.CLIP : Term.Kind.VALUE, text));
            }
        });
        terms.remove(new Term(
                Term.Kind.VALUE, ChildKind.STRING_CASE.usualFiller().value().toString()));
        fields(node.body(), details);
        for (EventFile.Cue cue : events.cues(node)) {
            Limits.check(++cueCount, Limits.EXPANSION, "events in one graph", Place.ofNode(ids.get(index)));
            details.add(wording.cue(cue));
            terms.add(new Term(Term.Kind.CLASS, cue.name()));
        }
        attachments(node, details, terms);
        return new Graph.Node(ids.get(index), role(node.type()), title, details, List.copyOf(terms), "");
    }

    private void fields(Body body, List<String> details) {
        List<BodyField> fields = BodySchema.fields(body.type());
        Object[] values = Bodies.values(body);
        for (int i = 0; i < values.length; i++) {
            BodyField field = fields.get(i);
            Object value = values[i];
            if (field.name().equals("input") && value instanceof Parameter<?> input) {
                boolean again = input.select() != Select.ON_ENTRY && body instanceof Body.Selector;
                details.add("by " + wording.of(input) + (again ? ", on every tick" : ""));
            } else if (!value.equals(field.usual()) && !field.name().equals("clip") && !(value instanceof Events)) {
                String text = value(field, value);
                details.add(text.equals("true") ? field.name() : field.name() + " = " + text);
            }
        }
    }

    private String value(BodyField field, Object value) {
        return switch (field.kind()) {
            case PARAMETER -> wording.of((Parameter<?>) value);
            case FLAG -> value.equals(1) ? "true" : value.toString();
            case TAGS -> String.join(", ", Bodies.tags(value));
            case BLEND -> Objects.requireNonNull(Bodies.blend(value)).name();
            case NUMBER, EVENTS -> Wording.word((int) value, field.words(), "");
        };
    }

    private void attachments(Node node, List<String> details, Set<Term> terms) {
        for (SyncData data : node.syncData()) {
            if (data instanceof SyncData.FadeIn fade) {
                details.add("fade-in = " + wording.of(fade.frames()));
            }
        }
        if (!node.tags().isEmpty()) {
            details.add("tags: " + String.join(", ", node.tags()));
            node.tags().forEach(tag -> terms.add(new Term(Term.Kind.VALUE, tag)));
        }
        if (node.marking() != null) {
            details.add("marking: " + node.marking().name());
            terms.add(new Term(Term.Kind.VALUE, node.marking().name()));
        }
    }

    private static Graph.Role role(NodeType type) {
        return switch (type) {
            case FLOAT_SELECTOR,
                    STRING_SELECTOR,
                    INT_SELECTOR,
                    BOOL_SELECTOR,
                    RANDOM_SELECTOR,
                    PREVIOUS_TAG_SELECTOR,
                    BONE_POSITION_SELECTOR,
                    ONE_DIMENSIONAL_BLENDER -> Graph.Role.SELECTOR;
            case SKELETAL_ANIMATION, MATERIAL_ANIMATION, BONE_VISIBILITY_ANIMATION, SHAPE_ANIMATION, DUMMY_ANIMATION ->
                Graph.Role.CLIP;
            case SEQUENTIAL -> Graph.Role.SEQUENCE;
            case SIMULTANEOUS, BONE_BLENDER, SUBTRACT_ANIMATION, UNKNOWN_25 -> Graph.Role.PARALLEL;
            case STATE -> Graph.Role.STATE;
            case STATE_END, STATE_END_2, EVENT, FRAME_CONTROLLER, INITIAL_FRAME, ALERT -> Graph.Role.OTHER;
        };
    }

    private void links(int index) {
        Node node = model.nodes().get(index);
        LinkBlock links = node.links();
        String input = wording.input(node.body());
        add(
                index,
                "states",
                links.states(),
                Graph.Kind.CONTROL,
                i -> i == 0 ? Condition.ALWAYS : Condition.of(Condition.Kind.MOMENT, "by a transition"));
        add(
                index,
                "children",
                links.children().stream().map(Child::node).toList(),
                Graph.Kind.CONTROL,
                i -> wording.child(node, input, i));
        add(index, "events", links.events(), Graph.Kind.DATA, i -> Condition.of(Condition.Kind.FEEDS, "events"));
        add(
                index,
                "frame-controls",
                links.frameControls(),
                Graph.Kind.DATA,
                i -> Condition.of(Condition.Kind.FEEDS, "frames"));
        List<LinkBlock.Exit> ways = links.exits();
        add(
                index,
                "exits",
                ways.stream().map(LinkBlock.Exit::node).toList(),
                Graph.Kind.TRANSITION,
                i -> wording.exit(exits.of(index, ways.get(i))));
    }

    private void add(int from, String key, List<Integer> targets, Graph.Kind kind, IntFunction<Condition> conditions) {
        for (int i = 0; i < targets.size(); i++) {
            if (exists(targets.get(i))) {
                Condition condition = conditions.apply(i);
                String slot =
                        key.equals("children") ? ChildKind.slot(model.nodes().get(from), i) : key + "/" + i;
                String type = kind == Graph.Kind.DATA ? condition.words() : Link.Port.FLOW;
                all.add(Link.of(
                        new Link.Port(ids.get(from), slot, type),
                        slot,
                        new Link.Port(ids.get(targets.get(i)), "", type),
                        kind,
                        condition));
            }
        }
    }
}
