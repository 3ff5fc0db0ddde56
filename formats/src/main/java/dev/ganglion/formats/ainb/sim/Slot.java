package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.notation.Numbers;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.ainb.classes.ClassKind;
import dev.ganglion.formats.ainb.classes.GenericSignatures;
import dev.ganglion.formats.ainb.meaning.Values;
import dev.ganglion.formats.ainb.meaning.Wiring;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.exb.vm.Arithmetic;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One node of an instance, with the values that it last put out. It outlives the node's activations. */
final class Slot {
    final Instance instance;
    final Run run;
    final Node node;
    final int index;
    final String id;
    final List<Plug.Child> children;
    final List<Plug.Update> updates;
    final Value[] outputs;
    final Calculator calculator;
    final ClassKind kind;
    /** The signature of its class, if that is a generic one. */
    final GenericSignatures.@Nullable Generic generic;
    /** What a generic class remembers from its enter on. */
    final Memory memory = new Memory();
    /** Its activation, while a parent holds one. */
    @Nullable
    Activation live;

    /** Whether the node is being updated or left right now, so that meeting it again is a cycle. */
    boolean onPath;

    /** Whether its queries are being run right now. */
    boolean querying;

    /** The tick in which it last ran as a query, and the first of that unbroken run of ticks. */
    int queriedAt = -2;

    int queriedSince;
    int computedAt = -1;

    /** For a module's output node, the value that it passes on. */
    Value passed = Value.none();

    private @Nullable Instance module;
    private @Nullable String shown;

    /** A count of frames, the number that it runs to, and a truth. */
    static final class Memory {
        float count;
        float limit;
        boolean on;
    }

    Slot(Instance instance, int index, String id) {
        this.instance = instance;
        this.run = instance.run;
        this.node = instance.program.file.nodes().get(index);
        this.index = index;
        this.id = id;
        children = instance.program.loaded.children(index);
        updates = node.updates();
        outputs = node.outputs().stream().map(output -> zero(output.type())).toArray(Value[]::new);
        calculator = new Calculator(this);
        kind = ClassKind.of(node);
        generic = node.type() == NodeType.USER_DEFINED && !node.isModule()
                ? GenericSignatures.ALL.get(GenericSignatures.plainName(node.name()))
                : null;
    }

    /** The name of its generic class; empty if it has none. */
    String genericName() {
        return generic == null ? "" : GenericSignatures.plainName(node.name());
    }

    boolean isGeneric(String prefix) {
        return genericName().startsWith(prefix);
    }

    /** The position of the first child with a label, or -1. */
    int position(String label) {
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i).name().equals(label)) {
                return i;
            }
        }
        return -1;
    }

    static Value zero(ParameterType type) {
        return Values.of(type.zero());
    }

    /** The module that this node calls; null if there is none to run. */
    @Nullable
    Instance module() {
        if (module == null) {
            Program program = instance.program.module(node);
            module = program == null ? null : new Instance(run, program, this);
        }
        return module;
    }

    /** A stored value as the game has it after loading. */
    Value stored(ParameterValue value) {
        if (value instanceof ParameterValue.Int number && number.patch() != null) {
            if (number.loaded().isEmpty()) {
                run.assume(Assumption.ENUM_NUMBER);
            }
            return Value.of(number.loaded().orElse(number.value()));
        }
        return Values.of(value);
    }

    Value value(Property property) {
        return bound(property, property.binding(), property.type(), stored(property.value()));
    }

    /** The value of each of an input's sources. */
    List<Value> values(Input input) {
        run.spend(input.feed().sources().size() / 16);
        return input.feed().sources().stream()
                .map(source -> value(input, source))
                .toList();
    }

    /** The value of an input, which for a multi-parameter is that of its first source. */
    Value value(Input input) {
        List<Source> sources = input.feed().sources();
        return sources.isEmpty() ? stored(input.value()) : value(input, sources.get(0));
    }

    private Value value(Input input, Source source) {
        Object use = input.feed() instanceof Source ? input : source;
        if (!source.isConnected()) {
            return bound(use, source.binding(), input.type(), stored(input.value()));
        }
        Slot supplier = instance.slot(source.node(), id);
        int position = Wiring.outputOf(instance.program.file, input.type(), source);
        if (position < 0) {
            throw new Halt(
                    id, "the input '" + input.name() + "' reads an output that " + supplier.id + " does not have");
        }
        Value supplied = supplier.outputs[position];
        Output output = supplier.node.outputs().get(position);
        if (!output.isRead()) {
            run.assume(Assumption.UNMARKED_OUTPUT);
            supplied = zero(output.type());
        }
        if (source.binding() instanceof Binding.ToBlackboard) {
            run.assume(Assumption.SOURCE_WINS);
            return supplied;
        }
        return bound(use, source.binding(), input.type(), supplied);
    }

    private Value bound(Object use, Binding binding, ParameterType type, Value given) {
        if (binding instanceof Binding.ToExpression expression) {
            return calculator.evaluate(use, expression.index(), given, type);
        }
        if (!(binding instanceof Binding.ToBlackboard entry)) {
            return given;
        }
        Value value = variable(Wiring.entryType(type, entry.component()), entry.index());
        if (entry.component() != Binding.Component.WHOLE && type != ParameterType.FLOAT) {
            throw new Halt(id, "a " + type + " parameter takes a component of a vector, which only a float can");
        }
        return entry.component() == Binding.Component.WHOLE
                ? value
                : run.probe.compute(
                        List.of(value),
                        vector -> Arithmetic.component(
                                vector.get(0),
                                switch (entry.component()) {
                                    case X -> 0;
                                    case Y -> 1;
                                    default -> 2;
                                }));
    }

    Value variable(BlackboardType type, int entry) {
        List<Variable> variables = instance.variables(type);
        if (entry < 0 || entry >= variables.size()) {
            throw new Halt(
                    id,
                    "it reads " + type.word() + " number " + entry + " of a blackboard that has " + variables.size());
        }
        return run.read(variables.get(entry));
    }

    /** A built-in node's setting as a number; 0 if it is absent. Some tools store these as strings. */
    int setting(String name) {
        Value value = node.property(name).map(this::value).orElse(Value.none());
        if (value instanceof Value.Str text) {
            return (int) Numbers.parseWhole(text.value()).orElse(0);
        }
        return value instanceof Value.Int || value instanceof Value.Bool ? value.asInt() : 0;
    }

    boolean flag(String name) {
        return setting(name) != 0;
    }

    String text(String name) {
        return node.property(name).map(this::value).orElse(null) instanceof Value.Str text ? text.value() : "";
    }

    /** The outputs by name, for a trace. */
    private Mapping outputTable() {
        Mapping.Builder table = Mapping.builder();
        for (int i = 0; i < outputs.length; i++) {
            table.put(node.outputs().get(i).name(), outputs[i].toNode());
        }
        return table.build();
    }

    /** The stored strings, which tend to say what a call is about. */
    private String shown() {
        if (shown == null) {
            StringJoiner text = new StringJoiner(", ", node.title() + "(", ")").setEmptyValue(node.title());
            for (Property property : (node.type() == NodeType.USER_DEFINED && module == null)
                            || node.type().isModuleOutput()
                    ? node.properties()
                    : List.<Property>of()) {
                if (property.binding() instanceof Binding.None
                        && property.value() instanceof ParameterValue.Str name
                        && !name.value().isEmpty()) {
                    text.add(property.name() + " = " + Values.words(name));
                }
            }
            shown = text.toString();
        }
        return shown;
    }

    void traceOutputs() {
        traceQuery(Value.none());
    }

    /** Adds a call of this node to the trace. Its value is its output if it has just one, and else {@code value}. */
    void traceQuery(Value value) {
        if (outputs.length == 1 && !run.probe.isOn()) {
            trace(outputs[0], shown() + "." + node.outputs().get(0).name(), Mapping.EMPTY);
        } else {
            traceCall(value, Mapping.EMPTY);
        }
    }

    /** Adds a call of this node to the trace, with the outputs that are not zero. A search needs no words. */
    void traceCall(Value value, Mapping more) {
        if (run.probe.isOn()) {
            run.emit(new Event.Call(run.tick, id, node.title(), value, "", more));
            return;
        }
        StringJoiner text = new StringJoiner(", ", shown() + ": ", "").setEmptyValue(shown());
        for (int i = 0; i < outputs.length; i++) {
            Output output = node.outputs().get(i);
            if (!outputs[i].equals(zero(output.type()))) {
                text.add(output.name() + " = " + Values.words(outputs[i]));
            }
        }
        trace(value, text.toString(), more);
    }

    private void trace(Value value, String text, Mapping more) {
        run.emit(new Event.Call(
                run.tick,
                id,
                node.title(),
                value,
                text,
                outputs.length == 0 ? more : more.with("outputs", outputTable())));
    }
}
