package dev.ganglion.formats.asb.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Asb;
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
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.named.NamedGroups;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes nodes. */
final class NodesToNamed {
    private final Asb model;
    private final List<String> ids;
    private final ParametersToNamed parameters;
    private final Map<Integer, List<Baev.Group>> merged;

    NodesToNamed(Asb model, ParametersToNamed parameters, Context context) {
        this.model = model;
        this.ids = model.nodeIds();
        this.parameters = parameters;
        this.merged = MergedEvents.shown(model, context);
    }

    Scalar link(int node) {
        return node >= 0 && node < ids.size() ? Scalar.of(ids.get(node)) : Scalar.NULL;
    }

    Mapping all() {
        Entries nodes = new Entries();
        for (int i = 0; i < ids.size(); i++) {
            parameters.paths.begin(ids.get(i));
            nodes.put(ids.get(i), node(model.nodes().get(i), i));
        }
        return nodes.build();
    }

    private Mapping node(Node node, int index) {
        Entries out = new Entries().put("type", Scalar.of(node.type().toString()));
        List<BodyField> fields = BodySchema.fields(node.type());
        Object[] values = Bodies.values(node.body());
        for (int i = 0; i < values.length; i++) {
            if (!values[i].equals(fields.get(i).usual())) {
                field(out, fields.get(i), values[i]);
            }
        }
        LinkBlock links = node.links();
        children(out, node.type(), links.children());
        out.list("states", links.states(), this::link)
                .list("exits", links.exits(), exit -> exit(exit, index))
                .list("events", links.events(), this::link)
                .list("frame-controls", links.frameControls(), this::link)
                .list("unknown-links", links.unknown(), bytes -> Scalar.of(bytes.toString()))
                .list("sync-data", node.syncData(), this::syncData)
                .texts("tags", node.tags())
                .flag(
                        "no-state-transition",
                        node.noStateTransition(),
                        links.exits().isEmpty() ? 1 : 0);
        if (node.marking() != null) {
            out.put("marking", marking(node.marking()));
        }
        List<Baev.Group> groups =
                node.type() == NodeType.EVENT && !merged.isEmpty() ? merged.get(MergedEvents.key(node)) : null;
        if (groups != null) {
            out.put("baev", Sequence.of(groups, NamedGroups::write));
        }
        return out.guid(node.guid()).build();
    }

    private void field(Entries out, BodyField field, Object value) {
        String key = field.name();
        switch (field.kind()) {
            case PARAMETER -> out.put(key, parameters.typed(key, (Parameter<?>) value));
            case FLAG -> out.flag(key, (int) value, 0);
            case NUMBER -> out.word(key, (int) value, field.words());
            case TAGS -> out.texts(key, Bodies.tags(value));
            case EVENTS -> out.put(key, events((Events) value));
            case BLEND -> {
                Body.MaterialBlend blend = Objects.requireNonNull(Bodies.blend(value));
                out.put(
                        key,
                        new Entries()
                                .text("name", blend.name(), "")
                                .real("start", blend.start(), 0)
                                .build());
            }
        }
    }

    private Mapping events(Events events) {
        return new Entries()
                .list("triggers", events.triggers(), event -> event(event, false))
                .list("holds", events.holds(), event -> event(event, true))
                .build();
    }

    private Mapping event(Events.Entry event, boolean hold) {
        return new Entries()
                .put("name", Scalar.of(event.name()))
                .put(hold ? "from" : "at", Scalar.of(event.start()))
                .real("to", hold ? event.end() : -1, -1)
                .list("values", event.values(), value -> parameters.untyped("values", value))
                .hex("hash", event.hash())
                .number("runtime", event.runtime())
                .build();
    }

    private static TextNode marking(Node.Marking marking) {
        if (marking.type().equals(Keys.MARKING_TYPE) && marking.slot().equals(Keys.MARKING_SLOT)) {
            return Scalar.of(marking.name());
        }
        return Mapping.builder()
                .put("type", marking.type())
                .put("slot", marking.slot())
                .put("name", marking.name())
                .build();
    }

    /** The children that go by position get keys of their own, so that a list holds only what can be added to. */
    private void children(Entries out, NodeType type, List<Child> children) {
        List<Child> listed = new ArrayList<>(children);
        for (String key : type == NodeType.BOOL_SELECTOR ? List.of("if-true", "if-false") : List.<String>of()) {
            if (!listed.isEmpty()) {
                out.put(key, link(listed.remove(0).node()));
            }
        }
        Child last = listed.isEmpty() ? null : listed.get(listed.size() - 1);
        out.list(
                "children",
                last instanceof Child.Otherwise ? listed.subList(0, listed.size() - 1) : listed,
                this::child);
        if (last instanceof Child.Otherwise otherwise) {
            out.put("otherwise", link(otherwise.node()));
            parameters.put(
                    out,
                    "otherwise-value",
                    otherwise.filler(),
                    ChildKind.of(type).usualFiller().value());
        }
    }

    private TextNode child(Child child) {
        Entries out = new Entries();
        if (child instanceof Child.Case each) {
            out.put("when", parameters.typed("when", each.value()));
        } else if (child instanceof Child.Range range) {
            out.put("from", parameters.typed("from", range.min())).put("to", parameters.typed("to", range.max()));
        } else if (child instanceof Child.Weighted weighted) {
            parameters.put(out, "weight", weighted.weight(), 1f);
        } else if (child instanceof Child.Tagged tagged) {
            out.texts("tags", tagged.tags());
        } else {
            return link(child.node());
        }
        return out.put("node", link(child.node())).build();
    }

    private TextNode exit(LinkBlock.Exit exit, int owner) {
        if (exit.transition() == null) {
            return link(exit.node());
        }
        return transition(new Entries().put("node", link(exit.node())), exit.transition(), owner, exit.node());
    }

    /** A state transition, without its two nodes where they are the expected ones. */
    Mapping transition(Entries out, StateTransition transition, int owner, int next) {
        end(out, "current", transition.current(), owner);
        end(out, "target", transition.target(), next);
        List<StateTransition.Condition> conditions = new ArrayList<>(transition.conditions());
        StateTransition.Condition unused = new StateTransition.Condition(0, List.of());
        while (!conditions.isEmpty() && conditions.get(conditions.size() - 1).equals(unused)) {
            conditions.remove(conditions.size() - 1);
        }
        return out.list("when", conditions, this::condition)
                .word("check", transition.check(), Keys.CHECKS)
                .flag("to-next", transition.toNext(), 0)
                .flag("skip", transition.skip(), 0)
                .number("unknown", transition.unknown())
                .number("reserved", transition.reserved())
                .build();
    }

    private void end(Entries out, String key, int node, int expected) {
        if (link(node).isNull()) {
            out.put(key + "-index", Scalar.of(node));
        } else if (node != expected) {
            out.put(key, link(node));
        }
    }

    private TextNode condition(StateTransition.Condition condition) {
        Entries out = new Entries();
        if (condition.isUsed()) {
            out.put("left", parameters.untyped("left", condition.operands().get(0)));
        }
        out.put("is", Keys.word(condition.operator(), StateExits.OPERATORS));
        if (condition.isUsed()) {
            out.put("right", parameters.typed("right", condition.operands().get(1)));
        }
        return out.build();
    }

    private TextNode syncData(SyncData data) {
        Entries out = new Entries();
        if (data instanceof SyncData.FadeIn fade) {
            out.put("fade-in", parameters.typed("fade-in", fade.frames())).number("unknown", fade.unknown());
        } else if (data instanceof SyncData.Start start) {
            out.put("start-frame", parameters.typed("start-frame", start.frame()));
            parameters.put(out, "start-progress", start.progress(), -1f);
            parameters.put(out, "start-unknown", start.unknown(), 0f);
        } else {
            out.put("tolerant", Scalar.of(true));
        }
        return out.guid(data.guid()).build();
    }
}
