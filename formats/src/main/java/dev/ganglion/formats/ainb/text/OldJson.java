package dev.ganglion.formats.ainb.text;

import dev.ganglion.core.Context;
import dev.ganglion.core.Links;
import dev.ganglion.core.Rule;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.ainb.binary.AinbWriter;
import dev.ganglion.formats.ainb.binary.ExpressionUses;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.text.BlackboardJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;

/** Reads the JSON or YAML of dt-12345/ainb-old, in any of its four generations, by respelling it as the reference's. */
public final class OldJson {
    private static final Map<String, String> NODE_FLAGS = Map.of(
            "Is Precondition Node", "Is Query",
            "Is External AINB", "Is Module",
            "Is Resident Node", "Is Root Node");

    private final Context context;
    private final OldParameters parameters;
    private final OldPlugs plugs;

    /** How each node is linked to, and the same for the queries alone, by their numbers. */
    private final List<TextNode> links = new ArrayList<>();

    private final List<TextNode> queries = new ArrayList<>();

    private OldJson(Mapping tree, Context context) {
        this.context = context;
        parameters = new OldParameters(tree, context);
        plugs = new OldPlugs(context);
    }

    public static Ainb read(Mapping tree, Context context) {
        return new OldJson(tree, context).file(new Respelling(tree, "an AINB file", context));
    }

    private Ainb file(Respelling file) {
        Fields info = Fields.of(file.old.get("Info"), "'Info'").ignore("Magic");
        file.put("Version", info.get("Version"))
                .put("Filename", info.get("Filename"))
                .put("Category", info.get("File Category"));
        info.warnOfOthers(context);
        Version version = AinbJsonReader.version(info.get("Version"));
        context.report(
                Rule.LOST_CONTENT,
                file.old.mapping().place(),
                "the old tool's JSON does not hold inherit modes, vector components, "
                        + (version == Version.V404 ? "state records, enum patches" : "most removals at load")
                        + " or more than one external action of a node; if the file had any, they are lost");
        hashes(file);
        List<TextNode> nodes = file.list("Nodes");
        nodes.forEach(this::number);
        file.put("Commands", Sequence.of(file.list("Commands"), this::command))
                .put(
                        "Nodes",
                        Sequence.of(IntStream.range(0, nodes.size())
                                .mapToObj(i -> node(nodes.get(i), links.get(i)))
                                .toList()))
                .put("Replacement Table", plugs.replacements())
                .put("Modules", Sequence.of(file.list("Modules", "Embedded AINB Files"), this::module));
        Blackboard blackboard = BlackboardJson.OLD_AINB.read(
                file.any("Blackboard Parameters", "Local Blackboard Parameters", "Global Parameters")
                        .orElse(Scalar.NULL),
                AinbWriter.blackboardLayout(version),
                context);
        Ainb ainb = AinbJsonReader.read(file.finish(), context);
        return ExpressionUses.attach(ainb.toBuilder().blackboard(blackboard).build(), parameters.block());
    }

    private void hashes(Respelling file) {
        Fields hashes = Fields.of(file.any("File Hashes").orElse(Mapping.EMPTY), "'File Hashes'");
        hashes.optional("Unknown File Hash").ifPresent(hash -> file.put("Blackboard ID", unquoted(hash)));
        hashes.optional("Unknown Parent File Hash").ifPresent(hash -> file.put("Parent Blackboard ID", unquoted(hash)));
        hashes.warnOfOthers(context);
    }

    private static TextNode unquoted(TextNode node) {
        return Respelling.at(node, Scalar.plain(node.asString()));
    }

    private void number(TextNode node) {
        Fields fields = Fields.of(node, "a node");
        TextNode link = fields.optional("Node Index")
                .filter(index -> context.links() == Links.INDEX)
                .orElse(Scalar.of(links.size()));
        links.add(link);
        if (flags(fields).items().contains(Scalar.of("Is Query"))) {
            queries.add(link);
        }
    }

    private static Sequence flags(Fields node) {
        return Sequence.of(
                node.list("Flags"),
                flag -> Respelling.at(flag, Scalar.of(NODE_FLAGS.getOrDefault(flag.asString(), flag.asString()))));
    }

    /** The first four groups have lost their leading zeros, and the fourth has its two bytes swapped. */
    private static void guid(Respelling owner) {
        owner.any("GUID").ifPresent(node -> {
            String text = node.asString();
            if (!text.matches("\\p{XDigit}{1,8}(-\\p{XDigit}{1,4}){3}-\\p{XDigit}{1,12}")) {
                throw node.expected("a GUID such as 0f8fad5b-d9cb-469f-a165-70867728950e");
            }
            UUID read = UUID.fromString(text);
            long low = read.getLeastSignificantBits();
            long swapped = ((long) Character.reverseBytes((char) (low >>> 48)) << 48) | (low & 0xFFFF_FFFF_FFFFL);
            owner.put("GUID", Scalar.of(new UUID(read.getMostSignificantBits(), swapped).toString()));
        });
    }

    private TextNode command(TextNode node) {
        Respelling command = new Respelling(node, "a command", context)
                .require("Name", "Name")
                .require("Root Node Index", "Left Node Index")
                .rename("Secondary Root Node Index", "Right Node Index");
        guid(command);
        return command.finish();
    }

    private TextNode module(TextNode node) {
        return new Respelling(node, "a module", context)
                .require("Path", "File Path")
                .require("Category", "File Category")
                .require("Instance Count", "Count")
                .finish();
    }

    private TextNode node(TextNode text, TextNode link) {
        Respelling node = new Respelling(text, "a node", context);
        NodeType type = NodeType.values()[node.old.get("Node Type").asIndexIn(Words.NODE_TYPES, "type of node")];
        node.old.ignore("Base Precondition Node");
        guid(node.require("Node Type", "Node Type")
                .rename("Node Index", "Node Index")
                .rename("Name", "Name"));
        Optional<TextNode> properties = node.any("Properties", "Internal Parameters", "Immediate Parameters");
        node.put("Flags", flags(node.old))
                .put("Queries", Sequence.of(node.list("Queries", "Precondition Nodes"), this::query))
                .put("Attachments", attachments(node.list("Attachments"), link))
                .put("Properties", parameters.byType(properties, parameters::property))
                .put(
                        "Parameters",
                        Mapping.builder()
                                .put(
                                        "Inputs",
                                        parameters.byType(node.any("Inputs", "Input Parameters"), parameters::input))
                                .put(
                                        "Outputs",
                                        parameters.byType(node.any("Outputs", "Output Parameters"), parameters::output))
                                .build())
                .put("XLink Actions", actions(node));
        node.any("Plugs", "Linked Nodes")
                .ifPresent(list -> node.put("Plugs", plugs.plugs(list, type, node.old.string("Name", ""), link)));
        node.any(OldParameters.BLACKBOARD_INDEX)
                .ifPresent(index -> context.report(
                        Rule.LOST_CONTENT,
                        index.place(),
                        "a case of this selector took its value from the blackboard, but the old tool did not say"
                                + " which; every case now uses its stored value"));
        return node.finish();
    }

    private TextNode query(TextNode node) {
        int number = node.asInt(0, 0xFFFF);
        return Respelling.at(
                node,
                Scalar.of(
                        number < queries.size()
                                ? queries.get(number).asInt()
                                : links.size() + number - queries.size()));
    }

    private TextNode attachments(List<TextNode> items, TextNode link) {
        List<TextNode> attachments = new ArrayList<>();
        for (TextNode item : items) {
            Respelling attachment = new Respelling(item, "an attachment", context).require("Name", "Name");
            if (attachment.old.bool(OldPlugs.REMOVED, false)) {
                plugs.replace(2, link, attachments.size(), item, null);
            }
            // The text has no debug word, and the old tool derives it so.
            attachments.add(attachment
                    .put(
                            "Debug",
                            Scalar.of(attachment.old.get("Name").asString().contains("Debug") ? 1 : 0))
                    .put(
                            "Properties",
                            parameters.byType(attachment.any("Properties", "Parameters"), parameters::property))
                    .finish());
        }
        return Sequence.of(attachments);
    }

    private static TextNode actions(Respelling node) {
        List<TextNode> actions = new ArrayList<>();
        node.any("XLink Actions")
                .ifPresent(one -> actions.addAll(one instanceof Sequence ? one.asList() : List.of(one)));
        for (Mapping.Entry entry : node.old.table("Entry String")) {
            actions.add(Mapping.builder()
                    .put("Action Slot", entry.name())
                    .put("Action", entry.value())
                    .build());
        }
        return Sequence.of(actions);
    }
}
