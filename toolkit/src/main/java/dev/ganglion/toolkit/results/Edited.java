package dev.ganglion.toolkit.results;

import java.util.List;

/**
 * What edits did to one file.
 *
 * @param changes all that differs, as {@code diff} gives it
 * @param effects what the edits changed beyond what they named, a line each
 * @param written the file and whatever had to be written with it; none in a dry run
 * @since 1.1
 */
public record Edited(String location, List<Change> changes, List<String> effects, List<Written> written) {
    public Edited {
        changes = List.copyOf(changes);
        effects = List.copyOf(effects);
        written = List.copyOf(written);
    }
}
