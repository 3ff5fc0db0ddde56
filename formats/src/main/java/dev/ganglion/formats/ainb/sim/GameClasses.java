package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.running.Cases;
import dev.ganglion.core.running.RefusedOutput;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.ainb.Case;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.Output;
import dev.ganglion.formats.ainb.ParameterType;
import dev.ganglion.formats.ainb.Plug;
import dev.ganglion.formats.ainb.classes.ClassKind;
import dev.ganglion.formats.ainb.meaning.Wiring;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a scenario can say about a class of the game, and what is assumed when it does not. */
final class GameClasses {
    /** The answer that runs every child. */
    static final String ALL = "all";

    private GameClasses() {}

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

    /** The result of a node without children that has no answer. */
    static Result usualResult(ClassKind kind, int age) {
        return switch (kind) {
            case QUERY, ONE_SHOT -> Result.SUCCESS;
            case HOLD -> Result.NONE;
            default -> age == 0 ? Result.BUSY : Result.SUCCESS;
        };
    }

    /** Whether this is a trigger whose input does not fire it now. */
    static boolean isIdle(Slot slot) {
        return slot.kind == ClassKind.TRIGGER
                && slot.node
                        .input("IsDrive")
                        .filter(input -> slot.run.probe.decide(
                                        slot.id,
                                        "IsDrive",
                                        2,
                                        slot.values(input),
                                        drives -> drives.contains(Value.of(true)) ? 1 : 0)
                                == 0)
                        .isPresent();
    }

    static boolean runsAllChildren(Node node) {
        return node.name().contains("Simultaneous");
    }

    /** The value of a child's case, as a scenario spells it; null if it has none. */
    static @Nullable String caseOf(Plug.Child child) {
        return child.when() instanceof Case.IntIs is
                ? Integer.toString(is.value().value())
                : child.when() instanceof Case.StringIs is ? is.value() : null;
    }

    /** The position of the default case, or -1. */
    static int defaultCase(List<Plug.Child> children) {
        return !children.isEmpty() && children.get(children.size() - 1).name().matches("__CHILD_(ENUM|STRING)_OTHER")
                ? children.size() - 1
                : -1;
    }

    /** The answer that chooses each child: its case, else its label if no earlier child has that, else its position. */
    static List<Value> childAnswers(List<Plug.Child> children) {
        Set<Value> taken = new HashSet<>(Set.of(Value.of("")));
        List<Value> answers = new ArrayList<>();
        for (Plug.Child child : children) {
            String value = answers.size() == defaultCase(children) ? null : caseOf(child);
            Value answer = value == null ? Value.of(child.name()) : Cases.answer(value);
            answers.add(taken.add(answer) || value != null ? answer : Value.of(answers.size()));
        }
        return answers;
    }

    static String usually(Slot slot) {
        Node node = slot.node;
        String outputs = node.outputs().isEmpty() ? "" : " and its outputs are zero";
        if (node.isQuery()) {
            return "its outputs are zero";
        } else if (!slot.children.isEmpty()) {
            return (runsAllChildren(node)
                            ? "it runs all its children"
                            : defaultCase(slot.children) >= 0 ? "it runs its default case" : "it runs its first child")
                    + outputs;
        }
        return switch (usualResult(slot.kind, 0)) {
                    case NONE -> "it keeps running";
                    case SUCCESS -> "it succeeds at once";
                    default -> "it runs for one tick and then succeeds";
                }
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
        List<Value> answers = childAnswers(children);
        answers.forEach(answer -> choices.add(answer.asString()));
        children.stream()
                .map(Plug.Child::name)
                .filter(label -> !label.isEmpty())
                .forEach(choices::add);
        Value usual = Value.of(usualResult(ClassKind.of(node), 1).word);
        if (!children.isEmpty()) {
            choices.add(ALL);
            usual = runsAllChildren(node) ? Value.of(ALL) : answers.get(Math.max(0, defaultCase(children)));
        }
        choices.addAll(Result.WORDS);
        return new Simulator.Askable(node.name(), new World.Answer(usual, outputs), List.copyOf(choices));
    }
}
