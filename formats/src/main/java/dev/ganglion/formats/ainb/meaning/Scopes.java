package dev.ganglion.formats.ainb.meaning;

import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.infix.Scope;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What the names in a node's expressions stand for. */
public final class Scopes {
    private Scopes() {}

    /** The scope with the inputs and outputs of the node, which only an Expression node has a use for. */
    public static Scope of(BlackboardNames blackboard, Node node, ExbType takes, ExbType gives) {
        Scope scope = Scope.ofParameter(blackboard, takes, gives);
        return node.type() == NodeType.EXPRESSION ? withPorts(scope, node) : scope;
    }

    public static Scope of(BlackboardNames blackboard, Node node, Expression expression) {
        return of(blackboard, node, expression.inputType(), expression.outputType());
    }

    public static Scope withPorts(Scope scope, Node node) {
        return scope.withPorts(names(node.inputs()), names(node.outputs()));
    }

    private static Map<ExbType, List<String>> names(List<? extends Parameter> parameters) {
        Map<ExbType, List<String>> names = new EnumMap<>(ExbType.class);
        for (Parameter parameter : parameters) {
            if (parameter.type() != ParameterType.POINTER) {
                names.computeIfAbsent(Wiring.exbType(parameter.type()), type -> new ArrayList<>())
                        .add(parameter.name());
            }
        }
        return names;
    }
}
