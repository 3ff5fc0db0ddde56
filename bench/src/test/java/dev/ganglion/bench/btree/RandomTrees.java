package dev.ganglion.bench.btree;

import java.util.Random;

/** Makes seeded random gdx-ai trees, which steer clear of the bugs of gdx-ai that Ganglion does not keep. */
final class RandomTrees {
    private final Random random;
    private final StringBuilder out = new StringBuilder();
    private final boolean everything;
    private int leaves;

    private RandomTrees(long seed, boolean everything) {
        this.random = new Random(seed);
        this.everything = everything;
    }

    /** With {@code everything}, it also has what gdx-ai gets wrong: joins, and reactive choices that can be cancelled. */
    static String tree(long seed, boolean everything) {
        RandomTrees trees = new RandomTrees(seed, everything);
        trees.out.append("subtree name:\"test\"\n selector\n  t1?\n  invert\n   t2?\nroot\n");
        trees.task(1, false);
        return trees.out.toString();
    }

    private String any(String... options) {
        return options[random.nextInt(options.length)];
    }

    private void task(int depth, boolean cancellable) {
        out.append(" ".repeat(depth));
        while (depth > 1 && random.nextInt(4) == 0) {
            out.append(any("(g" + leaves++ + ") ", "(g" + leaves++ + ") ", "($test) ", "(random success:0.7) "));
        }
        int kind = depth > 4 ? 0 : depth == 1 ? 4 + random.nextInt(6) : random.nextInt(10);
        String task = kind < 4
                ? any(
                        "a" + leaves++,
                        "b" + leaves++,
                        "c" + leaves++,
                        "d" + leaves++ + "?",
                        "success",
                        "failure",
                        "$test",
                        "random",
                        "wait seconds:0.5",
                        "wait seconds:\"uniform,0,1\"",
                        "wait seconds:\"triangular,0.25,1\"",
                        "wait seconds:\"gaussian,0.5,0.25\"")
                : kind < 6
                        ? any(
                                "invert",
                                "alwaysSucceed",
                                "alwaysFail",
                                "untilFail",
                                "untilSuccess",
                                "repeat times:2",
                                "repeat times:\"uniform,1,3\"",
                                "random success:\"uniform,1\"",
                                "semaphoreGuard name:\"s\"")
                        : any(
                                "sequence",
                                "selector",
                                "randomSequence",
                                "randomSelector",
                                "parallel",
                                "parallel policy:\"selector\"",
                                "own",
                                cancellable && !everything ? "selector" : "dynamicGuardSelector",
                                everything ? "parallel orchestrator:\"join\"" : "sequence");
        out.append(task).append('\n');
        for (int left = kind < 4 ? 0 : kind < 6 ? 1 : 1 + random.nextInt(4); left > 0; left--) {
            task(depth + 1, cancellable || task.startsWith("parallel") || task.startsWith("dynamic"));
        }
    }
}
