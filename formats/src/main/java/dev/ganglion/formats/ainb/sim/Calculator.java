package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Parameter;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.meaning.Wiring;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.ExbType;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.vm.Evaluator;
import dev.ganglion.formats.exb.vm.ExbHost;
import dev.ganglion.formats.exb.vm.Functions;
import dev.ganglion.formats.exb.vm.Machine;
import dev.ganglion.formats.exb.vm.Uses;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Runs the expressions of one node, each use with local memory of its own. */
final class Calculator implements ExbHost {
    private final Slot slot;
    private final IdentityHashMap<Object, Use> uses = new IdentityHashMap<>(2);
    private boolean entering;
    private int enteredAt;

    /** How often the node has been entered, so that each use runs its setup once for each time. */
    private long entries;

    private static final class Use {
        final Evaluator evaluator;
        long setUpFor = -1;

        Use(Evaluator evaluator) {
            this.evaluator = evaluator;
        }
    }

    Calculator(Slot slot) {
        this.slot = slot;
    }

    /** What the expressions of a file may ask the world. */
    static List<Simulator.Askable> questions(Ainb file) {
        Exb exb = file.expressions();
        return exb == null
                ? List.of()
                : exb.expressions().stream()
                        .flatMap(expression -> Uses.questions(expression).stream())
                        .map(function -> new Simulator.Askable(
                                function.name(), World.Answer.of(Functions.fallback(function)), List.of()))
                        .toList();
    }

    /** Says that a step of the node starts. */
    void begin(boolean enter) {
        entering = enter;
        if (enter) {
            entries++;
            enteredAt = slot.run.tick;
        }
    }

    /** The value of a parameter. {@code parameter} tells the uses of one expression apart by its identity. */
    Value evaluate(Object parameter, int index, Value input, ParameterType type) {
        Expression expression = slot.instance
                .program
                .file
                .expression(index)
                .orElseThrow(() -> new Halt(slot.id, "it uses expression " + index + ", which the file does not have"));
        Machine machine = slot.run.machine;
        Use use = uses.computeIfAbsent(parameter, key -> new Use(machine.use(expression)));
        long before = machine.steps();
        try {
            if (use.setUpFor != entries) {
                use.setUpFor = entries;
                use.evaluator.setUp(input, this);
            }
            Value result = use.evaluator.evaluate(input, this);
            slot.run.spend((int) (machine.steps() - before));
            if (result instanceof Value.None) {
                return Slot.zero(type);
            }
            return type == ParameterType.POINTER ? result : Wiring.exbType(type).fit(result);
        } catch (GanglionException e) {
            if (e.kind() == GanglionException.Kind.USAGE) {
                throw e;
            }
            throw new Halt(slot.id, e.problem());
        }
    }

    @Override
    public Optional<Value> blackboard(BlackboardType type, int index) {
        List<Variable> variables = slot.instance.variables(type);
        return index >= 0 && index < variables.size()
                ? Optional.of(slot.run.read(variables.get(index)))
                : Optional.empty();
    }

    @Override
    public SplittableRandom random() {
        slot.run.stirred = true;
        return slot.run.random;
    }

    @Override
    public Optional<Value> ask(String function, List<Value> arguments) {
        Run run = slot.run;
        List<World.Argument> given = arguments.stream()
                .map(value -> new World.Argument("", value, ""))
                .toList();
        return run.setting
                .world()
                .answer(new World.Question(run.tick, slot.id, function, given, run.tick - enteredAt))
                .map(World.Answer::value);
    }

    @Override
    public void assumed(String subject, String message) {
        slot.run.assume(subject, () -> message);
    }

    @Override
    public boolean isEnter() {
        return entering;
    }

    @Override
    public Optional<Value> input(ExbType type, int index) {
        int position = position(slot.node.inputs(), type, index);
        if (position < 0) {
            return Optional.empty();
        }
        // An input's own expression may read the node's inputs, and so itself.
        if (++slot.run.nesting > Limits.NESTING) {
            throw new Halt(slot.id, "the expression of an input reads that input");
        }
        Value value = slot.value(slot.node.inputs().get(position));
        slot.run.nesting--;
        return Optional.of(value);
    }

    @Override
    public Optional<Value> output(ExbType type, int index) {
        int position = position(slot.node.outputs(), type, index);
        return position < 0 ? Optional.empty() : Optional.of(slot.outputs[position]);
    }

    @Override
    public void setOutput(ExbType type, int index, Value value) {
        slot.outputs[position(slot.node.outputs(), type, index)] =
                type == ExbType.UINT ? ExbType.INT.fit(value) : value;
    }

    private static int position(List<? extends Parameter> parameters, ExbType type, int index) {
        return Wiring.parameterType(type)
                .map(own -> Wiring.position(parameters, own, index))
                .orElse(-1);
    }

    @Override
    public String node() {
        return slot.id;
    }
}
