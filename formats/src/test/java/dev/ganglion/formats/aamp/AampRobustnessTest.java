package dev.ganglion.formats.aamp;

import static dev.ganglion.formats.aamp.Samples.FORMAT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ganglion.core.Context;
import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Reading;
import dev.ganglion.core.named.Named;
import dev.ganglion.core.named.NamedForm;
import dev.ganglion.core.sim.Event;
import dev.ganglion.core.sim.Simulation;
import dev.ganglion.core.sim.Simulator;
import dev.ganglion.core.sim.World;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.core.text.Scalar;
import dev.ganglion.core.text.Sequence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AampRobustnessTest {
    private static final NamedForm<Aamp> FORM = FORMAT.named().orElseThrow();
    private static final int ROUNDS = Integer.getInteger("aamp.rounds", 150);
    private static final List<String> PIECES = List.of(
            "-1",
            "0",
            "2",
            "null",
            "{}",
            "[]",
            "x",
            "!u 1",
            "1.5",
            ".nan",
            "''",
            "[1, 2]",
            "{a: b}",
            "!count auto",
            "#2");

    /** Takes a file through every operation. What can be read must also survive both text forms. */
    private static boolean exercise(byte[] file) {
        Context context = Context.create();
        Aamp archive;
        byte[] binary;
        try {
            archive = Reading.of(FORMAT, file, context).model();
            binary = archive.toBinary();
        } catch (GanglionException e) {
            return false;
        }
        if (FORMAT.identify(file).isPresent() && context.findings().isEmpty()) {
            assertThat(binary).isEqualTo(file);
        }
        assertThat(Aamp.fromText(archive.toText()).toBinary()).isEqualTo(binary);
        Context naming = Context.create();
        Aamp again = Aamp.fromText(FORM.toNamed(archive, naming).toYaml());
        assertThat(again.root().equals(archive.root()) || Samples.rules(naming).contains("oddity"))
                .isTrue();
        FORMAT.checker().orElseThrow().check(archive, context);
        FORMAT.listing(archive, null, context);
        FORMAT.references(archive, context);
        FORM.templates(archive, context);
        try {
            run(archive, 8);
        } catch (GanglionException e) {
            assertThat(e.kind()).isEqualTo(GanglionException.Kind.USAGE);
        }
        return true;
    }

    private static List<Event> run(Aamp archive, int ticks) {
        List<Event> faults = new ArrayList<>();
        Simulator<Aamp> simulator = FORMAT.simulator().orElseThrow();
        simulator.vocabulary(archive, Context.create());
        Consumer<Event> trace = event -> {
            if (event instanceof Event.Fault) {
                faults.add(event);
            }
        };
        Simulation run = simulator.start(archive, new Simulator.Setting(World.SILENT, trace, 1, 0.2), Context.create());
        for (int tick = 0; tick < ticks && !run.isOver(); tick++) {
            run.step();
        }
        return faults;
    }

    private static void mutate(List<byte[]> seeds, BiFunction<byte[], Random, byte[]> mutation) {
        Random random = new Random(5);
        int read = 0;
        for (int round = 0; round < ROUNDS * 4; round++) {
            byte[] file = mutation.apply(seeds.get(round % seeds.size()), random);
            try {
                read += exercise(file) ? 1 : 0;
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError(
                        "round " + round + ": " + Base64.getEncoder().encodeToString(file), e);
            }
        }
        assertThat(read).isBetween(ROUNDS / 4, ROUNDS * 4 - 1);
    }

    @Test
    void damagedBinariesGiveOnlyOurOwnException() {
        List<byte[]> seeds = new ArrayList<>(
                Samples.exampleNames().stream().map(Samples::exampleBytes).toList());
        seeds.add(new Archives(3).archive().toBinary());
        mutate(seeds, (seed, random) -> {
            byte[] file = seed;
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                int at = 4 * random.nextInt(file.length / 4);
                int word = Samples.wordAt(file, at);
                int other = Samples.wordAt(file, 4 * random.nextInt(file.length / 4));
                int[] choices = {other, word + 1, word - 1, word ^ (1 << random.nextInt(32)), word + (1 << 24), 0};
                file = Samples.patched(file, at, choices[random.nextInt(choices.length)]);
            }
            return file;
        });
    }

    @Test
    void damagedTextsGiveOnlyOurOwnException() {
        List<byte[]> seeds = new ArrayList<>();
        for (String name : Samples.exampleNames()) {
            seeds.add(Samples.exampleBytes(name + ".yml"));
            seeds.add(FORM.toNamed(Samples.example(name), Context.create())
                    .toYaml()
                    .getBytes(UTF_8));
        }
        seeds.add(AampTextTest.XML.getBytes(UTF_8));
        mutate(seeds, (seed, random) -> {
            String text = new String(seed, UTF_8);
            for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
                List<MatchResult> words = Pattern.compile(random.nextInt(3) == 0 ? ".+" : "[\\w.#]+")
                        .matcher(text)
                        .results()
                        .toList();
                MatchResult word = words.get(random.nextInt(words.size()));
                String other = random.nextBoolean()
                        ? words.get(random.nextInt(words.size())).group()
                        : PIECES.get(random.nextInt(PIECES.size()));
                text = text.substring(0, word.start()) + other + text.substring(word.end());
            }
            return text.getBytes(UTF_8);
        });
    }

    private static Aamp graph(String kind, int count, IntFunction<Mapping> node) {
        Mapping.Builder nodes = Mapping.builder();
        IntStream.range(0, count).forEach(i -> nodes.put("N" + i, node.apply(i)));
        Mapping tree = Named.start("aamp", 1)
                .put("kind", kind)
                .put("nodes", nodes.build())
                .build();
        return FORM.fromNamed(new Named(tree, List.of()), null, Context.create());
    }

    private static Mapping parent(String className, String field, int child, int times) {
        return Mapping.builder()
                .put("class", className)
                .put(field, Sequence.of(Collections.nCopies(times, Scalar.of("N" + child))))
                .build();
    }

    @Test
    void aLongChainIsOrdinary() {
        int count = 30_000;
        for (Aamp chain : List.of(
                graph("ai-program", count, i -> parent("Fork", "children", i + 1, i + 1 < count ? 1 : 0)),
                graph("sequence", count, i -> parent("SyncPlayContainer", "branches", i + 1, i + 1 < count ? 1 : 0)))) {
            Context context = Context.create().withPlain(true);
            FORMAT.checker().orElseThrow().check(chain, context);
            assertThat(context.findings()).noneMatch(Finding::isError);
            assertThat(FORMAT.graph(chain, context).edges()).hasSize(count - 1);
            assertThat(FORM.toNamed(chain, context).tree().get("nodes")).isPresent();
            assertThat(run(chain, 2)).isEmpty();
            assertThatThrownBy(chain::toBinary).hasMessageContaining("16-bit offsets");
        }
    }

    @Test
    void elementsThatDoubleEndInAFault() {
        Aamp doubling = graph("sequence", 60, i -> parent("SyncPlayContainer", "branches", i + 1, i < 59 ? 2 : 0));
        assertThat(run(doubling, 2)).singleElement().asString().contains("played at once");
    }

    @Test
    void buffersThatDefeatTheSearchAreStillWritten() {
        Random random = new Random(1);
        ParameterValue[] buffers = new ParameterValue[4000];
        Arrays.setAll(
                buffers,
                i -> ParameterValue.Buffer.of(
                        ParameterType.BUFFER_INT, random.ints(64, 63, 65).toArray()));
        assertThat(Aamp.fromBinary(Samples.holding(buffers).toBinary())).isEqualTo(Samples.holding(buffers));
    }

    @Test
    void valuesThatOverlapAreBounded() {
        ParameterValue[] values = new ParameterValue[400];
        Arrays.fill(values, ParameterValue.of("x".repeat(20_000)));
        byte[] file = Samples.holding(values).toBinary();
        for (int i = 0; i < values.length; i++) {
            file = Samples.patched(file, 0x4C + 8 * i, Samples.wordAt(file, 0x4C + 8 * i) + i);
        }
        byte[] overlapping = file;
        assertThatThrownBy(() -> Aamp.fromBinary(overlapping)).hasMessageContaining("overlap");
    }
}
