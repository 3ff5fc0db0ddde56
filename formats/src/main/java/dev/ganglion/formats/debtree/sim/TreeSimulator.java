package dev.ganglion.formats.debtree.sim;

import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.BehaviorTreeException;
import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.Setting;
import dev.ganglion.btree.TreeContext;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.debtree.Debtree;
import dev.ganglion.formats.debtree.text.BuiltIn;
import dev.ganglion.formats.debtree.text.Failures;
import dev.ganglion.formats.debtree.text.Outline;
import dev.ganglion.formats.debtree.text.Subtrees;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Runs a tree in the engine, with the built-ins bound and the world answering for every other name. */
public final class TreeSimulator implements Simulator<Debtree> {
    private static final List<String> RESULTS = List.of("running", "success", "failure");

    @Override
    public double secondsPerTick() {
        return 1.0 / 60;
    }

    @Override
    public Vocabulary vocabulary(Debtree model, Context context) {
        BehaviorTree tree = load(model, context);
        Map<String, Askable> questions = new LinkedHashMap<>();
        Set<String> builtIns = new LinkedHashSet<>();
        for (Rule rule : tree.rules()) {
            for (String name : BuiltIn.unnegated(rule.conditions())) {
                if (BuiltIn.CONDITIONS.contains(name)) {
                    builtIns.add(name);
                } else {
                    questions.merge(
                            name, new Askable(name, World.Answer.of(Value.of(false)), List.of()), TreeSimulator::both);
                }
            }
            String name = rule.action();
            if (BuiltIn.ACTIONS.contains(name)) {
                builtIns.add(name);
            } else if (rule.kind() == Rule.Kind.ACTION || rule.kind() == Rule.Kind.CUSTOM) {
                boolean test = TreeSimulation.isTest(rule);
                questions.merge(
                        name,
                        new Askable(
                                name,
                                World.Answer.of(test ? Value.of(false) : Value.of("success")),
                                test ? List.of() : RESULTS),
                        TreeSimulator::both);
            } else if (rule.kind() == Rule.Kind.SCORE || rule.kind() == Rule.Kind.SEMAPHORE) {
                questions.putIfAbsent(
                        rule.name(),
                        new Askable(
                                rule.name(),
                                World.Answer.of(rule.kind() == Rule.Kind.SCORE ? Value.of(0f) : Value.of(true)),
                                List.of()));
            }
        }
        TreeContext<String> untouched = tree.bind(new Bindings<String>()).start("");
        return new Vocabulary(
                entries(tree),
                new Variables(untouched).all(),
                List.copyOf(questions.values()),
                List.copyOf(builtIns),
                List.of());
    }

    /** A name that is both an action and a condition takes the answers of either. */
    private static Askable both(Askable first, Askable second) {
        return first.equals(second) ? first : new Askable(first.name(), first.usual(), List.of());
    }

    /** The root, and then every rule that can be jumped to. */
    static List<String> entries(BehaviorTree tree) {
        return Stream.concat(
                        Stream.of(tree.root().toString()),
                        tree.rules().stream().filter(Rule::isJumpTarget).map(Rule::id))
                .filter(id -> !id.isEmpty())
                .distinct()
                .toList();
    }

    @Override
    public Simulation start(Debtree model, Setting setting, Context context) {
        return new TreeSimulation(
                load(model, context),
                model.rules().stream()
                                .filter(rule -> rule.kind() != Rule.Kind.DEFINE)
                                .count()
                        > 1,
                setting);
    }

    @Override
    public Map<String, String> aliases(Debtree model, Context context) {
        return Aliases.of(model, load(model, context), context);
    }

    private static BehaviorTree load(Debtree model, Context context) {
        try {
            return new Subtrees(context).load(model.rules());
        } catch (BehaviorTreeException e) {
            GanglionException failure = Failures.of(e);
            // The model may have come from the named form, whose lines are not those of its XML.
            throw Outline.of(model.file()).linked().stream()
                    .filter(item -> item.spec().location().equals(e.location()))
                    .map(item -> item.place(context))
                    .filter(place -> place.line() > 0)
                    .findFirst()
                    .map(failure::at)
                    .orElse(failure)
                    .in(context.location());
        }
    }
}
