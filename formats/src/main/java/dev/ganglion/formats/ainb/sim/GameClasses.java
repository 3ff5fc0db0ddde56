package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.running.RefusedOutput;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.ainb.Binding;
import dev.ganglion.formats.ainb.Input;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.ParameterValue;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.Property;
import dev.ganglion.formats.ainb.Source;
import dev.ganglion.formats.ainb.meaning.Values;
import dev.ganglion.formats.ainb.meaning.Wiring;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Asks the world what a class of the game does, and knows what to assume when it does not say. */
final class GameClasses {
    /** The answer that runs every child. */
    static final String ALL = "all";

    private static final String SET_RESULT = "ExecuteGenericSetResult";

    private GameClasses() {}

    /** Asks about a node, stores the outputs that come back, and returns the answer's value. */
    static Value ask(Slot slot, int age) {
        Node node = slot.node;
        Run run = slot.run;
        run.spend((node.properties().size() + node.inputs().size() + slot.outputs.length) / 4);
        List<World.Argument> arguments = new ArrayList<>();
        for (Property property : node.properties()) {
            arguments.add(new World.Argument(property.name(), slot.value(property), label(property.value())));
        }
        for (Input input : node.inputs()) {
            String label = input.feed().equals(Source.DEFAULT) ? label(input.value()) : "";
            slot.values(input).forEach(value -> arguments.add(new World.Argument(input.name(), value, label)));
        }
        Optional<World.Answer> answer =
                run.setting.world().answer(new World.Question(run.tick, slot.id, node.name(), arguments, age));
        if (node.isModule()) {
            run.assume(node.name(), () -> slot.instance.program.whyMissing(node) + ", so it is answered like a class");
        } else if (answer.isEmpty()) {
            run.assume(node.name(), () -> "it has no answer, so " + usually(node));
        }
        World.Answer given = answer.orElse(World.Answer.of(Value.none()));
        store(slot, given);
        return given.value();
    }

    private static String label(ParameterValue value) {
        return value instanceof ParameterValue.Int number && number.patch() != null
                ? number.patch().valueName()
                : "";
    }

    private static void store(Slot slot, World.Answer answer) {
        List<Output> outputs = slot.node.outputs();
        for (int i = 0; i < outputs.size(); i++) {
            Output output = outputs.get(i);
            Value value = answer.outputs().get(output.name());
            if (value == null
                    && outputs.size() == 1
                    && slot.node.isQuery()
                    && !(answer.value() instanceof Value.None)) {
                value = answer.value();
            }
            slot.outputs[i] = value == null ? Slot.zero(output.type()) : fit(slot.node.name(), output, value);
        }
        for (String name : answer.outputs().keySet()) {
            if (outputs.stream().noneMatch(output -> output.name().equals(name))) {
                throw RefusedOutput.failure(
                        name,
                        "the answer for " + slot.node.name() + " has an "
                                + Spelling.unknown(
                                        "output",
                                        name,
                                        outputs.stream().map(Output::name).toList()));
            }
        }
        if (slot.node.isQuery()
                && outputs.size() > 1
                && answer.outputs().isEmpty()
                && slot.children.isEmpty()
                && !(answer.value() instanceof Value.None)
                && Result.named(answer.value()).isEmpty()) {
            throw GanglionException.usage(slot.node.name() + " has several outputs, so its answer needs 'outputs' with"
                    + " some of: " + outputs.stream().map(Output::name).collect(Collectors.joining(", ")));
        }
    }

    static Value fit(String owner, Output output, Value value) {
        try {
            return output.type() == ParameterType.POINTER
                    ? value
                    : Wiring.exbType(output.type()).fit(value);
        } catch (GanglionException e) {
            throw RefusedOutput.failure(
                    output.name(),
                    "the output '" + output.name() + "' of " + owner + " is of the type " + output.type() + ": "
                            + e.problem());
        }
    }

    /** The values that a call shows: those that are computed, and strings, which tend to say what it is about. */
    static String shownArguments(Slot slot) {
        StringJoiner text = new StringJoiner(", ", "(", ")").setEmptyValue("");
        for (Property property : slot.node.properties()) {
            if (property.binding() instanceof Binding.None
                    && property.value() instanceof ParameterValue.Str name
                    && !name.value().isEmpty()) {
                text.add(property.name() + " = " + Values.words(name));
            }
        }
        return text.toString();
    }

    /** The result of a node without children that has no answer. */
    static Result usualResult(Node node, int age) {
        return fixedResult(node).orElse(age == 0 ? Result.RUNNING : Result.SUCCESS);
    }

    /** What the name of a class says of its result. */
    private static Optional<Result> fixedResult(Node node) {
        String name = node.name();
        if (name.equals(SET_RESULT + "Failure")) {
            return Optional.of(Result.FAILURE);
        } else if (name.equals(SET_RESULT + "Success") || isOneShot(node) || node.isQuery()) {
            return Optional.of(Result.SUCCESS);
        } else if (name.startsWith(SET_RESULT) || name.equals("ExecuteGenericDummyAction") || name.startsWith("Hold")) {
            return Optional.of(Result.RUNNING);
        }
        return Optional.empty();
    }

    static boolean isOneShot(Node node) {
        return node.name().startsWith("OneShot") || node.name().startsWith("SeqOneShot");
    }

    /** Whether this is a trigger whose input does not fire it now. */
    static boolean isIdle(Slot slot) {
        return slot.node.name().startsWith("Trigger")
                && slot.node
                        .input("IsDrive")
                        .filter(input -> !slot.values(input).contains(Value.of(true)))
                        .isPresent();
    }

    static boolean runsAllChildren(Node node) {
        return node.name().contains("Simultaneous");
    }

    private static String usually(Node node) {
        String outputs = node.outputs().isEmpty() ? "" : " and its outputs are zero";
        if (node.isQuery()) {
            return "its outputs are zero";
        } else if (!node.children().isEmpty()) {
            return (runsAllChildren(node) ? "it runs all its children" : "it runs its first child") + outputs;
        }
        return fixedResult(node)
                        .map(result -> switch (result) {
                            case RUNNING -> "it keeps running";
                            case SUCCESS -> "it succeeds at once";
                            case FAILURE -> "it fails at once";
                        })
                        .orElse("it runs for one tick and then succeeds")
                + outputs;
    }

    /** What a scenario can say about a node. */
    static Simulator.Askable askable(Node node) {
        Map<String, Value> outputs = new LinkedHashMap<>();
        node.outputs().forEach(output -> outputs.put(output.name(), Slot.zero(output.type())));
        List<Plug.Child> children = node.children();
        if (node.isQuery() && children.isEmpty()) {
            return new Simulator.Askable(node.name(), new World.Answer(Value.none(), outputs), List.of());
        }
        Set<String> choices = new LinkedHashSet<>();
        for (int i = 0; i < children.size(); i++) {
            choices.add(
                    children.get(i).name().isEmpty()
                            ? Integer.toString(i)
                            : children.get(i).name());
        }
        Value usual = Value.of(usualResult(node, 1).word);
        if (!children.isEmpty()) {
            choices.add(ALL);
            String first = children.get(0).name();
            usual = runsAllChildren(node) ? Value.of(ALL) : first.isEmpty() ? Value.of(0) : Value.of(first);
        }
        choices.addAll(Result.WORDS);
        return new Simulator.Askable(node.name(), new World.Answer(usual, outputs), List.copyOf(choices));
    }
}
