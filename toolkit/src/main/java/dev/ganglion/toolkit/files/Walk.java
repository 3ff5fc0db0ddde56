package dev.ganglion.toolkit.files;

import dev.ganglion.archive.Item;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Limits;
import dev.ganglion.core.Place;
import dev.ganglion.toolkit.formats.Logic;
import dev.ganglion.toolkit.results.Outcome;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Visits many files on all cores. The results come in the files' order, and one bad file does not stop the rest. */
public final class Walk {
    /** How many finished files may wait for an earlier one, for each thread. */
    private static final int AHEAD = 32;

    /** Members can share their bytes, so that a small archive unfolds without end. This bounds one file's total. */
    private static final long MOST_UNFOLDED = 4L * Limits.FILE;

    private Walk() {}

    /** Visits every file in a scope, and every member of every archive among them. */
    public static <T> Outcome<T> all(Scope scope, BiConsumer<Source, Sink<T>> visitor) {
        AtomicLong shared = new AtomicLong();
        return each(
                scope.workspace(),
                scope.parts(),
                (part, sink) -> descend(part.get(), visitor, sink, scope.isFolder() ? new AtomicLong() : shared));
    }

    /** Visits every logic file in a scope. */
    public static <T> Outcome<T> logic(Scope scope, BiConsumer<Logic<?>, Sink<T>> visitor) {
        return all(
                scope,
                (source, sink) -> source.recognise().ifPresent(found -> visitor.accept(source.read(found), sink)));
    }

    /** Does one operation for each of several locations. A location that cannot be opened is one failure. */
    public static <T> Outcome<T> locations(
            Workspace workspace, List<String> locations, Function<Scope, Outcome<T>> operation) {
        Sink<T> sink = new Sink<>(workspace);
        locations.forEach(location ->
                sink.attempt(location, () -> sink.addAll(operation.apply(Scope.of(workspace, location)))));
        return sink.outcome();
    }

    /** Visits a file, and all that lies inside it, on this thread. */
    public static <T> void inside(Source source, Sink<T> sink, BiConsumer<Source, Sink<T>> visitor) {
        descend(source, visitor, sink, new AtomicLong());
    }

    private static <T> void descend(
            Source source, BiConsumer<Source, Sink<T>> visitor, Sink<T> sink, AtomicLong unfolded) {
        if (unfolded.get() > MOST_UNFOLDED) {
            return;
        }
        sink.attempt(source.location(), () -> {
            count(source.item(), unfolded);
            visitor.accept(source, sink);
            if (source.item().isArchive()) {
                for (Iterator<Item> members = new ArrayDeque<>(source.item().members()).iterator();
                        members.hasNext();
                        members.remove()) {
                    descend(source.member(members.next()), visitor, sink, unfolded);
                }
            }
        });
    }

    /** Adds an item to the total of what one file has unfolded to, and refuses it past the limit. */
    public static void count(Item item, AtomicLong unfolded) {
        long size = Math.min(Limits.FILE, item.size());
        if (unfolded.addAndGet(Math.max(size, MOST_UNFOLDED / Limits.EXPANSION)) > MOST_UNFOLDED) {
            throw GanglionException.limit(
                    Place.ofLocation(item.location().toString()),
                    "the limit is 4 GiB or 1,000,000 members for all that one file unfolds to, and this goes past it");
        }
    }

    /** Does some work for each task, on all cores. */
    public static <S, T> Outcome<T> each(Workspace workspace, List<S> tasks, BiConsumer<S, Sink<T>> work) {
        Sink<T> all = new Sink<>(workspace);
        if (tasks.size() <= 1) {
            tasks.forEach(task -> all.attempt(() -> work.accept(task, all)));
            return all.outcome();
        }
        int threads = Runtime.getRuntime().availableProcessors();
        ExecutorService pool = Executors.newFixedThreadPool(threads, Walk::daemon);
        try {
            Deque<Future<Outcome<T>>> running = new ArrayDeque<>();
            Iterator<S> left = tasks.iterator();
            for (int done = 0; done < tasks.size(); ) {
                while (left.hasNext() && running.size() < threads * AHEAD) {
                    S task = left.next();
                    running.add(pool.submit(() -> each(workspace, List.of(task), work)));
                }
                all.addAll(await(running.remove()));
                workspace.progress().update(++done, tasks.size());
            }
            return all.outcome();
        } finally {
            pool.shutdownNow();
        }
    }

    /** Starts some work on a thread of its own. */
    public static <T> Future<T> start(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        daemon(task).start();
        return task;
    }

    private static Thread daemon(Runnable task) {
        Thread thread = new Thread(null, task, "ganglion", 8 << 20);
        thread.setDaemon(true);
        return thread;
    }

    /** Waits for work on another thread, and throws what it threw. */
    public static <T> T await(Future<T> future) {
        try {
            return future.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw GanglionException.io("", "the work was interrupted", e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e);
        }
    }
}
