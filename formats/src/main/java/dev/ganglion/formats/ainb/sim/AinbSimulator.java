package dev.ganglion.formats.ainb.sim;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Runs AINB files. The classes of the game are answered by the world. */
public final class AinbSimulator implements Simulator<Ainb> {
    @Override
    public double secondsPerTick() {
        return 1.0 / 30;
    }

    @Override
    public Vocabulary vocabulary(Ainb model, Context context) {
        List<Program> programs = Program.load(model, context);
        Map<String, Askable> questions = new LinkedHashMap<>();
        Set<String> builtIns = new LinkedHashSet<>();
        for (Program program : programs) {
            for (Node node : program.file.nodes()) {
                NodeType type = node.type();
                if (type == NodeType.USER_DEFINED && program.module(node) == null) {
                    questions.merge(node.name(), GameClasses.askable(node), AinbSimulator::both);
                } else {
                    builtIns.add(node.title());
                }
            }
            Calculator.questions(program.file).forEach(askable -> questions.putIfAbsent(askable.name(), askable));
        }
        for (Node node : model.nodes()) {
            if (node.type().isModuleInput() && !node.outputs().isEmpty()) {
                String name = BuiltIns.text(node, BuiltIns.NAME);
                World.Answer zero =
                        World.Answer.of(Slot.zero(node.outputs().get(0).type()));
                questions.putIfAbsent(name, new Askable(name, zero, List.of()));
            }
        }
        Setting idle = new Setting(World.SILENT, event -> {}, 0, secondsPerTick());
        return new Vocabulary(
                AinbSimulation.entries(programs.get(0)),
                new AinbSimulation(programs, idle).variables(),
                List.copyOf(questions.values()),
                List.copyOf(builtIns),
                List.of());
    }

    /** Nodes of one class may have different children. */
    private static Askable both(Askable first, Askable second) {
        return new Askable(
                first.name(),
                first.usual(),
                Stream.concat(first.choices().stream(), second.choices().stream())
                        .distinct()
                        .toList());
    }

    @Override
    public Simulation start(Ainb model, Setting setting, Context context) {
        List<Program> programs = Program.load(model, context);
        if (AinbSimulation.entries(programs.get(0)).isEmpty()) {
            throw GanglionException.usage(model.name() + " holds nothing to run: it has no command and no output");
        }
        return new AinbSimulation(programs, setting);
    }
}
