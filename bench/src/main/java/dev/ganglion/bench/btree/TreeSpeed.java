package dev.ganglion.bench.btree;

import com.badlogic.gdx.ai.DefaultTimepiece;
import com.badlogic.gdx.ai.GdxAI;
import com.sun.management.ThreadMXBean;
import dev.ganglion.bench.btree.GdxStubs.Agent;
import dev.ganglion.btree.Behavior;
import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.TreeContext;
import dev.ganglion.testkit.Corpus;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Steps real trees in both engines, with the same stub leaves. All trees run in one process, as a game's do, so that no
 * engine is compiled for one tree alone. The engines take turns, round by round, and the medians are reported.
 */
public final class TreeSpeed {
    private static final List<String> TREES = List.of(
            "gdx-ai/tests/data/dog.tree",
            "btrees/dog.btree",
            "robot.tree",
            "patrol.tree",
            "guard.tree",
            "big_demon.tree",
            "genericCombat.tree",
            "factory.btree",
            "entity_v0_1_notAbsorbed.btree",
            "kobold_iaias_v0_1.btree",
            "player-level.btree",
            "pastry-bag.btree");
    private static final int STEPS = 200_000;
    private static final int ROUNDS = 15;
    private static final float FRAME = 1 / 60f;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private TreeSpeed() {}

    /** Half of the tests hold. An action runs on three times in four, and then succeeds more often than it fails. */
    static final class Stub implements Agent {
        private int bits;

        Stub(int seed) {
            bits = seed * 0x9E3779B9 | 1;
        }

        @Override
        public int execute(String name, boolean test, boolean starting) {
            bits ^= bits << 13;
            bits ^= bits >>> 17;
            bits ^= bits << 5;
            return test ? 1 + (bits & 1) : (0x95000000 >>> (2 * (bits & 15))) & 3;
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Nothing compares subjects.
    private record Subject(
            String name,
            TreeContext<?>[] ours,
            com.badlogic.gdx.ai.btree.BehaviorTree<?>[] theirs,
            List<Double> ourTimes,
            List<Double> theirTimes,
            DefaultTimepiece clock) {
        static Subject of(Path file, int agents) {
            BehaviorTree tree = BehaviorTree.load(file);
            Behavior<Agent> behavior = tree.bind(TreeStubs.of(tree)).verify();
            var archetype = GdxStubs.load(new String(Corpus.bytes(file), StandardCharsets.UTF_8), new Stub(0));
            return new Subject(
                    String.valueOf(file.getFileName()),
                    IntStream.range(0, agents)
                            .mapToObj(i -> behavior.start(new Stub(i)))
                            .toArray(TreeContext<?>[]::new),
                    IntStream.range(0, agents)
                            .mapToObj(i -> GdxStubs.copy(archetype, new Stub(i)))
                            .toArray(com.badlogic.gdx.ai.btree.BehaviorTree<?>[]::new),
                    new ArrayList<>(),
                    new ArrayList<>(),
                    new DefaultTimepiece());
        }

        double stepOurs() {
            long start = System.nanoTime();
            for (int frame = 0; frame < STEPS / ours.length; frame++) {
                for (TreeContext<?> context : ours) {
                    context.step(FRAME);
                }
            }
            return (System.nanoTime() - start) / (double) STEPS;
        }

        double stepTheirs() {
            // Its clock is a float, which would stand still if it ran on through all trees and rounds.
            GdxAI.setTimepiece(clock);
            long start = System.nanoTime();
            for (int frame = 0; frame < STEPS / theirs.length; frame++) {
                GdxAI.getTimepiece().update(FRAME);
                for (var tree : theirs) {
                    tree.step();
                }
            }
            return (System.nanoTime() - start) / (double) STEPS;
        }
    }

    private static double median(List<Double> values) {
        return values.stream().skip(ROUNDS / 3).sorted().toList().get((values.size() - ROUNDS / 3) / 2);
    }

    public static void main(String[] args) {
        List<Path> files = TREES.stream()
                .map(name -> Corpus.files("gdx", "/" + name).get(0))
                .toList();
        for (int agents : new int[] {1, 10_000}) {
            List<Subject> subjects =
                    files.stream().map(file -> Subject.of(file, agents)).toList();
            System.gc();
            long allocated = 0;
            for (int round = 0; round < ROUNDS; round++) {
                allocated = 0;
                for (Subject subject : subjects) {
                    long before = THREADS.getCurrentThreadAllocatedBytes();
                    double time = subject.stepOurs();
                    allocated += THREADS.getCurrentThreadAllocatedBytes() - before;
                    subject.ourTimes.add(time);
                    subject.theirTimes.add(subject.stepTheirs());
                }
            }
            subjects.forEach(subject -> System.out.printf(
                    Locale.ROOT,
                    "| %s | %,d | %.0f | %.0f |%n",
                    subject.name,
                    agents,
                    median(subject.ourTimes),
                    median(subject.theirTimes)));
            double ours = Math.exp(subjects.stream()
                    .mapToDouble(subject -> Math.log(median(subject.ourTimes)))
                    .average()
                    .orElseThrow());
            double theirs = Math.exp(subjects.stream()
                    .mapToDouble(subject -> Math.log(median(subject.theirTimes)))
                    .average()
                    .orElseThrow());
            System.out.printf(
                    Locale.ROOT,
                    "| Geometric mean | %,d | %.0f | %.0f | ratio %.2f, %.3f bytes allocated a step |%n",
                    agents,
                    ours,
                    theirs,
                    ours / theirs,
                    allocated / (double) STEPS / subjects.size());
        }
        sizes(files);
    }

    private static void sizes(List<Path> files) {
        for (Path file : files) {
            BehaviorTree tree = BehaviorTree.load(file);
            Behavior<String> behavior = tree.bind(new Bindings<>());
            var archetype = GdxStubs.load(new String(Corpus.bytes(file), StandardCharsets.UTF_8), new Stub(0));
            Stub stub = new Stub(0);
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %d bytes | %d with a timer and a flag | gdx-ai %d |%n",
                    file.getFileName(),
                    bytes(() -> behavior.start("")),
                    bytes(() -> {
                        TreeContext<String> context = behavior.start("");
                        context.flags().set("angry", true);
                        context.timers().start("calm", 1);
                        return context;
                    }),
                    bytes(() -> GdxStubs.copy(archetype, stub)));
        }
    }

    /** The heap that stays in use for each object. */
    private static long bytes(Supplier<Object> make) {
        Object[] kept = new Object[20_000];
        long before = heapInUse();
        Arrays.setAll(kept, i -> make.get());
        try {
            return Math.round((heapInUse() - before) / (double) kept.length);
        } finally {
            Reference.reachabilityFence(kept);
        }
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
