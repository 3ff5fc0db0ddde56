package dev.ganglion.formats.ainb.named;

import dev.ganglion.core.named.Named;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Attachment;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.binary.AinbWriter;
import dev.ganglion.formats.ainb.graph.AinbGraph;
import dev.ganglion.formats.ainb.graph.BuiltIns;
import dev.ganglion.formats.ainb.text.LayoutHints;
import dev.ganglion.formats.blackboard.named.NamedBlackboard;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.infix.Infix;
import dev.ganglion.formats.exb.infix.Scope;
import dev.ganglion.formats.exb.text.BlockHint;
import dev.ganglion.formats.hints.Hints;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes a model to the named form. */
final class NamedWriter {
    private final Ainb file;
    private final Naming naming;
    private final WiringHints wiring;
    private final ReplacementMarks replacements;
    private final Set<Integer> started;

    /** For each node, its hints so far and the numbers of its expressions. */
    private final List<Mapping.Builder> hints = new ArrayList<>();

    private final List<List<Integer>> numbers = new ArrayList<>();

    NamedWriter(Ainb file) {
        this.file = file;
        naming = new Naming(file);
        wiring = new WiringHints(file, naming.ids);
        replacements = new ReplacementMarks(file.replacements(), file.nodes());
        started = file.commands().stream().map(Command::node).collect(Collectors.toSet());
    }

    Named write(boolean plain) {
        Mapping.Builder nodes = Mapping.builder();
        for (int i = 0; i < file.nodes().size(); i++) {
            nodes.put(naming.ids.get(i), node(i));
        }
        Mapping.Builder hint = LayoutHints.add(Mapping.builder(), file.layout());
        Mapping.Builder tree = Named.start("ainb", AinbNamedForm.VERSION)
                .put("name", file.name())
                .put("version", Keys.hex(file.version().number()))
                .put("category", file.category());
        if (file.blackboardId() != 0) {
            tree.put("blackboard-id", Keys.hex(file.blackboardId()));
        }
        if (file.parentBlackboardId() != 0) {
            tree.put("parent-blackboard-id", Keys.hex(file.parentBlackboardId()));
        }
        Ainb.Description description = file.description();
        if (description != null) {
            Sequence words = Hints.numbers(description.unknown04(), description.unknown08(), description.unknown0C());
            tree.put(
                    "description",
                    Mapping.builder()
                            .put("text", description.text())
                            .put("unknown", words)
                            .build());
        }
        tree.putUnlessEmpty("commands", commands())
                .putUnlessEmpty(
                        "blackboard",
                        NamedBlackboard.toTree(naming.blackboard, AinbWriter.blackboardLayout(file.version())))
                .putUnlessEmpty("modules", ModuleTable.toTree(file, hint))
                .put(Named.NODES, nodes.build())
                .putUnlessEmpty("replacements", replacements.others(naming));
        expressions(tree, hint);
        return new Named(tree.build(), plain ? List.of() : hintLines(hint));
    }

    private List<String> hintLines(Mapping.Builder hint) {
        hint.putUnlessEmpty("blackboard", NamedBlackboard.hint(naming.blackboard))
                .putUnlessEmpty("replacements", replacements.order());
        if (!file.layout().hasSection6C()) {
            hint.put("no 6C", true);
        }
        List<String> lines = new ArrayList<>();
        HintLines.add(lines, null, hint.build());
        for (int i = 0; i < hints.size(); i++) {
            if (!naming.numberedAsUsual) {
                hints.get(i).putUnlessEmpty("expressions", LayoutHints.numbers(numbers.get(i)));
            }
            HintLines.add(lines, naming.ids.get(i), hints.get(i).build());
        }
        return lines;
    }

    private Mapping commands() {
        Mapping.Builder table = Mapping.builder();
        List<String> labels = AinbGraph.commandNames(file);
        for (int i = 0; i < labels.size(); i++) {
            Command command = file.commands().get(i);
            Mapping.Builder fields = Mapping.builder();
            if (!labels.get(i).equals(command.name())) {
                fields.put("name", command.name());
            }
            naming.link(fields, "node", command.node());
            if (command.secondaryNode() != -1) {
                naming.link(fields, "secondary", command.secondaryNode());
            }
            table.put(
                    labels.get(i), fields.put("guid", command.guid().toString()).build());
        }
        return table.build();
    }

    /** Adds what concerns the block of expressions as a whole, and those that no node uses. */
    private void expressions(Mapping.Builder tree, Mapping.Builder hint) {
        Exb exb = file.expressions();
        if (exb == null) {
            return;
        }
        if (exb.version() != Keys.expressionVersion(file.version())
                || exb.expressions().isEmpty()) {
            tree.put("expression-version", exb.version());
        }
        List<TextNode> unused = new ArrayList<>();
        List<TextNode> unusedHints = new ArrayList<>();
        for (int i = naming.usedExpressions.nextClearBit(0);
                i < exb.expressions().size();
                i = naming.usedExpressions.nextClearBit(i + 1)) {
            Expression expression = exb.expressions().get(i);
            Infix.Decompiled source = Infix.decompile(
                    expression, Scope.ofParameter(naming.blackboard, expression.inputType(), expression.outputType()));
            unused.add(Mapping.builder()
                    .put("expression", source.text())
                    .put("takes", expression.inputType().word())
                    .put("gives", expression.outputType().word())
                    .build());
            unusedHints.add(Sequence.of(List.of(Scalar.of(i), source.hint())));
        }
        tree.putUnlessEmpty("unused-expressions", Sequence.of(unused));
        hint.putUnlessEmpty("unused", Sequence.of(unusedHints))
                .putUnlessEmpty("block", BlockHint.of(exb, exb.instanceCount()));
        if (!naming.numberedAsUsual) {
            hint.put("expressions", exb.expressions().size());
        }
    }

    private Mapping node(int index) {
        Node node = file.nodes().get(index);
        Mapping.Builder fields = identity(index, node);
        Mapping.Builder hint = Mapping.builder();
        ParameterTrees parameters = new ParameterTrees(naming, node);
        parameters(fields, parameters, node);
        PlugTrees plugs = new PlugTrees(naming, node);
        fields.putUnlessEmpty("children", plugs.children(position -> replacements.on(index, false, position)))
                .putUnlessEmpty("updates", plugs.updates())
                .putUnlessEmpty("other-plugs", plugs.others())
                .putUnlessEmpty("attachments", attachments(index, parameters))
                .putUnlessEmpty(
                        "actions",
                        Sequence.of(
                                node.actions(),
                                action -> Mapping.builder()
                                        .put("slot", action.slot())
                                        .put("action", action.action())
                                        .build()));
        wiring.add(hint, index, queries(fields, node));
        state(fields, node.state());

        LayoutHints.add(hint::put, node.layout());
        hint.putUnlessEmpty("properties", HintLines.orderOf(node.properties(), BuiltIns.order()))
                .putUnlessEmpty("inputs", HintLines.orderOf(node.inputs(), BuiltIns.order()))
                .putUnlessEmpty("outputs", HintLines.orderOf(node.outputs(), BuiltIns.order()));
        for (int i = 0; i < node.attachments().size(); i++) {
            hint.putUnlessEmpty(
                    "attachment " + i,
                    HintLines.orderOf(node.attachments().get(i).properties(), BuiltIns.order()));
        }
        if (parameters.code.stream().anyMatch(code -> !code.entries().isEmpty())) {
            hint.put("code", Sequence.of(parameters.code));
        }
        if (plugs.fallbacks.stream().anyMatch(bits -> bits != 0)) {
            hint.put("fallbacks", LayoutHints.numbers(plugs.fallbacks));
        }
        hints.add(hint);
        numbers.add(parameters.numbers);
        return fields.build();
    }

    private Mapping.Builder identity(int index, Node node) {
        Mapping.Builder fields = Mapping.builder();
        boolean builtIn = node.type() != NodeType.USER_DEFINED;
        boolean module = !builtIn && node.isModule();
        if (builtIn) {
            fields.put("kind", node.type().title()).putUnlessEmpty("name", Scalar.of(node.name()));
        } else {
            fields.put(module ? "module" : "class", node.name());
        }
        fields.put("guid", node.guid().toString());
        if (node.isQuery() != Keys.isUsuallyQuery(node.type(), node.name(), module)) {
            fields.put("query", node.isQuery());
        }
        if (node.flags().has(Node.Flags.RESIDENT) != started.contains(index)) {
            fields.put("resident", !started.contains(index));
        }
        Node.Flags rest = node.flags()
                .with(Node.Flags.QUERY, false)
                .with(Node.Flags.RESIDENT, false)
                .with(Node.Flags.MODULE, builtIn && node.isModule());
        return rest.bits() == 0 ? fields : fields.put("flag-bits", Keys.hex(rest.bits()));
    }

    private static void parameters(Mapping.Builder fields, ParameterTrees trees, Node node) {
        NodeType type = node.type();
        Mapping properties = trees.table(node.properties(), Keys.known(type, false));
        Mapping inputs = trees.table(node.inputs(), Keys.known(type, true));
        Mapping usual = Defaults.properties(type, inputs);
        if (Defaults.areAmong(usual, properties) && Defaults.areAmong(Defaults.inputs(type), inputs)) {
            properties = Defaults.without(usual, properties);
            inputs = Defaults.without(Defaults.inputs(type), inputs);
        } else {
            fields.put("defaults", false);
        }
        if (type == NodeType.EXPRESSION
                && properties.get(BuiltIns.EXPRESSION_BASE).orElse(null) instanceof Mapping base
                && base.keys().equals(List.of("expression"))) {
            fields.put("expression", base.entries().get(0).value());
            properties = properties.without(BuiltIns.EXPRESSION_BASE);
        }
        fields.putUnlessEmpty("properties", properties)
                .putUnlessEmpty("inputs", inputs)
                .putUnlessEmpty("outputs", trees.outputs());
    }

    private Sequence attachments(int index, ParameterTrees trees) {
        List<TextNode> items = new ArrayList<>();
        for (Attachment attachment : file.nodes().get(index).attachments()) {
            Mapping.Builder fields = Mapping.builder().put("class", attachment.name());
            if (attachment.debug() != 0) {
                fields.put("debug", Integer.toUnsignedLong(attachment.debug()));
            }
            if (replacements.on(index, true, items.size()) != null) {
                fields.put("removed", true);
            }
            items.add(fields.putUnlessEmpty("properties", trees.table(attachment.properties(), List.of()))
                    .build());
        }
        return Sequence.of(items);
    }

    /** Adds how the query list differs from what the inputs read, and returns the list that a reader makes of that. */
    private List<Integer> queries(Mapping.Builder fields, Node node) {
        List<Integer> read = wiring.links().queries(node);
        Set<Integer> added = new LinkedHashSet<>(node.queries());
        added.removeAll(new HashSet<>(read));
        Set<Integer> skipped = new TreeSet<>(read);
        skipped.removeAll(new HashSet<>(node.queries()));
        fields.putUnlessEmpty("queries", Sequence.of(added, naming::link))
                .putUnlessEmpty("skipped-queries", Sequence.of(skipped, naming::link));
        return NodeReader.queryList(read, added, skipped);
    }

    private void state(Mapping.Builder fields, Node.@Nullable State state) {
        if (Objects.equals(state, NodeReader.usualState(file.version()))) {
            return;
        }
        fields.put(
                "state",
                state == null
                        ? Scalar.of(false)
                        : Mapping.builder()
                                .put("desired", state.desired())
                                .put(
                                        "unknown",
                                        Hints.numbers(
                                                state.unknown04(),
                                                state.unknown08(),
                                                state.unknown0C(),
                                                state.unknown10()))
                                .build());
    }
}
