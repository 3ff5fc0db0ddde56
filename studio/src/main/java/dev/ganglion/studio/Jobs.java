package dev.ganglion.studio;

import dev.ganglion.core.GanglionException;
import dev.ganglion.core.text.Mapping;
import dev.ganglion.toolkit.files.Walk;
import dev.ganglion.toolkit.results.Progress;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Long work on threads of its own, which the page looks in on and may cancel. */
final class Jobs {
    private record Job(FutureTask<Mapping> task, AtomicInteger percent) {}

    private final Map<Integer, Job> running = new ConcurrentHashMap<>();
    private final AtomicInteger started = new AtomicInteger();

    Mapping start(Function<Progress, Mapping> work) {
        AtomicInteger percent = new AtomicInteger();
        Job job =
                new Job(new FutureTask<>(() -> work.apply((done, total) -> percent.set(100 * done / total))), percent);
        int number = started.incrementAndGet();
        running.put(number, job);
        Thread thread = new Thread(null, job.task, "ganglion-search", 16 << 20);
        thread.setDaemon(true);
        thread.start();
        return Mapping.builder().put("job", number).build();
    }

    /** How far a job is, and at its end its result. */
    Mapping look(int number, boolean cancel) {
        Job job = Optional.ofNullable(running.get(number))
                .orElseThrow(() -> GanglionException.usage("that search is over"));
        Mapping state = Mapping.builder().put("percent", job.percent.get()).build();
        if (!cancel && !job.task.isDone()) {
            return state;
        }
        running.remove(number);
        job.task.cancel(true);
        return cancel ? state : state.with("result", Walk.await(job.task));
    }
}
