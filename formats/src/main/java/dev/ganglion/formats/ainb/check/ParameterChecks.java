package dev.ganglion.formats.ainb.check;

import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.ainb.binary.PlugRecords;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.ainb.meaning.DataLinks;
import dev.ganglion.formats.ainb.meaning.Scopes;
import dev.ganglion.formats.ainb.meaning.Wiring;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.check.ExbChecks;
import dev.ganglion.formats.exb.infix.Scope;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks properties, inputs, outputs, query lists, data plugs and the expressions that they use. */
final class ParameterChecks {
    private final Report report;
    private final Ainb file;
    private final DataLinks links;
    private final BlackboardNames blackboard;
    private final BitSet checkedCode = new BitSet();

    ParameterChecks(Report report) {
        this.report = report;
        this.file = report.file;
        links = new DataLinks(file);
        blackboard = BlackboardNames.of(file.blackboard());
    }

    void run() {
        for (int i = 0; i < file.nodes().size(); i++) {
            Node node = file.nodes().get(i);
            properties(i, node);
            inputs(i, node);
            queries(i, node);
            dataPlugs(i, node);
            outputs(i, node);
            repeats(i, node.properties(), "property");
            repeats(i, node.inputs(), "input");
            repeats(i, node.outputs(), "output");
        }
        Exb exb = file.expressions();
        for (int i = checkedCode.nextClearBit(0);
                exb != null && i < exb.expressions().size();
                i = checkedCode.nextClearBit(i + 1)) {
            ExbChecks.checkCode(exb, i, file.blackboard(), "", report.context);
        }
    }

    private void properties(int index, Node node) {
        if (node.type() == NodeType.EXPRESSION
                && node.properties().stream()
                        .noneMatch(property -> property.binding() instanceof Binding.ToExpression)) {
            report.at(Rules.NO_EXPRESSION, index, "this node has no expression");
        }
        for (int i = 0; i < node.properties().size(); i++) {
            Property property = node.properties().get(i);
            binding(index, property, property.binding(), "property", i);
            for (Property usual : BuiltIns.properties(node.type())) {
                if (usual.name().equals(property.name()) && usual.type() != property.type()) {
                    report.at(
                            Rules.PARAMETER_TYPE,
                            index,
                            "the property '" + property.name() + "' is of the type " + property.type()
                                    + ", but the engine's is of the type " + usual.type(),
                            "property",
                            i);
                }
            }
        }
        for (int i = 0; i < node.attachments().size(); i++) {
            for (Property property : node.attachments().get(i).properties()) {
                binding(index, property, property.binding(), "attachment", i);
            }
        }
    }

    private void inputs(int index, Node node) {
        for (int i = 0; i < node.inputs().size(); i++) {
            Input input = node.inputs().get(i);
            for (Source source : input.feed().sources()) {
                binding(index, input, source.binding(), "input", i);
                source(index, input, source, i);
            }
        }
        node.type()
                .valueType()
                .filter(type -> node.type().testsInput() || node.type().isModuleOutput())
                .filter(type -> Wiring.position(node.inputs(), type, 0) < 0)
                .ifPresent(
                        type -> report.at(Rules.PARAMETER_TYPE, index, "this node needs an input of the type " + type));
    }

    private void source(int index, Input input, Source source, int position) {
        if (source.node() == -1) {
            return;
        }
        String user = "the input '" + input.name() + "' reads ";
        boolean typeKnown = !(source.binding() instanceof Binding.ToExpression use)
                || file.expression(use.index()).isPresent();
        if (file.node(source.node()).isEmpty()) {
            report.at(Rules.NODE_INDEX, index, user + report.noSuchNode(source.node()), "input", position);
        } else if (typeKnown && Wiring.outputOf(file, input.type(), source) < 0) {
            ParameterType type = Wiring.outputType(file, input.type(), source);
            long count = file.nodes().get(source.node()).outputs().stream()
                    .filter(output -> output.type() == type)
                    .count();
            report.at(
                    Rules.OUTPUT_INDEX,
                    index,
                    user + type + " output " + source.output() + " of " + report.id(source.node()) + ", which has "
                            + count + " of that type",
                    "input",
                    position);
        }
    }

    private void binding(int index, Parameter parameter, Binding binding, Object... part) {
        if (binding instanceof Binding.ToBlackboard entry) {
            String user = "'" + parameter.name() + "'";
            report.entry(index, user, Wiring.entryType(parameter.type(), entry.component()), entry.index(), part);
            if (entry.component() != Binding.Component.WHOLE && parameter.type() != ParameterType.FLOAT) {
                report.at(Rules.COMPONENT, index, user + " is not a float, but takes a component of a vector", part);
            }
        } else if (binding instanceof Binding.ToExpression use) {
            expression(index, parameter, use.index(), part);
        }
    }

    private void expression(int index, Parameter parameter, int number, Object... part) {
        Exb exb = file.expressions();
        Optional<Expression> expression = file.expression(number);
        if (exb == null || expression.isEmpty()) {
            report.at(
                    Rules.EXPRESSION_INDEX,
                    index,
                    "'" + parameter.name() + "' uses expression " + number + ", but the file has "
                            + (exb == null ? 0 : exb.expressions().size()) + ", counted from 0",
                    part);
            return;
        }
        if (!checkedCode.get(number)) {
            checkedCode.set(number);
            ExbChecks.checkCode(exb, number, file.blackboard(), report.id(index), report.context);
        }
        Node node = file.nodes().get(index);
        Scope scope = Scopes.withPorts(Scopes.of(blackboard, node, expression.get()), node);
        ExbChecks.checkPorts(exb, number, scope, report.id(index), report.context);
        ExbType gives = expression.get().outputType();
        boolean own = node.type() == NodeType.EXPRESSION && parameter.name().equals(BuiltIns.EXPRESSION_BASE);
        if (!own && !Wiring.parameterType(gives).equals(Optional.of(parameter.type()))) {
            report.at(
                    Rules.EXPRESSION_TYPE,
                    index,
                    "'" + parameter.name() + "' is of the type " + parameter.type() + ", but its expression gives "
                            + (gives.size() == 0 ? "nothing" : "the type " + gives.word()),
                    part);
        }
    }

    private void queries(int index, Node node) {
        Set<Integer> listed = new LinkedHashSet<>(node.queries());
        for (int query : listed) {
            if (file.node(query).isEmpty()) {
                report.at(Rules.NODE_INDEX, index, "the query list names " + report.noSuchNode(query), "queries");
            } else if (!file.nodes().get(query).isQuery()) {
                report.at(
                        Rules.NOT_A_QUERY,
                        index,
                        "the query list names " + report.id(query) + ", which is not a query",
                        "queries");
            }
        }
        for (int query : links.queries(node)) {
            if (listed.add(query)) {
                report.at(
                        Rules.QUERY_LIST,
                        index,
                        "an input reads " + report.id(query) + ", which is not on this node's query list",
                        "queries");
            }
        }
    }

    private void dataPlugs(int index, Node node) {
        Set<String> present = new HashSet<>();
        for (int i = 0; i < node.plugs().size(); i++) {
            if (node.plugs().get(i) instanceof Plug.Data plug) {
                present.add(DataLinks.nameOf(plug));
                if (!links.backs(index, plug)) {
                    String problem = file.node(plug.node()).isEmpty()
                            ? report.noSuchNode(plug.node())
                            : report.id(plug.node()) + ", but no input links the two by that name";
                    report.at(
                            Rules.DATA_PLUG, index, "the data plug '" + plug.name() + "' names " + problem, "plug", i);
                }
            }
        }
        for (int i = 0; i < node.inputs().size(); i++) {
            Input input = node.inputs().get(i);
            ParameterType type = input.type();
            // The game's own files have a plug for every connected input of these types, and not for the others.
            if ((type == ParameterType.BOOL || type == ParameterType.FLOAT || type == ParameterType.STRING)
                    && input.feed().sources().stream().anyMatch(Source::isConnected)
                    && !present.contains(DataLinks.nameOf(new Plug.Data(PlugRecords.groupOf(type), 0, input.name())))) {
                report.at(
                        Rules.DATA_PLUG,
                        index,
                        "the connected input '" + input.name() + "' has no data plug",
                        "input",
                        i);
            }
        }
    }

    private void outputs(int index, Node node) {
        for (int i = 0; i < node.outputs().size(); i++) {
            Output output = node.outputs().get(i);
            if (!output.isRead() && !links.readers(index, i).isEmpty()) {
                report.at(
                        Rules.UNMARKED_OUTPUT,
                        index,
                        "the output '" + output.name() + "' is read by "
                                + report.id(links.readers(index, i).get(0)) + ", but is not marked as read",
                        "output",
                        i);
            }
        }
    }

    private void repeats(int index, List<? extends Parameter> parameters, String sort) {
        Set<List<Object>> seen = new HashSet<>();
        for (int i = 0; i < parameters.size() && parameters.size() > 1; i++) {
            Parameter parameter = parameters.get(i);
            if (!seen.add(List.of(parameter.type(), parameter.name()))) {
                report.at(
                        Rules.REPEATED_NAME, index, "the " + sort + " '" + parameter.name() + "' is repeated", sort, i);
            }
        }
    }
}
