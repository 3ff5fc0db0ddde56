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

    /** The results, or the first failure if there was one. */
    public List<T> orThrow() {
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
        return results;
    }
}
