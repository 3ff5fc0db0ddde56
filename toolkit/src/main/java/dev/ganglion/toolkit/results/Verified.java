package dev.ganglion.toolkit.results;

/** How one file came back from its trip through text. The message says why, unless it is identical. */
public record Verified(String location, Status status, String message) {
    /** The results of a trip. */
    public enum Status {
        IDENTICAL,
        SAME_MEANING,
        FAILED
    }
}
