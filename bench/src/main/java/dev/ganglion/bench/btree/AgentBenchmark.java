package dev.ganglion.bench.btree;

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
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Gives one more agent the tree. With {@code -prof gc}, {@code gc.alloc.rate.norm} is the bytes that this takes. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(1)
public class AgentBenchmark {
    private final Agent agent = new Agent();
    private final Function<Agent, TreeContext<Agent>> start = Workload.WHOLE.ganglion();

    @Benchmark
    public Object ganglion() {
        return start.apply(agent);
    }

    @Benchmark
    public Object gdxAi() {
        return Workload.WHOLE.gdx(agent);
    }
}
