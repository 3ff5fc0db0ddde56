package dev.ganglion.formats.ainb.meaning;

import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Property;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The parameters that the games give each built-in kind of node, with their usual values. */
public final class BuiltIns {
    /** A selector's input. */
    public static final String INPUT = "Input";

    /** The property that mirrors it. */
    public static final String INPUT_VALUE = "InputValue";

    /** The property that carries the expression of an Expression node. */
    public static final String EXPRESSION_BASE = "ExpressionBase";

    /** The property by which a module's input, output or child is matched with its caller's. */
    public static final String NAME = "Name";

    private static final Map<NodeType, List<Property>> PROPERTIES = table();

    private BuiltIns() {}

    /** The properties, in the order of a file. */
    public static List<Property> properties(NodeType type) {
        return PROPERTIES.getOrDefault(type, List.of());
    }

    private static Map<NodeType, List<Property>> table() {
        Map<NodeType, List<Property>> table = new EnumMap<>(NodeType.class);
        for (NodeType type : NodeType.values()) {
            List<Property> list = new ArrayList<>(own(type));
            if (type.testsInput()) {
                list.add(
                        new Property(INPUT_VALUE, type.valueType().orElseThrow().zero()));
                list.addAll(of("CalculateTiming", "", ""));
            }
            if (type.testsInput() || type == NodeType.RANDOM_SELECTOR) {
                list.addAll(of("", "ChildFrameSync IsNoSelectWhenChildBusy", ""));
            }
            list.sort(order());
            table.put(type, List.copyOf(list));
        }
        return table;
    }

    /** The order in which the game's files list a node's parameters. */
    public static Comparator<Parameter> order() {
        return Comparator.comparing(Parameter::type)
                .thenComparing(Parameter::name, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(Parameter::name);
    }

    private static List<Property> own(NodeType type) {
        return switch (type) {
            case USER_DEFINED, BOOL_SELECTOR, STRING_SELECTOR, FORK -> List.of();
            case S32_SELECTOR -> of("", "IsNoSelectIfSameInstance", "");
            case F32_SELECTOR -> of("PlugJudgeType", "", "");
            case RANDOM_SELECTOR -> of("JudgeTiming NumHistory", "", "");
            case SEQUENTIAL ->
                of("BusyPolicy NumLoop PlayPolicy ResultPolicy", "IsDelayJudge IsLoop IsUpdateNextInFrame", "");
            case SIMULTANEOUS -> of("EndPolicy ResultPolicy", "", "");
            case SPLIT_TIMING -> of("ChildStateSyncPolicy", "", "");
            case JOIN -> List.of(new Property("InFlowNum", ParameterValue.of(2)));
            case ALERT ->
                List.of(
                        new Property("NoticeLevel", ParameterValue.of(6)),
                        new Property("Result", ParameterValue.of(3)),
                        new Property("Message", ParameterValue.of("")));
            case EXPRESSION -> of(EXPRESSION_BASE, "", "DefTags");
            case MODULE_CHILD -> of("", "IsAcceptNoConnect", NAME);
            case STATE_END -> of("", "", "TransitionCommand");
            default -> of("", "", NAME);
        };
    }

    /** Properties that are zero, false and empty. */
    private static List<Property> of(String ints, String bools, String strings) {
        List<Property> list = new ArrayList<>();
        Map.of(ParameterType.INT, ints, ParameterType.BOOL, bools, ParameterType.STRING, strings)
                .forEach((type, names) -> Stream.of(names.split(" "))
                        .filter(name -> !name.isEmpty())
                        .forEach(name -> list.add(new Property(name, type.zero()))));
        return list;
    }

    /** The input that this kind always has, if any. */
    public static Optional<Input> input(NodeType type) {
        if (type == NodeType.ALERT) {
            return Optional.of(new Input("Message", ParameterValue.of("")));
        }
        return type.valueType().filter(any -> type.testsInput()).map(value -> new Input(INPUT, value.zero()));
    }

    /** The input that a selector tests. */
    public static Optional<Input> tested(Node node) {
        return node.input(INPUT).or(() -> node.inputs().stream().findFirst());
    }

    /** The labels that the children of this kind have, by position. */
    public static List<String> labels(NodeType type) {
        return switch (type) {
            case BOOL_SELECTOR -> List.of("True", "False");
            case SPLIT_TIMING -> List.of("Enter", "Update", "Leave");
            default -> List.of();
        };
    }

    /** The stored text of a string property; empty if there is none. */
    public static String text(Node node, String property) {
        return node.property(property).map(Property::value).orElse(null) instanceof ParameterValue.Str text
                ? text.value()
                : "";
    }

    /** A parameter's key in the named form. That of a kind's own parameter needs no type. */
    public static String key(ParameterType type, String name, List<? extends Parameter> known) {
        return known.stream().anyMatch(own -> own.type() == type && own.name().equals(name)) ? name : type + " " + name;
    }
}
