package dev.ganglion.formats.debtree;

import static dev.ganglion.formats.debtree.Trees.FORMAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.testkit.Corpus;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TreeSimulatorTest {
    private final List<Event> events = new ArrayList<>();
    private final Map<String, Deque<TextNode>> script = new HashMap<>();

    private Simulation start(Trees file, World world, long seed) {
        Context context = file.context();
        return FORMAT.simulator()
                .orElseThrow()
                .start(file.read(context), new Simulator.Setting(world, events::add, seed, 1), context);
    }

    /** The cases that load, but for those that need unbound names, a limit, jumping actions or uneven time. */
    static Stream<String> cases() {
        return Corpus.below(Trees.CONFORMANCE, ".json").stream()
                .map(file -> file.getFileName().toString().replace(".json", ""))
                .filter(name -> !name.matches("(11|17|19|23)-.*|.*error.*"));
    }

    /** Follows a case up to its first save or restore. */
    @ParameterizedTest
    @MethodSource("cases")
    void givesTheCallsThatTheEngineMade(String name) {
        TextNode json = Text.decode(Corpus.bytes(Trees.CONFORMANCE.resolve(name + ".json")))
                .tree();
        Map<String, String> ids = new HashMap<>();
        for (TextNode rule : get(json, "rules").asList()) {
            ids.put(text(rule, "rule"), text(rule, rule.asMapping().get("id").isPresent() ? "id" : "rule"));
        }
        Simulation simulation = start(Trees.in(Trees.CONFORMANCE, name + ".debtree"), this::answer, 0);
        for (TextNode op : get(json, "ops").asList()) {
            TextNode expect = get(op, "expect");
            if (expect.asMapping().get("error").isPresent() || text(op, "op").equals("save")) {
                continue;
            }
            switch (text(op, "op")) {
                case "step" -> step(simulation, op, ids);
                case "jump" -> simulation.request(text(op, "id"));
                case "reset" -> simulation.request(ids.get("/"));
                default -> {
                    return;
                }
            }
        }
    }

    private void step(Simulation simulation, TextNode op, Map<String, String> ids) {
        TextNode expect = get(op, "expect");
        events.clear();
        get(op, "script")
                .asMapping()
                .entries()
                .forEach(group -> group.value()
                        .asMapping()
                        .entries()
                        .forEach(entry -> script.put(
                                entry.name(), new ArrayDeque<>(entry.value().asList()))));
        Event.Tick tick = simulation.step();
        assertThat(of(Event.Call.class)
                        .map(call -> call.node() + " " + call.name() + " "
                                + call.value().asString()))
                .containsExactlyElementsOf(get(expect, "events").asList().stream()
                        .map(event -> ids.get(text(event, "rule")) + " "
                                + text(event, event.asMapping().keys().get(0)) + " " + text(event, "result"))
                        .toList());
        assertThat(tick.result()).isEqualTo(text(expect, "result"));
        if (tick.result().equals("running")) {
            assertThat(tick.active()).startsWith(ids.get("/")).endsWith(ids.get(text(expect, "current")));
        }
    }

    private Optional<World.Answer> answer(World.Question question) {
        Deque<TextNode> answers = script.get(question.name());
        return Optional.of(World.Answer.of(Value.parse(answers.size() > 1 ? answers.remove() : answers.element())));
    }

    private static TextNode get(TextNode node, String key) {
        return node.asMapping().get(key).orElseThrow();
    }

    private static String text(TextNode node, String key) {
        return get(node, key).asString();
    }

    private <E extends Event> Stream<E> of(Class<E> type) {
        return events.stream().filter(type::isInstance).map(type::cast);
    }

    @Test
    void withNoAnswerAnActionRunsForOneTickAndSaysSo() {
        Simulation simulation = start(Trees.of("<sequence><action name='a'/></sequence>"), World.SILENT, 0);
        assertThat(simulation.step()).isEqualTo(new Event.Tick(0, List.of("/", "/0"), "running", null));
        assertThat(simulation.step()).isEqualTo(new Event.Tick(1, List.of(), "success", null));
        assertThat(simulation.outcome()).isEqualTo("success");
        assertThat(simulation.isOver()).isFalse();
        assertThat(of(Event.Assumed.class).map(Event.Assumed::subject)).containsOnly("a");
        assertThat(of(Event.Leave.class).map(Event.Leave::node)).containsExactly("/0", "/");
    }

    @Test
    void variablesAreSetAndTraced() {
        Trees merchant = Trees.in(Corpus.project("examples/debtree"), "merchant.debt");
        Simulator.Vocabulary names =
                FORMAT.simulator().orElseThrow().vocabulary(merchant.read(merchant.context()), merchant.context());
        assertThat(names.variables()).isEqualTo(Map.of("stock", Value.of(0), "flags.closed", Value.of(false)));
        assertThat(names.questions())
                .map(Simulator.Askable::name)
                .containsExactly("customerWaiting", "haggle", "fetchGoods");
        Simulation simulation = start(merchant, World.SILENT, 0);
        simulation.set("stock", Value.of(1));
        assertThat(simulation.step().active()).endsWith("idle");
        simulation.set("stock", Value.of(0));
        IntStream.range(0, 3).forEach(tick -> simulation.step());
        assertThat(of(Event.Set.class).map(set -> set.name() + "=" + set.value().asString()))
                .containsExactly("flags.closed=true", "stock=3", "flags.closed=false");
        assertThat(simulation.variables()).containsEntry("stock", Value.of(3));
        assertThatThrownBy(() -> simulation.request("restok")).hasMessageContaining("'restock'");
    }

    @Test
    void theSeedDecidesARandomTimeout() {
        Trees file = Trees.of("<action name='timer.start'><parameter name='timeout.lower'>1</parameter>"
                + "<parameter name='timeout.upper'>9</parameter></action>");
        Stream.of(1, 1, 2).forEach(seed -> start(file, World.SILENT, seed).step());
        List<Value> timeouts = of(Event.Set.class).map(Event.Set::value).toList();
        assertThat(timeouts.get(0)).isEqualTo(timeouts.get(1)).isNotEqualTo(timeouts.get(2));
    }

    @Test
    void whatCannotRunSaysWhy() {
        Simulation faulty = start(Trees.of("<action name='flags.set'/>"), World.SILENT, 0);
        faulty.step();
        assertThat(faulty.isOver()).isTrue();
        assertThat(of(Event.Fault.class)).singleElement().asString().contains("'flag'");
        World confused = question -> Optional.of(World.Answer.of(Value.of("done")));
        assertThatThrownBy(start(Trees.of("<action name='a'/>"), confused, 0)::step)
                .hasMessageContaining("expected running, success or failure");
        assertThatThrownBy(() -> start(Trees.of("<subtree>a</subtree>", "a", "\n<oops/>"), World.SILENT, 0))
                .isInstanceOf(GanglionException.class)
                .hasMessageStartingWith("a:3:1:");
        assertThatThrownBy(() -> start(Trees.of("<subtree>gone</subtree>"), World.SILENT, 0))
                .hasMessageStartingWith("main.debt:2:1:");
    }
}
