package dev.ganglion.formats.asb.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.binary.Flags;
import dev.ganglion.formats.asb.schema.BodySchema;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.exb.Exb;
import dev.ganglion.formats.exb.vm.Arithmetic;
import dev.ganglion.formats.exb.vm.Evaluator;
import dev.ganglion.formats.exb.vm.ExbHost;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives a running node the values of its parameters, and keeps what its calculations and expressions remember. */
final class Inputs implements ExbHost {
    static final String COMMAND_DATA = "CommandData";
    static final String BONE_OFFSET = "BoneOffset";

    private final Run run;
    private final Engine engine;
    private final Map<Source.Calculation, Smoother> smoothers = new HashMap<>();

    @SuppressWarnings("IdentityHashMapUsage") // Each parameter has its own result, also if it equals another.
    private final Map<Parameter<?>, Evaluator> evaluators = new IdentityHashMap<>(0);

    Inputs(Run run) {
        this.run = run;
        this.engine = run.engine;
    }

    Value of(Parameter<?> parameter) {
        Source source = parameter.source();
        EnumPatch patch = parameter.extra().patch();
        if (patch != null && parameter.isLiteral()) {
            String name = patch.enumClass() + "::" + patch.valueName();
            return ValueType.of(parameter).exb().fit(engine.ask(run, name, List.of(), ValueType.valueOf(parameter)));
        } else if (source instanceof Source.Computed computed) {
            return expression(parameter, computed.index());
        } else if (source instanceof Source.Calculation record) {
            Smoother smoother = smoothers.computeIfAbsent(record, Smoother::new);
            if (smoother.isDue(engine.tick, run.entering)) {
                smoother.step(simple(record.input(), ValueType.FLOAT), engine.tick, run.entering ? 0 : engine.dt);
            }
            return smoother.result(engine.probe);
        }
        return simple(source, ValueType.of(parameter));
    }

    private Value simple(Source source, ValueType type) {
        if (source instanceof Source.CommandData data) {
            return commandData(data.type(), type);
        }
        BlackboardType list = source instanceof Source.Component ? BlackboardType.VECTOR : type.list();
        int index = Flags.index(source);
        Value value = blackboard(list, index)
                .orElseThrow(() -> new Engine.Fault(run.id, "the blackboard has no " + list.word() + " " + index));
        if (source instanceof Source.Component component) {
            return engine.probe.compute(
                    List.of(value), vector -> Arithmetic.component(vector.get(0), component.axis()));
        }
        return value;
    }

    /** Whether only the game knows this command data. */
    static boolean isAsked(int data, ValueType type) {
        return type == ValueType.STRING
                ? data == Source.CommandData.TEXT
                : data == Source.CommandData.TEXT || data > Source.CommandData.FADE_FRAMES;
    }

    private Value commandData(int data, ValueType type) {
        if (isAsked(data, type)) {
            List<World.Argument> arguments = List.of(new World.Argument("type", Value.of(data), ""));
            return type.exb()
                    .fit(engine.ask(run, COMMAND_DATA, arguments, type.exb().zero()));
        } else if (type == ValueType.STRING) {
            return Value.of("");
        }
        return Value.of(
                switch (data) {
                    case Source.CommandData.PROGRESS -> run.progress();
                    case Source.CommandData.RANDOM -> engine.random.nextFloat();
                    case Source.CommandData.STORED_RANDOM -> engine.storedRandom;
                    default -> engine.commandFade;
                });
    }

    /** The first bone's position minus the second's. */
    Value boneOffset(Parameter<String> bone1, Parameter<String> bone2, int axis) {
        List<World.Argument> arguments = List.of(
                new World.Argument("bone-1", run.value(bone1), ""),
                new World.Argument("bone-2", run.value(bone2), ""),
                new World.Argument("axis", Value.of(axis), axis >= 0 && axis < 3 ? BodySchema.AXES.get(axis) : ""));
        return engine.ask(run, BONE_OFFSET, arguments, Value.of(0f));
    }

    private Value expression(Parameter<?> parameter, int index) {
        Exb block = engine.model.expressions();
        if (block == null || index < 0 || index >= block.expressions().size()) {
            throw new Engine.Fault(run.id, "the file has no expression " + index);
        }
        Value input = ValueType.valueOf(parameter);
        try {
            Evaluator evaluator = evaluators.get(parameter);
            if (evaluator == null) {
                evaluator = engine.machine.use(block.expressions().get(index));
                evaluators.put(parameter, evaluator);
                evaluator.setUp(input, this);
            }
            Value result = evaluator.evaluate(input, this);
            engine.charge(run.id, 1);
            return result instanceof Value.None
                    ? input
                    : ValueType.of(parameter).exb().fit(result);
        } catch (GanglionException e) {
            throw new Engine.Fault(run.id, "in an expression: " + e.problem());
        }
    }

    @Override
    public Optional<Value> blackboard(BlackboardType type, int index) {
        return engine.variables
                .get(type, index)
                .map(value ->
                        engine.probe.isOn() ? engine.probe.read(engine.variables.name(type, index), value) : value);
    }

    @Override
    public Xorshift random() {
        return engine.random;
    }

    @Override
    public Optional<Value> ask(String function, List<Value> arguments) {
        return engine.ask(
                run,
                function,
                arguments.stream()
                        .map(value -> new World.Argument("", value, ""))
                        .toList());
    }

    @Override
    public void assumed(String subject, String message) {
        engine.assume(subject, message);
    }

    @Override
    public boolean isEnter() {
        return run.entering;
    }

    @Override
    public String node() {
        return run.id;
    }
}
