package dev.ganglion.formats.i76;

import static dev.ganglion.formats.i76.Samples.at;
import static dev.ganglion.formats.i76.Samples.ints;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import dev.ganglion.core.text.TextNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The corpus's expected runs, call for call, through the virtual machine and through the simulator. */
class CorpusRunsTest {
    private static void forEachRun(BiConsumer<Mission, TextNode> test) {
        int runs = 0;
        for (Map.Entry<Path, TextNode> file : Samples.composed().entrySet()) {
            for (TextNode run : file.getValue()
                    .asMapping()
                    .get("runs")
                    .map(TextNode::asList)
                    .orElse(List.of())) {
                test.accept(Samples.read(file.getKey()), run);
                runs++;
            }
        }
        assertThat(runs).isEqualTo(31);
    }

    private static Optional<Integer> answer(TextNode run, int frame, String action, List<Integer> arguments) {
        return at(run, "answers").asList().stream()
                .filter(answer -> at(answer, "action").asString().equals(action)
                        && at(answer, "from").asInt() <= frame
                        && frame <= at(answer, "to").asInt())
                .filter(answer -> {
                    List<TextNode> wanted = at(answer, "args").asList();
                    return IntStream.range(0, wanted.size())
                            .allMatch(
                                    i -> wanted.get(i).isNull() || wanted.get(i).asInt() == arguments.get(i));
                })
                .map(answer -> at(answer, "value").asInt())
                .findFirst();
    }

    private static Scalar orNull(OptionalInt value) {
        return value.isPresent() ? Scalar.of(value.getAsInt()) : Scalar.NULL;
    }

    private static final class Recorder implements VirtualMachine.World {
        private final TextNode run;
        private final List<TextNode> calls = new ArrayList<>();
        private int frame;

        Recorder(TextNode run) {
            this.run = run;
        }

        @Override
        public int perform(VirtualMachine.Call call) {
            return answer(run, frame, call.action().name(), call.arguments()).orElse(0);
        }

        @Override
        public void performed(VirtualMachine.Call call, OptionalInt result, OptionalInt written) {
            calls.add(Sequence.of(List.of(
                    Scalar.of(frame),
                    Scalar.of(call.machine()),
                    Scalar.of(call.address()),
                    Scalar.of(call.action().name()),
                    Sequence.of(call.arguments(), value -> Scalar.of((int) value)),
                    orNull(result),
                    orNull(written))));
        }
    }

    @Test
    void theVirtualMachineMatchesEveryRun() {
        forEachRun((mission, run) -> {
            Recorder world = new Recorder(run);
            VirtualMachine game =
                    new VirtualMachine(mission, world, at(run, "randState").asBits32());
            Map<Integer, Integer> finished = new LinkedHashMap<>();
            for (; world.frame < at(run, "frames").asInt() && !game.isOver(); world.frame++) {
                game.frame(world.frame * at(run, "secondsPerFrame").asDouble());
                IntStream.range(0, mission.script().machines().size())
                        .filter(machine -> game.position(machine).isEmpty())
                        .forEach(machine -> finished.putIfAbsent(machine, world.frame));
            }
            TextNode end = at(run, "end");
            assertThat(world.calls)
                    .as(at(run, "name").asString())
                    .isEqualTo(at(run, "calls").asList());
            assertThat(world.frame).isEqualTo(at(end, "framesRun").asInt());
            assertThat(game.instructions()).isEqualTo(at(end, "instructions").asInt());
            assertThat(IntStream.range(0, mission.script().cells().size())
                            .map(game::cell)
                            .boxed()
                            .toList())
                    .isEqualTo(ints(at(end, "cells")));
            assertThat(finished.entrySet().stream()
                            .map(each -> List.of(each.getValue(), each.getKey()))
                            .toList())
                    .isEqualTo(at(end, "finished").asList().stream()
                            .map(Samples::ints)
                            .toList());
            for (TextNode row :
                    end.asMapping().get("waiting").map(TextNode::asList).orElse(List.of())) {
                assertThat(game.position(ints(row).get(0))).endsWith(ints(row).get(1));
            }
            assertThat(game.outcome()).isEqualTo(ending(at(end, "outcome")));
            assertThat(game.pendingEnd()).isEqualTo(ending(at(end, "pendingEnd")));
            assertThat(game.fault().map(VirtualMachine.Fault::machine))
                    .isEqualTo(end.asMapping().get("machine").map(TextNode::asInt));
        });
    }

    private static Optional<VirtualMachine.Ending> ending(TextNode json) {
        return Optional.of(json)
                .filter(node -> !node.isNull())
                .map(node -> new VirtualMachine.Ending(
                        at(node, "result").asString().equals("won"),
                        at(node, "time").asDouble(),
                        at(node, "failureText").isNull()
                                ? OptionalInt.empty()
                                : OptionalInt.of(at(node, "failureText").asInt())));
    }

    @Test
    void theSimulatorMatchesEveryRun() {
        forEachRun((mission, run) -> {
            World world = question -> answer(
                            run,
                            question.tick(),
                            question.name(),
                            question.arguments().stream()
                                    .map(argument -> argument.value().asInt())
                                    .toList())
                    .map(value -> World.Answer.of(Value.of((int) value)));
            List<Event> trace = new ArrayList<>();
            Simulator.Setting setting = new Simulator.Setting(
                    world,
                    trace::add,
                    at(run, "randState").asInt(),
                    at(run, "secondsPerFrame").asDouble());
            Simulation simulation = Samples.FORMAT.simulator().orElseThrow().start(mission, setting, Context.create());
            int ticks = 0;
            for (; ticks < at(run, "frames").asInt() && !simulation.isOver(); ticks++) {
                simulation.step();
            }
            TextNode end = at(run, "end");
            assertThat(Samples.only(Event.Call.class, trace).stream()
                            .<TextNode>map(call -> Sequence.of(List.of(
                                    Scalar.of(call.tick()),
                                    at(call.more(), "machine"),
                                    at(call.more(), "address"),
                                    Scalar.of(call.name()),
                                    at(call.more(), "args"),
                                    call.value().toNode(),
                                    at(call.more(), "written"))))
                            .toList())
                    .isEqualTo(at(run, "calls").asList());
            assertThat(ticks).isEqualTo(at(end, "framesRun").asInt());
            assertThat(simulation.outcome())
                    .isEqualTo(
                            at(end, "outcome").isNull()
                                    ? ""
                                    : at(end, "outcome", "result").asString());
            assertThat(Samples.only(Event.Fault.class, trace))
                    .hasSize(at(end, "stop").asString().equals("budget") ? 1 : 0);
            assertThat(Samples.FORMAT.graph(mission, Context.create()).nodes().stream()
                            .map(Graph.Node::id)
                            .toList())
                    .containsAll(Samples.only(Event.Enter.class, trace).stream()
                            .map(Event.Enter::node)
                            .toList());
        });
    }
}
