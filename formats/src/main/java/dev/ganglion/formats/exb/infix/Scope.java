package dev.ganglion.formats.exb.infix;

import dev.ganglion.core.notation.Ids;
import dev.ganglion.formats.blackboard.named.BlackboardNames;
import dev.ganglion.formats.exb.Area;
import dev.ganglion.formats.exb.ExbType;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the names in one use of an expression stand for. It is cheap to make, so make one for each use. */
public final class Scope {
    private final BlackboardNames blackboard;
    private final ExbType inputType;
    private final ExbType outputType;
    private final Ports inputs;
    private final Ports outputs;
    private final boolean inputOptional;
    private final String inputText;

    /** The inputs or the outputs of a node, under distinct names. */
    private record Ports(Map<ExbType, List<String>> byType, Map<String, Formula.Port> byName) {
        static final Ports NONE = new Ports(Map.of(), Map.of());

        static Ports of(Area area, Map<ExbType, List<String>> names) {
            Ids ids = new Ids();
            Ports ports = new Ports(new EnumMap<>(ExbType.class), new LinkedHashMap<>());
            // The order of a node's parameters, so that repeats are numbered as they are in the host's own views.
            for (ExbType type :
                    List.of(ExbType.INT, ExbType.UINT, ExbType.BOOL, ExbType.FLOAT, ExbType.STRING, ExbType.VECTOR3F)) {
                List<String> distinct = names.getOrDefault(type, List.of()).stream()
                        .map(ids::next)
                        .toList();
                ports.byType.put(type, distinct);
                for (int i = 0; i < distinct.size(); i++) {
                    ports.byName.put(distinct.get(i), new Formula.Port(area, type, i));
                }
            }
            return ports;
        }
    }

    private Scope(
            BlackboardNames blackboard,
            ExbType in,
            ExbType out,
            Ports inputs,
            Ports outputs,
            boolean optional,
            String inputText) {
        this.blackboard = blackboard;
        this.inputType = in;
        this.outputType = out;
        this.inputs = inputs;
        this.outputs = outputs;
        this.inputOptional = optional;
        this.inputText = inputText;
    }

    /**
     * For the expression of a parameter, which reads {@code in} and gives one result.
     *
     * @param inputType that of what feeds it, or {@link ExbType#IMM} for nothing
     */
    public static Scope ofParameter(BlackboardNames blackboard, ExbType inputType, ExbType outputType) {
        return new Scope(blackboard, inputType, outputType, Ports.NONE, Ports.NONE, false, "in");
    }

    /** For the expression of an Element_Expression node. */
    public static Scope ofNode(
            BlackboardNames blackboard, Map<ExbType, List<String>> inputs, Map<ExbType, List<String>> outputs) {
        return ofParameter(blackboard, ExbType.IMM, ExbType.IMM).withPorts(inputs, outputs);
    }

    /** With the names of the node's inputs and outputs, by type and index. Repeats get {@code #2}. */
    public Scope withPorts(Map<ExbType, List<String>> inputNames, Map<ExbType, List<String>> outputNames) {
        return new Scope(
                blackboard,
                inputType,
                outputType,
                Ports.of(Area.USER_IN, inputNames),
                Ports.of(Area.USER_OUT, outputNames),
                inputOptional,
                inputText);
    }

    /**
     * For a parameter that is fed by nothing but its own stored value: an expression that does not read {@code in} is
     * compiled with the input type {@link ExbType#IMM}.
     */
    public Scope withOptionalInput() {
        return new Scope(blackboard, inputType, outputType, inputs, outputs, true, inputText);
    }

    /** With the words that {@link Infix#describe} puts in the place of {@code in}, such as {@code Sensor_3fa2.Distance}. */
    public Scope withInputText(String text) {
        return new Scope(blackboard, inputType, outputType, inputs, outputs, inputOptional, text);
    }

    /** The distinct names of the node's outputs or inputs of one type. */
    public List<String> ports(boolean output, ExbType type) {
        return (output ? outputs : inputs).byType.getOrDefault(type, List.of());
    }

    BlackboardNames blackboard() {
        return blackboard;
    }

    ExbType inputType() {
        return inputType;
    }

    ExbType outputType() {
        return outputType;
    }

    boolean inputOptional() {
        return inputOptional;
    }

    String inputText() {
        return inputText;
    }

    Map<String, Formula.Port> inputs() {
        return inputs.byName;
    }

    Map<String, Formula.Port> outputs() {
        return outputs.byName;
    }

    /** Whether a name is taken by an input, an output or a blackboard entry. */
    boolean has(String name) {
        return inputs().containsKey(name)
                || outputs().containsKey(name)
                || blackboard.find(name).isPresent();
    }
}
