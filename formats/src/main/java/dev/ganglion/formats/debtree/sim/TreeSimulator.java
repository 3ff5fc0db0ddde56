package dev.ganglion.formats.debtree.sim;

import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.BehaviorTreeException;
import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.Setting;
import dev.ganglion.btree.TreeContext;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.graph.Link;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.running.Searchable;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.debtree.Debtree;
import dev.ganglion.formats.debtree.check.TreeChecker;
import dev.ganglion.formats.debtree.graph.TreeGraph;
import dev.ganglion.formats.debtree.text.BuiltIn;
import dev.ganglion.formats.debtree.text.Failures;
import dev.ganglion.formats.debtree.text.Outline;
import dev.ganglion.formats.debtree.text.Subtrees;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Runs a tree in the engine, with the built-ins bound and the world answering for every other name. */
public final class TreeSimulator implements Searchable<Debtree> {
    @Override
    public boolean hasOneStart() {
        return true;
    }

    @Override
    public boolean runs(Graph.Node node) {
        return node.role() != Graph.Role.MODULE || !node.title().startsWith("define ");
    }

    /** The rules that the checks find to lie behind one that never lets their parent go on. */
    @Override
    public Map<String, String> deadLinks(Debtree model, Context context) {
        Context own = context.forFile(context.location(), context.resolver());
        new TreeChecker().check(model, own);
        Map<String, String> blocked = new HashMap<>();
        own.findings().stream()
                .filter(finding -> finding.rule().id().equals("debtree.unreachable"))
                .forEach(finding -> blocked.put(finding.place().node(), finding.message()));
        Map<String, String> dead = new HashMap<>();
        Map<String, String> byParent = new HashMap<>();
        for (Link link : TreeGraph.of(model.file(), context).links()) {
            String reason = byParent.computeIfAbsent(
                    link.from().node(),
                    parent -> link.from().name().startsWith("children")
                            ? blocked.get(link.to().node())
                            : null);
            if (reason != null) {
                dead.put(link.id(), reason);
            }
        }
        return dead;
    }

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
        Probe probe = Probe.of(context);
        return new TreeSimulation(
                probe.kept(model, () -> load(model, context)),
                probe,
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
