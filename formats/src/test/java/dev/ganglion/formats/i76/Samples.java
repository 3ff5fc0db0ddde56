package dev.ganglion.formats.i76;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.Reading;
import dev.ganglion.core.Resolver;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Text;
import dev.ganglion.core.text.TextNode;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Missions and surroundings for the tests. */
final class Samples {
    static final I76Format FORMAT = I76Format.INSTANCE;

    /** A mission up to its script, which starts on line {@link #SCRIPT_LINE}, column 3. */
    static final String HEAD = """
            i76-mission: 1
            terrain: {squares: {'0,0': 0}}
            objects:
              car: {class: car, at: [10, 10], player: true}
              foe: {class: car, at: [50, 50]}
            entities: {player: car, foe: foe, gate: foe}
            paths: {road: [[1, 2], [3, 4]], gate: [[5, 6]]}
            script: |
            """;

    static final int SCRIPT_LINE = 9;

    private record File(Path file) implements Resolver.Resource, Resolver {
        @Override
        public String location() {
            return file.toString();
        }

        @Override
        public byte[] bytes() {
            return Corpus.bytes(file);
        }

        @Override
        public Resolver neighbours() {
            return this;
        }

        @Override
        public Optional<Resolver.Resource> beside(String name) {
            return Optional.of(file.resolveSibling(name)).filter(Files::exists).map(File::new);
        }

        @Override
        public Optional<Resolver.Resource> find(String name) {
            return Optional.empty();
        }
    }

    private Samples() {}

    static Path example(String name) {
        return Corpus.project("examples/i76/" + name);
    }

    static Context contextOf(Path file) {
        return Context.create().forFile(new File(file));
    }

    static Mission read(Path file) {
        return Reading.of(FORMAT, Corpus.bytes(file), contextOf(file)).model();
    }

    static String text(Path file) {
        return new String(Corpus.bytes(file), UTF_8);
    }

    static String withScript(String source) {
        return HEAD + source.indent(2);
    }

    static Mission compile(String source) {
        return Mission.fromText(withScript(source));
    }

    /** The mission as it is after a trip through its binary, without its author's names. */
    static Mission stored(Mission mission) {
        return Mission.fromBinary(mission.toBinary());
    }

    static String listing(Mission mission) {
        return FORMAT.listing(mission, null, Context.create()).orElseThrow();
    }

    static Named named(Mission mission) {
        return FORMAT.named().orElseThrow().toNamed(mission, Context.create());
    }

    static Mission fromYaml(String yaml) {
        return Reading.of(FORMAT, Text.of(yaml), Context.create()).model();
    }

    /** Replaces text that must be there. */
    static String edit(String text, String from, String to) {
        assertThat(text).contains(from);
        return text.replace(from, to);
    }

    static TextNode at(TextNode node, String... keys) {
        TextNode found = node;
        for (String key : keys) {
            found = found.asMapping().get(key).orElseThrow();
        }
        return found;
    }

    static List<Integer> ints(TextNode list) {
        return list.asList().stream().map(TextNode::asInt).toList();
    }

    /** The corpus's complete missions, each with what is expected of it. */
    static Map<Path, TextNode> composed() {
        Map<Path, TextNode> all = new LinkedHashMap<>();
        for (Path json : Corpus.files("i76/composed", ".expected.json")) {
            TextNode expected = Text.of(text(json)).tree();
            all.put(json.resolveSibling(at(expected, "file").asString()), expected);
        }
        assertThat(all).hasSize(10);
        return all;
    }

    /** Steps a simulation to its end or for so many ticks, and gives the trace. */
    static List<Event> run(Mission mission, Context context, World world, int ticks, Consumer<Simulation> prepare) {
        List<Event> trace = new ArrayList<>();
        Simulation run = FORMAT.simulator()
                .orElseThrow()
                .start(mission, new Simulator.Setting(world, trace::add, 1, 0.5), context);
        prepare.accept(run);
        int tick = 0;
        for (; tick < ticks && !run.isOver(); tick++) {
            trace.add(run.step());
        }
        trace.add(new Event.End(tick, run.outcome()));
        return trace;
    }

    static <T> List<T> only(Class<T> kind, List<?> all) {
        return all.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
