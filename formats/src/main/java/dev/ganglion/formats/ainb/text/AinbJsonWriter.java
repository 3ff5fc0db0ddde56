package dev.ganglion.formats.ainb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.JsonWriter;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.ModuleEntry;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Replacement;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.blackboard.text.BlackboardJson;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.text.ExbJson;
import dev.ganglion.formats.hints.Hints;

/** Writes the JSON of dt-12345/AINB, with what it lacks under keys named {@code Ganglion}. */
public final class AinbJsonWriter {
    private final Ainb file;
    private final Context context;
    private final JsonWriter json;
    private final Extras.Writer extras;
    private final ParameterJsonWriter parameters;
    private final PlugJsonWriter plugs;

    private AinbJsonWriter(Ainb file, Context context) {
        this.file = file;
        this.context = context;
        json = new JsonWriter(2, 2048 + 2000 * Math.min(file.nodes().size(), Plug.NO_NODE));
        extras = new Extras.Writer(json, context);
        parameters = new ParameterJsonWriter(json, extras);
        plugs = new PlugJsonWriter(json, extras, file);
    }

    public static byte[] write(Ainb file, Context context) {
        return new AinbJsonWriter(file, context).file();
    }

    private byte[] file() {
        json.beginObject().key("Version").value(file.version().number());
        json.key("Filename").value(file.name()).key("Category").value(file.category());
        json.key("Blackboard ID").unsigned(file.blackboardId());
        json.key("Parent Blackboard ID").unsigned(file.parentBlackboardId());
        json.key("Commands").array(file.commands(), this::command);
        json.key("Nodes").beginArray();
        for (int i = 0; i < file.nodes().size(); i++) {
            node(file.nodes().get(i), i);
        }
        json.endArray();
        BlackboardJson.AINB.write(json.key("Blackboard"), file.blackboard(), context);
        Exb exb = file.expressions();
        ExbJson.write(json.key("Expressions"), exb, exb == null ? 0 : exb.instanceCount(), context);
        if (file.version() != Version.V404 || !file.replacements().isEmpty()) {
            json.key("Replacement Table").array(file.replacements(), this::replacement);
        }
        json.key("Modules").array(file.modules(), this::module);
        json.key("Unknown Section 0x58").beginObject();
        Ainb.Description description = file.description();
        if (description != null) {
            json.key("Description").value(description.text());
            unknowns(description.unknown04(), description.unknown08(), description.unknown0C());
        }
        json.endObject().key("Has Section 0x6C").value(file.layout().hasSection6C());
        if (!context.plain()) {
            Hints.write(json, Hints.versioned(LayoutHints.add(Mapping.builder(), file.layout())));
        }
        return json.endObject().toBytes();
    }

    private void unknowns(int first, int second, int third) {
        json.key("Unknown04").unsigned(first).key("Unknown08").unsigned(second);
        json.key("Unknown0C").unsigned(third);
    }

    private void command(Command command) {
        json.beginObject().key("Name").value(command.name());
        json.key("GUID").value(command.guid().toString());
        json.key("Root Node Index").value(command.node());
        if (command.secondaryNode() >= 0) {
            json.key("Secondary Root Node Index").value(command.secondaryNode());
        }
        json.endObject();
    }

    private void node(Node node, int index) {
        json.beginObject()
                .key("Node Type")
                .value(Words.NODE_TYPES.get(node.type().ordinal()));
        json.key("Node Index").value(index).key("Name").value(node.name());
        json.key("GUID").value(node.guid().toString());
        json.key("Flags").beginArray();
        for (int bit = 0; bit < Words.NODE_FLAGS.size(); bit++) {
            if ((node.flags().bits() & (1 << bit)) != 0) {
                json.value(Words.NODE_FLAGS.get(bit));
            }
        }
        json.endArray();
        json.key("Queries").array(node.queries(), query -> json.value((int) query));
        json.key("Attachments").array(node.attachments(), parameters::attachment);
        parameters.byType("Properties", node.properties());
        json.key("Parameters").beginObject();
        parameters.byType("Inputs", node.inputs());
        parameters.byType("Outputs", node.outputs());
        json.endObject().key("XLink Actions").array(node.actions(), this::action);
        Node.State state = node.state();
        if (state != null) {
            json.key("State Info").beginObject().key("Desired State").value(state.desired());
            unknowns(state.unknown04(), state.unknown08(), state.unknown0C());
            json.key("Unknown10").unsigned(state.unknown10()).endObject();
        }
        plugs.plugs(node);
        extras.flagBits(node.title(), node.flags().unknown());
        LayoutHints.add(extras::hint, node.layout());
        extras.endObject();
    }

    private void action(Node.ExternalAction action) {
        json.beginObject().key("Action Slot").value(action.slot());
        json.key("Action").value(action.action()).endObject();
    }

    private void replacement(Replacement replacement) {
        boolean attachment = replacement instanceof Replacement.RemoveAttachment;

        json.beginObject().key("Type").value(Words.REPLACEMENTS.get(replacement.kind()));
        json.key("Node Index").value(replacement.node());
        json.key(attachment ? "Attachment Index" : "Child Plug Index").value(replacement.position());
        if (replacement instanceof Replacement.ReplaceChild replace) {
            json.key("Replacement Node Index").value(replace.newChild());
        }
        json.endObject();
    }

    private void module(ModuleEntry module) {
        json.beginObject().key("Path").value(module.path()).key("Category").value(module.category());
        json.key("Instance Count").unsigned(module.instances()).endObject();
    }
}
