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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One context of the engine, stepped once a tick. A finished root starts again, so only a fault ends the run. */
final class TreeSimulation implements Simulation {
    private final Simulator.Setting setting;
    private final boolean subtreeOnly;
    private final TreeContext<Object> context;
    private final Variables variables;
    private final Tracer tracer;
    private @Nullable String requested;
    private String result = "";
    private boolean faulted;
    /** The action that last gave {@code running}, and the tick on which it began. */
    private @Nullable Rule running;

    private int began;

    TreeSimulation(BehaviorTree tree, boolean subtreeOnly, Simulator.Setting setting) {
        this.setting = setting;
        this.subtreeOnly = subtreeOnly;
        SplittableRandom random = new SplittableRandom(setting.seed());
        Bindings<Object> bindings = BuiltIn.bindings(agent -> random.nextDouble());
        Behavior<Object> builtIn = tree.bind(bindings);
        for (String name : builtIn.unboundActions()) {
            bindings = bindings.actionFrom(name, parameters -> (agent, own) -> act(parameters, own.firstRun()));
        }
        for (String name : builtIn.unboundConditions()) {
            bindings = bindings.conditionFrom(name, parameters -> (agent, own) -> test(name, parameters));
        }
        context = tree.bind(bindings).start("actor");
        variables = new Variables(context);
        tracer = new Tracer(tree, setting.trace(), variables);
        context.setListener(tracer);
    }

    @Override
    public void set(String name, Value value) {
        variables.set(name, value);
        tracer.variablesChanged();
    }

    @Override
    public void request(String entry) {
        if (context.tree().rule(entry).isEmpty()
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
            tracer.leave(target.orElse(context.tree().root()));
            target.ifPresentOrElse(rule -> context.jump(rule.id()), context::reset);
            requested = null;
        }
        context.current().ifPresent(tracer::makeActive);
        try {
            result = context.step((float) setting.secondsPerTick()).toString();
        } catch (BehaviorTreeException e) {
            failed(e);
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

    private Status act(Parameters parameters, boolean firstRun) {
        Rule rule = parameters.rule();
        boolean fresh = firstRun || !rule.equals(running);
        began = fresh ? tracer.tick() : began;
        Value answer = ask(rule.action(), parameters, tracer.tick() - began);
        Status status;
        if (answer instanceof Value.None) {
            assume(rule.action(), "no answer, so it runs for one tick and then succeeds");
            status = fresh ? Status.RUNNING : Status.SUCCESS;
        } else {
            status = statusOf(answer, "the action '" + rule.action() + "'", "running, success or failure");
        }
        running = status == Status.RUNNING ? rule : null;
        return status;
    }

    private boolean test(String name, Parameters parameters) {
        boolean continuing = parameters.rule().equals(running) && !context.firstRun();
        Value answer = ask(name, parameters, continuing ? tracer.tick() - began : 0);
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

    private Value ask(String name, Parameters parameters, int age) {
        List<World.Argument> arguments = new ArrayList<>();
        parameters.toMap().forEach((key, text) -> arguments.add(new World.Argument(key, valueOf(text), text)));
        return setting.world()
                .answer(new World.Question(tracer.tick(), tracer.id(parameters.rule()), name, arguments, age))
                .map(World.Answer::value)
                .orElse(Value.none());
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
