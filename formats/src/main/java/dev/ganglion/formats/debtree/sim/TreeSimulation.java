package dev.ganglion.formats.debtree.sim;

import dev.ganglion.btree.Behavior;
import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.BehaviorTreeException;
import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.Parameters;
import dev.ganglion.btree.Rule;
import dev.ganglion.btree.Status;
import dev.ganglion.btree.TreeContext;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.formats.debtree.text.BuiltIn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One context of the engine, stepped once a tick. A finished root starts again, so only a fault ends the run. */
final class TreeSimulation implements Simulation {
    private static final List<Value> TRUTHS = List.of(Value.of(true), Value.of(false));
    private static final List<Value> RESULTS = List.of(Value.of("success"), Value.of("failure"), Value.of("running"));
    private static final List<Value> SCORES = List.of(Value.of(1f), Value.of(100f), Value.of(0f));

    private final Simulator.Setting setting;
    private final boolean subtreeOnly;
    private final Probe probe;
    private final TreeContext<Object> context;
    private final Variables variables;
    private final Tracer tracer;
    private @Nullable String requested;
    private String result = "";
    private boolean faulted;
    /** The actions that run, with the ticks on which they began. */
    private final Map<Rule, Integer> began = new HashMap<>();

    TreeSimulation(BehaviorTree tree, Probe probe, boolean subtreeOnly, Simulator.Setting setting) {
        this.probe = probe;
        this.setting = setting;
        this.subtreeOnly = subtreeOnly;
        SplittableRandom random = new SplittableRandom(setting.seed());
        Bindings<Object> bindings = BuiltIn.bindings(agent -> random.nextDouble());
        Behavior<Object> builtIn = tree.bind(bindings);
        for (String name : builtIn.unboundActions()) {
            bindings = bindings.actionFrom(name, parameters -> (agent, own) -> act(parameters, own.isStarting()))
                    .whenAbandoned(name, (agent, rule, own) -> began.remove(rule));
        }
        for (Rule rule : tree.rules()) {
            if (rule.kind() == Rule.Kind.SCORE) {
                bindings = bindings.scoreFrom(rule.name(), parameters -> (agent, own) -> score(parameters));
            } else if (rule.kind() == Rule.Kind.SEMAPHORE) {
                bindings = bindings.semaphore(rule.name(), new AskedSemaphore(() -> isFree(rule)));
            }
        }
        for (String name : builtIn.unboundConditions()) {
            bindings = bindings.conditionFrom(name, parameters -> (agent, own) -> test(name, parameters));
        }
        context = tree.bind(bindings).start("actor");
        context.setSeed(setting.seed());
        variables = new Variables(context);
        tracer = new Tracer(tree, setting.trace(), variables, probe);
        context.setListener(tracer);
    }

    @Override
    public void set(String name, Value value) {
        variables.set(name, value);
        tracer.variablesChanged();
    }

    @Override
    public void request(String entry) {
        if (context.tree().rule(entry).filter(Rule::isJumpTarget).isEmpty()
                && !entry.equals(context.tree().root().toString())) {
            throw GanglionException.usage(Spelling.unknown("rule id", entry, TreeSimulator.entries(context.tree())));
        }
        requested = entry;
    }

    @Override
    public Event.Tick step() {
        if (tracer.tick() == 0 && subtreeOnly) {
            assume("debtree.subtree-only", "the file has several rules at the top, and runs as it would if included");
        }
        if (requested != null) {
            Optional<Rule> target = context.tree().rule(requested);
            tracer.jumpTo(target.orElse(context.tree().root()));
            target.ifPresentOrElse(rule -> context.jump(rule.id()), context::reset);
            requested = null;
        }
        context.current().ifPresent(tracer::makeActive);
        try {
            result = context.step((float) setting.secondsPerTick()).toString();
        } catch (BehaviorTreeException e) {
            failed(e);
        }
        if (probe.isOn()) {
            tracer.tellWaits();
        }
        return tracer.endTick(result);
    }

    private void failed(BehaviorTreeException e) {
        String node = context.current().map(tracer::id).orElse("");
        if (e.kind() == BehaviorTreeException.Kind.RUNAWAY) {
            result = "runaway";
            Mapping more = Mapping.builder()
                    .put("rules", Sequence.of(e.rules(), rule -> Scalar.of(tracer.id(rule))))
                    .build();
            setting.trace().accept(new Event.Note(tracer.tick(), "runaway", node, "", e.problem(), more));
        } else {
            result = "";
            faulted = true;
            setting.trace().accept(new Event.Fault(tracer.tick(), node, e.problem()));
        }
    }

    private Status act(Parameters parameters, boolean fresh) {
        Rule rule = parameters.rule();
        int start = fresh ? tracer.tick() : began.getOrDefault(rule, 0);
        Value answer = ask(rule.action(), parameters, tracer.tick() - start, isTest(rule) ? TRUTHS : RESULTS);
        Status status;
        if (!(answer instanceof Value.None)) {
            status = statusOf(answer, "the action '" + rule.action() + "'", "running, success or failure");
        } else if (rule.kind() == Rule.Kind.CUSTOM) {
            assume(rule.action(), "no answer, so it runs its children as a sequence");
            status = asSequence(rule, fresh);
        } else if (isTest(rule)) {
            assume(rule.action(), "no answer, and it is a test, so it fails");
            status = Status.FAILURE;
        } else {
            assume(rule.action(), "no answer, so it runs for one tick and then succeeds");
            status = fresh ? Status.RUNNING : Status.SUCCESS;
        }
        began.compute(rule, (any, old) -> status == Status.RUNNING ? Integer.valueOf(start) : null);
        return status;
    }

    /** Whether an action must answer at once, or is named as gdx-ai's users name a test. */
    static boolean isTest(Rule rule) {
        return rule.action().endsWith("?") || isInGuard(rule);
    }

    private static boolean isInGuard(Rule rule) {
        return rule.kind() == Rule.Kind.GUARD
                || rule.parent().filter(TreeSimulation::isInGuard).isPresent();
    }

    private Status asSequence(Rule rule, boolean fresh) {
        for (int child = fresh ? 0 : context.state(rule, () -> 0); child < context.childCount(); child++) {
            context.setState(rule, child);
            Status status = context.tickChild(child);
            if (status != Status.SUCCESS) {
                return status;
            }
        }
        return Status.SUCCESS;
    }

    private double score(Parameters parameters) {
        Rule rule = parameters.rule();
        Value answer = ask(rule.name(), parameters, 0, SCORES);
        if (answer instanceof Value.None) {
            assume(rule.name(), "no answer, so the score is 0");
        }
        float score = answer instanceof Value.None ? 0 : answer.asFloat();
        setting.trace()
                .accept(new Event.Call(
                        tracer.tick(), tracer.id(rule), rule.name(), Value.of(score), rule.name(), Mapping.EMPTY));
        return score;
    }

    private boolean isFree(Rule rule) {
        Value answer = ask(rule.name(), rule.parameters(), 0, TRUTHS);
        if (answer instanceof Value.None) {
            assume(rule.name(), "no answer, so the semaphore has a free place");
        }
        return answer instanceof Value.None || answer.asBoolean();
    }

    /** Only the game knows of the other agents, so the world says whether there is a place. */
    @SuppressWarnings("serial")
    private static final class AskedSemaphore extends Semaphore {
        private final BooleanSupplier free;

        AskedSemaphore(BooleanSupplier free) {
            super(0);
            this.free = free;
        }

        @Override
        public boolean tryAcquire() {
            return free.getAsBoolean();
        }
    }

    private boolean test(String name, Parameters parameters) {
        Value answer =
                ask(name, parameters, tracer.tick() - began.getOrDefault(parameters.rule(), tracer.tick()), TRUTHS);
        if (answer instanceof Value.None) {
            assume(name, "no answer, so it is false");
            return false;
        }
        return statusOf(answer, "the condition '" + name + "'", "true or false") == Status.SUCCESS;
    }

    /** One name can be both an action and a condition, so each takes the other's words too. */
    private Status statusOf(Value answer, String subject, String expected) {
        if (answer instanceof Value.Bool || answer instanceof Value.Int) {
            return Status.of(answer.asBoolean());
        }
        for (Status status : Status.values()) {
            if (answer.equals(Value.of(status.toString()))) {
                return status;
            }
        }
        throw GanglionException.invalid(
                Place.NOWHERE, "expected " + expected + " as the answer for " + subject + ", found " + answer.toNode());
    }

    private Value ask(String name, Parameters parameters, int age, List<Value> options) {
        List<World.Argument> arguments = new ArrayList<>();
        parameters.toMap().forEach((key, text) -> arguments.add(new World.Argument(key, valueOf(text), text)));
        World.Question question = new World.Question(tracer.tick(), tracer.id(parameters.rule()), name, arguments, age);
        probe.offer(question, () -> options);
        return setting.world().answer(question).map(World.Answer::value).orElse(Value.none());
    }

    /** Parameters are text, but a scenario writes a number or a boolean bare. */
    private static Value valueOf(String text) {
        try {
            Value typed = Value.parse(Scalar.plain(text));
            return typed instanceof Value.None ? Value.of(text) : typed;
        } catch (GanglionException e) {
            return Value.of(text);
        }
    }

    private void assume(String subject, String message) {
        setting.trace().accept(new Event.Assumed(tracer.tick(), subject, message));
    }

    @Override
    public boolean isOver() {
        return faulted;
    }

    @Override
    public String outcome() {
        return result.equals("success") || result.equals("failure") ? result : "";
    }

    @Override
    public Map<String, Value> variables() {
        return variables.all();
    }
}
