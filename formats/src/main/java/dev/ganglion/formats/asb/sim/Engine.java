package dev.ganglion.formats.asb.sim;

import dev.ganglion.core.Context;
import dev.ganglion.core.Limits;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.schema.EventFile;
import dev.ganglion.formats.asb.schema.StateExits;
import dev.ganglion.formats.baev.text.BaevListing;
import dev.ganglion.formats.exb.vm.Machine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What the running nodes of one simulation share. Their work goes through a stack of tasks, not through calls, so that
 * a graph of any depth can run.
 */
final class Engine {
    /** The games' animations are timed at 30 frames a second. */
    static final int FRAMES_PER_SECOND = 30;

    final Asb model;
    final List<String> ids;
    final Simulator.Setting setting;
    final EventFile events;
    final StateExits exits;
    final Variables variables;
    final Machine machine;
    final Probe probe;
    final Xorshift random;
    /** The frames that pass in a tick. */
    final float dt;
    /** The recent picks of each RandomSelector, the last first. */
    final Map<Integer, Deque<Integer>> picks = new HashMap<>();

    int tick;
    /** The number that command data calls the stored random number. */
    float storedRandom;
    /** The fade-in of the command that is playing. */
    float commandFade;

    Previous previous = new Previous(Set.of(), "", 0, 0);

    private final Deque<Runnable> tasks = new ArrayDeque<>();
    private final Set<Object> assumed = new HashSet<>();
    private final Map<Integer, List<EventFile.Cue>> cues = new HashMap<>();
    private long steps;
    private long machineStart;

    /** What was playing when the present command was requested. */
    record Previous(Set<String> tags, String clip, float frame, float progress) {}

    private record Loaded(List<String> ids, EventFile events, StateExits exits) {}

    /** The logic cannot go on. */
    static final class Fault extends RuntimeException {
        private static final long serialVersionUID = 1;

        final String node;

        Fault(String node, String message) {
            super(message, null, false, false);
            this.node = node;
        }
    }

    Engine(Asb model, Simulator.Setting setting, Context context) {
        this.model = model;
        this.probe = Probe.of(context);
        this.machine = new Machine(probe);
        Loaded loaded = probe.kept(
                model, () -> new Loaded(model.nodeIds(), EventFile.of(model, context), new StateExits(model)));
        this.ids = loaded.ids();
        this.setting = setting;
        this.events = loaded.events();
        this.exits = loaded.exits();
        this.variables = new Variables(model.blackboard());
        this.random = new Xorshift(setting.seed());
        this.dt = (float) (setting.secondsPerTick() * FRAMES_PER_SECOND);
    }

    void beginTick() {
        steps = 0;
        machineStart = machine.steps();
        tasks.clear();
    }

    /** Does these in turn, each with all that it schedules itself, before anything that was scheduled earlier. */
    void schedule(Runnable... inOrder) {
        for (int i = inOrder.length - 1; i >= 0; i--) {
            tasks.push(inOrder[i]);
        }
    }

    /** Does something with each run, and then {@code after}. */
    void scheduleEach(List<Run> runs, Consumer<Run> task, Runnable after) {
        tasks.push(after);
        for (int i = runs.size() - 1; i >= 0; i--) {
            Run run = runs.get(i);
            tasks.push(() -> task.accept(run));
        }
    }

    void drain() {
        while (!tasks.isEmpty()) {
            tasks.pop().run();
        }
    }

    /** Counts work against the tick's budget. */
    void charge(String node, int work) {
        steps += work;
        if (steps + machine.steps() - machineStart > Limits.STEPS) {
            throw new Fault(
                    node, "one tick took more than " + Limits.STEPS + " steps; too many nodes play or start at once");
        }
    }

    /** The node that a link of another leads to. */
    Node node(int index, String from) {
        if (index < 0 || index >= ids.size()) {
            throw new Fault(
                    from,
                    "a link leads to node " + Integer.toUnsignedString(index) + ", but the file has " + ids.size());
        }
        return model.nodes().get(index);
    }

    List<EventFile.Cue> cues(int eventNode) {
        return cues.computeIfAbsent(
                eventNode, index -> events.cues(model.nodes().get(index)));
    }

    void trace(Event event) {
        setting.trace().accept(event);
    }

    void note(String kind, String node, String name, String text, Mapping more) {
        trace(new Event.Note(tick, kind, node, name, text, more));
    }

    void assume(Guess guess) {
        if (assumed.add(guess)) {
            trace(new Event.Assumed(tick, guess.subject(), guess.message));
        }
    }

    void assume(String subject, String message) {
        if (assumed.add(subject)) {
            trace(new Event.Assumed(tick, subject, message));
        }
    }

    /** What the world says, if anything. */
    Optional<Value> ask(Run asker, String name, List<World.Argument> arguments) {
        Optional<Value> answer = setting.world()
                .answer(new World.Question(tick, asker.id, name, arguments, tick - asker.entered))
                .map(World.Answer::value)
                .filter(value -> !(value instanceof Value.None));
        answer.ifPresent(value -> called(asker, name, arguments, value));
        return answer;
    }

    /** What the world says, or else a default, which is reported. */
    Value ask(Run asker, String name, List<World.Argument> arguments, Value usual) {
        Value value = ask(asker, name, arguments).orElseGet(() -> {
            assume(name, "this had no answer, so it gave " + usual.toNode());
            called(asker, name, arguments, usual);
            return usual;
        });
        return probe.answered(new World.Question(tick, asker.id, name, arguments, 0), "", value);
    }

    private void called(Run asker, String name, List<World.Argument> arguments, Value value) {
        String text = BaevListing.call(
                name, arguments.stream().map(World.Argument::value).toList());
        trace(new Event.Call(tick, asker.id, name, value, text, Mapping.EMPTY));
    }

    /** The games keep frames to four decimal places, with ties rounded away from zero. */
    static float round4(float value) {
        float scaled = value * 10_000f;
        return (float) Math.copySign(Math.floor(Math.abs((double) scaled) + 0.5), scaled) / 10_000f;
    }
}
