package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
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

    /** Schedules the queries of a node, and theirs before them. */
    static void runFor(Slot reader) {
        for (int index : reader.node.queries()) {
            reader.run.agenda.then(() -> run(reader.instance.slot(index, reader.id)));
        }
    }

    /** Schedules a node to put out its values, unless it has in this tick. */
    static void run(Slot slot) {
        Run run = slot.run;
        if (slot.queriedAt == run.tick) {
            run.assume(slot.querying ? Assumption.QUERY_CYCLE : Assumption.QUERY_ONCE);
            return;
        }
        slot.queriedSince = slot.queriedAt == run.tick - 1 ? slot.queriedSince : run.tick;
        slot.queriedAt = run.tick;
        slot.querying = true;
        runFor(slot);
        run.agenda.then(() -> compute(slot));
        run.agenda.then(() -> slot.querying = false);
    }

    private static void compute(Slot slot) {
        Node node = slot.node;
        int age = slot.run.tick - slot.queriedSince;
        slot.calculator.begin(age == 0);
        Instance module = slot.module();
        if (module != null) {
            passIn(slot, module);
            Flow flow = Flow.ofModule(module, null);
            slot.run.agenda.then(flow::calculate);
            slot.run.agenda.then(() -> passOut(slot, module));
            slot.run.agenda.then(flow::leave);
        } else if (node.type() == NodeType.USER_DEFINED) {
            if (!GameClasses.isIdle(slot)) {
                slot.traceQuery(GameClasses.ask(slot, age), GameClasses.shownArguments(slot));
            }
        } else if (node.type() == NodeType.EXPRESSION) {
            node.property(BuiltIns.EXPRESSION_BASE).ifPresent(slot::value);
            slot.traceQuery(Value.none(), "");
        } else if (node.type().isModuleInput() && slot.outputs.length > 0) {
            slot.outputs[0] = moduleInput(slot, node.outputs().get(0), age);
            slot.traceQuery(Value.none(), "");
        } else if (node.type().isModuleOutput() && !node.inputs().isEmpty()) {
            slot.passed = slot.value(node.inputs().get(0));
            slot.traceCall(slot.passed, GameClasses.shownArguments(slot));
        }
    }

    /** The caller's input of the node's name. With no caller, the world stands in for one. */
    private static Value moduleInput(Slot slot, Output output, int age) {
        String name = slot.text(BuiltIns.NAME);
        Slot caller = slot.instance.caller;
        Run run = slot.run;
        Optional<Value> given = caller != null
                ? caller.node.inputs().stream()
                        .filter(input -> input.name().equals(name) && input.type() == output.type())
                        .findFirst()
                        .map(caller::value)
                : run.setting
                        .world()
                        .answer(new World.Question(run.tick, slot.id, name, List.of(), age))
                        .map(World.Answer::value)
                        .filter(value -> !(value instanceof Value.None))
                        .map(value -> GameClasses.fit(name, output, value));
        if (given.isEmpty()) {
            run.assume(name, () -> "nothing gives this input of the module, so it is zero");
        }
        return given.orElse(Slot.zero(output.type()));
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
        if (variable != null && variable.set(value.get())) {
            module.run.emit(new Event.Set(module.run.tick, variable.name, variable.value()));
        }
    }

    /** Schedules the module's output nodes, and then the copying of their values to the calling node. */
    static void passOut(Slot caller, Instance module) {
        for (int index : module.program.outputNodes) {
            Slot source = module.slot(index, caller.id);
            caller.run.agenda.then(() -> run(source));
            caller.run.agenda.then(() -> copy(source, caller));
        }
        caller.run.agenda.then(() -> caller.traceQuery(Value.none(), ""));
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
