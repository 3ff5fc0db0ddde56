package dev.ganglion.bench.btree;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ai.DefaultTimepiece;
import com.badlogic.gdx.ai.GdxAI;
import com.badlogic.gdx.ai.utils.NonBlockingSemaphoreRepository;
import com.badlogic.gdx.math.MathUtils;
import dev.ganglion.bench.btree.GdxStubs.Agent;
import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.BehaviorTreeException;
import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.TreeContext;
import dev.ganglion.testkit.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Runs the same trees in gdx-ai 1.8.2 and in Ganglion. */
class AgainstGdxAiTest {
    private static final int STEPS = 40;
    private static final float FRAME = 0.125f;

    /** An agent that logs. Its random numbers change only with a step or an action, since gdx-ai also draws for blocked tasks. */
    @SuppressWarnings("serial")
    private static final class Recorder extends Random implements Agent {
        final List<String> log = new ArrayList<>();
        long state;
        int work;

        Recorder(long seed) {
            state = seed;
        }

        private SplittableRandom dice() {
            if (++work > 300) {
                throw new EndlessLoop();
            }
            return new SplittableRandom(state);
        }

        @Override
        public int execute(String name, boolean test, boolean starting) {
            state = test ? state : dice().nextLong();
            int result =
                    test ? 1 + new SplittableRandom(dice().nextLong() + log.size()).nextInt(3) / 2 : dice().nextInt(3);
            log.add((starting ? "start " : "go on ") + name + " " + result);
            return result;
        }

        @Override
        public void cancelled(String name) {
            log.add("cancel " + name);
        }

        @Override
        public float nextFloat() {
            return dice().nextInt(16) / 16f;
        }

        @Override
        public int nextInt(int bound) {
            return dice().nextInt(bound);
        }

        @Override
        public synchronized double nextGaussian() {
            return dice().nextInt(5) - 2;
        }

        List<String> run(Supplier<String> step) {
            try {
                for (int i = 0; i < STEPS; i++) {
                    work = 0;
                    state++;
                    log.add(step.get());
                }
            } catch (EndlessLoop e) {
                // The steps before it still count.
            }
            return log;
        }
    }

    @SuppressWarnings("serial")
    private static final class EndlessLoop extends RuntimeException {}

    private static Bindings<Agent> bindings(BehaviorTree tree) {
        return TreeStubs.of(tree).semaphore("s", new Semaphore(1)).semaphore("dogSemaphore", new Semaphore(1));
    }

    /** Gives how many events were compared. */
    private static int assertSame(String text, long seed) {
        BehaviorTree tree = BehaviorTree.parse(text);
        Recorder ours = new Recorder(seed);
        TreeContext<Agent> context =
                tree.bind(bindings(tree).withRandom(agent -> ours)).verify().start(ours);
        try {
            ours.run(() -> context.step(FRAME).toString());
        } catch (BehaviorTreeException e) {
            // gdx-ai would hang in this loop, which calls nothing that could stop it.
            assertThat(e.kind()).isEqualTo(BehaviorTreeException.Kind.RUNAWAY);
            return 0;
        }
        Recorder theirs = new Recorder(seed);
        MathUtils.random = theirs;
        GdxAI.setTimepiece(new DefaultTimepiece());
        NonBlockingSemaphoreRepository.clear();
        Stream.of("s", "dogSemaphore").forEach(name -> NonBlockingSemaphoreRepository.addSemaphore(name, 1));
        var original = GdxStubs.load(text, theirs);
        int[] steps = {
            (int) ours.log.stream().filter(line -> !line.contains(" ")).count()
        };
        theirs.run(() -> {
            if (steps[0]-- == 0) {
                throw new EndlessLoop();
            }
            GdxAI.getTimepiece().update(FRAME);
            original.step();
            return switch (original.getStatus()) {
                case RUNNING -> "running";
                case SUCCEEDED -> "success";
                default -> "failure";
            };
        });
        // A step that ran out of work is cut at another point in each.
        int common = theirs.work > 300 || ours.work > 300
                ? Math.min(theirs.log.size(), ours.log.size())
                : Math.max(theirs.log.size(), ours.log.size());
        assertThat(ours.log.stream().limit(common))
                .as("seed %d of%n%s", seed, text)
                .containsExactlyElementsOf(theirs.log.stream().limit(common).toList());
        return common;
    }

    @Test
    void randomTreesRunAlike() {
        assertThat(IntStream.range(0, 1500)
                        .map(seed -> assertSame(RandomTrees.tree(seed, false), seed))
                        .sum())
                .isGreaterThan(100_000);
    }

    private static List<Path> realTrees() {
        return Corpus.files("gdx", "tree");
    }

    @Test
    void realTreesRunAlike() throws IOException {
        int compared = 0;
        for (Path file : realTrees()) {
            String text = Files.readString(file);
            // These cancel a dynamicGuardSelector, which gdx-ai then starts in the middle.
            boolean meetsBug =
                    file.getFileName().toString().matches("entity_v0_1(_internalAbsorbed|_encounterAbsorbed)?\\.btree");
            if (!meetsBug && !text.startsWith("include")) {
                compared += IntStream.range(0, 10)
                                        .map(seed -> assertSame(text, seed))
                                        .sum()
                                > 0
                        ? 1
                        : 0;
            }
        }
        assertThat(compared).isGreaterThanOrEqualTo(53);
    }

    @Test
    void everyRealTreeLoadsAndSurvivesSnapshots() {
        assertThat(realTrees()).hasSize(60).allSatisfy(file -> assertRestores(BehaviorTree.load(file), 1));
    }

    @Test
    void aSnapshotOfARandomTreeGoesOnAlike() {
        IntStream.range(0, 300).forEach(seed -> assertRestores(BehaviorTree.parse(RandomTrees.tree(seed, true)), seed));
    }

    /** One context runs straight through. The other is a new one at every step, restored from the one before. */
    private static void assertRestores(BehaviorTree tree, long seed) {
        List<List<String>> logs = new ArrayList<>();
        for (boolean restores : List.of(false, true)) {
            Recorder agent = new Recorder(seed);
            AtomicReference<TreeContext<Agent>> context =
                    new AtomicReference<>(tree.bind(bindings(tree)).start(agent));
            context.get().setSeed(seed);
            logs.add(agent.run(() -> {
                if (restores) {
                    byte[] saved = context.get().snapshot();
                    context.set(tree.bind(bindings(tree)).start(agent));
                    assertThat(context.get().restoreSnapshot(saved)).isTrue();
                }
                try {
                    return context.get().step(FRAME).toString();
                } catch (BehaviorTreeException e) {
                    return e.kind().toString();
                }
            }));
        }
        assertThat(logs.get(1)).isEqualTo(logs.get(0));
    }
}
