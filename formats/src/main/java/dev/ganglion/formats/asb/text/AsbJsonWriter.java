package dev.ganglion.formats.asb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.bytes.ByteReader;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Child;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.asb.Events;
import dev.ganglion.formats.asb.LinkBlock;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Sections;
import dev.ganglion.formats.asb.Select;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.binary.AsbWriter;
import dev.ganglion.formats.asb.binary.Tables;
import dev.ganglion.formats.asb.schema.Bodies;
import dev.ganglion.formats.asb.schema.BodyField;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.MergedEvents;
import dev.ganglion.formats.asb.schema.Parameters;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.asb.schema.Versions;
import dev.ganglion.formats.baev.Baev;
import dev.ganglion.formats.baev.text.BaevJsonWriter;
import dev.ganglion.formats.blackboard.text.BlackboardJson;
import dev.ganglion.formats.exb.text.AsbExbJson;
import dev.ganglion.formats.hints.Hints;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Writes the JSON of dt-12345/asb, with the keys in that tool's order. */
public final class AsbJsonWriter {
    private final Asb model;
    private final Context context;
    private final JsonWriter json;
    private final Members.Sink sink;
    private final RecordsToJson records;
    private final Versions traits;
    private final Tables tables;
    private final Map<Integer, List<Baev.Group>> merged;

    private AsbJsonWriter(Asb model, Context context) {
        this.model = model;
        this.context = context;
        this.json = new JsonWriter(4, 1024 + 700 * model.nodes().size());
        this.sink = new Members.Sink(json, model.name(), context);
        this.records = new RecordsToJson(sink);
        this.traits = Versions.of(model.version());
        this.tables = Tables.of(model);
        this.merged = MergedEvents.shown(model, context);
    }

    public static byte[] write(Asb model, Context context) {
        return new AsbJsonWriter(model, context).file();
    }

    private byte[] file() {
        Sections sections = model.sections();
        Optional<AsbWriter.Written> written =
                context.plain() && traits.later() ? Optional.empty() : AsbWriter.trial(model, List.of());
        Members root = sink.begin();
        json.key("Metadata");
        sink.begin()
                .text("Filename", model.name())
                .text("Version", model.version().toString().toLowerCase(Locale.ROOT))
                .flag("HasASNodeBaev", model.events() == null ? 0 : 1)
                .end();
        BlackboardJson.ASB.write(json.key("Blackboard"), model.blackboard(), context);
        root.list("Bone Groups", sections.boneGroups(), this::boneGroup);
        AsbExbJson.write(json.key("Expressions"), model.expressions(), Parameters.expressionUses(model), context);
        root.list("Partials", sections.partials(), this::partial);
        root.list("Transitions", sections.transitions(), this::transitionGroup);
        root.list("Valid Tags", sections.validTags(), json::value);
        if (!traits.later()) {
            json.key("Enum Resolve").beginArray();
            written.ifPresent(this::enumResolve);
            json.endArray();
        }
        root.list("Commands", model.commands(), this::command);
        json.key("Nodes").beginArray();
        for (int i = 0; i < model.nodes().size(); i++) {
            node(model.nodes().get(i), i);
        }
        json.endArray();
        hints(new LayoutJson(model, written), written);
        root.end();
        return json.toBytes();
    }

    private void hints(LayoutJson layout, Optional<AsbWriter.Written> written) {
        Sections sections = model.sections();
        boolean unknown = sections.transitionsUnknown() != 0 && sink.keeps("the unknown number before the transitions");
        boolean states = !sections.stateTable().isEmpty() && sink.keeps("the state transitions of this version");
        boolean sizes = !sections.otherSizes().isEmpty() && sink.keeps("which bodies have their other size");
        // With hints, the parameters name their own enum values, and the list of offsets is only for the peer.
        boolean patches = written.filter(trial -> !trial.patches().isEmpty()).isPresent();
        if (context.plain() || !(unknown || states || sizes || patches || !layout.isEmpty())) {
            return;
        }
        Hints.begin(json.key(Hints.KEY));
        if (unknown) {
            json.key("Transitions Unknown").unsigned(sections.transitionsUnknown());
        }
        if (states) {
            json.key("State Table").array(sections.stateTable(), records::stateTransition);
        }
        if (sizes) {
            json.key("Other Sizes").oneLine().array(sections.otherSizes(), type -> json.value(Words.of(type)));
        }
        layout.write(json);
        json.endObject();
    }

    private void enumResolve(AsbWriter.Written written) {
        ByteReader binary = ByteReader.littleEndian(written.bytes().toArray());
        for (AsbWriter.Patch patch : written.patches()) {
            sink.begin()
                    .number("Patch Offset", patch.offset())
                    .text("Class Name", patch.value().enumClass())
                    .text("Value Name", patch.value().valueName())
                    .number("New Value", binary.s32At(patch.offset()))
                    .end();
        }
    }

    private void boneGroup(Sections.BoneGroup group) {
        sink.begin()
                .text("Name", group.name())
                .number("Unknown", group.unknown())
                .list(
                        "Bones",
                        group.bones(),
                        bone -> sink.begin()
                                .text("Name", bone.name())
                                .real("Unknown", bone.weight())
                                .end())
                .end();
    }

    private void partial(Sections.Partial partial) {
        sink.begin()
                .flag("Is Material Slot", partial.material())
                .text("Name", partial.name())
                .text("Unknown", partial.unknown())
                .list(
                        "Bones",
                        partial.bones(),
                        bone -> sink.begin()
                                .text("Name", bone.name())
                                .number("Unknown 1", bone.bind())
                                .number("Unknown 2", bone.descendants())
                                .end())
                .end();
    }

    private void transitionGroup(Sections.TransitionGroup group) {
        Members object = sink.begin();
        json.key("Unknown").value(group.unknown());
        object.list("Transitions", group.transitions(), this::transition).end();
    }

    private void transition(Sections.Transition transition) {
        sink.begin()
                .text("Current Command", transition.current())
                .text("Next Command", transition.next())
                .text("Parameter Type", Words.of(ValueType.of(transition.value())))
                .flag("Allow Multiple Matches", transition.multipleMatches())
                .text("Parameter", transition.parameter())
                .parameter("Value", transition.value())
                .listUnlessEmpty("Command Group", transition.commandGroup(), json::value)
                .end();
    }

    private void command(Command command) {
        sink.begin()
                .text("Name", command.name())
                .listUnlessEmpty("Tags", command.tags(), json::value)
                .parameter("Unknown 1", command.fadeFrames())
                .parameter("Ignore Same Command", command.ignoreSame())
                .number("Interpolation Type", command.interpolation())
                .guid(command.guid())
                .number("Node Index", command.root())
                .reserved(command.reserved())
                .end();
    }

    private void node(Node node, int index) {
        Members object = sink.begin()
                .number("Node Index", index)
                .text("Node Type", Words.of(node.type()))
                .flag("No State Transition", node.noStateTransition())
                .listUnlessEmpty("Tags", node.tags(), json::value)
                .guid(node.guid());
        if (node.marking() != null) {
            json.key("ASMarking");
            records.marking(node.marking());
        }
        object.listUnlessEmpty("Sync Controls", node.syncData(), records::syncData);
        calculations(node, tables.calculationsOf(index), object);
        if (!node.type().isStateEnd() || node.links().size() > 0) {
            json.key("Body");
            body(node);
        }
        List<Baev.Group> groups =
                node.type() == NodeType.EVENT && !merged.isEmpty() ? merged.get(MergedEvents.key(node)) : null;
        if (groups != null) {
            object.list("BAEV Events", groups, new BaevJsonWriter(json, context)::group);
        }
        object.end();
    }

    @SuppressWarnings("IdentityHashMapUsage") // Equal records may serve parameters with different flags.
    private void calculations(Node node, List<Source.Calculation> claimed, Members object) {
        if (claimed.isEmpty()) {
            return;
        }
        Map<Source, Select> selects = new IdentityHashMap<>();
        Parameters.of(node, parameter -> selects.put(parameter.source(), parameter.select()));
        object.list("Calc Controllers", claimed, record -> {
            Members members = sink.begin().calculation(record);
            Optional.ofNullable(selects.get(record)).ifPresent(members::select);
            members.end();
        });
    }

    private void body(Node node) {
        Members body = sink.begin();
        List<BodyField> fields = BodySchema.fields(node.type());
        String absent = traits.absent(node.type(), model.sections().otherSizes());
        Object[] values = Bodies.values(node.body());
        for (int i = 0; i < values.length; i++) {
            if (!fields.get(i).name().equals(absent)
                    || !values[i].equals(fields.get(i).usual())) {
                field(body, fields.get(i), values[i]);
            }
        }
        LinkBlock links = node.links();
        if (!links.children().isEmpty()) {
            json.key("Child Nodes").beginArray();
            for (int i = 0; i < links.children().size(); i++) {
                child(node.type(), links.children().get(i), i);
            }
            json.endArray();
        }
        body.listUnlessEmpty("State Connections", links.states(), json::unsigned)
                .listUnlessEmpty("State Transitions", links.exits(), this::exit)
                .listUnlessEmpty("Events", links.events(), json::unsigned)
                .listUnlessEmpty("Frame Controls", links.frameControls(), json::unsigned);
        if (!links.unknown().isEmpty()) {
            body.note(
                    "Unknown Links",
                    "the links of the unknown group",
                    () -> json.array(links.unknown(), bytes -> json.value(bytes.toString())));
        }
        body.end();
    }

    private void field(Members body, BodyField field, Object value) {
        switch (field.kind()) {
            case PARAMETER -> body.parameter(field.json(), (Parameter<?>) value);
            case FLAG -> body.flag(field.json(), (int) value);
            case NUMBER -> body.word(field.json(), (int) value, Words.of(field));
            case TAGS -> body.listUnlessEmpty(field.json(), Bodies.tags(value), json::value);
            case EVENTS -> {
                json.key(field.json());
                records.events((Events) value);
            }
            case BLEND -> {
                Body.MaterialBlend blend = Bodies.blend(value);
                if (blend != null) {
                    json.key(field.json());
                    records.blend(blend);
                }
            }
        }
    }

    private void child(NodeType parent, Child child, int position) {
        if (parent == NodeType.BOOL_SELECTOR) {
            sink.begin()
                    .number(position == 0 ? "Condition True" : "Condition False", child.node())
                    .end();
            return;
        } else if (child instanceof Child.Plain) {
            json.unsigned(child.node());
            return;
        }
        Members object = sink.begin();
        if (child instanceof Child.Case each) {
            object.parameter("Condition", each.value());
        } else if (child instanceof Child.Otherwise otherwise) {
            object.parameter("Default", otherwise.filler());
        } else if (child instanceof Child.Range range) {
            object.parameter("Condition Min", range.min()).parameter("Condition Max", range.max());
        } else if (child instanceof Child.Weighted weighted) {
            object.parameter("Weight", weighted.weight());
        } else if (child instanceof Child.Tagged tagged) {
            object.list("Tags", tagged.tags(), json::value);
        }
        object.number("Node Index", child.node()).end();
    }

    private void exit(LinkBlock.Exit exit) {
        Members object = sink.begin();
        json.key("State Transition");
        if (exit.transition() == null) {
            json.beginObject().endObject();
        } else {
            records.stateTransition(exit.transition());
        }
        object.number("Node Index", exit.node()).end();
    }
}
