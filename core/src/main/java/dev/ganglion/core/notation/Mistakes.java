package dev.ganglion.core.notation;

import dev.ganglion.core.GanglionException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Collects the mistakes of a text, so that reading can go on and they are all told at once. */
public final class Mistakes {
    /** Beyond this many, the rest are more likely noise than news. */
    private static final int MOST = 100;

    private @Nullable Map<Object, GanglionException> found;

    /** Reads each item, and then throws the mistakes of all. */
    public static <S, T> List<T> each(List<S> items, BiFunction<S, Integer, T> reader) {
        Mistakes mistakes = new Mistakes();
        List<T> results = new ArrayList<>(items.size());
        int index = 0;
        for (S item : items) {
            try {
                results.add(reader.apply(item, index++));
            } catch (GanglionException e) {
                mistakes.add(e);
            }
        }
        mistakes.throwIfAny();
        return Collections.unmodifiableList(results);
    }

    public static <S> void forEach(List<S> items, Consumer<S> reader) {
        each(items, (item, index) -> {
            reader.accept(item);
            return item;
        });
    }

    /** Notes a mistake, unless it is at the place of an earlier one. A limit or a version ends the reading. */
    public void add(GanglionException failure) {
        if (failure.kind() != GanglionException.Kind.INVALID) {
            throw failure;
        }
        Map<Object, GanglionException> all = found != null ? found : new LinkedHashMap<>();
        found = all;
        for (GanglionException each : failure.mistakes()) {
            all.putIfAbsent(each.place().line() > 0 ? each.place() : each.problem(), each);
        }
        if (all.size() >= MOST) {
            throwIfAny();
        }
    }

    /** The result of some reading; null if it had a mistake. */
    public <T> @Nullable T attempt(Supplier<@Nullable T> reading) {
        try {
            return reading.get();
        } catch (GanglionException e) {
            add(e);
            return null;
        }
    }

    public void attempt(Runnable reading) {
        try {
            reading.run();
        } catch (GanglionException e) {
            add(e);
        }
    }

    /** The result of some reading, or a stand-in if it had a mistake. */
    public <T> T or(T standIn, Supplier<T> reading) {
        return Objects.requireNonNullElse(attempt(reading), standIn);
    }

    public boolean isEmpty() {
        return found == null;
    }

    /** Throws the first mistake by line, which carries the others. */
    public void throwIfAny() {
        if (found != null) {
            throw GanglionException.all(found.values().stream()
                    .sorted(Comparator.comparingInt(
                                    (GanglionException each) -> each.place().line())
                            .thenComparingInt(each -> each.place().column()))
                    .limit(MOST)
                    .toList());
        }
    }
}
