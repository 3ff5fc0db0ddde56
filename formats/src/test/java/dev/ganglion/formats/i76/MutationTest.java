package dev.ganglion.formats.i76;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Reading;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Value;
import dev.ganglion.core.sim.World;
import dev.ganglion.testkit.Corpus;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is done to a file, it is either refused with our own exception or can be used in every way. */
class MutationTest {
    private static final Path SAMPLE = Corpus.project("formats/src/test/resources/i76/version1.msn");

    static void useEveryWay(Mission mission) {
        Context context = Context.create();
        byte[] bytes = mission.toBinary();
        Named named = Samples.named(mission);
        assertThat(Samples.fromYaml(named.toYaml()).toBinary()).isEqualTo(bytes);
        Samples.FORMAT.checker().orElseThrow().check(mission, context);
        Samples.FORMAT.assembly(mission, context);
        Samples.FORMAT.cartographer().orElseThrow().svg(mission, context);
        Samples.FORMAT.cartographer().orElseThrow().obj(mission, context);
        Graph graph = Samples.FORMAT.graph(mission, context);
        List<String> ids = graph.nodes().stream().map(Graph.Node::id).toList();
        assertThat(ids).doesNotHaveDuplicates();
        assertThat(graph.edges()).allMatch(edge -> ids.contains(edge.from()) && ids.contains(edge.to()));
        graph.entries().forEach(entry -> Samples.FORMAT.listing(mission, entry.name(), context));
        Samples.FORMAT.simulator().orElseThrow().vocabulary(mission, context);
        if (!mission.script().machines().isEmpty()) {
            World world = question -> Optional.of(World.Answer.of(Value.of(question.tick() % 2)));
            List<Event> trace = Samples.run(mission, context, world, 3, run -> {});
            assertThat(Samples.only(Event.Enter.class, trace)).allMatch(enter -> ids.contains(enter.node()));
        }
    }

    private static boolean isUsedOrRefused(byte[] file) {
        Mission mission;
        try {
            mission = Reading.of(Samples.FORMAT, file, Context.create()).model();
        } catch (GanglionException e) {
            assertThat(e.place()).as(e.getMessage()).isNotEqualTo(Place.NOWHERE);
            return false;
        }
        if (Samples.FORMAT.identify(file).isPresent()) {
            assertThat(mission.toBinary()).isEqualTo(file);
        }
        assertThat(Mission.fromText(mission.toText()).toBinary()).isEqualTo(mission.toBinary());
        useEveryWay(mission);
        return true;
    }

    @Test
    void binaries() {
        byte[] original = Corpus.bytes(SAMPLE);
        Random random = new Random(76);
        int used = 0;
        for (int round = 0; round < Integer.getInteger("rounds", 300); round++) {
            byte[] file = original.clone();
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                // The zone map, from 416 to 6816, is most of the file and the least of its risks.
                int at = random.nextInt(file.length - 6380);
                file[at < 426 ? at : at + 6380] = (byte) (random.nextBoolean() ? random.nextInt() : random.nextInt(16));
            }
            used += isUsedOrRefused(file) ? 1 : 0;
        }
        assertThat(used).isGreaterThan(100);
    }

    @ParameterizedTest
    @ValueSource(strings = {".yml", ".named.yml"})
    void texts(String ending) {
        String[] words = Samples.text(SAMPLE.resolveSibling(SAMPLE.getFileName() + ending))
                .split("\\b");
        List<String> odd = List.of(
                "", "-1", "99999999999", "null", "[]", "{}", "\"", "`", "\\", "!", "@", "#2", "\n", ".nan", "1e30");
        Random random = new Random(76);
        int used = 0;
        for (int round = 0; round < Integer.getInteger("rounds", 300); round++) {
            String[] changed = words.clone();
            changed[random.nextInt(words.length)] =
                    random.nextBoolean() ? odd.get(random.nextInt(odd.size())) : words[random.nextInt(words.length)];
            used += isUsedOrRefused(String.join("", changed).getBytes(UTF_8)) ? 1 : 0;
        }
        assertThat(used).isGreaterThan(20);
    }

    @Test
    void aChainOfThirtyThousandStatesIsOrdinary() {
        Mission mission = Samples.stored(Samples.compile(IntStream.range(0, 30_000)
                .mapToObj(i -> "state s" + i + ": when isKeypress(): -> s" + (i + 1) + "\n")
                .collect(Collectors.joining("", "routine r():\n", "state s30000:\nstart r()"))));
        Context context = Context.create();
        Samples.FORMAT.checker().orElseThrow().check(mission, context);
        assertThat(context.findings()).isEmpty();
        assertThat(Samples.FORMAT.graph(mission, context).nodes().size()).isEqualTo(30_002);
        assertThat(Samples.at(Samples.named(mission).tree(), "routines")
                        .toString()
                        .contains("until_isKeypress_30000"))
                .isTrue();
    }
}
