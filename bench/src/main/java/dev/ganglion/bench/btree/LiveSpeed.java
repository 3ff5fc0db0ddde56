package dev.ganglion.bench.btree;

import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.TreeContext;
import dev.ganglion.live.Live;
import dev.ganglion.testkit.Corpus;
import dev.ganglion.toolkit.edit.RunningGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/** What {@link Live} adds to a frame of 10,000 agents. The same agents are stepped each way in turn. */
public final class LiveSpeed {
    private static final int AGENTS = 10_000;
    private static final int FRAMES = 20;
    private static final int ROUNDS = 300;
    private static final float FRAME = 1 / 60f;

    private LiveSpeed() {}

    private static double plain(TreeContext<?>[] agents) {
        long start = System.nanoTime();
        for (int frame = 0; frame < FRAMES; frame++) {
            for (TreeContext<?> agent : agents) {
                agent.step(FRAME);
            }
        }
        return (System.nanoTime() - start) / (double) (FRAMES * AGENTS);
    }

    private static double through(Live live, TreeContext<?>[] agents) {
        long start = System.nanoTime();
        for (int frame = 0; frame < FRAMES; frame++) {
            for (TreeContext<?> agent : agents) {
                live.step(agent, FRAME);
            }
        }
        return (System.nanoTime() - start) / (double) (FRAMES * AGENTS);
    }

    private static double median(List<Double> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }

    private static void compare(String title, DoubleSupplier stepping, TreeContext<?>[] agents, Runnable studio) {
        List<Double> without = new ArrayList<>();
        List<Double> with = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            studio.run();
            // Whichever goes first finds the caches as the studio left them.
            if (round % 2 == 0) {
                without.add(plain(agents));
                with.add(stepping.getAsDouble());
            } else {
                with.add(stepping.getAsDouble());
                without.add(plain(agents));
            }
        }
        System.out.printf(
                Locale.ROOT,
                "| %s | %.1f ns without | %.1f ns with | %+.1f%% |%n",
                title,
                median(without),
                median(with),
                100 * (median(with) / median(without) - 1));
    }

    public static void main(String[] args) {
        BehaviorTree tree = BehaviorTree.load(
                Corpus.files("gdx", "/gdx-ai/tests/data/dog.tree").get(0));
        var behavior = tree.bind(TreeStubs.of(tree)).verify();
        TreeContext<?>[] agents = IntStream.range(0, AGENTS)
                .mapToObj(i -> behavior.start(new TreeSpeed.Stub(i)))
                .toArray(TreeContext<?>[]::new);
        String name = "Benchmark " + ProcessHandle.current().pid();
        try (Live live = Live.open(name)) {
            compare("the same again, which is the noise", () -> plain(agents), agents, () -> {});
            compare("detached", () -> through(live, agents), agents, () -> {});
            RunningGame game = RunningGame.all().stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                    .orElseThrow();
            game.ask(List.of("agents"));
            through(live, agents);
            AtomicInteger known = new AtomicInteger(-FRAMES - 1);
            compare(
                    "one watched",
                    () -> through(live, agents),
                    agents,
                    () -> game.ask(List.of("watch", "1", Integer.toString(known.getAndAdd(FRAMES)), "", "agent")));
        }
    }
}
