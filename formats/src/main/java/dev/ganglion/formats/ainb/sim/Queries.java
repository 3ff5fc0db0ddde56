package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.ainb.meaning.Wiring;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Runs the nodes that supply values, and passes values into and out of modules. */
final class Queries {
    private Queries() {}

    /** Schedules the queries of a node, and theirs before them. They are entered whenever it is. */
    static void runFor(Slot reader, boolean entering) {
        for (int index : reader.node.queries()) {
            reader.run.agenda.then(() -> run(reader.instance.slot(index, reader.id), entering));
        }
    }

    /** Schedules a node to put out its values, unless it has in this tick. */
    static void run(Slot slot, boolean entering) {
        Run run = slot.run;
        if (slot.querying || (slot.queriedAt == run.tick && (!entering || slot.computedAt == run.tick))) {
            run.assume(slot.querying ? Assumption.QUERY_CYCLE : Assumption.QUERY_ONCE);
            return;
        }
        boolean once = slot.flag("OutputOnlyOnEnter");
        boolean fresh = entering || slot.computedAt < 0;
        slot.queriedSince = fresh ? run.tick : slot.queriedSince;
        slot.queriedAt = run.tick;
        slot.querying = true;
        runFor(slot, fresh);
        if (fresh || !once) {
            slot.computedAt = run.tick;
            run.agenda.then(() -> compute(slot, fresh));
        }
        run.agenda.then(() -> slot.querying = false);
    }

    private static void compute(Slot slot, boolean entering) {
        Node node = slot.node;
        int age = slot.run.tick - slot.queriedSince;
        slot.calculator.begin(entering);
        Instance module = slot.module();
        if (module != null) {
            passIn(slot, module);
            Flow flow = Flow.ofModule(module, null);
            slot.run.agenda.then(flow::calculate);
            slot.run.agenda.then(() -> passOut(slot, module, entering));
            slot.run.agenda.then(flow::leave);
        } else if (node.type() == NodeType.USER_DEFINED) {
            if (!GameClasses.isIdle(slot)) {
                ClassCall call = new ClassCall(slot, age, false);
                call.assume();
                GenericLeaves.calculate(call, entering);
                slot.traceQuery(call.value());
            }
        } else if (node.type() == NodeType.EXPRESSION) {
            node.property(BuiltIns.EXPRESSION_BASE).ifPresent(slot::value);
            slot.traceOutputs();
        } else if (node.type().isModuleInput() && slot.outputs.length > 0) {
            slot.outputs[0] = moduleInput(slot, node.outputs().get(0), age);
            slot.traceOutputs();
        } else if (node.type().isModuleOutput() && !node.inputs().isEmpty()) {
            slot.passed = slot.value(node.inputs().get(0));
            if (slot.instance.caller == null) {
                slot.run.probe.did(() -> "gives " + slot.text(BuiltIns.NAME) + " = " + slot.passed.toNode());
            }
            slot.traceCall(slot.passed, Mapping.EMPTY);
        }
    }

    /** The caller's input of the node's name. With no caller, the world stands in for one. */
    private static Value moduleInput(Slot slot, Output output, int age) {
        String name = slot.text(BuiltIns.NAME);
        Slot caller = slot.instance.caller;
        Run run = slot.run;
        World.Question question = new World.Question(run.tick, slot.id, name, List.of(), age);
        Optional<Value> given = caller != null
                ? caller.node.inputs().stream()
                        .filter(input -> input.name().equals(name) && input.type() == output.type())
                        .findFirst()
                        .map(caller::value)
                : run.setting
                        .world()
                        .answer(question)
                        .map(World.Answer::value)
                        .filter(value -> !(value instanceof Value.None))
                        .map(value -> GameClasses.fit(name, output, value));
        if (given.isEmpty()) {
            run.assume(name, () -> "nothing gives this input of the module, so it is zero");
        }
        Value value = given.orElse(Slot.zero(output.type()));
        return caller == null ? run.probe.answered(question, "", value) : value;
    }

    /** Sets the module's blackboard from the calling node's properties, and from its inputs that are marked so. */
    static void passIn(Slot caller, Instance module) {
        for (Property property : caller.node.properties()) {
            set(module, property, () -> caller.value(property));
        }
        for (Input input : caller.node.inputs()) {
            if (input.setsBlackboard()) {
                set(module, input, () -> caller.value(input));
            }
        }
    }

    private static void set(Instance module, Parameter parameter, Supplier<Value> value) {
        Variable variable =
                module.variable(Wiring.entryType(parameter.type(), Binding.Component.WHOLE), parameter.name());
        if (variable != null) {
            module.run.write(variable, value.get());
        }
    }

    /** Schedules the module's output nodes, and then the copying of their values to the calling node. */
    static void passOut(Slot caller, Instance module, boolean entering) {
        for (int index : module.program.outputNodes) {
            Slot source = module.slot(index, caller.id);
            caller.run.agenda.then(() -> run(source, entering));
            caller.run.agenda.then(() -> copy(source, caller));
        }
        caller.run.agenda.then(caller::traceOutputs);
    }

    private static void copy(Slot source, Slot caller) {
        String name = source.text(BuiltIns.NAME);
        List<Input> inputs = source.node.inputs();
        for (int i = 0; i < caller.outputs.length && !inputs.isEmpty(); i++) {
            Output output = caller.node.outputs().get(i);
            if (output.name().equals(name) && output.type() == inputs.get(0).type()) {
                caller.outputs[i] = source.passed;
            }
        }
    }
}
