package dev.ganglion.bench.btree;

import com.badlogic.gdx.ai.btree.LeafTask;
import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.Selector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import dev.ganglion.btree.Behavior;
import dev.ganglion.btree.BehaviorTree;
import dev.ganglion.btree.Bindings;
import dev.ganglion.btree.RuleSpec;
import dev.ganglion.btree.Status;
import dev.ganglion.btree.TreeContext;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The agent of the benchmarks, and the same tree for it in both engines: a choice over ten sequences of five leaves. */
enum Workload {
    /** Each sequence but the last fails at its last leaf, so a step visits all 50. */
    WHOLE(Status.SUCCESS, 50),
    /** The very last leaf keeps running, so a step only resumes it. */
    RESUME(Status.RUNNING, 1);

    private static final int SEQUENCES = 10;
    private static final int LEAVES = 5;

    private final Status last;
    private final int visits;

    Workload(Status last, int visits) {
        this.last = last;
        this.visits = visits;
    }

    /** An agent, which counts the leaves that it has visited. */
    static final class Agent {
        int visited;

        Status visit(Status result) {
            visited++;
            return result;
        }
    }

    private Status resultOf(int sequence, int leaf) {
        return leaf < LEAVES - 1 ? Status.SUCCESS : sequence < SEQUENCES - 1 ? Status.FAILURE : last;
    }

    /** Makes sure that a step after the first does the work that the benchmark claims. */
    void check(Agent agent, Runnable step) {
        step.run();
        agent.visited = 0;
        step.run();
        if (agent.visited != visits) {
            throw new IllegalStateException("a step visited " + agent.visited + " leaves, not " + visits);
        }
    }

    Function<Agent, TreeContext<Agent>> ganglion() {
        List<RuleSpec> sequences = IntStream.range(0, SEQUENCES)
                .mapToObj(sequence -> RuleSpec.sequence(IntStream.range(0, LEAVES)
                        .mapToObj(
                                leaf -> RuleSpec.action(resultOf(sequence, leaf).toString()))
                        .toArray(RuleSpec[]::new)))
                .toList();
        Bindings<Agent> bindings = new Bindings<>();
        for (Status result : Status.values()) {
            bindings = bindings.action(result.toString(), agent -> agent.visit(result));
        }
        Behavior<Agent> behavior = BehaviorTree.of(RuleSpec.choice().children(sequences))
                .bind(bindings)
                .verify();
        return agent -> {
            TreeContext<Agent> context = behavior.start(agent);
            context.setRunawayLimit(200);
            return context;
        };
    }

    com.badlogic.gdx.ai.btree.BehaviorTree<Agent> gdx(Agent agent) {
        Selector<Agent> choice = new Selector<>();
        for (int sequence = 0; sequence < SEQUENCES; sequence++) {
            Sequence<Agent> leaves = new Sequence<>();
            for (int leaf = 0; leaf < LEAVES; leaf++) {
                leaves.addChild(new GdxLeaf(
                        switch (resultOf(sequence, leaf)) {
                            case SUCCESS -> Task.Status.SUCCEEDED;
                            case FAILURE -> Task.Status.FAILED;
                            case RUNNING -> Task.Status.RUNNING;
                        }));
            }
            choice.addChild(leaves);
        }
        return new com.badlogic.gdx.ai.btree.BehaviorTree<>(choice, agent);
    }

    private static final class GdxLeaf extends LeafTask<Agent> {
        private Task.Status result;

        GdxLeaf(Task.Status result) {
            this.result = result;
        }

        @Override
        public Task.Status execute() {
            getObject().visited++;
            return result;
        }

        @Override
        protected Task<Agent> copyTo(Task<Agent> task) {
            ((GdxLeaf) task).result = result;
            return task;
        }
    }
}
