package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.Context;
import dev.ganglion.core.notation.Fields;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeLayout;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Replacement;
import dev.ganglion.formats.ainb.Version;
import dev.ganglion.formats.ainb.graph.BuiltIns;
import dev.ganglion.formats.ainb.text.LayoutHints;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one node, in the steps that let it refer to nodes further on. */
final class NodeReader {
    private final NamedReader file;
    private final Fields fields;
    private final String label;
    private final int index;
    private final Context context;
    private final NodeType type;

    NodeReader(NamedReader file, Mapping.Entry entry, int index) {
        this.file = file;
        this.index = index;
        label = entry.name();
        context = file.context;
        fields = Fields.of(entry.value(), "the node '" + label + "'");
        context.mark(entry.key().place(), "node", index);
        List<String> stated =
                Stream.of("kind", "class", "module").filter(fields::has).toList();
        if (stated.size() != 1) {
            throw entry.key()
                    .error("the node '" + label + "' needs one of 'kind' (built in), 'class' (of the game) and 'module'"
                            + (stated.isEmpty() ? "" : ", but has " + String.join(" and ", stated)));
        }
        type = fields.optional("kind")
                .map(kind -> NodeType.values()[kind.asIndexIn(Keys.KINDS, "kind of node") + 1])
                .orElse(NodeType.USER_DEFINED);
    }

    static Node.@Nullable State usualState(Version version) {
        return version == Version.V404 ? Node.State.BLANK : null;
    }

    /** The queries that the inputs read, less those that are skipped, and then the further ones. */
    static List<Integer> queryList(List<Integer> read, Collection<Integer> added, Set<Integer> skipped) {
        List<Integer> queries = new ArrayList<>(read);
        queries.removeIf(skipped::contains);
        Set<Integer> listed = new HashSet<>(queries);
        added.stream().filter(listed::add).forEach(queries::add);
        return queries;
    }

    private List<Declaration> arrange(Stream<Declaration> declarations, String hintKey, String... mark) {
        List<Declaration> arranged = Declaration.arrange(
                declarations,
                file.hints.ofNode(label, List.<Integer>of(), hint -> hint.list(hintKey, TextNode::asInt)));
        for (int i = 0; i < arranged.size() && mark.length > 0; i++) {
            if (arranged.get(i).key().line() > 0) {
                context.mark(arranged.get(i).key().place(), "node", index, mark[0], i);
            }
        }
        return arranged;
    }

    /** The first step: the outputs, by their keys. */
    Map<String, Output> outputs() {
        Map<String, Output> outputs = new LinkedHashMap<>();
        for (Declaration output :
                arrange(fields.table("outputs").stream().map(Declaration::ofOutput), "outputs", "output")) {
            String className = output.type() == ParameterType.POINTER
                    ? output.fields().get("class").asString()
                    : "";
            outputs.put(output.key().text(), new Output(output.name(), output.type(), className, false));
            output.fields().refuseOthers();
        }
        return outputs;
    }

    /** The second step: all but what is derived from the inputs of other nodes. */
    Node node(boolean started) {
        Labels labels = file.labels;
        boolean module = fields.has("module");
        String name = type != NodeType.USER_DEFINED
                ? fields.string("name", "")
                : fields.get(module ? "module" : "class").asString();
        UUID guid = file.guids.of(fields, label);
        Node.Flags flags = new Node.Flags(
                        fields.integer("flag-bits", 0, 0xFF, 0) | (module ? Node.Flags.MODULE.bits() : 0))
                .with(Node.Flags.QUERY, fields.bool("query", Keys.isUsuallyQuery(type, name, module)))
                .with(Node.Flags.RESIDENT, fields.bool("resident", started));
        Node.Builder node = Node.builder(type, name, guid)
                .flags(flags)
                .outputs(labels.outputs(index))
                .actions(fields.list("actions", NodeReader::action))
                .state(state())
                .layout(file.hints.ofNode(label, NodeLayout.USUAL, LayoutHints::nodeLayout));
        node.plugs(new PlugReader(labels, node.build(), index, file.hints, file.replacements, context).plugs(fields));
        parameters(node);
        fields.ignore("queries", "skipped-queries").refuseOthers();
        return node.build();
    }

    private void parameters(Node.Builder node) {
        boolean defaults = fields.bool("defaults", true);
        Mapping inputTable = Defaults.with(
                defaults ? Defaults.inputs(type) : Mapping.EMPTY, fields.table("inputs"), Keys.known(type, true));
        List<Mapping.Entry> given = new ArrayList<>(fields.table("properties"));
        if (type == NodeType.EXPRESSION) {
            fields.optional("expression")
                    .ifPresent(source -> given.add(new Mapping.Entry(
                            new Scalar(BuiltIns.EXPRESSION_BASE, true, "", source.line(), source.column()),
                            Mapping.builder().put("expression", source).build())));
        }
        Mapping propertyTable = Defaults.with(
                defaults ? Defaults.properties(type, inputTable) : Mapping.EMPTY, given, Keys.known(type, false));
        List<Declaration> inputs =
                arrange(declare(inputTable.entries(), Keys.known(type, true), type.testsInput()), "inputs", "input");
        List<Declaration> properties = arrange(
                declare(propertyTable.entries(), Keys.known(type, false), type != NodeType.USER_DEFINED),
                "properties",
                "property");
        node.inputs(inputs.stream()
                .map(input -> new Input(input.name(), input.type().zero()))
                .toList());
        ParameterReader reader =
                new ParameterReader(file.labels, file.expressions, file.exbVersion, node.build(), label, file.hints);
        node.properties(properties.stream().map(reader::property).toList())
                .inputs(inputs.stream().map(reader::input).toList());
        List<Attachment> attachments = new ArrayList<>();
        for (TextNode item : fields.list("attachments")) {
            attachments.add(attachment(item, attachments.size(), reader));
        }
        node.attachments(attachments);
    }

    private Stream<Declaration> declare(List<Mapping.Entry> entries, List<? extends Parameter> known, boolean closed) {
        return entries.stream().map(entry -> Declaration.of(entry, known, closed, file.labels));
    }

    private Attachment attachment(TextNode item, int position, ParameterReader reader) {
        Fields own = Keys.lengthen(item, "class", "an attachment");
        context.mark(item.place(), "node", index, "attachment", position);
        if (own.bool("removed", false)) {
            file.replacements.add(new Replacement.RemoveAttachment(index, position));
        }
        Attachment attachment = new Attachment(
                own.get("class").asString(),
                own.optional("debug").map(TextNode::asU32).orElse(0),
                arrange(declare(own.table("properties"), List.of(), false), "attachment " + position).stream()
                        .map(reader::property)
                        .toList());
        own.refuseOthers();
        return attachment;
    }

    private static Node.ExternalAction action(TextNode item) {
        Fields own = Fields.of(item, "an external action");
        Node.ExternalAction action = new Node.ExternalAction(
                own.get("slot").asString(), own.get("action").asString());
        own.refuseOthers();
        return action;
    }

    private Node.@Nullable State state() {
        Optional<TextNode> stated = fields.optional("state");
        if (stated.isEmpty() || stated.get().equals(Scalar.of(false))) {
            return stated.isEmpty() ? usualState(file.version) : null;
        }
        Fields own = Fields.of(stated.get(), "a state record");
        int[] words = NamedReader.unknownWords(own, 4);
        Node.State state = new Node.State(own.string("desired", ""), words[0], words[1], words[2], words[3]);
        own.refuseOthers();
        return state;
    }

    /** The last step, on the file that the second steps made. */
    Node complete(Ainb draft, WiringHints wiring) {
        List<Integer> added = fields.list("queries", item -> {
            int query = file.labels.item(item);
            context.mark(item.place(), "node", index, "queries");
            return query;
        });
        List<Integer> queries = queryList(
                wiring.links().queries(draft.nodes().get(index)),
                added,
                new HashSet<>(fields.list("skipped-queries", file.labels::item)));
        Node node = wiring.complete(index, queries, file.hints, file.labels.indices);
        for (int i = 0, child = 0; i < node.plugs().size(); i++) {
            if (node.plugs().get(i) instanceof Plug.Child) {
                context.mark(context.placeOf("node", index, "child", child++), "node", index, "plug", i);
            }
        }
        return node;
    }
}
