package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.running.Cast;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.classes.GenericSignatures;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.ainb.meaning.Wiring;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The blackboards that the generic getters and setters name by a number and a key. */
final class Blackboards {
    private static final int OWN = 0;
    private static final int ACTOR = 1;
    private static final int ANIMATION = 3;

    private Blackboards() {}

    /** The actor's entry with a key, which is this one unless another of the actor's files came first. */
    static Variable ofActor(Run run, Variable own, List<Object> key) {
        return run.cast == null ? own : run.cast.shared(key, Variable.class, () -> own);
    }

    /** Makes the entries that a file's getters and setters name outside its own blackboard, so that a scenario can set them. */
    static void declare(Run run, Ainb file) {
        for (Node node : file.nodes()) {
            GenericSignatures.Slot port = port(node);
            if (port != null
                    && node.property("BlackboardType").map(Property::value).orElse(null)
                            instanceof ParameterValue.Int board
                    && board.value() != OWN) {
                outside(run, board.value(), port.type(), BuiltIns.text(node, "BlackboardKey"));
            }
        }
    }

    /** The input of a setter, or the output of a getter; null for any other node. */
    private static GenericSignatures.@Nullable Slot port(Node node) {
        GenericSignatures.Generic generic = node.name().contains("Blackboard")
                ? GenericSignatures.ALL.get(GenericSignatures.plainName(node.name()))
                : null;
        return generic == null ? null : (generic.inputs().isEmpty() ? generic.outputs() : generic.inputs()).get(0);
    }

    private static Variable outside(Run run, int board, ParameterType type, String key) {
        String name = board == ACTOR ? key : (board == ANIMATION ? "AS." : "Shared.") + key;
        BlackboardEntry entry = BlackboardEntry.of(
                Wiring.entryType(type, Binding.Component.WHOLE), name, Slot.zero(type), Blackboard.Inherit.FROM_ROOT);
        return inherit(run, entry);
    }

    /** The root's entry for one that is inherited from it, which is made if the root does not declare it. */
    static Variable inherit(Run run, BlackboardEntry entry) {
        return run.shared.computeIfAbsent(Instance.key(entry.type(), entry.name()), key -> {
            String name = entry.name();
            for (int repeat = 2; run.variables.containsKey(name); repeat++) {
                name = entry.name() + "#" + repeat;
            }
            Variable variable = ofActor(run, new Variable(name, entry), key);
            variable.settable = true;
            run.variables.put(name, variable);
            return variable;
        });
    }

    private static @Nullable Variable find(ClassCall call, ParameterType type) {
        int board = call.operands().whole("BlackboardType");
        String key = call.operands().text("BlackboardKey");
        Variable variable = board == OWN
                ? call.slot.instance.variable(Wiring.entryType(type, Binding.Component.WHOLE), key)
                : outside(call.run, board, type, key);
        if (variable == null) {
            call.run.assume(
                    key,
                    () -> "the file's blackboard has no " + type
                            + " of this name, so it reads as zero and cannot be written");
        }
        return variable;
    }

    static void get(ClassCall call) {
        GenericSignatures.Slot port = Objects.requireNonNull(port(call.slot.node));
        Variable variable = find(call, port.type());
        call.put(port.name(), variable == null ? Slot.zero(port.type()) : call.run.read(variable));
    }

    static void set(ClassCall call) {
        GenericSignatures.Slot port = Objects.requireNonNull(port(call.slot.node));
        Value zero = Slot.zero(port.type());
        Value value = call.question.arguments().stream()
                .filter(argument -> argument.name().equals(port.name()))
                .map(World.Argument::value)
                .filter(zero.getClass()::isInstance)
                .findFirst()
                .orElse(zero);
        Variable variable = find(call, port.type());
        if (variable != null) {
            call.run.write(variable, value);
            if (variable.settable) {
                call.run.probe.did(() -> "writes " + variable.name + " = " + value.toNode());
            }
        }
        if (call.run.cast != null && call.operands().whole("BlackboardType") == ANIMATION) {
            call.run.cast.set(Cast.Part.ANIMATIONS, call.operands().text("BlackboardKey"), value);
        }
    }
}
