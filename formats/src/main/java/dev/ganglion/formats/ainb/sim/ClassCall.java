package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.running.Cases;
import dev.ganglion.core.running.RefusedOutput;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.ainb.classes.ClassKind;
import dev.ganglion.formats.ainb.classes.GenericMeanings;
import dev.ganglion.formats.ainb.classes.Operands;
import dev.ganglion.formats.ainb.meaning.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One step of a class of the game: its parameters, and what the world says to them. */
final class ClassCall {
    private static final List<Value> RESULTS = Stream.of("success", "failure", "running", "none")
            .map(word -> Value.of(word))
            .toList();

    final Slot slot;
    final Run run;
    final World.Question question;
    private final World.@Nullable Answer answer;
    private final List<Value> values = new ArrayList<>();

    /** Asks the world, and stores the outputs that come back. {@code inFlow} is false for a node that only supplies values. */
    ClassCall(Slot slot, int age, boolean inFlow) {
        this.slot = slot;
        run = slot.run;
        Node node = slot.node;
        run.spend((node.properties().size() + node.inputs().size() + slot.outputs.length) / 4);
        List<World.Argument> arguments = new ArrayList<>();
        for (Property property : node.properties()) {
            arguments.add(new World.Argument(property.name(), slot.value(property), label(property.value())));
        }
        for (Input input : node.inputs()) {
            String label = input.feed().equals(Source.DEFAULT) ? label(input.value()) : "";
            slot.values(input).forEach(value -> arguments.add(new World.Argument(input.name(), value, label)));
        }
        arguments.forEach(argument -> values.add(argument.value()));
        question = new World.Question(run.tick, slot.id, node.name(), arguments, age);
        if (inFlow && slot.generic == null) {
            run.probe.offer(question, this::options);
        }
        answer = run.setting.world().answer(question).orElse(null);
        if (slot.generic == null && slot.kind != ClassKind.QUERY && slot.kind != ClassKind.SELECTOR) {
            run.probe.did(this::words);
        }
        store();
    }

    private static String label(ParameterValue value) {
        return value instanceof ParameterValue.Int number && number.patch() != null
                ? number.patch().valueName()
                : "";
    }

    private List<Value> options() {
        return Stream.of(
                        GameClasses.childAnswers(slot.children).stream(),
                        slot.children.isEmpty()
                                ? RESULTS.stream().limit(slot.kind == ClassKind.ONE_SHOT ? 2 : RESULTS.size())
                                : Stream.<Value>empty(),
                        slot.updates.stream()
                                .filter(update -> update.kind() == Plug.Update.NAMED)
                                .map(update -> Value.of(update.name())))
                .flatMap(options -> options)
                .toList();
    }

    private String words() {
        return question.arguments().stream()
                .sorted(Comparator.comparing(World.Argument::name))
                .map(argument -> argument.name() + " = "
                        + (argument.label().isEmpty() ? argument.value().toNode() : argument.label()))
                .collect(Collectors.joining(
                        ", ", (question.age() == 0 ? "starts " : "updates ") + question.name() + "(", ")"));
    }

    /** The answer's value; none if there is none. */
    Value value() {
        return answer == null ? Value.none() : answer.value();
    }

    Operands operands() {
        return operands(values);
    }

    private Operands operands(List<Value> given) {
        return new Operands(question.arguments(), given, run.framesPerSecond);
    }

    Value compute(Function<Operands, Value> function) {
        return run.probe.compute(values, given -> function.apply(operands(given)));
    }

    int decide(int ways, ToIntFunction<Operands> function) {
        return run.probe.decide(slot.id, "", ways, values, given -> function.applyAsInt(operands(given)));
    }

    /** A bool parameter that decides something. */
    boolean holds(String parameter) {
        return run.probe.decide(
                        slot.id, parameter, 2, values, given -> operands(given).bool(parameter) ? 1 : 0)
                == 1;
    }

    /** Says what stands in for an answer. */
    void assume() {
        Node node = slot.node;
        String uncertain = GenericMeanings.UNCERTAIN.get(slot.genericName());
        if (node.isModule()) {
            run.assume(node.name(), () -> slot.instance.program.whyMissing(node) + ", so it is answered like a class");
        } else if (answer == null && slot.generic == null) {
            run.assume(node.name(), () -> "it has no answer, so " + GameClasses.usually(slot));
        } else if (answer == null && uncertain != null) {
            run.assume("ainb.class." + node.name(), () -> uncertain);
        }
    }

    /** Sets an output, unless the world has. */
    void put(String name, Value value) {
        for (int i = 0; i < slot.outputs.length; i++) {
            Output output = slot.node.outputs().get(i);
            if (output.name().equals(name)
                    && given(output) == null
                    && (output.type() == ParameterType.POINTER
                            || Slot.zero(output.type()).getClass() == value.getClass())) {
                slot.outputs[i] = value;
            }
        }
    }

    private @Nullable Value given(Output output) {
        Value value = answer == null ? null : answer.outputs().get(output.name());
        return value == null && slot.outputs.length == 1 && slot.node.isQuery() && !(value() instanceof Value.None)
                ? value()
                : value;
    }

    private void store() {
        List<Output> outputs = slot.node.outputs();
        for (int i = 0; i < outputs.size(); i++) {
            Output output = outputs.get(i);
            Value value = given(output);
            if (value != null) {
                slot.outputs[i] = GameClasses.fit(slot.node.name(), output, value);
            }
            if (slot.generic == null) {
                slot.outputs[i] = run.probe.answered(
                        question, output.name(), value == null ? Slot.zero(output.type()) : slot.outputs[i]);
            }
        }
        if (answer == null) {
            return;
        }
        List<String> names = outputs.stream().map(Output::name).toList();
        for (String name : answer.outputs().keySet()) {
            if (!names.contains(name)) {
                throw RefusedOutput.failure(
                        name,
                        "the answer for " + slot.node.name() + " has an " + Spelling.unknown("output", name, names));
            }
        }
        if (slot.node.isQuery()
                && outputs.size() > 1
                && answer.outputs().isEmpty()
                && slot.children.isEmpty()
                && !(value() instanceof Value.None)
                && Result.named(value()).isEmpty()) {
            throw GanglionException.usage(slot.node.name()
                    + " has several outputs, so its answer needs 'outputs' with some of: " + String.join(", ", names));
        }
    }

    /** The result that the answer names. It may also end a module that is missing, as a StateEnd would. */
    Result result(Activation node) {
        if (value() instanceof Value.Bool truth) {
            return truth.value() ? Result.SUCCESS : Result.FAILURE;
        }
        return Result.named(value()).orElseGet(() -> {
            if (value() instanceof Value.Str name && ModuleCall.fireNamedUpdate(node, name.value())) {
                return Result.SUCCESS;
            }
            throw refusal();
        });
    }

    GanglionException refusal() {
        String word = value() instanceof Value.Str text ? text.value() : Values.words(value());
        List<String> choices = GameClasses.askable(slot.node).choices();
        return GanglionException.usage(
                value() instanceof Value.Int
                                && choices.contains(Cases.answer(word).asString())
                        ? slot.node.name() + " has no child in position " + word
                                + "; for the case of that value, write 'case: " + word + "'"
                        : slot.node.name() + " was given the " + Spelling.unknown("answer", word, choices));
    }

    /** Adds the call to the trace with its result, where None and Busy are both {@code running}. */
    void trace(Result result) {
        slot.traceCall(
                Value.of(result.word),
                result.isFinished() || run.probe.isOn()
                        ? Mapping.EMPTY
                        : Mapping.builder().put("busy", result == Result.BUSY).build());
    }
}
