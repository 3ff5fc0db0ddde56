package dev.ganglion.toolkit.results;

import dev.ganglion.core.Finding;
import dev.ganglion.core.GanglionException;
import java.util.List;

/**
 * What an operation on many files gave. One bad file is a failure here, and the rest go on.
 *
 * @param findings warnings, and faults of what was written, that did not stop the work
 * @param failures the files that could not be read or written
 * @param notes advice and remarks, a line each
 */
public record Outcome<T>(
        List<T> results, List<Finding> findings, List<GanglionException> failures, List<String> notes) {
    public Outcome {
        results = List.copyOf(results);
        findings = List.copyOf(findings);
        failures = List.copyOf(failures);
        notes = List.copyOf(notes);
    }

    /** Whether a file failed, or a finding is an error. After {@code check}, this is the verdict. */
    public boolean hasErrors() {
        return !failures.isEmpty() || findings.stream().anyMatch(Finding::isError);
    }

    /** The result of an operation that has just one, such as a run; or the first failure if there was one. */
    public T single() {
        if (orThrow().size() != 1) {
            throw GanglionException.usage("expected one result, found " + results.size());
        }
        return results.get(0);
    }

    /** The results, or the first failure if there was one. Findings are not thrown; see {@link #hasErrors}. */
    public List<T> orThrow() {
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
        return results;
    }
}
