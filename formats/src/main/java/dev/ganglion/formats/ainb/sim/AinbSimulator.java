package dev.ganglion.formats.ainb.sim;

import dev.ganglion.btree.Setting;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Rule;
import dev.ganglion.core.running.Cast;
import dev.ganglion.core.running.Probe;
import dev.ganglion.core.running.Searchable;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.ainb.Ainb;
import dev.ganglion.formats.ainb.Node;
import dev.ganglion.formats.ainb.NodeType;
import dev.ganglion.formats.ainb.classes.GenericSignatures;
import dev.ganglion.formats.ainb.meaning.BuiltIns;
import dev.ganglion.formats.ainb.meaning.DeadBranches;
import dev.ganglion.formats.ainb.meaning.Starts;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Runs AINB files. The classes of the game are answered by the world. */
public final class AinbSimulator implements Searchable<Ainb> {
    public static final Rule VALUE_AS_CASE = Rule.warning(
            "scenario.value-as-case",
            "An answer's value is taken as a position, but looks like a case",
            "Write 'case' in place of 'value', if the case is meant.");

    @Override
    public double secondsPerTick(Ainb model) {
        return 1.0 / Starts.framesPerSecond(model);
    }

    @Override
    public Map<String, String> deadLinks(Ainb model, Context context) {
        List<String> ids = model.nodeIds();
        Map<String, String> dead = new HashMap<>();
        DeadBranches.of(model)
                .forEach(branch -> Stream.of("", "/replaced-by")
                        .forEach(end -> dead.put(
                                "nodes/" + ids.get(branch.node()) + "/children/" + branch.position() + end,
                                branch.reason())));
        return dead;
    }

    @Override
    public Optional<Cast.Part> part(String path, Ainb model) {
        String name = path.toLowerCase(Locale.ROOT);
        return !name.endsWith(".root.ainb")
                        || model.commands().isEmpty()
                        || name.matches(".*\\.(event|actionseq)\\.root\\.ainb")
                ? Optional.empty()
                : Optional.of(
                        name.endsWith(".action.root.ainb")
                                ? Cast.Part.ACTIONS
                                : name.endsWith(".brain.root.ainb") ? Cast.Part.BRAIN : Cast.Part.HELPER);
    }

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
                    if (GenericSignatures.ALL.containsKey(GenericSignatures.plainName(node.name()))) {
                        builtIns.add(node.name());
                    }
                } else if (type == NodeType.RANDOM_SELECTOR) {
                    questions.putIfAbsent(
                            node.title(), new Askable(node.title(), World.Answer.of(Value.of(0)), List.of()));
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
                new AinbSimulation(programs, idle, context).variables(),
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
        List<Program> programs = Probe.of(context).kept(model, () -> Program.load(model, context));
        if (AinbSimulation.entries(programs.get(0)).isEmpty()) {
            throw GanglionException.usage(model.name() + " holds nothing to run: it has no command and no output");
        }
        return new AinbSimulation(programs, setting, context);
    }
}
