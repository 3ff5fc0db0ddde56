package dev.ganglion.toolkit.files;

import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import dev.ganglion.core.Place;
import dev.ganglion.core.Rule;
import dev.ganglion.toolkit.results.Outcome;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects what an operation gives, on one thread, for its {@link Outcome}. */
public final class Sink<T> {
    private final Set<String> disabled;
    private final List<T> results = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final List<GanglionException> failures = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();

    public Sink(Workspace workspace) {
        this.disabled = workspace.disabled();
    }

    public void result(T result) {
        results.add(result);
    }

    /** Adds findings, but for those of rules that are switched off. */
    public void findings(Collection<Finding> more) {
        more.stream()
                .distinct()
                .filter(finding -> !disabled.contains(finding.rule().id()))
                .forEach(findings::add);
    }

    public void finding(Rule rule, String location, String message) {
        findings(List.of(new Finding(rule, Place.ofLocation(location), message)));
    }

    public void failure(GanglionException failure) {
        failures.addAll(failure.mistakes());
    }

    /** Adds a line of advice. Equal lines are shown once. */
    public void note(String line) {
        notes.add(line);
    }

    public boolean hasFailed() {
        return !failures.isEmpty();
    }

    /** Takes over all but the results of another outcome, and gives those results. */
    public <U> List<U> absorb(Outcome<U> other) {
        findings.addAll(other.findings());
        failures.addAll(other.failures());
        notes.addAll(other.notes());
        return other.results();
    }

    public void addAll(Outcome<? extends T> other) {
        results.addAll(absorb(other));
    }

    /** Does some work, and takes an error for one more failure. */
    public void attempt(Runnable work) {
        attempt("", work);
    }

    /** The same for the work on one file, which is named if it is too large for the heap. */
    public void attempt(String location, Runnable work) {
        try {
            work.run();
        } catch (GanglionException e) {
            failure(e);
        } catch (OutOfMemoryError e) {
            failures.add(Heap.exhausted(location, e));
        }
    }

    public Outcome<T> outcome() {
        return new Outcome<>(results, findings, failures, List.copyOf(notes));
    }
}
