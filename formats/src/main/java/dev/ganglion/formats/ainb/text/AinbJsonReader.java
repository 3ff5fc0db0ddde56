package dev.ganglion.formats.ainb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.notation.Guids;
import dev.ganglion.core.notation.Mistakes;
import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.ModuleEntry;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeLayout;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Replacement;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.ainb.binary.AinbWriter;
import dev.ganglion.formats.ainb.binary.ExpressionUses;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.text.BlackboardJson;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.text.ExbJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Reads the JSON of dt-12345/AINB, in its present spelling and its earlier ones. */
public final class AinbJsonReader {
    private final Context context;
    private final Version version;
    private final String fileName;
    private final Guids guids;
    private final NodeLinks links;
    private final Mistakes mistakes = new Mistakes();
    private final ParameterJsonReader parameters;

    private AinbJsonReader(Fields file, Context context) {
        this.context = context;
        version = version(file.get("Version"));
        fileName = file.get("Filename").asString();
        guids = new Guids(fileName, file.mapping(), "GUID");
        links = NodeLinks.of(file.list("Nodes"), context.links());
        parameters = new ParameterJsonReader(context, links, mistakes);
    }

    public static Ainb read(Mapping tree, Context context) {
        Fields file = Fields.of(tree, "an AINB file");
        return new AinbJsonReader(file, context).file(file);
    }

    /** A version given as a number, or as the text of one. */
    public static Version version(TextNode node) {
        return Numbers.parseWhole(node.asString()).stream()
                .filter(number -> number == (int) number)
                .mapToObj(number -> Version.of((int) number))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow(() -> GanglionException.unsupported(
                        node.place(),
                        "expected AINB version 0x404 (1028), 0x407 (1031) or 0x408 (1032), found " + node.asString()));
    }

    private Ainb file(Fields file) {
        boolean section6C = file.bool("Has Section 0x6C", true);
        List<TextNode> nodes = file.list("Nodes");
        Limits.check(
                nodes.size(), Plug.NO_NODE, "nodes in one file", file.mapping().place());
        Ainb ainb = new Ainb(
                version,
                fileName,
                file.get("Category").asString(),
                u32(file, "Blackboard ID"),
                u32(file, "Parent Blackboard ID"),
                each(file.list("Commands"), "command", (fields, index) -> command(fields)),
                each(nodes, "node", this::node),
                mistakes.or(
                        Blackboard.EMPTY,
                        () -> BlackboardJson.AINB.read(
                                file.optional("Blackboard").orElse(Scalar.NULL),
                                AinbWriter.blackboardLayout(version),
                                context)),
                null,
                each(file.list("Modules"), "module", (fields, index) -> module(fields)),
                each(file.list("Replacement Table"), "replacement", (fields, index) -> replacement(fields)),
                object(file, "Unknown Section 0x58", AinbJsonReader::description),
                Extras.of(file).hint(LayoutHints.usual(section6C), hint -> LayoutHints.layout(hint, section6C)));
        Exb exb =
                mistakes.attempt(() -> ExbJson.read(file.optional("Expressions").orElse(Scalar.NULL), 0, context));
        mistakes.throwIfAny();
        file.warnOfOthers(context);
        return ExpressionUses.attach(ainb, exb);
    }

    private <T> List<T> each(List<TextNode> items, String what, BiFunction<Fields, Integer, T> reader) {
        List<T> list = new ArrayList<>(items.size());
        for (TextNode item : items) {
            Fields fields = Fields.of(item, "a " + what);
            context.mark(item.place(), what, list.size());
            mistakes.attempt(() -> {
                list.add(reader.apply(fields, list.size()));
                fields.warnOfOthers(context);
            });
        }
        return list;
    }

    /** Reads the object under a key; null if it is absent or empty. */
    private <T> @Nullable T object(Fields owner, String key, Function<Fields, T> reader) {
        Optional<TextNode> node = owner.optional(key).filter(found -> !found.isNull() && !found.equals(Mapping.EMPTY));
        if (node.isEmpty()) {
            return null;
        }
        Fields fields = Fields.of(node.get(), "'" + key + "'");
        T value = reader.apply(fields);
        fields.warnOfOthers(context);
        return value;
    }

    private static int u32(Fields fields, String key) {
        return fields.optional(key).map(TextNode::asU32).orElse(0);
    }

    private Command command(Fields fields) {
        String name = fields.get("Name").asString();
        return new Command(
                name,
                guids.of(fields, "command " + name),
                links.position(fields.get("Root Node Index"), 0, 0xFFFF),
                fields.optional("Secondary Root Node Index")
                        .map(link -> links.position(link, -1, 0xFFFE))
                        .orElse(-1));
    }

    private Node node(Fields fields, int index) {
        fields.ignore("Node Index");
        Extras extras = Extras.of(fields);
        NodeType type = NodeType.values()[fields.get("Node Type").asIndexIn(Words.NODE_TYPES, "type of node")];
        String name = type == NodeType.USER_DEFINED ? fields.get("Name").asString() : fields.string("Name", "");
        Node.Builder node = Node.builder(type, name, guids.of(fields, "node " + index))
                .flags(flags(fields, extras))
                .queries(fields.list("Queries", link -> links.position(link, 0, 0x1_FFFF)))
                .attachments(attachments(fields, index))
                .properties(parameters.byType(fields, "Properties", parameters::property, marker(index, "property")))
                .actions(fields.list("XLink Actions", this::action))
                .state(object(fields, "State Info", AinbJsonReader::state))
                .layout(extras.hint(NodeLayout.USUAL, LayoutHints::nodeLayout));
        fields.optional("Queries").ifPresent(list -> context.mark(list.place(), "node", index, "queries"));
        object(
                fields,
                "Parameters",
                sorts -> node.inputs(parameters.byType(sorts, "Inputs", parameters::input, marker(index, "input")))
                        .outputs(parameters.byType(sorts, "Outputs", parameters::output, marker(index, "output"))));
        fields.optional("Plugs")
                .filter(plugs -> !plugs.isNull())
                .ifPresent(plugs -> node.plugs(
                        new PlugJsonReader(context, links, version, node.build()).plugs(plugs, index, mistakes)));
        return node.build();
    }

    private ObjIntConsumer<Place> marker(int node, String sort) {
        return (place, position) -> context.mark(place, "node", node, sort, position);
    }

    private List<Attachment> attachments(Fields fields, int node) {
        List<Attachment> attachments = new ArrayList<>();
        for (TextNode item : fields.list("Attachments")) {
            context.mark(item.place(), "node", node, "attachment", attachments.size());
            attachments.add(parameters.attachment(item));
        }
        return attachments;
    }

    private static Node.Flags flags(Fields fields, Extras extras) {
        int bits =
                extras.content(Words.FLAG_BITS).map(node -> node.asInt(0, 0xFF)).orElse(0) & 0xF0;
        for (TextNode flag : fields.list("Flags")) {
            bits |= 1 << flag.asIndexIn(Words.NODE_FLAGS, "flag");
        }
        return new Node.Flags(bits);
    }

    private Node.ExternalAction action(TextNode node) {
        Fields fields = Fields.of(node, "an external action");
        Node.ExternalAction action = new Node.ExternalAction(
                fields.get("Action Slot").asString(), fields.get("Action").asString());
        fields.warnOfOthers(context);
        return action;
    }

    private static Node.State state(Fields fields) {
        return new Node.State(
                fields.string("Desired State", ""),
                u32(fields, "Unknown04"),
                u32(fields, "Unknown08"),
                u32(fields, "Unknown0C"),
                u32(fields, "Unknown10"));
    }

    private static Ainb.Description description(Fields fields) {
        return new Ainb.Description(
                fields.string("Description", ""),
                u32(fields, "Unknown04"),
                u32(fields, "Unknown08"),
                u32(fields, "Unknown0C"));
    }

    private static ModuleEntry module(Fields fields) {
        return new ModuleEntry(
                fields.get("Path").asString(),
                fields.get("Category").asString(),
                fields.get("Instance Count").asU32());
    }

    private Replacement replacement(Fields fields) {
        if (version == Version.V404) {
            throw fields.mapping().error("version 0x404 has no replacement table; remove the replacements");
        }
        int kind = fields.get("Type").asIndexIn(Words.REPLACEMENTS, "type of replacement");
        int node = links.position(fields.get("Node Index"), 0, 0xFFFF);
        int position =
                fields.get(kind == 2 ? "Attachment Index" : "Child Plug Index").asInt(Short.MIN_VALUE, Short.MAX_VALUE);
        return switch (kind) {
            case 0 -> new Replacement.RemoveChild(node, position);
            case 1 ->
                new Replacement.ReplaceChild(
                        node,
                        position,
                        links.position(fields.get("Replacement Node Index"), Short.MIN_VALUE, Short.MAX_VALUE));
            default -> new Replacement.RemoveAttachment(node, position);
        };
    }
}
