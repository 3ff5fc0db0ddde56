package dev.ganglion.formats.aamp.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.KeyNames;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.aamp.Parameter;
import dev.ganglion.formats.aamp.schema.Program;
import dev.ganglion.formats.aamp.schema.Trees;
import dev.ganglion.formats.aamp.text.ValueSpelling;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A run of an AI program. The active entries form one path from the top. Each tick an AI is asked which child it wants,
 * ticks the child that it has, and only then changes child and ticks the new one.
 */
final class ProgramRun implements Simulation {
    private static final String RUNNING = "running";
    private static final String SUCCESS = "success";
    private static final List<String> RESULTS = List.of(RUNNING, SUCCESS, "failure");

    /** An entry on the active path. */
    private static final class Active {
        final Program.Entry entry;
        final int enteredAt;
        String result = RUNNING;
        Program.@Nullable Entry changeTo;

        Active(Program.Entry entry, int enteredAt) {
            this.entry = entry;
            this.enteredAt = enteredAt;
        }
    }

    private final Program program;
    private final Map<String, Program.Entry> starts;
    private final Stage stage;
    private final KeyNames names;
    private final List<Active> path = new ArrayList<>();
    private final BitSet onPath = new BitSet();
    // How many active entries list each Behavior that is on.
    private final Map<String, Integer> behaviorUses = new LinkedHashMap<>();
    private Program.@Nullable Entry requested;

    ProgramRun(Program program, Stage stage, KeyNames names) {
        this.names = names;
        this.program = program;
        starts = program.starts();
        this.stage = stage;
        requested =
                program.root().orElseThrow(() -> GanglionException.usage("this AI program has no AI or Action to run"));
    }

    static Simulator.Vocabulary vocabulary(Program program) {
        Map<String, Set<String>> choices = new LinkedHashMap<>();
        Map<String, Value> usual = new HashMap<>();
        for (Program.Entry entry : program.states()) {
            List<Program.Entry> children = program.states(entry.children());
            Set<String> words = choices.computeIfAbsent(entry.className(), name -> new LinkedHashSet<>());
            children.forEach(child -> words.add(child.name()));
            usual.putIfAbsent(
                    entry.className(),
                    Value.of(children.isEmpty() ? SUCCESS : children.get(0).name()));
        }
        List<Simulator.Askable> questions = new ArrayList<>();
        choices.forEach((name, words) -> {
            words.addAll(RESULTS);
            Value value = usual.getOrDefault(name, Value.none());
            questions.add(new Simulator.Askable(name, World.Answer.of(value), List.copyOf(words)));
        });
        return new Simulator.Vocabulary(
                List.copyOf(program.starts().keySet()), Map.of(), questions, List.of(), List.of());
    }

    @Override
    public void set(String name, Value value) {
        throw GanglionException.usage(
                "an AI program has no variables, so '" + name + "' cannot be set; choose children with answers");
    }

    /** Any AI or Action can be started by its id. */
    @Override
    public void request(String entry) {
        requested = Optional.ofNullable(starts.get(entry))
                .or(() -> program.states().stream()
                        .filter(state -> state.id().equals(entry))
                        .findFirst())
                .orElseThrow(() -> GanglionException.usage(Spelling.unknown("entry point", entry, starts.keySet())));
    }

    @Override
    public Event.Tick step() {
        stage.nextTick(this::tick);
        List<String> active = new ArrayList<>();
        path.forEach(each -> active.add(each.entry.id()));
        active.addAll(behaviorUses.keySet());
        return new Event.Tick(stage.tick(), active, path.isEmpty() ? RUNNING : path.get(0).result, null);
    }

    private void tick() {
        Program.Entry start = requested;
        if (start != null) {
            requested = null;
            change(0, start);
        }
        // Down the path each entry runs; on the way back up, a deferred change sends the walk down again.
        int depth = 0;
        while (depth >= 0) {
            for (; depth < path.size(); depth++) {
                run(depth);
            }
            depth = changeDeepest();
        }
    }

    /** Makes the deepest deferred change, and gives the depth of the new child; -1 if there is none. */
    private int changeDeepest() {
        for (int depth = path.size() - 1; depth >= 0; depth--) {
            Active parent = path.get(depth);
            Program.Entry child = parent.changeTo;
            if (child != null) {
                parent.changeTo = null;
                change(depth + 1, child);
                return depth + 1;
            }
        }
        return -1;
    }

    private void run(int depth) {
        Active active = path.get(depth);
        Program.Entry entry = active.entry;
        stage.spend(entry.id());
        if (!active.result.equals(RUNNING)) {
            return;
        }
        Value answer = stage.ask(
                entry.id(),
                entry.className(),
                active.enteredAt,
                () -> entry.children().isEmpty()
                        ? RESULTS.stream().map(word -> Value.of(word)).toList()
                        : childAnswers(entry));
        boolean unanswered = answer instanceof Value.None;
        if (!entry.children().isEmpty()) {
            choose(active, depth + 1 < path.size() ? path.get(depth + 1).entry : null, answer);
            return;
        }
        if (unanswered) {
            stage.assume(entry.className(), entry.className() + " runs for one tick and then succeeds");
            active.result = stage.tick() > active.enteredAt ? SUCCESS : RUNNING;
        } else {
            active.result = result(answer)
                    .orElseThrow(() -> Stage.badAnswer(
                            entry.id(),
                            entry.className(),
                            Spelling.unknown("result", answer.toNode().toString(), RESULTS)));
        }
        stage.called(entry.id(), entry.className(), Value.of(active.result));
    }

    private static Optional<String> result(Value answer) {
        if (answer instanceof Value.Bool truth) {
            return Optional.of(RESULTS.get(truth.value() ? 1 : 2));
        }
        return answer instanceof Value.Str word && RESULTS.contains(word.value())
                ? Optional.of(word.value())
                : Optional.empty();
    }

    private void choose(Active parent, Program.@Nullable Entry present, Value answer) {
        Program.Entry entry = parent.entry;
        Program.Entry chosen = named(entry, answer);
        if (chosen == null && answer instanceof Value.None) {
            stage.assume(entry.className(), entry.className() + " starts with its first child and keeps its child");
        } else if (chosen == null) {
            parent.result = result(answer).orElseThrow(() -> noSuchChild(entry, answer));
        }
        if (!parent.result.equals(RUNNING)) {
            stage.called(entry.id(), entry.className(), Value.of(parent.result));
            return;
        }
        chosen = chosen != null ? chosen : present != null ? present : child(entry, 0);
        stage.called(entry.id(), entry.className(), Value.of(chosen.name()));
        parent.changeTo = present != null && present.index() == chosen.index() ? null : chosen;
    }

    /** The child that an answer gives by its position, name or id. */
    private Program.@Nullable Entry named(Program.Entry parent, Value answer) {
        if (answer instanceof Value.Int number
                && number.value() >= 0
                && number.value() < parent.children().size()) {
            return child(parent, (int) number.value());
        }
        if (answer instanceof Value.Str word) {
            for (Program.Entry child : program.states(parent.children())) {
                if (child.name().equals(word.value()) || child.id().equals(word.value())) {
                    return child;
                }
            }
        }
        return null;
    }

    private GanglionException noSuchChild(Program.Entry parent, Value answer) {
        List<String> names = program.states(parent.children()).stream()
                .map(Program.Entry::name)
                .toList();
        String word = answer instanceof Value.Str text
                ? text.value()
                : answer.toNode().toString();
        return Stage.badAnswer(parent.id(), parent.className(), Spelling.unknown("child", word, names));
    }

    private Program.Entry child(Program.Entry parent, int position) {
        Parameter reference = parent.children().get(position);
        Program.Entry child = Trees.target(reference, program.states());
        if (child == null) {
            throw stage.fault(
                    parent.id(),
                    "child " + position + " has the index " + ValueSpelling.brief(reference.value())
                            + ", which is no AI or Action");
        }
        return child;
    }

    /** Leaves the path from a depth on, deepest first, and enters another entry there. */
    private void change(int depth, Program.Entry entry) {
        while (path.size() > depth) {
            leave(path.remove(path.size() - 1).entry);
        }
        if (onPath.get(entry.index())) {
            throw stage.fault(entry.id(), "this entry is its own descendant, so entering it would never end");
        }
        List<Program.Entry> behaviors = program.behaviors(entry.behaviors());
        if (behaviors.size() < entry.behaviors().size()) {
            throw stage.fault(entry.id(), "one of this entry's indices in BehaviorIdx is no Behavior");
        }
        onPath.set(entry.index());
        path.add(new Active(entry, stage.tick()));
        entered(entry);
        for (Program.Entry behavior : behaviors) {
            if (behaviorUses.merge(behavior.id(), 1, Integer::sum) == 1) {
                entered(behavior);
            }
        }
    }

    private void leave(Program.Entry entry) {
        for (Program.Entry behavior : program.behaviors(entry.behaviors())) {
            if (behaviorUses.merge(behavior.id(), -1, Integer::sum) == 0) {
                behaviorUses.remove(behavior.id());
                stage.emit(new Event.Leave(stage.tick(), behavior.id()));
            }
        }
        onPath.clear(entry.index());
        stage.emit(new Event.Leave(stage.tick(), entry.id()));
    }

    @Override
    public boolean isOver() {
        return stage.faulted() || !outcome().isEmpty();
    }

    @Override
    public String outcome() {
        return requested != null || path.isEmpty() || path.get(0).result.equals(RUNNING) ? "" : path.get(0).result;
    }

    @Override
    public Map<String, Value> variables() {
        return Map.of();
    }

    /** The answer that chooses each child: its name, unless an earlier child has that. */
    private List<Value> childAnswers(Program.Entry parent) {
        Set<String> seen = new HashSet<>();
        return program.states(parent.children()).stream()
                .map(child -> Value.of(seen.add(child.name()) ? child.name() : child.id()))
                .toList();
    }

    private void entered(Program.Entry entry) {
        stage.emit(new Event.Enter(stage.tick(), entry.id()));
        stage.probe.did(() -> entry.settings().stream()
                .map(setting ->
                        Objects.requireNonNullElse(names.nameOf(setting.key()), Integer.toUnsignedString(setting.key()))
                                + " = " + ValueSpelling.brief(setting.value()))
                .sorted()
                .collect(Collectors.joining(", ", "starts " + entry.className() + "(", ")")));
    }
}
