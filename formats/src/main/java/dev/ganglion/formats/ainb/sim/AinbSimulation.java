package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.running.Resting;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.meaning.Starts;
import dev.ganglion.formats.blackboard.Blackboard;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of a file and the modules that it calls. */
final class AinbSimulation implements Simulation, Resting {
    private final Run run;
    private final Instance root;
    private @Nullable String requested;
    private @Nullable Flow flow;
    private Result result = Result.NONE;
    private String outcome = "";
    private boolean faulted;

    AinbSimulation(List<Program> programs, Simulator.Setting setting, Context context) {
        run = new Run(setting, programs.get(0).file, context);
        root = new Instance(run, programs.get(0), null);
        share(programs);
        requested = entries(root.program).stream().findFirst().orElse(null);
    }

    /** The root's entries, then those that are taken to be the root's although it does not declare them. */
    private void share(List<Program> programs) {
        Ids names = new Ids();
        root.program.file.blackboard().lists().forEach((type, entries) -> {
            for (int i = 0; i < entries.size(); i++) {
                Variable variable = root.variables(type).get(i);
                variable.settable = true;
                run.variables.put(names.next(entries.get(i).name()), variable);
                run.shared.putIfAbsent(Instance.key(type, entries.get(i).name()), variable);
            }
        });
        programs.stream()
                .skip(1)
                .flatMap(module -> module.file.blackboard().entries().stream())
                .filter(entry -> entry.inherit() == Blackboard.Inherit.FROM_ROOT)
                .forEach(entry -> Blackboards.inherit(run, entry));
        programs.forEach(program -> Blackboards.declare(run, program.file));
    }

    /** The names of the commands, or of the one way to run a file that has none. */
    static List<String> entries(Program program) {
        Ainb file = program.file;
        if (!file.commands().isEmpty()) {
            return Starts.commandNames(file);
        } else if (program.isLogic() && !file.nodes().isEmpty()) {
            return List.of(Starts.LOGIC);
        }
        return program.outputNodes.isEmpty() ? List.of() : List.of(Starts.OUTPUTS);
    }

    @Override
    public void set(String name, Value value) {
        Variable variable = run.variables.get(name);
        if (variable == null) {
            throw GanglionException.usage(Spelling.unknown("blackboard entry", name, run.variables.keySet()));
        }
        variable.set(value);
    }

    @Override
    public void request(String entry) {
        List<String> entries = entries(root.program);
        if (!entries.contains(entry)) {
            throw GanglionException.usage(Spelling.unknown("command", entry, entries));
        }
        requested = entry;
    }

    @Override
    public Event.Tick step() {
        if (!faulted && (flow == null || requested != null || flow.endedWith() == null)) {
            try {
                run.startTick();
                calculate();
            } catch (Halt halt) {
                faulted = true;
                run.emit(new Event.Fault(run.tick, halt.node, halt.problem));
            }
        }
        return new Event.Tick(run.tick++, active(), result.word, null);
    }

    private void calculate() {
        boolean entering = requested != null;
        if (requested != null) {
            start(requested);
            requested = null;
        }
        Flow running = Objects.requireNonNull(flow);
        run.agenda.then(running::calculate);
        for (int index : root.program.outputNodes) {
            run.agenda.then(() -> Queries.run(root.slot(index, ""), entering));
        }
        run.work();
        result = running.result();
        outcome = !result.isFinished()
                ? ""
                : running.endedWith() != null || root.program.file.commands().isEmpty() ? "finished" : result.word;
        if (running.endedWith() != null) {
            running.leave();
            run.work();
            run.stirred = false;
        }
    }

    private void start(String entry) {
        if (flow != null) {
            flow.leave();
            run.work();
        }

        List<Command> commands = root.program.file.commands();
        flow = commands.isEmpty() || root.program.ids.isEmpty()
                ? Flow.ofModule(root, null)
                : Flow.ofCommand(root, commands.get(entries(root.program).indexOf(entry)));
    }

    private List<String> active() {
        Set<String> ids = new LinkedHashSet<>();
        Set<Activation> seen = new HashSet<>();
        Deque<Activation> waiting = new ArrayDeque<>(flow == null ? List.of() : flow.active());
        while (!waiting.isEmpty()) {
            Activation node = waiting.pop();
            if (!seen.add(node)) {
                continue;
            }
            // A Join that waits has not been entered, but is among the active nodes.
            if (node.isEntered() || node.slot.node.type() == NodeType.JOIN) {
                ids.add(node.slot.id);
            }
            List<Activation> children = node.children();
            for (int i = children.size() - 1; i >= 0; i--) {
                waiting.push(children.get(i));
            }
        }
        return List.copyOf(ids);
    }

    @Override
    public boolean isOver() {
        return faulted || (requested == null && !outcome.isEmpty() && !run.stirred);
    }

    @Override
    public String outcome() {
        return faulted ? "" : outcome;
    }

    @Override
    public Map<String, Value> variables() {
        Map<String, Value> values = new LinkedHashMap<>();
        run.variables.forEach((name, variable) -> values.put(name, variable.value()));
        return values;
    }
}
