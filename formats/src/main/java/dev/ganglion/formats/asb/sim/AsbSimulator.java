package dev.ganglion.formats.asb.sim;

import dev.ganglion.btree.Setting;
import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.running.Cast;
import dev.ganglion.core.running.Searchable;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.formats.asb.Asb;
import dev.ganglion.formats.asb.Body;
import dev.ganglion.formats.asb.Node;
import dev.ganglion.formats.asb.NodeType;
import dev.ganglion.formats.asb.Parameter;
import dev.ganglion.formats.asb.Source;
import dev.ganglion.formats.asb.schema.ChildKind;
import dev.ganglion.formats.asb.schema.DeadCases;
import dev.ganglion.formats.asb.schema.EventFile;
import dev.ganglion.formats.asb.schema.Parameters;
import dev.ganglion.formats.asb.schema.ValueType;
import dev.ganglion.formats.blackboard.BlackboardType;
import dev.ganglion.formats.blackboard.EnumPatch;
import dev.ganglion.formats.exb.Expression;
import dev.ganglion.formats.exb.vm.Functions;
import dev.ganglion.formats.exb.vm.Uses;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Runs animation graphs. */
public final class AsbSimulator implements Searchable<Asb> {
    @Override
    public int patience() {
        return 3;
    }

    @Override
    public Optional<Cast.Part> part(String path, Asb model) {
        return Optional.of(Cast.Part.ANIMATIONS).filter(any -> !model.commands().isEmpty());
    }

    @Override
    public Map<String, String> deadLinks(Asb model, Context context) {
        Map<String, String> dead = new HashMap<>();
        List<String> ids = model.nodeIds();
        for (int i = 0; i < ids.size(); i++) {
            String path = "nodes/" + ids.get(i) + "/";
            Node node = model.nodes().get(i);
            DeadCases.of(node).forEach((position, reason) -> dead.put(path + ChildKind.slot(node, position), reason));
        }
        return dead;
    }

    @Override
    public double secondsPerTick() {
        return 1.0 / Engine.FRAMES_PER_SECOND;
    }

    @Override
    public Simulation start(Asb model, Setting setting, Context context) {
        if (model.commands().isEmpty()) {
            throw GanglionException.usage("this file has no commands, so there is nothing to run");
        }
        return new AsbSimulation(model, setting, context);
    }

    @Override
    public Vocabulary vocabulary(Asb model, Context context) {
        Map<String, Askable> questions = new LinkedHashMap<>();
        Set<String> clips = new LinkedHashSet<>();
        Set<String> reported = new LinkedHashSet<>(AsbSimulation.commands(model).keySet());
        Variables variables = new Variables(model.blackboard());
        EventFile events = EventFile.of(model, context);
        List<String> ids = model.nodeIds();
        for (int i = 0; i < ids.size(); i++) {
            Node node = model.nodes().get(i);
            events.cues(node).forEach(cue -> reported.add(cue.name()));
            if (node.body() instanceof Body.Animation leaf && leaf.clip().isLiteral()) {
                clips.add(leaf.clip().value());
            } else if (node.body() instanceof Body.Animation leaf
                    && leaf.clip().source() instanceof Source.Variable by) {
                variables.get(BlackboardType.STRING, by.index()).ifPresent(name -> clips.add(name.asString()));
            } else if (node.type() == NodeType.RANDOM_SELECTOR || node.type() == NodeType.PREVIOUS_TAG_SELECTOR) {
                add(questions, node.type().toString(), Value.none(), List.of());
                add(questions, ids.get(i), Value.none(), SelectorRun.choices(model, ids, node));
            } else if (node.type() == NodeType.BONE_POSITION_SELECTOR
                    || (node.body() instanceof Body.InitialFrame initial && initial.mode() == 4)) {
                add(questions, Inputs.BONE_OFFSET, Value.of(0f), List.of());
            }
        }
        clips.remove("");
        Parameters.of(model, parameter -> addQuestion(parameter, questions));
        for (Expression expression : model.expressions() == null
                ? List.<Expression>of()
                : model.expressions().expressions()) {
            Uses.questions(expression)
                    .forEach(function -> add(questions, function.name(), Functions.fallback(function), List.of()));
        }
        return new Vocabulary(
                List.copyOf(AsbSimulation.commands(model).keySet()),
                variables.all(),
                List.copyOf(questions.values()),
                List.copyOf(reported),
                List.copyOf(clips));
    }

    private static void addQuestion(Parameter<?> parameter, Map<String, Askable> questions) {
        Source source = parameter.source() instanceof Source.Calculation record ? record.input() : parameter.source();
        ValueType type = ValueType.of(parameter);
        EnumPatch patch = parameter.extra().patch();
        if (patch != null) {
            add(questions, patch.enumClass() + "::" + patch.valueName(), ValueType.valueOf(parameter), List.of());
        } else if (source instanceof Source.CommandData data && Inputs.isAsked(data.type(), type)) {
            add(questions, Inputs.COMMAND_DATA, type.exb().zero(), List.of());
        }
    }

    private static void add(Map<String, Askable> questions, String name, Value usual, List<String> choices) {
        questions.putIfAbsent(name, new Askable(name, World.Answer.of(usual), choices));
    }
}
