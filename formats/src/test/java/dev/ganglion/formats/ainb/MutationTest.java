package dev.ganglion.formats.ainb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ganglion.core.Context;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.graph.Graph;
import dev.ganglion.core.sim.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Damaged input may be refused, but only with our own exception. */
class MutationTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 1);

    /** Checks, draws and runs a file that calls itself for every module, and returns its graph. */
    static Graph exercise(Ainb model) {
        Context context = Samples.context(false, path -> Optional.of(model.toBinary()));
        Samples.FORMAT.checker().orElseThrow().check(model, context);
        Samples.FORMAT.assembly(model, context);
        Samples.FORMAT.named().orElseThrow().templates(model, context);
        for (String entry : Samples.FORMAT
                .simulator()
                .orElseThrow()
                .vocabulary(model, context)
                .entries()) {
            Trial trial = new Trial(model, World.SILENT, context);
            trial.simulation.request(entry);
            trial.run(3);
        }
        return Samples.FORMAT.graph(model, context);
    }

    @Test
    void aDamagedBinaryIsRefusedOrComesBackIdenticalOrWarns() {
        Random random = new Random(1);
        byte[] original = Samples.EVERYTHING.toBinary();
        int read = 0;
        for (int round = 0; round < 4000 * ROUNDS; round++) {
            byte[] bytes = original.clone();
            int at = random.nextInt(bytes.length);
            bytes[at] = (byte) (random.nextBoolean() ? random.nextInt() : bytes[at] + random.nextInt(9) - 4);
            Context context = Context.create();
            Ainb model;
            try {
                model = Samples.FORMAT.read(bytes, context);
            } catch (GanglionException e) {
                assertThat(e.place().offset()).as(e.getMessage()).isNotNegative();
                continue;
            }
            if (context.findings().isEmpty()) {
                assertThat(Arrays.mismatch(model.toBinary(), bytes))
                        .as("with a change at 0x%X", at)
                        .isEqualTo(-1);
            }
            if (read++ % 25 == 0) {
                survives(() -> exercise(model));
                survives(() -> Ainb.fromText(model.toText()).toBinary());
                survives(() ->
                        Ainb.fromText(Samples.named(model, false).toYaml()).toBinary());
            }
        }
        assertThat(read).isGreaterThan(1000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"v1.ainb.json", "v1.ainb.named.yml", "Everything.named.yml", "old-tool.yml"})
    void aDamagedTextIsRefusedAtALine(String name) {
        Random random = new Random(2);
        List<String> tokens = List.of(Samples.resource(name).split("(?<=[\\s,\\[\\]{}:])|(?=[,\\[\\]{}:])"));
        List<String> odd =
                List.of("-1", "32767", "70000", "2147483647", "null", "[]", "{}", "true", "\"\"", "1e99", "");
        int[] words = IntStream.range(0, tokens.size())
                .filter(i -> tokens.get(i).strip().length() > 0
                        && !",[]{}:".contains(tokens.get(i).strip()))
                .toArray();
        int read = 0;
        for (int round = 0; round < 120 * ROUNDS; round++) {
            List<String> changed = new ArrayList<>(tokens);
            changed.set(
                    words[random.nextInt(words.length)],
                    random.nextBoolean()
                            ? odd.get(random.nextInt(odd.size()))
                            : tokens.get(words[random.nextInt(words.length)]));
            Ainb model;
            try {
                model = Ainb.fromText(String.join("", changed));
            } catch (GanglionException e) {
                assertThat(e.place().line()).as(e.getMessage()).isPositive();
                continue;
            }
            read++;
            survives(() -> exercise(model));
            survives(model::toBinary);
            survives(() -> Samples.named(model, false));
        }
        assertThat(read).isPositive();
    }

    private static void survives(Runnable work) {
        try {
            work.run();
        } catch (GanglionException e) {
            assertThat(e.problem()).isNotBlank();
        }
    }
}
