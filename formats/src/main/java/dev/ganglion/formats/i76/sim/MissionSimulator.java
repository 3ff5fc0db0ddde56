package dev.ganglion.formats.i76.sim;

import dev.ganglion.btree.Setting;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.running.Searchable;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.i76.Action;
import dev.ganglion.formats.i76.Mission;
import dev.ganglion.formats.i76.VirtualMachine;
import dev.ganglion.formats.i76.script.Program;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs a mission's script in the {@link VirtualMachine}, with a scenario as its world. */
public final class MissionSimulator implements Searchable<Mission> {
    @Override
    public int patience() {
        return 25;
    }

    @Override
    public boolean answersByNode() {
        return false;
    }

    @Override
    public boolean hasOneStart() {
        return true;
    }

    @Override
    public boolean restarts() {
        return false;
    }

    @Override
    public List<String> causes(String outcome) {
        return outcome.equals("won")
                ? List.of("successAll")
                : outcome.equals("lost") ? List.of("failAll", "failAllObj") : List.of();
    }

    /** The entry point that starts every machine, as the game does. No routine's machine can have this id. */
    static final String ALL = "all machines";

    @Override
    public double secondsPerTick() {
        return 0.05;
    }

    @Override
    public Vocabulary vocabulary(Mission model, Context context) {
        Program program = Program.of(model.script());
        Map<String, Value> variables = new LinkedHashMap<>();
        program.names()
                .variables()
                .forEach((cell, name) -> variables.put(
                        name, Value.of((int) model.script().cells().get(cell))));
        List<Askable> questions = new ArrayList<>();
        List<String> builtIns = new ArrayList<>();
        List<Action> used = program.routines().stream()
                .flatMap(routine -> routine.statements().stream())
                .flatMap(statement -> statement.known().stream())
                .distinct()
                .toList();
        for (Action action : used) {
            if (action.core() || action.role() == Action.Role.COMMAND) {
                builtIns.add(action.name());
            } else {
                Value usual = action.role() == Action.Role.TEST ? Value.of(false) : Value.of(0);
                questions.add(new Askable(action.name(), World.Answer.of(usual), List.of()));
            }
        }
        return new Vocabulary(entries(program), variables, questions, builtIns, List.of());
    }

    static List<String> entries(Program program) {
        List<String> machines = program.names().machines();
        return machines.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(ALL), machines.stream()).toList();
    }

    @Override
    public Simulation start(Mission model, Setting setting, Context context) {
        if (model.script().machines().isEmpty()) {
            throw GanglionException.usage("this mission's script starts no machine, so there is nothing to run");
        }
        if (setting.seed() < Integer.MIN_VALUE || setting.seed() > 0xFFFF_FFFFL) {
            throw GanglionException.usage("a mission's seed is the 32 bits of rand's state, found " + setting.seed());
        }
        Probe probe = Probe.of(context);
        return new MissionRun(
                model,
                setting,
                probe,
                probe.kept(
                        model,
                        () -> new Narrator(
                                Program.of(model.script()),
                                Objectives.of(model, context).orElse(new Objectives(List.of(), List.of())))));
    }
}
