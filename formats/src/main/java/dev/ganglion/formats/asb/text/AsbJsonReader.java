package dev.ganglion.formats.asb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Command;
import dev.ganglion.formats.asb.Layout;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Sections;
import dev.ganglion.formats.asb.binary.AsbReader;
import dev.ganglion.formats.asb.binary.AsbWriter;
import dev.ganglion.formats.asb.check.AsbRules;
import dev.ganglion.formats.asb.schema.Games;
import dev.ganglion.formats.asb.schema.Parameters;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.asb.schema.Versions;
import dev.ganglion.formats.baev.text.Hex;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.blackboard.binary.BlackboardLayout;
import dev.ganglion.formats.blackboard.text.BlackboardJson;
import dev.ganglion.formats.exb.text.AsbExbJson;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the JSON of dt-12345/asb. A value takes its type from its field, and from its spelling only where there is none. */
public final class AsbJsonReader {
    private final JsonObject.Origin origin;
    private final Context context;
    private final JsonObject root;
    private final NodeNumbers numbers;

    private AsbJsonReader(TextNode text, String name, Context context) {
        this.context = context;
        this.origin = new JsonObject.Origin(name, context);
        this.root = origin.open(text, "an ASB file");
        this.numbers = new NodeNumbers(root.fields.get("Nodes").asList(), context.links());
    }

    public static Asb read(TextNode text, Context context) {
        Fields top = Fields.of(text, "an ASB file");
        if (top.has("Info") && !top.has("Metadata")) {
            throw GanglionException.unsupported(
                    top.get("Info").place(),
                    "this is the older JSON of dt-12345/asb, which TotkBits also writes, and its GUIDs are garbled."
                            + " Save it as an .asb file with the tool that made it, and convert that file");
        }
        Fields metadata = Fields.of(top.get("Metadata"), "the metadata").ignore("HasASNodeBaev");
        TextNode name = metadata.get("Filename");
        TextNode number = metadata.get("Version");
        metadata.warnOfOthers(context);
        context.mark(name.place(), "name");
        Asb.Version version = Games.version(Hex.bits(number), number.place(), context);
        return new AsbJsonReader(text, name.asString(), context).file(version);
    }

    private Asb file(Asb.Version version) {
        Fields fields = root.fields.ignore("Metadata");
        NodesFromJson reader = new NodesFromJson(origin, numbers, Versions.of(version), root.notes.has("Calculations"));
        Mistakes mistakes = new Mistakes();
        List<Command> commands = mistakes.or(
                List.of(), () -> Mistakes.each(fields.get("Commands").asList(), this::command));
        List<Node> nodes = mistakes.or(List.of(), () -> Mistakes.each(fields.list("Nodes"), reader::node));
        Asb bare = new Asb(
                version,
                origin.fileName(),
                commands,
                nodes,
                mistakes.or(
                        Blackboard.EMPTY,
                        () -> BlackboardJson.ASB.read(fields.get("Blackboard"), BlackboardLayout.ASB, context)),
                null,
                mistakes.or(Sections.EMPTY, this::sections),
                reader.merged.archive(),
                Layout.USUAL);
        Asb whole = bare.withExpressions(mistakes.attempt(
                () -> AsbExbJson.read(fields.get("Expressions"), Parameters.expressionUses(bare), context)));
        mistakes.throwIfAny();
        Asb model = LayoutJson.apply(whole, root.notes);
        reader.reportIgnoredCalculations(model);
        List<TextNode> patches = fields.list("Enum Resolve");
        return root.done(patches.isEmpty() || fields.has(Hints.KEY) ? model : patched(model, patches));
    }

    /** FemBryn/asb-Spl3 lists enum patches by offset, which finds their fields only if nothing has moved. */
    private Asb patched(Asb model, List<TextNode> listed) {
        List<AsbWriter.Patch> patches = new ArrayList<>();
        for (TextNode text : listed) {
            JsonObject row = origin.open(text, "an enum patch");
            row.fields.ignore("New Value");
            patches.add(row.done(new AsbWriter.Patch(
                    Hex.bits(row.fields.get("Patch Offset")),
                    new EnumPatch(row.text("Class Name"), row.text("Value Name")))));
        }
        Optional<Asb> found = AsbWriter.trial(model, patches).flatMap(AsbJsonReader::readIfOnInts);
        context.report(
                found.isPresent() ? AsbRules.ENUM_OFFSETS : Rule.LOST_CONTENT,
                listed.get(0).place(),
                found.isPresent()
                        ? "enum values were matched to their parameters by offset, which is wrong if nodes have moved"
                        : "the offsets in 'Enum Resolve' do not lead to int parameters, so these patches are left out");
        return found.map(read -> read.withEvents(model.events())).orElse(model);
    }

    private static Optional<Asb> readIfOnInts(AsbWriter.Written written) {
        try {
            Asb read = AsbReader.read(written.bytes().toArray(), Context.create());
            List<Parameter<?>> all = new ArrayList<>();
            Parameters.of(read, all::add);
            return all.stream().allMatch(each -> each.extra().patch() == null || each.value() instanceof Integer)
                    ? Optional.of(read)
                    : Optional.empty();
        } catch (GanglionException e) {
            return Optional.empty();
        }
    }

    private Command command(TextNode text, int index) {
        context.mark(text.place(), "command", index);
        JsonObject object = origin.open(text, "a command");
        return object.done(new Command(
                object.text("Name"),
                object.texts("Tags"),
                object.parameter("Unknown 1", ValueType.FLOAT),
                object.parameter("Ignore Same Command", ValueType.BOOL),
                object.number("Interpolation Type"),
                object.guid(),
                numbers.link(object.fields.get("Node Index")),
                object.reserved()));
    }

    private Sections sections() {
        List<Sections.TransitionGroup> transitions = new ArrayList<>();
        root.fields.list("Transitions").forEach(text -> transitions.add(transitionGroup(text, transitions.size())));
        return new Sections(
                transitions,
                root.notes
                        .optional("Transitions Unknown")
                        .map(TextNode::asBits32)
                        .orElse(0),
                root.fields.list("Partials", this::partial),
                root.fields.list("Bone Groups", this::boneGroup),
                root.texts("Valid Tags"),
                root.notes.list("State Table", new RecordsFromJson(origin, numbers::position)::stateTransition),
                root.notes.list("Other Sizes", NodesFromJson::type));
    }

    private Sections.TransitionGroup transitionGroup(TextNode text, int index) {
        JsonObject object = origin.open(text, "a group of transitions");
        List<Sections.Transition> transitions = new ArrayList<>();
        for (TextNode each : object.fields.list("Transitions")) {
            context.mark(each.place(), "transition", index, transitions.size());
            transitions.add(transition(each));
        }
        return object.done(new Sections.TransitionGroup(object.number("Unknown"), transitions));
    }

    private Sections.Transition transition(TextNode text) {
        JsonObject object = origin.open(text, "a transition");
        return object.done(new Sections.Transition(
                object.text("Current Command"),
                object.text("Next Command"),
                object.texts("Command Group"),
                object.flag("Allow Multiple Matches"),
                object.text("Parameter"),
                object.parameter("Value", Words.type(object.fields.get("Parameter Type")))));
    }

    private Sections.Partial partial(TextNode text) {
        JsonObject object = origin.open(text, "a partial");
        return object.done(new Sections.Partial(
                object.text("Name"),
                object.flag("Is Material Slot"),
                object.text("Unknown"),
                object.fields.list("Bones", each -> {
                    JsonObject bone = origin.open(each, "a bone of a partial");
                    int bind = bone.fields.get("Unknown 1").asInt(Short.MIN_VALUE, 0xFFFF) & 0xFFFF;
                    return bone.done(new Sections.PartialBone(bone.text("Name"), bind, bone.u16("Unknown 2")));
                })));
    }

    private Sections.BoneGroup boneGroup(TextNode text) {
        JsonObject object = origin.open(text, "a bone group");
        return object.done(new Sections.BoneGroup(
                object.text("Name"), object.number("Unknown"), object.fields.list("Bones", each -> {
                    JsonObject bone = origin.open(each, "a bone of a group");
                    return bone.done(new Sections.WeightedBone(bone.text("Name"), bone.real("Unknown")));
                })));
    }
}
