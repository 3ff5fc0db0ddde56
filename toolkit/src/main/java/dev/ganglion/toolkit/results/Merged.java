package dev.ganglion.toolkit.results;

import java.util.List;

/** What a merge did. With conflicts and no preference, nothing was written. */
public record Merged(List<Conflict> conflicts, List<Written> written) {
    public Merged {
        conflicts = List.copyOf(conflicts);
        written = List.copyOf(written);
    }
}
