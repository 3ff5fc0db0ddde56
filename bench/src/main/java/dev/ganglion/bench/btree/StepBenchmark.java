package dev.ganglion.bench.btree;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import dev.ganglion.bench.btree.Workload.Agent;
import dev.ganglion.btree.TreeContext;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time of one step of one agent. The agents take turns, so with many of them the caches count. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public abstract class StepBenchmark {
    @Param({"1", "10000"})
    public int agents;

    @Param({"WHOLE", "RESUME"})
    public String step = "";

    private TreeContext<?>[] contexts = {};
    private BehaviorTree<?>[] trees = {};
    private int turn;

    /** Under the collector that the JVM picks on most machines. */
    @Fork(
            value = 1,
            jvmArgsAppend = {"-XX:+UseG1GC", "-Xmx512m"})
    public static class G1 extends StepBenchmark {}

    /** Under the collector with the cheapest write barrier. */
    @Fork(
            value = 1,
            jvmArgsAppend = {"-XX:+UseSerialGC", "-Xmx512m"})
    public static class Serial extends StepBenchmark {}

    @Setup
    public void makeAgents() {
        Workload workload = Workload.valueOf(step);
        Function<Agent, TreeContext<Agent>> start = workload.ganglion();
        contexts = new TreeContext<?>[agents];
        trees = new BehaviorTree<?>[agents];
        for (int i = 0; i < agents; i++) {
            Agent agent = new Agent();
            contexts[i] = start.apply(agent);
            workload.check(agent, contexts[i]::step);
        }
        for (int i = 0; i < agents; i++) {
            Agent agent = new Agent();
            trees[i] = workload.gdx(agent);
            workload.check(agent, trees[i]::step);
        }
        // A game's agents have outlived a collection, and write barriers cost more for such objects.
        System.gc();
    }

    private int next() {
        turn = turn + 1 == agents ? 0 : turn + 1;
        return turn;
    }

    @Benchmark
    public void ganglion() {
        contexts[next()].step();
    }

    @Benchmark
    public void gdxAi() {
        trees[next()].step();
    }
}
