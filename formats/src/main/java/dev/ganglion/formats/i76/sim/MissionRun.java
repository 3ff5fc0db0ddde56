package dev.ganglion.formats.i76.sim;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.notation.Spelling;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World.Answer;
import dev.ganglion.core.sim.World.Question;
import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.VirtualMachine;
import dev.ganglion.formats.i76.script.Names;
import dev.ganglion.formats.i76.script.Program;
import dev.ganglion.formats.i76.script.Routine;
import dev.ganglion.formats.i76.script.Table;
import dev.ganglion.formats.i76.script.Usage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run of a mission: it turns the virtual machine's questions into the scenario's, and its doings into a trace. */
final class MissionRun implements Simulation, VirtualMachine.World {
    private static final int AIRBORNE = 4;

    private final Program program;
    private final Names names;
    private final Simulator.Setting setting;
    private final Narrator narrator;
    private final Probe probe;
    private final VirtualMachine game;
    private final Map<String, Integer> variables = new LinkedHashMap<>();
    private final Map<Integer, String> nodes = new HashMap<>();
    private final Set<String> assumed = new HashSet<>();
    /** For each live machine, its own id and then the node of each routine that it is inside. */
    private final Map<Integer, List<String>> active = new TreeMap<>();
    /** The tick on which each machine came to its present node. */
    private final int[] since;

    private int only = -1;
    private int tick;

    MissionRun(Mission mission, Simulator.Setting setting, Probe probe, Narrator narrator) {
        this.probe = probe;
        this.setting = setting;
        program = narrator.program;
        names = program.names();
        this.narrator = narrator;
        names.variables().forEach((cell, name) -> variables.put(name, cell));
        since = new int[mission.script().machines().size()];
        game = new VirtualMachine(mission, this, (int) setting.seed());
    }

    @Override
    public void set(String name, Value value) {
        Integer cell = variables.get(name);
        if (cell == null) {
            throw GanglionException.usage(Spelling.unknown("variable", name, variables.keySet()));
        }
        game.setCell(cell, number(value, Usage.table(program.usage().ofCell(cell))));
    }

    /** A number, or the index of a table's entry that is given by name. */
    private int number(Value value, @Nullable Table table) {
        if (table == null || !(value instanceof Value.Str name)) {
            return value.asInt();
        }
        int index = names.ids(table).indexOf(name.value());
        if (index < 0) {
            throw GanglionException.usage(Spelling.unknown(table.toString(), name.value(), names.ids(table)));
        }
        return index;
    }

    @Override
    public void request(String entry) {
        List<String> entries = MissionSimulator.entries(program);
        if (!entries.contains(entry)) {
            throw GanglionException.usage(Spelling.unknown("machine", entry, entries));
        }
        if (tick > 0) {
            throw GanglionException.usage(
                    "a mission's machines all start on tick 0, so " + entry + " cannot start later");
        }
        only = entries.indexOf(entry) - 1;
    }

    @Override
    public Event.Tick step() {
        if (!game.isOver()) {
            for (int machine = 0; tick == 0 && only >= 0 && machine < since.length; machine++) {
                if (machine != only) {
                    game.remove(machine);
                }
            }
            game.frame(tick * setting.secondsPerTick());
            // A machine of assembly may move without performing any action.
            IntStream machines = tick == 0
                    ? IntStream.range(0, since.length)
                    : active.keySet().stream().mapToInt(i -> i);
            for (int machine : machines.toArray()) {
                moveTo(machine, game.position(machine));
            }
            game.fault().ifPresent(this::report);
        }
        return new Event.Tick(
                tick++,
                active.values().stream().flatMap(List::stream).distinct().toList(),
                "",
                null);
    }

    private void report(VirtualMachine.Fault fault) {
        String message = fault.machine() < 0
                ? fault.problem()
                : "machine " + fault.machine() + " (" + names.machine(fault.machine()) + "), address " + fault.address()
                        + ": " + fault.problem();
        String node = nodeAt(fault.address());
        emit(new Event.Fault(
                tick, node.isEmpty() && fault.machine() >= 0 ? names.machine(fault.machine()) : node, message));
    }

    private void emit(Event event) {
        setting.trace().accept(event);
    }

    private String nodeAt(int address) {
        return nodes.computeIfAbsent(address, program::nodeAt);
    }

    /** Leaves the nodes that a machine is no longer in, and enters those that it has come to. */
    private void moveTo(int machine, List<Integer> position) {
        List<String> before = active.getOrDefault(machine, List.of());
        List<String> now = new ArrayList<>();
        if (!position.isEmpty()) {
            now.add(names.machine(machine));
            for (int address : position) {
                String node = nodeAt(address);
                if (!node.isEmpty()) {
                    now.add(node);
                }
            }
        }
        if (now.equals(before)) {
            return;
        }
        int kept = 0;
        while (kept < before.size() && kept < now.size() && before.get(kept).equals(now.get(kept))) {
            kept++;
        }
        for (int i = before.size() - 1; i >= kept; i--) {
            emit(new Event.Leave(tick, before.get(i)));
        }
        now.subList(kept, now.size()).forEach(node -> emit(new Event.Enter(tick, node)));
        since[machine] = tick;
        active.compute(machine, (key, old) -> now.isEmpty() ? null : now);
    }

    @Override
    public int perform(VirtualMachine.Call call) {
        moveTo(call.machine(), game.position(call.machine()));
        Action action = call.action();
        if (action.role() == Action.Role.COMMAND) {
            return 0;
        }
        Question question = new Question(
                tick, nodeAt(call.address()), action.name(), narrator.arguments(call), tick - since[call.machine()]);
        probe.offer(
                question,
                () -> action.role() == Action.Role.FINDER
                        ? names.ids(Table.ENTITY).stream()
                                .map(id -> Value.of(id))
                                .toList()
                        : List.of(Value.of(true), Value.of(false)));
        Value value = setting.world().answer(question).map(Answer::value).orElse(Value.none());
        boolean finder = action.role() == Action.Role.FINDER;
        if (value instanceof Value.None) {
            assume(action.name(), "it" + (finder ? " finds entity 0" : " is false") + " where no answer matches");
            return 0;
        }
        if (action.name().equals("isAirborne") && value instanceof Value.Bool truth) {
            return truth.value() ? AIRBORNE : 0;
        }
        return number(value, finder ? Table.ENTITY : null);
    }

    private void assume(String subject, String message) {
        if (assumed.add(subject)) {
            emit(new Event.Assumed(tick, subject, message));
        }
    }

    @Override
    public void performed(VirtualMachine.Call call, OptionalInt result, OptionalInt written) {
        if (call.action().core()) {
            moveTo(call.machine(), game.position(call.machine()));
        }
        String node = nodeAt(call.address());
        String name = call.action().name();
        Narrator.Account account = narrator.account(call, written);
        Value value = result.isPresent() ? Value.of(result.getAsInt()) : Value.none();
        emit(new Event.Call(tick, node, name, value, account.text(), account.more()));
        narrator.note(tick, node, call).ifPresent(this::emit);
        if (probe.isOn()) {
            tell(node, call);
        }
        if (name.equals("dec")) {
            assume("i76.dec", "dec subtracts 1, as in the Gold build; release 1.0 adds 1");
        } else if (name.equals("rand")) {
            assume(
                    "i76.rand",
                    "rand is the script's alone; the game shares it with its drivers, so its numbers differ");
        }
    }

    @Override
    public void cellWritten(int cell, int before, int after) {
        String name = names.variable(cell);
        if (name != null && before != after) {
            emit(new Event.Set(tick, name, Value.of(after)));
        }
    }

    @Override
    public void returned(int machine, int address) {
        List<Integer> position = game.position(machine);
        moveTo(machine, position);
        Routine routine = program.routineAt(address);
        List<String> inside = active.get(machine);
        if (routine != null && inside != null && !routine.isAssembly()) {
            emit(new Event.Leave(tick, inside.remove(inside.size() - 1)));
            emit(new Event.Enter(tick, program.endOf(routine)));
            emit(new Event.Leave(tick, program.endOf(routine)));
        }
        moveTo(machine, position.subList(0, position.size() - 1));
    }

    @Override
    public boolean isOver() {
        return game.isOver();
    }

    @Override
    public String outcome() {
        return game.outcome().map(ending -> ending.won() ? "won" : "lost").orElse("");
    }

    @Override
    public Map<String, Value> variables() {
        Map<String, Value> values = new LinkedHashMap<>();
        variables.forEach((name, cell) -> values.put(name, Value.of(game.cell(cell))));
        return values;
    }

    /** Tells a search of what the game would notice, and of the timers that run. */
    private void tell(String node, VirtualMachine.Call call) {
        Action action = call.action();
        double now = tick * setting.secondsPerTick();
        if (action.name().equals("timeGreater") || action.name().equals("timeLesser")) {
            probe.waiting(
                    node, (double) call.arguments().get(0) + call.arguments().get(1) - now);
        }
        boolean ends = action.name().equals("successAll") || action.name().startsWith("failAll");
        if (ends) {
            probe.waiting(node, call.arguments().get(0) + 1.0);
        }
        if (ends || (action.role() == Action.Role.COMMAND && !action.core())) {
            probe.did(() -> narrator.arguments(call).stream()
                    .map(argument ->
                            argument.label().isEmpty() ? argument.value().asString() : argument.label())
                    .collect(Collectors.joining(", ", "calls " + action.name() + "(", ")")));
        }
    }
}
