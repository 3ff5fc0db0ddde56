package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Ids;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Command;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.meaning.Starts;
import dev.ganglion.formats.blackboard.Blackboard;
import dev.ganglion.formats.blackboard.BlackboardEntry;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of a file and the modules that it calls. */
final class AinbSimulation implements Simulation {
    private final Run run;
    private final Instance root;
    private final Map<String, Variable> variables;
    private @Nullable String requested;
    private @Nullable Flow flow;
    private Result result = Result.RUNNING;
    private String outcome = "";
    private boolean faulted;

    AinbSimulation(List<Program> programs, Simulator.Setting setting) {
        run = new Run(setting);
        root = new Instance(run, programs.get(0), null);
        variables = share(programs);
        requested = entries(root.program).stream().findFirst().orElse(null);
    }

    /** The root's entries, then those that modules inherit from the root although it does not declare them. */
    private Map<String, Variable> share(List<Program> programs) {
        Map<String, Variable> byName = new LinkedHashMap<>();
        Ids names = new Ids();
        root.program.file.blackboard().lists().forEach((type, entries) -> {
            for (int i = 0; i < entries.size(); i++) {
                Variable variable = root.variables(type).get(i);
                byName.put(names.next(entries.get(i).name()), variable);
                run.shared.putIfAbsent(Instance.key(type, entries.get(i).name()), variable);
            }
        });
        for (Program module : programs.subList(1, programs.size())) {
            for (BlackboardEntry entry : module.file.blackboard().entries()) {
                List<Object> key = Instance.key(entry.type(), entry.name());
                if (entry.inherit() == Blackboard.Inherit.FROM_ROOT && !run.shared.containsKey(key)) {
                    Variable variable = new Variable(names.next(entry.name()), entry);
                    run.shared.put(key, variable);
                    byName.put(variable.name, variable);
                }
            }
        }
        return byName;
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
        Variable variable = variables.get(name);
        if (variable == null) {
            throw GanglionException.usage(Spelling.unknown("blackboard entry", name, variables.keySet()));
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
        if (!isOver()) {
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
        if (requested != null) {
            start(requested);
            requested = null;
        }
        Flow running = Objects.requireNonNull(flow);
        run.agenda.then(running::calculate);
        for (int index : root.program.outputNodes) {
            run.agenda.then(() -> Queries.run(root.slot(index, "")));
        }
        run.work();
        result = running.result();
        if (result.isFinished()) {
            outcome =
                    running.endedWith() != null || root.program.file.commands().isEmpty() ? "finished" : result.word;
            running.leave();
            run.work();
        }
    }

    private void start(String entry) {
        if (flow != null) {
            flow.leave();
            run.work();
        }
        outcome = "";
        result = Result.RUNNING;
        List<Command> commands = root.program.file.commands();
        flow = commands.isEmpty() || root.program.ids.isEmpty()
                ? Flow.ofModule(root, null)
                : Flow.ofCommand(root, commands.get(entries(root.program).indexOf(entry)));
    }

    private List<String> active() {
        Set<String> ids = new LinkedHashSet<>();
        Deque<Activation> waiting = new ArrayDeque<>(flow == null ? List.of() : flow.active());
        while (!waiting.isEmpty()) {
            Activation node = waiting.pop();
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
        return faulted || (requested == null && !outcome.isEmpty());
    }

    @Override
    public String outcome() {
        return faulted ? "" : outcome;
    }

    @Override
    public Map<String, Value> variables() {
        Map<String, Value> values = new LinkedHashMap<>();
        variables.forEach((name, variable) -> values.put(name, variable.value()));
        return values;
    }
}
