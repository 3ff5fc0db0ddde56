package dev.ganglion.toolkit;

/** Which mod wins a conflict in a merge. */
public enum Prefer {
    /** None: a conflict stops the merge. */
    NONE,
    FIRST,
    LAST
}
